"""Frames as people type them, and the way between the French notation and the common one."""

import math
import re
from functools import lru_cache
from typing import Literal

from lexgraph.errors import UsageError
from lexgraph.valency.frames import (
    CATEGORIES,
    FRENCH_FUNCTIONS,
    FRENCH_REFLEXIVE,
    FUNCTIONS,
    IMPERSONAL,
    REFLEXIVE,
    Complement,
    Slot,
    complements_of,
    frame_id,
    slot_texts,
)

MAX_REALISATIONS = 10_000
IMPLIED_PREPOSITIONS = {"A-OBJ": "à", "DE-OBJ": "de"}

Notation = Literal["common", "french", "label"]

_TERM = re.compile(r"([\w-]+):(\w+)(?:<([^<>]*)>)?")
_FUNCTIONS = {function.lower(): function for function in FUNCTIONS}
_FRENCH_FUNCTIONS = {function.lower(): function for function in FRENCH_FUNCTIONS}
_CATEGORIES = {category.lower(): category for category in (*CATEGORIES, "CL")}
_CLAUSAL = {"VPinf": "xcomp", "Ssub": "ccomp"}


class NotationError(UsageError):
    """Text that is no frame in the common or the French notation."""


def notation_of(text: str) -> Notation:
    """A text that starts with no known function is a label, such as `ADE_PART`."""
    functions = re.findall(r"(?:^|[,|])[\s?]*([\w-]+)\s*:", text)
    if not functions or functions[0].lower() not in _FUNCTIONS | _FRENCH_FUNCTIONS:
        return "label"
    # Both notations have obj, so the other functions decide, or else its capitals.
    deciding = next((name for name in functions if name.lower() != "obj"), None)
    is_french = deciding.lower() in _FRENCH_FUNCTIONS if deciding else functions[0] == "OBJ"
    return "french" if is_french else "common"


@lru_cache(maxsize=2**14)
def typed_slots(text: str) -> tuple[Slot, ...]:
    """The slots of a construction typed in any case and spacing, in the notation that it has."""
    is_french = notation_of(text) == "french"
    tight = re.sub(r"\s*([:<>|?])\s*", r"\1", text.replace("’", "'"))
    slots = tuple(
        Slot(
            tuple(_complement(term, is_french, text) for term in slot.lstrip("?").split("|")),
            slot.startswith("?"),
        )
        for slot in map(str.strip, slot_texts(tight) or [""])
    )
    if math.prod(len(slot.forms) + slot.is_optional for slot in slots) > MAX_REALISATIONS:
        raise NotationError(
            f"'{text[:60]}…' allows more than {MAX_REALISATIONS:,} frames, the limit. "
            "Split it into several."
        )
    return slots


def _complement(term: str, is_french: bool, text: str) -> Complement:
    match = _TERM.fullmatch(term)
    function = match and (_FRENCH_FUNCTIONS if is_french else _FUNCTIONS).get(match[1].lower())
    category = match and _CATEGORIES.get(match[2].lower())
    if not (match and function and category) or (category == "CL" and not is_french):
        raise NotationError(
            f"'{text}' is not a frame. Write one like nsubj:NP,obl:PP<sur>, with the functions "
            f"{', '.join(FUNCTIONS)} and the categories {', '.join(CATEGORIES)}; or like "
            f"SUJ:NP,P-OBJ:PP, with {', '.join(FRENCH_FUNCTIONS)} and also the category CL."
        )
    return Complement(function, category, _marker(match[3] or "", category, is_french))


def _marker(typed: str, category: str, is_french: bool) -> str:
    """Words are in lower case and cases have a capital: `mit+Dat`."""
    if is_french:
        return typed.lower()
    word, plus, case = typed.partition("+")
    if plus:
        return f"{word.lower()}+{case.capitalize()}"
    if category == "PP":
        return typed.lower()
    is_case = category == "NP" and (len(typed) == 3 or typed.lower() == "refl")
    return typed.capitalize() if is_case else typed


def typed_frame(text: str) -> str:
    """The id of one frame, in the notation that it was typed in."""
    slots = typed_slots(text)
    if any(slot.is_optional or len(slot.forms) > 1 for slot in slots):
        raise NotationError(f"'{text}' stands for several frames. Give one, without ? and |.")
    return frame_id(slot.forms[0] for slot in slots)


def read_construction(text: str) -> tuple[Slot, ...]:
    """The slots, in the common notation and in the order typed, of a text in either notation."""
    slots = typed_slots(text)
    return tuple(map(common_slot, slots)) if notation_of(text) == "french" else slots


def common_slot(french: Slot) -> Slot:
    """A slot of the French notation in the common one."""
    forms = (form for each in french.forms for form in common_forms(each))
    return french._replace(forms=tuple(dict.fromkeys(forms)))


def common_forms(french: Complement) -> list[Complement]:
    """A complement of the French notation in the common one; `<avec/par>` gives two."""
    function, category, markers = french
    if function == "REFL":
        return [REFLEXIVE]
    if (function, category) == ("SUJ", "CL"):
        return [IMPERSONAL]
    forms = []
    for marker in IMPLIED_PREPOSITIONS.get(function, markers).split("/"):
        if function in ("ATS", "ATO"):
            forms.append(Complement("xcomp", "XP", marker))
        elif category in _CLAUSAL:
            clausal = "csubj" if function == "SUJ" else _CLAUSAL[category]
            forms.append(Complement(clausal, category, marker if clausal == "xcomp" else ""))
        elif function in ("SUJ", "OBJ"):
            forms.append(Complement("nsubj" if function == "SUJ" else "obj", "NP"))
        else:
            forms.append(Complement("obl", "PP", marker))
    return forms


def to_common(frame: str) -> str:
    """A frame of the French notation in the common one: `nsubj:NP,obl:PP<à>`."""
    return frame_id(common_forms(complement)[0] for complement in complements_of(frame))


def to_french(frame: str) -> str:
    """The French frame nearest to a common one, with its prepositions.

    It lacks what that notation leaves out: frozen clitics, particles and adverbs. A clause is
    taken for the object, and so is an infinitive where there is none, as the frame says no more.
    """
    complements = complements_of(frame)
    has_object = any(complement.function == "obj" for complement in complements)
    french = (_french(complement, has_object) for complement in complements)
    return frame_id(filter(None, french))


def _french(complement: Complement, has_object: bool) -> Complement | None:
    function, category, marker = complement
    implied = {word: name for name, word in IMPLIED_PREPOSITIONS.items()}
    if complement == IMPERSONAL:
        return Complement("SUJ", "CL")
    if function in ("expl", "prt", "advmod"):
        return FRENCH_REFLEXIVE if complement == REFLEXIVE else None
    if function in ("nsubj", "csubj"):
        return Complement("SUJ", category)
    if category == "XP":
        return Complement("ATO" if has_object else "ATS", "XP")
    is_direct = category == "VPinf" and marker in ("", "de") and not has_object
    if function in ("obj", "ccomp") or is_direct:
        return Complement("OBJ", category)
    category = category if category in _CLAUSAL else "PP"
    word = "à" if function == "iobj" else marker
    if word in implied:
        return Complement(implied[word], category)
    return Complement("P-OBJ", category, word)
