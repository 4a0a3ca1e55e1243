"""The cosines between the minimal frames of one verb."""

import numpy as np
from numpy.typing import NDArray

from lexgraph.analyses.senses.head_vectors import Matrix, unit

# Of a verb with n occurrences, a frame needs this many times the root of n to stand alone.
_QUORUM = 0.45
# Two units, or a unit and the verb alone, are at least at the distance 0.3.
_BETWEEN_UNITS = 0.4


def frame_cosines(sums: Matrix, sizes: Matrix, units: NDArray[np.uint32]) -> Matrix:
    """`sums` has the sum of the vectors of each frame's occurrences, `sizes` their number, and
    `units` a number for its unit, or for the verb alone. A frame borrows only within its unit.
    """
    together = units[:, None] == units
    # What all the verb's occurrences have in common tells no two senses apart.
    plain, centred = unit(sums), unit(sums / sizes[:, None] - sums.sum(axis=0) / sizes.sum())
    cosines = centred @ centred.T
    # A frame borrows from those like it. The plain cosine has a say, since after centring two
    # rare senses look alike merely for lacking what the common ones have.
    overlap = np.maximum(plain @ plain.T, 0) * together
    cosines = _mixed(cosines, np.maximum(cosines, 0) * overlap * overlap * overlap * np.sqrt(sizes))
    quorum = _QUORUM * np.sqrt(sizes.sum())
    if quorum > sizes.min():
        for _ in range(2):
            cosines = _topped_up(cosines, sizes * together, quorum)
    return np.where(together, cosines, np.minimum(cosines, _BETWEEN_UNITS))


def _topped_up(cosines: Matrix, sizes: Matrix, quorum: float) -> Matrix:
    """The cosines after each frame is filled up to the quorum with its nearest occurrences.

    `sizes` has a row for each frame, with how many it may take from each other.
    """
    nearness = np.where(sizes > 0, cosines.round(6), -2)
    nearest = np.argsort(-nearness, axis=1, kind="stable")[:, : int(quorum) + 1]
    held = np.take_along_axis(sizes, nearest, 1)
    shares = np.zeros_like(cosines)
    np.put_along_axis(shares, nearest, np.clip(quorum - held.cumsum(1) + held, 0, held), 1)
    return _mixed(cosines, shares)


def _mixed(cosines: Matrix, shares: Matrix) -> Matrix:
    """The cosines after each vector is replaced by its row's mixture of them all."""
    products = shares @ cosines @ shares.T
    lengths = np.sqrt(np.maximum(products.diagonal(), 1e-18))
    mixed: Matrix = products / lengths / lengths[:, None]
    return mixed
