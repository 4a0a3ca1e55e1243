"""Parsed corpora as graph tables, a block at a time."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import polars as pl

from lexgraph.corpus import model
from lexgraph.corpus.counts import Counts
from lexgraph.corpus.dask_workers import cluster_workers
from lexgraph.corpus.reading import Reader, local_workers
from lexgraph.corpus.sampling import Sample
from lexgraph.corpus.tables import count_tables, occurrence_tables
from lexgraph.errors import InputError, UsageError
from lexgraph.graph.schema import Tables
from lexgraph.languages import language, language_of
from lexgraph.sources.contract import Options, Resource, Task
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
                    yield occurrence_tables(found, code, prefixes[number], file, earlier)
                    earlier += found.structures.height
            if file in reader.checksums:
                task.checksums[keys[number]] = reader.checksums[file]
    usage = counts.usage()
    if usage.is_empty():
        cause = "no word in it has the part of speech VERB"
        raise InputError(files[0], None, cause, "Parse it into Universal Dependencies")
    if sample:
        for number, file in enumerate(files):
            yield occurrence_tables(sample.of_file(number), code, prefixes[number], file, 0)
    yield count_tables(counts, code, name)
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
