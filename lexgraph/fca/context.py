"""A formal context: which objects have which attributes."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import numpy as np
import polars as pl

from lexgraph.errors import LimitError

if TYPE_CHECKING:
    from lexgraph.fca.bits import Flags

MAX_CELLS = 500_000_000


@dataclass(frozen=True)
class Context:
    objects: pl.Series
    attributes: pl.Series
    incidence: "Flags"

    @classmethod
    def from_positions(cls, objects: pl.Series, attributes: pl.Series, pairs: pl.DataFrame) -> Self:
        """`pairs` has the position of an `object` and of an `attribute` in each row."""
        if len(objects) * len(attributes) > MAX_CELLS:
            raise LimitError(
                f"A context of {len(objects):,} objects and {len(attributes):,} attributes is past "
                f"the limit of {MAX_CELLS:,} cells. Leave out its rarest attributes."
            )
        incidence = np.zeros((len(objects), len(attributes)), bool)
        incidence[pairs["object"].to_numpy(), pairs["attribute"].to_numpy()] = True
        return cls(objects, attributes, incidence)

    @classmethod
    def from_names(cls, pairs: pl.DataFrame) -> Self:
        """`pairs` has the name of an `object` and of an `attribute` in each row."""
        # Sorted, so that no result depends on the order of the pairs.
        objects, attributes = (pairs[side].unique().sort() for side in ("object", "attribute"))
        positions = pairs.select(
            pl.col("object").cast(pl.Enum(objects)).to_physical(),
            pl.col("attribute").cast(pl.Enum(attributes)).to_physical(),
        )
        return cls.from_positions(objects, attributes, positions)

    def cxt(self) -> str:
        """The context in Burmeister's format."""
        names = [" ".join(name.split()) for name in (*self.objects, *self.attributes)]
        rows = [row.tobytes().decode() for row in np.where(self.incidence, b"X", b".")]
        sizes = [str(len(self.objects)), str(len(self.attributes))]
        return "\n".join(["B", "", *sizes, "", *names, *rows, ""])


def named(sets: "Flags", names: pl.Series) -> pl.Series:
    """Each row of a boolean matrix as the list of the names of its columns."""
    import pyarrow as pa

    row, column = np.divmod(np.flatnonzero(sets), max(1, len(names)))
    offsets = np.searchsorted(row, np.arange(len(sets) + 1))
    return pl.Series(pa.LargeListArray.from_arrays(offsets, names.gather(column).to_arrow()))
