def polysemous(lexicon):
    return lexicon.query("classes", tables="4 32C")["id"][0]


CASES = {
    "class": {"class": polysemous},
    "classes": {"tables": "4", "frames": "SUJ:NP"},
    "classes_per_table": {},
    "classifications": {},
    "compare_classifications": {"first": "default", "second": "default"},
    "constructions": {"verb": "toucher"},
    "lexicons": {},
    "linking_candidates": {"table": 4},
    "members": {"class": polysemous},
    "polysemous_verbs": {},
    "polysemy": {"table": 4},
    "readings": {"verb": "toucher"},
    "shared_concept": {"verbs": "blanchir pâlir rougir"},
    "similar_verbs": {"verb": "irriter"},
    "subclasses": {"class": polysemous},
    "subtree": {"table": 4},
    "superclasses": {"class": polysemous},
    "verb_classes": {"verb": "toucher"},
}
