"""The record of an imported resource."""

import hashlib
import json
import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

import polars as pl

from lexgraph.graph.core import SOURCE
from lexgraph.graph.engine import Draft, Reader

# The kinds of source that classes, linking and the audit are computed from.
LEXICONS = frozenset({"dicovalence", "ladl"})
# The path of a corpus that came through a pipe.
PIPED = "-"


@dataclass(frozen=True)
class File:
    """One file of a source. Its `path` is only a name if its folder was never recorded."""

    key: str
    checksum: str
    """The SHA-256 of the file as it is on disk."""
    path: str = ""
    content: str = ""
    """For a corpus, the SHA-256 of its text, however that was packed or its lines ended."""
    units: tuple[str, ...] = ()
    """The LADL tables or VerbNet classes that came from it."""


@dataclass(frozen=True)
class Source:
    """`settings` sums up the options that shaped it, and `options` can import it again."""

    kind: str
    name: str
    language: str
    licence: str | None = None
    files: tuple[File, ...] = ()
    path: str = ""
    settings: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)
    reader: str = ""
    """The version of the code and of the language settings that read it."""
    edited: bool = False
    """Whether the graph may differ from what the files give."""

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.name}"

    @property
    def checksums(self) -> list[str]:
        return sorted(file.checksum for file in self.files)

    def has_file(self, path: Path) -> bool:
        """Whether the file at this absolute path is one that was imported."""
        below = path.is_relative_to(self.path)
        return any(file.path in (str(path), below and path.name) for file in self.files)

    def record(self) -> dict[str, Any]:
        files = sorted(self.files, key=lambda file: (file.key, file.path))
        checksums = [file.checksum for file in files]
        combined = hashlib.sha256(json.dumps(checksums).encode()).hexdigest()
        return vars(self) | {
            "id": self.id,
            "part": self.id,
            "checksum": checksums[0] if len(files) == 1 else combined,
            "files": [file.key for file in files],
            "checksums": checksums,
            "paths": [file.path for file in files],
            "contents": [file.content for file in files],
            "units": ["\n".join(file.units) for file in files],
            "options": json.dumps(self.options, sort_keys=True),
        }


def common_path(files: Iterable[File]) -> str:
    paths = [file.path for file in files]
    return PIPED if PIPED in paths else os.path.commonpath(paths)


def with_files(source: Source, files: Collection[File]) -> Source:
    """The source with other files, and their folder if it is known of them all."""
    is_located = all(Path(file.path).is_absolute() for file in files)
    return replace(
        source, files=tuple(files), path=common_path(files) if is_located else source.path
    )


def record_sources(draft: Draft, sources: Collection[Source]) -> None:
    """Stores the records, in place of any with the same ids. What the sources brought stays."""
    if sources:
        draft.drop([source.id for source in sources], only=SOURCE)
        records = [source.record() for source in sources]
        draft.add(None, {SOURCE: pl.DataFrame(records, dict(SOURCE.columns))})


def has_lexicons(sources: Iterable[Source]) -> bool:
    return {source.kind for source in sources} >= LEXICONS


def corpus_languages(sources: Iterable[Source]) -> list[str]:
    return sorted({source.language for source in sources if source.kind == "corpus"})


def stored_sources(graph: Reader) -> list[Source]:
    rows = graph.stored(SOURCE).drop_nulls("part").sort("id")
    return [_source(row) for row in rows.iter_rows(named=True)]


def _source(row: dict[str, Any]) -> Source:
    lists = (row[name] or () for name in ("files", "checksums", "paths", "contents", "units"))
    return Source(
        row["kind"],
        row["name"],
        row["language"],
        row["licence"],
        tuple(
            File(key, checksum, path, content, tuple(units.splitlines()))
            for key, checksum, path, content, units in zip_longest(*lists, fillvalue="")
        ),
        row["path"],
        row["settings"],
        json.loads(row["options"] or "{}"),
        row["reader"] or "",
        bool(row["edited"]),
    )
