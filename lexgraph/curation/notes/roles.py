"""From a role that a lexicographer typed to a checked note on a class or an entry."""

import re
from collections.abc import Iterable
from dataclasses import replace

from lexgraph.curation.notes.checks import entry_row, line, paragraph
from lexgraph.curation.notes.note import Note
from lexgraph.errors import UsageError, unknown
from lexgraph.graph.engine import Reader, column
from lexgraph.valency.frames import complements_of, without_markers
from lexgraph.valency.notation import typed_frame

_CLASSES = "MATCH (c:VerbClass {classification: $name}) RETURN c.tables, c.frames, c.features"
_ROLES = """MATCH (r:Role) RETURN r.id AS role
    UNION MATCH (n:Note {kind: 'role', status: 'current'}) RETURN n.role AS role
    UNION MATCH (r:EntryRole) WHERE r.role IS NOT NULL RETURN r.role AS role"""
_LINKS = """MATCH (c:VerbClass {id: $id, classification: $name})<-[:OF_CLASS]-(l:Linking)
    WHERE l.role IS NOT NULL AND l.ladl_table IS NOT NULL
    RETURN l.ladl_table, l.frame, l.variant, l.complement, l.role"""
_COMPLEMENT = re.compile(r"([\w-]+)(?::\w+)?\s*(<[^<>,]+>)?")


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
        frame=typed_frame(line(graph, frame, "frame")) if frame else "",
        complement=match[1] + (match[2] or ""),
        role=role,
    )


def role_name(graph: Reader, given: str, *, new: bool) -> str:
    role = line(graph, given, "role")
    known = {each.lower(): each for each in sorted(column(graph, _ROLES))}
    if role.lower() in known:
        return known[role.lower()]
    if not new:
        error = unknown("role", role, known.values())
        error.args = (f"{error} To bring in a role of your own, set it with --new.",)
        raise error
    if not re.fullmatch(r"\w[\w-]*", role):
        raise UsageError(f"A role is one word, such as Co-Agent, not '{role}'.")
    return role


def on_entry(graph: Reader, note: Note, entry_id: str) -> Note:
    from lexgraph.analyses.linking.reading import slot_labels
    from lexgraph.analyses.matching.inventory import notes_lexicon, read_inventory

    if note.frame or note.tables:
        raise UsageError("A role on an entry holds in all of it, so give no frame and no table.")
    entry_id, lexicon, verb = entry_row(graph, entry_id)
    language, _, lemma = verb.partition(":")
    if lexicon == notes_lexicon(language):
        raise UsageError(f"{entry_id} is a frame that a note added, and takes no roles.")
    entries = read_inventory(graph, language, [lexicon], [lemma]).listed()
    labels = list(slot_labels(graph, language, entries)[entry_id].values())
    typed = note.complement.lower()
    fitting = [label for label in labels if label.lower() == typed] or [
        label for label in labels if typed in _spellings(label.lower())
    ]
    if len(fitting) != 1:
        raise UsageError(
            f"Entry {entry_id} has {_listed(labels)}. {note.complement} is not just one of them."
        )
    return replace(note, entry=entry_id, verb=verb, complement=fitting[0])


def _spellings(label: str) -> list[str]:
    function, _, markers = label.removesuffix(">").partition("<")
    return [function, *(f"{function}<{marker}>" for marker in markers.split("/"))]


def _listed(complements: Iterable[str]) -> str:
    names = ", ".join(complements)
    return f"the complements {names}" if names else "no complements, as its frames are labels"


def in_class(graph: Reader, note: Note, tables: list[str]) -> Note:
    """The note, spelt as the class spells it. `tables` are those of the class.

    A role passes down, so its frame and complement may be those of a subclass.
    """
    scope = f"Class {note.class_id}, with its subclasses,"
    frames = {
        frame
        for own, frames, features in graph.rows(_CLASSES, {"name": note.classification}).values
        if {*own, *frames, *features}.issuperset(note.intent)
        for frame in frames
    }
    if note.frame:
        if without_markers(note.frame) not in (basic := set(map(without_markers, frames))):
            raise UsageError(f"{scope} has the frames {' '.join(sorted(basic))}, not {note.frame}.")
        frames, scope = {note.frame}, f"The frame {note.frame}"
    found = [each for frame in frames for each in complements_of(frame)]
    functions = {each.function.lower(): each.function for each in found}
    function, _, marker = note.complement.lower().removesuffix(">").partition("<")
    if function not in functions:
        typed = note.complement.partition("<")[0]
        raise UsageError(f"{scope} has {_listed(sorted(functions.values()))}, not {typed}.")
    marker = next((each.marker for each in found if each.marker.lower() == marker), marker)
    note = replace(note, complement=functions[function] + f"<{marker}>" * bool(marker))
    return replace(note, tables=_chosen_tables(graph, note, tables))


def _chosen_tables(graph: Reader, note: Note, tables: list[str]) -> list[str]:
    """Setting a role that only some of a class's tables propose accepts it for those alone."""
    known = {table.lower(): table for table in tables}
    for table in note.tables:
        if table.lower() not in known:
            own = f"the tables {', '.join(tables)}" if tables else "no table"
            raise UsageError(f"Class {note.class_id} has {own}, not {table}.")
    if note.tables:
        return [known[table.lower()] for table in note.tables] if len(tables) > 1 else []
    if note.decision != "set" or note.moved_from:
        return []
    links = graph.rows(_LINKS, {"id": note.class_id, "name": note.classification}).values
    proposing = {
        table
        for table, frame, variant, complement, role in links
        if role == note.role
        and note.frame in ("", frame, variant)
        and note.complement in _spellings(complement)
    }
    return sorted(proposing) if proposing != set(tables) else []
