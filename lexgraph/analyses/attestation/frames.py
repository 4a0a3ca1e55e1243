"""Case frames without the obliques that nothing makes an argument of their verb."""

import polars as pl

from lexgraph.analyses.matching.inventory import Inventory
from lexgraph.analyses.matching.pairing import PLACE, agreements
from lexgraph.graph.schema import INTEGER, TEXT
from lexgraph.valency.frames import Slot, complements_of


def without_adjuncts(inventory: Inventory, case_frames: pl.DataFrame) -> pl.DataFrame:
    """Adds `frame` to each `verb`, `case_frame` and `valency` (its learnt frame, or null).

    An oblique stays if it is in the learnt frame, or if an entry of the verb has a slot for it.
    """
    parts = (
        case_frames.with_row_index("number")
        .select("number", "verb", "valency", complement=pl.col("case_frame").str.split(","))
        .explode("complement")
    )
    complement = pl.col("complement")
    is_oblique = complement.str.starts_with("obl:")
    named = _named_obliques(inventory, parts.filter(is_oblique)["complement"].unique())
    is_learnt = pl.col("valency").str.split(",").list.contains(complement).fill_null(False)
    frames = (
        parts.join(named, on=["verb", "complement"], how="left", maintain_order="left")
        .group_by("number", maintain_order=True)
        .agg(complement.filter(~is_oblique | is_learnt | pl.col("named").is_not_null()))
    )
    return case_frames.with_columns(frame=frames["complement"].list.join(","))


def _named_obliques(inventory: Inventory, obliques: pl.Series) -> pl.DataFrame:
    """verb, complement, named."""
    seen = [Slot(complements_of(text)) for text in obliques]
    oblique, slot = (agreements(seen, inventory.slots, inventory.language) >= PLACE).nonzero()
    fillers = pl.DataFrame(
        {"complement": obliques.gather(oblique), "slot": slot},
        {"complement": TEXT, "slot": INTEGER},
    )
    return (
        inventory.slots_of_entries()
        .select("verb", "slot")
        .unique()
        .join(fillers, on="slot")
        .select("verb", "complement", named=True)
        .unique()
    )
