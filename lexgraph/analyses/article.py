"""All that is known about one verb."""

from typing import TYPE_CHECKING

from lexgraph.queries.catalogue import find_query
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

    `limit` shortens the long lists: classes, case frames and similar verbs.
    """
    verb = store.value("verb", lemma)
    stored = {None, *(job.kind for job in stored_jobs(store.graph))}
    sections = {}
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
