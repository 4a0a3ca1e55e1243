"""Complements, frames and constructions, and how they are written.

A frame is a set of complements: `nsubj:NP,obl:PP<sur>`. A construction is a frame with a lexicon's
choices in it, `?` for an optional slot and `|` between alternatives:
`nsubj:NP,?obj:NP|ccomp:Ssub`. The French notation has the same shape and other functions.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

# In the order in which a frame writes them. Only lexicons have `advmod`: se porter *bien*.
FUNCTIONS = ("nsubj", "csubj", "expl", "obj", "iobj", "obl", "xcomp", "ccomp", "prt", "advmod")
FRENCH_FUNCTIONS = ("SUJ", "OBJ", "A-OBJ", "DE-OBJ", "P-OBJ", "ATS", "ATO", "REFL")
CATEGORIES = ("NP", "PP", "VPinf", "Ssub", "XP")
# The marker of a complement that takes any preposition of place.
ANY_LOCATIVE = "loc"
MARKER_PATTERN = "<[^>]*>"

_COMPLEMENT = re.compile(r"([\w-]+):(\w+)(?:<([^<>]+)>)?")
_SLOT = re.compile(rf"(?:{MARKER_PATTERN}|[^,])+")
_ORDER = {function: place for place, function in enumerate(FUNCTIONS + FRENCH_FUNCTIONS)}


class Complement(NamedTuple):
    """A place in a frame, written `obl:PP`, or `obl:PP<contre>` with its marker."""

    function: str
    category: str
    marker: str = ""

    def __str__(self) -> str:
        return f"{self.function}:{self.category}" + (f"<{self.marker}>" if self.marker else "")


REFLEXIVE = Complement("expl", "NP", "Refl")
# A subject that refers to nothing: il pleut.
IMPERSONAL = Complement("expl", "NP")
FRENCH_REFLEXIVE = Complement("REFL", "CL")


class Slot(NamedTuple):
    """A participant or a clitic of a construction, with the `forms` that it may take.

    `restrictions` say what may fill it, such as `hum`. `position` is the lexicon's own name for
    it, such as `N1`.
    """

    forms: tuple[Complement, ...]
    is_optional: bool = False
    restrictions: tuple[str, ...] = ()
    role: str = ""
    position: str = ""

    def __str__(self) -> str:
        return "?" * self.is_optional + "|".join(map(str, self.forms))

    @property
    def is_argument(self) -> bool:
        """Whether it can bear a role, which clitics, particles and an impersonal subject cannot."""
        return self.forms[0].function not in ("expl", "prt")


class Construction(NamedTuple):
    """One way to use an entry. `name` is the lexicon's own for it, such as `N1 se V`."""

    name: str
    slots: tuple[Slot, ...]


class Realisation(NamedTuple):
    """A frame that a construction allows. `slots` has the slot's number for each complement."""

    frame: str
    slots: tuple[int, ...]


def place_in_frame(complement: Complement) -> tuple[int, str]:
    """The key that sorts the complements of a frame."""
    return _ORDER.get(complement.function, len(_ORDER)), str(complement)


def frame_id(complements: Iterable[Complement]) -> str:
    return ",".join(map(str, sorted(complements, key=place_in_frame)))


@lru_cache(maxsize=2**16)
def complements_of(frame: str) -> tuple[Complement, ...]:
    """The complements of a frame in the common or the French notation. A label has none."""
    found = (Complement(*parts) for parts in _COMPLEMENT.findall(frame))
    return tuple(complement for complement in found if complement.function in _ORDER)


def without_markers(frame: str) -> str:
    """The basic frame: `SUJ:NP,P-OBJ:PP` for `SUJ:NP,P-OBJ:PP<contre>`."""
    return re.sub(MARKER_PATTERN, "", frame)


def is_pronominal(frame: str) -> bool:
    return not {REFLEXIVE, FRENCH_REFLEXIVE}.isdisjoint(complements_of(frame))


def construction_id(slots: Iterable[Slot]) -> str:
    return ",".join(map(str, slots))


def slot_texts(construction: str) -> list[str]:
    """The text between the commas that are not inside a marker."""
    return _SLOT.findall(construction)


@lru_cache(maxsize=2**16)
def slots_of(construction: str) -> tuple[Slot, ...]:
    """The slots of a stored construction or frame. `notation` reads those that people type."""
    return tuple(
        Slot(forms, text.startswith("?"))
        for text in slot_texts(construction)
        if (forms := complements_of(text))
    )


def in_frame_order(slots: Iterable[Slot]) -> tuple[Slot, ...]:
    """The slots, and the forms of each, sorted so that equal constructions have one id."""
    tidy = (
        slot._replace(forms=tuple(sorted(set(slot.forms), key=place_in_frame))) for slot in slots
    )
    return tuple(sorted(tidy, key=lambda slot: place_in_frame(slot.forms[0])))


def pronominal(slots: Sequence[Slot]) -> tuple[Slot, ...]:
    """The slots of the common notation, with the reflexive if they lack it."""
    has_reflexive = any(REFLEXIVE in slot.forms for slot in slots)
    return in_frame_order(slots if has_reflexive else [*slots, Slot((REFLEXIVE,))])


def realisations(slots: Sequence[Slot]) -> tuple[Realisation, ...]:
    """Each choice of forms, with and without each optional slot."""
    return _realisations(tuple((slot.forms, slot.is_optional) for slot in slots))


@lru_cache(maxsize=2**14)
def _realisations(
    slots: tuple[tuple[tuple[Complement, ...], bool], ...],
) -> tuple[Realisation, ...]:
    choices = [
        [(form, number) for form in forms] + [None] * is_optional
        for number, (forms, is_optional) in enumerate(slots)
    ]
    found = []
    for choice in product(*choices):
        if filled := sorted(filter(None, choice), key=lambda pair: place_in_frame(pair[0])):
            forms, numbers = zip(*filled, strict=True)
            found.append(Realisation(frame_id(forms), numbers))
    return tuple(found)
