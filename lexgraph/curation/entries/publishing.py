"""The entries of a language as a lexicon like any other, named `entries-fr`, for the analyses.

Writing it takes longer the more entries there are. So a save only marks the analyses that read it
as out of date, and it is written again before any analysis next runs.
"""

from collections.abc import Collection, Iterable
from typing import Any

import polars as pl

from lexgraph.curation.entries import storage
from lexgraph.curation.entries.entry import Entry, short_key
from lexgraph.curation.entries.frames import read_frame
from lexgraph.graph.engine import Draft, column
from lexgraph.graph.schema import TEXT, TEXTS
from lexgraph.sources.lexicons.mapping import lexicon_tables
from lexgraph.store.schedule import Schedule
from lexgraph.store.source import Source
from lexgraph.valency.frames import construction_id

KIND = "entries"
_PART = "lexicon of entries"
_SENSES = dict.fromkeys(("number", "lemma", "wording", "gloss", "example"), TEXT)
_FRAMES = {"number": TEXT, "frame": TEXT, "roles": TEXTS}


def lexicon_name(language: str) -> str:
    return f"{KIND}-{language}"


def publish(draft: Draft, schedule: Schedule) -> None:
    """Rewrites each lexicon whose content has changed, which the name of its part tells."""
    published = {part.split(":")[1]: part for part in draft.parts if part.startswith(f"{_PART}:")}
    written = column(draft, "MATCH (h:Headword) RETURN DISTINCT h.language AS language")
    for language in sorted({*published, *written}):
        senses, frames = _rows(storage.read(draft, "language", [language]).values())
        part = f"{_PART}:{language}:{short_key(repr((senses, frames)))}" if senses else None
        if part == published.get(language):
            continue
        schedule.sources_change([_source(language)])
        draft.drop([published[language]] if language in published else [])
        if part:
            tables = (
                pl.DataFrame(senses, _SENSES, orient="row"),
                pl.DataFrame(frames, _FRAMES, orient="row"),
            )
            draft.add(part, lexicon_tables(lexicon_name(language), language, *tables))


def differs(old: Entry | None, new: Entry | None) -> bool:
    """Whether a change shows in the lexicon, as one to a pattern or a status does not."""
    return _rows(filter(None, [old])) != _rows(filter(None, [new]))


def mark_outdated(schedule: Schedule, languages: Collection[str]) -> None:
    pass


def _source(language: str) -> Source:
    return Source(KIND, lexicon_name(language), language)


def _rows(entries: Iterable[Entry]) -> tuple[list[tuple[Any, ...]], list[tuple[Any, ...]]]:
    """A row for each sense, and one for each of its frames."""
    senses, frames = [], []
    for entry in entries:
        for sense in sorted(entry.senses, key=lambda sense: sense.id):
            number = f"{entry.headword}/{sense.id}"
            example = sense.examples[0].text if sense.examples else None
            senses.append((number, entry.lemma, entry.headword, sense.gloss, example))
            for slots in map(read_frame, sense.frames):
                frames.append((number, construction_id(slots), [slot.role for slot in slots]))
    return senses, frames
