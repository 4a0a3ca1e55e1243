"""Curation: names, comments, roles and (verb, frame) pairs, each signed and undoable.

Each change returns its note. `author` is by default LEXGRAPH_AUTHOR, else the login name.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.curation.notes import checks as checked
from lexgraph.curation.notes.model import NOTE
from lexgraph.curation.notes.note import CURRENT, UNDONE, Note, settled
from lexgraph.errors import NotFoundError, UsageError
from lexgraph.graph.engine import Reader
from lexgraph.store.context import NOTES, Store
from lexgraph.store.schedule import stored_jobs

if TYPE_CHECKING:
    import pandas as pd


def name_class(
    store: Store, class_id: str, name: str, *, author: str | None = None
) -> "pd.DataFrame":
    """Gives a class the name that answers show, in place of its earlier one."""
    note = Note("name", text=checked.line(store.graph, name, "name"))
    return _record(store, _on_class(store, note, class_id), author)


def comment(
    store: Store,
    text: str,
    *,
    class_id: str | None = None,
    verb: str | None = None,
    author: str | None = None,
) -> "pd.DataFrame":
    """Adds a remark to a class or to a verb."""
    if not (note := Note("comment", text=checked.paragraph(store.graph, text))).text:
        raise UsageError("The comment is empty.")
    if class_id and not verb:
        return _record(store, _on_class(store, note, class_id), author)
    if verb and not class_id:
        return _record(store, replace(note, verb=store.value("verb", verb)), author)
    raise UsageError("A comment is on either a class or a verb. Give one of the two.")


def set_role(
    store: Store,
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
    role = checked.role_name(store.graph, role, new=new)
    note = checked.role_note(store.graph, "set", complement, role, frame, reason)
    return _record(store, _on_class(store, note, class_id), author)


def reject_role(
    store: Store,
    class_id: str,
    complement: str,
    role: str,
    *,
    frame: str | None = None,
    reason: str = "",
    author: str | None = None,
) -> "pd.DataFrame":
    """Rules a role out for a complement, in a class and its subclasses."""
    role = checked.role_name(store.graph, role, new=False)
    note = checked.role_note(store.graph, "reject", complement, role, frame, reason)
    return _record(store, _on_class(store, note, class_id), author)


def add_frame(
    store: Store, verb: str, frame: str, *, reason: str = "", author: str | None = None
) -> "pd.DataFrame":
    """Says that a verb has a frame, whatever Dicovalence says. The next `classify` follows."""
    return _record(store, checked.pair_note(store.graph, "add", verb, frame, reason), author)


def reject_frame(
    store: Store, verb: str, frame: str, *, reason: str = "", author: str | None = None
) -> "pd.DataFrame":
    """Says that a verb lacks a frame, which Dicovalence gives it or the audit suggests."""
    return _record(store, checked.pair_note(store.graph, "reject", verb, frame, reason), author)


def undo(store: Store, number: int, *, author: str | None = None) -> "pd.DataFrame":
    """Takes a note back, and brings back what it had replaced. It stays in the history."""
    signature = checked.signature(store.graph, author)

    def undone(notes: dict[int, Note]) -> Note:
        if (note := _numbered(notes, number)).status == UNDONE:
            raise UsageError(f"{note.undone_by} has already undone note {number}.")
        return replace(note, status=UNDONE, undone_by=signature, undone_at=_now())

    return _revise(store, undone)


def move_note(
    store: Store, number: int, to: str | None = None, *, author: str | None = None
) -> "pd.DataFrame":
    """Moves a note to another class: by default, a lost note to the nearest one."""
    note = _numbered(_stored(store.graph), number)
    if not note.class_id or note.status != CURRENT:
        cause = note.status if note.class_id else "about a verb"
        raise UsageError(f"Note {number} is {cause}, so it cannot move to another class.")
    home = None
    if to is None:
        lost = lost_notes(store).dropna(subset="nearest")
        lost = lost[lost["number"] == number]
        if lost.empty:
            raise UsageError(
                f"Note {number} is not lost, or no class is near it. Name the class to move to."
            )
        to, home = str(lost["nearest"].item()), lost["classification"].item()
    return _record(store, _on_class(store, replace(note, moved_from=note.number), to, home), author)


def notes(
    store: Store, *, verb: str | None = None, class_id: str | None = None, history: bool = False
) -> "pd.DataFrame":
    """The notes in force, the latest first. `history` adds the superseded and the undone."""
    return store.query("notes", verb=verb, history=history, **{"class": class_id})


def lost_notes(store: Store) -> "pd.DataFrame":
    """The notes whose class has gone, each with the nearest class that there is."""
    return store.query("lost_notes")


def _on_class(store: Store, note: Note, class_id: str, classification: str | None = None) -> Note:
    query, values = store.bound("class", {"class": class_id, "classification": classification})
    [row] = store.graph.rows(query.cypher, values).dicts()
    return checked.on_class(store.graph, note, row)


def _record(store: Store, note: Note, author: str | None) -> "pd.DataFrame":
    signed = replace(note, author=checked.signature(store.graph, author), time=_now())
    return _revise(store, lambda notes: replace(signed, number=max(notes, default=0) + 1))


def _revise(store: Store, revision: Callable[[dict[int, Note]], Note]) -> "pd.DataFrame":
    """Stores one new or changed note. The others are read under the writer's lock."""
    store.graph.version()  # without a lexicon, say so and make none
    with store.change() as (draft, schedule):
        before = _stored(draft)
        note = revision(before)
        after = settled((before | {note.number: note}).values())
        draft.drop([NOTES])
        draft.add(NOTES, {NOTE: _nodes(after)})
        if note.kind == "pair":
            # Not rerun, so that a reader can go down the suggestions without waiting.
            schedule.mark_outdated(["classes", "audit"], reading="dicovalence")
        for job in stored_jobs(draft):
            if (note.kind, job.kind) == ("role", "linking"):
                schedule.request(job)
    for other in after:
        if other.number != note.number and other.status != before[other.number].status:
            store.progress.notice(f"Note {other.number} is now {other.status}: {other.summary}")
    return store.query("notes", number=note.number, history=True)


def _stored(graph: Reader) -> dict[int, Note]:
    rows = graph.stored(NOTE).drop("id", "name", "part").to_dicts()
    return {row["number"]: Note(**{k: v for k, v in row.items() if v is not None}) for row in rows}


def _nodes(notes: list[Note]) -> pl.DataFrame:
    rows = [vars(note) | {"id": str(note.number), "name": note.summary} for note in notes]
    return pl.DataFrame(rows, schema=dict(NOTE.columns))


def _numbered(notes: dict[int, Note], number: int) -> Note:
    if number not in notes:
        raise NotFoundError(f"There is no note {number}. `lexgraph note list` gives the numbers.")
    return notes[number]


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
