"""The basic frames of a Dicovalence entry, in the notation of the French paper: SUJ:NP,OBJ:NP."""

from functools import lru_cache

from lexgraph.valency.frames import ANY_LOCATIVE, Complement, Slot
from lexgraph.valency.notation import IMPLIED_PREPOSITIONS
from lexgraph_loaders import dicovalence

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


@lru_cache(maxsize=2**14)
def basic_slots(valency: str, vtype: str) -> tuple[Slot, ...]:
    """The slots of a FRAME$ field that count in frames."""
    terms = dicovalence.parse_valency(valency)
    has_object = any(term.name == "obj" for term in terms)
    slots = []
    for term in terms:
        if not (function := _function(term, has_object)):
            continue
        categories = {_category(term.name, function, form) for form in term.forms or ["n"]}
        prepositions = term.prepositions or ((ANY_LOCATIVE,) if term.name == "loc" else ())
        markers = prepositions if function not in IMPLIED_PREPOSITIONS else ()
        forms = tuple(
            Complement(function, category, marker)
            for category in sorted(categories)
            for marker in markers or [""]
        )
        is_optional = term.is_optional or (function == "REFL" and "pseudo_se_opt" in vtype)
        slots.append(Slot(forms, is_optional, term.restrictions))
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
