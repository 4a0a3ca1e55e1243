"""The basic frames of a Dicovalence entry, in the notation of the French paper: SUJ:NP,OBJ:NP."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from lexgraph.valency import frames
from lexgraph.valency.frames import ANY_LOCATIVE, Complement, complements_of
from lexgraph.valency.notation import IMPLIED_PREPOSITIONS
from lexgraph.valency.notation import typed_frame as canonical_frame
from lexgraph_loaders import dicovalence

__all__ = [
    "ANY_LOCATIVE",
    "IMPLIED_PREPOSITIONS",
    "Complement",
    "canonical_frame",
    "complements_of",
    "frame_id",
]

_FUNCTION_OF = {
    "subj": "SUJ",
    "obj": "OBJ",
    "objà": "A-OBJ",
    "objde": "DE-OBJ",
    "deloc": "DE-OBJ",
    "internal_cause": "DE-OBJ",
    "objp": "P-OBJ",
    "loc": "P-OBJ",
    "attr_subj": "ATS",
    "attr_obj": "ATO",
    "pseudo_il": "SUJ",
    "pseudo_ça": "SUJ",
    "pseudo_se": "REFL",
}


class Slot(NamedTuple):
    """An argument of an entry. It has `prepositions` only where its function leaves them open."""

    function: str
    categories: tuple[str, ...]
    is_optional: bool
    prepositions: tuple[str, ...]
    restrictions: tuple[str, ...]


class Realisation(NamedTuple):
    """One frame of an entry, without and with its prepositions, and the slots that it fills."""

    basic: str
    marked: str
    slots: tuple[int, ...]


@lru_cache(maxsize=2**14)
def slots_of(valency: str, vtype: str) -> tuple[Slot, ...]:
    """The slots of a FRAME$ field that count in frames."""
    terms = dicovalence.parse_valency(valency)
    has_object = any(term.name == "obj" for term in terms)
    slots = []
    for term in terms:
        if not (function := _function(term, has_object)):
            continue
        categories = {_category(term.name, function, form) for form in term.forms or ["n"]}
        prepositions = term.prepositions or ((ANY_LOCATIVE,) if term.name == "loc" else ())
        slots.append(
            Slot(
                function,
                tuple(sorted(categories)),
                term.is_optional or (function == "REFL" and "pseudo_se_opt" in vtype),
                () if function in IMPLIED_PREPOSITIONS else prepositions,
                term.restrictions,
            )
        )
    return tuple(slots)


def _function(term: dicovalence.Slot, has_object: bool) -> str | None:
    if term.name == "px" and term.prepositions:
        return "DE-OBJ" if term.prepositions == ("de",) else "P-OBJ"
    if term.name in ("px", "attr"):
        return "ATO" if has_object else "ATS"
    return _FUNCTION_OF.get(term.name)


def _category(name: str, function: str, form: str) -> str:
    if name.startswith("pseudo_"):
        return "CL"
    if function in ("ATS", "ATO"):
        return "XP"
    if form.endswith("inf"):
        return "VPinf"
    if form.endswith("compl") or form == "indirq":
        return "Ssub"
    return "NP" if function in ("SUJ", "OBJ") else "PP"


def frame_id(complements: Iterable[Complement], *, marked: bool = True) -> str:
    frame = frames.frame_id(complements)
    return frame if marked else frames.without_markers(frame)


def realisations(slots: Sequence[Slot]) -> list[Realisation]:
    """Each choice of category and preposition, with and without each optional slot."""
    return _realisations(tuple(slot._replace(restrictions=()) for slot in slots))


@lru_cache(maxsize=2**12)
def _realisations(slots: tuple[Slot, ...]) -> list[Realisation]:
    typed = [
        frames.Slot(
            tuple(
                Complement(slot.function, category, marker)
                for category in slot.categories
                for marker in slot.prepositions or [""]
            ),
            slot.is_optional,
        )
        for slot in slots
    ]
    return [
        Realisation(frames.without_markers(frame), frame, numbers)
        for frame, numbers in frames.realisations(typed)
    ]
