"""The many ways to write yes and no in a cell."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

Sign = Literal["+", "-", "~", "?"]

_SPELLINGS: dict[Sign, str] = {
    "+": "+ x × ✓ ✔ y yes true oui vrai ja wahr",
    # Word processors and spreadsheets turn a minus sign into any of these dashes.
    "-": "- ‐ ‑ ‒ – — ― − . n no false non faux nein falsch",
    "~": "~ na n/a #n/a nan null none",
    "?": "?",
}
_SIGNS = {
    spelling: mark for mark, spellings in _SPELLINGS.items() for spelling in spellings.split()
}
_NUMBER = re.compile(r"([01])([.,]0+)?(e\+0+)?")
# French faux is also a scythe, and y a pronoun.
_ALSO_WORDS = {"faux", "vrai", "y", "n", "N", "na", "ja", "no"}


@lru_cache(maxsize=2**12)
def sign(cell: str) -> Sign | None:
    """`+` (yes), `-` (no), `~` (not filled in) or `?` (doubtful). None for anything else."""
    # Spreadsheets put an apostrophe before + and -, so that they start no formula.
    spelling = unicodedata.normalize("NFKC", cell).removeprefix("'").casefold()
    if number := _NUMBER.fullmatch(spelling):
        return "+" if number[1] == "1" else "-"
    return _SIGNS.get(spelling) if cell else "~"


def column_signs(cells: Iterable[str]) -> dict[str, Sign]:
    """The sign of each cell that is one. Among words, what can be a word is taken for one."""
    found = {cell: sign(cell) for cell in set(cells)}
    words = _ALSO_WORDS if None in found.values() else ()
    return {cell: mark for cell, mark in found.items() if mark and cell not in words}
