"""Reads a language's entries and the notes on their matches, and yields the alignment."""

from collections.abc import Iterator

import polars as pl

from lexgraph.analyses.alignment.matches import matches
from lexgraph.analyses.alignment.model import ALIGNMENT, ALIGNS
from lexgraph.analyses.matching.inventory import Inventory, read_inventory
from lexgraph.graph.core import verb_id
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXT, Tables
from lexgraph.progress import Progress
from lexgraph.store.schedule import Job, MissingInputError

_DECISIONS = """MATCH (n:Note {kind: 'match', status: 'current'})
    RETURN n.entry AS first, n.partner AS second, n.decision AS decision, n.number AS number,
           n.author AS author"""


def align(graph: Reader, inventory: Inventory) -> pl.DataFrame:
    return matches(inventory, graph.table(_DECISIONS).cast(TEXT))


def run(graph: Reader, job: Job, progress: Progress) -> Iterator[Tables]:
    language = job.name
    with progress.step(f"Aligning the {language} lexicons"):
        inventory = read_inventory(graph, language)
        if inventory.entries.is_empty():
            raise MissingInputError(f"There is no lexicon in '{language}'.")
        found = align(graph, inventory).with_columns(
            id=pl.format("{} {}", "first", "second"),
            name=pl.format("{} = {}", "first", "second"),
            verb=verb_id(language, pl.col("verb")),
        )
    ends = [found.select(start="id", end=side) for side in ("first", "second")]
    yield {ALIGNMENT: found, ALIGNS: pl.concat(ends)}
