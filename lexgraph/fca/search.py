"""The compiled search for stable concepts, over attributes held as bit sets of objects.

A subset of an extent fails to give back the intent when all its objects share a further attribute.
The share of such subsets is the concept's *instability*. An attribute that all but n objects have
accounts for 2 ** -n of them, so in a stable concept every n is at least some `gap`.

The search and the measure both keep a stack of levels. Each has a set of objects in `masks`, some
attributes in `lists`, how many of the objects lack each in `lacking`, and a row of `levels`.
"""

import math

from lexgraph.fca.bits import Flags, Floats, Integers, Words
from lexgraph.fca.kernels import count_bits, kernel, step

# The columns of a level: its objects' count, its list's length, and the positions still to visit.
SIZE, LENGTH, NEXT, STOP = range(4)
# The error allowed in an instability, relative to it.
PRECISION = 1e-9
# What it costs to take up an attribute, in words compared.
_OVERHEAD = 8


@step
def _count(masks: Words, level: int, columns: Words, attribute: int) -> int:
    count = 0
    for word in range(columns.shape[1]):
        count += count_bits(masks[level, word] & columns[attribute, word])
    return count


@step
def _descend(masks: Words, level: int, columns: Words, attribute: int) -> None:
    for word in range(columns.shape[1]):
        masks[level + 1, word] = masks[level, word] & columns[attribute, word]


@step
def _insert(lists: Integers, lacking: Integers, level: int, end: int, item: int, key: int) -> None:
    """Add an attribute to a list that is sorted by `lacking`."""
    while end and lacking[level, end - 1] > key:
        lists[level, end], lacking[level, end] = lists[level, end - 1], lacking[level, end - 1]
        end -= 1
    lists[level, end], lacking[level, end] = item, key


@step
def _measure(
    columns: Words,
    halves: Floats,
    masks: Words,
    lists: Integers,
    lacking: Integers,
    levels: Integers,
    budget: Integers,
    base: int,
    cutoff: int,
) -> tuple[float, float]:
    """The instability of the concept at level `base`, and a bound on its error.

    Inclusion and exclusion: each attribute adds the subsets that have it and no earlier one.
    Terms under 2 ** -cutoff are left out, and go to the bound.
    """
    size, top = levels[base, SIZE], base + 1
    total = error = 0.0
    for word in range(columns.shape[1]):
        masks[top, word] = masks[base, word]
    length = 0
    for position in range(levels[base, LENGTH]):
        lost = lacking[base, position]
        if lost > cutoff:
            error += halves[lost]
        else:
            _insert(lists, lacking, top, length, lists[base, position], lost)
            length += 1
    levels[top, SIZE], levels[top, LENGTH], levels[top, NEXT], levels[top, STOP] = (
        size,
        0,
        0,
        length,
    )
    level = top
    while level >= top and budget[0] > 0:
        position = levels[level, NEXT]
        if position == levels[level, STOP]:
            level -= 1
            continue
        levels[level, NEXT] += 1
        attribute = lists[level, position]
        left = levels[level, SIZE] - lacking[level, position]
        _descend(masks, level, columns, attribute)
        earlier, length, omitted = levels[level, LENGTH], 0, 0.0
        budget[0] -= (earlier + 1) * (columns.shape[1] + _OVERHEAD)
        for before in range(earlier):
            shared = _count(masks, level + 1, columns, lists[level, before])
            if shared == left:
                break  # All its subsets have been counted, and it can leave the list.
            if size - shared > cutoff:
                omitted += halves[size - shared]
            else:
                _insert(lists, lacking, level + 1, length, lists[level, before], left - shared)
                length += 1
        else:
            total += -halves[size - left] if (level - top) & 1 else halves[size - left]
            error += omitted
            lists[level, earlier] = attribute
            levels[level, LENGTH] += 1
            level += 1
            levels[level, SIZE], levels[level, LENGTH] = left, 0
            levels[level, NEXT], levels[level, STOP] = 0, length
    return total, error


@kernel
def search(
    columns: Words,
    halves: Floats,
    masks: Words,
    lists: Integers,
    lacking: Integers,
    levels: Integers,
    budget: Integers,
    ceiling: float,
    extents: Words,
    intents: Flags,
    instabilities: Floats,
) -> int:
    """Find the concepts under level 0 whose instability is at most `ceiling`.

    Returns their count, or -1 if `extents` has no room for them. The last column is empty.
    Each word compared comes off `budget[0]`; once that is spent, the result means nothing.
    """
    gap = max(1, 1 - math.frexp(ceiling)[1])
    count = level = 0
    while level >= 0 and budget[0] > 0:
        position = levels[level, NEXT]
        if position >= levels[level, STOP]:
            level -= 1
            continue
        levels[level, NEXT] += 1
        size = levels[level, SIZE] - lacking[level, position]
        if size < gap:
            continue
        _descend(masks, level, columns, lists[level, position])
        below, length, first, stop, nearest = level + 1, 0, 0, 0, size
        for other in range(levels[level, LENGTH]):
            attribute = lists[level, other]
            lost = size - _count(masks, below, columns, attribute)
            budget[0] -= columns.shape[1] + _OVERHEAD
            if other < position and lost < gap:
                break  # No concept further down takes this attribute, or lacks it more often.
            if lost == 0 or (lost == size and attribute != len(columns) - 1):
                continue
            lists[below, length], lacking[below, length] = attribute, lost
            length += 1
            first += other < position
            if lost < gap <= nearest:
                stop = length  # The same holds for all that pass this one by.
            nearest = min(nearest, lost)
        else:
            level = below
            levels[level, SIZE], levels[level, LENGTH] = size, length
            levels[level, NEXT], levels[level, STOP] = first, stop or length
            cutoff = nearest
            while nearest >= gap and budget[0] > 0:
                cutoff += 12
                value, error = _measure(
                    columns, halves, masks, lists, lacking, levels, budget, level, cutoff
                )
                if value - error > ceiling:
                    break
                if error <= PRECISION * value and value + error <= ceiling:
                    if count == len(extents):
                        return -1
                    for word in range(columns.shape[1]):
                        extents[count, word] = masks[level, word]
                    for attribute in range(len(columns) - 1):
                        intents[count, attribute] = _count(masks, level, columns, attribute) == size
                    instabilities[count] = value
                    count += 1
                    break
    return count
