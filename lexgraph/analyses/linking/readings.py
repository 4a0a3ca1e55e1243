"""Which Dicovalence entry is the reading that a row of a LADL table describes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from lexgraph.analyses.linking.selection import (
    HUMAN,
    Kinds,
    ladl_restriction,
    possible,
    similarity,
    typical,
)
from lexgraph.valency.french import Slot

# An entry goes to a row only if no other row of the verb fits it better by more than this.
TOLERANCE = 0.25

_OBLIQUES = ("A-OBJ", "DE-OBJ", "P-OBJ")
_FUNCTIONS = {"à": ("A-OBJ",), "de": ("DE-OBJ",), "en": ("P-OBJ",), "Loc": ("P-OBJ", "A-OBJ")}
_TERM = re.compile(r"(?:(à|de|en|Loc|Prép) )?(N\d|V\d-inf)( source)?")
# Columns that make the object a subject: "N1 V", "N1 se V de ce Qu P".
_INTRANSITIVE = re.compile(r"N1 (se )?V( W| \(neutre\)| de ce Qu P)?")
# Columns that add a complement: "N0 V N1 contre N2hum".
_EXTENDED = re.compile(r"N0 V N1 (à|de|en|contre|comme|sur|dans|avec|pour) N2(hum)?")

Slots = tuple[Slot, ...]


class Position(NamedTuple):
    """A participant of a table's construction, such as N1, and what may realise it."""

    name: str
    functions: tuple[str, ...]
    required: frozenset[Kinds]
    allowed: Kinds
    preposition: str = ""

    def takes(self, slot: Slot) -> bool:
        is_open = not (self.preposition and slot.prepositions)
        return slot.function in self.functions and (
            is_open or self.preposition in slot.prepositions
        )


class Row(NamedTuple):
    table: str
    constructions: tuple[tuple[Position, ...], ...]
    is_reflexive: bool
    intransitives: tuple[str, ...]


class Match(NamedTuple):
    """`participants` has the position that each slot realises, or nothing."""

    row: Row
    entry: str
    participants: tuple[str, ...]
    score: float


def is_relevant(feature: str) -> bool:
    return bool(
        ladl_restriction(feature)
        or _INTRANSITIVE.fullmatch(feature)
        or _EXTENDED.fullmatch(feature)
    )


@lru_cache(maxsize=2**14)
def describe_row(
    table: str, construction: str, constants: Sequence[str], features: Sequence[str], clitic: str
) -> Row:
    """A row from its table's construction and constant features, and its own `+` features."""
    required: dict[str, set[Kinds]] = defaultdict(set)
    allowed: dict[str, Kinds] = defaultdict(frozenset)
    for feature in (*constants, *features):
        if restriction := ladl_restriction(feature):
            name, kinds = restriction
            allowed[name] |= kinds
            if feature in constants and "clause" not in kinds:
                required[name].add(kinds)
    basic = tuple(
        Position(name, functions, frozenset(required[name]), allowed[name])
        for name, functions in _positions(construction)
    )
    constructions = [basic]
    if [position.functions for position in basic] == [("SUJ",), ("OBJ",)]:
        for word, human in (m.groups() for m in map(_EXTENDED.fullmatch, features) if m):
            functions = _FUNCTIONS.get(word, ("P-OBJ", "ATO"))
            third = Position("N2", functions, frozenset(), HUMAN if human else frozenset(), word)
            constructions.append((*basic, third))
    return Row(
        table,
        tuple(constructions),
        bool(re.search(r"\b(se\b|s')", clitic)),
        tuple(filter(_INTRANSITIVE.fullmatch, (*constants, *features))),
    )


def _positions(construction: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    for number, (marker, term, source) in enumerate(_TERM.findall(construction)):
        if number == 0:
            functions: tuple[str, ...] = ("SUJ",)
        elif term.endswith("inf"):
            functions = ("OBJ", *_OBLIQUES)
        elif source:
            functions = ("DE-OBJ",)
        elif marker:
            functions = _FUNCTIONS.get(marker, (*_OBLIQUES, "ATO"))
        else:
            functions = ("OBJ",) if number == 1 else ("ATO",)
        yield f"N{number}", functions


def matches(rows: Sequence[Row], entries: Mapping[str, Slots]) -> list[Match]:
    """The best entries for each construction of a verb's rows, unless another suits them better."""
    fitting = [
        [
            Match(row, entry, *fit)
            for entry, slots in entries.items()
            if (fit := _fit(positions, row.is_reflexive, slots))
        ]
        for row in rows
        for positions in row.constructions
    ]
    best_row: dict[str, float] = defaultdict(float)
    for match in (match for found in fitting for match in found):
        best_row[match.entry] = max(best_row[match.entry], match.score)
    return [
        match
        for found in fitting
        for top in [max((match.score for match in found), default=0)]
        for match in found
        if match.score == top and top >= best_row[match.entry] - TOLERANCE
    ]


@cache
def _reflexive_uses(slots: Slots) -> set[bool]:
    clitic = next((slot for slot in slots if slot.function == "REFL"), None)
    return {True, False} if clitic and clitic.is_optional else {bool(clitic)}


@cache
def arguments(slots: Slots) -> tuple[int, ...]:
    """The numbers of the slots that can bear a role, which se and impersonal il cannot."""
    return tuple(number for number, slot in enumerate(slots) if slot.categories != ("CL",))


@lru_cache(maxsize=2**16)
def _fit(
    positions: tuple[Position, ...], is_reflexive: bool, slots: Slots
) -> tuple[tuple[str, ...], float] | None:
    """The position of each slot, and the mean agreement of their restrictions."""
    if is_reflexive not in _reflexive_uses(slots):
        return None
    free = list(arguments(slots))
    participants, total = [""] * len(slots), 0.0
    for place, position in enumerate(positions):
        number = next((n for n in free if position.takes(slots[n])), None)
        if number is None:
            # Dicovalence often leaves out what a table has after its first complement.
            if place < 2 or position.preposition:
                return None
            continue
        if not all(kinds & possible(slots[number]) for kinds in position.required):
            return None
        free.remove(number)
        participants[number] = position.name
        total += similarity(position.allowed, typical(slots[number]))
    if not positions or any(not slots[n].is_optional or slots[n].function == "OBJ" for n in free):
        return None
    return tuple(participants), round(total / (len(positions) + len(free) / 2), 6)
