"""The sources of a draft, kept in step with what is added and dropped."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from lexgraph.graph import Draft
from lexgraph.progress import Progress
from lexgraph.store.context import Store
from lexgraph.store.schedule import Schedule
from lexgraph.store.source import Source, record_sources, stored_sources


class Change:
    """Holds the sources' records in memory, as a draft loads all its rows before each read."""

    def __init__(self, draft: Draft, schedule: Schedule, progress: Progress) -> None:
        self.draft, self.schedule, self.progress = draft, schedule, progress
        self.sources = {source.id: source for source in stored_sources(draft)}

    def record(self, source: Source) -> None:
        record_sources(self.draft, [source])
        self.sources[source.id] = source

    def drop(self, sources: Collection[Source]) -> None:
        """Drops the sources, and first the results that rest on them."""
        self.schedule.sources_change(sources)
        self.draft.drop([source.id for source in sources])
        for source in sources:
            del self.sources[source.id]


@contextmanager
def changing_sources(store: Store) -> Iterator[Change]:
    with store.change() as (draft, schedule):
        yield Change(draft, schedule, store.progress)
