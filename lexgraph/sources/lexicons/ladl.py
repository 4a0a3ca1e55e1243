"""The LADL tables as entries, tables and features."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import polars as pl

from lexgraph.graph.core import VERB, verb_id, verb_nodes
from lexgraph.graph.schema import GraphType, NodeType, Tables, conform
from lexgraph.sources.contract import Options, Resource, Task
from lexgraph.sources.lexicons import model
from lexgraph.sources.overlay import by_key, overlaid
from lexgraph_loaders import ladl

KIND = "ladl"
recognises = ladl.recognises

# `+` and words become edges, these become lists on the entry, and the rest is `-`.
_LISTED = {"uncoded": "~", "doubtful": "?", "unfilled": "<E>"}


def resources(files: Sequence[Path], options: Options) -> list[Resource]:
    return [Resource(KIND, "fr", by_key(files, lambda file: ladl.table_name(file.name)), "LGPL-LR")]


def tables(task: Task) -> Iterator[Tables]:
    with task.progress.step("Reading the LADL tables"):
        read = ladl.read(task.resource.files.values())
    earlier = task.earlier or {}
    rows = _rows(read)
    if model.ENTRY in earlier:
        given = pl.col("end").is_in(read.tables["table"].implode())
        replaced = earlier[model.ENTRY_TABLE].filter(given)["start"]
        rows = overlaid(rows, earlier, {model.ENTRY: replaced})
    yield {VERB: verb_nodes("fr", read.entries["lemma"]), **rows, **_definitions(read, earlier)}


def _rows(read: ladl.Ladl) -> Tables:
    entries = read.entries.with_columns(id=pl.format("ladl:{}:{}", "table", "number"))
    cells = read.cells.filter(pl.col("value") != "-")
    nodes = entries
    for name, value in _LISTED.items():
        listed = cells.filter(value=value).group_by("row").agg(pl.col("feature").alias(name))
        nodes = nodes.join(listed, on="row", how="left", maintain_order="left")
    verb = pl.format("{} {}", "clitic", "wording").str.replace("' ", "'").str.strip_chars()
    positive = cells.filter(~pl.col("value").is_in(list(_LISTED.values())))
    return {
        model.ENTRY: nodes.with_columns(
            pl.col(*_LISTED).fill_null([]),
            name=pl.format("{} ({})", verb, "table"),
            resource=pl.lit(KIND),
        ).drop("row", "table", "lemma"),
        model.HAS_ENTRY: entries.select(start=verb_id("fr", pl.col("lemma")), end="id"),
        model.ENTRY_TABLE: entries.select(start="id", end="table"),
        model.ENTRY_FEATURE: positive.select(
            "value", start=entries["id"].gather(positive["row"]), end="feature"
        ),
    }


def _definitions(read: ladl.Ladl, earlier: Tables) -> Tables:
    """Tables and features. Each has several files to draw on, and keeps what none replaces."""
    constants = read.constants.filter(pl.col("value").str.contains("+", literal=True)).select(
        "value", start="table", end="feature"
    )
    if read.constants.is_empty():
        constants = earlier.get(model.TABLE_FEATURE, constants)
    terms = pl.concat_list("properties", "negations", "other")
    formulas = read.formulas.select(
        "construction",
        "remarks",
        "example",
        id="table",
        formula=terms.list.filter(pl.element() != "").list.join(" et "),
    )
    ladl_tables = _merged(
        model.LADL_TABLE,
        earlier,
        formulas,
        read.tables.select("features", id="table"),
        constants.select(id="start"),
    )
    used = pl.concat([ladl_tables["features"].explode().drop_nulls(), constants["end"]]).unique()
    features = _merged(
        model.FEATURE, earlier, read.descriptions.rename({"feature": "id"}), used.to_frame("id")
    ).filter(pl.col("id").is_in(used.implode()) | pl.col("description").is_not_null())
    found: dict[GraphType, pl.DataFrame] = {model.LADL_TABLE: ladl_tables, model.FEATURE: features}
    return found | {model.TABLE_FEATURE: constants}


def _merged(node: NodeType, earlier: Tables, *partial: pl.DataFrame) -> pl.DataFrame:
    """One row for each id, with the latest value of each property."""
    layers = [earlier[node], *partial] if node in earlier else partial
    return (
        pl.concat(conform(node, layer) for layer in layers)
        .group_by("id")
        .agg(pl.all().drop_nulls().last())
        .with_columns(name="id")
        .sort("id")
    )
