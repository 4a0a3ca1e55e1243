"""Pronominal verbs, such as se servir: a bare lemma and a reflexive marker."""

import re
from functools import cache

from lexgraph.valency.vocabulary import vocabularies, vocabulary


def _markers(language: str | None) -> list[str]:
    chosen = [vocabulary(language)] if language else vocabularies().values()
    return sorted({marker for words in chosen for marker in words.reflexives})


def clitic_pattern(language: str) -> str:
    """Matches the reflexive marker among a verb's clitics, as in `ne s'en`."""
    words = (re.escape(marker).replace("'", "['’]") for marker in _markers(language))
    return "|".join(rf"\b{word}" + r"\b" * word[-1].isalpha() for word in words) or r"\b\B"


def has_reflexive_clitic(clitics: str, language: str) -> bool:
    return bool(re.search(clitic_pattern(language), clitics))


@cache
def _around_lemma(language: str | None) -> re.Pattern[str]:
    """The marker before or after a lemma, maybe in brackets: se servir, (s')aimer, servir (se)."""
    markers = _markers(language)
    words = "|".join(re.escape(marker) for marker in markers if not marker.endswith("'"))
    elided = "|".join(f"{re.escape(marker[:-1])}['’]" for marker in markers if marker[-1] == "'")
    words, elided = words or "(?!)", elided or "(?!)"
    either = f"(?:{words}|{elided})"
    return re.compile(
        rf"^(?:(?:{words})\s+|(?:{elided})\s*|\({either}\)\s*)(?=\S)|(?<=\S),?\s+\(?{either}\)?$",
        re.IGNORECASE,
    )


def split_pronominal(verb: str, language: str | None = None) -> tuple[str, bool]:
    """The bare lemma, and whether it had a marker: of the language, or of any if none is given."""
    lemma, count = _around_lemma(language).subn("", verb.strip(), count=1)
    return lemma, bool(count)


def pronominal_form(lemma: str, language: str) -> str:
    """The verb as a dictionary lists it: s'irriter, sich freuen, enjoy oneself."""
    words = vocabulary(language)
    marker = words.reflexives[0] if words.reflexives else "REFL"
    return words.phrase([marker, lemma] if words.clitics_first else [lemma, marker])
