"""The errors that lexgraph raises on purpose. All derive from `LexgraphError`."""

import difflib
from collections.abc import Iterable

from lexgraph.spelling import fold
from lexgraph_loaders.errors import InputError, LexgraphError

__all__ = [
    "InputError",
    "LexgraphError",
    "LimitError",
    "NotFoundError",
    "OutOfDateWarning",
    "StoreError",
    "UsageError",
    "missing_extra",
    "unknown",
]


class UsageError(LexgraphError):
    """A parameter or a Cypher statement that makes no sense."""


class NotFoundError(UsageError):
    """A verb, class, query or analysis that the lexicon does not have."""

    def __init__(self, message: str, suggestions: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.suggestions = list(suggestions)


class LimitError(LexgraphError):
    """A job that is past one of the stated limits."""


class OutOfDateWarning(UserWarning):
    """An answer from an analysis that was computed before the lexicon was last edited."""


class StoreError(LexgraphError):
    """A store that cannot be reached, read or written."""


def unknown(what: str, name: str, known: Iterable[str], remedy: str = "") -> NotFoundError:
    """The error for a name that is not among `known`, with its likeliest corrections."""
    spellings: dict[str, list[str]] = {}
    for candidate in sorted(set(known)):
        spellings.setdefault(fold(candidate), []).append(candidate)
    close = difflib.get_close_matches(fold(name), spellings, n=3)
    suggestions = [candidate for key in close for candidate in spellings[key]]
    advice = f"Did you mean {' or '.join(suggestions)}?" if suggestions else remedy
    return NotFoundError(f"There is no {what} '{name}'. {advice}".strip(), suggestions)


def missing_extra(extra: str, feature: str) -> UsageError:
    """The error for a feature whose optional dependencies are not installed."""
    return UsageError(
        f"{feature} needs the '{extra}' extra. "
        f"In lexgraph's source folder, run: pip install '.[{extra}]'"
    )
