"""Distributional vectors of heads, from the corpus itself: PPMI, then SVD."""

import warnings
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse
from scipy.cluster.vq import kmeans2, vq
from scipy.sparse.linalg import svds

from lexgraph.analyses.senses.evidence import Evidence

DIMENSIONS = 32
_CLASSES = 48
# The space is fitted to the most frequent heads; the others are projected into it.
_FITTED_HEADS = 20_000

Matrix = NDArray[np.float64]


@dataclass(frozen=True)
class HeadVectors:
    """heads: head, row (its place here and in `vectors`), kin (the row that names its class)."""

    heads: pl.DataFrame
    vectors: Matrix


def head_vectors(evidence: Evidence) -> HeadVectors:
    """Heads are alike when they fill the same slots of the same verbs."""
    heads = (
        evidence.heads.select("head", "n_head")
        .unique("head")
        .sort("n_head", "head", descending=[True, False])
        .with_row_index("row")
    )
    if heads.is_empty():
        return HeadVectors(heads.select("head", "row", kin="row"), np.zeros((0, DIMENSIONS)))
    pairs = evidence.heads.join(heads.select("head", "row"), on="head", maintain_order="left")
    contexts = pairs.select(pl.struct("verb", "slot").rle_id()).to_series()
    cells = pairs["row"].to_numpy(), contexts.to_numpy()
    association = _ppmi(sparse.csr_array((pairs["n"].to_numpy().astype(float), cells)))
    vectors = unit(association @ _axes(association[:_FITTED_HEADS]))
    # All PPMI vectors point one way, which says nothing about any of them.
    vectors -= np.average(vectors, axis=0, weights=heads["n_head"].to_numpy())
    return HeadVectors(heads.select("head", "row", kin=_kin(vectors)), vectors)


def unit(vectors: Matrix) -> Matrix:
    """Rows of length 1; a row of zeros stays so."""
    lengths: Matrix = np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors / np.maximum(lengths, 1e-9)


def _ppmi(counts: sparse.csr_array) -> sparse.csr_array:
    # The power keeps rare contexts from looking the most telling (Levy et al. 2015).
    contexts = counts.sum(axis=0) ** 0.75
    cells = counts.tocoo()
    expected = counts.sum(axis=1)[cells.row] * contexts[cells.col] / contexts.sum()
    cells.data = np.maximum(np.log(cells.data / expected), 0)
    return cells.tocsr()


def _axes(association: sparse.csr_array) -> Matrix:
    """The main directions among the contexts, as columns."""
    found: Matrix
    if min(association.shape) > 2 * DIMENSIONS and association.count_nonzero():
        found = svds(association, DIMENSIONS, tol=1e-4, rng=0)[2]
    else:
        found = np.linalg.svd(association.toarray(), full_matrices=False)[2][:DIMENSIONS]
    return np.pad(found.T, ((0, 0), (0, DIMENSIONS - len(found))))


def _kin(vectors: Matrix) -> pl.Series:
    """For each head, the most frequent head of its k-means class."""
    fitted = vectors[:_FITTED_HEADS]
    with warnings.catch_warnings(action="ignore"):  # a class may well stay empty
        centres, _ = kmeans2(fitted, fitted[:_CLASSES].copy(), minit="matrix")
    _, first, classes = np.unique(vq(vectors, centres)[0], return_index=True, return_inverse=True)
    return pl.Series(first[classes], dtype=pl.UInt32)
