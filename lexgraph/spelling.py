"""Spellings under which names are compared, and the order of a dictionary."""

import unicodedata
from collections.abc import Iterable
from functools import cache

_VARIANTS = str.maketrans(
    {"œ": "oe", "æ": "ae", "’": "'", "‘": "'", "ʼ": "'", "‐": "-", "‑": "-", "_": " "}
)
# Unicode does not split these into a letter and an accent.
_STROKED = str.maketrans("øłđı", "oldi")
_AFTER_ANY_LETTER = "\uffee"
# Letters of their own, in order, after the letter that they follow in the alphabet.
_ALPHABETS = {
    "fi sv": "zåäö",
    "da nb nn no": "zæøå",
    "et": "sšzž wõäöü",
    "es": "nñ",
    "cs": "cč rř sš zž",
    "pl": "aą cć eę lł nń oó sś zźż",
    "tr": "cç gğ hı oö sş uü",
    "ru": "ий",
}


def unify(text: str) -> str:
    """The text without what differs between keyboards: case, ligatures, apostrophes, spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().translate(_VARIANTS).split())


def fold(text: str) -> str:
    """The text without accents either: what a forgiving search compares."""
    letters = unicodedata.normalize("NFD", unify(text).casefold()).translate(_STROKED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def sort_key(word: str, language: str) -> str:
    """A text that sorts, by code point, where a dictionary of the language has the word.

    Letters decide, then accents, then case. No two words have the same key.
    """
    lower = word.lower()
    letters = "".join(_rank(letter, language) for letter in lower)
    if letters == word:
        return word
    # A space sorts before every letter, so that a word comes before those that it begins.
    return f"{letters} {unicodedata.normalize('NFD', word).swapcase()}"


def in_dictionary_order(words: Iterable[str], language: str) -> list[str]:
    return sorted(words, key=lambda word: sort_key(word, language))


@cache
def _rank(letter: str, language: str) -> str:
    for languages, runs in _ALPHABETS.items():
        for run in runs.split() if language in languages.split() else ():
            if letter in run[1:]:
                return f"{run[0]}{_AFTER_ANY_LETTER}{run.index(letter)}"
    return "".join(each for each in fold(letter) if unicodedata.category(each)[0] in "LMN")
