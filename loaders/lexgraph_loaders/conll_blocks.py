"""A CoNLL file of any size as blocks of whole sentences, which can be parsed independently."""

import codecs
import gzip
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, cast

from lexgraph_loaders.conll_plus import DECLARATION, in_standard_columns
from lexgraph_loaders.errors import InputError
from lexgraph_loaders.text import STANDARD_INPUT, plain_name, reading

SUFFIXES = (".conllu", ".conllup", ".cupt", ".conll", ".conll09", ".conll2009")
BLOCK_BYTES = 24 * 2**20
MAX_SENTENCE_BYTES = 8 * 2**20
# Treebanks shrink 5- to 20-fold; gzip itself stops near 1,000.
MAX_EXPANSION = 200

_CHUNK_BYTES = 2**19
_PREVIEW_BYTES = 4096
_GZIP_MAGIC = b"\x1f\x8b"
_WORD_ROW = re.compile(rb"^(?:\xef\xbb\xbf)?1\t(?:[^\t\n]*\t){8}", re.MULTILINE)


def recognises(path: Path) -> bool:
    """Whether the file is named, or begins, as a CoNLL file does."""
    if plain_name(path).lower().endswith(SUFFIXES):
        return True
    try:
        with _opened(path, lambda stored: None) as (stream, _):
            head = stream.read(_PREVIEW_BYTES)
            return bool(_WORD_ROW.search(head) or DECLARATION.match(head))
    except InputError:
        return False


def read_blocks(
    path: Path, seen: Callable[[bytes], None] = lambda stored: None, size: int = BLOCK_BYTES
) -> Iterator[bytes]:
    """Blocks of about `size` bytes with LF line ends. `seen` is given the bytes on disk."""
    pending: list[bytes] = []
    unsent = 0
    for lines in in_standard_columns(path, _whole_lines(path, seen, min(size, _CHUNK_BYTES))):
        pending.append(lines)
        unsent += len(lines)
        if unsent >= size:
            block = b"".join(pending)
            cut = _last_sentence_start(block)
            _check_sentence_size(path, len(block) - cut)
            pending, unsent = [block[cut:]], 0
            if cut:
                yield block[:cut]
    if block := b"".join(pending):
        _check_sentence_size(path, len(block) - _last_sentence_start(block))
        yield block


def _whole_lines(path: Path, seen: Callable[[bytes], None], size: int) -> Iterator[bytes]:
    with _opened(path, seen) as (stream, raw):
        rest, unpacked = b"", 0
        while data := stream.read(size):
            if not unpacked and b"\0" in data[:_PREVIEW_BYTES]:
                cause = "it is UTF-16 or binary data, and CoNLL is UTF-8 text"
                raise InputError(path, 1, cause, "Save it as UTF-8, plain or with gzip")
            unpacked += len(data)
            if unpacked > MAX_EXPANSION * raw.consumed + MAX_SENTENCE_BYTES:
                cause = f"it unpacks to over {MAX_EXPANSION} times its size, which no corpus does"
                raise InputError(path, None, cause, "If it is one, unpack it first")
            data = _with_line_feeds(rest + data)
            end = data.rfind(b"\n") + 1
            rest = data[end:]
            _check_sentence_size(path, len(rest))
            yield data[:end]
        yield rest.removesuffix(b"\r")


def _check_sentence_size(path: Path, size: int) -> None:
    if size > MAX_SENTENCE_BYTES:
        cause = f"no sentence begins in over {MAX_SENTENCE_BYTES // 2**20} MB of it"
        raise InputError(path, None, cause, "Check that it is CoNLL, with tabs")


def _with_line_feeds(data: bytes) -> bytes:
    if b"\r" not in data:
        return data
    # A final CR waits for the LF that may open the next read.
    whole = data.removesuffix(b"\r")
    return whole.replace(b"\r\n", b"\n").replace(b"\r", b"\n") + data[len(whole) :]


def _last_sentence_start(data: bytes) -> int:
    """Where the last word 1 begins, with the lines that lead to it. Blank ones may be missing."""
    start = place = data.rfind(b"\n1\t") + 1
    # Blank lines and prose may be part of a comment with a line break in it.
    while place and len(data) - place <= MAX_SENTENCE_BYTES:
        end, place = place, data.rfind(b"\n", 0, place - 1) + 1
        if data.startswith((b"#", b"1-", b"0.", codecs.BOM_UTF8 + b"#"), place):
            start = place
        elif b"\t" in data[place:end]:
            break
    return start


class _Counted:
    """A stream that knows how much has been read, which a pipe cannot tell."""

    def __init__(self, stream: IO[bytes], seen: Callable[[bytes], None]) -> None:
        self._stream, self._seen = stream, seen
        self._unread = stream.read(len(_GZIP_MAGIC))
        self.packed = self._unread == _GZIP_MAGIC
        self.consumed = 0

    def read(self, size: int) -> bytes:
        head, self._unread = self._unread[:size], self._unread[size:]
        data = head + self._stream.read(size - len(head))
        self.consumed += len(data)
        self._seen(data)
        return data


@contextmanager
def _opened(path: Path, seen: Callable[[bytes], None]) -> Iterator[tuple[IO[bytes], _Counted]]:
    with reading(path), ExitStack() as stack:
        piped = path == STANDARD_INPUT
        raw = _Counted(sys.stdin.buffer if piped else stack.enter_context(path.open("rb")), seen)
        stream = cast(IO[bytes], raw)
        if raw.packed:
            stream = cast(IO[bytes], stack.enter_context(gzip.open(stream)))
        yield stream, raw
