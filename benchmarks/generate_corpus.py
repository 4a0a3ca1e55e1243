"""Writes a parsed corpus of any size whose vocabulary keeps growing, as a real one's does.

    python benchmarks/generate_corpus.py 29000000 fi_large.conllu

The trees are those of the Europarl sample under $LEXGRAPH_SHARED. In each pass over it, some
nouns change places with others in the same inflection, which makes new pairs of verb and head,
and some nouns and verbs become compounds. The first parts follow Zipf's law with no last rank,
so the number of lemmas follows Heaps' law.
"""

import argparse
import gzip
import os
from pathlib import Path

import numpy as np
import polars as pl

SEED_CORPUS = "data/finnish/fi_europarl-sample.conllu.gz"
COLUMNS = ["id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc"]
SYLLABLES = [consonant + vowel for consonant in "hklmnprstv" for vowel in "aeiou"]
SWAPPED_NOUNS = 0.3
# The share of words that become compounds, and the exponent of the first parts' law.
COMPOUNDS = {"NOUN": (0.08, 2.0), "PROPN": (0.2, 1.6), "VERB": (0.005, 3.0)}


def read_seed(path: Path) -> pl.DataFrame:
    lines = gzip.decompress(path.read_bytes()).decode().split("\n")
    rows = [line.split("\t") for line in lines if line.partition("\t")[0].isdigit()]
    words = pl.DataFrame(rows, COLUMNS, orient="row")
    return words.with_columns(sentence=(pl.col("id") == "1").cum_sum())


def first_part(rank: int) -> str:
    more, last = divmod(rank, len(SYLLABLES))
    return (first_part(more) if more else "") + SYLLABLES[last]


def varied(words: pl.DataFrame, random: np.random.Generator) -> pl.DataFrame:
    swapped = (pl.col("upos") == "NOUN") & pl.lit(random.random(words.height) < SWAPPED_NOUNS)
    words = words.with_columns(swapped=swapped, lot=random.random(words.height))
    words = words.with_columns(
        pl.when("swapped").then(word.sort_by("lot").over("swapped", "feats")).otherwise(word)
        for word in (pl.col("form"), pl.col("lemma"))
    )
    prefix = pl.repeat("", words.height, eager=True)
    for pos, (share, exponent) in COMPOUNDS.items():
        rows = np.flatnonzero(words["upos"] == pos)
        rows = rows[random.random(len(rows)) < share]
        prefix.scatter(rows, [first_part(rank) for rank in random.zipf(exponent, len(rows))])
    return words.with_columns(form=prefix + pl.col("form"), lemma=prefix + pl.col("lemma"))


def as_conllu(words: pl.DataFrame) -> bytes:
    sentences = words.group_by("sentence", maintain_order=True).agg(
        text=pl.col("form").str.join(" "),
        rows=pl.concat_str(COLUMNS, separator="\t").str.join("\n"),
    )
    blocks = pl.format("# sent_id = {}\n# text = {}\n{}\n\n", "sentence", "text", "rows")
    return str(sentences.select(blocks.str.join()).item()).encode()


def generate(size: int, target: Path, seed: int = 0) -> None:
    """Writes about `size` words, stopping at the end of a sentence."""
    shared = os.environ.get("LEXGRAPH_SHARED")
    if not shared:
        raise SystemExit(f"Set LEXGRAPH_SHARED to the folder that holds {SEED_CORPUS}.")
    words = read_seed(Path(shared) / SEED_CORPUS)
    random = np.random.default_rng(seed)
    with target.open("wb") as file:
        for number, written in enumerate(range(0, size, words.height)):
            last = words["sentence"][min(size - written, words.height) - 1]
            part = varied(words, random).filter(pl.col("sentence") <= last)
            earlier = number * words["sentence"][-1]
            file.write(as_conllu(part.with_columns(pl.col("sentence") + earlier)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("words", type=int)
    parser.add_argument("file", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    generate(arguments.words, arguments.file, arguments.seed)
