"""Times `import lexicon` and `classify --lexicon` on generated sheets of two sizes.

    python benchmarks/sheet.py

A verb has five rows. It draws most of its frames from those of its group, and the rest from all
400 by Zipf's law. Each size runs in a process of its own, after a small one has warmed it up.
"""

import itertools
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import polars as pl

from lexgraph import Lexicon

SIZES = (20_000, 200_000)
ROWS_OF_VERB, GROUPS, FRAMES_OF_GROUP = 5, 60, 8
PREPOSITIONS = "à de sur dans avec pour contre en vers par".split()  # noqa: SIM905


def write_sheet(path, rows):
    random = np.random.default_rng(0)
    extras = ["", ",xcomp:VPinf", ",ccomp:Ssub", ",xcomp:XP"]
    frames = [
        f"nsubj:NP{obj},obl:PP<{first}>" + f",obl:PP<{second}>" * (first != second) + extra
        for obj in ("", ",obj:NP")
        for first, second in itertools.combinations_with_replacement(PREPOSITIONS, 2)
        for extra in extras
    ][:400]
    weights = 1 / np.arange(1, len(frames) + 1)
    weights /= weights.sum()
    verb = np.arange(rows) // ROWS_OF_VERB
    group = random.integers(GROUPS, size=rows)[verb]
    typical = random.choice(len(frames), (GROUPS, FRAMES_OF_GROUP), p=weights)
    frame = np.where(
        random.random(rows) < 0.8,
        typical[group, random.integers(FRAMES_OF_GROUP, size=rows)],
        random.choice(len(frames), rows, p=weights),
    )
    pl.DataFrame({"n": verb, "frame": pl.Series(frames).gather(frame), "group": group}).select(
        "frame",
        "group",
        verb=pl.format("verb{}er", "n"),
        example=pl.format("Sentence number {} has this verb.", pl.int_range(pl.len())),
    ).write_csv(path)


def measure(rows, groups):
    with tempfile.TemporaryDirectory() as folder:
        for size in (200, rows):
            write_sheet(sheet := Path(folder, "sheet.csv"), size)
            start = time.process_time()
            with Lexicon(Path(folder, f"{size}.lexgraph")) as lexicon:
                lexicon.add("lexicon", sheet, language="fr")
                imported = time.process_time()
                [found] = lexicon.classify(lexicon="sheet", groups=groups).itertuples()
    seconds = imported - start, time.process_time() - imported
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    print(*seconds, peak, found.classes)


def main():
    for option in ("--groups", "--no-groups"):
        totals = []
        for rows in SIZES:
            printed = subprocess.check_output([sys.executable, __file__, str(rows), option])
            importing, classifying, peak, classes = map(float, printed.split())
            totals.append(importing + classifying)
            print(
                f"{option} {rows:,} rows: import {importing:.1f} s, classify {classifying:.1f} s "
                f"of CPU, peak {peak:.2f} GB, {classes:.0f} classes"
            )
        print(f"Ten times the rows take {totals[1] / totals[0]:.1f} times as long (target 12).")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(int(sys.argv[1]), sys.argv[2] == "--groups")
    else:
        main()
