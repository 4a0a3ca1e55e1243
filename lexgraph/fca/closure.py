"""Compiled walks over all concepts of a context whose rows are distinct bit sets.

Both walks rest on one notion. Adding attribute a to a concept's intent and closing it is an
*extension* if no attribute before a comes along. Extensions by ever later attributes reach each
concept exactly once (Close-by-One). All extensions together hold the covers, and are the steps of
a Möbius inversion that gives exact stability.
"""

import numpy as np
from numpy.typing import NDArray

from lexgraph.fca.bits import BLOCK, Floats, Integers, Words
from lexgraph.fca.kernels import count_bits, kernel, lowest_bit, meet_block, step

# The columns of a node of the search tree: its depth, the attribute that led to it, its size.
DEPTH, ADDED, SIZE = range(3)
# The columns of an extension.
GENERAL, SPECIFIC, ATTRIBUTE, IS_COVER = range(4)


@step
def _copy(target: Words, row: int, source: Words, other: int) -> None:
    for start in range(0, target.shape[1], BLOCK):
        for word in range(BLOCK):
            target[row, start + word] = source[other, start + word]


@step
def _narrow(rows: Words, extents: Integers, ends: Integers, depth: int, added: int) -> None:
    """Stack, on the extent of a node's parent, those of its rows that have the added attribute."""
    end = ends[depth]
    for position in range(ends[depth - 1], end):
        row = extents[position]
        extents[end] = row
        end += (rows[row, added >> 6] >> (added & 63)) & 1
    ends[depth + 1] = end


@step
def _extend(
    rows: Words,
    weights: Integers,
    extent: Integers,
    intent: Words,
    first: int,
    closures: Words,
    sizes: Integers,
    extensions: Integers,
) -> int:
    """List a concept's extensions by attributes from `first` on, and count them.

    The intent and size of each are left in `closures` and `sizes`, under its attribute. The last
    row of `closures` holds all attributes.
    """
    width, everything = rows.shape[1], len(closures) - 1
    count = 0
    lacks_earlier = False
    for word in range(width):
        missing = closures[everything, word] & ~intent[word]
        # The first missing attribute leads to the bottom concept if no row has it.
        candidates = 0 if lacks_earlier else missing & -missing
        lacks_earlier |= missing != 0
        if word < first >> 6:
            continue
        if word == first >> 6:
            missing &= -1 << (first & 63)
        for row in extent:
            candidates |= rows[row, word]
        candidates &= missing
        if not candidates:
            continue
        bits = candidates
        while bits:
            attribute = word * 64 + lowest_bit(bits)
            bits &= bits - 1
            sizes[attribute] = 0
            _copy(closures, attribute, closures, everything)
        for row in extent:
            bits, weight = rows[row, word] & candidates, weights[row]
            while bits:
                attribute = word * 64 + lowest_bit(bits)
                bits &= bits - 1
                sizes[attribute] += weight
                for start in range(0, width, BLOCK):
                    meet_block(closures, attribute, rows, row, start)
        while candidates:
            attribute = word * 64 + lowest_bit(candidates)
            before = (candidates & -candidates) - 1
            candidates &= candidates - 1
            gained = (closures[attribute, word] ^ intent[word]) & before
            for earlier in range(word):
                gained |= closures[attribute, earlier] ^ intent[earlier]
            extensions[count] = attribute
            count += gained == 0
    return count


@kernel
def walk_concepts(
    rows: Words,
    weights: Integers,
    extents: Integers,
    ends: Integers,
    closures: Words,
    sizes: Integers,
    extensions: Integers,
    intents: Words,
    nodes: Integers,
) -> int:
    """Fill `intents` and `nodes` in depth-first order; their count, or -1 if there is no room.

    Concepts that wait for their turn are stacked from the far end, where the top concept starts.
    """
    count, waiting = 0, len(nodes) - 1
    while waiting < len(nodes):
        depth, added = nodes[waiting, DEPTH], nodes[waiting, ADDED]
        _copy(intents, count, intents, waiting)
        nodes[count, DEPTH], nodes[count, ADDED] = depth, added
        nodes[count, SIZE] = nodes[waiting, SIZE]
        if depth:
            _narrow(rows, extents, ends, depth, added)
        extent = extents[ends[depth] : ends[depth + 1]]
        found = _extend(
            rows, weights, extent, intents[count], added + 1, closures, sizes, extensions
        )
        count += 1
        waiting += 1 - found
        if waiting < count:
            return -1
        for child in range(found):
            attribute, place = extensions[child], waiting + child
            _copy(intents, place, closures, attribute)
            nodes[place, DEPTH], nodes[place, ADDED] = depth + 1, attribute
            nodes[place, SIZE] = sizes[attribute]
    return count


