def polysemous_class(lexicon):
    return lexicon.query("polysemy", table=4).id[0]


CASES = {
    "sources": {},
    "analyses": {},
    "browser_subtree": {"table": 4},
    "browser_verb": {"verb": "toucher"},
    "browser_polysemy": {"class": polysemous_class},
    "browser_frames": {"class": polysemous_class},
}
