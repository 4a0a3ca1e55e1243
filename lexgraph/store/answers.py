"""Answers as users get them: pandas DataFrames."""

from typing import TYPE_CHECKING, Any

from lexgraph.graph.engine import Rows

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl


def data_frame(rows: Rows) -> "pd.DataFrame":
    """Rows as users get them: lists stay lists, and whole numbers stay whole beside nulls."""
    import pandas as pd

    def column(values: list[Any]) -> Any:
        kinds = set(map(type, values))
        if kinds == {int, type(None)}:
            return pd.array(values, dtype="Int64")
        return pd.Series(values, dtype=None if values else object)

    columns = [column([row[i] for row in rows.values]) for i in range(len(rows.columns))]
    frame = pd.DataFrame(dict(enumerate(columns)))
    frame.columns = pd.Index(rows.columns)
    return frame


def from_table(table: "pl.DataFrame") -> "pd.DataFrame":
    return data_frame(Rows(table.columns, [list(row) for row in table.iter_rows()]))
