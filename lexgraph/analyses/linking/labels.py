"""Where the slots of an entry stand in its lexicon's own frames, and what they are called there."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from lexgraph.analyses.linking.arguments import arguments, paired
from lexgraph.analyses.matching.inventory import Slots
from lexgraph.valency.frames import Complement, Slot, complements_of, slots_of
from lexgraph.valency.notation import common_slot, notation_of, to_french


class Place(NamedTuple):
    """A complement of a frame, by its number, and the entry's slot that it realises."""

    place: int
    slot: int
    complement: Complement


@lru_cache(maxsize=2**16)
def places(frame: str, slots: Slots, language: str) -> tuple[Place, ...]:
    """`frame` is one of the entry's own, with its prepositions."""
    written = slots_of(frame)
    common = tuple(map(common_slot, written)) if notation_of(frame) == "french" else written
    return tuple(
        Place(place, slot, written[place].forms[0])
        for place, slot in sorted(paired(common, slots, language).items())
    )


@lru_cache(maxsize=2**14)
def labels(frames: tuple[str, ...], slots: Slots, language: str) -> dict[int, str]:
    """For each argument its function and markers, such as `P-OBJ<avec/contre>` or `obl<sur>`, in
    the notation of the entry's own `frames`."""
    found: dict[int, list[Complement]] = defaultdict(list)
    for frame in frames:
        for _, slot, complement in places(frame, slots, language):
            found[slot].append(complement)
    # Dicovalence has no frames for the verbs that are no predicators.
    is_french = not frames and language == "fr"
    return {
        number: label(found[number] or _forms(slots[number], is_french))
        for number in arguments(slots)
    }


def _forms(slot: Slot, is_french: bool) -> Iterable[Complement]:
    french = complements_of(to_french(str(slot.forms[0]))) if is_french else ()
    return french or slot.forms


def label(forms: Iterable[Complement]) -> str:
    first, *others = forms
    same = (each.marker for each in (first, *others) if each.function == first.function)
    markers = "/".join(dict.fromkeys(filter(None, same)))
    return first.function + (f"<{markers}>" if markers else "")
