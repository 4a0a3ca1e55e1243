"""How far the constructions and restrictions of two entries agree."""

import numpy as np
import polars as pl

from lexgraph.analyses.matching.inventory import Inventory
from lexgraph.analyses.matching.kinds import RESULTATIVE, selected_kinds
from lexgraph.analyses.matching.pairing import (
    SAME,
    Floats,
    agreements,
    pair_up,
    partner_items,
    per_item,
)
from lexgraph.valency.frames import Slot

# What each measure adds to the log odds of a match.
WEIGHTS = {
    "prepositions": 0.6,
    "restrictions": 0.2,
    "clashes": -0.7,
    "clitics": -0.9,
    "objects": -1.0,
    "required": -1.0,
    "derived": -1.2,
    "resultative": -1.5,
}


def compare_syntax(inventory: Inventory, pairs: pl.DataFrame) -> pl.DataFrame:
    """Adds to the `first` and `second` entries the measures of their closest constructions.

    prepositions: the pairs of obliques that agree in a named marker.
    restrictions: from -1 to 1 for each pair of slots, by their kinds of noun; clashes: the pairs
    that have no kind in common. clitics, objects, required: the obligatory slots left without a
    partner. derived: the constructions that are not their entry's basic one. resultative: whether
    just one of the two is.
    """
    own = inventory.constructions.select("row", "pattern", "derived")
    rivals = (
        pairs.select("first", "second")
        .join(own, left_on="first", right_on="row")
        .join(own, left_on="second", right_on="row", suffix="_second")
    )
    patterns = rivals.select("pattern", "pattern_second").unique()
    best = (
        rivals.join(_measures(inventory, patterns), on=patterns.columns)
        .with_columns(derived=pl.sum_horizontal("derived", "derived_second").cast(pl.Float32))
        .with_columns(syntax=pl.sum_horizontal(pl.col(name) * w for name, w in WEIGHTS.items()))
        .sort("syntax", *patterns.columns, descending=[True, False, False])
        .unique(["first", "second"], keep="first")
        .select("first", "second", "syntax", *WEIGHTS)
    )
    return pairs.join(best, on=["first", "second"], how="left", maintain_order="left")


def _measures(inventory: Inventory, patterns: pl.DataFrame) -> pl.DataFrame:
    slots = inventory.slots
    left, right = (inventory.layout[each.to_numpy()] for each in patterns.get_columns())
    forms = agreements(slots, slots, inventory.language)
    shared, clash = _restrictions(slots)
    partners = partner_items(right, pair_up(left, right, forms * (3 + shared)))
    paired = np.where(partners >= 0, left, -1)

    def over_pairs(table: Floats) -> Floats:
        return np.asarray(np.pad(table, (0, 1))[paired, partners].sum(axis=1), np.float32)

    def unpaired(flags: list[bool]) -> Floats:
        weights = per_item(flags)
        every = weights[left].sum(axis=1) + weights[right].sum(axis=1)
        return np.asarray(every - weights[paired].sum(axis=1) - weights[partners].sum(axis=1))

    marked = np.array([any(f.function == "obl" for f in slot.forms) for slot in slots])
    stative = np.array([RESULTATIVE in slot.restrictions for slot in slots])
    kinds = [_kind(slot) for slot in slots]
    return patterns.with_columns(
        prepositions=over_pairs((forms == SAME) * np.outer(marked, marked)),
        restrictions=over_pairs(shared),
        clashes=over_pairs(clash),
        resultative=over_pairs(np.not_equal.outer(stative, stative)),
        **{
            name: unpaired([kind == name for kind in kinds])
            for name in ("clitics", "objects", "required")
        },
    )


def _kind(slot: Slot) -> str:
    if slot.is_optional:
        return "optional"
    if not slot.is_argument:
        return "clitics"
    return "objects" if slot.forms[0].function == "obj" else "required"


def _restrictions(slots: list[Slot]) -> tuple[Floats, Floats]:
    """For each two slots, Jaccard's index of their kinds scaled from -1 to 1, and whether it is
    the lowest. Both are 0 where a slot names no kind."""
    kinds = selected_kinds(slots)
    one, other = kinds[:, np.newaxis], kinds[np.newaxis]
    common, either = np.minimum(one, other).sum(axis=2), np.maximum(one, other).sum(axis=2)
    known = np.outer(kinds.any(axis=1), kinds.any(axis=1))
    # Lexicons list the kinds of a subject less carefully than those of a complement.
    known = known * np.array([[0.5 if slot.forms[0].function == "nsubj" else 1] for slot in slots])
    return known * (2 * common / either.clip(0.1) - 1), known * (common == 0).astype(np.float32)
