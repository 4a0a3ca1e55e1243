"""What fingerprints add to the import of a corpus.

    python benchmarks/fingerprints.py CORPUS

Imports with and without them take turns, and the best of each counts.
"""

import sys
import tempfile
from pathlib import Path

from corpus_import import run

IMPORT = """
import sys
from lexgraph import Lexicon
from lexgraph.sources import corpus

_, file, db, mode = sys.argv
if mode == "without":
    hashes = corpus.sentence_hashes
    corpus.sentence_hashes = lambda texts: hashes(texts.head(1))
Lexicon(db).add("corpus", file)
"""
ROUNDS = 6

if __name__ == "__main__":
    runs = {"with": [], "without": []}
    for number in range(ROUNDS):
        for mode, results in sorted(runs.items(), reverse=number % 2):
            with tempfile.TemporaryDirectory() as folder:
                results.append(run("-c", IMPORT, sys.argv[1], Path(folder, "store"), mode)[0])
    for measure in ("seconds", "cpu"):
        full, bare = (min(getattr(each, measure) for each in results) for results in runs.values())
        print(f"{measure:8}{full:6.2f} with, {bare:6.2f} without: {full / bare - 1:+.1%}")
