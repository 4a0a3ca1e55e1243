"""A row of a LADL table in the common notation.

The table's construction, such as `N0 V N1 Prép N2`, gives the positions. The row's features say
what stands in each (`N1 =: Nhum`, `Prép2 =: avec`), which may be left out (`N0 V N1`), and what
other constructions the verb has (`N1 se V`).
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lexgraph.valency.frames import (
    ANY_LOCATIVE,
    REFLEXIVE,
    Complement,
    Construction,
    Slot,
    in_frame_order,
)
from lexgraph.valency.pronominal import has_reflexive_clitic

Cell = tuple[str, str]

_MARKER = "à|de|en|contre|comme|sur|dans|avec|pour|après|vers|Loc|Prép"
_TERM = re.compile(
    rf" (?:({_MARKER}) )?(N\d?|V\d-inf W|ce Qu P)(-?hum)?(?: (source|destination))?(?= |$)"
)
_CONSTRUCTION = re.compile(rf"(N\d) (se )?V(?: W| \(neutre\))?((?:{_TERM.pattern})*)")
_FILLER = re.compile(r"(N\d) =: (.+)")
_PREPOSITION = re.compile(r"Prép(\d)(?: =: ([\w' ]+))?|Loc N(\d) =: ([a-zà' ]+) N\d(?: \w+)?")
# The object clause may give way to an infinitive.
_REDUCED_CLAUSE = re.compile(r"(?:N1 =: )?Qu P\w* = (de )?(?:Aux )?V\d-inf W")
_NOUNS = {
    "Nhum": ("hum",),
    "N-hum": ("nhum", "abs"),
    "Nconc": ("nhum",),
    "Npc": ("nhum",),
    "Nabs": ("abs",),
    "Nnr": ("hum", "nhum", "abs"),
    "ce(ci+la)": ("abs",),
    "le fait Qu P": ("abs",),
    "Npl obl": ("plural",),
    "Dnum Nmes": ("quantity",),
}
_CLAUSES = ("Qu P", "Qu Pind", "Qu Psubj", "si P ou si P")
_DIRECT = "<E>"
_ANY_PREPOSITION = Complement("obl", "PP")


class Term(NamedTuple):
    """A complement as a construction writes it: `Loc N2 source`."""

    marker: str
    position: str
    humanity: str
    direction: str


def is_relevant(feature: str) -> bool:
    patterns = (_CONSTRUCTION, _FILLER, _PREPOSITION, _REDUCED_CLAUSE)
    return any(pattern.fullmatch(feature) for pattern in patterns)


def constructions(
    formula: str, cells: Sequence[Cell], clitic: str, after: str
) -> list[Construction]:
    """The row's basic construction, then its others. There are none without a known formula.

    `cells` has the features that hold, with `+` or their word. `after` is what the row writes
    after its verb, such as `Advm`.
    """
    if not (match := _CONSTRUCTION.fullmatch(formula := formula.strip("() "))):
        return []
    terms = _terms(match[3])
    basic = {slot.position: slot for slot in (_slot(term, cells, terms) for term in terms)}
    fixed = list(_fixed_slots(clitic, after))
    others = []
    for name, _ in cells:
        if not (match := _CONSTRUCTION.fullmatch(name)):
            continue
        own = [_as_in(term, terms) for term in _terms(match[3])]
        slots = [_slot(term, cells, own) for term in own]
        if match[1] == "N0" and not match[2] and _are_among(slots, basic):
            missing = basic.keys() - {slot.position for slot in slots}
            if len(missing) <= 1:
                basic |= {key: basic[key]._replace(is_optional=True) for key in missing}
                continue
        if match[2] and not has_reflexive_clitic(clitic, "fr"):
            slots.append(Slot((REFLEXIVE,)))
        subject = _subject(match[1], cells)
        others.append(Construction(name, in_frame_order([subject, *fixed, *slots])))
    whole = in_frame_order([_subject("N0", cells), *fixed, *basic.values()])
    found = [Construction(formula, whole), *(each for each in others if not _is_in(each, whole))]
    # Where no column names the formula's preposition, a construction that is as long says more.
    if any(_ANY_PREPOSITION in slot.forms for slot in whole):
        fuller = [each for each in found[1:] if _positions(each.slots) == _positions(whole)]
        return fuller + [each for each in found[1:] if each not in fuller] if fuller else found
    return found


def _positions(slots: Sequence[Slot]) -> list[str]:
    return [slots[0].position, *sorted(slot.position for slot in slots[1:])]


def _terms(text: str) -> list[Term]:
    return [Term(*found) for found in _TERM.findall(text)]


def _as_in(term: Term, basic: Sequence[Term]) -> Term:
    """`Prép N2` in a feature means the preposition that the table gives N2."""
    same = (other for other in basic if other.position == term.position and other.marker)
    other = next(same, term)
    return other if term.marker in ("Prép", other.marker) else term


def _are_among(slots: Sequence[Slot], basic: dict[str, Slot]) -> bool:
    return all(
        slot.position in basic and set(slot.forms) <= set(basic[slot.position].forms)
        for slot in slots
    )


def _is_in(construction: Construction, whole: Sequence[Slot]) -> bool:
    """Whether it is the basic construction without some of its optional slots."""
    required = {slot.position for slot in whole if not slot.is_optional}
    filled = {(slot.position, slot.forms) for slot in construction.slots}
    return filled <= {(slot.position, slot.forms) for slot in whole} and required <= {
        position for position, _ in filled
    }


def _fixed_slots(clitic: str, after: str) -> Iterator[Slot]:
    if has_reflexive_clitic(clitic, "fr"):
        yield Slot((REFLEXIVE,))
    for word in re.findall(r"\b(en|y|les?|la|l)\b", clitic):
        yield Slot((Complement("expl", "NP", "le" if word == "l" else word),))
    if after.startswith("Adv"):
        kind = {"Advt": "time", "Advfut": "time", "Advp": "quantity"}.get(after, "manner")
        yield Slot((Complement("advmod", "XP"),), restrictions=(kind,))
    if after == "Adj":
        yield Slot((Complement("xcomp", "XP"),))


def _fillers(position: str, cells: Sequence[Cell]) -> list[str]:
    matches = (_FILLER.fullmatch(name) for name, _ in cells)
    return [match[2] for match in matches if match and match[1] == position]


def _restrictions(fillers: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted({kind for filler in fillers for kind in _NOUNS.get(filler, ())}))


def _subject(position: str, cells: Sequence[Cell]) -> Slot:
    fillers = _fillers(position, cells)
    forms = [Complement("nsubj", "NP")]
    if position == "N0":
        forms += [Complement("csubj", "Ssub") for filler in fillers if filler in _CLAUSES]
        forms += [Complement("csubj", "VPinf") for filler in fillers if filler.endswith("-inf W")]
    return Slot(tuple(forms), restrictions=_restrictions(fillers), position=position)


def _slot(term: Term, cells: Sequence[Cell], terms: Sequence[Term]) -> Slot:
    if term.position == "ce Qu P":
        return Slot((Complement("ccomp", "Ssub"),), position="N0" if term.marker == "de" else "")
    # An infinitive has no number of its own, and takes that of its place.
    is_infinitive = term.position.startswith("V")
    position = f"N{terms.index(term) + 1}" if is_infinitive else term.position
    markers = _markers(term, position, cells)
    if is_infinitive:
        words = ("" if marker in (_DIRECT, ANY_LOCATIVE) else marker for marker in markers)
        return Slot(tuple(Complement("xcomp", "VPinf", word) for word in words), position="V-inf")
    fillers = [f"N{term.humanity}"] if term.humanity else _fillers(position, cells)
    clausal = _clausal_forms(position, fillers, markers, cells)
    restrictions = _restrictions(fillers)
    follows_object = term != terms[0] and not terms[0].marker
    nominal = [_nominal_form(marker, follows_object) for marker in markers]
    forms = [*(nominal if restrictions or not clausal else []), *clausal]
    return Slot(tuple(dict.fromkeys(forms)), restrictions=restrictions, position=position)


def _markers(term: Term, position: str, cells: Sequence[Cell]) -> list[str]:
    """The prepositions of a position. An empty one means any, and `_DIRECT` none."""
    if term.marker not in ("Prép", "Loc"):
        return [term.marker or _DIRECT]
    found: list[str] = []
    for name, value in cells:
        match = _PREPOSITION.fullmatch(name)
        if match and (match[1] or match[3]) == position[1:]:
            found += (match[2] or match[4] or value).split("+")
    words = [ANY_LOCATIVE if word == "Loc" else word for word in map(str.strip, found) if word]
    if term.marker == "Loc":
        # The columns try only a few prepositions of place, so others may do too.
        return [*words, "de" if term.direction == "source" else ANY_LOCATIVE]
    return words or [""]


def _nominal_form(marker: str, follows_object: bool) -> Complement:
    if marker == "comme" or (marker == _DIRECT and follows_object):
        return Complement("xcomp", "XP", marker.replace(_DIRECT, ""))
    return Complement("obj", "NP") if marker == _DIRECT else Complement("obl", "PP", marker)


def _clausal_forms(
    position: str, fillers: Sequence[str], markers: Sequence[str], cells: Sequence[Cell]
) -> list[Complement]:
    forms = [Complement("ccomp", "Ssub") for filler in fillers if filler in _CLAUSES]
    own = ["" if marker in (_DIRECT, ANY_LOCATIVE) else marker for marker in markers]
    for filler in fillers:
        if re.fullmatch(r"(de )?V\w*-inf W", filler):
            words = ["de"] if filler.startswith("de ") else own
            forms += [Complement("xcomp", "VPinf", word) for word in words]
    for name, _ in cells:
        if position == "N1" and fillers and (match := _REDUCED_CLAUSE.fullmatch(name)):
            forms.append(Complement("xcomp", "VPinf", (match[1] or "").strip()))
    return forms
