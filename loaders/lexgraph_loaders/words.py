"""Whether a lemma can be a word of its language. This is how garbled text is noticed."""

import re
from collections.abc import Iterable
from pathlib import Path

from lexgraph_loaders.errors import InputError

_NOT_FRENCH = r"(?i:[^\0-\x7f\sàâäæçéèêëîïñôöœùûüÿ’‐‑])"
# A linguist may transliterate, or number homonyms, but no language spells with these signs, or
# has words of only accented Latin letters.
_IN_NO_WORD = "[\x80-\x9f€‚†‡‰•™¡¢£¤¥¦§¨©ª¬®¯±¶¸º¼½¾¿\ufffd]|^[À-ÿ]{3,}$"
# The letters of Western Europe that some other languages share.
_WESTERN_LETTERS = {
    "cs": "áéíóúý",
    "hu": "áéíóöúü",
    "pl": "ó",
    "ro": "âî",
    "sk": "áäéíóôúý",
    "tr": "âçîöûü",
}


def check_lemmas(
    path: Path, lemmas: Iterable[tuple[int | None, str]], language: str | None = None
) -> None:
    """Refuses the first lemma that is no word. Each is given with its line."""
    foreign = _foreign(language)
    for line, lemma in lemmas:
        if foreign.search(lemma):
            cause = (
                f"'{lemma[:60]}' is garbled: the file mixes two encodings, "
                "or is in none of UTF-8, UTF-16 and Windows-1252"
            )
            remedy = "Open it as UTF-8, retype the lines that then look wrong, and save it so"
            raise InputError(path, line, cause, remedy)


def _foreign(language: str | None) -> re.Pattern[str]:
    if language in _WESTERN_LETTERS:
        own = _WESTERN_LETTERS[language]
        return re.compile(f"{_IN_NO_WORD}|(?![{own}{own.upper()}])[À-ÿ]")
    return re.compile(_NOT_FRENCH if language == "fr" else _IN_NO_WORD)
