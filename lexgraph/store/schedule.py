"""Keeps the stored analyses in step with the sources that they were computed from."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import polars as pl

from lexgraph.errors import UsageError
from lexgraph.graph.core import ANALYSIS, WAITING_ANALYSIS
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
    method: int | None = None
    decisions: str | None = None
    """While notes alone make it lag behind, a digest of the notes that it ran with."""
    waiting: bool = False
    """Whether its input has gone, and with that its results."""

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
    are the nodes and edges that it declares. Raising `method` has `build` redo stored results.
    """

    kind: str
    command: str
    run: Callable[[Reader, Job, Progress], Iterable[Tables]]
    reads: Callable[[Job, Source], bool]
    defaults: Callable[[Sequence[Source]], Iterable[Job]]
    after: tuple[str, ...] = ()
    types: Sequence[GraphType] = ()
    method: int = 1


def stored_jobs(graph: Reader) -> list[Job]:
    rows = graph.rows(
        "MATCH (a:Analysis) RETURN a.kind, a.name, a.parameters, a.outdated, a.method, a.decisions"
    )
    jobs = [Job(kind, name, json.loads(text), *state) for kind, name, text, *state in rows.values]
    return sorted(jobs, key=lambda job: job.part)


def waiting_jobs(graph: Reader) -> list[Job]:
    rows = graph.rows("MATCH (a:WaitingAnalysis) RETURN a.kind, a.name, a.parameters")
    return [Job(kind, name, json.loads(text), waiting=True) for kind, name, text in rows.values]


class Schedule:
    """The analyses to run in one draft. Results are dropped before what they rest on changes."""

    def __init__(self, draft: Draft, analyses: Sequence[Analysis], progress: Progress) -> None:
        self._draft, self._progress = draft, progress
        self._analyses = {analysis.kind: analysis for analysis in analyses}
        self._before = {job.part: job for job in (*stored_jobs(draft), *waiting_jobs(draft))}
        self._jobs = dict(self._before)
        self._due: set[str] = set()
        self._requested: set[str] = set()

    @property
    def jobs(self) -> list[Job]:
        """Those that are stored, due or waiting for their input."""
        return list(self._jobs.values())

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
        """Adds every analysis that applies to the sources and is missing or out of date."""
        sources = stored_sources(self._draft)
        defaults = [job for kind in self._analyses.values() for job in kind.defaults(sources)]
        missing = [job for job in defaults if job.part not in self._jobs]
        lagging = [
            job
            for job in self._jobs.values()
            if not job.waiting and (job.outdated or job.method != self._analyses[job.kind].method)
        ]
        self._make_due([*missing, *lagging])

    def mark_outdated(self, kinds: Collection[str], reading: str | None = None) -> None:
        """Keeps the results of these kinds, but has every answer say that they lag behind.

        With `reading`, only those that are computed from a source of that kind or id.
        """
        sources = [
            each for each in stored_sources(self._draft) if reading in (None, each.kind, each.id)
        ]
        for job in self.jobs:
            if job.kind in kinds and not job.waiting and self._reads_any(job, sources):
                self._jobs[job.part] = replace(job, outdated=True, decisions=None)

    def decisions_change(self, obeys: Callable[[Job], bool], before: str, after: str) -> None:
        """Given digests of the notes, marks the jobs that ran with others than those `after`."""
        for job in filter(obeys, self.jobs):
            if not job.waiting and (ran_with := job.decisions if job.outdated else before):
                lags = ran_with != after
                self._jobs[job.part] = replace(
                    job, outdated=lags, decisions=ran_with if lags else None
                )

    def run(self) -> None:
        for analysis in self._analyses.values():
            for part, job in sorted(self._jobs.items()):
                if part in self._due and job.kind == analysis.kind:
                    self._run(analysis, job)
        if self._jobs != self._before:
            self._draft.drop([RECORD])
            for node, waiting in ((ANALYSIS, False), (WAITING_ANALYSIS, True)):
                records = [_record(job) for job in self.jobs if job.waiting == waiting]
                self._draft.add(RECORD, {node: pl.DataFrame(records, dict(node.columns))})

    def _reads_any(self, job: Job, sources: Collection[Source]) -> bool:
        return any(self._analyses[job.kind].reads(job, source) for source in sources)

    def _make_due(self, jobs: Iterable[Job]) -> None:
        due = {job.part: job for job in jobs}
        for analysis in self._analyses.values():
            if any(job.kind in analysis.after for job in due.values()):
                followers = [job for job in self._jobs.values() if job.kind == analysis.kind]
                due = {job.part: job for job in followers} | due
        for part, job in due.items():
            method = self._analyses[job.kind].method
            self._jobs[part] = Job(job.kind, job.name, job.parameters, method=method)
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
            if before := self._before.get(job.part):
                self._jobs[job.part] = Job(job.kind, job.name, job.parameters, waiting=True)
            if not (before and before.waiting):
                self._progress.notice(f"Left out {job.kind} '{job.name}'. {error}")


def _record(job: Job) -> dict[str, Any]:
    return vars(job) | {"id": job.part, "parameters": json.dumps(job.parameters, sort_keys=True)}
