"""A copy of the store file made ahead of the next write, as copying a large one takes seconds."""

import glob
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from lexgraph.graph import files
from lexgraph.graph.scratch import scratch_folder


class Spare:
    """The copy is named after the version of the store that it was made from."""

    def __init__(self, store: Path, prefix: Path, version: Callable[[], tuple[int, ...]]) -> None:
        self._store, self._prefix, self._version = store, prefix, version
        self._lock, self._cleanup = threading.Lock(), ExitStack()
        self._folder: Path | None = None

    def prepare(self) -> None:
        with self._lock:
            name = self._name()
            self._folder = self._folder or self._cleanup.enter_context(scratch_folder(self._prefix))
            if not (self._folder / name).exists():
                self._discard_all()
                files.copy(self._store, unfinished := self._folder / "unfinished")
                if name == self._name():
                    unfinished.replace(self._folder / name)
                unfinished.unlink(missing_ok=True)

    def take(self, target: Path) -> None:
        """Puts a copy of the store at `target`: any process's spare one, or a new one."""
        with self._lock:
            for spare in self._copies():
                if spare.name == self._name() and not target.exists():
                    with suppress(OSError):
                        spare.replace(target)
            self._discard_all()
            if not target.exists():
                files.copy(self._store, target)

    def close(self) -> None:
        with self._lock:
            self._cleanup.close()
            self._folder = None

    def _name(self) -> str:
        return "-".join(["store", *map(str, self._version())])

    def _copies(self) -> list[Path]:
        return list(self._prefix.parent.glob(glob.escape(self._prefix.name) + "*/work/store-*"))

    def _discard_all(self) -> None:
        """A copy of an earlier version may hold text that has since been removed."""
        for spare in self._copies():
            with suppress(OSError):
                spare.unlink()
