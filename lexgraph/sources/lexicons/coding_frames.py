"""ValPaL's coding frames in the common notation: `1-nom > V.subj[1] > 2-acc (> with+3)`."""

import re
from collections.abc import Mapping

from lexgraph.valency.frames import ANY_LOCATIVE, Complement, Slot, in_frame_order

_ARGUMENT = re.compile(r"(?:([^\W\d]+)\+)?(LOC|UTT)?(\d)(?:-([a-z]+))?")
_VERB = re.compile(r"V(\.\w+\[1\])?")
# Cases that UD has too. With any other, a frame is left as a label.
_CASES = {case.lower(): case for case in ("Nom", "Acc", "Dat", "Gen", "Abl", "Loc", "All", "Com")}
_CASES["instr"] = "Ins"


def slots(schema: str, roles: Mapping[str, str]) -> tuple[Slot, ...]:
    """The slots, with the role of each number. There are none unless the frame is understood whole.

    That takes a nominative subject: which argument of an ergative or a caseless frame is the
    subject is a matter for the language's grammar.
    """
    found: list[Slot] = []
    for optional, required in re.findall(r"\(([^()]*)\)|([^\s()]+)", schema.replace(">", " ")):
        token = (optional or required).strip()
        if _VERB.fullmatch(token):
            continue
        match = _ARGUMENT.fullmatch(token)
        functions = [slot.forms[0].function for slot in found]
        if not match or not (form := _complement(match[1], match[2], match[4], functions)):
            return ()
        if form.function == "obj" and "obj" in functions:
            first = functions.index("obj")
            found[first] = found[first]._replace(forms=(Complement("iobj", "NP"),))
        found.append(Slot((form,), bool(optional), (), roles.get(match[3], ""), match[3]))
    subjects = [slot for slot in found if slot.forms[0].function == "nsubj"]
    return in_frame_order(found) if len(subjects) == 1 else ()


def _complement(
    adposition: str | None, kind: str | None, case: str | None, before: list[str]
) -> Complement | None:
    if kind:
        return (
            Complement("ccomp", "Ssub") if kind == "UTT" else Complement("obl", "PP", ANY_LOCATIVE)
        )
    if adposition:
        return Complement("obl", "PP", adposition)
    if not case:
        # A bare noun after the object is a second object: tell sb sth.
        return Complement("obj", "NP") if "obj" in before else None
    if case in ("nom", "acc"):
        return Complement("nsubj" if case == "nom" else "obj", "NP")
    return Complement("obl", "NP", _CASES[case]) if case in _CASES else None
