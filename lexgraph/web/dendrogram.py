"""The geometry of a dendrogram that lies on its side, with its root on the right."""

from collections.abc import Sequence
from dataclasses import dataclass

LABELS, SPAN, ROW, TOP = 190, 210, 17, 34


@dataclass(frozen=True)
class Leaf:
    y: float
    group: int


@dataclass(frozen=True)
class Join:
    """`group` is None above the cut."""

    path: str
    group: int | None


@dataclass(frozen=True)
class Drawing:
    leaves: list[Leaf]
    joins: list[Join]
    cut: float
    ticks: list[tuple[float, float]]
    width: int
    height: int


def draw(heights: Sequence[float], distance: float) -> Drawing:
    """`heights[i]` is where leaf i joins leaf i + 1. Leaves that join below the cut are a group."""
    leaves, group = [], 0
    for position, height in enumerate(heights):
        leaves.append(Leaf(TOP + ROW * position, group))
        group += height > distance
    joins = []

    def branch(first: int, last: int) -> tuple[float, float]:
        if first == last:
            return _x(0), leaves[first].y
        split = max(range(first, last), key=heights.__getitem__)
        (upper_x, upper_y), (lower_x, lower_y) = branch(first, split), branch(split + 1, last)
        x = _x(heights[split])
        below_cut = heights[split] <= distance
        path = f"M{upper_x} {upper_y}H{x}V{lower_y}H{lower_x}"
        joins.append(Join(path, leaves[first].group if below_cut else None))
        return x, (upper_y + lower_y) / 2

    if leaves:
        branch(0, len(leaves) - 1)
    ticks = [(tick, _x(tick)) for tick in (0, 0.25, 0.5, 0.75, 1)]
    return Drawing(leaves, joins, _x(distance), ticks, LABELS + SPAN + 12, TOP + ROW * len(leaves))


def _x(height: float) -> float:
    return round(LABELS + SPAN * height, 1)
