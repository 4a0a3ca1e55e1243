"""How well corpus occurrences are matched with Dicovalence's entries, and what that costs.

    LEXGRAPH_SHARED=path python benchmarks/attestation.py [--quick]

Coverage: the share of Sequoia's occurrences of Dicovalence's verbs that some entry fits.
Choice: Dicovalence's own examples, parsed, against the lexicon with its examples blanked.
Argumenthood: ROC-AUC of Sequoia's obl:arg against its obl:mod.
"""

import argparse
import gzip
import os
import re
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import pandas as pd
from scipy.stats import mannwhitneyu

from lexgraph import Lexicon
from lexgraph.progress import Progress

TARGETS = {"coverage": 0.92, "choice of entry": 0.70, "argumenthood": 0.91}
ENTRIES = "MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry) RETURN v.lemma AS verb, e.id AS gold"


def gold_obliques(folder):
    rows = [
        (file.name, number, int(fields[0]), fields[7] == "obl:arg")
        for file in folder.glob("*.conllu")
        for number, block in enumerate(file.read_text("utf-8").strip().split("\n\n"), 1)
        for fields in (line.split("\t") for line in block.splitlines())
        if fields[7:8] in (["obl:arg"], ["obl:mod"])
    ]
    return pd.DataFrame(rows, columns=["file", "sentence", "position", "is_argument"])


def argumenthood(lexicon, gold):
    obliques = lexicon.export_complements().query("function == 'obl'").merge(gold)
    adjuncts, arguments = (own for _, own in obliques.groupby("is_argument")["argumenthood"])
    return mannwhitneyu(arguments, adjuncts).statistic / len(arguments) / len(adjuncts)


def on_sequoia(shared, folder):
    data = shared / "data"
    gold = gold_obliques(data / "french")
    with Lexicon(folder / "sequoia.lexgraph") as lexicon:
        lexicon.add("corpus", data / "french")
        without = argumenthood(lexicon, gold)
        lexicon.add("dicovalence", data / "dicovalence")
        found = lexicon.export_occurrences()
        known = found[found["verb"].isin(lexicon.cypher(ENTRIES)["verb"])]
        return {
            "coverage": known["entry"].notna().mean(),
            "argumenthood without the lexicon": without,
            "argumenthood": argumenthood(lexicon, gold),
        }


def on_examples(shared, folder):
    [original] = (shared / "data" / "dicovalence").glob("dicovalence*.txt")
    blanked = folder / "dicovalence.txt"
    blanked.write_text(re.sub(r"(?m)^EG\$.*", "EG$\t", original.read_text("utf-8")), "utf-8")
    corpus = shared / "reference" / "fr_dicovalence-examples.conllu.gz"
    numbers = re.findall(r"# sent_id = (\S+)", gzip.decompress(corpus.read_bytes()).decode())
    with Lexicon(folder / "examples.lexgraph") as lexicon:
        lexicon.add("dicovalence", blanked)
        lexicon.add("corpus", corpus)
        found, entries = lexicon.export_occurrences(), lexicon.cypher(ENTRIES)
    found["gold"] = [f"dicovalence:{numbers[number - 1]}" for number in found["sentence"]]
    several = entries[entries.duplicated("verb", keep=False)]
    cases = found.merge(several).drop_duplicates("sentence")
    return {"choice of entry": (cases["entry"] == cases["gold"]).mean(), "examples": len(cases)}


class Stopwatch(Progress):
    """Adds up the processor time from the start of each step to that of the next, by first word."""

    def __init__(self):
        self.seconds, self._step, self._start = Counter(), "", time.process_time()

    def lap(self, title):
        now = time.process_time()
        self.seconds[self._step] += now - self._start
        self._step, self._start = title.partition(" ")[0], now

    @contextmanager
    def step(self, title, total=None):
        self.lap(title)
        yield lambda amount: None

    def notice(self, message):
        pass


def cost(shared, folder):
    """The build with the novels, and the stored size for them and for a quarter of them."""
    data = shared / "data"
    lexicons = [data / name for name in ("dicovalence", "ladl", "verbenet")]
    [novels] = (data / "french-novels").glob("*.gz")
    sentences = gzip.decompress(novels.read_bytes()).decode().strip().split("\n\n")
    for name, text in (("quarter", sentences[::4]), ("repeated", sentences[::4] * 4)):
        (folder / f"fr_{name}.conllu").write_text("\n\n".join(text) + "\n\n", "utf-8")
    for corpus in (novels, *sorted(folder.glob("fr_*.conllu"))):
        watch = Stopwatch()
        with Lexicon(folder / f"{corpus.name}.lexgraph", watch) as lexicon:
            lexicon.build(*lexicons, corpus)
            watch.lap("")
            [[nodes]] = lexicon.cypher("MATCH (a:Attestation) RETURN count(a)").values
            [[edges]] = lexicon.cypher("MATCH (:Attestation)-[r]-() RETURN count(r)").values
            occurrences = lexicon.query("corpora")["structures"].sum()
        own = watch.seconds["Aligning"] + watch.seconds["Attesting"]
        rest = watch.seconds.total() - own
        print(
            f"{corpus.name}: {occurrences:,} occurrences, {nodes:,} nodes, {edges:,} edges; "
            f"{own:.1f} s on top of {rest:.1f} s, or {own / rest:.0%}",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="leave out the builds with the novels")
    is_quick, shared = parser.parse_args().quick, Path(os.environ["LEXGRAPH_SHARED"])
    with tempfile.TemporaryDirectory() as name:
        figures = on_sequoia(shared, Path(name)) | on_examples(shared, Path(name))
        for title, figure in figures.items():
            target = f" (target {TARGETS[title]})" if title in TARGETS else ""
            print(f"{title}: {figure:.4g}{target}", flush=True)
        if not is_quick:
            cost(shared, Path(name))


if __name__ == "__main__":
    main()
