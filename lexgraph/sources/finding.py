"""Which of the given files are resources, and of what kind."""

import os
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn, cast

from lexgraph.errors import InputError, unknown
from lexgraph.progress import Progress
from lexgraph.sources.contract import Finder
from lexgraph_loaders.text import is_stream, read_bytes

# Each kind of resource, and the module that reads it.
KINDS = {
    "dicovalence": "lexicons.dicovalence",
    "ladl": "lexicons.ladl",
    "verbnet": "lexicons.verbnet",
    "valpal": "lexicons.valpal",
    "lexicon": "lexicons.sheet",
    "corpus": "corpus",
}
_LISTED = 20


def finder(kind: str) -> Finder:
    if kind not in KINDS:
        raise unknown("kind of resource", kind, KINDS, f"The kinds are {', '.join(KINDS)}.")
    return cast(Finder, import_module(f"lexgraph.sources.{KINDS[kind]}"))


def find_files(
    paths: Sequence[Path], kind: str | None, progress: Progress
) -> dict[str, list[Path]]:
    """The files of each kind among `paths`. What a folder holds besides is named and skipped."""
    finders = [finder(name) for name in ([kind] if kind else KINDS)]
    files: dict[str, dict[Path, Path]] = {each.KIND: {} for each in finders}
    skipped = []
    for path in paths:
        is_folder = path.is_dir()
        recognised = False
        for file in files_below(path):
            if owner := kind if kind and not is_folder else _recognise(file, finders):
                files[owner].setdefault(file.resolve(), file)
                recognised = True
            else:
                skipped.append(file)
        if not recognised and (len(paths) == 1 or kind):
            raise _nothing_in(path, kind)
    if not any(files.values()):
        raise _nothing_in(paths[0], kind)
    if skipped:
        progress.notice(f"Skipped, as no format that lexgraph imports: {_listed(skipped)}")
    return {owner: list(found.values()) for owner, found in files.items() if found}


def files_below(path: Path) -> Iterator[Path]:
    """A file itself, or those of a folder and of the folders that it holds or links to."""

    def refuse(error: OSError) -> NoReturn:
        cause = f"the folder cannot be read ({error.strerror})"
        raise InputError(Path(error.filename), None, cause, "Check its permissions")

    if not path.is_dir():
        yield path
        return
    visited = set()
    for root, folders, names in os.walk(path, onerror=refuse, followlinks=True):
        if (place := Path(root).resolve()) in visited:
            folders.clear()
            continue
        visited.add(place)
        folders[:] = sorted(filter(_visible, folders))
        yield from (Path(root, name) for name in sorted(filter(_visible, names)))


def _visible(name: str) -> bool:
    """Not a hidden file, nor a lock or backup that an editor or archiver left."""
    return not name.startswith((".", "~$", "__MACOSX")) and not name.endswith(("~", ".bak"))


def _recognise(file: Path, finders: Sequence[Finder]) -> str | None:
    if is_stream(file):
        return next((each.KIND for each in finders if each.KIND == "corpus"), None)
    read_bytes(file, 1)  # a file that cannot be read is an error, never one to skip
    return next((each.KIND for each in finders if each.recognises(file)), None)


def _nothing_in(path: Path, kind: str | None) -> InputError:
    wanted = kind or "Dicovalence, LADL, VerbNet, CLDF or CoNLL"
    cause = f"it holds no {wanted} file" if path.is_dir() else f"it is not a {wanted} file"
    sheet = "For a sheet of your own, run `lexgraph import lexicon FILE --language L`"
    remedy = "Check the path" if kind else f"Check the path. {sheet}"
    return InputError(path, None, cause, remedy)


def _listed(files: Sequence[Path]) -> str:
    from lexgraph_loaders.ladl import why_skipped

    named = [
        f"{file} ({why})" if (why := why_skipped(file)) else str(file) for file in files[:_LISTED]
    ]
    return ", ".join(named) + (f" and {len(files) - _LISTED} more" if files[_LISTED:] else "")
