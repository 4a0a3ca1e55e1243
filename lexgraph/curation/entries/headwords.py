"""From a headword as a person types it to its language, its lemma and its scope."""

import re
from collections import Counter
from collections.abc import Sequence

from lexgraph.curation.entries import typed
from lexgraph.curation.entries.claims import Occurrence
from lexgraph.curation.entries.entry import Entry
from lexgraph.curation.entries.patterns import Pattern, PatternSlot, general, read_pattern
from lexgraph.errors import NotFoundError, UsageError
from lexgraph.graph.engine import Reader
from lexgraph.languages import language as described_language
from lexgraph.queries.verbs import find_verb
from lexgraph.spelling import unify
from lexgraph.valency.frames import REFLEXIVE, Complement
from lexgraph.valency.pronominal import pronominal_form, split_pronominal

MAX_LENGTH = 100

_WRITTEN = """MATCH (h:Headword) WHERE h.name IN $names RETURN h.id AS id"""
_LEMMAS = (
    """MATCH (v:Verb) WHERE v.lemma IN $words RETURN v.language AS language, v.lemma AS lemma"""
)


def blank(graph: Reader, text: str, language: str | None) -> Entry:
    """An entry with no senses. A verb that no source has needs its language: `fr:googler`."""
    code, text = _language_and_text(text, language)
    stored = [key for [key] in graph.rows(_WRITTEN, {"names": [text, text.lower()]}).values]
    written = [key.partition(":") for key in stored if code in (None, key.partition(":")[0])]
    if len(written) == 1:
        code, _, text = written[0]
    bare = split_pronominal(text, code)[0]
    words = [bare, unify(bare), *bare.removeprefix("to ").replace("'", "' ").split()]
    found = graph.rows(_LEMMAS, {"words": words}).values
    known = [(each, lemma) for each, lemma in found if code in (None, each)]
    if known:
        lemma = min((lemma for _, lemma in known), key=words.index)
        languages = sorted(each for each, spelling in known if spelling == lemma)
        if len(languages) > 1:
            choices = " or ".join(f"{each}:{text}" for each in languages)
            raise UsageError(f"'{text}' is a verb in several languages. Write {choices}.")
        code = languages[0]
    elif code is None:
        code, _, lemma = _forgiven(graph, bare).partition(":")
        text = text.replace(bare, lemma)
    else:
        # A short word before the verb is a clitic, as in s'en aller.
        parts = bare.removeprefix("to ").lower().split()
        lemma = next((word for word in parts if len(word) > 2), parts[0])
    text = text.removeprefix("to ") if code == "en" else text
    bare, is_pronominal = split_pronominal(text, code)
    bare = lemma if unify(bare) == unify(lemma) else bare
    return Entry(code, pronominal_form(bare, code) if is_pronominal else bare, lemma)


def language_code(text: str) -> str:
    """Of any language, also one that no source has. Unlike an import, this takes no file."""
    if not re.fullmatch(r"[\w '()-]+", text):
        raise UsageError(f"'{text}' is no language. Give a code such as fr, or a name.")
    return described_language(text).code


def scope(entry: Entry, occurrences: Sequence[Occurrence]) -> str:
    """The pattern of what the headword has beside its lemma, as the corpus most often shows it."""
    bare, is_pronominal = split_pronominal(entry.headword, entry.language)
    slots = [PatternSlot((REFLEXIVE,))] * is_pronominal
    words = [word for word in bare.casefold().replace("'", "' ").split() if word != entry.lemma]
    if words and bare != entry.lemma:
        slots += _slots_with(words, occurrences) or [_particle(word) for word in words]
    return str(read_pattern(str(Pattern(tuple(slots), is_open=True)))) if slots else ""


def _slots_with(words: list[str], occurrences: Sequence[Occurrence]) -> list[PatternSlot]:
    """For each word, the slot that it heads, or else the one that it marks."""
    seen: dict[str, Counter[PatternSlot]] = {word: Counter() for word in words}
    marked: dict[str, Counter[PatternSlot]] = {word: Counter() for word in words}
    for each in occurrences:
        for complement, head, written in each.nouns:
            *before, last = written.casefold().replace("'", "' ").split() or [""]
            if last in seen and complement.function != "nsubj" and set(before) <= seen.keys():
                seen[last][PatternSlot((general(complement),), (head.casefold(),))] += 1
        for complement in each.heads:
            if complement.marker in marked:
                marked[complement.marker][PatternSlot((complement,))] += 1
    slots: dict[tuple[Complement, ...], PatternSlot] = {}
    for word in reversed(words):  # so that `en compte` is one slot
        for slot, _ in (seen[word] + marked[word]).most_common(1):
            slots.setdefault(slot.forms, slot)
    return list(slots.values())


def _particle(word: str) -> PatternSlot:
    marker = "".join(letter for letter in word if letter not in "<>,|=")
    return PatternSlot((Complement("prt", "XP", marker),))


def _language_and_text(given: str, language: str | None) -> tuple[str | None, str]:
    prefix, _, text = typed.line(given).replace("’", "'").rpartition(":")
    named, text = prefix.strip() or language, text.strip()
    if len(text) > MAX_LENGTH or not any(letter.isalpha() for letter in text):
        raise UsageError(f"A headword has letters, and at most {MAX_LENGTH} characters.")
    return (language_code(named) if named else None), text


def _forgiven(graph: Reader, lemma: str) -> str:
    try:
        return find_verb(graph, lemma)
    except NotFoundError as error:
        advice = f"For a verb that no source has, give its language, as in fr:{lemma}."
        raise NotFoundError(f"{error} {advice}", error.suggestions) from None
