"""A slot as linking sees it: subject, object or another complement, and what it selects."""

from functools import lru_cache
from typing import NamedTuple

from lexgraph.analyses.matching.inventory import Slots
from lexgraph.analyses.matching.kinds import KINDS
from lexgraph.analyses.matching.pairing import agreement
from lexgraph.valency.frames import REFLEXIVE, Complement, Slot

SUBJECT, OBJECT, OTHER = "subject", "object", "other"
HUMAN = frozenset({"hum"})

Forms = tuple[Complement, ...]
Pairs = dict[int, int]
"""From a slot of one construction to the slot of another that is the same participant."""


class Argument(NamedTuple):
    """`markers` are an oblique's. `typical` is what it takes without doubt, clauses included, and
    `possible` the kinds of noun that it does not rule out."""

    function: str
    markers: tuple[str, ...]
    typical: frozenset[str]
    possible: frozenset[str]
    forms: Forms


@lru_cache(maxsize=2**14)
def arguments(slots: Slots) -> dict[int, Argument]:
    """The slots that can bear a role, by their number."""
    has_noun = any(form.function == "obj" for slot in slots for form in slot.forms)
    return {
        number: _argument(slot, has_noun) for number, slot in enumerate(slots) if slot.is_argument
    }


def _argument(slot: Slot, has_noun_object: bool) -> Argument:
    functions = {form.function for form in slot.forms}
    is_clausal = [form.category in ("Ssub", "VPinf") for form in slot.forms]
    if functions & {"nsubj", "csubj"}:
        function = SUBJECT
    else:
        function = (
            OBJECT if "obj" in functions or (all(is_clausal) and not has_noun_object) else OTHER
        )
    nouns = frozenset(KINDS)
    return Argument(
        function,
        tuple(form.marker for form in slot.forms if form.function == "obl"),
        nouns.intersection(slot.restrictions) | ({"clause"} if any(is_clausal) else set()),
        nouns.intersection(kind.lstrip("?") for kind in slot.restrictions) or nouns,
        slot.forms,
    )


def may_have(argument: Argument, role: str) -> bool:
    """A slot that takes no person neither acts nor feels."""
    return "hum" in argument.possible or role not in ("Agent", "Co-Agent", "Experiencer")


def numbers(slots: Slots, function: str) -> list[int]:
    return [number for number, each in arguments(slots).items() if each.function == function]


def is_pronominal(slots: Slots) -> bool:
    return any(REFLEXIVE in slot.forms and not slot.is_optional for slot in slots)


@lru_cache(maxsize=2**16)
def likeness(one: Forms, other: Forms, language: str) -> float:
    return max(agreement(first, second, language) for first in one for second in other)


@lru_cache(maxsize=2**16)
def paired(left: Slots, right: Slots, language: str) -> Pairs:
    """The arguments of two constructions that are marked alike, the closest first."""
    candidates = sorted(
        (-score, one, other)
        for one, first in arguments(left).items()
        for other, second in arguments(right).items()
        if (
            score := likeness(first.forms, second.forms, language)
            or 0.1 * (first.function == second.function != OTHER)
        )
    )
    pairs: Pairs = {}
    for _, one, other in candidates:
        if one not in pairs and other not in pairs.values():
            pairs[one] = other
    return pairs
