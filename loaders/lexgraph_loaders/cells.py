"""Lines of tab-separated cells as coded columns.

A corpus repeats its words and tags. Coding each cell where it lies takes half the time of reading
strings with a CSV library and coding those, and leaves only the distinct ones to look at.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
import numpy as np
import polars as pl
import pyarrow as pa
from numpy import uint32, uint64
from numpy.typing import NDArray

from lexgraph_loaders.columns import Column, Rows

Function = TypeVar("Function", bound=Callable[..., Any])
# Unsigned, since numba checks every signed index for a negative one.
Places = NDArray[uint32]

_TAB, _LINE_FEED = b"\t\n"
_ONE, _EIGHT = uint64(1), uint64(8)
_SCRAMBLE = uint64(0x9E3779B97F4A7C15)


class Cells:
    """The cells of a block of lines, left where they lie."""

    def __init__(self, data: bytes) -> None:
        ended = data if data.endswith(b"\n") else data + b"\n"
        self._text = ended.ljust(8)
        octets = np.frombuffer(ended, np.uint8)
        most = int(np.count_nonzero(octets <= _LINE_FEED))
        self._starts, self._first_cells = _find_cells(octets, most)
        self.line_count = len(self._first_cells) - 1
        self.lossy = False
        """Whether a column that was read had bytes that are not UTF-8, and are now U+FFFD."""

    def columns(self, places: Mapping[str, int], lines: Rows) -> dict[str, Column]:
        """The cell at each place in these lines, or "" where a line has fewer."""
        return {name: self._column(place, lines) for name, place in places.items()}

    def _column(self, place: int, lines: Rows) -> Column:
        eights: NDArray[uint64] = np.ndarray(len(self._text) - 7, uint64, self._text, strides=1)
        codes, bounds = _code(eights, self._starts, self._first_cells, place, lines)
        # The values stand in the text in their order: as an array, they are every other item.
        buffers = [None, pa.py_buffer(bounds), pa.py_buffer(self._text)]
        with_gaps = pa.Array.from_buffers(pa.binary(), bounds.size - 1, buffers)
        return Column(self._decoded(pl.Series(with_gaps.take(np.arange(0, bounds.size, 2)))), codes)

    def _decoded(self, values: pl.Series) -> pl.Series:
        with suppress(pl.exceptions.ComputeError):
            return values.cast(pl.String)
        self.lossy = True
        return pl.Series([value.decode(errors="replace") for value in values])


def _compiled(function: Function) -> Function:
    return cast(Function, numba.njit(cache=True, nogil=True)(function))


@_compiled
def _find_cells(octets: NDArray[np.uint8], most: int) -> tuple[Places, Places]:
    """The first byte of each cell and the first cell of each line, each with the end after it."""
    starts, first_cells = np.empty(most + 1, uint32), np.empty(most + 1, uint32)
    starts[0] = first_cells[0] = 0
    cells = lines = _ONE
    for at, octet in enumerate(octets):
        # Writing always and advancing sometimes is three times as fast as a branch a cell.
        starts[cells] = at + 1
        cells += uint64((octet == _TAB) | (octet == _LINE_FEED))
        if octet == _LINE_FEED:
            first_cells[lines] = cells - _ONE
            lines += _ONE
    return starts[:cells], first_cells[:lines]


@_compiled
def _code(
    eights: NDArray[uint64], starts: Places, first_cells: Places, place: int, lines: Rows
) -> tuple[Rows, Places]:
    """Each line's code, and the start and stop of each code's bytes. Code 0 is the empty cell.

    `eights` has the eight bytes from each byte on, as a little-endian number.
    """
    codes = np.zeros(len(lines), np.int64)
    bounds, digests = np.empty((len(lines) + 1, 2), uint32), np.empty(len(lines) + 1, uint64)
    bounds[0], count = 0, 1
    bits = uint64(np.log2(len(lines) + 1) + 2)
    table = np.zeros(1 << bits, uint32)
    for row in range(len(lines)):
        line = uint64(lines[row])
        cell = first_cells[line] + uint64(place)
        if cell >= first_cells[line + _ONE] or starts[cell + _ONE] - starts[cell] == 1:
            continue
        start, stop = uint64(starts[cell]), starts[cell + _ONE] - _ONE
        tail = stop - (stop - start) % _EIGHT
        last = min(tail, uint64(len(eights) - 1))
        digest = eights[last] >> _EIGHT * (tail - last) & (_ONE << _EIGHT * (stop - tail)) - _ONE
        for at in range(start, tail, _EIGHT):
            digest = (digest ^ digest >> uint64(32)) * _SCRAMBLE ^ eights[at]
        slot = digest * _SCRAMBLE >> uint64(64) - bits
        while table[slot]:
            code = table[slot]
            other = uint64(bounds[code, 0])
            if digests[code] == digest and bounds[code, 1] - other == stop - start:
                # Each step of the digest can be undone, so the tails differ only if the rest does.
                difference = uint64(0)
                for at in range(start, tail, _EIGHT):
                    difference |= eights[at] ^ eights[at - start + other]
                if not difference:
                    break
            slot = slot + _ONE & uint64(len(table) - 1)
        else:
            bounds[count, 0], bounds[count, 1], digests[count] = start, stop, digest
            table[slot] = count
            count += 1
        codes[row] = table[slot]
    return codes, bounds[:count]
