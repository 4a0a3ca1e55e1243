"""What parsed corpora show about verbs: structures, object marking, senses and families."""
