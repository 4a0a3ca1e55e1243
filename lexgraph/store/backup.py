"""Backups, and moving a lexicon between engines."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from lexgraph.errors import UsageError
from lexgraph.graph import open_engine
from lexgraph.graph.dump import MANIFEST, checked_dump, dumped, load, stored_in_order, write_dump
from lexgraph.graph.engine import ChangedError, Draft, Engine, Rows, size
from lexgraph.graph.scratch import scratch_folder, sweep
from lexgraph.store.answers import data_frame
from lexgraph.store.context import Store

if TYPE_CHECKING:
    import pandas as pd

_RETRIES = 2


def dump(store: Store, folder: str | Path) -> "pd.DataFrame":
    """Writes the whole lexicon to a new or empty folder, as Parquet files and a manifest."""
    _require_lexicon(store)
    target = Path(folder).expanduser().resolve()
    # A folder that is there stays, with its permissions, and is filled from within.
    prefix = (target if target.is_dir() else target.parent) / ".lexgraph-dump-"
    prefix.parent.mkdir(parents=True, exist_ok=True)
    sweep(prefix)
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise UsageError(f"{folder} already exists, and is no empty folder. Name a new one.")

    def written() -> dict[str, int]:
        with store.graph.snapshot() as graph:
            return write_dump(graph, store.graph.model, scratch, store.progress)

    with scratch_folder(prefix) as scratch:
        sizes = _until_undisturbed(written)
        if target.is_dir():
            for file in sorted(scratch.iterdir(), key=lambda file: file.name == MANIFEST):
                file.replace(target / file.name)
        else:
            scratch.replace(target)
    return _sizes(sizes)


def restore(store: Store, folder: str | Path, *, replace: bool = False) -> "pd.DataFrame":
    """Checks a dump and loads it. A lexicon that is not empty gives way only to `replace`."""
    table_of = checked_dump(Path(folder).expanduser(), store.graph.model)
    with _emptied(store.graph, replace) as draft:
        return _sizes(load(draft, table_of, store.progress))


def copy(store: Store, to: str | Path, *, replace: bool = False) -> "pd.DataFrame":
    """Copies the whole lexicon to another file or server."""

    def copied() -> dict[str, int]:
        # The snapshot ends first, so that nothing is committed unless it was of one state.
        with _emptied(target, replace) as draft, store.graph.snapshot() as graph:
            return load(draft, partial(stored_in_order, graph), store.progress)

    _require_lexicon(store)
    with closing(open_engine(to, store.graph.model)) as target:
        if target.clone(store.graph):
            return _sizes({kind.title: size(target, kind) for kind in dumped(target.model)})
        return _sizes(_until_undisturbed(copied))


def _require_lexicon(store: Store) -> None:
    with suppress(ChangedError), store.graph.snapshot():
        pass


@contextmanager
def _emptied(graph: Engine, replace: bool) -> Iterator[Draft]:
    with graph.write() as draft:
        if replace:
            draft.clear()
        elif draft.parts:
            raise UsageError(
                f"{graph.address} already holds a lexicon. "
                "Add --replace to discard it, notes included."
            )
        yield draft


def _until_undisturbed(read: Callable[[], dict[str, int]]) -> dict[str, int]:
    for _ in range(_RETRIES):
        with suppress(ChangedError):
            return read()
    return read()


def _sizes(sizes: dict[str, int]) -> "pd.DataFrame":
    return data_frame(Rows(["table", "rows"], [list(row) for row in sizes.items() if row[1]]))
