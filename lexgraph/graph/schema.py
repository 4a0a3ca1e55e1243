"""The terms in which the graph model is declared, and tables that conform to it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import polars as pl

TEXT, INTEGER, FLOAT, BOOLEAN = pl.String(), pl.Int64(), pl.Float64(), pl.Boolean()
TEXTS, INTEGERS, FLOATS = pl.List(TEXT), pl.List(INTEGER), pl.List(FLOAT)

Columns = Mapping[str, pl.DataType]
Table = TypeVar("Table", pl.DataFrame, pl.LazyFrame)


@dataclass(frozen=True, eq=False)
class NodeType:
    """A label. Every node has an `id`, a `name` and the `part` that it belongs to.

    A shared node is defined by its id, may come with any part, and goes with the last part
    that uses it. `key` is the unique property that edge tables refer to; `indexed` lists the
    properties that queries start from on Neo4j. `refers_to` has the labels whose keys it holds
    in a property.
    """

    label: str
    meaning: str
    properties: Columns = field(default_factory=dict)
    key: str = "id"
    shared: bool = False
    indexed: tuple[str, ...] = ("id",)
    refers_to: tuple["NodeType", ...] = ()

    @property
    def columns(self) -> Columns:
        return {"id": TEXT, "name": TEXT, **self.properties, "part": TEXT}

    @property
    def title(self) -> str:
        return self.label


@dataclass(frozen=True, eq=False)
class EdgeType:
    """A relationship between two labels. Its table has the keys `start` and `end`."""

    start: NodeType
    name: str
    end: NodeType
    meaning: str
    properties: Columns = field(default_factory=dict)

    @property
    def columns(self) -> Columns:
        start, end = (node.columns[node.key] for node in (self.start, self.end))
        return {"start": start, "end": end, **self.properties}

    @property
    def title(self) -> str:
        return f"{self.start.label}-{self.name}-{self.end.label}"

    @property
    def shared(self) -> bool:
        """An edge between shared nodes comes and goes with its start node."""
        return self.start.shared and self.end.shared


GraphType = NodeType | EdgeType
Tables = Mapping[GraphType, pl.DataFrame]


class Model:
    """All the types of a store, and the number of its format.

    A format only adds labels, edges and properties to the one before. `migrate` is given a draft
    whose rows have nulls in them, and derives what it can. It leaves a current lexicon alone.
    """

    def __init__(
        self, format_number: int, types: Sequence[GraphType], migrate: Callable[[Any], None]
    ) -> None:
        self.format, self.migrate = format_number, migrate
        self.nodes = tuple(kind for kind in types if isinstance(kind, NodeType))
        self.edges = tuple(kind for kind in types if isinstance(kind, EdgeType))
        # Nodes first, the order in which they can be written.
        self.types: tuple[GraphType, ...] = (*self.nodes, *self.edges)

    def edges_of(self, nodes: Collection[NodeType]) -> list[EdgeType]:
        return [edge for edge in self.edges if edge.start in nodes or edge.end in nodes]


def conform(kind: GraphType, table: Table) -> Table:
    """The table with exactly the type's columns; a property that it lacks is null."""
    columns, present = kind.columns, set(table.collect_schema())
    if undeclared := present - set(columns):
        raise ValueError(f"{kind.title} does not declare {sorted(undeclared)}")
    return table.with_columns(
        (pl.col(name) if name in present else pl.lit(None)).cast(dtype).alias(name)
        for name, dtype in columns.items()
    ).select(list(columns))
