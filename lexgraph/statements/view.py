"""A statement on a store file: kglite answers it on a disposable copy of what it can match.

ladybug's own Cypher differs from Neo4j's in many quiet ways, so users' statements never reach it.
"""

import warnings
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import Any

import kglite
import pandas as pd
import polars as pl

from lexgraph.errors import UsageError
from lexgraph.graph.embedded.engine import EmbeddedEngine
from lexgraph.graph.engine import Reader, Rows
from lexgraph.graph.schema import BOOLEAN, INTEGER
from lexgraph.statements.expressions import BUILT_IN
from lexgraph.statements.matching import HIDDEN
from lexgraph.statements.names import BOOKKEEPING
from lexgraph.statements.outline import Outline
from lexgraph.statements.patterns import COMMON_LABEL
from lexgraph.statements.refusals import explained
from lexgraph.statements.selection import END, NODE, START, Selection
from lexgraph.statements.tokens import clauses, flattened, items, kinds
from lexgraph.statements.translation import Translation

_NODE_FIELDS = {"id", "labels", "properties"}
_EDGE_FIELDS = {"id", "start", "end", "type", "properties"}
# The limits of time and memory stand in for kglite's own.
_UNLIMITED: dict[str, Any] = {"timeout_ms": 0, "max_work_units": 2**62}
# Only these optimisations are used. Some others miscount, such as by taking an edge twice.
_TRUSTED_PASSES = (
    *("optimize_", "reorder_", "push_where_into_match"),
    *("fuse_order_by_top_k", "mark_fast_var_length_paths"),
)


def answer(file: Path, outline: Outline) -> Rows:
    translation = Translation(outline)
    kglite.set_query_warning_policy("silent")
    # A mistake is reported before anything is loaded.
    _run(kglite.KnowledgeGraph(), f"EXPLAIN {translation.cypher}", translation)
    with closing(EmbeddedEngine(file, outline.model)) as engine, engine.snapshot() as graph:
        result = _Result(graph, outline, translation, whole_edges=False)
        if result.lacks_edge_properties:
            result = _Result(graph, outline, translation, whole_edges=True)
        return result.completed()


