"""Knowing a text again, whatever its file's name, packing or annotation.

Each sentence with a verb has a hash, and a corpus keeps the lowest of them. All corpora keep the
same sentences, as far as they have them, so the overlap of two samples is that of the texts.
"""

import codecs
import hashlib
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph_loaders.text import is_stream, sha256

Hashes = NDArray[np.int64]
Key = TypeVar("Key", str, Path)

# All the sentences of a corpus of up to about 250,000 words.
SIZE = 2**14
_LENGTH_BITS = 16
_MAX_LENGTH = 2**_LENGTH_BITS - 1
# Unrelated texts share greetings and formulas, in parliament up to a twentieth of a sitting.
_GOOD_PART = 0.15
# What it takes to be no coincidence: a few sentences, or one good one if it is most of a text.
_SOME_SENTENCES, _ONE_SENTENCE = 200, 20


def sentence_hashes(texts: pl.Series) -> Hashes:
    """A CRC, which unlike polars' hash is the same in every release, and then the length.

    Spaces are left out, as they depend on whether the file has its sentences' own text.
    """
    packed = texts.str.replace_all(" ", "", literal=True).cast(pl.Binary)
    checks = np.fromiter(map(zlib.crc32, packed.to_list()), np.int64, len(packed))
    hashes: Hashes = checks << _LENGTH_BITS | np.minimum(packed.bin.size().to_numpy(), _MAX_LENGTH)
    return hashes


def lowest(*hashes: Hashes) -> Hashes:
    """The fingerprint of all these sentences together."""
    ordered = np.sort(np.concatenate([np.empty(0, np.int64), *hashes]))
    distinct: Hashes = ordered[np.diff(ordered, prepend=-1) != 0]
    return distinct[:SIZE]


@dataclass(frozen=True)
class Overlap:
    """Of two fingerprints. `shared` has the hashes of `old` that are anywhere in the new text."""

    old: Hashes
    new: Hashes
    shared: Hashes

    @property
    def of_old(self) -> float:
        """The share of the old text that the new one has, by length."""
        return _bytes(self.shared) / max(_bytes(self.old), 1)

    @property
    def of_new(self) -> float:
        sampled = [each[-1] for each in (self.old, self.new) if len(each) == SIZE]
        limit = min(sampled, default=np.iinfo(np.int64).max)
        return _bytes(self.shared[self.shared <= limit]) / max(
            _bytes(self.new[self.new <= limit]), 1
        )

    @property
    def is_exact(self) -> bool:
        return max(len(self.old), len(self.new)) < SIZE

    @property
    def is_large(self) -> bool:
        """Whether a good part of either text is in the other, and not by chance."""
        share = max(self.of_old, self.of_new)
        least = _ONE_SENTENCE if self.is_exact and share > 0.5 else _SOME_SENTENCES
        return share >= _GOOD_PART and _bytes(self.shared) >= least

    def changes(self) -> str:
        if not self.is_exact:
            return f"about {1 - self.of_new:.1%} is new, and {1 - self.of_old:.1%} of the text went"
        came, went = (len(each) - len(self.shared) for each in (self.new, self.old))
        return f"of the sentences with a verb, {came:,} came and {went:,} went"


class Index(Generic[Key]):
    """Fingerprints, found by any of their hashes."""

    def __init__(self) -> None:
        self.fingerprints: dict[Key, Hashes] = {}
        self.holders: dict[int, list[Key]] = {}

    def add(self, key: Key, fingerprint: Hashes) -> None:
        self.fingerprints[key] = fingerprint
        for sentence in fingerprint.tolist():
            self.holders.setdefault(sentence, []).append(key)

    def remove(self, key: Key) -> None:
        for sentence in self.fingerprints.pop(key).tolist():
            self.holders[sentence].remove(key)


class Probe(Generic[Key]):
    """Takes a text's hashes a block at a time, for its fingerprint and its overlaps with others."""

    def __init__(self, index: Index[Key]) -> None:
        self._index: Index[Key] = index
        self.fingerprint = lowest()
        self._shared: set[int] = set()

    def add(self, hashes: Hashes) -> None:
        self.fingerprint = lowest(self.fingerprint, hashes)
        if self._index.holders:
            self._shared.update(self._index.holders.keys() & hashes.tolist())

    def overlaps(self) -> dict[Key, Overlap]:
        """With each text that has any sentence of this one."""
        shared: dict[Key, list[int]] = {}
        for sentence in sorted(self._shared):
            for holder in self._index.holders[sentence]:
                shared.setdefault(holder, []).append(sentence)
        return {key: self._overlap(key, hashes) for key, hashes in sorted(shared.items())}

    def overlap(self, key: Key) -> Overlap:
        return self._overlap(
            key, list(self._shared.intersection(self._index.fingerprints[key].tolist()))
        )

    def _overlap(self, key: Key, shared: list[int]) -> Overlap:
        return Overlap(self._index.fingerprints[key], self.fingerprint, np.array(shared, np.int64))


def _bytes(hashes: Hashes) -> int:
    return int((hashes & _MAX_LENGTH).sum())


class TextDigest:
    """The SHA-256 of a text that comes in blocks, less a byte-order mark and closing newlines."""

    def __init__(self) -> None:
        self._digest, self._newlines = hashlib.sha256(), b""
        self._size, self._is_first = 0, True

    def update(self, block: bytes) -> None:
        if self._is_first:
            block, self._is_first = block.removeprefix(codecs.BOM_UTF8), False
        end = len(block)
        while block.endswith(b"\n", 0, end):
            end -= 1
        if end:
            self._digest.update(self._newlines)
            self._digest.update(memoryview(block)[:end])
        self._newlines = block[end:] if end else self._newlines + block
        self._size += len(block)

    @property
    def content(self) -> str:
        return self._digest.hexdigest()

    def checksum(self, file: Path) -> str:
        """That of the file on disk. A plain one, as most are, need not be read again for it."""
        if not is_stream(file) and self._size != file.stat().st_size:
            return sha256(file)
        whole = self._digest.copy()
        whole.update(self._newlines)
        return whole.hexdigest()
