"""What store format 1 did not record of a classification."""

import polars as pl

from lexgraph.analyses.classes.model import CLASSIFICATION
from lexgraph.analyses.classes.settings import PAPER_LEXICONS
from lexgraph.graph.engine import Draft
from lexgraph.graph.schema import TEXTS


def name_lexicons(draft: Draft) -> None:
    """Those that were not of a corpus were all of the paper's two lexicons."""
    is_french = pl.col("basis") == "lexicon"
    lexicons = pl.when(is_french).then(pl.lit(list(PAPER_LEXICONS), TEXTS))
    unnamed = draft.stored(CLASSIFICATION).filter(pl.col("has_groups").is_null())
    if unnamed.height:
        filled = unnamed.select("id", has_groups=is_french, lexicons=lexicons.otherwise([]))
        draft.fill(CLASSIFICATION, filled)
