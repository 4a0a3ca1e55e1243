"""Whether a head names a person, a thing or an abstraction, learnt from the slots that it fills.

What is the subject of `penser` and the object of `remercier` is a person, since the lexicons let
nothing else stand there. This needs no list of nouns, and so works in any language.
"""

import numpy as np
import polars as pl

from lexgraph.analyses.matching.inventory import Inventory
from lexgraph.analyses.matching.kinds import KINDS, selected_kinds
from lexgraph.analyses.matching.pairing import SAME, Floats, agreements
from lexgraph.valency.frames import Slot, complements_of

_ROUNDS = 4
_COMPLEMENTS = 40
_ENDING = 3
# How many slots' worth of evidence a head takes from its ending, and an ending from all heads.
_FROM_ENDING, _FROM_ALL = 3.0, 3.0
# The chance that a slot takes a kind which it does not list, by metonymy or a parser's error.
_UNLISTED = 0.08
# The odds of naming a person, for a word in lower case of which nothing else is known.
_COMMON_NOUN = 0.3


def admitted_kinds(slots: list[Slot]) -> Floats:
    """Slots by kinds: how readily the slot takes the kind, from near 0 to 1."""
    kinds = selected_kinds(slots)
    return np.where(kinds.any(axis=1, keepdims=True), kinds.clip(_UNLISTED), 1)


def learn_kinds(inventory: Inventory, fillers: pl.DataFrame) -> pl.DataFrame:
    """head, and its chance of being of each kind. `fillers` has verb, complement and head."""
    heads = fillers.select("head").unique().sort("head").with_row_index("number")
    cases = (
        fillers.join(_expected(inventory, fillers), on=["verb", "complement"])
        .join(heads, on="head")
        .sort("number", "verb", "complement")
    )
    head, admitted = cases["number"].to_numpy(), cases.select(KINDS).to_numpy()
    word = pl.col("head")
    endings = (
        pl.when(word.str.contains(r"^\p{Lu}")).then(pl.lit("")).otherwise(word.str.tail(_ENDING))
    )
    ending = heads.select(endings.rank("dense") - 1).to_series().to_numpy()
    start = np.ones((heads.height, len(KINDS)))
    start[heads["head"].str.contains(r"^\p{Ll}").to_numpy(), KINDS.index("hum")] = _COMMON_NOUN
    kinds = _shares(start)
    for _ in range(_ROUNDS):
        counts = _sums(head, _shares(admitted * kinds[head]), heads.height)
        # Each head has one vote for its ending, or the pronouns would decide.
        votes = counts / counts.sum(axis=1, keepdims=True).clip(1)
        overall = _shares(votes.sum(axis=0, keepdims=True) + 1)
        by_ending = _shares(_sums(ending, votes, heads.height) + _FROM_ALL * overall)
        kinds = _shares(counts + _FROM_ENDING * _shares(start * by_ending[ending]))
    return heads.select("head").hstack(pl.DataFrame(kinds.astype(np.float32), KINDS, orient="row"))


def _expected(inventory: Inventory, fillers: pl.DataFrame) -> pl.DataFrame:
    """verb, complement, and how readily the verb's slots for it take each kind, on average."""
    # Obliques with a rare marker say little, and are most of the work.
    counts = fillers["complement"].value_counts().sort("count", "complement").tail(_COMPLEMENTS)
    complements = counts["complement"]
    seen = [Slot(complements_of(text)) for text in complements]
    is_restricted = selected_kinds(inventory.slots).any(axis=1)
    same = agreements(seen, inventory.slots, inventory.language) == SAME
    complement, slot = (same & is_restricted).nonzero()
    kinds = pl.DataFrame(admitted_kinds(inventory.slots)[slot], KINDS, orient="row")
    basic = inventory.slots_of_entries().filter(number=0)
    return (
        basic.join(
            kinds.with_columns(slot=slot, complement=complements.gather(complement)), on="slot"
        )
        .group_by("verb", "complement")
        .agg(pl.col(KINDS).cast(pl.Float64).mean().round(6))
    )


def _shares(rows: Floats) -> Floats:
    return np.asarray(rows / rows.sum(axis=1, keepdims=True))


def _sums(groups: np.ndarray, rows: Floats, size: int) -> Floats:
    return np.column_stack([np.bincount(groups, column, size) for column in rows.T])
