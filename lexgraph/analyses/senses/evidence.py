"""A corpus's exact counts by slot and head, which argumenthood, senses and sketches rest on."""

from dataclasses import dataclass
from typing import Self

import polars as pl

from lexgraph.corpus import stored
from lexgraph.corpus.case_frames import COMPLEMENT_ID, KIND
from lexgraph.graph.engine import Reader

_function, _category, _marker = map(pl.col, KIND)

# The case of a subject or an object, and the conjunction of a clause, vary within one slot.
# Parsers hesitate between obl and xcomp for 'pitää tärkeänä', so the marker alone names both.
SLOT = (
    pl.when(_function.is_in(["nsubj", "csubj", "obj", "iobj", "ccomp"]))
    .then(_function)
    .when(_marker == "")
    .then(pl.when(_category == "VPinf").then(pl.lit("inf")).otherwise(_function))
    .when(_category == "VPinf")
    .then("inf<" + _marker + ">")
    .when(_function.is_in(["obl", "xcomp"]))
    .then(_marker)
    .otherwise(_function + "<" + _marker + ">")
)

# Words that are arguments by their function. All others have to earn it.
SCORED_FUNCTION = "obl"


@dataclass(frozen=True)
class Evidence:
    """What a corpus says about its verbs, in an order that depends on the content alone.

    verbs: verb, n_verb (occurrences).
    slots: verb, slot, n_verb_slot, n_slot, n_verb, oblique (its complements that are obliques),
        complements (the ids of the kinds of complement that it unites).
    heads: verb, slot, head, n, n_slot_head, n_head, n_core (the head as subject or object).
    """

    verbs: pl.DataFrame
    slots: pl.DataFrame
    heads: pl.DataFrame

    @property
    def total(self) -> int:
        return int(self.verbs["n_verb"].sum())

    @classmethod
    def from_counts(cls, usage: pl.DataFrame, counts: pl.DataFrame) -> Self:
        """usage: verb, count. counts: verb, function, category, marker, head, count.

        Rows with the same key, as several corpora give them, are added up.
        """
        count, n = pl.col("count").cast(pl.Int64), pl.col("n")
        verbs = usage.group_by("verb").agg(n_verb=count.sum()).sort("verb")
        counts = with_slots(counts)
        slots = (
            counts.group_by("verb", "slot", *KIND)
            .agg(count.sum())
            .with_columns(complements=COMPLEMENT_ID)
            .sort("complements")
            .group_by("verb", "slot")
            .agg(
                "complements",
                n_verb_slot=count.sum(),
                oblique=(count * (_function == SCORED_FUNCTION)).sum(),
            )
            .with_columns(n_slot=pl.col("n_verb_slot").sum().over("slot"))
            .join(verbs, on="verb")
            .sort("verb", "slot")
        )
        heads = (
            counts.group_by("verb", "slot", "head")
            .agg(n=count.sum())
            .with_columns(
                n_slot_head=n.sum().over("slot", "head"),
                n_head=n.sum().over("head"),
                n_core=(n * pl.col("slot").is_in(["nsubj", "obj"])).sum().over("head"),
            )
            .sort("verb", "slot", "head")
        )
        return cls(verbs, slots, heads)

    @classmethod
    def read(cls, graph: Reader, language: str) -> Self:
        stored.require_corpus(graph, language)
        return cls.from_counts(stored.usage(graph, language), stored.slot_counts(graph, language))

    @classmethod
    def from_occurrences(cls, structures: pl.DataFrame, complements: pl.DataFrame) -> Self:
        return cls.from_counts(
            structures.group_by("verb").len("count"),
            complements.group_by("verb", *KIND, "head").len("count"),
        )


def with_slots(complements: pl.DataFrame) -> pl.DataFrame:
    """The table with the `slot` of each row's function, category and marker."""
    kinds = complements.select(KIND).unique().with_columns(slot=SLOT)
    return complements.join(kinds, on=KIND, how="left", maintain_order="left")
