"""Languages as data: the facts of `languages.toml`, and the language of a corpus file."""

import locale
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path

from lexgraph.errors import UsageError

_CODE = "[a-z]{2,3}"


@dataclass(frozen=True)
class Language:
    """What UD's annotation leaves unsaid. Words are lemmas unless noted."""

    code: str
    name: str = ""
    compound_marks: str = "#"
    """Characters that treebanks put inside lemmas: alle#kirjoittaa."""
    word_separator: str = " "
    partitive_cases: Sequence[str] = ()
    total_cases: Sequence[str] = ()
    silent_cases: Sequence[str] = ()
    """Cases that are left out of markers."""
    negators: Sequence[str] = ()
    """Words that negate their verb though they may lack Polarity=Neg."""
    negative_features: Sequence[str] = ()
    """Features of a verb form that is negative in itself: lukematta."""
    adversatives: Sequence[str] = ()
    """Conjunctions at which a negation stops."""
    quantifiers: Sequence[str] = ()
    """Word forms that choose the case of their noun."""
    particles: Sequence[str] = ()
    """Forms of adverbs that make a phrasal verb, whichever relation a treebank gives them."""
    focus_particles: Sequence[str] = ()
    """Adpositions that are a marker only when no other is there."""
    same_markers: Mapping[str, str] = field(default_factory=dict)
    """Lemmas of adpositions and conjunctions, and the one that stands for each."""
    possessive_ending: str = ""
    """A noun's suffix that parsers take for a personal ending."""
    infinitive: str = ""
    """A regular expression that the lemma of a true verb matches."""


@cache
def _described() -> dict[str, Language]:
    facts = tomllib.loads(files(__package__).joinpath("languages.toml").read_text("utf-8"))
    return {code: Language(code, **values) for code, values in facts.items()}


def language(code: str) -> Language:
    """The language of a UD code, or of a described language's English name."""
    wanted = code.strip().lower()
    for described in _described().values():
        if wanted in (described.code, described.name.lower()):
            return described
    if not re.fullmatch(_CODE, wanted):
        raise UsageError(f"'{code}' is no language code. Give the UD code, such as fi, fr or ja.")
    return Language(wanted)


def language_of(path: Path) -> Language:
    """The language in a UD file name: fi_tdt-ud-dev.conllu, fi-ud-dev.conllu."""
    prefix = re.match(f"({_CODE})[_-]", path.name)
    # Outside UD's full pattern, most prefixes are no language: dev_1, ud_finnish, my_texts.
    known = {name[:2] for name in locale.locale_alias if name[2:3] == "_"} - {"my"}
    if prefix and (prefix[1] in known or "-ud-" in path.name):
        return language(prefix[1])
    raise UsageError(
        f"The name of {path} does not tell its language. "
        "Give --language (such as fi), or name it as UD does (fi_name.conllu)."
    )
