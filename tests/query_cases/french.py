def psychological_class(lexicon):
    return lexicon.query("linking_candidates", table="4").id[0]


CASES = {
    "ambiguous_frames": {"table": "4"},
    "class_grids": {"class": psychological_class},
    "class_linking": {"class": psychological_class, "prepositions": True},
    "deciding_prepositions": {"table": "4"},
    "linking_coverage": {},
    "role_realisations": {"role": "Experiencer"},
    "verb_linking": {"verb": "toucher"},
}
