"""Keeps the stored analyses in step with the sources that they were computed from."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import polars as pl

from lexgraph.errors import UsageError
from lexgraph.graph.core import ANALYSIS
from lexgraph.graph.engine import Draft, Reader
from lexgraph.graph.schema import GraphType, Tables
from lexgraph.progress import Progress
from lexgraph.store.source import Source, stored_sources

RECORD = "analyses"


@dataclass(frozen=True)
class Job:
    """One run of an analysis. Its parameters are JSON values, kept so that it can be rerun."""

    kind: str
    name: str
    parameters: dict[str, Any] = field(default_factory=dict)
    outdated: bool = False

    @property
    def part(self) -> str:
        return f"{self.kind}:{self.name}"


class MissingInputError(UsageError):
    """Raised by an analysis when the lexicon lacks what it is computed from."""


@dataclass(frozen=True)
class Analysis:
    """A kind of analysis.

    `run` reads the graph and yields the tables of its part. `reads` says whether a job is
    computed from a source, and `after` names the kinds whose results it reads. `defaults` gives
    the jobs that `build` runs on the given sources; `command` is how a user runs it. `types`
    are the nodes and edges that it declares.
    """

    kind: str
    command: str
    run: Callable[[Reader, Job, Progress], Iterable[Tables]]
    reads: Callable[[Job, Source], bool]
    defaults: Callable[[Sequence[Source]], Iterable[Job]]
    after: tuple[str, ...] = ()
    types: Sequence[GraphType] = ()


def stored_jobs(graph: Reader) -> list[Job]:
    rows = graph.rows("MATCH (a:Analysis) RETURN a.kind, a.name, a.parameters, a.outdated")
    jobs = [Job(kind, name, json.loads(text), old) for kind, name, text, old in rows.values]
    return sorted(jobs, key=lambda job: job.part)


class Schedule:
    """The analyses to run in one draft. Results are dropped before what they rest on changes."""

    def __init__(self, draft: Draft, analyses: Sequence[Analysis], progress: Progress) -> None:
        self._draft, self._progress = draft, progress
        self._analyses = {analysis.kind: analysis for analysis in analyses}
        self._before = stored_jobs(draft)
        self._jobs = {job.part: job for job in self._before}
        self._due: set[str] = set()
        self._requested: set[str] = set()

    def request(self, job: Job) -> None:
        """Runs a job that the user asked for, in place of the one of the same name."""
        self._requested.add(job.part)
        self._make_due([job])

    def cancel(self, job: Job) -> None:
        self._make_due([job])
        del self._jobs[job.part]

    def sources_change(self, sources: Collection[Source]) -> None:
        self._make_due(job for job in self._jobs.values() if self._reads_any(job, sources))

    def complete(self) -> None:
        """Adds every analysis that applies to the sources and is missing or outdated."""
        sources = stored_sources(self._draft)
        defaults = [job for kind in self._analyses.values() for job in kind.defaults(sources)]
        missing = [job for job in defaults if job.part not in self._jobs]
        self._make_due([*missing, *(job for job in self._jobs.values() if job.outdated)])

    def mark_outdated(self, kinds: Collection[str], reading: str | None = None) -> None:
        """Keeps the results of these kinds, but has every answer say that they lag behind.

        With `reading`, only those that are computed from a source of that kind.
        """
        sources = [each for each in stored_sources(self._draft) if reading in (None, each.kind)]
        for job in list(self._jobs.values()):
            if job.kind in kinds and self._reads_any(job, sources):
                self._jobs[job.part] = replace(job, outdated=True)

    def run(self) -> None:
        for analysis in self._analyses.values():
            for part, job in sorted(self._jobs.items()):
                if part in self._due and job.kind == analysis.kind:
                    self._run(analysis, job)
        jobs = [job for _, job in sorted(self._jobs.items())]
        if jobs != self._before:
            self._draft.drop([RECORD])
            self._draft.add(RECORD, {ANALYSIS: pl.DataFrame(list(map(_record, jobs)))})

    def _reads_any(self, job: Job, sources: Collection[Source]) -> bool:
        return any(self._analyses[job.kind].reads(job, source) for source in sources)

    def _make_due(self, jobs: Iterable[Job]) -> None:
        due = {job.part: job for job in jobs}
        for analysis in self._analyses.values():
            if any(job.kind in analysis.after for job in due.values()):
                followers = [job for job in self._jobs.values() if job.kind == analysis.kind]
                due = {job.part: job for job in followers} | due
        self._jobs |= {part: replace(job, outdated=False) for part, job in due.items()}
        self._due |= due.keys()
        self._draft.drop(due.keys())

    def _run(self, analysis: Analysis, job: Job) -> None:
        try:
            for tables in analysis.run(self._draft, job, self._progress):
                self._draft.add(job.part, tables)
        except MissingInputError as error:
            if job.part in self._requested:
                raise
            del self._jobs[job.part]
            self._progress.notice(f"Left out {job.kind} '{job.name}'. {error}")


def _record(job: Job) -> dict[str, Any]:
    return {
        "id": job.part,
        "name": job.name,
        "kind": job.kind,
        "parameters": json.dumps(job.parameters, sort_keys=True),
        "outdated": job.outdated,
    }
