"""What a slot selects, its kinds of noun and its prepositions, in terms that resources share."""

import re
from collections.abc import Iterable
from functools import cache

from lexgraph.valency.french import ANY_LOCATIVE, IMPLIED_PREPOSITIONS, Slot

Kinds = frozenset[str]

HUMAN: Kinds = frozenset({"hum"})
_NOUNS: Kinds = frozenset({"hum", "nhum", "abs"})
_CLAUSE: Kinds = frozenset({"clause"})
_LOCATIVES = {ANY_LOCATIVE, "à", "dans", "sur", "sous", "vers", "contre", "chez", "jusqu'à"}

# What may stand in a position of a LADL construction, as in "N1 =: Nhum".
_LADL_KINDS = {
    "Nhum": HUMAN,
    "N-hum": _NOUNS - HUMAN,
    "Nconc": frozenset({"nhum"}),
    "Npc": frozenset({"nhum"}),
    "Nabs": frozenset({"abs"}),
    "Nnr": _NOUNS,
    "Qu P": _CLAUSE,
    "Qu Pind": _CLAUSE,
    "Qu Psubj": _CLAUSE,
}


def ladl_restriction(feature: str) -> tuple[str, Kinds] | None:
    """The position that a feature restricts, such as N1, and what it lets stand there."""
    match = re.fullmatch(r"(N\d) =: (.+)", feature)
    return (match[1], _LADL_KINDS[match[2]]) if match and match[2] in _LADL_KINDS else None


@cache
def typical(slot: Slot) -> Kinds:
    """What the slot takes without doubt. Empty where Dicovalence does not say."""
    is_clausal = {"Ssub", "VPinf"} & set(slot.categories)
    return _NOUNS.intersection(slot.restrictions) | (_CLAUSE if is_clausal else frozenset())


@cache
def possible(slot: Slot) -> Kinds:
    """The kinds of noun that the slot does not rule out."""
    return _NOUNS.intersection(kind.lstrip("?") for kind in slot.restrictions) or _NOUNS


def similarity(one: Kinds, other: Kinds) -> float:
    """Jaccard's index, or one half where either side is silent."""
    return len(one & other) / len(one | other) if one and other else 0.5


def marked_alike(function: str, prepositions: Iterable[str], slot: Slot) -> bool:
    """Whether a complement with this function and these prepositions looks like the slot."""
    offered = {*prepositions, IMPLIED_PREPOSITIONS.get(function, "")} - {""}
    taken = {*slot.prepositions, IMPLIED_PREPOSITIONS.get(slot.function, "")} - {""}
    if not offered or not taken:
        return function == slot.function
    is_place = ANY_LOCATIVE in offered | taken and offered & _LOCATIVES and taken & _LOCATIVES
    return bool(offered & taken or is_place)
