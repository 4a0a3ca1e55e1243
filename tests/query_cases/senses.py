CASES = {
    "clusterings": {},
    "valency": {"language": "fi", "skip": 5, "limit": 300},
    "valency_sentences": {"verb": "fi:puhua", "frame": "nsubj:NP,obl:NP<Ela>", "skip": 3},
    "senses": {"verb": "fi:pitää", "argumenthood": 0.3},
    "sense_dendrogram": {"verb": "fi:ottaa"},
    "sense_sentences": {"sense": lambda lexicon: lexicon.senses("fi:pitää").sense[1], "skip": 20},
    "families": {"language": "fi"},
    "family_dendrogram": {"language": "fi", "distance": 0.3},
    "verb_family": {"verb": "fi:sanoa"},
    "neighbours": {"verb": "fi:sanoa"},
    "sketch": {"verb": "fi:tehdä"},
    "slot_sentences": {"verb": "fi:pitää", "slot": "obj", "head": "huoli"},
}
