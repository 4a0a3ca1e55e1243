"""A frame or a construction in a reader's words: compter sur qn/qch, give sb sth."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from lexgraph.valency.frames import (
    ANY_LOCATIVE,
    IMPERSONAL,
    REFLEXIVE,
    Complement,
    Slot,
    slots_of,
)
from lexgraph.valency.notation import common_slot, notation_of
from lexgraph.valency.vocabulary import Vocabulary, vocabulary

_SUBJECTS = ("nsubj", "csubj")
_READING_ORDER = ("iobj", "obj", "prt", "advmod", "obl", "xcomp", "ccomp")
_PERSON, _THING, _EITHER = range(3)


def in_words(lemma: str, frame: str | Sequence[Slot], language: str) -> str:
    """Optional slots are in round brackets, and a subject is shown, in square ones, if unusual.

    `frame` is a stored frame or construction in either notation, or slots. A label stays as it is.
    """
    if isinstance(frame, str):
        notation = notation_of(frame)
        if notation == "label":
            return f"{lemma} {frame}".strip()
        frame = slots_of(frame) if notation == "common" else [*map(common_slot, slots_of(frame))]
    return wording(tuple(frame), language)(lemma)


@lru_cache(maxsize=2**14)
def wording(slots: tuple[Slot, ...], language: str) -> Callable[[str], str]:
    """`in_words` for any lemma with these slots."""
    before, after = _around_verb(slots, language)
    phrase = vocabulary(language).phrase
    return lambda lemma: phrase([*before, lemma, *after])


def _around_verb(slots: tuple[Slot, ...], language: str) -> tuple[list[str], list[str]]:
    words = vocabulary(language)
    subjects = [_subject(slot, words) for slot in slots if slot.forms[0].function in _SUBJECTS]
    clitics = [
        _bracketed(_clitic(slot.forms[0], words), slot)
        for slot in sorted(
            slots, key=lambda slot: (IMPERSONAL not in slot.forms, REFLEXIVE not in slot.forms)
        )
        if slot.forms[0].function == "expl"
    ]
    rest = [slot for slot in slots if slot.forms[0].function in _READING_ORDER]
    rest.sort(key=lambda slot: _READING_ORDER.index(slot.forms[0].function))
    has_recipient = any(slot.forms[0].function == "iobj" for slot in rest)
    others = [_bracketed(_alternatives(slot, words, has_recipient), slot) for slot in rest]
    if len(others) > 1:
        others = [f"{{{each}}}" if " | " in each and each[-1] != ")" else each for each in others]
    if words.verb_last:
        return [*subjects, *clitics, *others], []
    if words.clitics_first:
        return [*subjects, *clitics], others
    return subjects, [*clitics, *others]


def _bracketed(text: str, slot: Slot) -> str:
    return f"({text})" if slot.is_optional and text else text


def _clitic(form: Complement, words: Vocabulary) -> str:
    if form == REFLEXIVE:
        return words.reflexives[0] if words.reflexives else "REFL"
    return f"[{words.impersonal}]" if form == IMPERSONAL else form.marker


def _subject(slot: Slot, words: Vocabulary) -> str:
    if any(form.function == "nsubj" and form.marker in ("", "Nom") for form in slot.forms):
        return ""
    return f"[{_alternatives(slot, words, False)}]"


def _alternatives(slot: Slot, words: Vocabulary, has_recipient: bool) -> str:
    """Forms that differ only in their adposition are told as one: contre/après qn."""
    if any(form.marker == ANY_LOCATIVE and form.function == "obl" for form in slot.forms):
        return words.adverbials["place"]
    adpositions: dict[tuple[str, bool], list[str]] = {}
    for form in slot.forms:
        adposition, filler = _told(form, slot, words, has_recipient)
        is_after = words.postpositions and (form.category == "PP" or words.verb_last)
        adpositions.setdefault((filler, is_after), []).append(adposition)
    phrases = []
    for (filler, is_after), found in adpositions.items():
        choice = "/".join(dict.fromkeys(filter(None, found)))
        choice = f"({choice})" if choice and "" in found else choice
        phrases.append(words.phrase([filler, choice] if is_after else [choice, filler]))
    return " | ".join(phrases)


def _told(form: Complement, slot: Slot, words: Vocabulary, has_recipient: bool) -> tuple[str, str]:
    """The adposition or conjunction of a complement, and the word that stands for its filler."""
    if form.function == "prt":
        return "", form.marker
    adposition, case = _adposition_and_case(form.marker)
    if form.category == "Ssub":
        return "", f"{adposition or words.conjunction} …".strip()
    if form.category == "VPinf":
        inflected = words.infinitives.get(form.marker)
        plain = (adposition and words.gerund) or words.infinitive
        return ("", inflected) if inflected else (adposition, plain)
    if len(slot.restrictions) == 1 and slot.restrictions[0] in words.adverbials:
        return adposition, words.adverbials[slot.restrictions[0]]
    if form.category == "XP" and not case:
        return adposition, words.adverbials[
            "manner"
        ] if form.function == "advmod" else words.predicative
    if form.category == "PP" and not form.marker:
        adposition = "PREP"
    case = case or (words.object_case if form.function == "obj" else "")
    kind = _kind(form, slot, has_recipient)
    if case and case not in words.cases:
        return adposition, f"{words.nouns[kind]}-{case.upper()}"
    return adposition, words.cases.get(case, words.nouns)[kind]


def _adposition_and_case(marker: str) -> tuple[str, str]:
    """`mit+Dat` has both, and a case is told by its capital."""
    adposition, _, case = marker.partition("+")
    return ("", marker) if marker[:1].isupper() else (adposition, case)


def _kind(form: Complement, slot: Slot, has_recipient: bool) -> int:
    is_person = "hum" in slot.restrictions
    is_thing = not {"nhum", "abs"}.isdisjoint(slot.restrictions)
    if is_person != is_thing:
        return _PERSON if is_person else _THING
    if has_recipient and not is_person and form.function in ("iobj", "obj"):
        return _PERSON if form.function == "iobj" else _THING
    return _EITHER
