"""Backups, and moving a lexicon between engines."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from lexgraph.api.base import Base, data_frame
from lexgraph.errors import UsageError
from lexgraph.graph.dump import DUMPED, check_dump, load_dump, write_dump
from lexgraph.graph.engine import Rows, size

if TYPE_CHECKING:
    import pandas as pd


class Backup(Base):
    def dump(self, folder: str | Path) -> "pd.DataFrame":
        """Writes the whole lexicon to a new folder, as Parquet files and a manifest."""
        with self._graph.snapshot() as graph:
            return _sizes(write_dump(graph, Path(folder), self._progress))

    def restore(self, folder: str | Path, *, replace: bool = False) -> "pd.DataFrame":
        """Checks a dump and loads it. A lexicon that is not empty gives way only to `replace`."""
        sizes = check_dump(Path(folder))
        with self._graph.write() as draft:
            if replace:
                draft.clear()
            elif draft.parts:
                raise UsageError(
                    f"{self.address} already holds a lexicon. "
                    "Add --replace to discard it, notes included."
                )
            load_dump(draft, Path(folder), self._progress)
        return _sizes(sizes)

    def copy(self, to: str | Path, *, replace: bool = False) -> "pd.DataFrame":
        """Copies the whole lexicon to another file or server."""
        with tempfile.TemporaryDirectory() as folder, Backup(to, self._progress) as target:
            if target._graph.clone(self._graph):
                return _sizes({kind.title: size(target._graph, kind) for kind in DUMPED})
            self.dump(folder)
            return target.restore(folder, replace=replace)


def _sizes(sizes: dict[str, int]) -> "pd.DataFrame":
    return data_frame(Rows(["table", "rows"], [list(row) for row in sizes.items() if row[1]]))
