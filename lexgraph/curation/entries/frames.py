"""A sense's frames as lines of text: `nsubj:NP[hum] = Agent, ?obj:NP = Theme`.

A line is a construction in which each slot may have its restrictions and its role. A word in
quotes among the restrictions is the fixed word of an idiom: `obj:NP<Par>["kantaa"]`.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from lexgraph.errors import UsageError
from lexgraph.valency.frames import Complement, Slot
from lexgraph.valency.notation import read_construction
from lexgraph.valency.words import in_words

_ANNOTATED = re.compile(r"([^\[\]=]+)(?:\[([^\[\]]*)\])?\s*(?:=([^=]*))?")
_RESTRICTION = re.compile(r'"[^"]+"|[^\s"]+')


@lru_cache(maxsize=20_000)
def read_frame(line: str) -> tuple[Slot, ...]:
    pieces = []
    for piece in filter(str.strip, line.split(",")):
        if not (match := _ANNOTATED.fullmatch(piece.strip())):
            raise UsageError(
                f"'{piece.strip()}' is not a slot. Write one such as obj:NP, obj:NP = Theme or "
                "obl:PP<à>[hum] = Recipient."
            )
        pieces.append(match.groups(""))
    if not pieces:
        raise UsageError("The frame is empty. For a verb with no complement, write nsubj:NP.")
    # Read whole, as only its other slots tell which notation `obj:NP` is in.
    forms = read_construction(",".join(forms for forms, _, _ in pieces))
    return tuple(
        slot._replace(restrictions=tuple(_RESTRICTION.findall(restrictions)), role=role.strip())
        for slot, (_, restrictions, role) in zip(forms, pieces, strict=True)
    )


def frame_line(slots: Iterable[Slot]) -> str:
    return ", ".join(
        str(slot)
        + (f"[{' '.join(slot.restrictions)}]" if slot.restrictions else "")
        # A lexicon's own role may be a phrase, with the signs that part a line.
        + (f" = {' '.join(re.sub('[,=]', ' ', slot.role).split())}" if slot.role else "")
        for slot in slots
    )


def with_fixed_words(slot: Slot, words: str) -> Slot:
    plain = " ".join(re.sub(r'[,="\[\]]', " ", words).split())
    return slot._replace(restrictions=(f'"{plain}"',)) if plain else slot


def frame_in_words(lemma: str, slots: Iterable[Slot], language: str) -> str:
    """A slot with a fixed word is told as that word, as a particle is."""
    subject, told = [], []
    for slot in slots:
        fixed = "/".join(each.strip('"') for each in slot.restrictions if each.startswith('"'))
        if fixed and slot.forms[0].function == "nsubj":
            subject.append(fixed)
        else:
            told.append(
                Slot((Complement("prt", "XP", fixed),), slot.is_optional) if fixed else slot
            )
    return " ".join([*subject, in_words(lemma, told, language)])
