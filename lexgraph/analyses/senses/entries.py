"""What a dictionary entry shows of each minimal frame: its slots, heads and examples.

A sense is a run of minimal frames, so the query for any cut only has to add these up.
"""

import polars as pl

from lexgraph.analyses.senses.composition import exact
from lexgraph.analyses.senses.minimal_frames import CONTENT
from lexgraph.analyses.senses.senses import Senses
from lexgraph.corpus.stored import SENTENCE_QUALITY

_HEADS_IN_A_SLOT = 4
# Below this share of a frame, a slot is counted but its heads are not listed.
_SLOT_WITH_HEADS = 0.05
_EXAMPLES = 3


def fillers(senses: Senses) -> pl.DataFrame:
    """frame, slot, head, structures, count, argumenthood, weight.

    Each typical head of a frame's slot has a row, and a row with no head has all its others.
    Argumenthood is the sum over the structures; weight is a count that slights pronouns.
    """
    count, cell = pl.col("count"), ["frame", "slot"]
    filled = (
        senses.complements.select("structure", *cell, "row", "head", "argumenthood", "pos")
        .sort("argumenthood", "row", descending=[True, False])
        .unique(["structure", "slot"], keep="first")
    )
    listed = (pl.int_range(pl.len()).over(cell) < _HEADS_IN_A_SLOT) & (
        count.sum().over(cell) >= _SLOT_WITH_HEADS * pl.col("size")
    )
    typical = (
        filled.group_by(*cell, "row")
        .agg(pl.col("head").first(), count=pl.len(), weight=exact(CONTENT**2).sum())
        .join(senses.frames.select("frame", size="count"), on="frame")
        .sort("weight", "row", descending=[True, False])
        .filter(listed, pl.col("head").str.contains(r"\w"))
        .select(*cell, "row", "head", "weight")
    )
    return (
        filled.drop("head")
        .join(typical, on=[*cell, "row"], how="left")
        .group_by(*cell, "head")
        .agg(
            exact(pl.col("argumenthood")).sum(),
            pl.col("weight").first().fill_null(0),
            structures=pl.col("structure").sort(),
            count=pl.len(),
        )
        .sort(*cell, "head")
    )


def examples(senses: Senses) -> pl.DataFrame:
    """frame, structure, score: the candidates from which any sense takes its examples.

    A good example is short, a whole main clause, and typical: its slots are the frame's usual
    ones, and nouns fill them. Large frames go first, but a frame's second example yields to
    another frame's first.
    """
    sizes = senses.frames.select("frame", size="count")
    size, rank, quality, gain = map(pl.col, ("size", "rank", "quality", "gain"))
    # A slot is not usual for being in a frame of one occurrence.
    usual = (pl.len().over("frame", "slot") - 0.5) / size
    typical = (
        senses.complements.select("structure", "frame", "slot", "pos")
        .join(sizes, on="frame")
        .select("structure", gain=exact(usual * (1 + CONTENT) - 0.8))
        .group_by("structure")
        .agg(typical=gain.clip(0).sum().clip(None, 1.2) + gain.clip(None, 0).sum())
    )
    return (
        senses.members.join(typical, on="structure", how="left")
        .select("frame", "structure", quality=SENTENCE_QUALITY + pl.col("typical").fill_null(0))
        .sort("quality", "structure", descending=[True, False])
        .with_columns(rank=pl.int_range(pl.len()).over("frame"))
        .filter(rank < _EXAMPLES)
        .join(sizes, on="frame")
        .select("frame", "structure", score=(quality + size.log() / 3 - rank / 2).round(4))
        .sort("frame", "structure")
    )
