"""Which complements can stand for each other, and the best pairing of two rows of them."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from lexgraph.analyses.matching.inventory import Numbers, padded
from lexgraph.valency.frames import ANY_LOCATIVE, Complement, Slot
from lexgraph.valency.vocabulary import vocabulary

Floats: TypeAlias = NDArray[np.floating]

# How well two complements agree: in all, as a preposition of place does with "somewhere", as any
# preposition does with an unnamed one, and as infinitives with different markers do.
SAME, PLACE, UNNAMED, OTHER_MARKER = 1.0, 0.7, 0.5, 0.3

# The case of a subject or an object, and the conjunction of a clause, vary within one slot.
_BY_FUNCTION = ("nsubj", "csubj", "obj", "iobj", "ccomp")
_CHUNK = 2**16


def agreement(one: Complement, other: Complement, language: str) -> float:
    """From 0, for complements that cannot be one slot, to 1."""
    if one.function != other.function:
        # Parsers hesitate between obl and xcomp for "pitää tärkeänä" and "regard as a friend".
        is_predicative = {one.function, other.function} == {"obl", "xcomp"}
        is_predicative &= "XP" in (one.category, other.category)
        return PLACE if is_predicative and one.marker and one.marker == other.marker else 0
    if one.function in _BY_FUNCTION:
        return SAME
    if one.function == "xcomp":
        if one.category != other.category:
            return 0
        return SAME if one.marker == other.marker else OTHER_MARKER
    if one.function != "obl":
        return SAME if one.marker == other.marker else 0
    return _oblique_agreement(one, other, language)


def _oblique_agreement(one: Complement, other: Complement, language: str) -> float:
    (word, _, case), (other_word, _, other_case) = (
        each.marker.partition("+") for each in (one, other)
    )
    if Complement("obl", "PP") in (one, other):
        return UNNAMED if one.category == other.category else 0
    if word == other_word:
        return SAME if case == other_case or not (case and other_case) else 0
    places = vocabulary(language).kinds.get("locative", ())
    is_place = ANY_LOCATIVE in (word, other_word) and word in places and other_word in places
    return PLACE if is_place else 0


def agreements(left: Sequence[Slot], right: Sequence[Slot], language: str) -> Floats:
    """For each slot of `left` and each of `right`, the agreement of their closest forms."""
    (left_forms, left_places), (right_forms, right_places) = _forms(left), _forms(right)
    table = np.zeros((len(left_forms) + 1, len(right_forms) + 1), np.float32)
    for row, one in enumerate(left_forms):
        table[row, :-1] = [agreement(one, other, language) for other in right_forms]
    by_left_slot = table[left_places].max(axis=1)
    return np.asarray(np.maximum.reduce([by_left_slot[:, each] for each in right_places.T]))


def _forms(slots: Sequence[Slot]) -> tuple[list[Complement], Numbers]:
    """The distinct forms, and the places of each slot's forms among them."""
    places: dict[Complement, int] = {}
    lists = [[places.setdefault(form, len(places)) for form in slot.forms] for slot in slots]
    return list(places), padded(lists)


def pair_up(left: Numbers, right: Numbers, gains: Floats) -> Numbers:
    """Pairs the items of each row of `left` with those of that row of `right`, the best first.

    Items are places in `gains`, or -1, and pair only for a positive gain. The result has, for each
    item of `left`, the column of its partner, or -1.
    """
    gains = np.pad(gains, (0, 1))
    partners = np.full(left.shape, -1)
    for start in range(0, len(left), _CHUNK):
        rows = np.arange(start, min(start + _CHUNK, len(left)))
        open_ = gains[left[rows, :, np.newaxis], right[rows, np.newaxis, :]]
        while len(rows):
            one, other = np.divmod(open_.reshape(len(rows), -1).argmax(axis=1), right.shape[1])
            found = open_[np.arange(len(rows)), one, other] > 0
            rows, open_, one, other = rows[found], open_[found], one[found], other[found]
            partners[rows, one] = other
            open_[np.arange(len(rows)), one, :] = 0
            open_[np.arange(len(rows)), :, other] = 0
    return partners


def partner_items(right: Numbers, partners: Numbers) -> Numbers:
    """The items that `pair_up` chose, or -1."""
    return np.where(partners >= 0, np.take_along_axis(right, partners.clip(0), axis=1), -1)


def per_item(values: Sequence[float]) -> Floats:
    """The values as an array in which the item -1 has 0."""
    return np.array([*values, 0], np.float32)
