"""The measures of a classification, after Table 1 of Falk and Gardent."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import polars as pl

from lexgraph.analyses.classes.attributes import is_frame
from lexgraph.analyses.classes.description import class_table
from lexgraph.analyses.classes.selection import fitted, select
from lexgraph.analyses.classes.settings import PAPER_THRESHOLDS, Settings
from lexgraph.fca.context import Context


def of_context(
    name: str, pairs: pl.DataFrame, own: Settings, thresholds: Sequence[float]
) -> list[dict[str, Any]]:
    """A row for each threshold. `pairs` has `object` and `attribute`.

    Without thresholds it takes the classification's own and, if that is a plain one, the paper's.
    """
    context = Context.from_names(pairs)
    own = fitted(context, own)[0] if own.is_left_open else own
    variants = [own]
    if thresholds or not (own.top or own.subtables):
        chosen = sorted(set(thresholds) or {own.threshold, *PAPER_THRESHOLDS}, reverse=True)
        variants = [replace(own, stability=each, top=None) for each in chosen]
    whole = _totals(pairs.filter(is_frame(pl.col("attribute"))))
    rows = []
    for settings in variants:
        classes = class_table(context, select(context, settings), language="")
        leaf = ~pl.int_range(pl.len()).is_in(pl.col("parents").explode().implode())
        covered = _totals(_class_pairs(classes))
        rows.append(
            {
                "classification": name,
                "stability": settings.threshold_of(classes["stability"]),
                **_shape(classes.with_columns(leaf=leaf)),
                **{f"{key}_coverage": round(100 * covered[key] / whole[key], 2) for key in whole},
                **{f"{key}s": total for key, total in whole.items()},
            }
        )
    return rows


def of_verbnet(name: str, classes: pl.DataFrame) -> dict[str, Any]:
    totals = _totals(_class_pairs(classes))
    return {"classification": name, **_shape(classes), **{f"{k}s": n for k, n in totals.items()}}


def _shape(classes: pl.DataFrame) -> dict[str, Any]:
    """`classes` has the lists `verbs` and `frames`, `depth`, and `leaf` if it has no subclass."""
    verbs, frames = pl.col("verbs").list.len(), pl.col("frames").list.len()
    depth = pl.col("depth").filter("leaf")
    return classes.select(
        classes=pl.len(),
        min_verbs=verbs.min(),
        max_verbs=verbs.max(),
        min_frames=frames.min(),
        max_frames=frames.max(),
        min_depth=depth.min(),
        max_depth=depth.max(),
        one_verb=(verbs == 1).sum(),
        one_frame=(frames == 1).sum(),
        mean_verbs=verbs.mean().round(2),
        mean_frames=frames.mean().round(2),
        harmonic_mean=(2 * verbs * frames / (verbs + frames)).fill_nan(0).mean().round(2),
    ).row(0, named=True)


def _class_pairs(classes: pl.DataFrame) -> pl.DataFrame:
    """The (object, attribute) pairs of a verb and a frame that some class has together."""
    pairs = classes.select(object="verbs", attribute="frames").explode("object")
    return pairs.explode("attribute").unique()


def _totals(pairs: pl.DataFrame) -> dict[str, int]:
    return {
        "verb": pairs["object"].drop_nulls().n_unique(),
        "frame": pairs["attribute"].drop_nulls().n_unique(),
        "pair": pairs.drop_nulls().height,
    }
