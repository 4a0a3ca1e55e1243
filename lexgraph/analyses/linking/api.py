"""Proposing thematic roles for entries and for the frames of classes."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from lexgraph.analyses.linking.model import TYPES, VERBENET
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import Tables
from lexgraph.progress import Progress
from lexgraph.store.context import Store
from lexgraph.store.schedule import Analysis, Job, MissingInputError
from lexgraph.store.source import LEXICONS, Source, has_lexicons, stored_sources

if TYPE_CHECKING:
    import pandas as pd

# Two analyses, so that a new note or classification does not go over the entries again.
_ENTRIES, _CLASSES = Job("roles", "entries"), Job("linking", "classes")


def _has_verbenet(sources: Sequence[Source]) -> bool:
    return any(source.id == VERBENET for source in sources)


def _analysis(job: Job, after: tuple[str, ...] = ()) -> Analysis:
    def run(graph: Reader, _: Job, progress: Progress) -> Iterator[Tables]:
        from lexgraph.analyses.linking import run as linking

        if not has_lexicons(stored_sources(graph)):
            raise MissingInputError("Linking needs Dicovalence and the LADL tables.")
        with progress.step(f"Linking {job.name}"):
            yield from (linking.entry_roles if job is _ENTRIES else linking.class_roles)(graph)

    def reads(_: Job, source: Source) -> bool:
        return source.kind in LEXICONS or source.id == VERBENET

    def defaults(sources: Sequence[Source]) -> list[Job]:
        return [job] if has_lexicons(sources) and _has_verbenet(sources) else []

    return Analysis(job.kind, "link", run, reads, defaults, after, TYPES if job is _ENTRIES else ())


ANALYSES = (_analysis(_ENTRIES), _analysis(_CLASSES, after=("classes", _ENTRIES.kind)))


def link(store: Store) -> "pd.DataFrame":
    """Proposes roles for every class, and gives the share of class frames fully linked."""
    store.analyse(_ENTRIES, _CLASSES)
    if not _has_verbenet(stored_sources(store.graph)):
        store.progress.notice(
            "Only Verb∋Net names roles, so none is proposed. "
            "Add it with `lexgraph import verbnet PATH`."
        )
    return store.query("linking_coverage")
