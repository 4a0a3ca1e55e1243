"""Parsed corpora as graph tables, a block at a time."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import polars as pl

from lexgraph.corpus import model
from lexgraph.corpus.counts import Counts
from lexgraph.corpus.dask_workers import cluster_workers
from lexgraph.corpus.extraction import Extraction
from lexgraph.corpus.reading import Reader, local_workers
from lexgraph.corpus.sampling import Sample
from lexgraph.corpus.tables import count_tables, occurrence_tables
from lexgraph.errors import InputError, UsageError
from lexgraph.graph.core import FINGERPRINT
from lexgraph.graph.schema import Tables
from lexgraph.languages import Language, language, language_of
from lexgraph.progress import Progress
from lexgraph.sources.contract import Options, Resource
from lexgraph.sources.fingerprints import Index, Probe, TextDigest, sentence_hashes
from lexgraph.store.source import PIPED, File
from lexgraph_loaders import conll_blocks
from lexgraph_loaders.text import STANDARD_INPUT, is_stream, plain_name

KIND = "corpus"
# Raise it when the same file comes to give other occurrences, so that `build` reads it again.
VERSION = 2
recognises = conll_blocks.recognises

# The number of a file, and occurrences from it.
Block = tuple[int, Extraction]


def resources(files: Sequence[Path], options: Options) -> list[Resource]:
    """A file is a source. Files that are named or sampled together are one, so the cap holds."""
    size = options.max_per_verb
    if size is not None and size < 1:
        raise UsageError(f"max_per_verb must be 1 or more, not {size}.")
    given = options.language and language(options.language).code
    groups: dict[tuple[str, Path | None], list[Path]] = {}
    for file in files:
        code = given or language_of(file).code
        groups.setdefault((code, None if size or options.name else file), []).append(file)
    return [_resource(group, code, options) for (code, _), group in groups.items()]


def _resource(files: list[Path], code: str, options: Options) -> Resource:
    if len(files) == 1:
        [file] = files
        name = f"{code}_stdin" if file == STANDARD_INPUT else file_title(file)
        keyed = {file.name: file}
    else:
        places = [Path(os.path.normpath(file.absolute())) for file in files]
        folder = Path(os.path.commonpath(places))
        name = f"{code}_{folder.name}"
        keyed = dict(zip((p.relative_to(folder).as_posix() for p in places), files, strict=True))
    settings = f"max_per_verb={options.max_per_verb}" if options.max_per_verb else ""
    return Resource(options.name or name, code, keyed, settings=settings)


def file_title(file: Path) -> str:
    return Path(plain_name(file)).stem


def reader_version(described: Language) -> str:
    return f"{VERSION}/{hashlib.sha256(repr(described).encode()).hexdigest()[:12]}"


class Reading:
    """One pass over a corpus's files. What it has learnt is complete once `blocks` has ended.

    `probe` compares its text with the `known` ones.
    """

    def __init__(
        self, resource: Resource, options: Options, progress: Progress, known: Index[str]
    ) -> None:
        self.resource, self._options, self._progress = resource, options, progress
        self.language = language(options.language or resource.language)
        self.probe, self._counts = Probe(known), Counts()
        self._keys = sorted(resource.files)
        self._sizes: dict[str, int] = {}
        self.files: list[File] = []
        self._has_verbs: set[Path] = set()
        self.repeats: list[tuple[Path, Path]] = []
        """Each of its files that repeats an earlier one, with that one."""
        self._read_files: Index[Path] = Index()

    def blocks(self) -> Iterator[Block]:
        options, files = self._options, [self.resource.files[key] for key in self._keys]
        sample = Sample(options.max_per_verb) if options.max_per_verb else None
        size = None if any(map(is_stream, files)) else sum(file.stat().st_size for file in files)
        with (
            cluster_workers(options.scheduler) if options.scheduler else local_workers() as workers,
            self._progress.step(f"Reading {self.resource.name}", size) as advance,
        ):
            skip = self._skip if options.skip_bad else None
            reader = Reader(self.language, workers, skip, advance, self._progress.notice)
            for number, key in enumerate(self._keys):
                for found in self._read(reader, key):
                    if sample:
                        sample.add(number, found)
                    else:
                        yield number, found
        self._sizes = {name: getattr(reader, name) for name in ("words", "sentences", "skipped")}
        if sample and self.has_verbs:
            yield from ((number, sample.of_file(number)) for number in range(len(files)))

    @property
    def has_verbs(self) -> bool:
        return bool(self._has_verbs)

    @property
    def verbless(self) -> list[Path]:
        return [file for file in self.resource.files.values() if file not in self._has_verbs]

    def tables(self, blocks: Iterable[Block], name: str) -> Iterator[Tables]:
        """The nodes and edges of the source, whose `name` is in their ids."""
        code, keys = self.resource.language, self._keys
        structures: Counter[int] = Counter()
        for number, found in blocks:
            prefix = name if len(keys) == 1 else f"{name}/{keys[number]}"
            file = self.resource.files[keys[number]]
            yield occurrence_tables(found, code, prefix, file, structures[number])
            structures[number] += found.structures.height
        if self.has_verbs:
            yield count_tables(self._counts, code, name)
            named = {"id": f"{KIND}:{name}", "name": name}
            sizes = {
                "structures": self._counts.usage()["count"].sum(),
                "stored": structures.total(),
            }
            yield {
                model.CORPUS: pl.DataFrame([{**named, **self._sizes, **sizes, "language": code}]),
                FINGERPRINT: pl.DataFrame([{**named, "hashes": self.probe.fingerprint.tolist()}]),
            }

    def _read(self, reader: Reader, key: str) -> Iterator[Extraction]:
        file, digest = self.resource.files[key], TextDigest()
        own = Probe(self._read_files)
        for found in reader.read(file, digest.update):
            self._counts.add(found)
            if found.structures.height:
                hashes = sentence_hashes(found.sentences["text"])
                self.probe.add(hashes)
                if len(self._keys) > 1:
                    own.add(hashes)
                yield found
                self._has_verbs.add(file)
        self.repeats += [(file, other) for other, each in own.overlaps().items() if each.is_large]
        self._read_files.add(file, own.fingerprint)
        path = PIPED if is_stream(file) else str(file.resolve())
        self.files.append(File(key, digest.checksum(file), path, digest.content))

    def _skip(self, error: InputError) -> None:
        self._progress.notice(
            f"Left out a sentence: {error.file}, line {error.line}: {error.cause}."
        )
