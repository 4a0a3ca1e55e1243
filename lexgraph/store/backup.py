"""Backups, and moving a lexicon between engines."""

import tempfile
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from lexgraph.errors import UsageError
from lexgraph.graph import open_engine
from lexgraph.graph.dump import check_dump, dumped, load_dump, write_dump
from lexgraph.graph.engine import Rows, size
from lexgraph.store.answers import data_frame
from lexgraph.store.context import Store

if TYPE_CHECKING:
    import pandas as pd


def dump(store: Store, folder: str | Path) -> "pd.DataFrame":
    """Writes the whole lexicon to a new folder, as Parquet files and a manifest."""
    with store.graph.snapshot() as graph:
        return _sizes(write_dump(graph, store.graph.model, Path(folder), store.progress))


def restore(store: Store, folder: str | Path, *, replace: bool = False) -> "pd.DataFrame":
    """Checks a dump and loads it. A lexicon that is not empty gives way only to `replace`."""
    sizes = check_dump(Path(folder), store.graph.model)
    with store.graph.write() as draft:
        if replace:
            draft.clear()
        elif draft.parts:
            raise UsageError(
                f"{store.address} already holds a lexicon. "
                "Add --replace to discard it, notes included."
            )
        load_dump(draft, Path(folder), store.progress)
    return _sizes(sizes)


def copy(store: Store, to: str | Path, *, replace: bool = False) -> "pd.DataFrame":
    """Copies the whole lexicon to another file or server."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_engine(to, store.graph.model)) as target,
    ):
        if target.clone(store.graph):
            return _sizes({kind.title: size(target, kind) for kind in dumped(target.model)})
        dump(store, folder)
        return restore(Store(target, store.analyses, store.progress), folder, replace=replace)


def _sizes(sizes: dict[str, int]) -> "pd.DataFrame":
    return data_frame(Rows(["table", "rows"], [list(row) for row in sizes.items() if row[1]]))
