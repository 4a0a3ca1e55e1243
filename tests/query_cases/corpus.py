CASES = {
    "corpora": {},
    "frequencies": {"language": "fi"},
    "complements": {"verb": "pitää"},
    "case_frames": {"verb": "pitää", "source": "fi_europarl-sample"},
    "heads": {"verb": "pitää", "complement": "xcomp:XP<Ess>"},
    "sentences": {"verb": "pitää", "skip": 3},
    "complement_sentences": {"verb": "pitää", "complement": "obj:NP<Par>", "head": "huoli"},
    "objects": {"preset": "paper", "moods": "Ind Imp"},
    "object_nouns": {"verb": "ymmärtää"},
    "object_examples": {"verb": "ymmärtää", "kind": "negated"},
}
