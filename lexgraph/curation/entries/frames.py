"""A sense's frames as lines of text: `nsubj:NP[hum] = Agent, ?obj:NP = Theme`.

A line is a construction in which each slot may have its restrictions and its role.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from lexgraph.errors import UsageError
from lexgraph.valency.frames import Slot
from lexgraph.valency.notation import read_construction

_ANNOTATED = re.compile(r"([^\[\]=]+)(?:\[([^\[\]]*)\])?\s*(?:=([^=]*))?")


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
        slot._replace(restrictions=tuple(restrictions.split()), role=role.strip())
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
