"""Likely gaps in a lexicon, with evidence that a person can check."""
