"""Small files as text, however they were saved."""

import gzip
import hashlib
import logging
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lexgraph_loaders.errors import InputError

STANDARD_INPUT = Path("-")
MAX_FILE_BYTES = 256 * 2**20
MAX_LINES = 5_000_000

_HEAD_BYTES = 2**16
_ENCODINGS = ["utf-8", "windows-1252", "latin-1"]

# The decoder logs a false warning for an empty file.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def plain_name(path: Path) -> str:
    """The file's name, whether or not it is compressed."""
    return path.name.removesuffix(".gz")


def is_stream(path: Path) -> bool:
    """Whether it can be read only once."""
    return path == STANDARD_INPUT or path.is_fifo()


def sha256(path: Path) -> str:
    """The checksum of the file as it is on disk."""
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns a failure to read or unpack the file into its `InputError`."""
    try:
        yield
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        cause = f"the gzip data is damaged or cut off ({error})"
        raise InputError(path, None, cause, "Copy or download the file again") from error
    except OSError as error:
        cause = (error.strerror or "cannot be read").lower()
        raise InputError(path, None, cause, "Check the path and its permissions") from error


def read_bytes(path: Path, size: int = MAX_FILE_BYTES + 1) -> bytes:
    """The file's content, or its first `size` bytes, unpacked if it is named `.gz`."""
    with reading(path), gzip.open(path) if path.suffix == ".gz" else path.open("rb") as stream:
        data = stream.read(size)
    if len(data) > MAX_FILE_BYTES:
        cause = f"it holds more than {MAX_FILE_BYTES // 2**20} MB, the limit for this format"
        raise InputError(path, None, cause, "Check that it is the right file, or split it")
    return data


def read_text(path: Path) -> str:
    """The file as NFC text with LF line ends and no byte-order marks. Never blank."""
    text = _decoded(read_bytes(path))
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        cause = "it holds a NUL character, so it is not text in UTF-8, UTF-16 or Windows-1252"
        raise InputError(path, line, cause, "Save it as UTF-8 text")
    if not text or text.isspace():
        raise InputError(path, None, "the file is empty", "Check that it was saved whole")
    if text.count("\n") > MAX_LINES:
        cause = f"it has more than {MAX_LINES:,} lines, the limit for this format"
        raise InputError(path, None, cause, "Delete its blank lines, or split it")
    return unicodedata.normalize("NFC", text)


def read_head(path: Path) -> str:
    """The start of any file, enough to tell its format. Only its ASCII text can be relied on."""
    return _decoded(read_bytes(path, _HEAD_BYTES))


def _decoded(data: bytes) -> str:
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
