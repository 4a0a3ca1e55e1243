"""From what a lexicographer typed to a checked note."""

import getpass
import os
import re
from dataclasses import replace
from typing import Any

from lexgraph.curation.notes.note import Note
from lexgraph.errors import LimitError, NotFoundError, UsageError
from lexgraph.graph.engine import Reader, column
from lexgraph.queries.parameters import convert
from lexgraph.valency.notation import notation_of, typed_frame

MAX_LINE_LENGTH = 200
MAX_TEXT_LENGTH = 20_000

_MEMBERS = """MATCH (v:Verb)-[:MEMBER_OF]->(:VerbClass {id: $id, classification: $name})
    RETURN v.id AS id ORDER BY id"""
_FRAMES = """MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)-[:HAS_FRAME]->(f:Frame)
    WHERE v.language = $language RETURN DISTINCT f.id AS id, coalesce(e.part, '') AS part"""
_ENTRY = "MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry {id: $id}) RETURN e.id, e.resource, v.id"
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
    """The frame is in either notation, or a label that a lexicon of the verb's language has."""
    verb, frame = convert(graph, "verb", verb), line(graph, frame, "frame")
    language, notation = verb.partition(":")[0], notation_of(frame)
    if notation != "common" and (notation, language) != ("french", "fr"):
        rows = graph.rows(_FRAMES, {"language": language}).values
        # A VerbNet's descriptions are frames only where the language has no others.
        own = [f for f, part in rows if not part.startswith("verbnet:")] or [f for f, _ in rows]
        if frame in own:
            return Note("pair", decision, paragraph(graph, reason), verb, frame)
        if notation == "french" and "french" not in map(notation_of, own):
            raise UsageError(
                f"Frames such as SUJ:NP,OBJ:NP are for French verbs; {verb} is not one. "
                "Write one like nsubj:NP,obj:NP."
            )
    return Note("pair", decision, paragraph(graph, reason), verb, typed_frame(frame))


def entry_row(graph: Reader, given: str) -> tuple[str, str, str]:
    """The id, the lexicon and the verb of an entry."""
    text = line(graph, given, "entry")
    for entry, lexicon, verb in graph.rows(_ENTRY, {"id": text}).values:
        return entry, lexicon, verb
    raise NotFoundError(
        f"There is no entry '{text}'. `lexgraph query readings verb=…` gives the ids."
    )


def match_note(graph: Reader, decision: str, first: str, second: str, reason: str) -> Note:
    (first, lexicon, verb), (second, other_lexicon, other_verb) = sorted(
        entry_row(graph, each) for each in (first, second)
    )
    if verb != other_verb:
        raise UsageError(f"A match is between entries of one verb, not {verb} and {other_verb}.")
    if lexicon == other_lexicon:
        raise UsageError(f"A match is between two lexicons, and both entries are of {lexicon}.")
    return Note("match", decision, paragraph(graph, reason), verb, entry=first, partner=second)


def on_class(graph: Reader, note: Note, row: dict[str, Any]) -> Note:
    """The note with what it keeps of a class, given as a row of the query `class`."""
    return replace(
        note,
        class_id=row["id"],
        classification=row["classification"],
        intent=[*row["tables"], *row["frames"], *row["features"]],
        members=column(graph, _MEMBERS, id=row["id"], name=row["classification"]),
    )
