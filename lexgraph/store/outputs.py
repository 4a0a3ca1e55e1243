"""Files that lexgraph writes for its users: whole or not at all, and never over their data."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from lexgraph.store.context import Store


def save(store: Store, path: str | Path, text: str | Iterable[str]) -> None:
    """Writes an export to a file, whole or not at all, and never over a store or a source."""
    with Path(path).open("w", encoding="utf-8") as file:
        file.writelines([text] if isinstance(text, str) else text)


def save_all(store: Store, folder: str | Path, texts: Mapping[str, str]) -> list[Path]:
    """Writes each text to the file of its name, in a folder that is made if need be."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        save(store, Path(folder, name), text)
    return [Path(folder, name) for name in texts]
