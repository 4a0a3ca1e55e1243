"""Times `cluster` as the corpus grows, and measures its memory on one very frequent verb.

    LEXGRAPH_SHARED=... python benchmarks/clustering.py [--quick]

Each `cluster` runs in a process of its own, from reading the graph to the written store.
"""

import argparse
import re
import tempfile
from functools import partial
from pathlib import Path
from timeit import repeat

from corpus_import import Run, lexgraph, report, run

from lexgraph import Lexicon

VERB_LEMMA = re.compile(r"\t[^\t]+\tVERB\t")
# In the Europarl sample, a little more than one word in eight is a verb.
WORDS_A_VERB = 8


def generate(words: int, target: Path) -> None:
    # In a process of its own, since a child's peak memory starts from its parent's.
    run(Path(__file__).with_name("generate_corpus.py"), words, target)


def clustered(corpus: Path) -> tuple[Run, str]:
    db = str(corpus.with_suffix(".lexgraph"))
    lexgraph(db, "import", "corpus", corpus)
    corpus.unlink()
    return lexgraph(db, "cluster"), db


def one_verb(source: Path, target: Path, occurrences: int) -> None:
    """The corpus with all its verbs made one, up to the sentence of its last occurrence."""
    with source.open(encoding="utf-8") as lines, target.open("w", encoding="utf-8") as out:
        for line in lines:
            line, verbs = VERB_LEMMA.subn("\ttehdä\tVERB\t", line)
            occurrences -= verbs
            out.write(line)
            if occurrences <= 0 and line == "\n":
                return


def answer_times(db: str) -> dict[str, float]:
    """The best of five for each question about the most frequent verb."""
    with Lexicon(db) as lexicon:
        verb = lexicon.query("frequencies", limit=1)["verb"][0]
        sense = lexicon.senses(verb)["sense"][0]
        questions = {
            "senses": partial(lexicon.senses, verb),
            "senses at distance 0": partial(lexicon.senses, verb, 0, 0),
            "sense_sentences": partial(lexicon.query, "sense_sentences", sense=sense),
            "sketch": partial(lexicon.sketch, verb),
            "slot_sentences": partial(lexicon.query, "slot_sentences", verb=verb, slot="nsubj"),
            "neighbours": partial(lexicon.neighbours, verb),
            "families": lexicon.families,
            "compare": partial(lexicon.compare, verb, "ottaa"),
        }
        return {name: min(repeat(ask, number=1, repeat=5)) for name, ask in questions.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tenth of the sizes")
    scale = 10 if parser.parse_args().quick else 1
    with tempfile.TemporaryDirectory() as folder:
        runs = []
        for words in (2_900_000 // scale, 29_000_000 // scale):
            generate(words, corpus := Path(folder) / f"fi_{words}.conllu")
            runs.append(clustered(corpus))
            report(f"cluster, {words:,} words", runs[-1][0])
        (small, small_db), (large, large_db) = runs
        print(f"Ten times the corpus: {large.seconds / small.seconds:.1f}x (target: at most 12x)")
        occurrences = 500_000 // scale
        generate(WORDS_A_VERB * occurrences, source := Path(folder) / "fi_all.conllu")
        one_verb(source, corpus := Path(folder) / "fi_one.conllu", occurrences)
        result, _ = clustered(corpus)
        report(f"cluster, one verb {occurrences:,} times", result, "(target: under 2 GB)")
        before, after = answer_times(small_db), answer_times(large_db)
        print("The most frequent verb, small and large store (target: at most 3x, or 200 ms)")
        for name, seconds in after.items():
            print(f"  {name:22}{before[name] * 1000:6.0f} ms {seconds * 1000:6.0f} ms")


if __name__ == "__main__":
    main()
