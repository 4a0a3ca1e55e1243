"""Occurrences and counts as the nodes and edges of a corpus."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl

from lexgraph.corpus import model
from lexgraph.corpus.case_frames import COMPLEMENT_ID
from lexgraph.corpus.counts import Counts
from lexgraph.corpus.extraction import Extraction
from lexgraph.graph.core import COMPLEMENT, VERB, verb_id, verb_nodes
from lexgraph.graph.schema import EdgeType, NodeType, Tables


def occurrence_tables(
    found: Extraction, code: str, prefix: str, file: Path, earlier: int
) -> Tables:
    """`earlier` counts the structures that the file has already given."""
    # Integer keys load several times faster than ids, and best without gaps. A file's keys rise
    # with its text from a start that its id gives: among 2**62, two files' ranges will not meet.
    first = int.from_bytes(hashlib.sha256(prefix.encode()).digest()[:8]) >> 2
    sentence_key = pl.col("sentence") + first
    keys = np.arange(found.structures.height) + first + earlier
    verb = verb_id(code, pl.col("verb"))
    sentence_id = pl.concat_str(pl.lit(f"{prefix}:"), "sentence")
    structures = found.structures.with_columns(key=keys)
    complements = found.complements.rename({"start": "head_start", "stop": "head_stop"})
    complements = complements.with_columns(owner=keys[found.owners])
    return {
        model.SENTENCE: found.sentences.select(
            "text",
            "line",
            key=sentence_key,
            id=sentence_id,
            name=pl.col("text").str.head(40),
            file=pl.lit(file.name),
            number="sentence",
        ),
        model.STRUCTURE: structures.select(
            *model.STRUCTURE.properties,
            id=pl.concat_str(sentence_id, "position", separator=":"),
            name="verb",
        ),
        model.OF_VERB: structures.select(start="key", end=verb),
        model.IN_SENTENCE: structures.select(start="key", end=sentence_key),
        model.STRUCTURE_COMPLEMENT: complements.select(
            *model.STRUCTURE_COMPLEMENT.properties, start="owner", end=COMPLEMENT_ID
        ),
        model.HAS_OBJECT_IN: complements.filter(pl.col("object_case") != "").select(
            *model.HAS_OBJECT_IN.properties, start=verb, end="owner"
        ),
        VERB: verb_nodes(code, structures["verb"]),
        COMPLEMENT: complements.select("function", "category", "marker")
        .unique(maintain_order=True)
        .with_columns(id=COMPLEMENT_ID, name=COMPLEMENT_ID),
    }


def count_tables(counts: Counts, code: str, source: str) -> Tables:
    usage = counts.usage()
    slots = counts.slots().with_columns(complement=COMPLEMENT_ID)
    kinds_of_object = ("object_case", "quantity", *model.CLAUSE_FLAGS)
    counted: list[tuple[EdgeType, pl.DataFrame, Sequence[str]]] = [
        (model.HAS_USAGE, usage, ()),
        (model.HAS_CASE_FRAME, counts.case_frames(), ("frame",)),
        (model.HAS_SLOT, slots, ("complement",)),
        (model.HAS_OBJECTS, counts.objects(), kinds_of_object),
    ]
    tables: dict[NodeType | EdgeType, pl.DataFrame] = {VERB: verb_nodes(code, usage["verb"])}
    for edge, table, details in counted:
        tables[edge.end] = nodes = table.with_columns(
            id=pl.concat_str(pl.lit(source), "verb", *details, separator=" "),
            name=pl.concat_str("verb", *details[:1], separator=" "),
            language=pl.lit(code),
        )
        tables[edge] = nodes.select(start=verb_id(code, pl.col("verb")), end="id")
    tables[model.AUXILIARY] = counts.auxiliaries().with_columns(
        id=pl.concat_str(pl.lit(source), "verb", separator=" "), name="verb", language=pl.lit(code)
    )
    return tables
