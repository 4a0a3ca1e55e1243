"""Parsed corpora as graph tables, a block at a time."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import polars as pl

from lexgraph.corpus.case_frames import COMPLEMENT_ID
from lexgraph.corpus.counts import Counts
from lexgraph.corpus.dask_workers import cluster_workers
from lexgraph.corpus.extraction import Extraction
from lexgraph.corpus.languages import language, language_of
from lexgraph.corpus.reading import Reader, local_workers
from lexgraph.corpus.sampling import Sample
from lexgraph.errors import InputError, UsageError
from lexgraph.graph.model import corpus as model
from lexgraph.graph.model.core import COMPLEMENT, VERB, verb_id, verb_nodes
from lexgraph.graph.schema import EdgeType, NodeType, Tables
from lexgraph.importers.contract import Options, Resource, Task
from lexgraph_loaders import conll_blocks
from lexgraph_loaders.text import STANDARD_INPUT, is_stream, plain_name

KIND = "corpus"
recognises = conll_blocks.recognises


def resources(files: Sequence[Path], options: Options) -> list[Resource]:
    """A file is a source. Files that are sampled together are one, so that the cap holds."""
    size = options.max_per_verb
    if size is not None and size < 1:
        raise UsageError(f"max_per_verb must be 1 or more, not {size}.")
    groups: dict[tuple[str, Path | None], list[Path]] = {}
    for file in files:
        code = (language(options.language) if options.language else language_of(file)).code
        groups.setdefault((code, None if size else file), []).append(file)
    settings = f"max_per_verb={size}" if size else ""
    return [_resource(group, code, settings) for (code, _), group in groups.items()]


def _resource(files: list[Path], code: str, settings: str) -> Resource:
    if len(files) == 1:
        [file] = files
        name = f"{code}_stdin" if file == STANDARD_INPUT else Path(plain_name(file)).stem
        keyed = {file.name: file}
    else:
        folder = Path(os.path.commonpath([file.absolute() for file in files]))
        name = f"{code}_{folder.name}"
        keyed = {file.absolute().relative_to(folder).as_posix(): file for file in files}
    return Resource(name, code, keyed, named_after_file=True, settings=settings)


def tables(task: Task) -> Iterator[Tables]:
    options, code = task.options, task.resource.language
    name = task.source_id.removeprefix(f"{KIND}:")
    keys, files = zip(*sorted(task.resource.files.items()), strict=True)
    prefixes = [name] if len(files) == 1 else [f"{name}/{key}" for key in keys]
    counts = Counts()
    sample = Sample(options.max_per_verb) if options.max_per_verb else None

    def skip(error: InputError) -> None:
        task.progress.notice(
            f"Left out a sentence: {error.file}, line {error.line}: {error.cause}."
        )

    with (
        cluster_workers(options.scheduler) if options.scheduler else local_workers() as workers,
        task.progress.step(f"Reading {name}", _size(files)) as advance,
    ):
        on_error = skip if options.skip_bad else None
        reader = Reader(language(code), workers, on_error, advance, task.unhashed)
        for number, file in enumerate(files):
            earlier = 0
            for found in reader.read(file):
                counts.add(found)
                if sample:
                    sample.add(number, found)
                else:
                    yield _occurrences(found, code, prefixes[number], file, earlier)
                    earlier += found.structures.height
            if file in reader.checksums:
                task.checksums[keys[number]] = reader.checksums[file]
    usage = counts.usage()
    if usage.is_empty():
        cause = "no word in it has the part of speech VERB"
        raise InputError(files[0], None, cause, "Parse it into Universal Dependencies")
    if sample:
        for number, file in enumerate(files):
            yield _occurrences(sample.of_file(number), code, prefixes[number], file, 0)
    yield _count_tables(counts, code, name)
    size = {
        "id": task.source_id,
        "name": name,
        "language": code,
        "words": reader.words,
        "sentences": reader.sentences,
        "skipped": reader.skipped,
        "structures": usage["count"].sum(),
        "stored": usage["count"].clip(upper_bound=options.max_per_verb).sum(),
    }
    yield {model.CORPUS: pl.DataFrame([size])}


def _size(files: Sequence[Path]) -> int | None:
    """Unknown when a stream is among them."""
    return None if any(map(is_stream, files)) else sum(file.stat().st_size for file in files)


def _occurrences(found: Extraction, code: str, prefix: str, file: Path, earlier: int) -> Tables:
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


def _count_tables(counts: Counts, code: str, source: str) -> Tables:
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
    return tables
