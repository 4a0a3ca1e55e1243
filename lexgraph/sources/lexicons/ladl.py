"""The LADL tables as entries, tables and features."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import polars as pl

from lexgraph.errors import UsageError
from lexgraph.graph.core import VERB, verb_id, verb_nodes
from lexgraph.graph.schema import TEXT, GraphType, NodeType, Tables, conform
from lexgraph.sources.contract import Options, Resource, Task
from lexgraph.sources.lexicons import ladl_slots, mapping, model
from lexgraph.sources.overlay import by_key, overlaid
from lexgraph_loaders import ladl

KIND = "ladl"
recognises = ladl.recognises

# `+` and words become edges, these become lists on the entry, and the rest is `-`.
_LISTED = {"uncoded": "~", "doubtful": "?", "unfilled": "<E>"}


def resources(files: Sequence[Path], options: Options) -> list[Resource]:
    if options.name and len(files) > 1:
        raise UsageError("--name names one table. Give its file alone.")
    keyed = by_key(files, lambda file: options.name or ladl.table_name(file.name))
    return [Resource(KIND, "fr", keyed, "LGPL-LR")]


def tables(task: Task) -> Iterator[Tables]:
    with task.progress.step("Reading the LADL tables"):
        read = ladl.read(task.resource.files.values())
    if task.options.name:
        read = _renamed(read, task.options.name)
    earlier = task.earlier or {}
    rows = _rows(read)
    if model.ENTRY in earlier:
        given = pl.col("end").is_in(read.tables["table"].implode())
        replaced = earlier[model.ENTRY_TABLE].filter(given)["start"]
        rows = overlaid(rows, earlier, {model.ENTRY: replaced})
    verbs = verb_nodes("fr", read.entries["lemma"])
    yield with_constructions({VERB: verbs, **rows, **_definitions(read, earlier)})


def _renamed(read: ladl.Ladl, name: str) -> ladl.Ladl:
    if read.tables.height != 1:
        raise UsageError(f"--name names one table, and the files hold {read.tables.height}.")
    table = pl.lit(name).alias("table")
    return replace(
        read, tables=read.tables.with_columns(table), entries=read.entries.with_columns(table)
    )


def with_constructions(tables: Tables) -> Tables:
    """The LADL tables' part of the graph, with each row in the common notation.

    It reads the graph's tables and not the files, as a table's formula may come after its rows.
    """
    names = [name for name in tables[model.FEATURE]["id"] if ladl_slots.is_relevant(name)]
    relevant = pl.col("end").is_in(pl.Series(names, dtype=TEXT).implode())
    in_table = tables[model.ENTRY_TABLE].select(id="start", table="end")
    entries = mapping.with_lemmas(tables).join(in_table, on="id", maintain_order="left")
    unfilled = entries.select(start="id", end="unfilled", value=pl.lit("<E>")).explode("end")
    cells = (
        pl.concat(
            [
                tables[model.ENTRY_FEATURE].select("start", "end", "value"),
                unfilled.filter(pl.col("end").str.contains(r"^Prép\d$")),
            ]
        )
        .filter(relevant)
        .sort("end")
        .group_by(id="start")
        .agg(cells=pl.concat_str("end", "value", separator="\t").str.join("\n"))
    )
    rows = entries.join(cells, on="id", how="left", maintain_order="left").with_columns(
        pl.col("cells", "clitic").fill_null(""),
        after=pl.col("wording").str.extract(r" (Ad[vj]\w*)$").fill_null(""),
    )
    uses, patterns = mapping.by_pattern(rows, ["table", "cells", "clitic", "after"])
    formulas = dict(tables[model.LADL_TABLE].select("id", "construction").rows())
    constants = defaultdict(list)
    for table, feature in (
        tables[model.TABLE_FEATURE].filter(relevant)["start", "end"].sort("end").rows()
    ):
        constants[table].append((feature, "+"))
    described = [
        ladl_slots.constructions(
            formulas.get(table) or "",
            [*constants[table], *(cell.partition("\t")[::2] for cell in own.splitlines())],
            clitic,
            after,
        )
        for table, own, clitic, after in patterns
    ]
    groups = in_table.group_by("id").agg(groups="table")
    nodes = tables[model.ENTRY].drop("groups", strict=False)
    nodes = nodes.join(groups, on="id", how="left", maintain_order="left")
    return mapping.with_constructions({**tables, model.ENTRY: nodes}, uses, described, "fr")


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
    constants = read.constants.filter(pl.col("value").is_in(["+", "++"])).select(
        "value", start="table", end="feature"
    )
    if model.TABLE_FEATURE in earlier:
        kept = earlier[model.TABLE_FEATURE].join(
            read.constants, left_on="start", right_on="table", how="anti"
        )
        constants = pl.concat([kept.select(constants.columns), constants])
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