@step
def _slot(slots: NDArray[np.int32], intents: Words, sets: Words, row: int) -> int:
    """Where the hash table `slots` keeps, or would keep, the concept with intent `sets[row]`."""
    mixed = 0
    for word in range(sets.shape[1]):
        mixed ^= sets[row, word]
        mixed = (mixed ^ (mixed >> 32)) * 0x2545F4914F6CDD1D
    slot = (mixed ^ (mixed >> 32)) & (len(slots) - 1)
    while slots[slot] >= 0:
        differs, concept = 0, slots[slot]
        for word in range(sets.shape[1]):
            differs |= sets[row, word] ^ intents[concept, word]
        if not differs:
            break
        slot = (slot + 1) & (len(slots) - 1)
    return int(slot)


@kernel
def enter(slots: NDArray[np.int32], intents: Words, rows: Words, concepts: Integers) -> None:
    """Enter all intents in the hash table, and note the concept of each row."""
    for concept in range(len(intents)):
        slots[_slot(slots, intents, intents, concept)] = concept
    for row in range(len(rows)):
        concepts[row] = slots[_slot(slots, intents, rows, row)]


@kernel
def walk_extensions(
    rows: Words,
    weights: Integers,
    extents: Integers,
    ends: Integers,
    closures: Words,
    sizes: Integers,
    extensions: Integers,
    intents: Words,
    nodes: Integers,
    slots: NDArray[np.int32],
    edges: NDArray[np.int32],
    tally: Integers,
    concept: int,
    count: int,
) -> tuple[int, int]:
    """Append to the `count` edges all extensions of the concepts from `concept` on.

    `tally` counts them by attribute. Stops when `edges` may run full, and returns the concept
    and the count to resume from.
    """
    added = np.empty(rows.shape[1], np.int64)
    while concept < len(nodes) and count + len(extensions) <= len(edges):
        depth = nodes[concept, DEPTH]
        if depth:
            _narrow(rows, extents, ends, depth, nodes[concept, ADDED])
        extent = extents[ends[depth] : ends[depth + 1]]
        found = _extend(rows, weights, extent, intents[concept], 0, closures, sizes, extensions)
        for word in range(len(added)):
            added[word] = 0
        for attribute in extensions[:found]:
            added[attribute >> 6] |= 1 << (attribute & 63)
        for attribute in extensions[:found]:
            # An extension is a cover unless it brings along the attribute of another one.
            brought = 0
            for word in range(len(added)):
                brought += count_bits(closures[attribute, word] & added[word])
            edges[count, GENERAL] = concept
            edges[count, SPECIFIC] = slots[_slot(slots, intents, closures, attribute)]
            edges[count, ATTRIBUTE] = attribute
            edges[count, IS_COVER] = brought == 1
            tally[attribute] += 1
            count += 1
        concept += 1
    return concept, count


@kernel
def invert(
    edges: NDArray[np.int32],
    starts: Integers,
    by_attribute: NDArray[np.int32],
    sizes: Integers,
    halves: Floats,
    stability: Floats,
) -> None:
    """Turn `stability` from all ones into each concept's stability. `halves[n]` is 2 ** -n.

    After the turn of attribute a, it is the share of an extent's subsets that have no further
    attribute up to a in common. Those that first have a are the ones counted for the extension.
    """
    for edge in range(len(edges)):
        place = starts[edges[edge, ATTRIBUTE]]
        starts[edges[edge, ATTRIBUTE]] += 1
        by_attribute[place, GENERAL] = edges[edge, GENERAL]
        by_attribute[place, SPECIFIC] = edges[edge, SPECIFIC]
    for edge in range(len(edges)):
        general, specific = by_attribute[edge, GENERAL], by_attribute[edge, SPECIFIC]
        stability[general] -= stability[specific] * halves[sizes[general] - sizes[specific]]
