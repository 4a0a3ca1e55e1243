"""Curation: names, comments, roles and (verb, frame) pairs, each signed and undoable."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.api import note_input as checked
from lexgraph.api.analyses import Schedule, stored_jobs
from lexgraph.api.base import Base
from lexgraph.errors import NotFoundError, UsageError
from lexgraph.graph.engine import Draft, Reader
from lexgraph.graph.model.curation import NOTE
from lexgraph.notes import CURRENT, UNDONE, Note, settled

if TYPE_CHECKING:
    import pandas as pd

PART = "notes"


class Curation(Base):
    """Each change returns its note. `author` is by default LEXGRAPH_AUTHOR, else the login name."""

    def name_class(self, class_id: str, name: str, *, author: str | None = None) -> "pd.DataFrame":
        """Gives a class the name that answers show, in place of its earlier one."""
        note = Note("name", text=checked.line(self._graph, name, "name"))
        return self._record(self._on_class(note, class_id), author)

    def comment(
        self,
        text: str,
        *,
        class_id: str | None = None,
        verb: str | None = None,
        author: str | None = None,
    ) -> "pd.DataFrame":
        """Adds a remark to a class or to a verb."""
        if not (note := Note("comment", text=checked.paragraph(self._graph, text))).text:
            raise UsageError("The comment is empty.")
        if class_id and not verb:
            return self._record(self._on_class(note, class_id), author)
        if verb and not class_id:
            return self._record(replace(note, verb=self._value("verb", verb)), author)
        raise UsageError("A comment is on either a class or a verb. Give one of the two.")

    def set_role(
        self,
        class_id: str,
        complement: str,
        role: str,
        *,
        frame: str | None = None,
        new: bool = False,
        reason: str = "",
        author: str | None = None,
    ) -> "pd.DataFrame":
        """Gives a complement (`OBJ`, `P-OBJ<contre>`) a role, in a class and its subclasses.

        It holds in every frame unless one is given. A role that no imported VerbNet and no note
        has is taken for a slip, unless it is said to be `new`.
        """
        role = checked.role_name(self._graph, role, new=new)
        note = checked.role_note(self._graph, "set", complement, role, frame, reason)
        return self._record(self._on_class(note, class_id), author)

    def reject_role(
        self,
        class_id: str,
        complement: str,
        role: str,
        *,
        frame: str | None = None,
        reason: str = "",
        author: str | None = None,
    ) -> "pd.DataFrame":
        """Rules a role out for a complement, in a class and its subclasses."""
        role = checked.role_name(self._graph, role, new=False)
        note = checked.role_note(self._graph, "reject", complement, role, frame, reason)
        return self._record(self._on_class(note, class_id), author)

    def add_frame(
        self, verb: str, frame: str, *, reason: str = "", author: str | None = None
    ) -> "pd.DataFrame":
        """Says that a verb has a frame, whatever Dicovalence says. The next `classify` follows."""
        return self._record(checked.pair_note(self._graph, "add", verb, frame, reason), author)

    def reject_frame(
        self, verb: str, frame: str, *, reason: str = "", author: str | None = None
    ) -> "pd.DataFrame":
        """Says that a verb lacks a frame, which Dicovalence gives it or the audit suggests."""
        return self._record(checked.pair_note(self._graph, "reject", verb, frame, reason), author)

    def undo(self, number: int, *, author: str | None = None) -> "pd.DataFrame":
        """Takes a note back, and brings back what it had replaced. It stays in the history."""
        signature = checked.signature(self._graph, author)

        def undone(notes: dict[int, Note]) -> Note:
            if (note := _numbered(notes, number)).status == UNDONE:
                raise UsageError(f"{note.undone_by} has already undone note {number}.")
            return replace(note, status=UNDONE, undone_by=signature, undone_at=_now())

        return self._revise(undone)

    def move_note(
        self, number: int, to: str | None = None, *, author: str | None = None
    ) -> "pd.DataFrame":
        """Moves a note to another class: by default, a lost note to the nearest one."""
        note = _numbered(_stored(self._graph), number)
        if not note.class_id or note.status != CURRENT:
            cause = note.status if note.class_id else "about a verb"
            raise UsageError(f"Note {number} is {cause}, so it cannot move to another class.")
        home = None
        if to is None:
            lost = self.lost_notes().dropna(subset="nearest")
            lost = lost[lost["number"] == number]
            if lost.empty:
                raise UsageError(
                    f"Note {number} is not lost, or no class is near it. Name the class to move to."
                )
            to, home = str(lost["nearest"].item()), lost["classification"].item()
        return self._record(self._on_class(replace(note, moved_from=note.number), to, home), author)

    def notes(
        self, *, verb: str | None = None, class_id: str | None = None, history: bool = False
    ) -> "pd.DataFrame":
        """The notes in force, the latest first. `history` adds the superseded and the undone."""
        return self.query("notes", verb=verb, history=history, **{"class": class_id})

    def lost_notes(self) -> "pd.DataFrame":
        """The notes whose class has gone, each with the nearest class that there is."""
        return self.query("lost_notes")

    @contextmanager
    def _change(self) -> Iterator[tuple[Draft, Schedule]]:
        with super()._change() as (draft, schedule):
            yield draft, schedule
        if PART in draft.parts and (lost := len(self.lost_notes())):
            self._progress.notice(
                f"Notes whose class has gone: {lost}. `lexgraph note lost` lists them."
            )

    def _on_class(self, note: Note, class_id: str, classification: str | None = None) -> Note:
        query, values = self._bound("class", {"class": class_id, "classification": classification})
        [row] = self._graph.rows(query.cypher, values).dicts()
        return checked.on_class(self._graph, note, row)

    def _record(self, note: Note, author: str | None) -> "pd.DataFrame":
        signed = replace(note, author=checked.signature(self._graph, author), time=_now())
        return self._revise(lambda notes: replace(signed, number=max(notes, default=0) + 1))

    def _revise(self, revision: Callable[[dict[int, Note]], Note]) -> "pd.DataFrame":
        """Stores one new or changed note. The others are read under the writer's lock."""
        self._graph.version()  # without a lexicon, say so and make none
        with self._change() as (draft, schedule):
            before = _stored(draft)
            note = revision(before)
            after = settled((before | {note.number: note}).values())
            draft.drop([PART])
            draft.add(PART, {NOTE: _nodes(after)})
            if note.kind == "pair":
                # Not rerun, so that a reader can go down the suggestions without waiting.
                schedule.mark_outdated(["classes", "audit"], reading="dicovalence")
            for job in stored_jobs(draft):
                if (note.kind, job.kind) == ("role", "linking"):
                    schedule.request(job)
        for other in after:
            if other.number != note.number and other.status != before[other.number].status:
                self._progress.notice(f"Note {other.number} is now {other.status}: {other.summary}")
        return self.query("notes", number=note.number, history=True)


def _stored(graph: Reader) -> dict[int, Note]:
    rows = graph.stored(NOTE).drop("id", "name", "part").to_dicts()
    return {row["number"]: Note(**row) for row in rows}


def _nodes(notes: list[Note]) -> pl.DataFrame:
    rows = [vars(note) | {"id": str(note.number), "name": note.summary} for note in notes]
    return pl.DataFrame(rows, schema=dict(NOTE.columns))


def _numbered(notes: dict[int, Note], number: int) -> Note:
    if number not in notes:
        raise NotFoundError(f"There is no note {number}. `lexgraph note list` gives the numbers.")
    return notes[number]


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
