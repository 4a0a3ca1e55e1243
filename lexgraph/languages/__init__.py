"""Languages as data: the facts of `languages.toml`, and the language of a corpus file."""

import locale
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from lexgraph.errors import InputError, UsageError
from lexgraph_loaders.text import read_text

_CODE = "[a-z]{2,3}"


@dataclass(frozen=True)
class Language:
    """What UD's annotation leaves unsaid. Words are lemmas unless noted.

    Forms are in lower case, with a straight apostrophe and no hyphen before them. A marker is
    an adposition or one of UD's cases. docs/languages.md describes each key for users.
    """

    code: str
    name: str = ""
    compound_marks: str = "#"
    """Characters that treebanks put inside lemmas: alle#kirjoittaa."""
    word_separator: str = " "
    partitive_cases: Sequence[str] = ()
    total_cases: Sequence[str] = ()
    silent_cases: Sequence[str] = ()
    """Cases that are left out of markers."""
    case_marks_slots: bool = True
    """False where only pronouns have case, so that 'for her' and 'for Ann' are one slot."""
    fixed_case_adpositions: Sequence[str] = ()
    """Adpositions that always take the same case, which is then left out of the marker."""
    accusative: str = ""
    """The marker of every object."""
    dative: str = ""
    """The marker that an indirect object stands for if it shows none."""
    clitics: Mapping[str, str] = field(default_factory=dict)
    """Forms of pronouns that stand for an oblique, and its marker."""
    dative_clitics: Sequence[str] = ()
    """Forms of pronouns that are datives unless they are subjects or have an adposition."""
    subject_clitics: Sequence[str] = ()
    """Forms of pronouns that can only be subjects, wherever a parser attaches them."""
    reflexives: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Forms of reflexive pronouns, and the subjects with which they are so; none means any."""
    impersonal_verbs: Sequence[str] = ()
    """Verbs whose subject pronoun is always a dummy."""
    impersonal_passive: bool = False
    """True where the passive only leaves the subject out, and the object stays an object."""
    recipient_passive: bool = False
    """True where an indirect object can become the subject: she was given a book."""
    passive_auxiliaries: Sequence[str] = ()
    """Auxiliaries that make a passive though they are not attached as aux:pass."""
    never_passive: Sequence[str] = ()
    """Verbs whose perfect looks like a passive: elle est venue."""
    agent_markers: Sequence[str] = ()
    """Markers of a passive's agent, for treebanks that do not say obl:agent."""
    separable_verbs: bool = False
    """True where a particle is part of the verb's lemma: ruft an is anrufen."""
    negators: Sequence[str] = ()
    """Words that negate their verb though they may lack Polarity=Neg."""
    negative_features: Sequence[str] = ()
    """Features of a verb form that is negative in itself: lukematta."""
    adversatives: Sequence[str] = ()
    """Conjunctions at which a negation stops."""
    quantifiers: Sequence[str] = ()
    """Word forms that choose the case of their noun."""
    particles: Sequence[str] = ()
    """Forms of words that make a phrasal verb, whichever relation a treebank gives them."""
    focus_particles: Sequence[str] = ()
    """Adpositions that are a marker only when no other is there."""
    markers_as_written: bool = False
    """True where adpositions do not inflect, so that their forms are safer than their lemmas."""
    contractions: Mapping[str, str] = field(default_factory=dict)
    """Words of a marker that treebanks split, and how they are written together."""
    same_markers: Mapping[str, str] = field(default_factory=dict)
    """Adpositions, conjunctions and cases, and the one that stands for each."""
    possessive_ending: str = ""
    """A noun's suffix that parsers take for a personal ending."""
    infinitive: str = ""
    """A regular expression that the lemma of a true verb matches."""


@cache
def _described() -> dict[str, Language]:
    facts = tomllib.loads(files(__package__).joinpath("languages.toml").read_text("utf-8"))
    return {code: Language(code, **values) for code, values in facts.items()}


def language(text: str) -> Language:
    """The language of a code of two or three letters, an English name or a file `PATH.toml`."""
    wanted = text.strip().lower()
    if wanted.endswith(".toml"):
        return _from_file(Path(text.strip()).expanduser())
    for described in _described().values():
        if wanted in (described.code, described.name.lower()):
            return described
    if standard := _from_iso_639(wanted):
        return standard
    if not re.fullmatch(_CODE, wanted):
        raise UsageError(
            f"'{text}' is no language code. Give the UD code, such as fi, fr or ja, "
            "or a .toml file that describes the language."
        )
    return Language(wanted)


def _from_iso_639(wanted: str) -> Language | None:
    """The language under UD's code, which is that of two letters if there is one."""
    from iso639 import Lang, is_language

    key = wanted if re.fullmatch(_CODE, wanted) else wanted.title()
    if not is_language(key):
        return None
    found = Lang(key)
    codes = [code for code in (found.pt1, found.pt3, found.pt2t, found.pt5) if code]
    described = (_described()[code] for code in codes if code in _described())
    return next(described, Language(codes[0], found.name))


def _from_file(path: Path) -> Language:
    """One section like those of `languages.toml`. Its keys replace those that lexgraph has."""
    remedy = "Write one section, such as [fi], with the keys of docs/languages.md"
    try:
        sections = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(path, None, f"it is not TOML: {error}", remedy) from error
    match list(sections.items()):
        case [(str(code), dict(facts))] if re.fullmatch(_CODE, code):
            blank = vars(Language(code))
        case _:
            raise InputError(path, None, "it does not hold exactly one language", remedy)
    for key, value in facts.items():
        if key not in blank or key == "code":
            raise InputError(path, None, f"'{key}' is no key of a language", remedy)
        if expected := _mismatch(key, value, blank[key]):
            raise InputError(path, None, f"'{key}' must be {expected}", "Mend its value")
    return replace(language(code), **facts)


def _mismatch(key: str, value: Any, default: object) -> str | None:
    """What the value should have been, if it is not of its key's kind."""

    def is_list(words: object) -> bool:
        return isinstance(words, list) and all(isinstance(word, str) for word in words)

    if isinstance(default, bool):
        return None if isinstance(value, bool) else "true or false"
    if isinstance(default, tuple):
        return None if is_list(value) else 'a list of words, as in ["a", "b"]'
    if key == "reflexives":
        fits = isinstance(value, dict) and all(map(is_list, value.values()))
        return None if fits else 'a table of lists, as in { me = ["je"] }'
    if isinstance(default, dict):
        fits = isinstance(value, dict) and is_list(list(value.values()))
        return None if fits else 'a table of words, as in { au = "à" }'
    if not isinstance(value, str):
        return "a text in quotation marks"
    if key == "infinitive":
        import polars as pl

        # Polars runs it, and takes fewer expressions than Python does.
        if pl.select(pl.lit("").str.contains(value, strict=False)).item() is None:
            return "a regular expression"
    return None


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
