CASES = {
    "suggestions": {"limit": 500},
    "alignment": {},
    "implications": {},
    "regularity_verbs": {"regularity": lambda lexicon: lexicon.query("suggestions").regularity[0]},
    "uncovered_verbs": {},
    "uncovered_frames": {},
    "one_resource_verbs": {},
    "dangling_links": {},
}
