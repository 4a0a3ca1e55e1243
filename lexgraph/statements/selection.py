"""The part of a store file that a statement's patterns can match, as tables.

A node is known by one number, made of its row in ladybug's table and the place of its type in the
model. Each pattern is narrowed by its constants and by the patterns that bound its variables, and
the selection is the union over all patterns.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import polars as pl

from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import BOOLEAN, INTEGER, TEXT, EdgeType, GraphType, NodeType
from lexgraph.statements.outline import Outline
from lexgraph.statements.patterns import Edge, Match, Node, properties_of

NODE, START, END, _ROW = "_node", "_start", "_end", "_row"
# ladybug compares each row with each item of a list.
_LONGEST_LIST = 200
_PYTHON_TYPES: Mapping[Any, type] = {TEXT: str, INTEGER: int, BOOLEAN: bool}


class Selection:
    def __init__(self, graph: Reader, outline: Outline, whole_edges: bool) -> None:
        self._graph, self._outline, self._whole_edges = graph, outline, whole_edges
        self._types = outline.model.nodes
        self._found: dict[Node, pl.Series] = {}
        self._edges: dict[EdgeType, list[pl.DataFrame]] = defaultdict(list)
        self._tables: dict[str, pl.DataFrame] = {}
        for match in outline.matches:
            self._select(match)
        self._tables.clear()

    def nodes(self) -> Iterator[tuple[NodeType, pl.DataFrame]]:
        """Each type's numbers, with the properties that the statement reads."""
        ends = [t[end] for tables in self._edges.values() for t in tables for end in (START, END)]
        numbers = _union([*self._found.values(), *ends])
        for kind in self._types:
            if len(own := self._of_type(numbers, kind)):
                yield kind, self.properties(kind, own, self.keys(kind))

    def edges(self) -> Iterator[tuple[EdgeType, pl.DataFrame]]:
        for kind in self._outline.model.edges:
            if tables := self._edges.pop(kind, None):
                table = pl.concat(tables)
                table = table.unique(_ROW) if len(tables) > 1 else table
                yield kind, table.sort(_ROW).drop(_ROW)

    def keys(self, kind: GraphType) -> list[str]:
        whole = self._outline.reads_any_property or (self._whole_edges and type(kind) is EdgeType)
        named = self._outline.properties(kind)
        return [key for key in properties_of(kind) if whole or key in named]

    def properties(self, kind: NodeType, numbers: pl.Series, keys: Collection[str]) -> pl.DataFrame:
        if not keys:
            return numbers.alias(NODE).to_frame()
        return self._read_nodes(kind, numbers, {}, keys).sort(NODE)

    def _select(self, match: Match) -> None:
        found = self._found
        for node in match.nodes:
            if node.earlier in found:
                found[node] = _union([self._of_type(found[node.earlier], k) for k in node.types])
            if node.allowed:
                found[node] = self._read_all(node)
        waiting, steps = [edge for edge in match.edges if not edge.repeated], {}
        while waiting:
            edge = min(waiting, key=self._breadth)
            waiting.remove(edge)
            steps[edge] = {way: self._read_edges(edge, *way) for way in edge.ways}
            self._narrow(edge, steps[edge])
        for edge in [*reversed(steps), *steps]:
            self._narrow(edge, steps[edge])
        for edge in match.edges:
            anywhere = Edge(Node(set()), Node(set()), edge.ways, True)
            for way in [(kind, True) for kind in edge.types] if edge.repeated else edge.ways:
                table = self._read_edges(anywhere, *way) if edge.repeated else steps[edge][way]
                self._edges[way[0]].append(table)
        for node in match.nodes:
            if node not in found:
                found[node] = self._read_all(node)

    def _breadth(self, edge: Edge) -> float:
        """The edge with the fewest nodes at one end is read first, as it narrows the others."""
        known = [len(self._found[end]) for end in (edge.left, edge.right) if end in self._found]
        return min(known, default=float("inf"))

    def _narrow(self, edge: Edge, tables: dict[tuple[EdgeType, bool], pl.DataFrame]) -> None:
        """Keeps the edges that join the nodes found so far, and the nodes that they join."""
        ends: dict[Node, list[pl.Series]] = {edge.left: [], edge.right: []}
        for way, table in tables.items():
            columns = list(zip((START, END), _in_order(edge, way[1]), strict=True))
            for column, node in columns:
                if node in self._found:
                    table = table.filter(pl.col(column).is_in(self._found[node].implode()))
            tables[way] = table
            for column, node in columns:
                ends[node].append(table[column])
        self._found |= {node: _union(numbers) for node, numbers in ends.items()}

    def _read_all(self, node: Node) -> pl.Series:
        among = self._found.get(node)
        return _union([self._read_nodes(k, among, node.allowed, ())[NODE] for k in node.types])

    def _read_nodes(
        self,
        kind: NodeType,
        among: pl.Series | None,
        allowed: Mapping[str, list[Any]],
        keys: Collection[str],
    ) -> pl.DataFrame:
        number = {NODE: self._number("x", kind)}
        tests = self._among("x", kind, among)
        table = self._read(f"(x:{kind.label})", kind, tests, allowed, number, keys)
        return table if among is None else table.filter(pl.col(NODE).is_in(among.implode()))

    def _read_edges(self, edge: Edge, kind: EdgeType, forward: bool) -> pl.DataFrame:
        start, end = (self._found.get(node) for node in _in_order(edge, forward))
        tests = self._among("a", kind.start, start) + self._among("b", kind.end, end)
        pattern = f"(a:{kind.start.label})-[x:{kind.name}]->(b:{kind.end.label})"
        numbers = {START: self._number("a", kind.start), END: self._number("b", kind.end)}
        numbers[_ROW] = "offset(id(x))"
        return self._read(pattern, kind, tests, edge.allowed, numbers, self.keys(kind))

    def _read(
        self,
        pattern: str,
        kind: GraphType,
        tests: list[str],
        allowed: Mapping[str, list[Any]],
        numbers: Mapping[str, str],
        keys: Collection[str],
    ) -> pl.DataFrame:
        declared, parameters = properties_of(kind), {}
        for key, values in allowed.items():
            if key not in declared or not values:
                tests.append("false")
            # Only values of the property's own type are compared alike by both engines.
            elif len(values) <= _LONGEST_LIST and all(_fits(v, declared[key]) for v in values):
                tests.append(f"x.`{key}` IN ${key}")
                parameters[key] = values
        schema = dict.fromkeys(numbers, INTEGER) | {key: declared[key] for key in keys}
        if "false" in tests:
            return pl.DataFrame(schema=schema)
        columns = {**numbers, **{key: f"x.`{key}`" for key in keys}}
        returned = ", ".join(f"{value} AS `{name}`" for name, value in columns.items())
        cypher = f"MATCH {pattern} WHERE {' AND '.join(tests) or 'true'} RETURN {returned}"
        if (asked := f"{cypher} {parameters}") not in self._tables:
            self._tables[asked] = self._graph.table(cypher, parameters).cast(pl.Schema(schema))
        return self._tables[asked]

    def _among(self, variable: str, kind: NodeType, numbers: pl.Series | None) -> list[str]:
        """Tests that spare ladybug most of the rows that are not among `numbers`."""
        if numbers is None:
            return []
        rows, row = self._of_type(numbers, kind) // len(self._types), f"offset(id({variable}))"
        if len(rows) <= _LONGEST_LIST:
            return [f"{row} IN {rows.to_list()}" if len(rows) else "false"]
        return [f"{row} >= {rows[0]}", f"{row} <= {rows[-1]}"]

    def _number(self, variable: str, kind: NodeType) -> str:
        return f"offset(id({variable})) * {len(self._types)} + {self._types.index(kind)}"

    def _of_type(self, numbers: pl.Series, kind: NodeType) -> pl.Series:
        return numbers.filter(numbers % len(self._types) == self._types.index(kind))


def _in_order(edge: Edge, forward: bool) -> tuple[Node, Node]:
    return (edge.left, edge.right) if forward else (edge.right, edge.left)


def _fits(value: Any, dtype: pl.DataType) -> bool:
    return type(value) is _PYTHON_TYPES.get(dtype) and (
        type(value) is not int or abs(value) < 2**63
    )


def _union(numbers: Collection[pl.Series]) -> pl.Series:
    """Sorted, and each once."""
    return pl.concat([pl.Series(dtype=INTEGER), *numbers]).unique().sort()