class _Result:
    """The rows of a statement. The nodes in them get their other properties afterwards."""

    def __init__(
        self, graph: Reader, outline: Outline, translation: Translation, whole_edges: bool
    ) -> None:
        self._outline, self._translation = outline, translation
        self._selection = Selection(graph, outline, whole_edges)
        self._nodes: dict[str, dict[int, dict[str, Any]]] = defaultdict(dict)
        self._edge_names: set[str] = set()
        self._rows = _run(self._view(), translation.cypher, translation)
        for row in self._rows.values:
            row[:] = map(self._plain, row)

    @property
    def lacks_edge_properties(self) -> bool:
        returned = [edge for edge in self._outline.model.edges if edge.name in self._edge_names]
        return any(self._selection.keys(edge) != list(edge.properties) for edge in returned)

    def completed(self) -> Rows:
        for kind in self._outline.model.nodes:
            if nodes := self._nodes.get(kind.label):
                table = self._selection.properties(kind, pl.Series(sorted(nodes)), kind.columns)
                for row in table.select(NODE, *sorted(kind.columns)).iter_rows(named=True):
                    nodes[row.pop(NODE)] |= {k: v for k, v in row.items() if v is not None}
        return self._with_neo4j_headings()

    def _view(self) -> kglite.KnowledgeGraph:
        view = kglite.KnowledgeGraph()
        if not self._outline.matches:
            return view
        words = {token.name.lower() for token in flattened(self._outline.tokens)}
        labels = [COMMON_LABEL] if {"labels", COMMON_LABEL.lower()} & words else None
        with warnings.catch_warnings(action="ignore"):  # of parallel edges, which are meant
            for node, table in self._selection.nodes():
                view.add_nodes(self._frame(table), node.label, "id", labels=labels)
            for edge, table in self._selection.edges():
                if table.height:
                    ends = edge.start.label, START, edge.end.label, END
                    view.add_relationships(self._frame(table), edge.name, *ends)
        for number, (label, name) in enumerate(BOOKKEEPING.items()):
            record = pl.DataFrame({NODE: -1 - number, "id": "lexgraph", "name": name})
            view.add_nodes(self._frame(record), label, "id")
        view.read_only(True)
        return view

    def _frame(self, table: pl.DataFrame) -> pd.DataFrame:
        def column(values: pl.Series) -> Any:
            if values.dtype.is_numeric() and not values.has_nulls():
                return values.to_numpy()
            nullable: Any = {INTEGER: "Int64", BOOLEAN: "boolean"}.get(values.dtype, object)
            return pd.Series(values.to_list(), dtype=nullable)

        names = self._translation.renamed | {NODE: "id"}
        return pd.DataFrame({names.get(each.name, each.name): column(each) for each in table})

    def _plain(self, value: Any) -> Any:
        """A value as it comes from a server: nodes and edges as maps with a `_label`."""
        if isinstance(value, list):
            return [self._plain(item) for item in value]
        if not isinstance(value, dict):
            return value
        if not self._translation.renamed:
            return {key: self._plain(item) for key, item in value.items()}
        # A user's own maps cannot be taken for these, as their `id` keys are renamed.
        if value.keys() == _NODE_FIELDS:
            label, number = value["labels"][0], value["properties"]["id"]
            own = self._plain(value["properties"]) if label in BOOKKEEPING else {}
            return self._nodes[label].setdefault(number, {"_label": label, **own})
        if value.keys() == _EDGE_FIELDS:
            self._edge_names.add(value["type"])
            return {
                "_label": value["type"],
                **dict(sorted(self._plain(value["properties"]).items())),
            }
        if value.keys() == {"nodes", "relationships"} and _is_path(value):
            return self._plain({"nodes": value["nodes"], "edges": value["relationships"]})
        original = self._translation.original
        return {original.get(k, k): self._plain(v) for k, v in value.items() if k not in BUILT_IN}

    def _with_neo4j_headings(self) -> Rows:
        """The columns of `*` come first, in alphabetical order."""
        returns = [body for keyword, body in clauses(self._outline.tokens) if keyword == "RETURN"]
        names = [self._translation.original.get(name, name) for name in self._rows.columns]
        starred = len(names) - sum(kinds(item) != ["*"] for item in items(returns[0]))
        order = [*sorted(range(starred), key=names.__getitem__), *range(starred, len(names))]
        order = [i for i in order if not names[i].startswith(HIDDEN)]
        return Rows(
            [names[i] for i in order], [[row[i] for i in order] for row in self._rows.values]
        )


def _is_path(value: dict[str, Any]) -> bool:
    nodes = value["nodes"]
    return isinstance(nodes, list) and bool(nodes) and isinstance(nodes[0], dict)


def _run(view: kglite.KnowledgeGraph, cypher: str, translation: Translation) -> Rows:
    # A search that stops at a LIMIT is only safe if it cannot meet an edge twice.
    trusted = _TRUSTED_PASSES + ("push_limit_into_match",) * translation.has_single_edges
    disabled = [name for name in kglite.cypher_pass_names() if not name.startswith(trusted)]
    try:
        result: Any = view.cypher(
            cypher,
            params=translation.parameters,
            hide_structural_keys=True,
            disabled_passes=disabled,
            **_UNLIMITED,
        )
    except (kglite.KgError, ValueError, TypeError, OverflowError, RecursionError) as error:
        raise explained(str(error), cypher, translation.original) from error
    if isinstance(result, str):
        raise UsageError("FORMAT is not Cypher. Use --format csv.")
    columns = [result.column(name) for name in result.columns]
    return Rows(result.columns, list(map(list, zip(*columns, strict=True))))
