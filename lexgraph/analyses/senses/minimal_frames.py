"""Shallow clustering: a verb's structures that share their most informative complement."""

import polars as pl

# Frames of one verb at each grain: a head, a class of heads, a slot. They bound the distance
# matrix, however frequent the verb.
HEAD_FRAMES, CLASS_FRAMES, SLOT_FRAMES = 128, 48, 15
CONTENT = pl.when(pl.col("pos") == "PRON").then(0.3).otherwise(1.0)


def minimal_frames(
    structures: pl.DataFrame, complements: pl.DataFrame, heads: pl.Series
) -> pl.DataFrame:
    """frame (its row), verb, leaf (its place in the verb), unit, is_whole, slot, key, meaning,
    count, structures.

    structures: structure, verb, unit, is_whole (whether its unit is one frame: an idiom or a
    particle verb). complements: structure, slot, pos, weight, information, and row and kin
    (places in `heads`). A key is 'obj huoli', 'obj like asia', 'Ela' or 'other', after any unit.
    """
    columns, grain = ["verb", "unit", "grain", "slot", "head"], pl.col("grain")
    key = pl.concat_str(
        "unit",
        pl.when(grain != "unit").then(pl.col("slot").fill_null("other")),
        pl.when(grain == "class").then(pl.lit("like")),
        pl.lit(heads).gather(pl.col("head")),
        separator=" ",
        ignore_nulls=True,
    )
    # A frame that holds what others left is not the same frame once it holds something else.
    size = pl.when(~grain.is_in(["unit", "head"])).then("count")
    whole = structures.filter("is_whole").select("structure", "verb", "unit", grain=pl.lit("unit"))
    return (
        pl.concat(
            [_keys(structures.filter(~pl.col("is_whole")), complements), whole], how="diagonal"
        )
        .group_by(columns)
        .agg(count=pl.len(), structures=pl.col("structure").sort())
        .sort(columns)
        .select(
            *("verb", "unit", "slot", "count", "structures"),
            is_whole=grain == "unit",
            leaf=pl.int_range(pl.len()).over("verb"),
            key=key,
            meaning=pl.concat_str(key, size, separator="\t", ignore_nulls=True),
        )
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
    waiting = structures.select("structure", "verb", "unit").join(best, on="structure", how="left")
    nothing = pl.lit(None, pl.UInt32)
    grains = [("head", pl.col("row"), HEAD_FRAMES), ("class", pl.col("kin"), CLASS_FRAMES)]
    key, keyed = ["verb", "unit", "slot", "head"], []
    for grain, head, limit in [*grains, ("slot", nothing, SLOT_FRAMES)]:
        waiting = waiting.with_columns(head=head)
        commonest = (
            waiting.drop_nulls("slot")
            .group_by(key)
            .len()
            .sort("len", "head", "slot", "unit", descending=[True, False, False, False])
            .filter(pl.int_range(pl.len()).over("verb") < limit)
            .select(*key, grain=pl.lit(grain))
        )
        waiting = waiting.join(commonest, on=key, how="left", nulls_equal=True)
        keyed.append(waiting.drop_nulls("grain"))
        waiting = waiting.filter(pl.col("grain").is_null()).drop("grain")
    keyed.append(waiting.with_columns(slot=pl.lit(None, pl.String), grain=pl.lit("rest")))
    return pl.concat(keyed).select("structure", *key, "grain")
