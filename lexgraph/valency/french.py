"""Frames: how they are written, and how a Dicovalence entry gives them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import polars as pl

from lexgraph.errors import UsageError
from lexgraph.graph.core import COMPLEMENT, FRAME, FRAME_COMPLEMENT
from lexgraph.graph.schema import TEXT, Tables
from lexgraph_loaders import dicovalence

FUNCTIONS = ("SUJ", "OBJ", "A-OBJ", "DE-OBJ", "P-OBJ", "ATS", "ATO", "REFL")
CATEGORIES = ("NP", "PP", "VPinf", "Ssub", "XP", "CL")
ANY_LOCATIVE = "loc"
IMPLIED_PREPOSITIONS = {"A-OBJ": "à", "DE-OBJ": "de"}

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
_COMPLEMENT = re.compile(r"([\w-]+):(\w+)(?:<([^<>,]+)>)?")


class Complement(NamedTuple):
    """A place in a frame, written `P-OBJ:PP`, or `P-OBJ:PP<contre>` with its marker."""

    function: str
    category: str
    marker: str = ""

    def __str__(self) -> str:
        return f"{self.function}:{self.category}" + (f"<{self.marker}>" if self.marker else "")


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


def realisations(slots: Sequence[Slot]) -> list[Realisation]:
    """Each choice of category and preposition, with and without each optional slot."""
    return _realisations(tuple(slot._replace(restrictions=()) for slot in slots))


@lru_cache(maxsize=2**12)
def _realisations(slots: tuple[Slot, ...]) -> list[Realisation]:
    choices = [
        [
            (Complement(slot.function, category, marker), number)
            for category, marker in product(slot.categories, slot.prepositions or [""])
        ]
        + [None] * slot.is_optional
        for number, slot in enumerate(slots)
    ]
    found = []
    for choice in product(*choices):
        if filled := sorted(filter(None, choice), key=lambda pair: _place(pair[0])):
            terms, numbers = zip(*filled, strict=True)
            found.append(Realisation(frame_id(terms, marked=False), frame_id(terms), numbers))
    return found


def _place(complement: Complement) -> tuple[int, Complement]:
    return FUNCTIONS.index(complement.function), complement


def frame_id(complements: Iterable[Complement], *, marked: bool = True) -> str:
    """`SUJ:NP,P-OBJ:PP<contre>`, or the basic frame `SUJ:NP,P-OBJ:PP`."""
    return ",".join(
        str(each if marked else each._replace(marker=""))
        for each in sorted(complements, key=_place)
    )


def complements_of(frame: str) -> list[Complement]:
    return [Complement(*parts) for parts in _COMPLEMENT.findall(frame)]


def canonical_frame(text: str) -> str:
    """The id of a frame that was typed in any order and case, with or without spaces."""
    categories = {category.upper(): category for category in CATEGORIES}
    complements = []
    for term in re.sub(r"\s*([:<>])\s*", r"\1", text).split(","):
        match = _COMPLEMENT.fullmatch(term.strip())
        if not match or match[1].upper() not in FUNCTIONS or match[2].upper() not in categories:
            raise UsageError(
                f"'{text}' is not a frame. Write one like SUJ:NP,P-OBJ:PP, with the functions "
                f"{', '.join(FUNCTIONS)} and the categories {', '.join(CATEGORIES)}."
            )
        complements.append(
            Complement(match[1].upper(), categories[match[2].upper()], (match[3] or "").lower())
        )
    return frame_id(complements)


def complement_nodes(complements: Iterable[Complement]) -> pl.DataFrame:
    return pl.DataFrame(
        [(str(each), str(each), *each) for each in sorted(set(complements))],
        schema=dict.fromkeys(["id", "name", *Complement._fields], TEXT),
        orient="row",
    )


def frame_tables(frames: Iterable[str]) -> Tables:
    """The shared nodes and edges of these frames."""
    parts = {frame: sorted(set(complements_of(frame))) for frame in sorted(set(frames))}
    ids = pl.Series(list(parts), dtype=TEXT)
    return {
        FRAME: pl.DataFrame({"id": ids, "name": ids}),
        COMPLEMENT: complement_nodes(each for found in parts.values() for each in found),
        FRAME_COMPLEMENT: pl.DataFrame(
            [(frame, str(each)) for frame, found in parts.items() for each in found],
            schema={"start": TEXT, "end": TEXT},
            orient="row",
        ),
    }
