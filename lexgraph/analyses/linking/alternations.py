"""Which slots of two entries of a verb stand for the same participant.

Pairs lead from a slot of the new entry to a slot of the entry whose roles are known. Only
Dicovalence has links between entries, so their examples are read as French.
"""

import re
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from lexgraph.analyses.linking.arguments import (
    HUMAN,
    OBJECT,
    OTHER,
    SUBJECT,
    Argument,
    Pairs,
    arguments,
    is_pronominal,
    likeness,
    numbers,
)
from lexgraph.analyses.matching.inventory import Slots
from lexgraph.valency.frames import ANY_LOCATIVE

# Every way to pair the slots is tried; no real entry has more than four.
MAX_ARGUMENTS = 5

_PRONOUNS = {"je", "tu", "il", "elle", "on", "nous", "vous", "ils", "elles", "ça", "ceci", "cela"}
_SPEAKERS = {"je", "tu", "nous", "vous"}
_SIGNS = {
    "à": {"à", "au", "aux", "y", "lui", "leur"},
    "de": {"de", "d", "du", "des", "en"},
    ANY_LOCATIVE: {"là", "y", "où", "à", "au", "dans", "sur"},
}
_POSSIBLE, _LIKELY, _CERTAIN = 2, 7, 100


class Example(NamedTuple):
    """What the example of a link shows: whether the subject stays, and which prepositions.

    A link that `splits` a plural argument in two (LCCOMP) leaves the others where they are.
    """

    same_subject: bool | None
    markers: frozenset[str]
    splits: bool


def read_example(kind: str, text: str, known: Slots, new: Slots) -> Example:
    """The subject stays in "j'habite là, je l'habite" and changes in "ça m'étouffe, j'étouffe".

    In "il le réveille, il se réveille" it cannot be told, since il may be anyone.
    """
    halves = [re.findall(r"\w+", half) for half in text.lower().split(",")]
    words = {word for half in halves for word in half}
    shown = {
        marker
        for slots in (known, new)
        for each in arguments(slots).values()
        for marker in each.markers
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
    old, own = arguments(known), arguments(new)
    if max(len(old), len(own)) > MAX_ARGUMENTS:
        return {}
    has_objects = all(numbers(slots, OBJECT) for slots in (known, new))
    scored: dict[frozenset[tuple[int, int]], int] = {}
    for order in permutations([*old, *[-1] * len(own)], len(own)):
        pairs = frozenset((n, k) for n, k in zip(own, order, strict=True) if k >= 0)
        if pairs not in scored:
            scored[pairs] = sum(_affinity(old[k], own[n], example, has_objects) for n, k in pairs)
    top = max(scored.values())
    return dict(frozenset.intersection(*(pairs for pairs in scored if scored[pairs] == top)))


def _affinity(one: Argument, other: Argument, example: Example, has_objects: bool) -> int:
    """How strongly two slots suggest one participant; negative where they cannot be one."""
    functions = {one.function, other.function}
    stays = example.same_subject
    if functions == {SUBJECT} and stays is not None:
        return _CERTAIN if stays else -_CERTAIN
    is_alike = len(functions) == 1 and (
        functions != {OTHER} or likeness(one.forms, other.forms, "fr") > 0
    )
    # Dicovalence often gives a subject fewer kinds than the example of its link does.
    may_agree = one.possible & other.possible or (SUBJECT in functions and stays is False)
    if (SUBJECT in functions and stays) or not may_agree:
        return -_CERTAIN
    is_shown = all(
        each.function != OTHER or example.markers.intersection(each.markers)
        for each in (one, other)
    )
    if not is_alike and not is_shown:
        return -_CERTAIN
    if functions == {SUBJECT, OBJECT} and not has_objects:
        weight = _LIKELY if stays is False else _POSSIBLE
    else:
        # With the subject in place, it is often the object that changes: charger le camion.
        is_settled = is_alike and (stays is False or example.splits or functions == {OTHER})
        weight = _LIKELY if is_settled else _POSSIBLE
    return weight + (one.possible == other.possible)


def by_restrictions(known: Slots, new: Slots) -> Pairs:
    """The pairs of an entry that has the known one's subject and object, and a complement more.

    A participant that must be human goes to the one complement that must be human.
    """
    found = [numbers(slots, function) for function in (SUBJECT, OBJECT) for slots in (known, new)]
    if not all(found) or is_pronominal(known) or is_pronominal(new):
        return {}
    old_subject, new_subject, old_object, new_object = (places[0] for places in found)
    old, own = arguments(known), arguments(new)
    if len(own) <= len(old) or not old[old_subject].typical & own[new_subject].typical:
        return {}
    wanted = old[old_object].typical
    alike = [n for n, each in own.items() if n != new_subject and each.typical == wanted]
    if new_object in alike:
        return {new_subject: old_subject, new_object: old_object}
    if wanted == HUMAN and len(alike) == 1 and not HUMAN & own[new_object].possible:
        return {new_subject: old_subject, alike[0]: old_object}
    return {}


def by_column(known: Slots, new: Slots, derived: Slots) -> Pairs:
    """The pair of an entry that has a row's `derived` construction, in which the object has become
    the subject, as in `N1 se V`."""
    if numbers(new, OBJECT) or is_pronominal(new) != is_pronominal(derived):
        return {}
    return {
        subject: target
        for subject in numbers(new, SUBJECT)
        for target in numbers(known, OBJECT)
        if (kinds := arguments(new)[subject].typical) and kinds <= arguments(known)[target].typical
    }
