"""A sample of each verb's occurrences that depends on their places in the corpus alone."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.corpus.extraction import Extraction

_MIN_BACKLOG = 100_000
_NO_BAR = 2**64 - 1


class Sample:
    """Gives each occurrence a pseudo-random lot and keeps a verb's lowest ones.

    So the sample is uniform, however the corpus was cut into blocks, and a smaller sample is
    part of a larger one.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._parts: list[Extraction] = []
        self._kept = self._backlog = 0
        # The highest lot that is kept of each verb that has its fill.
        self._bars = pl.DataFrame(schema={"verb": pl.String, "lot": pl.UInt64})

    def add(self, file: int, found: Extraction) -> None:
        """Offers occurrences from the file with this number."""
        number = pl.lit(file, pl.Int64).alias("file")
        lots = np.full(found.structures.height, file, np.uint64)
        for place in ("sentence", "position"):
            lots = _mixed(_mixed(lots) + found.structures[place].to_numpy().astype(np.uint64))
        offered = Extraction(
            found.sentences.with_columns(number),
            found.structures.with_columns(number, lot=lots),
            found.complements.with_columns(number),
        )
        bar = pl.col("verb").replace_strict(*self._bars, default=_NO_BAR, return_dtype=pl.UInt64)
        self._parts.append(hopeful := _restricted(offered, pl.col("lot") <= bar))
        self._backlog += hopeful.structures.height
        if self._backlog > max(self._kept // 2, _MIN_BACKLOG):
            self._thin()

    def of_file(self, file: int) -> Extraction:
        """What is kept of one file, once all have been added."""
        if self._backlog or len(self._parts) > 1:
            self._thin()
        [kept] = self._parts
        tables = (kept.sentences, kept.structures.drop("lot"), kept.complements)
        return Extraction(*(table.filter(file=file).drop("file") for table in tables))

    def _thin(self) -> None:
        lowest = pl.col("lot").rank("ordinal").over("verb") <= self._size
        kept = _restricted(Extraction.concat(self._parts), lowest)
        self._parts, self._kept, self._backlog = [kept], kept.structures.height, 0
        verbs = kept.structures.group_by("verb").agg(pl.col("lot").max(), pl.len())
        self._bars = verbs.filter(len=self._size).drop("len")


def _restricted(found: Extraction, condition: pl.Expr) -> Extraction:
    """The structures that meet a condition, with their sentences and complements."""
    structures = found.structures.filter(condition)
    places = structures.select("file", "sentence", verb_position="position")
    sentences, complements = (
        table.join(places, on=keys, how="semi", maintain_order="left")
        for table, keys in (
            (found.sentences, ["file", "sentence"]),
            (found.complements, places.columns),
        )
    )
    # A filtered string still holds on to its block's whole buffer, until it is copied.
    tables = (sentences, structures, complements)
    return Extraction(*(table.with_columns(pl.col(pl.String) + "") for table in tables))


def _mixed(numbers: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """SplitMix64. Unlike polars' hash, it is the same in every release and on every machine."""
    numbers = numbers + np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        numbers = (numbers ^ (numbers >> np.uint64(shift))) * np.uint64(factor)
    return numbers
