"""The sources of a draft, kept in step with what is added and dropped."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace

from lexgraph.graph import Draft
from lexgraph.progress import Progress
from lexgraph.sources.downloads import known_licence
from lexgraph.store.context import Store
from lexgraph.store.schedule import Schedule
from lexgraph.store.source import Source, record_sources, stored_sources


class Change:
    """Holds the sources' records in memory, as a draft loads all its rows before each read."""

    def __init__(self, draft: Draft, schedule: Schedule, progress: Progress) -> None:
        self.draft, self.schedule, self.progress = draft, schedule, progress
        self.sources = {source.id: source for source in stored_sources(draft)}
        self._licences = {key: source.licence for key, source in self.sources.items()}

    def record(self, source: Source, licence: str | None = None) -> None:
        """A source keeps the licence of its earlier version, unless it is given one."""
        licence = licence or self._licences.get(source.id) or source.licence
        source = replace(source, licence=licence or known_licence(source.checksums))
        record_sources(self.draft, [source])
        self.sources[source.id] = source

    def keep(self, source: Source, title: str, licence: str | None) -> None:
        """Leaves a source whose content was given again, but for a new licence."""
        self.progress.notice(f"{title} is already imported, as {source.name}.")
        if licence not in (None, source.licence):
            self.record(source, licence)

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
        store.prepare(draft, schedule)
