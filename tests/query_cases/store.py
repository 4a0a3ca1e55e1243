def polysemous_class(lexicon):
    return lexicon.query("polysemy", table=4).id[0]


CASES = {
    "sources": {},
    "analyses": {},
    "verb_usage": {"verb": "pitää"},
    "verbnet_classes": {"verb": "toucher"},
    "roles": {},
    "table_verbs": {"table": 4},
    "ladl_table": {"table": 4},
    "sense_outline": {"verb": "pitää"},
    "family_outline": {"language": "fi"},
    "browser_subtree": {"table": 4},
    "browser_verb": {"verb": "toucher"},
    "browser_polysemy": {"class": polysemous_class},
    "browser_frames": {"class": polysemous_class},
}
