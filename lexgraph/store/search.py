"""Finding verbs by a part of their spelling."""

from typing import TYPE_CHECKING

import polars as pl

from lexgraph.graph.core import VERB
from lexgraph.spelling import fold
from lexgraph.store.answers import from_table
from lexgraph.store.context import Store

if TYPE_CHECKING:
    import pandas as pd


def search(store: Store, text: str, limit: int = 20) -> "pd.DataFrame":
    """The verbs that have `text` in them, whatever its case and accents, the closest first."""
    typed, folded_lemma = store.value("text", text), pl.col("folded")
    found = (
        store.kept("spellings", lambda: _spellings(store))
        .filter(folded_lemma.str.contains(fold(typed), literal=True))
        .sort(
            pl.col("lemma") != typed,
            ~folded_lemma.str.starts_with(fold(typed)),
            folded_lemma.str.len_chars(),
            "folded",
            "id",
        )
    )
    return from_table(found.head(limit).select("id", "language", verb="lemma"))


def _spellings(store: Store) -> pl.DataFrame:
    verbs = store.graph.stored(VERB)
    return verbs.with_columns(folded=pl.Series(map(fold, verbs["lemma"]), dtype=pl.String))
