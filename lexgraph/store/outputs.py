"""Files that lexgraph writes for its users: whole or not at all, and never over their data."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from lexgraph.errors import UsageError
from lexgraph.graph import files
from lexgraph.graph.dump import MANIFEST
from lexgraph.graph.engine import NoLexiconError
from lexgraph.graph.scratch import scratch_folder
from lexgraph.store.context import Store
from lexgraph.store.source import Source, stored_sources

_STORE_MAGIC = b"LBUG"
_SCRATCH = ".lexgraph-output-"


def save(store: Store, path: str | Path, text: str | Iterable[str]) -> None:
    """Writes an export to a file, whole or not at all, and never over a store or a source."""
    file = Path(path).expanduser()
    if file.is_char_device() or file.is_fifo():  # such as /dev/stdout
        _write(file, text)
    elif not file.parent.is_dir():
        raise UsageError(f"There is no folder {file.parent}. Make it, or name another file.")
    else:
        file = file.resolve()
        save_all(store, file.parent, {file.name: text})


def save_all(
    store: Store, folder: str | Path, texts: Mapping[str, str | Iterable[str]]
) -> list[Path]:
    """Writes each text to the file of its name, in a folder that is made if need be."""
    folder = Path(folder).expanduser()
    targets = [folder / name for name in texts]
    _refuse_to_replace_data(store, [file for file in targets if file.exists()])
    folder.mkdir(parents=True, exist_ok=True)
    with scratch_folder(folder / _SCRATCH) as scratch:
        for name, text in texts.items():
            _write(scratch / name, text)
        for name in texts:
            files.swap(scratch / name, folder / name)
    return targets


def _write(file: Path, text: str | Iterable[str]) -> None:
    with file.open("w", encoding="utf-8", newline="\n") as stream:
        stream.writelines([text] if isinstance(text, str) else text)


def _refuse_to_replace_data(store: Store, existing: list[Path]) -> None:
    sources = []
    with suppress(NoLexiconError):
        sources = stored_sources(store.graph) if existing else []
    for file in existing:
        if reason := _reason_to_keep(file.resolve(), sources):
            raise UsageError(f"{file} {reason}, so it is not overwritten. Name another file.")


def _reason_to_keep(file: Path, sources: list[Source]) -> str | None:
    if file.is_dir():
        return "is a folder"
    if not os.access(file, os.W_OK):
        return "is read-only"
    if _is_store(file):
        return "is a lexicon"
    if (file.suffix == ".parquet" or file.name == MANIFEST) and file.with_name(MANIFEST).exists():
        return "is part of a dump"
    owner = next((source for source in sources if source.has_file(file)), None)
    return f"is a file of the source {owner.name}" if owner else None


def _is_store(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(len(_STORE_MAGIC)) == _STORE_MAGIC
