"""A lexicon on a Neo4j server that may hold other data too."""

import copy
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

import polars as pl

from lexgraph.errors import StoreError
from lexgraph.graph.engine import (
    WRITER_WAIT_SECONDS,
    BusyError,
    ChangedError,
    Engine,
    NoLexiconError,
    Parameters,
    Rows,
    check_format,
)
from lexgraph.graph.schema import Model
from lexgraph.graph.server.attachments import clear_retired
from lexgraph.graph.server.connection import Connection, T, Transaction, plain_rows, relabel
from lexgraph.graph.server.draft import Neo4jDraft
from lexgraph.graph.server.lanes import Lanes
from lexgraph.graph.server.scans import read_rows, read_table
from lexgraph.graph.server.writer import State, Writer, create_indexes, exclusive, read_state


class Neo4jEngine(Engine):
    def __init__(self, address: str, model: Model) -> None:
        self.address = self.location = address
        self.model = model
        self._connection = Connection(address, model)
        self._state: State | None = None
        self._migrates = True

    def rows(self, cypher: str, parameters: Parameters | None = None) -> Rows:
        return plain_rows(self.read_whole(lambda t: read_rows(t, relabel(cypher), parameters)))

    def table(self, cypher: str, parameters: Parameters | None = None) -> pl.DataFrame:
        return self.read_whole(lambda t: read_table(t, cypher, parameters, relabel))

    @contextmanager
    def write(self) -> Iterator[Neo4jDraft]:
        with self.writer() as writer:
            writer.begin()
            is_old = self._connection.read(read_state).format not in (None, self.model.format)
            if is_old:
                writer.mark_edges()
            try:
                with closing(Lanes()) as lanes:
                    draft = Neo4jDraft(writer, lanes)
                    if is_old:
                        draft.changed = True
                        self.model.migrate(draft)
                    yield draft
                    if draft.changed:
                        draft.finish()
                    lanes.wait()
            except Exception:
                with suppress(StoreError):  # the next writer sweeps, if this one cannot
                    writer.sweep()
                raise
            if draft.changed:
                writer.commit()
                clear_retired(writer)

    @contextmanager
    def snapshot(self) -> Iterator["Neo4jEngine"]:
        """Writes nothing, not even a lock or a migration. A change meanwhile is an error."""
        before = self._settled_state()
        reader = copy.copy(self)
        reader._state, reader._migrates = before, False
        yield reader
        if self._settled_state() != before:
            raise ChangedError(self.address)

    def prepare_write(self) -> None:
        """A write costs a server no more than what it changes."""

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def writer(self) -> Iterator[Writer]:
        if (found := self._connection.read(read_state).format) is not None:
            check_format(found, self.model, self.address)
        create_indexes(self._connection)
        with exclusive(self._connection, WRITER_WAIT_SECONDS) as writer:
            yield writer

    def read_whole(self, work: Callable[[Transaction], T]) -> T:
        """Neo4j has no snapshots, so a query that a switch overlapped is run again."""

        def answer(transaction: Transaction) -> tuple[T, State]:
            return work(transaction), read_state(transaction)

        before = self._state or self.version()
        while True:
            try:
                rows, after = self._connection.read(answer)
                if after == before:
                    return rows
            except StoreError:
                if self._connection.read(read_state) == before:
                    raise
            before = self.version()

    def version(self) -> State:
        while (state := self._settled_state()).format != self.model.format and self._migrates:
            try:
                # If it is busy, another reader is most likely making the same migration.
                with suppress(BusyError), self.write():
                    pass
            except StoreError as error:
                raise StoreError(
                    f"{self.address} has store format {state.format}, and could not be migrated. "
                    f"Run any command once with write access, or `lexgraph copy` it. {error}"
                ) from error
        self._state = state
        return state

    def _settled_state(self) -> State:
        while (state := self._connection.read(read_state)).switching:
            # The lock is free only if the writer died, and taking it finishes the switch.
            with suppress(BusyError), exclusive(self._connection, 0.1):
                pass
        if state.format is None:
            raise NoLexiconError(self.address)
        check_format(state.format, self.model, self.address)
        return state
