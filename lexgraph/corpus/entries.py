"""What a dictionary entry shows of each minimal frame: its slots, heads and examples.

A sense is a run of minimal frames, so the query for any cut only has to add these up.
"""

import polars as pl

from lexgraph.corpus.composition import exact
from lexgraph.corpus.minimal_frames import CONTENT
from lexgraph.corpus.senses import Senses

_LEAF = ["verb", "leaf"]
# The same, in numbers, which are quicker to group by.
_FRAME = ["group", "leaf"]
_HEADS_IN_A_SLOT = 4
# Below this share of a frame, a slot is counted but its heads are not listed.
_SLOT_WITH_HEADS = 0.05
_BEST_LENGTH = 10
EXAMPLES = 3


def frame_slots(senses: Senses) -> pl.DataFrame:
    """verb, leaf and five parallel lists: slots, heads, counts, argumenthood and weights.

    A slot's typical heads have an item each, and the head "" stands for its others. Counts are
    of structures, argumenthood is the sum over those, and a weight is a count in which
    pronouns matter little. A frame with no complement has the slot "".
    """
    count, cell = pl.col("count"), [*_FRAME, "slot"]
    frames = senses.members.group_by(_FRAME).agg(pl.col("verb").first(), size=pl.len())
    listed = (pl.int_range(pl.len()).over(cell) < _HEADS_IN_A_SLOT) & (
        count.sum().over(cell) >= _SLOT_WITH_HEADS * pl.col("size")
    )
    items = (
        senses.complements.select("structure", *cell, "row", "head", "argumenthood", "pos")
        .sort("argumenthood", "row", descending=[True, False])
        .unique(["structure", "slot"], keep="first")
        .group_by(*cell, "row")
        .agg(
            pl.col("head").first(),
            exact(pl.col("argumenthood")).sum(),
            count=pl.len(),
            weight=exact(CONTENT**2).sum(),
        )
        .with_columns(pl.col("weight") * pl.col("head").str.contains(r"\w"))
        .join(frames.drop("verb"), on=_FRAME)
        .sort("weight", "row", descending=[True, False])
        .group_by(*cell, head=pl.when(listed).then("head").otherwise(pl.lit("")))
        .agg(pl.col("count", "argumenthood", "weight").sum())
    )
    return (
        frames.join(items, on=_FRAME, how="left")
        .fill_null("")
        .fill_null(0)
        .sort("slot", "head")
        .group_by(_LEAF)
        .agg("argumenthood", slots="slot", heads="head", counts="count", weights="weight")
    )


def ranked_structures(senses: Senses) -> pl.DataFrame:
    """verb, leaf, structure, quality; the best example of each frame first.

    A good example is short, a whole main clause, and typical: its slots are the frame's usual
    ones, and nouns fill them.
    """
    sizes = senses.members.group_by(_FRAME).len("size")
    typical = (
        senses.complements.select("structure", *_FRAME, "slot", "argumenthood", "pos")
        .with_columns(usual=pl.len().over(*_FRAME, "slot"))
        .join(sizes, on=_FRAME)
        .group_by("structure")
        .agg(typical=exact(pl.col("usual") / pl.col("size") * CONTENT - 0.2).sum().clip(None, 1.5))
    )
    short = -(pl.col("sentence_length") / _BEST_LENGTH).log().abs()
    whole = 0.5 * (pl.col("clause") == "root") + 0.25 * (pl.col("form") == "Fin")
    return (
        senses.members.join(typical, on="structure", how="left")
        .select(
            *_LEAF, "group", "structure", quality=short + whole + pl.col("typical").fill_null(0)
        )
        .sort(*_FRAME, "quality", "structure", descending=[False, False, True, False])
        .drop("group")
    )


def examples(ranked: pl.DataFrame) -> pl.DataFrame:
    """verb, leaf, structure, score: the candidates from which any sense takes its examples.

    Large frames go first, but a frame's second example yields to another frame's first.
    """
    rank, size = pl.col("rank"), pl.col("size")
    frame = pl.struct(_LEAF).rle_id()
    return (
        ranked.with_columns(frame=frame)
        .with_columns(rank=pl.int_range(pl.len()).over("frame"), size=pl.len().over("frame"))
        .filter(rank < EXAMPLES, rank**2 * 2 < size)
        .select(*_LEAF, "structure", score=(pl.col("quality") + size.log() / 3 - rank / 2).round(4))
    )
