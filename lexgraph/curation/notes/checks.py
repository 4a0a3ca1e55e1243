"""From what a lexicographer typed to a checked note."""

import getpass
import os
import re
from dataclasses import replace
from typing import Any

from lexgraph.analyses.audit.api import french_lemma
from lexgraph.curation.notes.note import Note, basic
from lexgraph.errors import LimitError, UsageError, unknown
from lexgraph.graph.engine import Reader
from lexgraph.queries.parameters import convert
from lexgraph.valency.french import canonical_frame, complements_of

MAX_LINE_LENGTH = 200
MAX_TEXT_LENGTH = 20_000

_MEMBERS = """MATCH (v:Verb)-[:MEMBER_OF]->(:VerbClass {id: $id, classification: $name})
    RETURN v.id AS id ORDER BY id"""
_CLASSES = "MATCH (c:VerbClass {classification: $name}) RETURN c.tables, c.frames, c.features"
_ROLES = """MATCH (r:Role) RETURN r.id AS role
    UNION MATCH (n:Note {kind: 'role', status: 'current'}) RETURN n.role AS role"""
_COMPLEMENT = re.compile(r"([\w-]+)(?::\w+)?\s*(<[^<>,]+>)?")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def paragraph(graph: Reader, given: str, limit: int = MAX_TEXT_LENGTH) -> str:
    text: str = convert(graph, "text", re.sub(r"\r\n?", "\n", given))
    if len(text) > limit:
        raise LimitError(f"A text of {len(text):,} characters is past the limit of {limit:,}.")
    if _UNPRINTABLE.search(text):
        raise UsageError("The text has a control character, or bytes that are not UTF-8.")
    return text


def line(graph: Reader, given: str, what: str) -> str:
    if not (text := paragraph(graph, " ".join(given.split()), MAX_LINE_LENGTH)):
        raise UsageError(f"The {what} is empty.")
    return text


def signature(graph: Reader, author: str | None) -> str:
    try:
        name = author or os.environ.get("LEXGRAPH_AUTHOR") or getpass.getuser()
    except (KeyError, OSError):
        raise UsageError("Say who you are, with --author or LEXGRAPH_AUTHOR.") from None
    return line(graph, name, "author")


def pair_note(graph: Reader, decision: str, verb: str, frame: str, reason: str) -> Note:
    verb = convert(graph, "verb", verb)
    french_lemma(verb)
    frame = canonical_frame(line(graph, frame, "frame"))
    return Note("pair", decision, paragraph(graph, reason), verb, frame)


def role_note(
    graph: Reader, decision: str, complement: str, role: str, frame: str | None, reason: str
) -> Note:
    """A role is for a function, so the category in `OBJ:NP` is allowed and plays no part."""
    if not (match := _COMPLEMENT.fullmatch(line(graph, complement, "complement"))):
        raise UsageError(f"'{complement}' is not a complement. Write one like OBJ or P-OBJ<sur>.")
    return Note(
        "role",
        decision,
        paragraph(graph, reason),
        frame=canonical_frame(line(graph, frame, "frame")) if frame else "",
        complement=match[1].upper() + (match[2] or "").lower(),
        role=role,
    )


def role_name(graph: Reader, given: str, *, new: bool) -> str:
    role = line(graph, given, "role")
    known = {each.lower(): str(each) for [each] in graph.rows(_ROLES).values}
    if role.lower() in known:
        return known[role.lower()]
    if not new:
        error = unknown("role", role, known.values())
        error.args = (f"{error} To bring in a role of your own, set it with --new.",)
        raise error
    if not re.fullmatch(r"\w[\w-]*", role):
        raise UsageError(f"A role is one word, such as Co-Agent, not '{role}'.")
    return role


def on_class(graph: Reader, note: Note, row: dict[str, Any]) -> Note:
    """The note with what it keeps of a class, given as a row of the query `class`."""
    where = {"id": row["id"], "name": row["classification"]}
    note = replace(
        note,
        class_id=row["id"],
        classification=row["classification"],
        intent=[*row["tables"], *row["frames"], *row["features"]],
        members=[verb for [verb] in graph.rows(_MEMBERS, where).values],
    )
    if note.kind == "role":
        _check_place(graph, note)
    return note


def _check_place(graph: Reader, note: Note) -> None:
    """A role passes down, so its frame and complement may be those of a subclass."""
    frames = {
        basic(frame)
        for tables, frames, features in graph.rows(_CLASSES, {"name": note.classification}).values
        if {*tables, *frames, *features}.issuperset(note.intent)
        for frame in frames
    }
    scope = f"Class {note.class_id}, with its subclasses,"
    if note.frame:
        if basic(note.frame) not in frames:
            raise UsageError(
                f"{scope} has the frames {' '.join(sorted(frames))}, not {note.frame}."
            )
        frames, scope = {note.frame}, f"The frame {note.frame}"
    functions = sorted({each.function for frame in frames for each in complements_of(frame)})
    if (function := note.complement.partition("<")[0]) not in functions:
        raise UsageError(f"{scope} has the complements {', '.join(functions)}, not {function}.")
