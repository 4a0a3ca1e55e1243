"""The syntax of a VerbNet frame, in the common notation and in the French one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from lexgraph.valency.frames import (
    ANY_LOCATIVE,
    IMPERSONAL,
    REFLEXIVE,
    Complement,
    Slot,
    in_frame_order,
)
from lexgraph.valency.notation import IMPLIED_PREPOSITIONS, common_forms

Term = Mapping[str, Any]

_CATEGORIES = {"NP": "NP", "VINF": "VPinf", "VP": "VPinf", "P": "Ssub", "PIND": "Ssub"}
_CATEGORIES |= {"PSUBJ": "Ssub", "ADJ": "XP"}
_CLITICS = {"IL": "SUJ", "LUI": "A-OBJ", "SE": "REFL"}
_FRENCH_OBJECTS = {word: function for function, word in IMPLIED_PREPOSITIONS.items()}
# The second of two bare nouns with one of these roles is said of the first: dub him a knight.
_PREDICATIVE_ROLES = ("Result", "Attribute")
_PARTICLES = ("together", "apart", "up", "down", "out")
_PREPOSITIONS = ("at", "as", "to", "of", "like")
_NOUNS = {
    "hum": ("+animate", "+human", "+organization"),
    "nhum": ("+concrete", "+solid", "+machine", "+body_part", "+location", "+comestible"),
    "abs": ("+abstract", "+communication", "+eventive"),
}


def in_words(term: Term) -> str:
    word = {"VERB": "V", "SE": "se V"}.get(term["tag"]) or term["role"] or term["tag"]
    preposition = "{" + "/".join(term["prepositions"]) + "} " if term["prepositions"] else ""
    return preposition + word + (f"<{term['modifier']}>" if term["modifier"] else "")


def french_complements(terms: Sequence[Term], language: str) -> list[tuple[Complement, Term]]:
    """The terms that are complements. A choice of prepositions is written `<avec/par>`."""
    found: list[tuple[Complement, Term]] = []
    for term in terms:
        if not (complement := _complement(term, [each for each, _ in found], language)):
            continue
        is_second_noun = term["tag"] == "NP" and complement == Complement("ATO", "XP")
        if is_second_noun and not term["function"] and not _is_predicative(term):
            first = next(n for n, (each, _) in enumerate(found) if each.function == "OBJ")
            complement = Complement("OBJ", _category(term) or "NP")
            found[first] = Complement("A-OBJ", "NP"), found[first][1]
        found.append((complement, term))
    return found


def _is_predicative(term: Term) -> bool:
    is_clausal = _category(term) != "NP"
    return is_clausal or term["role"] in _PREDICATIVE_ROLES or "genitive" in term["modifier"]


def _category(term: Term) -> str | None:
    if term["tag"] not in _CATEGORIES:
        return None
    if re.search(r"-inf|_inf|_ing", term["modifier"]):
        return "VPinf"
    return "Ssub" if re.search(r"Qu P|_comp", term["modifier"]) else _CATEGORIES[term["tag"]]


def _complement(term: Term, before: list[Complement], language: str) -> Complement | None:
    if term["tag"] in _CLITICS:
        return Complement(_CLITICS[term["tag"]], "CL")
    if not (category := _category(term)):
        return None
    functions = {complement.function for complement in before}
    if prepositions := term["prepositions"]:
        category = "PP" if category == "NP" else category
        if language == "fr" and len(prepositions) == 1 and prepositions[0] in _FRENCH_OBJECTS:
            return Complement(_FRENCH_OBJECTS[prepositions[0]], category)
        words = (ANY_LOCATIVE if re.match(r"[+-]|Loc", word) else word for word in prepositions)
        return Complement("P-OBJ", category, "/".join(dict.fromkeys(words)))
    if function := term["function"]:
        return Complement(function, "XP" if function in ("ATS", "ATO") else category)
    if "SUJ" not in functions:
        return Complement("SUJ", category)
    if category == "XP" or "OBJ" in functions:
        return Complement("ATO" if "OBJ" in functions else "ATS", "XP")
    return Complement("OBJ", category)


def slots(terms: Sequence[Term], language: str) -> tuple[Slot, ...]:
    """The frame in the common notation."""
    terms = list(_with_lexical_prepositions(terms))
    found = [slot for term in terms for slot in _wordlike(term)]
    # The expletive is the subject, so that the first noun after it is not.
    expletive = [{**terms[0], "tag": "IL"}] if terms and _is_expletive(terms[0]) else []
    for french, term in french_complements([*expletive, *terms], language):
        if "genitive" in term["modifier"] and french.function in ("ATO", "ATS"):
            continue
        slot = Slot(tuple(_common_forms(french, term)))
        if slot.is_argument:
            number = ("plural",) if "+plural" in term["modifier"] else ()
            slot = slot._replace(restrictions=number, role=term["role"])
        found.append(slot)
    return in_frame_order(found)


def restricted(frame: Sequence[Slot], restrictions: Mapping[str, str]) -> tuple[Slot, ...]:
    """The slots with the kinds of noun that a class allows, given the `restrictions` by role."""

    def kinds(allowed: str) -> list[str]:
        return [kind for kind, marks in _NOUNS.items() if any(mark in allowed for mark in marks)]

    return tuple(
        slot._replace(restrictions=(*kinds(restrictions.get(slot.role, "")), *slot.restrictions))
        for slot in frame
    )


def _is_expletive(term: Term) -> bool:
    return term["tag"] == "LEX" and bool(re.match(r"it\b|there", term["role"]))


def _with_lexical_prepositions(terms: Sequence[Term]) -> Iterator[Term]:
    """VerbNet writes some prepositions as a word of their own before the noun."""
    pending: list[str] = []
    for term in terms:
        if term["tag"] == "LEX" and term["role"] in _PREPOSITIONS:
            pending = [term["role"]]
        else:
            yield {**term, "prepositions": term["prepositions"] or pending}
            pending = []


def _wordlike(term: Term) -> Iterator[Slot]:
    if term["tag"] == "ADV":
        yield Slot((Complement("advmod", "XP"),))
    if term["tag"] == "LEX" and term["role"] in _PARTICLES:
        yield Slot((Complement("prt", "XP", term["role"]),))


def _common_forms(french: Complement, term: Term) -> list[Complement]:
    modifier = term["modifier"]
    if french == Complement("A-OBJ", "NP"):
        return [Complement("iobj", "NP")]
    if "+refl" in modifier:
        return [REFLEXIVE]
    if french.function == "SUJ":
        return [IMPERSONAL] if french.category == "CL" else common_forms(french)
    is_question = re.search(r"\+(wh|how)\w*_(extract|inf|comp)|quotation|\+sentential", modifier)
    if is_question or _category(term) == "Ssub":
        return [Complement("ccomp", "Ssub")]
    if re.search("to_inf|to_be", modifier):
        return [Complement("xcomp", "VPinf", "to")]
    if re.search("small_clause|ppart|Adj", modifier) or french.marker in ("as", "comme"):
        return [Complement("xcomp", "XP", french.marker)]
    if "adv_loc" in modifier:
        return [Complement("obl", "PP", ANY_LOCATIVE)]
    if french.function == "ATO" and _category(term) == "VPinf":
        return [Complement("xcomp", "VPinf")]
    return [
        form._replace(marker="") if form.marker == "any" else form for form in common_forms(french)
    ]
