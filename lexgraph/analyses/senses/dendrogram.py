"""Hierarchical clustering by cosine distance, as rows in which a cut is one comparison."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import polars as pl
from scipy.cluster.hierarchy import cophenet, linkage
from scipy.spatial.distance import squareform

from lexgraph.analyses.senses.head_vectors import Matrix

_Linkage = Literal["average", "complete", "single"]
# In the order of preference, for ties.
LINKAGES: tuple[_Linkage, ...] = ("average", "complete", "single")
ABOVE_ROOT = 2.0
# Rounding errors must not decide a tie, and no merge may be at 0, where the leaves are.
_DECIMALS = 6

_Node = tuple[int, int | None, float, float, int, int, int, int]
_NODE = {
    "node": pl.Int64,
    "parent": pl.Int64,
    "height": pl.Float64,
    "parent_height": pl.Float64,
    "first": pl.Int64,
    "last": pl.Int64,
    "count": pl.Int64,
    "chief": pl.Int64,
}


@dataclass(frozen=True)
class Dendrogram:
    """`merges` is scipy's linkage matrix; `correlation` is None where it is undefined."""

    merges: Matrix
    linkage: str
    correlation: float | None

    def nodes(self, sizes: list[int], merits: list[float] | None = None) -> list[_Node]:
        """node, parent, height, parent_height, first, last, count, chief; numbered as in scipy.

        `first` and `last` are places in the order of the leaves, where the branch with more
        occurrences comes first. `chief` is the node's leaf with the most `merits`, which are
        by default the sizes.
        """
        leaves = len(sizes)
        children: list[list[int]] = self.merges[:, :2].astype(int).tolist()
        heights: list[float] = [0.0] * leaves + self.merges[:, 2].tolist()
        sizes, widths, chiefs = sizes.copy(), [1] * leaves, list(range(leaves))
        for left, right in children:
            sizes.append(sizes[left] + sizes[right])
            widths.append(widths[left] + widths[right])
            chiefs.append(max(chiefs[left], chiefs[right], key=(merits or sizes).__getitem__))
        rows: list[_Node] = []
        waiting: list[tuple[int, int | None, int]] = [(len(heights) - 1, None, 0)]
        for node, parent, first in waiting:
            above = ABOVE_ROOT if parent is None else heights[parent]
            last = first + widths[node] - 1
            rows.append(
                (node, parent, heights[node], above, first, last, sizes[node], chiefs[node])
            )
            if node >= leaves:
                larger, smaller = children[node - leaves]
                if sizes[larger] < sizes[smaller]:
                    larger, smaller = smaller, larger
                waiting += (larger, node, first), (smaller, node, first + widths[larger])
        return rows


def node_table(rows: list[_Node]) -> pl.DataFrame:
    return pl.DataFrame(rows, _NODE, orient="row")


def cosine_distances(cosines: Matrix) -> Matrix:
    """Cosines from 1 to -1 as distances from 0 to 1, so that 0.5 is 'unrelated'."""
    return np.clip(((1 - cosines) / 2).round(_DECIMALS), 10.0**-_DECIMALS, 1)


def dendrogram(cosines: Matrix) -> Dendrogram:
    """The tree of whichever linkage has the best cophenetic correlation."""
    if len(cosines) == 1:
        return Dendrogram(np.zeros((0, 4)), LINKAGES[0], None)
    distances = cosine_distances(squareform(cosines, checks=False))
    if distances.min() == distances.max():
        return Dendrogram(_merges(distances, LINKAGES[0]), LINKAGES[0], None)
    # Three leaves have one tree, whatever the linkage.
    methods = LINKAGES if len(cosines) > 3 else LINKAGES[:1]
    trees = {method: _merges(distances, method) for method in methods}
    fits = {method: _correlation(cophenet(tree), distances) for method, tree in trees.items()}
    best = max(fits, key=fits.__getitem__)
    return Dendrogram(trees[best], best, fits[best])


def _merges(distances: Matrix, method: _Linkage) -> Matrix:
    merges: Matrix = linkage(distances, method)
    merges[:, 2] = merges[:, 2].round(_DECIMALS)
    return merges


def _correlation(first: Matrix, second: Matrix) -> float:
    """Pearson's, but 0 for a flat tree, where numpy would warn and give NaN."""
    first, second = first - first.mean(), second - second.mean()
    scale = np.sqrt((first @ first) * (second @ second))
    return round(float(first @ second / max(scale, 1e-12)), _DECIMALS)
