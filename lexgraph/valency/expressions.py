"""What `frames` and `pronominal` say of one text, for a column of a table."""

import polars as pl

from lexgraph.valency.frames import FRENCH_REFLEXIVE, MARKER_PATTERN, REFLEXIVE
from lexgraph.valency.pronominal import clitic_pattern


def without_markers(frame: pl.Expr) -> pl.Expr:
    return frame.str.replace_all(MARKER_PATTERN, "")


def is_pronominal(frame: pl.Expr) -> pl.Expr:
    return frame.str.contains_any([str(REFLEXIVE), str(FRENCH_REFLEXIVE)])


def has_reflexive_clitic(clitics: pl.Expr, language: str) -> pl.Expr:
    return clitics.str.contains(clitic_pattern(language))
