"""Answers fetched many rows to a record: the driver's cost is by the record."""

import re
from collections.abc import Callable
from typing import Any

import polars as pl
import pyarrow as pa

from lexgraph.graph.engine import Parameters, Rows
from lexgraph.graph.server.connection import Transaction, run

_NODES_IN_A_RECORD = 5_000
_ITEM = re.compile(r"(\w+\.`?\w+`?)(?: AS `?(\w+)`?)?")
# A match that begins at a named node and only returns properties can be cut up by that node.
_SCAN = re.compile(
    r"(?P<match>(?P<first>MATCH \((?P<node>\w+):\w+)(?:(?!\bWITH\b).)*?)"
    rf"\s+RETURN (?P<items>{_ITEM.pattern}(?:,\s+{_ITEM.pattern})*)",
    re.DOTALL,
)
_RETURN = re.compile(r".*\bRETURN\b(.*?)(?:\b(?:ORDER BY|SKIP|LIMIT)\b.*)?", re.DOTALL)
_BRACKETED = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")
_NAMED = re.compile(r"(?:.*\sAS)?\s*`?([A-Za-z]\w*)`?\s*", re.DOTALL)


def read_rows(transaction: Transaction, cypher: str, parameters: Parameters | None) -> Rows:
    """Any of lexgraph's own queries; as one record if each column has a name."""
    if not (names := _column_names(cypher)):
        return run(transaction, cypher, parameters)
    row = ", ".join(f"`{name}`" for name in names)
    collected = f"CALL () {{\n{cypher}\n}} RETURN collect([{row}])"
    return Rows(names, run(transaction, collected, parameters).values[0][0])


def _column_names(cypher: str) -> list[str] | None:
    if not (returned := _RETURN.fullmatch(cypher)):
        return None
    items, nested = returned[1], 1
    while nested:
        items, nested = _BRACKETED.subn("~", items)
    named = [_NAMED.fullmatch(item) for item in items.split(",")]
    return [item[1] for item in named if item] if all(named) else None


def read_table(
    transaction: Transaction,
    cypher: str,
    parameters: Parameters | None,
    relabel: Callable[[str], str],
) -> pl.DataFrame:
    if not (scan := _SCAN.fullmatch(cypher)):
        return _table(*read_rows(transaction, relabel(cypher), parameters))
    items = _ITEM.findall(scan["items"])
    names = [alias or value for value, alias in items]
    values = ", ".join(value for value, _ in items)
    chunked = (
        f"{scan['first']}) WITH collect({scan['node']}) AS _all "
        f"UNWIND range(0, size(_all), {_NODES_IN_A_RECORD}) AS _from "
        f"WITH _all[_from.._from + {_NODES_IN_A_RECORD}] AS _some "
        f"CALL (_some) {{ UNWIND _some AS {scan['node']} {scan['match']} "
        f"RETURN collect([{values}]) AS _rows }} RETURN _rows"
    )
    records = transaction.run(relabel(chunked), dict(parameters or {}))
    return pl.concat((_table(names, rows) for [rows] in records), how="vertical_relaxed")


def _table(names: list[str], rows: list[list[Any]]) -> pl.DataFrame:
    columns = [pa.array([row[i] for row in rows]) for i in range(len(names))]
    return pl.DataFrame(pa.table(columns, names))
