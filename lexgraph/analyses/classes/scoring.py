"""How well the classes of a classification match another grouping of its verbs."""

import polars as pl

from lexgraph.fca.comparison import nearest


def best_matches(groups: pl.DataFrame, classes: pl.DataFrame, min_verbs: int) -> pl.DataFrame:
    """group, size, nearest, shared, precision, recall, f1: for each group of `min_verbs` or more.

    Both tables have `id` and the list `verbs`. Only the verbs of those groups count in a class,
    as the grouping says nothing of the others.
    """
    groups = groups.filter(pl.col("verbs").list.len() >= min_verbs)
    classes = within(classes, groups["verbs"].explode())
    size, shared = pl.col("verbs").list.len(), pl.col("shared")
    return (
        nearest(groups, classes)
        .join(groups, on="id")
        .join(classes.select(match="id", members="verbs"), on="match", how="left")
        .with_columns(
            shared=pl.col("verbs").list.set_intersection("members").list.len().fill_null(0)
        )
        .select(
            group="id",
            size=size,
            nearest=pl.col("match").replace("", None),
            shared=shared,
            precision=(shared / pl.col("members").list.len()).fill_null(0.0),
            recall=shared / size,
            f1="overlap",
        )
        .sort("f1", "group", descending=[True, False])
    )


def within(sets: pl.DataFrame, verbs: pl.Series) -> pl.DataFrame:
    """`id` and `verbs` of the sets that hold any of these verbs, and with no others."""
    pairs = sets.select("id", "verbs").explode("verbs").unique()
    return pairs.filter(pl.col("verbs").is_in(verbs.unique().implode())).group_by("id").all()
