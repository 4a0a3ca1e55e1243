"""Stores the notes, and passes each decision on to what obeys it."""

import hashlib
from collections.abc import Iterable, Sequence

import polars as pl

from lexgraph.analyses.alignment.api import KIND as ALIGNMENT
from lexgraph.analyses.classes.settings import Settings
from lexgraph.analyses.linking.api import CLASSES, ENTRIES
from lexgraph.analyses.matching.inventory import notes_lexicon
from lexgraph.curation.notes.model import NOTE
from lexgraph.curation.notes.note import CURRENT, Note
from lexgraph.graph.engine import Draft, Reader
from lexgraph.sources.lexicons import mapping, reader
from lexgraph.store.context import NOTES
from lexgraph.store.schedule import Job, Schedule

ACCEPTED = "accepted frames"


def read(graph: Reader) -> dict[int, Note]:
    rows = graph.stored(NOTE).drop("id", "name", "part").to_dicts()
    return {row["number"]: Note(**{k: v for k, v in row.items() if v is not None}) for row in rows}


def write(draft: Draft, notes: Sequence[Note]) -> None:
    rows = [vars(note) | {"id": str(note.number), "name": note.summary} for note in notes]
    draft.drop([NOTES])
    draft.add(NOTES, {NOTE: pl.DataFrame(rows, schema=dict(NOTE.columns))})


def write_accepted_frames(draft: Draft, notes: Iterable[Note] | None = None) -> None:
    """Each frame that a note has added is an entry of its verb, in the lexicon `notes-fr`."""
    added = [
        note
        for note in (read(draft).values() if notes is None else notes)
        if (note.kind, note.decision, note.status) == ("pair", "add", CURRENT)
    ]
    draft.drop([ACCEPTED])
    rows = pl.DataFrame(
        [(str(note.number), *note.verb.split(":", 1), note.frame, note.text) for note in added],
        dict.fromkeys(("number", "language", "lemma", "frame", "example"), pl.String),
        orient="row",
    )
    for (language,), own in rows.group_by("language", maintain_order=True):
        entries, frames = own["number", "lemma", "example"], own["number", "frame"]
        tables = mapping.lexicon_tables(notes_lexicon(language), language, entries, frames)
        draft.add(ACCEPTED, tables)


def pass_on(
    draft: Draft, schedule: Schedule, note: Note, before: Iterable[Note], after: Sequence[Note]
) -> None:
    """Brings up to date what follows a note of this kind, or marks it as lagging behind."""
    language = note.verb.partition(":")[0]
    if note.kind == "pair":
        write_accepted_frames(draft, after)
        names = set(reader.lexicons(draft, language)["name"])
        # Not rerun, so that a reader can go down the suggestions without waiting.
        schedule.decisions_change(
            lambda job: not names.isdisjoint(_lexicons_of(job)),
            *(_digest(notes, language) for notes in (before, after)),
        )
    elif note.kind == "match":
        if any(job.part == f"{ALIGNMENT}:{language}" for job in schedule.jobs):
            schedule.request(Job(ALIGNMENT, language))
    elif note.kind == "role" and note.entry:
        schedule.request(ENTRIES)
    elif note.kind == "role" and draft.rows("MATCH (c:VerbClass) RETURN c.id LIMIT 1").values:
        schedule.request(CLASSES)


def _lexicons_of(job: Job) -> Sequence[str]:
    """The lexicons whose frames a job reads together with the notes on them."""
    if job.kind == "classes":
        return Settings(**job.parameters).classified_lexicons
    return job.parameters.get("lexicons", ["dicovalence"]) if job.kind == "audit" else ()


def _digest(notes: Iterable[Note], language: str) -> str:
    pairs = sorted(
        (note.verb, note.frame, note.decision)
        for note in notes
        if (note.kind, note.status) == ("pair", CURRENT) and note.verb.startswith(f"{language}:")
    )
    return hashlib.sha256(repr(pairs).encode()).hexdigest()[:16]
