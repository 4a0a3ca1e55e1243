"""What every topic of the API builds on: the store, the queries and a way to change things."""

import os
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, ClassVar, Self

from lexgraph.api.analyses import Analysis, Job, Schedule, stored_jobs
from lexgraph.api.parameters import bind, convert
from lexgraph.errors import NotFoundError
from lexgraph.graph import Draft, open_engine
from lexgraph.graph.engine import Rows
from lexgraph.progress import Progress
from lexgraph.queries import Query, find_query, query_names

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl

DEFAULT_STORE = "lexicon.lexgraph"


class Base:
    _analyses: ClassVar[tuple[Analysis, ...]]

    def __init__(self, db: str | Path | None = None, progress: Progress | None = None) -> None:
        """Opens the lexicon at a file path or a `bolt://` or `neo4j://` address.

        Without one it takes `LEXGRAPH_DB`, else `lexicon.lexgraph`. Nothing is made until the
        first write.
        """
        self._graph = open_engine(db or os.environ.get("LEXGRAPH_DB") or DEFAULT_STORE)
        self._progress = progress or Progress()

    @property
    def address(self) -> str:
        """Where the lexicon is stored."""
        return self._graph.address

    @property
    def version(self) -> Hashable:
        """A value that changes whenever lexgraph changes the lexicon: a key for caches."""
        return self._graph.version()

    def prepare_write(self) -> None:
        """Makes the next change quick, by copying a store file now. `close` removes the copy."""
        self._graph.prepare_write()

    def close(self) -> None:
        """Lets go of the file or the connection. A `with` block does this at its end."""
        self._graph.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self.close()

    @staticmethod
    def queries() -> "pd.DataFrame":
        """The questions that `query` answers, with their parameters."""
        values = [
            [query.name, " ".join(map(str, query.parameters)), query.answers]
            for query in map(find_query, query_names())
        ]
        return data_frame(Rows(["query", "parameters", "answers"], values))

    def query(self, name: str, /, **parameters: Any) -> "pd.DataFrame":
        """Runs a question from `cypher/`. `attrs` has the `query`, `parameters` and `cypher`."""
        query, values = self._bound(name, parameters)
        answer = data_frame(self._graph.rows(query.cypher, values))
        asked = {key: value for key, value in values.items() if key not in query.lookups}
        answer.attrs = {"query": name, "parameters": asked, "cypher": query.inlined(values)}
        return answer

    def cypher(self, text: str, /, *, write: bool = False, **parameters: Any) -> "pd.DataFrame":
        """Runs your own Cypher, which can change the lexicon only with `write=True`."""
        rows = self._graph.user_cypher(text, parameters, write)
        if write:
            with self._change() as (_, schedule):
                schedule.mark_outdated([analysis.kind for analysis in self._analyses])
        return data_frame(rows)

    def _bound(self, name: str, given: dict[str, Any]) -> tuple[Query, dict[str, Any]]:
        query = find_query(name)
        if query.needs:
            self._require(query.needs)
        return query, bind(self._graph, query, given)

    def _value(self, kind: str, text: Any) -> Any:
        """What a user typed as the graph has it, such as `fr:toucher` for the verb toucher."""
        return convert(self._graph, kind, text)

    def _require(self, kind: str) -> list[Job]:
        """The stored runs of an analysis. Having none is an error; lagging behind is said."""
        command = next(each.command for each in self._analyses if each.kind == kind)
        jobs = [job for job in stored_jobs(self._graph) if job.kind == kind]
        if not jobs:
            raise NotFoundError(f"This lexicon has no {kind} yet. Run `lexgraph {command}`.")
        if names := ", ".join(job.name for job in jobs if job.outdated):
            self._progress.notice(
                f"The lexicon was edited after its {kind} ({names}) were computed. "
                "Run `lexgraph build` to bring them up to date."
            )
        return jobs

    @contextmanager
    def _change(self) -> Iterator[tuple[Draft, Schedule]]:
        """One atomic change, with the analyses that it makes due."""
        with self._graph.write() as draft:
            schedule = Schedule(draft, self._analyses, self._progress)
            yield draft, schedule
            schedule.run()

    def _analyse(self, *jobs: Job) -> None:
        self._graph.version()  # without a lexicon, say so and make none
        with self._change() as (_, schedule):
            for job in jobs:
                schedule.request(job)


def data_frame(rows: Rows) -> "pd.DataFrame":
    """Rows as users get them: lists stay lists, and whole numbers stay whole beside nulls."""
    import pandas as pd

    def column(values: list[Any]) -> Any:
        kinds = set(map(type, values))
        if kinds == {int, type(None)}:
            return pd.array(values, dtype="Int64")
        return pd.Series(values, dtype=None if values else object)

    columns = [column([row[i] for row in rows.values]) for i in range(len(rows.columns))]
    frame = pd.DataFrame(dict(enumerate(columns)))
    frame.columns = pd.Index(rows.columns)
    return frame


def from_table(table: "pl.DataFrame") -> "pd.DataFrame":
    return data_frame(Rows(table.columns, [list(row) for row in table.iter_rows()]))
