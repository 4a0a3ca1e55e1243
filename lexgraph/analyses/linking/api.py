"""Proposing thematic roles for entries and for the frames of classes."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from lexgraph.analyses.alignment.api import default_jobs as alignments
from lexgraph.analyses.linking.model import TYPES
from lexgraph.graph.engine import Reader, column
from lexgraph.graph.schema import Tables
from lexgraph.progress import Progress
from lexgraph.store.context import Store
from lexgraph.store.schedule import Analysis, Job, MissingInputError, stored_jobs
from lexgraph.store.source import Source, has_lexicons, stored_sources

if TYPE_CHECKING:
    import pandas as pd

# Two analyses, so that a new classification, or a note on a class, does not go over the entries.
ENTRIES, CLASSES = Job("roles", "entries"), Job("linking", "classes")
_VERBENET = "verbnet:verbnet-fr"
_SHEET = "lexicon"


def _run(graph: Reader, job: Job, progress: Progress) -> Iterator[Tables]:
    from lexgraph.analyses.linking import run

    if not any(_reads(job, source) for source in stored_sources(graph)):
        raise MissingInputError("Linking needs a lexicon. Add one with `lexgraph import`.")
    with progress.step(f"Linking {job.name}"):
        yield from (run.entry_roles if job.kind == ENTRIES.kind else run.class_roles)(graph)


def _reads(job: Job, source: Source) -> bool:
    return source.kind != "corpus"


def _has_french_resources(sources: Sequence[Source]) -> bool:
    return has_lexicons(sources) and any(source.id == _VERBENET for source in sources)


def _entry_defaults(sources: Sequence[Source]) -> list[Job]:
    """Roles come from a sheet, or go from a VerbNet to another lexicon of its language."""
    aligned = {job.name for job in alignments(sources)}
    may_have_roles = (
        source.kind == _SHEET or (source.kind == "verbnet" and source.language in aligned)
        for source in sources
    )
    return [ENTRIES] * any(may_have_roles)


def _class_defaults(sources: Sequence[Source]) -> list[Job]:
    return [CLASSES] * _has_french_resources(sources)


ANALYSES = (
    Analysis(ENTRIES.kind, "link", _run, _reads, _entry_defaults, ("alignment",), TYPES),
    Analysis(CLASSES.kind, "link", _run, _reads, _class_defaults, ("classes", ENTRIES.kind)),
)


def link(store: Store) -> "pd.DataFrame":
    """Proposes roles for every class, and gives the share of class frames fully linked."""
    store.graph.version()  # without a lexicon, say so and make none
    current = {job.part for job in stored_jobs(store.graph) if not job.outdated}
    due = [job for job in alignments(stored_sources(store.graph)) if job.part not in current]
    if not column(store.graph, "MATCH (c:VerbClass) RETURN c.id LIMIT 1"):
        raise MissingInputError(
            "Linking needs Dicovalence and the LADL tables, or classes of another lexicon. "
            "Run `lexgraph classify`."
        )
    store.analyse(*due, ENTRIES, CLASSES)
    if not column(store.graph, "MATCH (r:EntryRole) WHERE r.role IS NOT NULL RETURN r.id LIMIT 1"):
        store.progress.notice(
            "No lexicon names roles for these verbs, so none is proposed. "
            "Add a VerbNet with `lexgraph import verbnet PATH`."
        )
    return store.query("linking_coverage")
