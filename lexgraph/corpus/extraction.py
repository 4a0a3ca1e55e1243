"""Predicative structures from parsed sentences: the one function that every path runs."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from lexgraph.corpus.case_frames import case_frames
from lexgraph.corpus.clauses import describe_clauses
from lexgraph.corpus.slots import describe_slots
from lexgraph.corpus.trees import Rows, Trees
from lexgraph.languages import Language
from lexgraph_loaders.conll import MAX_SENTENCE_WORDS, Block


@dataclass(frozen=True)
class Extraction:
    """Verb occurrences, in the order of the text.

    sentences: sentence, line, text, length; those that have a verb.
    structures: sentence, position, start, stop, verb, antecedent, sentence_length, frame,
        and the columns of `describe_clauses`.
    complements: sentence, position, start, stop, verb_position, verb, detached (whether
        punctuation stands between it and the verb), and the columns of `describe_slots`.
    """

    sentences: pl.DataFrame
    structures: pl.DataFrame
    complements: pl.DataFrame

    @classmethod
    def concat(cls, parts: Iterable["Extraction"]) -> "Extraction":
        tables = zip(*((p.sentences, p.structures, p.complements) for p in parts), strict=True)
        return cls(*(pl.concat(table) for table in tables))

    @cached_property
    def owners(self) -> Rows:
        """Each complement's row in `structures`."""
        sentence = pl.col("sentence") * (MAX_SENTENCE_WORDS + 1)
        verbs = self.structures.select(sentence + pl.col("position")).to_series()
        governors = self.complements.select(sentence + pl.col("verb_position")).to_series()
        return np.searchsorted(verbs.to_numpy(), governors.to_numpy())

    def shifted(self, lines: int, sentences: int) -> "Extraction":
        """Numbered within the file, given what comes before the block."""
        sentence = pl.col("sentence") + sentences
        return Extraction(
            self.sentences.with_columns(sentence, pl.col("line").cast(pl.Int64) + lines),
            self.structures.with_columns(sentence),
            self.complements.with_columns(sentence),
        )


def extract(block: Block, language: Language) -> Extraction:
    """Every verb with its complements. Nothing is filtered out: questions do that."""
    trees = Trees(block.words, language)
    # UD 1 tags negations and copulas as verbs, where UD 2 has auxiliaries.
    is_structure = trees.is_verb & ~trees.base.among("aux", "cop", "neg", "cc", "mark")
    verbs = np.flatnonzero(is_structure)
    places = block.words.select("sentence", "position", "start", "stop")
    sentence_row = np.searchsorted(block.sentences["sentence"], places["sentence"].gather(verbs))
    structures = places[verbs].with_columns(
        *describe_clauses(trees, verbs),
        verb=trees.lemmas(verbs),
        antecedent=_antecedents(trees, verbs),
        sentence_length=block.sentences["length"].gather(sentence_row),
    )
    heads, slots = describe_slots(trees, is_structure)
    owner = np.searchsorted(verbs, trees.head[heads])
    owners = structures.select("verb", verb_position="position")[owner]
    marks = np.cumsum(trees.pos.among("PUNCT"))
    detached = marks[heads] != marks[trees.head[heads]]
    complements = places[heads].with_columns(*owners, *slots, detached=detached)
    structures = structures.with_columns(frame=case_frames(slots, owner, len(verbs), language))
    return Extraction(block.sentences[np.unique(sentence_row)], structures, complements)


def _antecedents(trees: Trees, verbs: Rows) -> pl.Series:
    """The noun that a participle or a relative clause modifies, or null."""
    nouns = trees.head[verbs]
    modifies = trees.base.among("acl")[verbs] & trees.pos.among("NOUN", "PROPN")[nouns]
    absent = pl.repeat(None, len(verbs), dtype=pl.String, eager=True)
    return absent.scatter(np.flatnonzero(modifies), trees.lemmas(nouns[modifies]))
