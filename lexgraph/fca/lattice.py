"""The whole concept lattice of a context: concepts, covers and exact stability."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexgraph.errors import LimitError
from lexgraph.fca import closure
from lexgraph.fca.bits import Flags, Floats, Integers, pack, unpack
from lexgraph.fca.kernels import halves

MAX_CONCEPTS = 2_000_000
# With over 2,048 attributes, this bound on all intents together lowers the limit.
MAX_INTENT_BYTES = 256 * MAX_CONCEPTS


@dataclass(frozen=True)
class Order:
    """How the concepts of a lattice stand to each other and to the objects."""

    covers: NDArray[np.int32]
    """Pairs of concepts, general then specific."""
    stability: Floats
    object_concepts: Integers
    """For each object, the most specific concept that holds it."""


class Lattice:
    """All concepts of an objects × attributes matrix, the top one first."""

    def __init__(self, incidence: Flags, limit: int = MAX_CONCEPTS) -> None:
        objects, attributes = incidence.shape
        # Rare attributes first: extents shrink at once, and few extensions fail.
        self._columns = np.argsort(incidence.sum(axis=0, dtype=np.int32), kind="stable")
        packed = pack(incidence.take(self._columns, axis=1))
        width = packed.shape[1]
        distinct, self._row_of_object, weights = np.unique(
            packed.view(f"V{8 * width}").ravel(), return_inverse=True, return_counts=True
        )
        self._rows = rows = distinct.view(np.int64).reshape(-1, width)

        # A row is in the extents of a path from the top once, and once more for each attribute.
        extents = np.empty(len(rows) + int(np.bitwise_count(rows).sum()) + 1, np.int64)
        extents[: len(rows)] = np.arange(len(rows))
        ends = np.zeros(attributes + 2, np.int64)
        ends[1] = len(rows)
        everything = pack(np.ones((1, attributes), bool))
        closures = everything.repeat(attributes + 1, axis=0)
        sizes, extensions = np.empty((2, attributes + 1), np.int64)
        self._walk = (rows, weights, extents, ends, closures, sizes, extensions)

        limit = min(limit, MAX_INTENT_BYTES // (8 * width))
        intents, nodes = np.empty((limit, width), np.int64), np.empty((limit, 3), np.int64)
        intents[-1] = everything[0] & np.bitwise_and.reduce(rows, axis=0)
        nodes[-1] = 0, -1, objects
        count = closure.walk_concepts(*self._walk, intents, nodes)
        if count < 0:
            raise LimitError(f"The lattice has more than {limit:,} concepts.")
        self._intents, self._nodes = intents[:count], nodes[:count]

    def __len__(self) -> int:
        return len(self._nodes)

    @property
    def sizes(self) -> Integers:
        """How many objects each concept has."""
        return self._nodes[:, closure.SIZE]

    def intents(self) -> Flags:
        """A concepts × attributes matrix."""
        return unpack(self._intents, len(self._columns)).take(np.argsort(self._columns), axis=1)

    def order(self) -> Order:
        """Work out the covers and the stability of all concepts."""
        slots = np.full(4 << len(self).bit_length(), -1, np.int32)
        row_concepts = np.empty(len(self._rows), np.int64)
        closure.enter(slots, self._intents, self._rows, row_concepts)

        edges = np.empty((12 * len(self) + len(self._columns), 4), np.int32)
        tally = np.zeros(len(self._columns), np.int64)
        done = count = 0
        while True:
            done, count = closure.walk_extensions(
                *self._walk, self._intents, self._nodes, slots, edges, tally, done, count
            )
            if done == len(self):
                break
            edges.resize((len(edges) * 3 // 2, 4), refcheck=False)

        stability = np.ones(len(self))
        edges, sizes = edges[:count], self.sizes.copy()
        starts, by_attribute = tally.cumsum() - tally, np.empty((count, 2), np.int32)
        closure.invert(edges, starts, by_attribute, sizes, halves(sizes[0]), stability)
        covers = edges.compress(edges[:, closure.IS_COVER], axis=0)[:, :2]
        return Order(covers, stability.clip(0, 1), row_concepts[self._row_of_object])
