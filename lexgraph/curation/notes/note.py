"""A lexicographer's notes, and which of them are in force."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from lexgraph.valency.frames import without_markers

CURRENT, SUPERSEDED, UNDONE = "current", "superseded", "undone"


@dataclass(frozen=True)
class Note:
    """`kind` is name, comment, role, pair or match. `decision` is set, add, confirm or reject."""

    kind: str
    decision: str = ""
    text: str = ""
    verb: str = ""
    frame: str = ""
    complement: str = ""
    role: str = ""
    entry: str = ""
    partner: str = ""
    tables: list[str] = field(default_factory=list)
    class_id: str = ""
    classification: str = ""
    intent: list[str] = field(default_factory=list)
    members: list[str] = field(default_factory=list)
    moved_from: int | None = None
    number: int = 0
    author: str = ""
    time: str = ""
    status: str = CURRENT
    undone_by: str = ""
    undone_at: str = ""

    @property
    def summary(self) -> str:
        if self.kind == "pair":
            said = f"{self.decision} {self.frame}"
        elif self.kind == "role":
            place = f"{self.complement} in {self.frame}" if self.frame else self.complement
            place += f" of {self.entry}" if self.entry else ""
            place += f" in table {', '.join(self.tables)}" if self.tables else ""
            said = f"{place} is {'not ' if self.decision == 'reject' else ''}{self.role}"
        elif self.kind == "match":
            said = f"{self.entry} is {'not ' if self.decision == 'reject' else ''}{self.partner}"
        else:
            return self.text
        return f"{said}: {self.text}" if self.text else said

    def overrules(self, earlier: "Note") -> bool:
        """Whether this note takes the place of an earlier one of its kind on its subject."""
        if self.kind == "pair":
            rejects_all = self.decision == "reject" and self.frame == without_markers(earlier.frame)
            return self.frame == earlier.frame or rejects_all
        if self.kind == "role":
            same_place = (self.frame, self.complement) == (earlier.frame, earlier.complement)
            covers = not self.tables or (earlier.tables and {*earlier.tables} <= {*self.tables})
            both_set = self.decision == earlier.decision == "set"
            return same_place and bool(covers) and (both_set or self.role == earlier.role)
        return self.kind != "comment"


def settled(notes: Iterable[Note]) -> list[Note]:
    """The notes in order, each with its status as if the undone ones had never been made."""
    ordered = sorted(notes, key=lambda note: note.number)
    superseded: set[int | None] = set()
    rivals: dict[tuple[str, ...], list[Note]] = defaultdict(list)
    for note in ordered:
        if note.status == UNDONE:
            continue
        superseded.add(note.moved_from)
        if note.kind != "comment":
            subject = note.kind, note.class_id, note.verb, note.entry, note.partner
            superseded |= {each.number for each in rivals[subject] if note.overrules(each)}
            standing = [each for each in rivals[subject] if each.number not in superseded]
            rivals[subject] = [*standing, note]
    return [
        note
        if note.status == UNDONE
        else replace(note, status=SUPERSEDED if note.number in superseded else CURRENT)
        for note in ordered
    ]
