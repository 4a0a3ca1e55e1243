"""The stable concepts of a context, found without building its lattice."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lexgraph.errors import LimitError
from lexgraph.fca.bits import Flags, Floats, Integers, as_integer, pack, unpack
from lexgraph.fca.context import MAX_CELLS
from lexgraph.fca.kernels import halves
from lexgraph.fca.search import search

MAX_STABLE_CONCEPTS = 50_000
# Tens of seconds, and a count rather than a time so that it is the same on every machine.
MAX_STEPS = 2 * 10**10
# Floats end a little past 2 ** -1000; concepts that are more stable than this tie.
_LARGEST_GAP = 1000


@dataclass(frozen=True)
class Concepts:
    """Some concepts of a context, one in each row, the most stable first."""

    extents: Flags
    intents: Flags
    instability: Floats
    """One minus stability, which keeps its digits where stability rounds to one."""

    def __len__(self) -> int:
        return len(self.instability)

    def __getitem__(self, rows: Flags | Integers | slice) -> "Concepts":
        return Concepts(self.extents[rows], self.intents[rows], self.instability[rows])

    def covers(self) -> Integers:
        """Their own Hasse diagram, as pairs of rows: general, then specific."""
        ranking = np.argsort(-self.extents.sum(axis=1), kind="stable")
        intents = self.intents[ranking]
        holders = [as_integer(column) for column in intents.T]
        # Bit sets over the ranking, in which a concept comes before all that it subsumes.
        subsumed = []
        for intent in intents:
            below = (1 << len(self)) - 1
            for attribute in np.flatnonzero(intent):
                below &= holders[attribute]
            subsumed.append(below)
        pairs = []
        for general, below in enumerate(subsumed):
            below ^= 1 << general
            while below:
                specific = (below & -below).bit_length() - 1
                pairs.append((general, specific))
                below &= ~subsumed[specific]
        return ranking[np.array(pairs, np.int64).reshape(-1, 2)]


class StableSearch:
    """A search among the concepts that have objects and an attribute of each of some `kinds`.

    It splits the work by the attributes of the first kind, which should be the most selective.
    """

    def __init__(self, incidence: Flags, kinds: Sequence[Flags], budget: int = MAX_STEPS) -> None:
        self._incidence, self._kinds = incidence, kinds
        self._support = incidence.sum(axis=0, dtype=np.int32)
        self._budget = np.array([budget])
        self._order = np.lexsort((self._support, ~kinds[0]))

    def at_least(self, stability: float, limit: int = MAX_STABLE_CONCEPTS) -> Concepts:
        """All whose stability is at or above the threshold."""
        return self._within(1 - stability, limit)

    def best(self, count: int, limit: int = MAX_STABLE_CONCEPTS) -> Concepts:
        """The `count` most stable; larger extents win ties."""
        gap = min(_LARGEST_GAP, int(self._support[self._kinds[0]].max(initial=0)))
        found, too_narrow = self._within(2.0**-gap, limit), -1
        while len(found) < count and gap:
            # Their number can leap as the gap narrows, so it narrows by little at a time.
            stride = max(1, min(gap // 5, (gap - too_narrow) // 2))
            try:
                found = self._within(2.0 ** -(gap - stride), limit)
                gap -= stride
            except LimitError:
                if stride == 1:
                    raise
                too_narrow = gap - stride
        return found[:count]

    def _within(self, ceiling: float, limit: int) -> Concepts:
        objects, attributes = self._incidence.shape
        room = limit = min(limit, MAX_CELLS // max(objects, attributes, 1))
        # The concept of all attributes is the only one that is stable at any size.
        complete = np.array([self._incidence.all(axis=1)])
        parts = [Concepts(complete, np.ones((1, attributes), bool), np.zeros(1))]
        for anchor in np.flatnonzero(self._kinds[0]).tolist():
            support = int(self._support[anchor])
            if support and 2.0 ** -min(support, _LARGEST_GAP) <= ceiling:
                if (part := self._under(anchor, ceiling, room)) is None:
                    raise LimitError(f"More than {limit:,} concepts are that stable.")
                room -= len(part)
                parts.append(part)
        found = Concepts(*map(np.concatenate, zip(*(vars(p).values() for p in parts), strict=True)))
        sizes = found.extents.sum(axis=1)
        wanted = np.all([sizes, *(found.intents[:, kind].any(axis=1) for kind in self._kinds)], 0)
        ranking = np.lexsort((-sizes, found.instability))
        return found[ranking[wanted[ranking]]]

    def _under(self, anchor: int, ceiling: float, room: int) -> Concepts | None:
        """Those whose first attribute is `anchor` and that lack another; None if over `room`."""
        members = np.flatnonzero(self._incidence[:, anchor])
        part, size = self._incidence[members], len(members)
        present = self._order[np.any(part, axis=0)[self._order]]
        flags = np.vstack([part.T[present], np.zeros(size, bool)])
        columns = pack(flags, block=1)
        # A level adds an attribute that some object has; the measure takes a few more.
        depth = int(part.sum(axis=1).max()) + 5
        masks = np.full((depth, columns.shape[1]), -1)
        lists, lacking = np.zeros((2, depth, len(columns)), np.int64)
        lists[0] = np.arange(len(columns))
        levels = np.empty((depth, 4), np.int64)
        start = int(np.flatnonzero(present == anchor)[0])
        levels[0] = size, len(columns), start, start + 1
        found = (
            np.empty((room, columns.shape[1]), np.int64),
            np.empty((room, len(present)), bool),
            np.empty(room),
        )
        stack = masks, lists, lacking, levels
        count = search(columns, halves(size), *stack, self._budget, ceiling, *found)
        if self._budget[0] <= 0:
            raise LimitError("The search for stable concepts is past its limit of steps.")
        if count < 0:
            return None
        extents, intents = (np.zeros((count, length), bool) for length in self._incidence.shape)
        extents[:, members], intents[:, present] = unpack(found[0][:count], size), found[1][:count]
        return Concepts(extents, intents, found[2][:count])[~np.all(intents, axis=1)]
