"""What the lexicons say about whether an oblique of a corpus is an argument."""

import polars as pl

from lexgraph.analyses.attestation.fit import fit
from lexgraph.analyses.attestation.frames import without_adjuncts
from lexgraph.analyses.matching.inventory import Inventory, lexicons_by_precedence, read_inventory
from lexgraph.corpus import stored
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import FLOAT, TEXT

# The odds of being an argument rise by this factor for an oblique that all the entries which fit
# have a slot for, and fall by it for one that none has.
_FACTOR = 7.0
_SCHEMA = {"verb": TEXT, "frame": TEXT, "complement": TEXT, "odds": FLOAT}


def lexicon_odds(graph: Reader, language: str) -> pl.DataFrame:
    """verb, frame (a case frame), complement (an oblique of it), odds: the factor that the lexicons
    put on its odds of being an argument. A verb that they lack has no rows."""
    if not (lexicons := lexicons_by_precedence(graph, language)):
        return pl.DataFrame(schema=_SCHEMA)
    inventory = read_inventory(graph, language, lexicons)
    if inventory.constructions.is_empty():
        return pl.DataFrame(schema=_SCHEMA)
    return licensed(inventory, stored.case_frame_counts(graph, language)).select(
        "verb", "frame", "complement", odds=_FACTOR ** (2 * pl.col("share") - 1)
    )


def licensed(inventory: Inventory, case_frames: pl.DataFrame) -> pl.DataFrame:
    """verb, frame, complement, share: how far the entries that fit have a slot for the oblique,
    on average over the lexicons that have the verb."""
    entries = inventory.entries.join(inventory.constructions, on="row", how="semi")
    lexicons = entries.group_by("verb").agg(lexicons=pl.col("lexicon").n_unique())
    frames = (
        case_frames.select("verb", case_frame="frame", valency=pl.lit(None, TEXT))
        .filter(pl.col("case_frame").str.contains("obl:"))
        .unique()
        .join(lexicons, on="verb")
    )
    frames = without_adjuncts(inventory, frames)
    types = frames.select("verb", "frame").unique().with_row_index("type")
    fits = fit(inventory, types)
    odds = pl.col("score").exp()
    weights = fits.table.join(
        entries.select("row", "lexicon"), "row", maintain_order="left"
    ).select("type", weight=odds / odds.sum().over("type", "lexicon"))
    rival, column = (fits.slots >= 0).nonzero()
    filled = (
        weights[rival]
        .with_columns(column=column)
        .group_by("type", "column")
        .agg(pl.col("weight").sum())
        .join(types, on="type")
        .select(
            "verb", "frame", "weight", complement=pl.col("frame").str.split(",").list.get("column")
        )
    )
    return (
        frames.with_columns(complement=pl.col("case_frame").str.split(","))
        .explode("complement")
        .filter(pl.col("complement").str.starts_with("obl:"))
        .join(filled, on=["verb", "frame", "complement"], how="left")
        .select(
            "verb",
            "complement",
            frame="case_frame",
            share=(pl.col("weight").fill_null(0) / pl.col("lexicons")).round(4),
        )
    )
