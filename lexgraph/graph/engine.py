"""What both engines offer: read with Cypher, and replace parts, all or nothing."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping
from contextlib import AbstractContextManager
from typing import Any, ClassVar, NamedTuple

import polars as pl

from lexgraph.errors import StoreError
from lexgraph.graph.core import PART
from lexgraph.graph.schema import EdgeType, GraphType, Model, NodeType, Tables, conform

Parameters = Mapping[str, Any]
WRITER_WAIT_SECONDS = 5


class Rows(NamedTuple):
    columns: list[str]
    values: list[list[Any]]

    def dicts(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.values]


class NoLexiconError(StoreError):
    """Nothing has been stored at the address yet."""

    def __init__(self, address: str) -> None:
        super().__init__(
            f"There is no lexicon at {address}. Make one with `lexgraph build PATH`, "
            "or name another with --db."
        )


class BusyError(StoreError):
    """The lexicon has another writer."""

    def __init__(self, address: str) -> None:
        super().__init__(f"Another process is writing to {address}. Try again when it is done.")


class ChangedError(StoreError):
    """A write ended while a snapshot of a server was being read."""

    def __init__(self, address: str) -> None:
        super().__init__(f"{address} keeps changing while it is read. Try again when it is quiet.")


def check_format(found: object, model: Model, address: str) -> None:
    if found not in range(1, model.format + 1):
        raise StoreError(
            f"{address} has store format {found}, and this release reads formats up to "
            f"{model.format}. Upgrade lexgraph."
        )


class Reader(ABC):
    """Runs lexgraph's own Cypher, in which each node has its label where it first stands."""

    takes_hints: ClassVar[bool] = False
    """Whether a query can name its join order."""

    @abstractmethod
    def rows(self, cypher: str, parameters: Parameters | None = None) -> Rows:
        """An answer as Python values."""

    @abstractmethod
    def table(self, cypher: str, parameters: Parameters | None = None) -> pl.DataFrame:
        """An answer in bulk. A column with no value in it may have the type Null."""

    def stored(self, kind: GraphType, part: str | None = None) -> pl.DataFrame:
        """The table of one type, or the rows of it that touch one part."""
        cypher = selection(kind, None if part is None else "{}.part = $part", "OR")
        return conform(kind, self.table(cypher, {"part": part}))


def ids(graph: Reader, node: NodeType) -> pl.Series:
    return graph.table(f"MATCH (n:{node.label}) RETURN n.id AS id")["id"].cast(pl.String)


def column(graph: Reader, cypher: str, **parameters: str) -> list[str]:
    return [value for [value] in graph.rows(cypher, parameters).values]


def size(graph: Reader, kind: GraphType) -> int:
    [[rows]] = graph.rows(f"MATCH {_pattern(kind)} RETURN count(*)").values
    return int(rows)


def _pattern(kind: GraphType) -> str:
    if isinstance(kind, NodeType):
        return f"(n:{kind.label})"
    return f"(a:{kind.start.label})-[r:{kind.name}]->(b:{kind.end.label})"


def selection(
    kind: GraphType,
    condition: str | None = None,
    joiner: str = "AND",
    properties: Collection[str] | None = None,
) -> str:
    """Cypher for a type's table, or for some of its `properties`.

    `condition` is put to each node, which stands for `{}` in it.
    """
    if isinstance(kind, NodeType):
        nodes = {"n": kind}
        fields = {name: f"n.`{name}`" for name in kind.columns}
    else:
        nodes = {"a": kind.start, "b": kind.end}
        fields = {"start": f"a.`{kind.start.key}`", "end": f"b.`{kind.end.key}`"}
        fields |= {name: f"r.`{name}`" for name in kind.properties}
    for name in () if properties is None else kind.properties.keys() - set(properties):
        del fields[name]
    where = ""
    if condition:
        where = " WHERE " + f" {joiner} ".join(condition.replace("{}", node) for node in nodes)
    returned = ", ".join(f"{value} AS `{name}`" for name, value in fields.items())
    return f"MATCH {_pattern(kind)}{where} RETURN {returned}"


