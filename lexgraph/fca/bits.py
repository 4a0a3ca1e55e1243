"""Sets as bits: rows of 64-bit words, or Python integers."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Flags: TypeAlias = NDArray[np.bool_]
Words: TypeAlias = NDArray[np.int64]
Integers: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

# Rows are padded to whole blocks, so that one vector instruction handles a block.
BLOCK = 4


def pack(flags: Flags, block: int = BLOCK) -> Words:
    """Each row of a boolean matrix as a bit set."""
    rows, columns = flags.shape
    blocks = max(1, -(-columns // (64 * block)))
    octets = np.zeros((rows, blocks * block * 8), np.uint8)
    octets[:, : -(-columns // 8)] = np.packbits(flags, axis=1, bitorder="little")
    return octets.view(np.int64)


def unpack(words: Words, columns: int) -> Flags:
    """The inverse of `pack`."""
    return np.unpackbits(words.view(np.uint8), axis=1, count=columns, bitorder="little").view(bool)


def as_integer(flags: Flags) -> int:
    """One set as an integer, whose bit n is flag n."""
    return int.from_bytes(pack(flags[np.newaxis], block=1).tobytes(), "little")


def sizes(words: Words) -> NDArray[np.int32]:
    """How many members each set has."""
    # Of a signed word, numpy would count the bits of the absolute value.
    return np.asarray(np.bitwise_count(words.view(np.uint64)).sum(axis=-1, dtype=np.int32))
