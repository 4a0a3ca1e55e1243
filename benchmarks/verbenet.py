"""Scores classifications against the top classes of Verb∋Net and of VerbNet.

LEXGRAPH_SHARED=path python benchmarks/verbenet.py
"""

import os
import tempfile
from pathlib import Path

from lexgraph import Lexicon

MIN_VERBS = 10
METHODS = {
    "verbnet-fr": {
        "the paper's method": {},
        "--prepositions": {"prepositions": True},
        "--with preposition-kinds": {"features": "preposition-kinds"},
        "--with roles (from Verb∋Net itself)": {"features": "roles"},
        "--with columns --top 610": {"features": "columns", "top": 610},
        "--subtables --top 610 (target 0.42)": {"subtables": True, "top": 610},
        "--subtables": {"subtables": True},
        "--lexicon dicovalence": {"lexicon": "dicovalence"},
    },
    "verbnet-en": {
        "--lexicon verbnet-en": {"lexicon": "verbnet-en"},
        "the same with --stability 0.9": {"lexicon": "verbnet-en", "stability": 0.9},
    },
}


def main():
    data = Path(os.environ["LEXGRAPH_SHARED"], "data")
    with tempfile.TemporaryDirectory() as folder, Lexicon(Path(folder, "store")) as lexicon:
        lexicon.add("dicovalence", data / "dicovalence")
        lexicon.add("ladl", data / "ladl")
        lexicon.add("verbnet", data / "verbenet", data / "verbnet")
        for verbnet, methods in METHODS.items():
            print(f"Against the top classes of {verbnet} with {MIN_VERBS} classified verbs:")
            for method, options in methods.items():
                lexicon.classify(name="tried", **options)
                found = lexicon.score(verbnet, classification="tried", min_verbs=MIN_VERBS).iloc[0]
                print(
                    f"  F1 {found.f1:.3f}, of classes {found.class_f1:.3f}; {found.groups} groups, "
                    f"{found.classes:4} classes: {method}"
                )


if __name__ == "__main__":
    main()
