"""The units of a lexicon that comes a file at a time: LADL tables and VerbNet's top classes.

Each is replaced or removed on its own. Any other lexicon is one unit, named "".
"""

import polars as pl

from lexgraph.graph import Draft
from lexgraph.graph.core import FINGERPRINT, SOURCE
from lexgraph.graph.schema import GraphType, NodeType
from lexgraph.sources.lexicons import model
from lexgraph.sources.overlay import overlaid

WHOLE = ""
# What the units of each kind of source are called.
UNIT_WORDS = {"ladl": "table", "verbnet": "class"}


class SourceTables(dict[GraphType, pl.DataFrame]):
    """The tables of one source, in which a type that it does not use has no rows."""

    def __missing__(self, kind: GraphType) -> pl.DataFrame:
        return pl.DataFrame(schema=dict(kind.columns)).drop("part", strict=False)


def stored_tables(draft: Draft, part: str) -> SourceTables:
    """What a source has written, without the shared nodes and the edges of analyses."""
    labels = draft.labels(part) - {SOURCE.label, FINGERPRINT.label}
    nodes = [node for node in draft.model.nodes if node.label in labels]
    edges = [
        edge
        for edge in draft.model.edges_of(nodes)
        if all(end.shared or end in nodes for end in (edge.start, edge.end))
    ]
    kinds: list[GraphType] = [*nodes, *edges]
    return SourceTables(
        {kind: draft.stored(kind, part).drop("part", strict=False) for kind in kinds}
    )


def verbs_by_unit(kind: str, tables: SourceTables) -> pl.DataFrame:
    """unit, verb, count: how many entries or members each unit has of each verb."""
    edge = model.VERBNET_MEMBER if kind == "verbnet" else model.HAS_ENTRY
    listed = tables[edge].select(verb="start", id="end")
    if kind in UNIT_WORDS:
        listed = listed.join(_unit_of_nodes(kind, tables)[edge.end], on="id")
    else:
        listed = listed.with_columns(unit=pl.lit(WHOLE))
    return listed.group_by("unit", "verb").len("count")


def units_by_file(kind: str, tables: SourceTables) -> dict[str, set[str]]:
    """The units that came from each file, by its name."""
    found: dict[str, set[str]] = {}
    if kind in UNIT_WORDS:
        node = model.VERBNET_CLASS if kind == "verbnet" else model.ENTRY
        placed = tables[node].join(_unit_of_nodes(kind, tables)[node], on="id")
        for file, unit in placed.select("file", "unit").unique().iter_rows():
            found.setdefault(file, set()).add(unit)
    return found


def without_units(kind: str, tables: SourceTables, units: set[str]) -> SourceTables:
    going = {
        node: placed.filter(pl.col("unit").is_in(units))["id"]
        for node, placed in _unit_of_nodes(kind, tables).items()
    }
    kept = SourceTables(
        overlaid({each: table.clear() for each, table in tables.items()}, tables, going)
    )
    return _without_columns(kept, units) if kind == "ladl" else kept


def _without_columns(tables: SourceTables, units: set[str]) -> SourceTables:
    """A table keeps the definition that another file gave it, for when its rows come back."""
    constants, is_gone = tables[model.TABLE_FEATURE], pl.col("id").is_in(units)
    is_defined = pl.col("formula").is_not_null() | pl.col("id").is_in(constants["start"].implode())
    tables[model.LADL_TABLE] = left = (
        tables[model.LADL_TABLE]
        .filter(~is_gone | is_defined)
        .with_columns(features=pl.when(~is_gone).then("features"))
    )
    used = pl.concat([left["features"].explode(), constants["end"]]).implode()
    is_needed = pl.col("id").is_in(used) | pl.col("description").is_not_null()
    tables[model.FEATURE] = tables[model.FEATURE].filter(is_needed)
    return tables


def _unit_of_nodes(kind: str, tables: SourceTables) -> dict[NodeType, pl.DataFrame]:
    """id, unit, for each label whose nodes belong to one unit."""
    if kind == "ladl":
        return {model.ENTRY: tables[model.ENTRY_TABLE].select(id="start", unit="end")}
    classes = tables[model.VERBNET_CLASS].select("id", unit="top")
    frames = tables[model.VERBNET_SYNTAX].select(id="end", owner="start")
    entries = tables[model.ENTRY_CLASS].select(id="start", owner="end")
    return {
        model.VERBNET_CLASS: classes,
        **{
            node: owned.join(classes, left_on="owner", right_on="id").drop("owner")
            for node, owned in ((model.VERBNET_FRAME, frames), (model.ENTRY, entries))
        },
    }
