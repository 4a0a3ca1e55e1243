"""Which slots of two entries of a verb stand for the same participant."""

import re
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from lexgraph.analyses.linking.readings import Slots, arguments
from lexgraph.analyses.linking.selection import HUMAN, marked_alike, possible, typical
from lexgraph.valency.french import ANY_LOCATIVE, Slot

Pairs = dict[int, int]
"""From a slot of the new entry to a slot of the entry whose roles are known."""

# Every way to pair the slots is tried; no real entry has more than four.
MAX_ARGUMENTS = 5

_PRONOUNS = {"je", "tu", "il", "elle", "on", "nous", "vous", "ils", "elles", "ça", "ceci", "cela"}
_SPEAKERS = {"je", "tu", "nous", "vous"}
_SIGNS = {
    "A-OBJ": {"à", "au", "aux", "y", "lui", "leur"},
    "DE-OBJ": {"de", "d", "du", "des", "en"},
    ANY_LOCATIVE: {"là", "y", "où", "à", "au", "dans", "sur"},
}
_POSSIBLE, _LIKELY, _CERTAIN = 2, 7, 100


class Example(NamedTuple):
    """What the example of a link shows: whether the subject stays, and which complements.

    A link that `splits` a plural argument in two (LCCOMP) leaves the others where they are.
    """

    same_subject: bool | None
    functions: frozenset[str]
    splits: bool


def read_example(kind: str, text: str, known: Slots, new: Slots) -> Example:
    """The subject stays in "j'habite là, je l'habite" and changes in "ça m'étouffe, j'étouffe".

    In "il le réveille, il se réveille" it cannot be told, since il may be anyone.
    """
    halves = [re.findall(r"\w+", half) for half in text.lower().split(",")]
    words = {word for half in halves for word in half}
    shown = {"SUJ", "OBJ"} | {
        slot.function
        for slot in (*known, *new)
        for marker in slot.prepositions or [slot.function]
        if words & _SIGNS.get(marker, set(re.findall(r"\w+", marker)[:1]))
    }
    same_subject = None
    if splits := kind == "LCCOMP":
        same_subject = True
    elif len(halves) == 2 and all(halves):
        first, second = map(_subject, halves)
        if first != second or first in _SPEAKERS or first not in _PRONOUNS:
            same_subject = first == second
    return Example(same_subject, frozenset(shown), splits)


def _subject(words: list[str]) -> str:
    pronoun = {"j": "je"}.get(words[0], words[0])
    return pronoun if pronoun in _PRONOUNS else " ".join(words[:2])


@lru_cache(maxsize=2**14)
def across_link(known: Slots, new: Slots, example: Example) -> Pairs:
    """The pairs on which all the best pairings of two linked entries agree."""
    old_places, new_places = arguments(known), arguments(new)
    if max(len(old_places), len(new_places)) > MAX_ARGUMENTS:
        return {}
    has_objects = all(any(slot.function == "OBJ" for slot in slots) for slots in (known, new))
    scored: dict[frozenset[tuple[int, int]], int] = {}
    for order in permutations([*old_places, *[-1] * len(new_places)], len(new_places)):
        pairs = frozenset((n, k) for n, k in zip(new_places, order, strict=True) if k >= 0)
        if pairs not in scored:
            scored[pairs] = sum(_affinity(known[k], new[n], example, has_objects) for n, k in pairs)
    top = max(scored.values())
    return dict(frozenset.intersection(*(pairs for pairs in scored if scored[pairs] == top)))


def _affinity(one: Slot, other: Slot, example: Example, has_objects: bool) -> int:
    """How strongly two slots suggest one participant; negative where they cannot be one."""
    functions = {one.function, other.function}
    stays = example.same_subject
    if functions == {"SUJ"} and stays is not None:
        return _CERTAIN if stays else -_CERTAIN
    is_alike = marked_alike(one.function, one.prepositions, other)
    # Dicovalence often gives a subject fewer kinds than the example of its link does.
    may_agree = possible(one) & possible(other) or ("SUJ" in functions and stays is False)
    if ("SUJ" in functions and stays) or not may_agree:
        return -_CERTAIN
    if not is_alike and not functions <= example.functions:
        return -_CERTAIN
    if functions == {"SUJ", "OBJ"} and not has_objects:
        weight = _LIKELY if stays is False else _POSSIBLE
    else:
        # With the subject in place, it is often the object that changes: charger le camion.
        is_settled = is_alike and (
            stays is False or example.splits or not functions & {"SUJ", "OBJ"}
        )
        weight = _LIKELY if is_settled else _POSSIBLE
    return weight + (possible(one) == possible(other))


def by_restrictions(known: Slots, new: Slots) -> Pairs:
    """The pairs of an entry that has the known one's subject and object, and a complement more.

    A participant that must be human goes to the one complement that must be human.
    """
    subjects = [_places(slots, "SUJ") for slots in (known, new)]
    objects = [_places(slots, "OBJ") for slots in (known, new)]
    if not all(subjects) or not all(objects) or _places(known, "REFL") or _places(new, "REFL"):
        return {}
    [old_subject, new_subject], [old_object, new_object] = (
        [places[0] for places in both] for both in (subjects, objects)
    )
    if len(new) <= len(known) or not typical(known[old_subject]) & typical(new[new_subject]):
        return {}
    wanted = typical(known[old_object])
    alike = [n for n in arguments(new) if n != new_subject and typical(new[n]) == wanted]
    if new_object in alike:
        return {new_subject: old_subject, new_object: old_object}
    if wanted == HUMAN and len(alike) == 1 and not HUMAN & possible(new[new_object]):
        return {new_subject: old_subject, alike[0]: old_object}
    return {}


def by_column(known: Slots, new: Slots, column: str) -> Pairs:
    """The pair of an entry that a column such as `N1 se V (neutre)` describes."""
    is_reflexive = column.startswith("N1 se ")
    if _places(new, "OBJ") or bool(_places(new, "REFL")) != is_reflexive:
        return {}
    return {
        subject: target
        for subject in _places(new, "SUJ")
        for target in _places(known, "OBJ")
        if typical(new[subject]) and typical(new[subject]) <= typical(known[target])
    }


def _places(slots: Slots, function: str) -> list[int]:
    return [number for number, slot in enumerate(slots) if slot.function == function]
