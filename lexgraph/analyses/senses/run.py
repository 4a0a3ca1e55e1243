"""The run behind `cluster`: from a language's corpora to senses, families and sketches."""

from collections.abc import Iterator

import polars as pl

from lexgraph.analyses.senses import entries, model
from lexgraph.analyses.senses.evidence import Evidence
from lexgraph.analyses.senses.families import Families, families
from lexgraph.analyses.senses.senses import SenseModel, Senses
from lexgraph.analyses.senses.sketches import sketches
from lexgraph.corpus.stored import batches
from lexgraph.graph.core import verb_id
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import Tables
from lexgraph.progress import Progress

_VERB = pl.col("verb")


def cluster(graph: Reader, language: str, measure: str, progress: Progress) -> Iterator[Tables]:
    with progress.step(f"Learning from the {language} corpora"):
        evidence = Evidence.read(graph, language)
        sense_model = SenseModel(evidence, measure)
    # Nothing is handed over until all is read: a draft loads what it holds before each read.
    tables: list[Tables] = []
    with progress.step(f"Clustering {language} verbs", evidence.total) as advance:
        for batch in batches(graph, language):
            tables.append(_sense_tables(sense_model.senses(*batch.occurrences()), language))
            advance(batch.size)
    whole = {kind: pl.concat(each[kind] for each in tables) for kind in tables[0]}
    yield _sketch_tables(sketches(evidence), whole[model.FILLS], language)
    yield whole
    if found := families(evidence, sense_model.space):
        yield _family_tables(found, language)


def _merges(clusters: pl.DataFrame, prefix: pl.Expr) -> pl.DataFrame:
    return clusters.drop_nulls("parent").select(
        start=pl.concat_str(prefix, "parent"), end=pl.concat_str(prefix, "node")
    )


def _sense_tables(senses: Senses, language: str) -> Tables:
    prefix = verb_id(language, _VERB) + "/"
    frames = senses.frames.select("frame", "verb", "structures", node="leaf")
    node = pl.concat_str(prefix, "node")
    clusters = senses.clusters.join(frames, on=["verb", "node"], how="left", maintain_order="left")
    clusters = clusters.with_columns(id=node)
    starts = frames.select("frame", "verb", start=node)
    fillers, examples = (
        table.join(starts, on="frame", maintain_order="left")
        for table in (entries.fillers(senses), entries.examples(senses))
    )
    return {
        model.CLUSTER: clusters.select("id", "name", *model.CLUSTER.properties),
        model.HAS_CLUSTER: clusters.select(start=verb_id(language, _VERB), end="id"),
        model.CLUSTER_MERGES: _merges(clusters, prefix),
        model.FILLS: fillers.select("start", *model.FILLS.properties, end=_sketch_id(language)),
        model.HAS_EXAMPLE: examples.select("start", "score", end="structure"),
    }


def _sketch_id(language: str) -> pl.Expr:
    return pl.concat_str(verb_id(language, _VERB), "slot", separator="/")


def _sketch_tables(slots: pl.DataFrame, fillers: pl.DataFrame, language: str) -> Tables:
    mean = pl.col("argumenthood").sum() / pl.col("count").sum()
    means = fillers.group_by(id="end").agg(mean.round(3))
    slots = slots.with_columns(id=_sketch_id(language), name="slot")
    slots = slots.join(means, on="id", how="left", maintain_order="left")
    return {
        model.SKETCH: slots.drop("verb"),
        model.HAS_SKETCH: slots.select(start=verb_id(language, _VERB), end="id"),
    }


def _family_tables(found: Families, language: str) -> Tables:
    prefix, verbs = pl.lit(f"{language}/"), pl.col("verbs")
    node = pl.concat_str(prefix, "node")
    clusters = found.clusters.with_columns(
        id=node, name=verbs.list.head(3).list.join(", "), language=pl.lit(language)
    )
    leaves = clusters.filter(pl.col("height") == 0)
    return {
        model.FAMILY: clusters.drop("node", "parent", "chief"),
        model.FAMILY_MERGES: _merges(clusters, prefix),
        model.IN_FAMILY: leaves.select(start=verb_id(language, verbs.list.first()), end="id"),
        model.NEAR: found.neighbours.select("distance", start=node, end=verb_id(language, _VERB)),
    }
