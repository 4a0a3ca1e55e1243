"""The graph model as ladybug's table definitions."""

from collections.abc import Iterator

import polars as pl

from lexgraph.graph.engine import Reader, column
from lexgraph.graph.schema import (
    BOOLEAN,
    FLOAT,
    INTEGER,
    TEXT,
    Columns,
    EdgeType,
    GraphType,
    Model,
    NodeType,
)

# Functions that Neo4j has and ladybug lacks.
MACROS = {
    "toFloat(x)": "CAST(x AS DOUBLE)",
    "toString(x)": "CAST(x AS STRING)",
    "type(x)": "label(x)",
    "split(x, separator)": "string_split(x, separator)",
    "head(x)": "list_extract(x, 1)",
    "last(x)": "list_extract(x, -1)",
}


def new_store(model: Model) -> Iterator[str]:
    yield "CREATE NODE TABLE LexgraphStore(id STRING PRIMARY KEY, name STRING, format INT64)"
    yield f"CREATE (:LexgraphStore {{id: 'lexgraph', name: 'lexgraph', format: {model.format}}})"
    yield from map(node_table, model.nodes)
    for edge in {edge.name: edge for edge in model.edges}.values():
        yield edge_table(model, edge, _properties(namesakes(model, edge)))
    for signature, body in MACROS.items():
        yield f"CREATE MACRO {signature} AS {body}"


def stored_properties(model: Model, file: Reader) -> dict[GraphType, set[str]]:
    """The types that a file has tables for, and which of their properties it has."""
    present = column(file, "CALL show_tables() RETURN name")
    found: dict[GraphType, set[str]] = {}
    for kind in model.types:
        name = kind.label if isinstance(kind, NodeType) else kind.name
        if name not in present:
            continue
        if isinstance(kind, EdgeType):
            pairs = file.rows(f"CALL show_connection('{name}') RETURN *").values
            if [kind.start.label, kind.end.label] not in [pair[:2] for pair in pairs]:
                continue
        names = column(file, f"CALL table_info('{name}') RETURN name")
        found[kind] = kind.properties.keys() & set(names)
    return found


def node_table(node: NodeType) -> str:
    columns = ", ".join(_definitions(node.columns))
    return f"CREATE NODE TABLE {node.label}({columns}, PRIMARY KEY(`{node.key}`))"


def key_index(node: NodeType) -> str:
    return f"CREATE HASH INDEX {node.label}_key FOR (n:{node.label}) ON (n.`{node.key}`)"


def namesakes(model: Model, edge: EdgeType) -> list[EdgeType]:
    """The types that share an edge's table, and so have each other's properties, as nulls."""
    return [other for other in model.edges if other.name == edge.name]


def edge_table(model: Model, edge: EdgeType, properties: Columns) -> str:
    definitions = [*map(ends, namesakes(model, edge)), *_definitions(properties)]
    return f"CREATE REL TABLE {edge.name}({', '.join(definitions)})"


def null_columns(model: Model, edge: EdgeType) -> list[str]:
    """The definitions of the columns that only its namesakes fill."""
    shared = _properties(namesakes(model, edge))
    return _definitions({key: shared[key] for key in shared if key not in edge.properties})


def _properties(edges: list[EdgeType]) -> Columns:
    return {key: dtype for edge in edges for key, dtype in edge.properties.items()}


def ends(edge: EdgeType) -> str:
    return f"FROM {edge.start.label} TO {edge.end.label}"


def _definitions(columns: Columns) -> list[str]:
    return [f"`{name}` {_type_name(dtype)}" for name, dtype in columns.items()]


def _type_name(dtype: object) -> str:
    if isinstance(dtype, pl.List):
        return f"{_type_name(dtype.inner)}[]"
    names = ((TEXT, "STRING"), (INTEGER, "INT64"), (FLOAT, "DOUBLE"), (BOOLEAN, "BOOLEAN"))
    return next(name for known, name in names if known == dtype)
