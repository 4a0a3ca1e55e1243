"""A verb lexicon in a graph database."""

from typing import TYPE_CHECKING, Any

from lexgraph.errors import (
    InputError,
    LexgraphError,
    LimitError,
    NotFoundError,
    OutOfDateWarning,
    StoreError,
    UsageError,
)
from lexgraph.progress import Progress

if TYPE_CHECKING:
    from lexgraph.lexicon import Lexicon

__all__ = [
    "InputError",
    "LexgraphError",
    "Lexicon",
    "LimitError",
    "NotFoundError",
    "OutOfDateWarning",
    "Progress",
    "StoreError",
    "UsageError",
]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `lexgraph --help` needs no table library.
    if name == "Lexicon":
        from lexgraph.lexicon import Lexicon

        return Lexicon
    raise AttributeError(f"module 'lexgraph' has no attribute '{name}'")
