"""Shallow clustering: a verb's structures that share their most informative complement."""

import polars as pl

# Frames of one verb at each grain: a head, a class of heads, a slot. They bound the distance
# matrix, however frequent the verb.
HEAD_FRAMES, CLASS_FRAMES, SLOT_FRAMES = 128, 48, 15
CONTENT = pl.when(pl.col("pos") == "PRON").then(0.3).otherwise(1.0)


def minimal_frames(
    structures: pl.DataFrame, complements: pl.DataFrame, heads: pl.Series
) -> pl.DataFrame:
    """frame (its row), verb, leaf (its place in the verb), name, count, structures.

    structures: structure, verb. complements: structure, slot, pos, weight, information, and
    row and kin (places in `heads`). A name is 'obj huoli', 'obj like asia', 'Ela' or 'other'.
    """
    key = ["verb", "grain", "slot", "head"]
    name = pl.concat_str(
        pl.col("slot").fill_null("other"),
        pl.when(pl.col("grain") == "class").then(pl.lit("like")),
        pl.when(~pl.col("slot").str.contains("^(prt|expl)")).then(
            pl.lit(heads).gather(pl.col("head"))
        ),
        separator=" ",
        ignore_nulls=True,
    )
    return (
        _keys(structures, complements)
        .group_by(key)
        .agg(count=pl.len(), structures=pl.col("structure").sort())
        .sort(key)
        .select("verb", "count", "structures", leaf=pl.int_range(pl.len()).over("verb"), name=name)
        .with_row_index("frame")
    )


def _keys(structures: pl.DataFrame, complements: pl.DataFrame) -> pl.DataFrame:
    """Each structure's one key, so that frames cannot chain: its grain, slot and head."""
    telling = pl.col("weight") * pl.col("information") * CONTENT
    best = (
        complements.select("structure", "slot", "row", "kin", telling=telling.round(6))
        .filter(pl.col("telling") == pl.col("telling").max().over("structure"))
        .sort("row", "slot")
        .unique("structure", keep="first")
    )
    waiting = structures.select("structure", "verb").join(best, on="structure", how="left")
    nothing = pl.lit(None, pl.UInt32)
    grains = [("head", pl.col("row"), HEAD_FRAMES), ("class", pl.col("kin"), CLASS_FRAMES)]
    keyed = []
    for grain, head, limit in [*grains, ("slot", nothing, SLOT_FRAMES)]:
        waiting = waiting.with_columns(head=head)
        commonest = (
            waiting.drop_nulls("slot")
            .group_by("verb", "slot", "head")
            .len()
            .sort("len", "head", "slot", descending=[True, False, False])
            .filter(pl.int_range(pl.len()).over("verb") < limit)
            .select("verb", "slot", "head", grain=pl.lit(grain))
        )
        waiting = waiting.join(commonest, on=["verb", "slot", "head"], how="left", nulls_equal=True)
        keyed.append(waiting.drop_nulls("grain"))
        waiting = waiting.filter(pl.col("grain").is_null()).drop("grain")
    keyed.append(waiting.with_columns(slot=pl.lit(None, pl.String), grain=pl.lit("rest")))
    return pl.concat(keyed).select("structure", "verb", "slot", "head", "grain")
