"""Exact counts over a stream of extractions, in memory that grows with the vocabulary alone."""

import polars as pl

from lexgraph.corpus.extraction import Extraction

_MIN_BACKLOG = 1_000_000
_COUNT = pl.col("count").sum()
_SLOT = ("verb", "function", "category", "marker")
_CLAUSE = ("clause", "mood", "voice", "negation", "inflected", "doubtful")
_OBJECT = ("verb", *_CLAUSE, "object_case", "quantity")


class _Tally:
    """Counts the rows with each combination of the given columns' values."""

    def __init__(self, *columns: str) -> None:
        self._columns = columns
        self._tables: list[pl.DataFrame] = []
        self._merged = self._backlog = 0
        # Codes take a quarter of the memory of strings, and are grouped faster.
        self._coded = pl.Categorical(pl.Categories.random())

    def add(self, table: pl.DataFrame) -> None:
        rows = table.select(*self._columns, count=pl.lit(1, pl.Int64))
        self._tables.append(rows.with_columns(pl.col(pl.String).cast(self._coded)))
        self._backlog += table.height
        # Waiting until the new rows outnumber the merged ones keeps the total work linear.
        if self._backlog > max(self._merged, _MIN_BACKLOG):
            self._merge()

    def counts(self) -> pl.DataFrame:
        return self._merge().cast({self._coded: pl.String})

    def _merge(self) -> pl.DataFrame:
        grouped = pl.concat(self._tables).lazy().group_by(self._columns).agg(_COUNT)
        merged = grouped.collect(engine="streaming")  # twice as fast as the eager engine
        self._tables, self._merged, self._backlog = [merged], merged.height, 0
        return merged

    def with_heads(self) -> pl.DataFrame:
        """One row for all heads, which are listed with their counts, the most frequent first."""
        keys = [column for column in self._columns if column != "head"]
        merged = self._merge()
        # Sorting the vocabulary once leaves only numbers to compare.
        heads = merged["head"].unique().cast(pl.String).sort().cast(self._coded)
        alphabetical = heads.to_frame().with_row_index("rank")
        ranked = merged.join(alphabetical, on="head").sort(pl.col("rank") - pl.col("count") * 2**32)
        listed = ranked.group_by(keys).agg(
            _COUNT, heads=pl.col("head").cast(pl.String), counts="count"
        )
        return listed.cast({self._coded: pl.String}).sort(keys)


class Counts:
    """What a corpus shows of each verb. Each table has `verb` and `count`, in a fixed order."""

    def __init__(self) -> None:
        self._frames = _Tally("verb", "frame")
        self._auxiliaries = _Tally("verb")
        self._slots = _Tally(*_SLOT, "head")
        self._objects = _Tally(*_OBJECT, "head")

    def add(self, found: Extraction) -> None:
        self._frames.add(found.structures)
        self._auxiliaries.add(found.auxiliaries)
        self._slots.add(found.complements)
        rows = (found.complements["object_case"] != "").arg_true().to_numpy()
        objects = found.complements.select("verb", "object_case", "quantity", "head")[rows]
        self._objects.add(objects.hstack(found.structures.select(_CLAUSE)[found.owners[rows]]))

    def usage(self) -> pl.DataFrame:
        return self._frames.counts().group_by("verb").agg(_COUNT).sort("verb")

    def auxiliaries(self) -> pl.DataFrame:
        return self._auxiliaries.counts().sort("verb")

    def case_frames(self) -> pl.DataFrame:
        return self._frames.counts().sort("verb", "frame")

    def slots(self) -> pl.DataFrame:
        return self._slots.with_heads()

    def objects(self) -> pl.DataFrame:
        return self._objects.with_heads()
