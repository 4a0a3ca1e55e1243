"""The record of an imported resource."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import polars as pl

from lexgraph.graph.core import SOURCE
from lexgraph.graph.engine import Reader

# The kinds of source that classes, linking and the audit are computed from.
LEXICONS = frozenset({"dicovalence", "ladl"})


@dataclass(frozen=True)
class Source:
    """`checksums` has the SHA-256 of each file; `settings` are the options that shaped it."""

    kind: str
    name: str
    language: str
    licence: str | None = None
    checksums: Mapping[str, str] = field(default_factory=dict)
    path: str = ""
    settings: str = ""

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.name}"

    def node(self) -> pl.DataFrame:
        files = sorted(self.checksums)
        checksums = [self.checksums[file] for file in files]
        combined = hashlib.sha256(json.dumps(checksums).encode()).hexdigest()
        record = {
            **vars(self),
            "id": self.id,
            "checksum": checksums[0] if len(files) == 1 else combined,
            "files": files,
            "checksums": checksums,
        }
        return pl.DataFrame([record])


def has_lexicons(sources: Iterable[Source]) -> bool:
    return {source.kind for source in sources} >= LEXICONS


def corpus_languages(sources: Iterable[Source]) -> list[str]:
    return sorted({source.language for source in sources if source.kind == "corpus"})


def stored_sources(graph: Reader) -> list[Source]:
    return [
        Source(
            row["kind"],
            row["name"],
            row["language"],
            row["licence"],
            dict(zip(row["files"], row["checksums"], strict=True)),
            row["path"],
            row["settings"],
        )
        for row in graph.stored(SOURCE).drop_nulls("part").sort("id").iter_rows(named=True)
    ]
