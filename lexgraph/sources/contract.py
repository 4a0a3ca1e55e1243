"""What an importer is given, and what it offers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from lexgraph.graph.schema import Tables
from lexgraph.progress import Progress


@dataclass(frozen=True)
class Options:
    language: str | None = None
    skip_bad: bool = False
    max_per_verb: int | None = None
    scheduler: str | None = None


@dataclass(frozen=True)
class Resource:
    """The files that make one source. A file replaces the stored one with the same key.

    `named_after_file` says that the name proves nothing: another file may have it too.
    `settings` holds the options that change the result, so that changing them imports anew.
    """

    name: str
    language: str
    files: Mapping[str, Path]
    licence: str | None = None
    named_after_file: bool = False
    settings: str = ""


@dataclass(frozen=True)
class Task:
    """`earlier` has the source's stored tables when some of its files are not given again.

    The importer puts the checksum of each stream that it has read in `checksums`, under its key,
    and that of each file too if the resource is `unhashed`.
    """

    resource: Resource
    source_id: str
    options: Options
    progress: Progress
    earlier: Tables | None = None
    unhashed: bool = False
    checksums: dict[str, str] = field(default_factory=dict)


class Importer(Protocol):
    """A module of this package."""

    KIND: str

    def recognises(self, file: Path) -> bool: ...

    def resources(self, files: Sequence[Path], options: Options) -> list[Resource]: ...

    def tables(self, task: Task) -> Iterable[Tables]: ...
