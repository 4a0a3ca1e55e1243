"""The one writer of a server, and how its staged nodes take the place of the outgoing ones.

A new node is made with a label such as `StagedEntry`, and one that is to go is marked
`Outgoing`; neither changes an answer. Setting `switching` on the store's node commits the
change. The labels are then switched while readers wait, and if the writer dies meanwhile,
whoever comes next finishes the switch.

On an empty server nobody can read before the commit, so the first write skips the `Staged` labels.
It sets `founding` instead, which tells the next writer to delete its nodes if it never committed.
"""

import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from neo4j import exceptions

from lexgraph.errors import StoreError
from lexgraph.graph.core import PART
from lexgraph.graph.engine import BusyError, Parameters, Rows
from lexgraph.graph.schema import NodeType
from lexgraph.graph.server.connection import (
    OWN,
    OWN_EDGE,
    Connection,
    T,
    Transaction,
    is_marked,
    run,
)

# Up to this size a change is one transaction, and so is atomic in Neo4j Browser too.
NODES_IN_A_SWITCH = 250_000
ROWS_IN_A_BATCH = 20_000


class State(NamedTuple):
    format: int | None
    version: int | None
    switching: bool | None


def read_state(transaction: Transaction) -> State:
    rows = run(transaction, "MATCH (s:LexgraphStore) RETURN s.format, s.version, s.switching")
    return State(*rows.values[0]) if rows.values else State(None, None, None)


class Writer:
    def __init__(self, connection: Connection) -> None:
        self.connection, self.model = connection, connection.model
        self._token = uuid.uuid4().hex
        self._founding = False

    def transact(self, work: Callable[[Transaction], T], lane: NodeType = PART) -> T:
        """A transaction that commits only if this is still the server's writer.

        Those in different lanes can commit at the same time.
        """

        def fenced(transaction: Transaction) -> T:
            result = work(transaction)
            _lock_lanes(transaction, [lane])
            if run(transaction, "MATCH (s:LexgraphStore) RETURN s.writer").values != [
                [self._token]
            ]:
                raise StoreError(f"Another writer took over {self.connection.address}. Try again.")
            return result

        return self.connection.write(fenced)

    def run(self, cypher: str, parameters: Parameters | None = None, lane: NodeType = PART) -> Rows:
        return self.transact(lambda transaction: run(transaction, cypher, parameters), lane)

    def for_each(
        self,
        match: str,
        action: str,
        parameters: Parameters | None = None,
        size: int = ROWS_IN_A_BATCH,
    ) -> int:
        """Does `action` to each `n` of `match`, in batches, and counts them."""
        listing = (
            f"{match} WITH collect(n) AS nodes "
            f"UNWIND range(0, size(nodes) - 1, {size}) AS i "
            f"RETURN [n IN nodes[i..i + {size}] | elementId(n)]"
        )
        batches = self.connection.read(lambda t: run(t, listing, parameters)).values
        count = sum(len(ids) for [ids] in batches)
        for [ids] in batches:
            self.run(f"UNWIND $ids AS id MATCH (n) WHERE elementId(n) = id {action}", {"ids": ids})
            ids.clear()  # the driver holds on to what it was sent
        return count

    def take_over(self) -> None:
        """Shuts out any earlier writer, and finishes the switch that it had committed."""
        claim = (
            "MERGE (s:LexgraphStore {id: 'lexgraph'}) SET s.name = 'lexgraph', s.writer = $token"
        )
        self.connection.write(lambda transaction: run(transaction, claim, {"token": self._token}))
        # Waits for the earlier writer's transactions that are already committing.
        self.connection.write(lambda transaction: _lock_lanes(transaction, self.model.nodes))
        if self.connection.read(read_state).switching:
            self._switch()

    def begin(self) -> None:
        self.sweep()
        empty = f"s.format IS NULL AND NOT EXISTS {{ (:{OWN}) }}"
        founding = f"MATCH (s:LexgraphStore) WHERE {empty} SET s.founding = true RETURN s.id"
        self._founding = bool(self.run(founding).values)

    def staged_label(self, node: NodeType) -> str:
        return node.label if self._founding else f"Staged{node.label}"

    def commit(self) -> None:
        self.run(
            "MATCH (s:LexgraphStore) "
            f"SET s.switching = true, s.format = {self.model.format} REMOVE s.founding"
        )
        self._switch()

    def sweep(self) -> None:
        """Clears away what a writer has staged and not committed."""
        abandoned = "MATCH (s:LexgraphStore) WHERE s.founding AND s.format IS NULL"
        self.for_each(f"{abandoned} MATCH (n:{OWN})", "DETACH DELETE n")
        in_use = self.labels_in_use()
        if "Outgoing" in in_use:
            self.for_each(f"MATCH (n:Outgoing&{OWN})", "REMOVE n:Outgoing")
        for node in self.model.nodes:
            if f"Staged{node.label}" in in_use:
                self.for_each(f"MATCH (n:Staged{node.label}&{OWN})", "DETACH DELETE n")

    def mark_edges(self) -> None:
        """Format 1 did not mark its edges. One with none of its type's properties is a user's."""
        for edge in filter(is_marked, self.model.edges):
            start, end = (
                f"({each.label}|Retired{each.label})&{OWN}" for each in (edge.start, edge.end)
            )
            declared = " OR ".join(f"r.`{name}` IS NOT NULL" for name in edge.properties)
            self.for_each(
                f"MATCH (n:{start}) WHERE EXISTS {{ (n)-[:{edge.name}]->() }}",
                f"MATCH (n)-[r:{edge.name}]->(:{end}) WHERE {declared or 'true'} "
                f"SET r.{OWN_EDGE} = true",
                size=ROWS_IN_A_BATCH // 10,
            )

    def _switch(self) -> None:
        in_use = self.labels_in_use()
        changes = [
            f"MATCH (n:{label}&Outgoing&{OWN}) WITH n LIMIT $room "
            f"REMOVE n:{label}:Outgoing SET n:Retired{node.label}"
            for node in self.model.nodes
            for label in (node.label, f"Staged{node.label}")
            if {label, "Outgoing"} <= in_use
        ] + [
            f"MATCH (n:Staged{node.label}&{OWN}) WITH n LIMIT $room "
            f"REMOVE n:Staged{node.label} SET n:{node.label}"
            for node in self.model.nodes
            if f"Staged{node.label}" in in_use
        ]

        def switch_some(transaction: Transaction) -> bool:
            room = NODES_IN_A_SWITCH
            for change in changes:
                room -= run(transaction, f"{change} RETURN count(*)", {"room": room}).values[0][0]
            return room > 0

        while not self.transact(switch_some):
            pass
        self.run(
            "MATCH (s:LexgraphStore) "
            "SET s.switching = false, s.version = coalesce(s.version, 0) + 1"
        )

    def labels_in_use(self) -> set[str]:
        labels = self.connection.read(lambda transaction: run(transaction, "CALL db.labels()"))
        return {label for [label] in labels.values}


