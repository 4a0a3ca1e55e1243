"""How much of the French classification is linked, and how well a proposal fits an unseen verb.

    LEXGRAPH_SHARED=path python benchmarks/linking.py

Each verb that Verb∋Net lists is held out of each of its classes in turn. The other verbs decide
the complement's role, which is then compared with the held-out verb's own. Roles that a verb
has only from its table or by analogy are left out on both sides, since they come from the
same members.
"""

import os
import tempfile
from collections import Counter
from pathlib import Path

import polars as pl

from lexgraph import Lexicon
from lexgraph.analyses.linking import votes
from lexgraph.analyses.linking.run import stored_classes, stored_slots
from lexgraph.graph import open_engine
from lexgraph.registry import MODEL


def held_out_trials(graph):
    classes = stored_classes(graph)
    sizes = dict(classes.select("key", "size").rows())
    slots = stored_slots(graph).filter(~pl.col("basis").is_in(["table", "analogy"]))
    outcomes = Counter()
    for place, cast in votes.count(votes.in_classes(classes, slots)).items():
        for verb in set() if place.variant else {verb for vote in cast for verb in vote.verbs}:
            others = [vote._replace(verbs=[v for v in vote.verbs if v != verb]) for vote in cast]
            others = sorted((v for v in others if v.verbs), key=lambda vote: -len(vote.verbs))
            verdict = votes.weigh(others, sizes[place.key] - 1, is_variant=False)[0]
            if verdict.status == "proposed":
                outcomes[any(verb in v.verbs and v.role == verdict.role for v in cast)] += 1
    return outcomes[True], outcomes.total()


def fully_linked(lexicon, source):
    """The share of entries with a role for every complement, for the 50 most frequent verbs."""
    verbs = lexicon.query("frequencies", source=source, limit=50)["verb"]
    entries = linked = 0
    for verb in verbs:
        entries += len(lexicon.query("readings", verb=verb, lexicon="dicovalence"))
        roles = lexicon.query("verb_linking", verb=verb).fillna({"table": ""})
        whole = roles["role"].notna().groupby([roles["id"], roles["table"]]).all()
        linked += whole.groupby("id").any().sum()
    return f"{linked} of {entries} entries: {linked / entries:.1%}"


def main():
    data = Path(os.environ["LEXGRAPH_SHARED"]) / "data"
    with tempfile.TemporaryDirectory() as folder, Lexicon(Path(folder, "french")) as lexicon:
        lexicon.build(data / "dicovalence", data / "ladl", data / "verbenet")
        for name in ("french", "french-novels"):
            lexicon.add("corpus", data / name, max_per_verb=1)  # the counts stay exact
        for source in lexicon.query("corpora")["corpus"]:
            print(f"The most frequent verbs of {source}:", fully_linked(lexicon, source))
        for title, table in (("All tables", None), ("Table 4", "4")):
            print(title, lexicon.query("linking_coverage", table=table), sep="\n")
        graph = open_engine(lexicon.address, MODEL)
        right, trials = held_out_trials(graph)
        graph.close()
    print(f"The proposed role is the held-out verb's in {right} of {trials}: {right / trials:.1%}")


if __name__ == "__main__":
    main()
