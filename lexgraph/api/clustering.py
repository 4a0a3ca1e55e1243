"""The run behind `cluster`: from a language's corpora to senses, families and sketches."""

from collections.abc import Iterator

import polars as pl

from lexgraph.api.analyses import MissingInputError
from lexgraph.api.occurrences import batches, read_evidence
from lexgraph.corpus import entries
from lexgraph.corpus.composition import exact
from lexgraph.corpus.families import Families, families
from lexgraph.corpus.senses import SenseModel, Senses
from lexgraph.corpus.sketches import sketches
from lexgraph.graph.engine import Reader
from lexgraph.graph.model import senses as model
from lexgraph.graph.model.core import verb_id
from lexgraph.graph.schema import Tables
from lexgraph.progress import Progress

_VERB = pl.col("verb")


def cluster(graph: Reader, language: str, measure: str, progress: Progress) -> Iterator[Tables]:
    with progress.step(f"Learning from the {language} corpora"):
        evidence = read_evidence(graph, language)
        if evidence.verbs.is_empty():
            raise MissingInputError(
                f"There is no corpus in '{language}'. Add one with `lexgraph import corpus PATH`."
            )
        sense_model = SenseModel(evidence, measure)
    # Nothing is handed over until all is read: a draft loads what it holds before each read.
    tables: list[Tables] = []
    scores = []
    with progress.step(f"Clustering {language} verbs", evidence.total) as advance:
        for batch in batches(graph, language, evidence):
            senses = sense_model.senses(*batch.occurrences())
            tables.append(_sense_tables(senses, language))
            mean = exact(pl.col("argumenthood")).sum() / pl.len()
            scores.append(senses.complements.group_by("verb", "slot").agg(mean.round(3)))
            advance(batch.size)
    yield from tables
    slots = sketches(evidence).join(pl.concat(scores), on=["verb", "slot"], how="left")
    yield _sketch_tables(slots.sort("verb", "slot"), language)
    if found := families(evidence, sense_model.space):
        yield _family_tables(found, language)


def _merges(clusters: pl.DataFrame, prefix: pl.Expr) -> pl.DataFrame:
    return clusters.drop_nulls("parent").select(
        start=pl.concat_str(prefix, "parent"), end=pl.concat_str(prefix, "node")
    )


def _sense_tables(senses: Senses, language: str) -> Tables:
    prefix = verb_id(language, _VERB) + "/"
    ranked = entries.ranked_structures(senses)
    members = ranked.group_by("verb", "leaf").agg(structures="structure")
    leaves = entries.frame_slots(senses).join(members, on=["verb", "leaf"])
    clusters = senses.clusters.join(
        leaves.rename({"leaf": "node"}), on=["verb", "node"], how="left", maintain_order="left"
    ).with_columns(id=pl.concat_str(prefix, "node"))
    return {
        model.CLUSTER: clusters.select("id", "name", *model.CLUSTER.properties),
        model.HAS_CLUSTER: clusters.select(start=verb_id(language, _VERB), end="id"),
        model.CLUSTER_MERGES: _merges(clusters, prefix),
        model.HAS_EXAMPLE: entries.examples(ranked).select(
            "score", start=pl.concat_str(prefix, "leaf"), end="structure"
        ),
    }


def _sketch_tables(slots: pl.DataFrame, language: str) -> Tables:
    verb = verb_id(language, _VERB)
    slots = slots.with_columns(id=pl.concat_str(verb, "slot", separator=" "), name="slot")
    return {
        model.SKETCH: slots.drop("verb"),
        model.HAS_SKETCH: slots.select(start=verb, end="id"),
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
