"""The store file: read in place, and written by copy and atomic swap."""

import os
import stat
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import filelock
import polars as pl

from lexgraph.errors import StoreError
from lexgraph.graph import files
from lexgraph.graph.embedded.database import Database
from lexgraph.graph.embedded.draft import EmbeddedDraft
from lexgraph.graph.embedded.library import check_library
from lexgraph.graph.embedded.spare import Spare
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
from lexgraph.graph.scratch import scratch_folder, sweep


class EmbeddedEngine(Engine):
    takes_hints = True

    def __init__(self, path: Path, model: Model) -> None:
        self.address, self.model = str(path), model
        # A swap must replace the file that a symbolic link names, not the link.
        self._path = path.expanduser().resolve()
        self.location = str(self._path)
        self._open: tuple[tuple[int, ...], Database] | None = None
        self._opening = threading.Lock()
        self._spare = Spare(self._path, self._beside("spare"), self._file_version)
        self._cleanup = ExitStack()
        self.file = self._path
        """The file that is read: the store, or a migrated copy of one that cannot be written."""

    def rows(self, cypher: str, parameters: Parameters | None = None) -> Rows:
        with self._failures("read"):
            rows = self._current().rows(cypher, parameters)
            return Rows(rows.columns, plain(rows.values))

    def table(self, cypher: str, parameters: Parameters | None = None) -> pl.DataFrame:
        with self._failures("read"):
            return self._current().table(cypher, parameters)

    @contextmanager
    def write(self) -> Iterator[EmbeddedDraft]:
        if self._path.exists():
            self._current()
        with self._failures("write"), self._writing() as folder:
            current = self if self._path.exists() else None
            with closing(EmbeddedDraft(self.model, current, self._spare.take, folder)) as draft:
                yield draft
                if draft.changed:
                    draft.finish()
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
        with self._failures("write"), self._writing() as folder:
            if self._path.exists():
                return False
            files.copy(source.file, folder / "store")
            (folder / "store").chmod(source._path.stat().st_mode | stat.S_IWUSR)
            files.swap(folder / "store", self._path)
        return True

    def version(self) -> tuple[int, ...]:
        if self._open is None:
            self._current()  # a migration must not look like a change
        return self._file_version()

    def prepare_write(self) -> None:
        with suppress(OSError, StoreError):
            self.version()
            self._spare.prepare()

    def close(self) -> None:
        # The file closes when the last query on it has ended.
        self._open = None
        self._spare.close()
        self._cleanup.close()

    def _file_version(self) -> tuple[int, ...]:
        if not self._path.exists():
            raise NoLexiconError(self.address)
        status = self._path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size

    def _current(self) -> Database:
        """The file as it now stands, opened anew after each swap."""
        with self._opening, self._failures("read"):
            while self._open is None or self._open[0] != self._file_version():
                version = self._file_version()
                database, is_old = self._opened(self._path)
                self.file = self._path
                for leftover in ("draft", "spare"):
                    sweep(self._beside(leftover))
                if not is_old:
                    self._open = version, database
                elif os.access(self._path, os.W_OK) and os.access(self._path.parent, os.W_OK):
                    self._migrate_file(database, version)
                else:
                    temporary = Path(tempfile.gettempdir(), "lexgraph-migrated-")
                    folder = self._cleanup.enter_context(scratch_folder(temporary))
                    self.file = self._migrated(database, folder)
                    self._open = version, self._opened(self.file)[0]
            return self._open[1]

    def _migrate_file(self, old: Database, version: tuple[int, ...]) -> None:
        # Waits without limit, as the writer is most likely making the same migration.
        with self._failures("migrate"), self._writing(wait_seconds=-1) as folder:
            if version == self._file_version():
                migrated = self._migrated(old, folder)
                old.close()
                files.swap(migrated, self._path)

    def _migrated(self, old: Database, folder: Path) -> Path:
        with closing(EmbeddedDraft.from_earlier_format(self.model, old, folder)) as draft:
            self.model.migrate(draft)
            draft.finish()
        return draft.file

    def _opened(self, file: Path) -> tuple[Database, bool]:
        """The database, and whether it is of an earlier format."""
        with file.open("rb"):  # a file that may not be read is not a damaged one
            pass
        try:
            database = Database(file, read_only=True)
            [[found]] = database.rows("MATCH (s:LexgraphStore) RETURN s.format").values
        except (RuntimeError, ValueError, IndexError, MemoryError) as error:
            check_library()
            raise StoreError(
                f"{self.address} is not a lexicon, or is damaged ({error}). It was left as it "
                "is. Name another file with --db, and build or restore into that."
            ) from error
        check_format(found, self.model, self.address)
        return database, found < self.model.format

    def _beside(self, suffix: str) -> Path:
        return self._path.with_name(f".{self._path.name}.{suffix}")

    @contextmanager
    def _writing(self, wait_seconds: float = WRITER_WAIT_SECONDS) -> Iterator[Path]:
        """Holds the writer's lock, and gives a folder beside the store."""
        if self._path.exists() and not os.access(self._path, os.W_OK):
            raise PermissionError("the file is read-only")
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held:
            try:
                held.enter_context(files.locked(self._beside("lock"), wait_seconds))
            except filelock.Timeout:
                raise BusyError(self.address) from None
            yield held.enter_context(scratch_folder(self._beside("draft")))

    @contextmanager
    def _failures(self, action: str) -> Iterator[None]:
        try:
            yield
        except (OSError, RuntimeError) as error:
            check_library()
            raise StoreError(
                f"Cannot {action} {self.address}: {str(error).rstrip('.')}. "
                "The lexicon is as it was."
            ) from error
