"""A Dicovalence entry whole, in the common notation.

Its basic frames (`dicovalence_frames`) leave out measures, adverbs, frozen clitics and all the
entries that are not predicators. Section 6 of the user's guide defines FRAME$.
"""

import re

from lexgraph.valency.frames import (
    ANY_LOCATIVE,
    IMPERSONAL,
    REFLEXIVE,
    Complement,
    Slot,
    in_frame_order,
)
from lexgraph_loaders import dicovalence

_SUBJECT = Slot((Complement("nsubj", "NP"),), position="subj")
_OBJECT = Slot((Complement("obj", "NP"),), position="obj")
_MANNER = Complement("advmod", "XP")
_IMPLIED = {"objà": "à", "objde": "de", "loc": ANY_LOCATIVE, "deloc": "de", "internal_cause": "de"}
# Any other preposition is dropped there: compter sur qch, but compter faire qch.
_BEFORE_INFINITIVES = {"à", "de", "pour", "par", "sans", "jusqu'à"}
_ADVERBIALS = {"quant": "quantity", "temp": "time", "man": "manner", "eval": "manner"}
_PLACES = {"loc": "locative", "deloc": "source"}
_KINDS = {"hum", "nhum", "abs", "?hum", "?nhum", "?abs"}
_CLITICS = {
    "pseudo_se": REFLEXIVE,
    "pseudo_il": IMPERSONAL,
    "pseudo_ça": IMPERSONAL,
    "pseudo_là": Complement("prt", "XP", "là"),
}


def whole_entry(
    valency: str, vtype: str, is_pronominal: bool, preposition: str
) -> tuple[Slot, ...]:
    """The slots that FRAME$ and VTYPE$ give. The last two are what the headword in VAL$ shows."""
    terms = dicovalence.parse_valency(valency)
    slots = [_slot(term, vtype, terms) for term in terms]
    # For entries that are not predicators, FRAME$ has only what the verb adds to its clause.
    names = {term.name for term in terms}
    for name in sorted({*re.findall(r"pseudo_(?:se|en|y|il)\b", vtype)} - names):
        slots.append(_clitic(name))
    if is_pronominal and not any(REFLEXIVE in slot.forms for slot in slots):
        slots.append(_clitic("pseudo_se"))
    if governed := _governed(vtype, preposition):
        slots.append(Slot(governed))
        if _has_unlisted_object(vtype, names):
            slots.append(_OBJECT._replace(is_optional=not vtype.startswith("copula")))
    if not any(form == IMPERSONAL or "subj" in form.function for s in slots for form in s.forms):
        slots.append(_SUBJECT)
    return in_frame_order(slots)


def _slot(term: dicovalence.Slot, vtype: str, terms: tuple[dicovalence.Slot, ...]) -> Slot:
    if term.name == "pseudo_soi":
        forms = tuple(Complement("prt", "XP", f"{word} soi") for word in term.prepositions)
        return Slot(forms or (REFLEXIVE,), "pseudo_soi_opt" in vtype, position=term.name)
    if term.name.startswith("pseudo_"):
        return _clitic(term.name)._replace(is_optional=f"{term.name}_opt" in vtype)
    restrictions = [kind for kind in term.restrictions if kind in _KINDS]
    restrictions += ["plural"] * ("+complex" in term.restrictions)
    restrictions += [_ADVERBIALS[term.name]] if term.name in _ADVERBIALS else []
    restrictions += [_PLACES[term.name]] if term.name in _PLACES else []
    restrictions += ["resultative"] * (term.name == "subj" and "être_PPE" in vtype)
    has_object = any(other.name == "obj" for other in terms)
    forms = tuple(
        found
        for preposition in _prepositions(term)
        for form in term.forms or ["n"]
        for found in _forms(term.name, form, preposition, has_object)
    )
    return Slot(forms, term.is_optional, tuple(restrictions), position=term.name)


def _clitic(name: str) -> Slot:
    form = _CLITICS.get(name, Complement("expl", "NP", name.removeprefix("pseudo_")))
    return Slot((form,), position=name)


def _prepositions(term: dicovalence.Slot) -> list[str]:
    """`(jusqu')à` stands for à and jusqu'à."""
    spelt = (
        re.sub("^jusque$", "jusqu'à", spelling.strip())
        for word in term.prepositions
        for spelling in (re.sub(r"\(.*?\)", "", word), re.sub("[()]", "", word))
    )
    return list(dict.fromkeys(spelt)) or [_IMPLIED.get(term.name, "")]


def _forms(name: str, form: str, preposition: str, has_object: bool) -> list[Complement]:
    if form.endswith("compl") or form == "indirq":
        return [Complement("csubj" if name == "subj" else "ccomp", "Ssub")]
    if form.endswith("inf"):
        if name == "subj":
            return [Complement("csubj", "VPinf")]
        kept = preposition if preposition in _BEFORE_INFINITIVES else ""
        return [Complement("xcomp", "VPinf", form.removesuffix("inf").strip("_") or kept)]
    if name in ("subj", "obj"):
        return [Complement("nsubj" if name == "subj" else "obj", "NP")]
    if name in ("man", "eval"):
        return [_MANNER]
    if name.startswith("attr"):
        return [Complement("xcomp", "XP", preposition)]
    if preposition or name == "objp":
        return [Complement("obl", "PP", preposition)]
    # Treebanks make a measure (peser 85 kilos) or a fixed noun (cligner les yeux) an object.
    as_object = [] if has_object or name == "temp" else [Complement("obj", "NP")]
    return [*as_object, Complement("xcomp", "XP") if name == "px" else Complement("obl", "NP")]


def _governed(vtype: str, preposition: str) -> tuple[Complement, ...]:
    """What a copula, an auxiliary or an adjunct verb stands before."""
    if vtype.startswith("copula"):
        return (Complement("xcomp", "XP", preposition),)
    if vtype.startswith(("auxiliary", "adjunct_verb:p")):
        return (Complement("xcomp", "XP"),)
    if vtype.startswith(("intro", "dispositive")):
        return (Complement("ccomp", "Ssub"),)
    if not vtype.startswith("adjunct_verb"):
        return ()
    written = "".join(re.findall(r"adjunct_prep:(\S+)", vtype))
    words = ["", written.strip("()")] if written.startswith("(") else [written]
    return tuple(Complement("xcomp", "VPinf", word) for word in words)


def _has_unlisted_object(vtype: str, names: set[str]) -> bool:
    """An augmenting verb brings its own subject, and that of the other verb becomes its object.

    In sembler and paraître it is a dative that is added.
    """
    return "augmenting" in vtype and not names & {"obj", "objà"}
