"""Changes staged on the server, where only their writer can see them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import polars as pl

from lexgraph.graph.engine import Draft, Parameters, Rows, selection
from lexgraph.graph.schema import EdgeType, GraphType, NodeType, conform
from lexgraph.graph.server.connection import OWN, OWN_EDGE, is_marked, relabel, run
from lexgraph.graph.server.lanes import Lanes
from lexgraph.graph.server.scans import read_table
from lexgraph.graph.server.writer import ROWS_IN_A_BATCH, Writer

REMEMBERED_NODES = 1_000_000


def _as_drafted(cypher: str) -> str:
    return relabel(cypher, rf"(\2|Staged\2)&{OWN}&!Outgoing")


class Neo4jDraft(Draft):
    """Rows travel as one list a column, and edges find their ends by element id, not by index."""

    def __init__(self, writer: Writer, lanes: Lanes) -> None:
        self._writer, self._lanes = writer, lanes
        self._element_ids: dict[NodeType, pl.DataFrame] = {}
        super().__init__(writer.model)

    def rows(self, cypher: str, parameters: Parameters | None = None) -> Rows:
        self._lanes.wait()
        return self._read(cypher, parameters)

    def table(self, cypher: str, parameters: Parameters | None = None) -> pl.DataFrame:
        self._lanes.wait()
        return self._writer.connection.read(
            lambda transaction: read_table(transaction, cypher, parameters, _as_drafted)
        )

    def stored(self, kind: GraphType, part: str | None = None) -> pl.DataFrame:
        """Without a user's edges: they are handed on, and must not be written again."""
        if not isinstance(kind, EdgeType) or not is_marked(kind):
            return super().stored(kind, part)
        cypher = selection(kind, None if part is None else "{}.part = $part", "OR")
        own = cypher.replace("]->", f" {{{OWN_EDGE}: true}}]->")
        return conform(kind, self.table(own, {"part": part}))

    def fill(self, node: NodeType, table: pl.DataFrame) -> None:
        # Nothing reads these properties in the earlier format, so they need no staging.
        self._lanes.wait()
        self.changed = True
        cypher = (
            "UNWIND range(0, $_last) AS i MATCH (n) WHERE elementId(n) = $_element[i] "
            f"SET n += {_property_map(table.columns)}"
        )
        located = table.with_columns(_element=self._locate(node, table[node.key]))
        for batch in located.iter_slices(ROWS_IN_A_BATCH):
            with _lists(*batch) as lists:
                self._writer.run(cypher, lists, node)

    def _read(self, cypher: str, parameters: Parameters | None) -> Rows:
        return self._writer.connection.read(lambda t: run(t, _as_drafted(cypher), parameters))

    def _stored_ids(self, node: NodeType) -> pl.Series:
        # None of this label is being written yet, so there is no need to wait for the lanes.
        [[ids]] = self._read(f"MATCH (n:{node.label}) RETURN collect(n.id)", None).values
        return pl.Series(ids, dtype=pl.String)

    def _add(self, kind: GraphType, table: pl.DataFrame) -> None:
        if isinstance(kind, NodeType):
            self._lanes.start(self._add_nodes(kind, table), [kind], table.height)
        else:
            self._lanes.start(self._add_edges(kind, table), [kind.start, kind.end], table.height)

    def _add_nodes(self, node: NodeType, table: pl.DataFrame) -> Iterator[None]:
        cypher = (
            f"UNWIND range(0, $_last) AS i CREATE (n:{self._writer.staged_label(node)}:{OWN} "
            f"{_property_map(table.columns)}) RETURN collect(elementId(n))"
        )
        created = []
        for batch in table.iter_slices(ROWS_IN_A_BATCH):
            with _lists(*batch) as lists:
                [[ids]] = self._writer.run(cypher, lists, node).values
            created.append(batch.select(key=node.key).with_columns(element=pl.Series(ids)))
            yield
        known = self._element_ids.get(node)
        keep = [known] if known is not None and known.height < REMEMBERED_NODES else []
        self._element_ids[node] = pl.concat([*keep, *created])

    def _add_edges(self, edge: EdgeType, table: pl.DataFrame) -> Iterator[None]:
        cypher = (
            "UNWIND $_nodes AS id MATCH (n) WHERE elementId(n) = id WITH collect(n) AS nodes "
            "UNWIND range(0, $_last) AS i WITH i, nodes[$start[i]] AS a, nodes[$end[i]] AS b "
            f"CREATE (a)-[:{edge.name} {_property_map(edge.properties, is_marked(edge))}]->(b)"
        )
        ends = {"start": edge.start, "end": edge.end}
        located = table.with_columns(self._locate(node, table[end]) for end, node in ends.items())
        for batch in located.iter_slices(ROWS_IN_A_BATCH):
            nodes = pl.concat([batch["start"], batch["end"]]).unique().sort()
            indexed = batch.with_columns(nodes.search_sorted(batch[end]).alias(end) for end in ends)
            with _lists(*indexed, nodes.alias("_nodes")) as lists:
                self._writer.run(cypher, lists, edge.start)
            yield

    def _locate(self, node: NodeType, keys: pl.Series) -> pl.Series:
        """The element id of each key's node."""
        schema = {"key": keys.dtype, "element": pl.String()}
        known = self._element_ids.get(node, pl.DataFrame(schema=schema))
        missing = keys.filter(~keys.is_in(known["key"].implode())).unique()
        if len(missing):
            # One scan, as staged nodes are in no index.
            with _lists(missing.alias("keys")) as lists:
                [found] = self._read(
                    f"MATCH (n:{node.label}) WITH n, n.`{node.key}` AS key SKIP 0 "
                    "WHERE key IN $keys RETURN collect(key), collect(elementId(n))",
                    lists,
                ).values
            known = pl.concat([known, pl.DataFrame(found, schema, orient="col")])
            self._element_ids[node] = known
        return keys.replace_strict(known["key"], known["element"])

    def _drop(self, nodes: list[NodeType], parts: list[str]) -> None:
        self._lanes.wait()
        for node in nodes:
            self._element_ids.pop(node, None)
            match = f"MATCH (n:{node.label}) WHERE n.part IN $parts"
            self._writer.for_each(_as_drafted(match), "SET n:Outgoing", {"parts": parts})

    def _clear(self) -> None:
        self._lanes.wait()
        self._element_ids.clear()
        for node in self.model.nodes:
            if node.shared:  # those in use stay, since other data may hang on them
                self._loosened.add(node)
            else:
                self._writer.for_each(_as_drafted(f"MATCH (n:{node.label})"), "SET n:Outgoing")

    def _drop_unused(self, node: NodeType, uses: list[str]) -> bool:
        self._lanes.wait()
        unused = " AND ".join(f"NOT EXISTS {{ {use} }}" for use in uses) or "true"
        match = f"MATCH (n:{node.label}) WHERE {unused}"
        return self._writer.for_each(_as_drafted(match), "SET n:Outgoing") > 0


def _property_map(names: Iterable[str], marked: bool = False) -> str:
    items = [f"`{name}`: $`{name}`[i]" for name in names] + [f"{OWN_EDGE}: true"] * marked
    return "{" + ", ".join(items) + "}"


@contextmanager
def _lists(*columns: pl.Series) -> Iterator[Parameters]:
    """The columns as parameters, with the first one's last index as `_last`."""
    lists = {column.name: _Values(column) for column in columns}
    yield {**lists, "_last": len(columns[0]) - 1}
    # The driver holds them in a cycle, which may not be collected for gigabytes.
    for values in lists.values():
        values.clear()


class _Values(list[object]):
    """The driver spells out every parameter for its log, even when nothing is logged."""

    def __init__(self, column: pl.Series) -> None:
        super().__init__(column.to_list())

    def __repr__(self) -> str:
        return f"[{len(self)} values]"
