"""What the audit knows of each verb: its frames, entry by entry, its groups and its columns."""

from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.analyses.classes.decisions import curated
from lexgraph.valency.frames import without_markers
from lexgraph.valency.notation import notation_of, to_common, to_french

Flags: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.float64]
Positions: TypeAlias = NDArray[np.intp]

# A rarer column predicts next to nothing, and the cost is cubic in their number.
MIN_COLUMN_SHARE = 0.005
# Of a larger lexicon, only this many of the commonest frames, groups and columns are traits.
MAX_TRAITS_OF_A_KIND = 600


@dataclass(frozen=True)
class Profiles:
    """Verbs by traits. The traits are the frames, then the groups, then the columns."""

    verbs: pl.Series
    frames: pl.Series
    traits: list[str]
    """Each as it is said of verbs: `in table 4`, `with SUJ:NP`."""
    first_column: int
    has: Flags
    closed: Flags
    """Verbs by frames: those not to suggest, though the verb is not listed with them."""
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
        groups: pl.DataFrame,
        columns: pl.DataFrame,
        decisions: pl.DataFrame,
    ) -> Self:
        """The profiles of `verbs`, after curation. Every table has a `verb`.

        `listed` adds entry, frame and its `marked` spellings, `groups` and `columns` a trait, and
        `decisions` frame and decision.
        """
        verbs = verbs.unique().sort()
        known = pl.col("verb").is_in(verbs.implode())
        entries = _curated(listed, decisions).filter(known)
        owners = entries.select("entry", "verb").unique().sort("entry")
        tables = [entries["verb", "frame"], groups.filter(known), columns.filter(known)]
        fewest = (1, 1, MIN_COLUMN_SHARE * len(verbs))
        frames, *others = names = list(map(_commonest, tables, fewest))
        rejected = decisions.filter(decision="reject")["verb", "frame"]
        notation = min(map(notation_of, frames), default="label")
        if notation != "label":
            spelt = {each: _in_notation(each, notation) for each in rejected["frame"].unique()}
            rejected = rejected.with_columns(pl.col("frame").replace(spelt))
        return cls(
            verbs,
            frames,
            [*(f"with {frame}" for frame in frames), *others[0], *others[1]],
            len(frames) + len(others[0]),
            np.hstack([cross(table, verbs, own) for table, own in zip(tables, names, strict=True)]),
            cross(rejected, verbs, frames),
            cross(entries["entry", "frame"], owners["entry"], frames),
            positions(owners["verb"], verbs).to_numpy().astype(np.intp),
        )


def _commonest(pairs: pl.DataFrame, fewest: float) -> pl.Series:
    """The names in the second column that enough verbs have, in order."""
    counts = pairs.unique().group_by(name=pl.nth(1)).len().filter(pl.col("len") >= fewest)
    ranked = counts.sort("len", "name", descending=[True, False])
    return ranked["name"].head(MAX_TRAITS_OF_A_KIND).sort()


def _in_notation(frame: str, notation: str) -> str:
    if notation_of(frame) in (notation, "label"):
        return frame
    return without_markers(to_french(frame)) if notation == "french" else to_common(frame)


def _curated(listed: pl.DataFrame, decisions: pl.DataFrame) -> pl.DataFrame:
    """verb, entry and frame. An added frame counts as an entry of its own."""
    kept = curated(listed.select("verb", frame="marked").explode("frame"), decisions)
    french = (each for each in kept["frame"].unique() if notation_of(each) == "french")
    return (
        kept.with_columns(pl.col("frame").replace({each: without_markers(each) for each in french}))
        .unique()
        .join(listed.select("verb", "entry", "frame"), on=["verb", "frame"], how="left")
        .with_columns(pl.col("entry").fill_null(pl.format("{} {}", "verb", "frame")))
    )


def positions(names: pl.Series, among: pl.Series) -> pl.Series:
    return names.cast(pl.Enum(among), strict=False).to_physical()


def cross(pairs: pl.DataFrame, rows: pl.Series, columns: pl.Series) -> Flags:
    """The cross table of two columns of names. Other names than those given are left out."""
    row, column = pairs.get_columns()
    found = pl.DataFrame([positions(row, rows), positions(column, columns)]).drop_nulls()
    table = np.zeros((len(rows), len(columns)), bool)
    table[tuple(each.to_numpy() for each in found)] = True
    return table
