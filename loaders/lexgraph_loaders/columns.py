"""Text columns as codes, so that string work is done once a value and not once a row."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Rows = NDArray[np.int64]

VALUE = pl.col("value")


@dataclass(frozen=True)
class Column:
    """Row `n` holds `values[codes[n]]`."""

    values: pl.Series
    codes: Rows

    def __getitem__(self, rows: Rows) -> "Column":
        return Column(self.values, self.codes.take(rows))

    def map(self, change: pl.Expr) -> "Column":
        """The column after an expression in `VALUE`."""
        return Column(self.values.to_frame("value").select(change).to_series(), self.codes)

    def test(self, condition: pl.Expr) -> Mask:
        """Which rows meet a condition on `VALUE`."""
        return self._spread(self.map(condition.fill_null(False)).values.to_numpy())

    def among(self, *values: str) -> Mask:
        chosen = np.zeros(len(self.values), bool)
        for value in values:
            chosen |= (self.values == value).to_numpy()
        return self._spread(chosen)

    def numbers(self, number: pl.Expr) -> Rows:
        """Each row's integer, by an expression in `VALUE`."""
        return self.map(number.cast(pl.Int64)).values.to_numpy().take(self.codes)

    def at(self, rows: Rows) -> pl.Series:
        return self.values.gather(self.codes[rows])

    def replaced(self, where: Mask, other: "Column") -> "Column":
        codes = np.where(where, other.codes + len(self.values), self.codes)
        return Column(pl.concat([self.values, other.values], rechunk=True), codes)

    def _spread(self, chosen: Mask) -> Mask:
        return chosen.take(self.codes) if chosen.any() else np.zeros(len(self.codes), bool)
