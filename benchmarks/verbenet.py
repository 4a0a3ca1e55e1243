"""Scores classifications against Verb∋Net, which feeds none of them.

    LEXGRAPH_SHARED=path python benchmarks/verbenet.py

Each top class of Verb∋Net with at least 10 classified verbs is matched with the class that gives
the best F1, counting only verbs that those top classes hold.
"""

import os
import tempfile
from pathlib import Path
from statistics import fmean

from lexgraph import Lexicon

MIN_VERBS = 10
MEMBERS = {"plain members": "{reflexive: false}", "with pronominal members as their verbs": ""}
METHODS = {
    "the paper's method": {},
    "--prepositions": {"prepositions": True},
    "--with columns --top 610": {"features": ["columns"], "top": 610},
    "--subtables": {"subtables": True},
    "--subtables --top 610 (target 0.42)": {"subtables": True, "top": 610},
}


def groups(lexicon, pattern, key):
    """The classified verbs, by `key`."""
    classified = "(v:Verb)-[:CLASSIFIED_IN]->(:Classification {id: 'default'})"
    rows = lexicon.cypher(f"MATCH {classified}, {pattern} RETURN {key} AS id, v.lemma AS verb")
    return list(rows.groupby("id")["verb"].agg(set))


def mean_best_f1(gold, classes):
    counted = set().union(*gold)
    classes = [counted.intersection(verbs) for verbs in classes]
    return fmean(
        max(2 * len(verbs & other) / (len(verbs) + len(other)) for other in classes)
        for verbs in gold
    )


def main():
    data = Path(os.environ["LEXGRAPH_SHARED"], "data")
    with tempfile.TemporaryDirectory() as folder, Lexicon(Path(folder, "store")) as lexicon:
        lexicon.add("dicovalence", data / "dicovalence")
        lexicon.add("ladl", data / "ladl")
        lexicon.add("verbnet", data / "verbenet")
        candidates = {}
        for method, options in METHODS.items():
            lexicon.classify(**options)
            candidates[method] = list(lexicon.query("classes")["verbs"])
        tables = groups(lexicon, "(v)-[:HAS_ENTRY]->(:Entry)-[:IN_TABLE]->(t:LadlTable)", "t.id")
        tops = {
            members: groups(lexicon, f"(v)-[:MEMBER_OF {edge}]->(c:VerbNetClass)", "c.top")
            for members, edge in MEMBERS.items()
        }
    for members, listed in tops.items():
        gold = [verbs for verbs in listed if len(verbs) >= MIN_VERBS]
        print(f"Mean best-match F1 of {len(gold)} top classes, {members}:")
        for method, classes in {"the tables alone": tables, **candidates}.items():
            print(f"  {mean_best_f1(gold, classes):.3f}  {len(classes):4} classes  {method}")


if __name__ == "__main__":
    main()
