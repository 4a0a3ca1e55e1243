"""Changes to a private copy of the store file."""

import glob
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Self

import polars as pl

from lexgraph.graph.embedded import tables
from lexgraph.graph.embedded.database import Database, literal
from lexgraph.graph.engine import Draft, Parameters, Reader, Rows, ids, selection, size
from lexgraph.graph.schema import INTEGERS, TEXT, EdgeType, GraphType, Model, NodeType, conform

MANY_NODES = MANY_EDGES = 500_000
# Deleting a node can take a scan of a frequent neighbour's edges. Up to this many nodes of a table
# so many times larger, it still beats making the table anew.
FEW_NODES, LARGER_BY = 4_000, 100
MOST = 2 / 3


class EmbeddedDraft(Draft):
    """Added rows wait in Parquet files, since one COPY is much faster than several."""

    def __init__(
        self, model: Model, current: Reader | None, copy: Callable[[Path], None], folder: Path
    ) -> None:
        self.file = folder / "store"
        self._current, self._copy, self._folder = current, copy, folder
        self._from_copy = current is not None
        self._waiting: dict[GraphType, list[Path]] = defaultdict(list)
        super().__init__(model)

    @classmethod
    def from_earlier_format(cls, model: Model, old: Database, folder: Path) -> Self:
        """A new file with all the rows of an old one, which is only read."""
        draft = cls(model, old, lambda target: None, folder)
        draft.changed, draft._from_copy = True, False
        for kind, properties in tables.stored_properties(model, old).items():
            file = draft._next_file(kind)
            old.rows(f"COPY ({selection(kind, properties=properties)}) TO {literal(str(file))}")
            if properties != kind.properties.keys():
                widened = conform(kind, pl.scan_parquet(file, glob=False))
                widened.sink_parquet(wide := file.with_suffix(".wide"), compression="uncompressed")
                wide.replace(file)
        draft._current = draft.flushed()
        return draft

    def rows(self, cypher: str, parameters: Parameters | None = None) -> Rows:
        return self._reader().rows(cypher, parameters)

    def table(self, cypher: str, parameters: Parameters | None = None) -> pl.DataFrame:
        return self._reader().table(cypher, parameters)

    def flushed(self) -> Database:
        """The copy, holding all that has been added."""
        for node in self.model.nodes:
            if node.columns[node.key] != TEXT and (rows := self._waiting_rows(node)):
                self._choose_index(node, rows)
            self._load(node)
        for edge in self.model.edges:
            if self._waiting_rows(edge) > MANY_EDGES and tables.null_columns(self.model, edge):
                self._load_before_null_columns(edge)
        for edge in self.model.edges:
            self._load(edge)
        return self._database

    def finish(self) -> None:
        super().finish()
        if self._erases:  # the pages that ladybug frees keep their bytes
            self._keep({node: size(self.flushed(), node) for node in self.model.nodes}, None)
            self._start_new_file()
        for node in self.model.nodes:
            for target in node.refers_to:
                if size(self.flushed(), node):
                    self._index(target)
        self.flushed().rows("CHECKPOINT")

    def fill(self, node: NodeType, table: pl.DataFrame) -> None:
        self.changed = True
        kept = self.stored(node).update(table, on=node.key)
        for edge in self.model.edges_of([node]):
            self._set_aside(edge)
        self._empty([node])
        self._add(node, kept)

    def close(self) -> None:
        if "_database" in vars(self):
            self._database.close()

    def _reader(self) -> Reader:
        # A run that changes nothing should not pay for a copy.
        return self.flushed() if self.changed or self._current is None else self._current

    @cached_property
    def _database(self) -> Database:
        if self._from_copy:
            self._copy(self.file)
        database = Database(self.file, read_only=False)
        # A draft that is discarded should go at once.
        database.rows("CALL force_checkpoint_on_close = false")
        if not self._from_copy:
            for statement in tables.new_store(self.model):
                database.rows(statement)
        return database

    def _waiting_rows(self, kind: GraphType) -> int:
        files = self._waiting.get(kind)
        return pl.scan_parquet(files, glob=False).select(pl.len()).collect().item() if files else 0

    def _load(self, kind: GraphType) -> None:
        if files := self._waiting.pop(kind, None):
            # Two threads that index keys such as 'pitää' can deadlock in ladybug 0.22.
            by_text = isinstance(kind, NodeType) and kind.columns[kind.key] == TEXT
            run = self._database.run_on_one_thread if by_text else self._database.rows
            run(_copy_statement(kind, files))
            for file in files:
                file.unlink()

    def _choose_index(self, node: NodeType, rows: int) -> None:
        """A large first load is faster and smaller without a key index. A second needs one."""
        database = self._database
        if rows > MANY_NODES and not size(database, node):
            database.rows("CALL enable_default_hash_index = false")
            self._empty([node])
            database.rows("CALL enable_default_hash_index = true")
        else:
            self._index(node)

    def _index(self, node: NodeType) -> None:
        if [node.label] not in self._database.rows("CALL show_indexes() RETURN table_name").values:
            self._database.rows(tables.key_index(node))

    def _load_before_null_columns(self, edge: EdgeType) -> None:
        """Loading a null costs nearly as much as a value; adding its column later costs little."""
        database = self._database
        if database.rows(selection(edge) + " LIMIT 1").values:
            return
        for other in tables.namesakes(self.model, edge):
            if other is not edge:
                self._set_aside(other)
        database.rows(f"DROP TABLE {edge.name}")
        database.rows(tables.edge_table(self.model, edge, edge.properties))
        self._load(edge)
        for column in tables.null_columns(self.model, edge):
            database.rows(f"ALTER TABLE {edge.name} ADD {column}")

    def _set_aside(self, kind: GraphType, condition: str | None = None) -> None:
        """Saves stored rows in a file, to load them again once their table is made anew."""
        file = literal(str(self._next_file(kind)))
        self._database.rows(f"COPY ({selection(kind, condition)}) TO {file}")

    def _stored_ids(self, node: NodeType) -> pl.Series:
        # Reading the draft would load what is waiting, a little at a time.
        return ids(self._current, node) if self._current else pl.Series(dtype=pl.String)

    def _next_file(self, kind: GraphType) -> Path:
        files = self._waiting[kind]
        files.append(self._folder / f"{kind.title}-{len(files)}.parquet")
        return files[-1]

    def _add(self, kind: GraphType, table: pl.DataFrame) -> None:
        if isinstance(kind, EdgeType) and (lists := table.select(pl.col(INTEGERS)).columns):
            # ladybug copies all earlier lists for each 2,048 edges, so the long ones come last.
            table = table.sort(pl.col(lists).list.len(), maintain_order=True)
        table.write_parquet(self._next_file(kind), compression="uncompressed", statistics=False)

    def _drop(self, nodes: list[NodeType], parts: list[str]) -> None:
        database = self.flushed()
        listed = f"[{', '.join(map(literal, parts))}]"
        stays = f"({{}}.part IS NULL OR NOT {{}}.part IN {listed})"
        dropped = {node: f"MATCH (n:{node.label}) WHERE n.part IN {listed}" for node in nodes}
        going = {n: database.rows(f"{dropped[n]} RETURN count(*)").values[0][0] for n in nodes}
        if self._is_most(sum(going.values())):
            self._keep(
                {node: size(database, node) - going.get(node, 0) for node in self.model.nodes},
                stays,
            )
            self._start_new_file()
            return
        staying: dict[NodeType, int] = {}
        for node in nodes:
            stored = size(database, node)
            if going[node] > min(FEW_NODES, stored // LARGER_BY):
                staying[node] = stored - going[node]
            elif going[node]:
                database.rows(f"{dropped[node]} DETACH DELETE n")
        self._keep(staying, stays)
        self._empty(list(staying))

    def _clear(self) -> None:
        self._current = None
        self._waiting.clear()
        self._start_new_file()

    def _is_most(self, nodes: int) -> bool:
        """Whether so much of a large store goes that the rest is worth a new, smaller file."""
        return nodes > FEW_NODES and nodes > MOST * sum(
            size(self._database, n) for n in self.model.nodes
        )

    def _keep(self, nodes: dict[NodeType, int], stays: str | None) -> None:
        """Sets aside the nodes that meet a condition, given how many do, and their edges."""
        emptied = {node for node, staying in nodes.items() if not staying}
        kept: list[GraphType] = [node for node in nodes if node not in emptied]
        kept += [
            edge for edge in self.model.edges_of(nodes) if not {edge.start, edge.end} & emptied
        ]
        for kind in kept:
            self._set_aside(kind, stays)

    def _start_new_file(self) -> None:
        """ladybug reuses the pages that it frees, but never gives them back."""
        self.close()
        vars(self).pop("_database", None)
        for file in self._folder.glob(f"{self.file.name}*"):  # with its log
            file.unlink()
        self._from_copy = False

    def _empty(self, nodes: list[NodeType]) -> None:
        database, edges = self._database, self.model.edges_of(nodes)
        for edge in edges:
            database.rows(f"ALTER TABLE {edge.name} DROP {tables.ends(edge)}")
        for node in nodes:
            database.rows(f"DROP TABLE {node.label}")
            database.rows(tables.node_table(node))
        for edge in edges:
            database.rows(f"ALTER TABLE {edge.name} ADD {tables.ends(edge)}")

    def _drop_unused(self, node: NodeType, uses: list[str]) -> bool:
        database = self.flushed()
        unused = ids(database, node).to_frame()
        for use in uses:
            used = database.table(f"MATCH (n:{node.label}), {use} RETURN DISTINCT n.id AS id")
            unused = unused.join(used, on="id", how="anti")
            if unused.is_empty():
                return False
        database.rows(
            f"UNWIND $ids AS id MATCH (n:{node.label} {{id: id}}) DETACH DELETE n",
            {"ids": unused["id"].to_list()},
        )
        return True


def _copy_statement(kind: GraphType, files: list[Path]) -> str:
    # ladybug reads each path as a pattern.
    paths = ", ".join(literal(glob.escape(str(file))) for file in files)
    if not isinstance(kind, EdgeType):
        return f"COPY {kind.label} FROM [{paths}]"
    names = ", ".join(f"`{name}`" for name in kind.properties)
    ends = f"from = '{kind.start.label}', to = '{kind.end.label}'"
    return f"COPY {kind.name}({names}) FROM [{paths}] ({ends})"
