"""All that is known about one verb."""

from typing import TYPE_CHECKING, Any

from lexgraph.analyses.readings import Reading, read_readings
from lexgraph.graph.engine import Rows
from lexgraph.queries.catalogue import find_query
from lexgraph.store.answers import data_frame
from lexgraph.store.context import Store
from lexgraph.store.schedule import stored_jobs

if TYPE_CHECKING:
    import pandas as pd

# Each section of a verb's article, with its query. A group applies if its first has rows.
_SECTIONS = (
    {
        "readings": "readings",
        "linking": "verb_linking",
        "similar": "similar_verbs",
        "suggestions": "suggestions",
    },
    {
        "occurrences": "verb_usage",
        "valency": "valency",
        "units": "units",
        "missing frames": "missing_frames",
        "sketch": "sketch",
        "objects": "objects",
        "case frames": "case_frames",
        "neighbours": "neighbours",
    },
    {"classes": "verb_classes"},
    {"verbnet": "verbnet_classes"},
    {"notes": "notes"},
)


def verb(store: Store, lemma: str, *, limit: int | None = None) -> dict[str, "pd.DataFrame"]:
    """All that is known about a verb: a table for each section that has rows.

    The first, `overview`, has each reading once, with what the other lexicons and the corpora add.
    `limit` shortens the long lists: classes, case frames and similar verbs.
    """
    verb = store.value("verb", lemma)
    stored = {None, *(job.kind for job in stored_jobs(store.graph))}
    sections = {}
    if readings := read_readings(store.graph, [verb])[verb]:
        rows = [_overview(reading, "attestation" in stored) for reading in readings]
        sections["overview"] = data_frame(Rows(list(rows[0]), [[*row.values()] for row in rows]))
        sections["overview"].attrs = {"parameters": {"verb": verb}}
    for group in _SECTIONS:
        for position, (title, name) in enumerate(group.items()):
            query = find_query(name)
            if query.needs not in stored:
                continue
            shorter = {"limit": limit} if query.takes("limit") else {}
            if len(answer := store.query(name, verb=verb, **shorter)):
                sections[title] = answer
            elif position == 0:
                break
    return sections


def _overview(reading: Reading, is_attested: bool) -> dict[str, Any]:
    entry = reading.entry
    roles = [
        role for role, slot in zip(reading.roles, entry.slots, strict=True) if slot.is_argument
    ]
    return {
        "entry": entry.id,
        "lexicon": entry.lexicon,
        "words": entry.words,
        "gloss": entry.gloss,
        "roles": [role or "?" for role in roles] if any(roles) else [],
        "count": reading.count if is_attested and entry.slots else None,
        "aligned": [each.id for each in reading.aligned],
        "likely": [each.id for each in reading.likely],
        "example": entry.example,
        "sentences": [each.text for each in reading.examples],
    }
