"""What an importer is given, and what it offers."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from lexgraph.errors import UsageError
from lexgraph.graph.schema import Tables
from lexgraph.progress import Progress


@dataclass(frozen=True)
class Options:
    """What a user can say about an import. `columns` has the heading of each field of a sheet."""

    language: str | None = None
    skip_bad: bool = False
    max_per_verb: int | None = None
    scheduler: str | None = None
    name: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    replace: bool = False
    allow_overlap: bool = False
    licence: str | None = None


@dataclass(frozen=True)
class Resource:
    """The files that make one source, each under a key that names it in the source's record.

    `settings` holds the options that change the result, so that changing them imports anew.
    """

    name: str
    language: str
    files: Mapping[str, Path]
    licence: str | None = None
    settings: str = ""


@dataclass(frozen=True)
class Task:
    """`earlier` has the stored tables of the source, for a kind that comes a file at a time."""

    resource: Resource
    source_id: str
    options: Options
    progress: Progress
    earlier: Tables | None = None


def check_name(name: str) -> None:
    if not re.fullmatch(r"\w[\w.-]{0,59}", name):
        raise UsageError(f"--name is up to 60 letters, digits, dots and hyphens, not '{name}'.")


class Finder(Protocol):
    """A module that knows the files of one kind of resource."""

    KIND: str

    def recognises(self, file: Path) -> bool: ...

    def resources(self, files: Sequence[Path], options: Options) -> list[Resource]: ...


class Importer(Finder, Protocol):
    """A module of `lexicons/`."""

    def tables(self, task: Task) -> Iterable[Tables]: ...
