"""For each class of one classification, the most like it in another."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.fca.bits import Floats

# Pairs of classes that are scored at once.
_PAIRS = 4_000_000


def f1(shared: NDArray[np.floating], sizes: Floats, other_sizes: Floats) -> Floats:
    """The F1 of each of some sets with each of others, given how many members they share."""
    scores: Floats = 2 * shared / np.maximum(np.add.outer(sizes, other_sizes), 1)
    return scores


def nearest(first: pl.DataFrame, second: pl.DataFrame) -> pl.DataFrame:
    """id, match, overlap, given the `id` and `verbs` of two sets of classes.

    The overlap is the F1 of the verbs, and the first id wins a tie. A class that shares no verb
    has the match "".
    """
    from scipy.sparse import csr_array

    second = second.sort("id")
    verbs = pl.concat([first["verbs"], second["verbs"]]).explode().drop_nulls().unique().sort()

    def members(classes: pl.DataFrame) -> csr_array:
        pairs = classes.with_row_index().explode("verbs").drop_nulls()
        cells = pairs["index"].to_numpy(), verbs.search_sorted(pairs["verbs"]).to_numpy()
        return csr_array((np.ones(pairs.height), cells), shape=(classes.height, len(verbs)))

    ours, theirs = members(first), members(second).T.tocsr()
    our_sizes, their_sizes = ours.sum(axis=1), theirs.sum(axis=0)
    best, overlap = np.zeros(first.height, np.int64), np.zeros(first.height)
    step = max(1, _PAIRS // max(1, second.height))
    for start in range(0, first.height if theirs.nnz else 0, step):
        rows = slice(start, start + step)
        scores = f1((ours[rows] @ theirs).toarray(), our_sizes[rows], their_sizes)
        best[rows], overlap[rows] = scores.argmax(axis=1), scores.max(axis=1)
    matches = pl.concat([pl.Series([""]), second["id"]]).gather(np.where(overlap, best + 1, 0))
    return first.select("id", match=matches, overlap=overlap)
