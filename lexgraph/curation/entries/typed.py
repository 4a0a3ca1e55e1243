"""From what a lexicographer typed to the checked values of a sense's fields."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator

from lexgraph.curation.entries.frames import frame_line, read_frame
from lexgraph.curation.entries.patterns import read_pattern
from lexgraph.errors import LimitError, UsageError

MAX_LINE_LENGTH = 2_000
MAX_TEXT_LENGTH = 20_000

# What XML cannot hold, and so no export could.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_ITEM = re.compile(r"(?:\([^()]*\)|[^;])+")
_TRANSLATION = re.compile(r"(?:([A-Za-z]{2,3}(?:-[A-Za-z0-9]{2,8})*)\s*:)?\s*(.*)")


def printable(text: str) -> str:
    """A source's text with spaces for its control characters, so that offsets into it hold."""
    return _UNPRINTABLE.sub(" ", text)


def paragraph(given: str, limit: int = MAX_TEXT_LENGTH) -> str:
    if not isinstance(given, str):
        raise UsageError(f"A text is wanted, not {given!r}.")
    if len(given) > limit:
        raise LimitError(f"A text of {len(given):,} characters is past the limit of {limit:,}.")
    text = unicodedata.normalize("NFC", re.sub(r"\r\n?|[\v\f]", "\n", given)).strip()
    if _UNPRINTABLE.search(text):
        raise UsageError("The text has a control character, or bytes that are not UTF-8.")
    return text


def line(given: str) -> str:
    # A no-break space is the typist's choice, and stays.
    return re.sub(r"[ \t\n]+", " ", paragraph(given, MAX_LINE_LENGTH))


def _status(given: str) -> str:
    if given not in ("draft", "checked"):
        raise UsageError(f"A status is draft or checked, not '{given}'.")
    return given


def _lines(given: Iterable[str]) -> Iterator[str]:
    return filter(None, map(line, given))


def _translations(given: Iterable[str]) -> Iterator[str]:
    """`en: count on; rely on; de: zählen auf`. A language holds until the next one is named."""
    language = None
    for piece in _lines(piece for text in _lines(given) for piece in _ITEM.findall(text)):
        [(named, text)] = [match.groups() for match in [_TRANSLATION.fullmatch(piece)] if match]
        language = named.lower() if named else language
        if language is None:
            raise UsageError(f"Give the translation's language first, as in 'en: {piece}'.")
        if text:
            yield f"{language}: {text}"


TEXT_FIELDS: dict[str, Callable[[str], str]] = {
    "label": line,
    "definition": paragraph,
    "status": _status,
}
LIST_FIELDS: dict[str, Callable[[Iterable[str]], Iterable[str]]] = {
    "translations": _translations,
    "frames": lambda given: (frame_line(read_frame(text)) for text in _lines(given)),
    "patterns": lambda given: (str(read_pattern(text)) for text in _lines(given)),
    "readings": _lines,
}
