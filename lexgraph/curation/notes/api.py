"""Curation: names, comments, roles, (verb, frame) pairs and matches, each signed and undoable.

Each change returns its note. `author` is by default LEXGRAPH_AUTHOR, else the login name.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from lexgraph.curation.notes import checks as checked
from lexgraph.curation.notes import roles, storage
from lexgraph.curation.notes.note import CURRENT, UNDONE, Note, settled
from lexgraph.errors import NotFoundError, UsageError
from lexgraph.store.context import Store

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
    table: str | None = None,
    new: bool = False,
    reason: str = "",
    author: str | None = None,
) -> "pd.DataFrame":
    """Gives a complement (`OBJ`, `P-OBJ<contre>`) a role, in a class and its subclasses, or in
    the one entry whose id is given in place of the class's.

    It holds in every frame unless one is given. It holds in every table of the class, unless one
    is given or only some of them propose this role. A role that no lexicon and no note has is
    taken for a slip, unless it is said to be `new`.
    """
    role = roles.role_name(store.graph, role, new=new)
    note = roles.role_note(store.graph, "set", complement, role, frame, reason)
    return _record(store, _on_subject(store, note, class_id, table), author)


def reject_role(
    store: Store,
    class_id: str,
    complement: str,
    role: str,
    *,
    frame: str | None = None,
    table: str | None = None,
    reason: str = "",
    author: str | None = None,
) -> "pd.DataFrame":
    """Rules a role out for a complement, in a class and its subclasses or in one entry."""
    role = roles.role_name(store.graph, role, new=False)
    note = roles.role_note(store.graph, "reject", complement, role, frame, reason)
    return _record(store, _on_subject(store, note, class_id, table), author)


def add_frame(
    store: Store, verb: str, frame: str, *, reason: str = "", author: str | None = None
) -> "pd.DataFrame":
    """Says that a verb has a frame, whatever the lexicons say. The next `classify` follows."""
    return _record(store, checked.pair_note(store.graph, "add", verb, frame, reason), author)


def reject_frame(
    store: Store, verb: str, frame: str, *, reason: str = "", author: str | None = None
) -> "pd.DataFrame":
    """Says that a verb lacks a frame, which a lexicon gives it or the audit suggests."""
    return _record(store, checked.pair_note(store.graph, "reject", verb, frame, reason), author)


def confirm_match(
    store: Store, first: str, second: str, *, reason: str = "", author: str | None = None
) -> "pd.DataFrame":
    """Says that two entries, given by their ids, describe one sense. The roles follow."""
    return _record(store, checked.match_note(store.graph, "confirm", first, second, reason), author)


def reject_match(
    store: Store, first: str, second: str, *, reason: str = "", author: str | None = None
) -> "pd.DataFrame":
    """Says that two entries describe different senses, which frees each for another partner."""
    return _record(store, checked.match_note(store.graph, "reject", first, second, reason), author)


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
    note = _numbered(storage.read(store.graph), number)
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
    note = checked.on_class(store.graph, note, row)
    return roles.in_class(store.graph, note, row["tables"]) if note.kind == "role" else note


def _on_subject(store: Store, note: Note, subject: str, table: str | None) -> Note:
    """An entry's id has a colon, and a class's has none."""
    note = replace(note, tables=[checked.line(store.graph, str(table), "table")] if table else [])
    if ":" in subject:
        return roles.on_entry(store.graph, note, subject)
    return _on_class(store, note, subject)


def _record(store: Store, note: Note, author: str | None) -> "pd.DataFrame":
    signed = replace(note, author=checked.signature(store.graph, author), time=_now())
    return _revise(store, lambda notes: replace(signed, number=max(notes, default=0) + 1))


def _revise(store: Store, revision: Callable[[dict[int, Note]], Note]) -> "pd.DataFrame":
    """Stores one new or changed note. The others are read under the writer's lock."""
    store.graph.version()  # without a lexicon, say so and make none
    with store.change() as (draft, schedule):
        before = storage.read(draft)
        note = revision(before)
        after = settled((before | {note.number: note}).values())
        storage.write(draft, after)
        storage.pass_on(draft, schedule, note, before.values(), after)
    for other in after:
        if other.number != note.number and other.status != before[other.number].status:
            store.progress.notice(f"Note {other.number} is now {other.status}: {other.summary}")
    return store.query("notes", number=note.number, history=True)


def _numbered(notes: dict[int, Note], number: int) -> Note:
    if number not in notes:
        raise NotFoundError(f"There is no note {number}. `lexgraph note list` gives the numbers.")
    return notes[number]


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
