"""An answer as JSON, or as CSV that is safe to open in a spreadsheet."""

import json
from collections.abc import Hashable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl


# Where the verb and its complements stand in a sentence: for programs, not for readers.
SPANS = ("start", "stop", "head_start", "head_stop", "head_starts", "head_stops")


def telling_columns(rows: list[dict[str, Any]]) -> list[str]:
    """The columns that a reader has a use for: not the spans, nor those that are empty."""
    names = [name for name in rows[0] if name not in SPANS or "text" not in rows[0]] if rows else []
    return [name for name in names if any(row[name] not in (None, "", []) for row in rows)]


def records(answer: "pd.DataFrame") -> list[dict[str, Any]]:
    """The rows as plain Python values, with None for what is missing."""
    names, columns = list(map(str, answer.columns)), [_values(each) for _, each in answer.items()]
    return [dict(zip(names, row, strict=True)) for row in zip(*columns, strict=True)]


def _values(column: "pd.Series") -> list[Any]:
    values: list[Any] = column.tolist()
    for position in column.isna().to_numpy().nonzero()[0].tolist():
        values[position] = None
    return values


def to_json(answer: "pd.DataFrame") -> str:
    return "[" + ",\n ".join(map(_json, records(answer))) + "]\n"


def to_csv(answer: "pd.DataFrame") -> str:
    import polars as pl

    cells = pl.DataFrame({str(i): _cells(*each) for i, each in enumerate(answer.items())})
    if cells.width > 1:  # a lone empty cell keeps its quotes, or its row would be a blank line
        cells = cells.with_columns(pl.all().replace("", None))
    return cells.write_csv(include_header=False)


def cell_text(value: Any) -> str:
    """A value in one cell. Items are parted by semicolons, since frames have commas."""
    if value is None:
        return ""
    if isinstance(value, list) and not any(isinstance(item, list | dict) for item in value):
        return "; ".join(map(cell_text, value))
    return _json(value) if isinstance(value, list | dict | bool) else str(value)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _cells(name: Hashable, column: "pd.Series") -> "pl.Series":
    """The heading and then the cells, with each distinct value worked on once."""
    import polars as pl

    if column.dtype == object:
        return pl.Series(map(_inert, [name, *_values(column)]))
    codes, distinct = column.factorize()
    texts = pl.Series(map(_inert, [*distinct.tolist(), None]))  # what is missing has code -1
    return pl.Series([_inert(name)]).append(texts.gather(codes))


def _inert(value: Any) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    text = cell_text(value).replace("\r", "\n")
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith("\t")
    return f"'{text}" if is_formula and not isinstance(value, int | float) else text
