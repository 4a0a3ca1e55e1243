"""What the audit knows of each verb: its frames, entry by entry, and its LADL rows."""

from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.analyses.classes import attributes

Flags: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.float64]
Positions: TypeAlias = NDArray[np.intp]

# A rarer LADL column predicts next to nothing, and the cost is cubic in their number.
MIN_COLUMN_SHARE = 0.005


@dataclass(frozen=True)
class Profiles:
    """Verbs by traits. The traits are the frames, then the tables, then the LADL columns."""

    verbs: pl.Series
    frames: pl.Series
    traits: list[str]
    """Each as it is said of verbs: `in table 4`, `with SUJ:NP`."""
    first_column: int
    has: Flags
    rejected: Flags
    """Verbs by frames."""
    entry_frames: Flags
    entry_verbs: Positions

    @property
    def has_frame(self) -> Flags:
        return self.has[:, : len(self.frames)]

    @classmethod
    def of(
        cls,
        verbs: pl.Series,
        listed: pl.DataFrame,
        rows: pl.DataFrame,
        marks: pl.DataFrame,
        decisions: pl.DataFrame,
    ) -> Self:
        """The profiles of `verbs`, after curation. Every table has a `verb`.

        `listed` adds entry, frame and its `marked` spellings, `rows` ladl and clitic, `marks` a
        feature that has a `+`, and `decisions` frame and decision.
        """
        verbs = verbs.unique().sort()
        known = pl.col("verb").is_in(verbs.implode())
        entries = _curated(listed, decisions).filter(known)
        owners = entries.select("entry", "verb").unique().sort("entry")
        in_tables = _tables(rows.filter(known))
        frames, tables, features = (
            each.unique().sort()
            for each in (entries["frame"], in_tables["trait"], marks["feature"])
        )
        marked = _cross(marks["verb", "feature"], verbs, features)
        common = marked.sum(axis=0) >= MIN_COLUMN_SHARE * len(verbs)
        blocks = _cross(entries["verb", "frame"], verbs, frames), _cross(in_tables, verbs, tables)
        return cls(
            verbs,
            frames,
            [
                *(f"with {frame}" for frame in frames),
                *tables,
                *(f"with LADL “{feature}”" for feature in features.filter(common)),
            ],
            len(frames) + len(tables),
            np.hstack([*blocks, marked[:, common]]),
            _cross(decisions.filter(decision="reject")["verb", "frame"], verbs, frames),
            _cross(entries["entry", "frame"], owners["entry"], frames),
            _positions(owners["verb"], verbs).to_numpy().astype(np.intp),
        )


def _curated(listed: pl.DataFrame, decisions: pl.DataFrame) -> pl.DataFrame:
    """verb, entry and frame. An added frame counts as an entry of its own."""
    spellings = listed.select("verb", frame="marked").explode("frame")
    return (
        attributes.frames(spellings, decisions, prepositions=False)
        .select(verb="object", frame="attribute")
        .unique()
        .join(listed.drop("marked"), on=["verb", "frame"], how="left")
        .with_columns(pl.col("entry").fill_null(pl.format("{} {}", "verb", "frame")))
    )


def _tables(rows: pl.DataFrame) -> pl.DataFrame:
    pronominal = rows.filter(pl.col("clitic").str.contains(r"\bs[e'’]"))
    return pl.concat(
        [
            rows.select("verb", trait="in table " + pl.col("ladl")),
            pronominal.select("verb", trait="with a pronominal row in table " + pl.col("ladl")),
            pronominal.select("verb").with_columns(trait=pl.lit("with a pronominal LADL row")),
        ]
    )


def _positions(names: pl.Series, among: pl.Series) -> pl.Series:
    return names.cast(pl.Enum(among), strict=False).to_physical()


def _cross(pairs: pl.DataFrame, rows: pl.Series, columns: pl.Series) -> Flags:
    """The cross table of two columns of names. Other names than those given are left out."""
    row, column = pairs.get_columns()
    found = pl.DataFrame([_positions(row, rows), _positions(column, columns)]).drop_nulls()
    table = np.zeros((len(rows), len(columns)), bool)
    table[tuple(each.to_numpy() for each in found)] = True
    return table
