"""Which files are what, and which sources they add or replace."""

import os
import uuid
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from itertools import chain, count
from pathlib import Path
from typing import cast

from lexgraph.errors import InputError, UsageError, unknown
from lexgraph.progress import Progress
from lexgraph.sources.contract import Importer, Options, Resource
from lexgraph.store.source import Source
from lexgraph_loaders.text import is_stream, plain_name, read_bytes, reading, sha256

# Each kind of resource, and the module that imports it.
KINDS = {
    "dicovalence": "lexicons.dicovalence",
    "ladl": "lexicons.ladl",
    "verbnet": "lexicons.verbnet",
    "corpus": "corpus",
}
PIPED = "-"


@dataclass(frozen=True)
class Step:
    importer: Importer
    resource: Resource
    source: Source
    replaces: Source | None
    unhashed: bool


def find_resources(
    paths: Sequence[Path], kind: str | None, options: Options, progress: Progress
) -> list[tuple[Importer, Resource]]:
    """The resources among `paths`. What a folder holds besides them is named and skipped."""
    if kind is not None and kind not in KINDS:
        raise unknown("kind of resource", kind, KINDS, f"The kinds are {', '.join(KINDS)}.")
    importers = [
        cast(Importer, import_module(f"lexgraph.sources.{KINDS[name]}"))
        for name in ([kind] if kind else KINDS)
    ]
    files: dict[str, dict[Path, Path]] = {importer.KIND: {} for importer in importers}
    skipped = []
    for path in paths:
        is_folder = path.is_dir()
        recognised = False
        for file in _files_below(path) if is_folder else [path]:
            owner = kind if kind and not is_folder else _recognise(file, importers)
            if owner:
                files[owner].setdefault(file.resolve(), file)
                recognised = True
            else:
                skipped.append(file)
        if not recognised and (len(paths) == 1 or kind):
            raise _nothing_in(path, kind)
    if not any(files.values()):
        raise _nothing_in(paths[0], kind) if paths else UsageError("Give a file or a folder.")
    if skipped:
        progress.notice(f"Skipped, as no format that lexgraph imports: {_listed(skipped)}")
    return [
        (importer, resource)
        for importer in importers
        if files[importer.KIND]
        for resource in importer.resources(list(files[importer.KIND].values()), options)
    ]


def plan(
    found: Sequence[tuple[Importer, Resource]], stored: Sequence[Source], progress: Progress
) -> list[Step]:
    """The imports that would change something."""
    sources = {source.id: source for source in stored}
    steps: dict[str, Step] = {}
    kinds = [*(source.kind for source in stored), *(importer.KIND for importer, _ in found)]
    for importer, resource in found:
        # With no other to compare it with, a corpus need not be read twice.
        unhashed = importer.KIND == "corpus" and kinds.count("corpus") == 1
        source = _describe(importer.KIND, resource, unhashed)
        if resource.named_after_file:
            source = replace(source, name=_distinct_name(source, list(sources.values())))
        earlier = sources.get(source.id)
        if earlier:
            if resource.named_after_file and _content(earlier) == _content(source):
                source = replace(source, checksums=earlier.checksums)
            elif not resource.named_after_file:
                source = replace(source, checksums={**earlier.checksums, **source.checksums})
            if replace(source, path=earlier.path) == earlier:
                progress.notice(f"{source.path} is already imported, as {earlier.name}.")
                continue
        if source.id in steps:
            raise UsageError(f"{source.path} and {steps[source.id].source.path} are two versions "
                             "of one resource. Give one of them.")  # fmt: skip
        if resource.named_after_file:
            _refuse_double_count(source, sources.values())
        sources[source.id] = source
        steps[source.id] = Step(importer, resource, source, earlier, unhashed)
    return list(steps.values())


def repeated(piped: Source, stored: Sequence[Source]) -> Source | None:
    """The stored source that a stream, now that it has been read, turns out to be."""
    for other in stored:
        alike = (other.language, other.settings) == (piped.language, piped.settings)
        if alike and _content(other) == _content(piped):
            return other
    _refuse_double_count(piped, stored)
    return None


def _files_below(folder: Path) -> Iterator[Path]:
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if _visible(name))
        yield from (Path(root, name) for name in sorted(names) if _visible(name))


def _visible(name: str) -> bool:
    """Not a hidden file, nor a lock or backup that an editor or archiver left."""
    return not name.startswith((".", "~$", "__MACOSX")) and not name.endswith(("~", ".bak"))


def _recognise(file: Path, importers: Sequence[Importer]) -> str | None:
    if is_stream(file):
        return "corpus"
    read_bytes(file, 1)  # a file that cannot be read is an error, never one to skip
    return next((importer.KIND for importer in importers if importer.recognises(file)), None)


def _nothing_in(path: Path, kind: str | None) -> InputError:
    wanted = kind or "Dicovalence, LADL, VerbNet or CoNLL"
    cause = f"it holds no {wanted} file" if path.is_dir() else f"it is not a {wanted} file"
    remedy = "Check the path" if kind else "Check the path, or name the format: `lexgraph import`"
    return InputError(path, None, cause, remedy)


def _listed(files: Sequence[Path]) -> str:
    shown = ", ".join(map(str, files[:20]))
    return shown if len(files) <= 20 else f"{shown} and {len(files) - 20} more"


def _describe(kind: str, resource: Resource, unhashed: bool) -> Source:
    files = list(resource.files.values())
    piped = any(map(is_stream, files))
    path = PIPED if piped else os.path.commonpath([file.resolve() for file in files])
    checksums = {key: _checksum(file, unhashed) for key, file in resource.files.items()}
    return Source(
        kind, resource.name, resource.language, resource.licence, checksums, path, resource.settings
    )


def _checksum(file: Path, unhashed: bool) -> str:
    if unhashed or is_stream(file):
        return uuid.uuid4().hex  # it counts as new until it has been read
    with reading(file):
        return sha256(file)


def _refuse_double_count(source: Source, others: Iterable[Source]) -> None:
    for other in others:
        if other.id != source.id and set(_content(other)) & set(_content(source)):
            raise UsageError(
                f"{source.path} shares a file with the source {other.name}, which would be counted "
                f"twice. Run `lexgraph remove {other.name}` first."
            )


def _content(source: Source) -> list[str]:
    return sorted(source.checksums.values())


def _unpacked(file: Path) -> Path:
    return file.with_name(plain_name(file))


def _distinct_name(source: Source, others: Sequence[Source]) -> str:
    """The name of the source that this file is a version of, or else one that is free."""
    kin = [other for other in others if other.kind == source.kind]
    if source.path == PIPED:
        # Nothing shows it to be a version of an earlier stream, which may exist nowhere else.
        names = chain([source.name], (f"{source.name}_{number}" for number in count(2)))
        return next(name for name in names if all(other.name != name for other in kin))
    place = Path(source.path)
    for other in kin:
        if _unpacked(Path(other.path)) == _unpacked(place):
            return other.name
    for other in kin:
        if _content(other) == _content(source):
            return other.name
    name = source.name
    for folder in reversed(place.parent.parts):
        namesake = next((other for other in kin if other.name == name), None)
        if namesake is None or not (namesake.path == PIPED or Path(namesake.path).exists()):
            break
        name = f"{folder}/{name}"
    return name
