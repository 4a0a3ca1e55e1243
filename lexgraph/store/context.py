"""An open lexicon, as every function of the API is given it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar, cast

from lexgraph.errors import NotFoundError
from lexgraph.graph import Draft, Engine
from lexgraph.graph.engine import Rows
from lexgraph.progress import Progress
from lexgraph.queries.catalogue import Query, find_query, query_names
from lexgraph.queries.parameters import bind, convert
from lexgraph.store.answers import data_frame
from lexgraph.store.schedule import Analysis, Job, Schedule, stored_jobs
from lexgraph.store.source import record_sources, stored_sources

if TYPE_CHECKING:
    import pandas as pd

T = TypeVar("T")
NOTES = "notes"
Preparation = Callable[[Draft, Schedule], None]

# What lags behind in the answer that is being made. Each thread has its own.
lags: ContextVar[list[str]] = ContextVar("lags")


class Store:
    """The graph, the analyses that keep it up to date, and where to report progress."""

    def __init__(
        self,
        graph: Engine,
        analyses: Sequence[Analysis],
        progress: Progress,
        preparations: Sequence[Preparation] = (),
    ) -> None:
        self._preparations = preparations
        self.graph, self.analyses, self.progress = graph, analyses, progress
        self._kept: dict[Hashable, tuple[Hashable, object]] = {}

    @property
    def address(self) -> str:
        return self.graph.address

    def query(self, name: str, /, **parameters: Any) -> "pd.DataFrame":
        """Runs a question from `cypher/`. `attrs` has the `query`, `parameters` and `cypher`."""
        query, values = self.bound(name, parameters)
        answer = data_frame(self.graph.rows(query.cypher, values))
        asked = {key: value for key, value in values.items() if key not in query.lookups}
        answer.attrs = {"query": name, "parameters": asked, "cypher": query.inlined(values)}
        return answer

    def bound(self, name: str, given: dict[str, Any]) -> tuple[Query, dict[str, Any]]:
        """A question and the checked values of its parameters."""
        query = find_query(name)
        if query.needs:
            self.require(query.needs)
        return query, bind(self.graph, query, given)

    def value(self, kind: str, text: Any) -> Any:
        """What a user typed as the graph has it, such as `fr:toucher` for the verb toucher."""
        return convert(self.graph, kind, text)

    def kept(self, key: Hashable, compute: Callable[[], T]) -> T:
        """A value that is slow to compute, kept until the lexicon changes."""
        version = self.graph.version()
        if key not in self._kept or self._kept[key][0] != version:
            self._kept[key] = version, compute()
        return cast(T, self._kept[key][1])

    def require(self, kind: str) -> list[Job]:
        """The stored runs of an analysis. Having none is an error; lagging behind is said."""
        command = next(each.command for each in self.analyses if each.kind == kind)
        jobs = [job for job in stored_jobs(self.graph) if job.kind == kind]
        if not jobs:
            raise NotFoundError(f"This lexicon has no {kind} yet. Run `lexgraph {command}`.")
        if names := ", ".join(job.name for job in jobs if job.outdated):
            message = (
                f"The lexicon was edited after its {kind} ({names}) had been computed. "
                "Run `lexgraph build` to bring the answer up to date."
            )
            self.progress.notice(message)
            lags.get([]).append(message)
        return jobs

    @contextmanager
    def change(self) -> Iterator[tuple[Draft, Schedule]]:
        """One atomic change, with the analyses that it makes due."""
        with self.graph.write() as draft:
            schedule = Schedule(draft, self.analyses, self.progress)
            yield draft, schedule
            schedule.run()
        if NOTES in draft.parts and (lost := len(self.query("lost_notes"))):
            self.progress.notice(
                f"Notes whose class has gone: {lost}. `lexgraph note lost` lists them."
            )

    def analyse(self, *jobs: Job) -> None:
        self.graph.version()  # without a lexicon, say so and make none
        with self.change() as (draft, schedule):
            self.prepare(draft, schedule)
            for job in jobs:
                schedule.request(job)

    def prepare(self, draft: Draft, schedule: Schedule) -> None:
        """Brings up to date what analyses read and is too costly to keep so at every change."""
        for preparation in self._preparations:
            preparation(draft, schedule)

    def mark_edited(self) -> None:
        """Records that a user's Cypher may have changed anything."""
        with self.change() as (draft, schedule):
            draft.changed = True  # so that the version changes, even if all is marked already
            schedule.mark_outdated([analysis.kind for analysis in self.analyses])
            unmarked = [source for source in stored_sources(draft) if not source.edited]
            record_sources(draft, [replace(source, edited=True) for source in unmarked])


def queries() -> "pd.DataFrame":
    """The questions that `query` answers, with their parameters."""
    values = [
        [query.name, " ".join(map(str, query.parameters)), query.answers]
        for query in map(find_query, query_names())
    ]
    return data_frame(Rows(["query", "parameters", "answers"], values))
