"""The vector of a construction: a block for each slot, which holds the heads that fill it."""

from collections.abc import Callable, Iterator

import numpy as np
import polars as pl
from scipy import sparse

from lexgraph.analyses.senses.head_vectors import Matrix

# Sums of multiples of this are exact, so they do not depend on the order of the rows.
_GRAIN = 2.0**-20


def exact(weight: pl.Expr) -> pl.Expr:
    return (weight / _GRAIN).round() * _GRAIN


def compose(terms: pl.DataFrame, heads: Matrix) -> Iterator[Matrix]:
    """One matrix for each group, in order, with a row for each item.

    terms: group, item (from 0 in its group, all present), block, row (of `heads`, or null in
    a block that has no heads), and their one weight. A block holds the sum of its weights,
    which says that the slot is there, then the weighted sum of its heads' vectors.
    """
    terms = (
        terms.select("group", "item", "row", "weight", pl.col("block").rank("dense"))
        .sort("group", "block", "item", "row")
        .with_columns(cell=pl.struct("group", "block", "item").rle_id())
    )
    cells = terms.group_by("cell", maintain_order=True).agg(
        pl.col("group", "block", "item").first(), exact(pl.col("weight")).sum(), pl.col("row").max()
    )
    headed = terms.drop_nulls("row")
    mixture = sparse.csr_array(
        (
            headed["weight"].to_numpy(),
            (headed["cell"].rle_id().to_numpy(), headed["row"].to_numpy()),
        ),
        shape=(cells["row"].count(), len(heads)),
    )
    presence = _matrices(cells, cells["weight"].to_numpy()[:, None])
    filled = _matrices(cells.drop_nulls("row"), mixture @ heads)
    groups = cells.group_by("group").agg(pl.col("item").max() + 1).sort("group")
    for group, items in groups.iter_rows():
        yield np.hstack([presence(group, items), filled(group, items)])


def _matrices(cells: pl.DataFrame, values: Matrix) -> Callable[[int, int], Matrix]:
    """A function that lays a group's values out, with a row for each item."""
    groups, items = cells["group"].cast(pl.Int64).to_numpy(), cells["item"].to_numpy()
    blocks = cells.select(pl.struct("group", "block").rle_id()).to_series().to_numpy()

    def matrix(group: int, height: int) -> Matrix:
        start, stop = groups.searchsorted([group, group + 1])
        if start == stop:
            return np.zeros((height, 0))
        block = blocks[start:stop] - blocks[start]
        laid_out = np.zeros((height, block[-1] + 1, values.shape[1]))
        laid_out[items[start:stop], block] = values[start:stop]
        return laid_out.reshape(height, -1)

    return matrix