class Draft(Reader):
    """The next state of the lexicon. It reads its own changes; nobody else sees them yet."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.changed = self._erases = False
        self._labels: dict[str, set[str]] = defaultdict(set)
        for part, labels in self.rows("MATCH (p:Part) RETURN p.id, p.labels").values:
            self._labels[part] = set(labels)
        self._shared_ids: dict[NodeType, pl.Series] = {}
        self._loosened: set[NodeType] = set()

    @property
    def parts(self) -> list[str]:
        return sorted(self._labels)

    def labels(self, part: str) -> set[str]:
        return set(self._labels.get(part, ()))

    def add(self, part: str | None, tables: Tables) -> None:
        """Adds nodes to `part` (None: the tables name their parts), then edges by node keys."""
        self.changed = True
        new_shared: dict[NodeType, pl.Series] = {}
        for node, table in tables.items():
            if not isinstance(node, NodeType) or table.is_empty():
                continue
            if node.shared:
                table = self._unseen(node, conform(node, table.with_columns(part=pl.lit("shared"))))
                new_shared[node] = table["id"]
            else:
                stamped = table if part is None else table.with_columns(part=pl.lit(part))
                table = conform(node, stamped)
                for owner in table["part"].drop_nulls().unique():
                    self._labels[owner].add(node.label)
            if table.height:
                self._add(node, table)
        for edge, table in tables.items():
            if not isinstance(edge, EdgeType) or table.is_empty():
                continue
            table = conform(edge, table)
            if edge.shared:
                starts = new_shared.get(edge.start, pl.Series(dtype=pl.String))
                table = table.filter(pl.col("start").is_in(starts.implode()))
                table = table.unique(maintain_order=True)
            if table.height:
                self._add(edge, table)

    def drop(self, parts: Collection[str], only: NodeType | None = None) -> None:
        """Removes the nodes of these parts, or those with one label, with their edges."""
        labels: set[str] = set()
        for part in self._labels.keys() & set(parts):
            going = {label for label in self._labels[part] if not only or label == only.label}
            labels |= going
            self._labels[part] -= going
            if not self._labels[part]:
                del self._labels[part]
        if nodes := [node for node in self.model.nodes if node.label in labels]:
            self.changed = True
            self._drop(nodes, sorted(parts))
            for edge in self.model.edges_of(nodes):
                self._loosened |= {edge.start, edge.end}

    def erase_dropped(self) -> None:
        """Has the write leave no trace of what was dropped, which may take long."""
        self._erases = True

    @abstractmethod
    def fill(self, node: NodeType, table: pl.DataFrame) -> None:
        """For a migration: sets properties that the earlier format lacks, by the nodes' keys."""

    def clear(self) -> None:
        """Removes every part, and the nodes that a user's Cypher has made outside them."""
        self.changed = True
        self._labels.clear()
        self._clear()

    def finish(self) -> None:
        """Lets go of shared nodes that nothing uses, and records the parts."""
        # A complement is used by shared frames, so it is looked at after them.
        used_by_shared = {edge.end for edge in self.model.edges if edge.shared}
        for node in sorted(self.model.nodes, key=used_by_shared.__contains__):
            if node.shared and node in self._loosened:
                edges = self.model.edges_of([node])
                if self._drop_unused(node, _uses(node, edges)):
                    self._loosened |= {edge.end for edge in edges}
        self._drop([PART], ["parts"])
        record = [
            {"id": part, "name": part, "labels": sorted(labels), "part": "parts"}
            for part, labels in sorted(self._labels.items())
        ]
        if record:
            self._add(PART, conform(PART, pl.DataFrame(record)))

    def _unseen(self, node: NodeType, table: pl.DataFrame) -> pl.DataFrame:
        if node not in self._shared_ids:
            self._shared_ids[node] = self._stored_ids(node)
        known = self._shared_ids[node]
        table = table.unique("id", maintain_order=True)
        table = table.filter(~pl.col("id").is_in(known.implode()))
        self._shared_ids[node] = pl.concat([known, table["id"]])
        return table

    def _stored_ids(self, node: NodeType) -> pl.Series:
        """The shared nodes that were there before the draft."""
        return ids(self, node)

    @abstractmethod
    def _add(self, kind: GraphType, table: pl.DataFrame) -> None: ...

    @abstractmethod
    def _drop(self, nodes: list[NodeType], parts: list[str]) -> None: ...

    @abstractmethod
    def _clear(self) -> None: ...

    @abstractmethod
    def _drop_unused(self, node: NodeType, uses: list[str]) -> bool:
        """Removes each node `n` that none of the patterns `uses` matches. Was there any?"""


def _uses(node: NodeType, edges: list[EdgeType]) -> list[str]:
    incoming = [f"(n)<-[:{e.name}]-(:{e.start.label})" for e in edges if e.end is node]
    outgoing = [
        f"(n)-[:{e.name}]->(:{e.end.label})" for e in edges if e.start is node and not e.shared
    ]
    return outgoing + incoming  # the incoming edges of verbs are by far the most


class Engine(Reader):
    """A stored lexicon. Reads are safe from any thread and always see a whole state."""

    address: str
    location: str
    """An address that opens the same store from any working folder."""
    model: Model

    @abstractmethod
    def write(self) -> AbstractContextManager[Draft]:
        """A draft that replaces the stored state when the block ends without an error."""

    def clone(self, source: "Engine") -> bool:
        """Becomes a copy of `source` if that takes no loading and replaces nothing. Did it?"""
        return False

    @abstractmethod
    def prepare_write(self) -> None:
        """Does now whatever will make the next write quick."""

    @abstractmethod
    def version(self) -> Hashable:
        """A value that changes with each write."""

    @abstractmethod
    def snapshot(self) -> AbstractContextManager[Reader]:
        """One and the same state, for as many reads as the block makes."""

    @abstractmethod
    def close(self) -> None: ...
