"""Verb families: a dendrogram of verbs by their complements, and each verb's neighbours."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from lexgraph.analyses.senses.composition import compose
from lexgraph.analyses.senses.dendrogram import cosine_distances, dendrogram, node_table
from lexgraph.analyses.senses.evidence import Evidence
from lexgraph.analyses.senses.head_vectors import HeadVectors, unit

MIN_OCCURRENCES, MAX_VERBS, NEIGHBOURS = 5, 3000, 20
_SLOTS = 60
# The mean of many heads' vectors is short beside the slot's own weight.
_HEAD_WEIGHT = 1.5
_TYPICAL_SHARE = 0.2


@dataclass(frozen=True)
class Families:
    """clusters: the columns of `Dendrogram.nodes`, linkage, correlation, verbs and slots (lists,
    the most frequent first). neighbours: node (a leaf), verb, distance; the nearest first, and
    enough of them to leave `NEIGHBOURS` when units are passed over.
    """

    clusters: pl.DataFrame
    neighbours: pl.DataFrame


def families(evidence: Evidence, space: HeadVectors) -> Families | None:
    """None if no verb is frequent enough to have a profile."""
    common = evidence.slots.unique("slot").sort("n_slot", "slot", descending=[True, False])
    slots = evidence.slots.join(common.head(_SLOTS), on="slot", how="semi")
    verbs = (
        evidence.verbs.filter(pl.col("n_verb") >= MIN_OCCURRENCES)
        .join(slots, on="verb", how="semi")
        .sort("n_verb", "verb", descending=[True, False])
        .head(MAX_VERBS)
        .with_row_index("item")
    )
    if verbs.is_empty():
        return None
    slots = slots.join(verbs.select("verb", "item"), on="verb")
    # A block's weight is the root of the slot's share, so that a rare slot still counts.
    # A slot seen once may be an adjunct, or a parser's error.
    in_slot = pl.col("n_verb_slot")
    weight = pl.col("n") / (pl.col("n_verb") * in_slot).sqrt() * in_slot / (in_slot + 1)
    terms = (
        evidence.heads.join(slots, on=["verb", "slot"])
        .join(space.heads, on="head")
        .select("item", "row", group=0, block="slot", weight=weight)
    )
    [profiles] = map(unit, compose(terms, _HEAD_WEIGHT * space.vectors))
    profiles = unit(profiles - profiles.mean(axis=0))
    cosines = profiles @ profiles.T
    tree = dendrogram(cosines)
    clusters = node_table(tree.nodes(verbs["n_verb"].to_list())).with_columns(
        linkage=pl.lit(tree.linkage), correlation=pl.lit(tree.correlation, pl.Float64)
    )
    distances = cosine_distances(cosines)
    np.fill_diagonal(distances, np.inf)
    nearest = np.argsort(distances, axis=1, kind="stable")[
        :, : min(3 * NEIGHBOURS, verbs.height - 1)
    ]
    neighbours = {
        "node": np.repeat(np.arange(verbs.height), nearest.shape[1]),
        "verb": verbs["verb"].gather(nearest.ravel()),
        "distance": np.take_along_axis(distances, nearest, axis=1).ravel(),
    }
    return Families(_described(clusters, verbs, slots), pl.DataFrame(neighbours))


def _described(clusters: pl.DataFrame, verbs: pl.DataFrame, slots: pl.DataFrame) -> pl.DataFrame:
    """Each cluster with its verbs, and the slots that they have in a fair share of their uses."""
    leaves = clusters.filter(pl.col("height") == 0).select(
        item=pl.col("node").cast(pl.UInt32), place="first"
    )
    first, last = pl.col("first"), pl.col("last")
    members = (
        clusters.select("node", place=pl.int_ranges(first, last + 1), size=last - first + 1)
        .explode("place")
        .join(leaves, on="place")
    )
    names = members.join(verbs, on="item").sort("item").group_by("node").agg(verbs="verb")
    share = pl.col("n_verb_slot") / pl.col("n_verb") / pl.col("size")
    typical = (
        members.join(slots.select("item", "slot", "n_verb_slot", "n_verb"), on="item")
        .group_by("node", "slot")
        .agg(share=share.sum().round(6))
        .filter(pl.col("share") >= _TYPICAL_SHARE)
        .sort("share", "slot", descending=[True, False])
        .group_by("node")
        .agg(slots="slot")
    )
    return (
        clusters.join(names, on="node")
        .join(typical, on="node", how="left")
        .with_columns(pl.col("slots").fill_null([]))
        .sort("node")
    )
