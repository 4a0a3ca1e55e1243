"""The store file: read in place, and written by copy and atomic swap."""

import glob
import os
import shutil
import stat
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import polars as pl

from lexgraph.errors import StoreError
from lexgraph.graph.embedded import files
from lexgraph.graph.embedded.database import Database
from lexgraph.graph.embedded.draft import EmbeddedDraft
from lexgraph.graph.embedded.values import plain
from lexgraph.graph.engine import (
    WRITER_WAIT_SECONDS,
    BusyError,
    Engine,
    NoLexiconError,
    Parameters,
    Rows,
    check_format,
)
from lexgraph.graph.schema import Model


class EmbeddedEngine(Engine):
    takes_hints = True

    def __init__(self, path: Path, model: Model) -> None:
        self.address, self.model = str(path), model
        # A swap must replace the file that a symbolic link names, not the link.
        self._path = path.expanduser().resolve()
        self._open: tuple[tuple[int, ...], Database] | None = None
        self._opening, self._preparing = threading.Lock(), threading.Lock()
        self._prepared = False

    def rows(self, cypher: str, parameters: Parameters | None = None) -> Rows:
        with self._failures("read"):
            return _plain_rows(self._current().rows(cypher, parameters))

    def table(self, cypher: str, parameters: Parameters | None = None) -> pl.DataFrame:
        with self._failures("read"):
            return self._current().table(cypher, parameters)

    @contextmanager
    def write(self) -> Iterator[EmbeddedDraft]:
        if self._path.exists():
            self._current()
        with self._failures("write"), self._writer_lock(), self._scratch_folder() as folder:
            draft = EmbeddedDraft(
                self.model, self if self._path.exists() else None, self._copy, folder
            )
            try:
                yield draft
                if draft.changed:
                    draft.finish()
                    draft.flushed().rows("CHECKPOINT")
            finally:
                draft.close()
            if draft.changed:
                self._open = None
                files.swap(draft.file, self._path)

    @contextmanager
    def snapshot(self) -> Iterator[Database]:
        with self._failures("read"):
            yield self._current()

    def clone(self, source: Engine) -> bool:
        if not isinstance(source, EmbeddedEngine):
            return False
        source._current()
        with self._failures("write"), self._writer_lock(), self._scratch_folder() as folder:
            if self._path.exists():
                return False
            files.copy(source._path, folder / "store")
            (folder / "store").chmod(source._path.stat().st_mode | stat.S_IWUSR)
            files.swap(folder / "store", self._path)
        return True

    def version(self) -> tuple[int, ...]:
        if not self._path.exists():
            raise NoLexiconError(self.address)
        status = self._path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size

    def prepare_write(self) -> None:
        """Makes the copy that the next writer needs, which takes seconds for a large store."""
        with self._preparing, suppress(OSError, NoLexiconError):
            spare = self._spare()
            if not spare.exists():
                self._discard_spares()
                self._prepared = True
                unfinished = self._beside(f"spare-{uuid.uuid4().hex}")
                try:
                    files.copy(self._path, unfinished)
                    if spare == self._spare():
                        unfinished.replace(spare)
                finally:
                    unfinished.unlink(missing_ok=True)

    def close(self) -> None:
        # The file closes when the last query on it has ended.
        self._open = None
        if self._prepared:
            with self._preparing:
                self._discard_spares()

    def _spare(self) -> Path:
        return self._beside("-".join(["spare", *map(str, self.version())]))

    def _discard_spares(self) -> None:
        for spare in self._path.parent.glob(glob.escape(self._beside("spare-").name) + "*"):
            spare.unlink(missing_ok=True)

    def _copy(self, target: Path) -> None:
        with self._preparing:
            try:
                self._spare().replace(target)
            except FileNotFoundError:
                self._discard_spares()
                files.copy(self._path, target)

    def _current(self) -> Database:
        """The file as it now stands, opened anew after each swap."""
        with self._opening, self._failures("read"):
            version = self.version()
            if self._open is None or self._open[0] != version:
                self._open = version, self._open_checked()
            return self._open[1]

    def _open_checked(self) -> Database:
        try:
            database = Database(self._path, read_only=True)
            [[found]] = database.rows("MATCH (s:LexgraphStore) RETURN s.format").values
        except (RuntimeError, ValueError, IndexError, MemoryError) as error:
            raise StoreError(
                f"{self.address} is not a lexicon, or is damaged ({error}). It was left as it "
                "is. Name another file with --db, and build or restore into that."
            ) from error
        check_format(found, self.model, self.address)
        return database

    def _beside(self, suffix: str) -> Path:
        return self._path.with_name(f".{self._path.name}.{suffix}")

    @contextmanager
    def _writer_lock(self) -> Iterator[None]:
        try:
            lock = filelock.FileLock(self._beside("lock")).acquire(WRITER_WAIT_SECONDS)
        except filelock.Timeout:
            raise BusyError(self.address) from None
        with lock:
            if self._path.exists() and not os.access(self._path, os.W_OK):
                raise PermissionError("the file is read-only")
            yield

    @contextmanager
    def _scratch_folder(self) -> Iterator[Path]:
        folder = self._beside("draft")
        shutil.rmtree(folder, ignore_errors=True)  # left by a writer that was killed
        folder.mkdir(mode=0o700)
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    @contextmanager
    def _failures(self, action: str) -> Iterator[None]:
        try:
            yield
        except (OSError, RuntimeError) as error:
            raise StoreError(
                f"Cannot {action} {self.address}: {str(error).rstrip('.')}. "
                "The lexicon is as it was."
            ) from error


def _plain_rows(rows: Rows) -> Rows:
    return Rows(rows.columns, plain(rows.values))
