"""A lexicographer's notes, and which of them are in force."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from lexgraph.valency.french import complements_of, frame_id

CURRENT, SUPERSEDED, UNDONE = "current", "superseded", "undone"


@dataclass(frozen=True)
class Note:
    """`kind` is name, comment, role or pair. `decision` is set, add or reject."""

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
            said = f"{place} is {'not ' if self.decision == 'reject' else ''}{self.role}"
        else:
            return self.text
        return f"{said}: {self.text}" if self.text else said

    def overrules(self, earlier: "Note") -> bool:
        """Whether this note takes the place of an earlier one of its kind on its class or verb."""
        if self.kind == "pair":
            rejects_all = self.decision == "reject" and self.frame == basic(earlier.frame)
            return self.frame == earlier.frame or rejects_all
        if self.kind == "role":
            same_place = (self.frame, self.complement) == (earlier.frame, earlier.complement)
            both_set = self.decision == earlier.decision == "set"
            return same_place and (both_set or self.role == earlier.role)
        return self.kind == "name"


def basic(frame: str) -> str:
    return frame_id(complements_of(frame), marked=False)


def settled(notes: Iterable[Note]) -> list[Note]:
    """The notes in order, each with its status as if the undone ones had never been made."""
    ordered = sorted(notes, key=lambda note: note.number)
    superseded: set[int | None] = set()
    rivals: dict[tuple[str, str, str], list[Note]] = defaultdict(list)
    for note in ordered:
        if note.status == UNDONE:
            continue
        superseded.add(note.moved_from)
        if note.kind != "comment":
            subject = note.kind, note.class_id, note.verb
            superseded |= {each.number for each in rivals[subject] if note.overrules(each)}
            standing = [each for each in rivals[subject] if each.number not in superseded]
            rivals[subject] = [*standing, note]
    return [
        note
        if note.status == UNDONE
        else replace(note, status=SUPERSEDED if note.number in superseded else CURRENT)
        for note in ordered
    ]
