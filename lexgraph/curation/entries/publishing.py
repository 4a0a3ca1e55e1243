"""The entries of a language as a lexicon like any other, named `entries-fr`, for the analyses.

Writing it takes longer the more entries there are. So a save only marks the analyses that read it
as out of date, and it is written again before any analysis next runs.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

import polars as pl

from lexgraph.curation.entries.entry import Entry, short_key
from lexgraph.curation.entries.frames import read_frame
from lexgraph.graph.engine import Draft, column
from lexgraph.graph.schema import TEXT, TEXTS
from lexgraph.sources.lexicons.mapping import lexicon_tables
from lexgraph.store.schedule import Schedule
from lexgraph.store.source import Source, record_sources, stored_sources
from lexgraph.valency.frames import construction_id

KIND = "entries"
_SENSES = dict.fromkeys(("number", "lemma", "wording", "gloss", "example"), TEXT)
_FRAMES = {"number": TEXT, "frame": TEXT, "roles": TEXTS}


def publish(draft: Draft, schedule: Schedule) -> None:
    """Rewrites each lexicon whose content has changed, which its source's digest tells."""
    if not any(part.startswith(f"{KIND}:") for part in draft.parts):
        return
    from lexgraph.curation.entries import storage  # slow to import, for its JSON library

    published = {each.language: each for each in stored_sources(draft) if each.kind == KIND}
    written = column(draft, "MATCH (h:Headword) RETURN DISTINCT h.language AS language")
    for language in sorted({*published, *written}):
        senses, frames = _rows(storage.read(draft, "language", [language]).values())
        source = replace(_source(language), settings=short_key(repr((senses, frames))))
        old = published.get(language)
        if (old and old.settings) == (source.settings if senses else None):
            continue
        schedule.sources_change([source])
        draft.drop([source.id])
        if senses:
            entries = pl.DataFrame(senses, _SENSES, orient="row")
            written_out = pl.DataFrame(frames, _FRAMES, orient="row")
            record_sources(draft, [source])
            draft.add(source.id, lexicon_tables(source.name, language, entries, written_out))


def differs(old: Entry | None, new: Entry | None) -> bool:
    """Whether a change shows in the lexicon, as one to a pattern or a status does not."""
    return _rows(filter(None, [old])) != _rows(filter(None, [new]))


def mark_outdated(schedule: Schedule, languages: Collection[str]) -> None:
    for language in languages:
        schedule.mark_outdated({job.kind for job in schedule.jobs}, _source(language).id)


def _source(language: str) -> Source:
    return Source(KIND, f"{KIND}-{language}", language)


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