def _lock_lanes(transaction: Transaction, lanes: Iterable[NodeType]) -> None:
    """A unique key stays locked to the end of the transaction, though its node is gone."""
    lock = "UNWIND $lanes AS lane MERGE (l:LexgraphLock {id: lane}) DELETE l"
    run(transaction, lock, {"lanes": [node.label for node in lanes]})


@contextmanager
def exclusive(connection: Connection, wait_seconds: float) -> Iterator[Writer]:
    """Holds a node's lock in an open transaction, which the server ends if this process dies."""
    take = "MERGE (l:LexgraphLock {id: 'lexgraph'}) SET l.name = 'writer lock'"
    with connection.session() as session:
        try:
            with session.begin_transaction(timeout=wait_seconds) as probe:
                probe.run(take).consume()
        except exceptions.Neo4jError as error:
            if ".Transaction." in (error.code or ""):
                raise BusyError(connection.address) from error
            raise
        with session.begin_transaction(timeout=0) as holder:
            holder.run(take).consume()
            writer = Writer(connection)
            writer.take_over()
            yield writer


def create_indexes(connection: Connection) -> None:
    """Uniqueness covers only nodes with a `part`, so it binds nobody else's `Verb` or `Role`."""
    wanted = {
        "lexgraph_store": "CONSTRAINT {} FOR (n:LexgraphStore) REQUIRE n.id IS UNIQUE",
        "lexgraph_lock": "CONSTRAINT {} FOR (n:LexgraphLock) REQUIRE n.id IS UNIQUE",
    }
    for node in connection.model.nodes:
        name = f"lexgraph_{node.label.lower()}"
        if node.shared:
            unique = f"FOR (n:{node.label}) REQUIRE (n.id, n.part) IS UNIQUE"
            wanted[f"{name}_unique"] = f"CONSTRAINT {{}} {unique}"
        for key in node.indexed:
            wanted[f"{name}_{key}"] = f"INDEX {{}} FOR (n:{node.label}) ON (n.`{key}`)"

    def create(transaction: Transaction) -> bool:
        present = {name for [name] in run(transaction, "SHOW INDEXES YIELD name").values}
        for name in sorted(wanted.keys() - present):
            run(transaction, "CREATE " + wanted[name].format(f"{name} IF NOT EXISTS"))
        return bool(wanted.keys() - present)

    if connection.write(create):
        # Neo4j lists a node's labels from the oldest on, and `labels(n)[0]` should be its own.
        labels = {"labels": [node.label for node in connection.model.nodes]}
        naming = "UNWIND $labels AS label CALL db.createLabel(label)"
        connection.write(lambda transaction: run(transaction, f"{naming} RETURN 1", labels))
        connection.read(lambda transaction: run(transaction, "CALL db.awaitIndexes(600)"))
