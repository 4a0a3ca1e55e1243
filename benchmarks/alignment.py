"""How often the alignment gives a LADL row a Dicovalence entry of the same sense.

    LEXGRAPH_SHARED=path python benchmarks/alignment.py

The 200 rows of `reference/ladl-dicovalence-matches.tsv` are model-labelled. The settings were
chosen on the first, third, fifth … row, so the other half is the one to believe.
"""

import csv
import os
import tempfile
from pathlib import Path

from lexgraph import Lexicon

TARGETS = {"F1": 0.75, "confident pairs that are right": 0.85, "rows with a confident pair": 0.3}


def labelled_rows(shared):
    """Each row's id, with the entries that have its sense."""
    with (shared / "reference" / "ladl-dicovalence-matches.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return [(row["row"], row["same_sense"].split()) for row in rows]


def evaluate(lexicon, rows):
    senses, found = dict(rows), lexicon.query("alignment")
    found = found[found["first"].str.startswith("dicovalence:") & found["second"].isin(senses)]
    found = found.assign(right=[row.first in senses[row.second] for row in found.itertuples()])
    best = found.sort_values("score", ascending=False, kind="stable").drop_duplicates("second")
    confident = found[found["confident"]]
    precision, recall = best["right"].mean(), best["right"].sum() / sum(map(bool, senses.values()))
    return {
        "precision": precision,
        "recall": recall,
        "F1": 2 * precision * recall / (precision + recall),
        "confident pairs that are right": confident["right"].mean(),
        "rows with a confident pair": confident["second"].nunique() / len(rows),
    }


def main():
    shared = Path(os.environ["LEXGRAPH_SHARED"])
    rows = labelled_rows(shared)
    with tempfile.TemporaryDirectory() as folder, Lexicon(Path(folder, "french")) as lexicon:
        lexicon.build(*(shared / "data" / name for name in ("dicovalence", "ladl", "verbenet")))
        for title, half in (("Held out", rows[1::2]), ("Tuning", rows[::2]), ("All", rows)):
            print(title)
            for name, figure in evaluate(lexicon, half).items():
                target = f" (target {TARGETS[name]})" if name in TARGETS else ""
                print(f"  {name}: {figure:.3f}{target}")


if __name__ == "__main__":
    main()
