"""Reads a language's lexicons and corpora, and yields what the corpora attest."""

from collections.abc import Iterator

import polars as pl

from lexgraph.analyses.attestation import corpora, model
from lexgraph.analyses.attestation.tally import Tally
from lexgraph.analyses.matching.inventory import read_inventory
from lexgraph.corpus import stored
from lexgraph.graph.core import verb_id
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import Tables
from lexgraph.progress import Progress
from lexgraph.store.schedule import Job, MissingInputError


def run(graph: Reader, job: Job, progress: Progress) -> Iterator[Tables]:
    language = job.name
    with progress.step(f"Attesting the {language} lexicons"):
        stored.require_corpus(graph, language)
        inventory = read_inventory(graph, language)
        if inventory.constructions.is_empty():
            raise MissingInputError(f"No lexicon in '{language}' has frames in a known notation.")
        chooser, frames = corpora.prepare(graph, inventory)
        tally = Tally(chooser, frames)
        for batch in stored.batches(graph, language):
            tally.add(*corpora.occurrences(batch))
        attested, examples = tally.attested(), tally.examples()
    framed = inventory.entries.join(inventory.constructions, on="row", how="semi").sort("row")
    principal = framed.group_by("verb").agg(pl.col("lexicon").first())
    nodes = (
        frames.group_by("node", *corpora.NODE, maintain_order=True)
        .agg(pl.col("count").sum(), pl.col("id").first())
        .join(principal, on="verb", how="left", maintain_order="left")
        .with_columns(
            name=pl.format("{} {}", "verb", "frame"),
            verb=verb_id(language, pl.col("verb")),
        )
    )
    start, entries = pl.lit(nodes["id"]).gather(pl.col("node")), pl.lit(inventory.entries["entry"])
    yield {
        model.ATTESTATION: nodes.drop("node"),
        model.HAS_ATTESTATION: nodes.select(start="verb", end="id"),
        model.GROUPS: frames.select(start=start, end="id"),
        model.ATTESTS: attested.select(
            *model.ATTESTS.properties, start=start, end=entries.gather(pl.col("row"))
        ),
        model.ATTESTATION_EXAMPLE: examples.with_columns(entries=entries.gather(pl.col("row")))
        .group_by(start=start, end="structure", maintain_order=True)
        .agg(pl.col("score").first(), pl.col("entries").drop_nulls()),
    }
