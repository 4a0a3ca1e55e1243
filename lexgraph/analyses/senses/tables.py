"""Senses, sketches, units and families as the nodes and edges of the graph."""

import polars as pl

from lexgraph.analyses.senses import entries, model
from lexgraph.analyses.senses.evidence import with_slots
from lexgraph.analyses.senses.families import NEIGHBOURS, Families
from lexgraph.analyses.senses.names import digests
from lexgraph.analyses.senses.senses import Senses
from lexgraph.graph.core import verb_id
from lexgraph.graph.schema import Tables

_VERB, _UNIT = pl.col("verb"), pl.col("unit")
_MEAN_ARGUMENTHOOD = (pl.col("argumenthood").sum() / pl.col("count").sum()).round(3)


def _merges(nodes: pl.DataFrame, *tree: str) -> pl.DataFrame:
    parents = nodes.select(*tree, parent="node", start="id")
    return nodes.join(parents, on=[*tree, "parent"], maintain_order="left").select(
        "start", end="id"
    )


def _sketch_id(owner: pl.Expr) -> pl.Expr:
    return pl.concat_str(owner, "slot", separator="/")


def of_senses(senses: Senses, language: str) -> Tables:
    verb = verb_id(language, _VERB)
    frames = senses.frames.select("frame", "verb", "structures", node="leaf")
    clusters = senses.clusters.join(frames, on=["verb", "node"], how="left", maintain_order="left")
    clusters = clusters.with_columns(id=pl.concat_str(verb, "digest", separator="/"))
    starts = clusters.select("frame", "verb", start="id")
    fillers, examples = (
        table.join(starts, on="frame", maintain_order="left")
        for table in (entries.fillers(senses), entries.examples(senses))
    )
    return {
        model.CLUSTER: clusters.select("id", "name", *model.CLUSTER.properties),
        model.HAS_CLUSTER: clusters.select(start=verb, end="id"),
        model.CLUSTER_MERGES: _merges(clusters, "verb"),
        model.FILLS: fillers.select("start", *model.FILLS.properties, end=_sketch_id(verb)),
        model.HAS_EXAMPLE: examples.select("start", "score", end="structure"),
    }


def of_sketches(slots: pl.DataFrame, senses: Tables, language: str) -> Tables:
    verb = verb_id(language, _VERB)
    means = senses[model.FILLS].group_by(id="end").agg(_MEAN_ARGUMENTHOOD)
    slots = slots.with_columns(id=_sketch_id(verb), name="slot")
    slots = slots.join(means, on="id", how="left", maintain_order="left")
    return {model.SKETCH: slots.drop("verb"), model.HAS_SKETCH: slots.select(start=verb, end="id")}


def of_units(
    units: pl.DataFrame, sketches: pl.DataFrame, counts: pl.DataFrame, language: str
) -> Tables:
    """`sketches` has units in its column `verb`, and `counts` is `Senses.unit_counts`."""
    unit = verb_id(language, _UNIT)
    units = units.with_columns(id=unit, name=_UNIT, language=pl.lit(language))
    means = with_slots(counts).group_by("unit", "slot").agg(_MEAN_ARGUMENTHOOD)
    slots = (
        sketches.rename({"verb": "unit"})
        .join(means, on=["unit", "slot"], maintain_order="left")
        # A lemma can be spelt as a unit is, and has a sketch of its own.
        .with_columns(id=_sketch_id(unit + "/unit"), name="slot")
    )
    return {
        model.UNIT: units.select("id", "name", *model.UNIT.properties),
        model.HAS_UNIT: units.select(start=verb_id(language, _VERB), end="id"),
        model.SKETCH: slots.drop("unit"),
        model.UNIT_SKETCH: slots.select(start=unit, end="id"),
    }


def of_families(found: Families, units: pl.DataFrame, language: str) -> Tables:
    members = pl.col("verbs")
    leaves = found.clusters.filter(height=0).sort("first")
    clusters = found.clusters.with_columns(
        id=f"{language}/" + digests(found.clusters, leaves["verbs"].list.first()),
        name=members.list.head(3).list.join(", "),
        language=pl.lit(language),
    )
    leaves = clusters.filter(height=0).select("node", "count", end="id", verb=members.list.first())
    of_unit = units.join(leaves.select("end", unit="verb"), on="unit").sort("unit")
    of_verb = leaves.filter(~_VERB.is_in(units["unit"].implode()))
    # A verb that is hardly used alone, as souvenir, is placed with its commonest unit.
    placed = pl.concat(
        each.select("verb", "end")
        for each in (of_verb, of_unit.sort("count", descending=True, maintain_order=True))
    ).unique("verb", keep="first", maintain_order=True)
    near = found.neighbours.join(leaves.select("node", start="end"), "node", maintain_order="left")
    nearest = pl.int_range(pl.len()).over("start") < NEIGHBOURS
    near_verbs = near.filter(_VERB.is_in(of_verb["verb"].implode())).filter(nearest)
    near_any = near.filter(pl.col("start").is_in(of_unit["end"].implode())).filter(nearest)
    return {
        model.FAMILY: clusters.drop("node", "parent", "chief"),
        model.FAMILY_MERGES: _merges(clusters),
        model.IN_FAMILY: placed.select("end", start=verb_id(language, _VERB)),
        model.UNIT_IN_FAMILY: of_unit.select("end", start=verb_id(language, _UNIT)),
        model.NEAR: near_verbs.select("start", "distance", end=verb_id(language, _VERB)),
        model.NEAR_FAMILY: near_any.join(leaves, on="verb", maintain_order="left").select(
            "start", "end", "distance"
        ),
    }
