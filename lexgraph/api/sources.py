"""Importing and removing resources."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from lexgraph.api.analyses import Schedule, stored_jobs
from lexgraph.api.base import Base, data_frame
from lexgraph.errors import UsageError, unknown
from lexgraph.graph import Draft
from lexgraph.graph.engine import Rows
from lexgraph.graph.model import EDGES, NODES
from lexgraph.graph.model.core import SOURCE
from lexgraph.graph.schema import GraphType, Tables
from lexgraph.importers.contract import Options, Task
from lexgraph.importers.plan import PIPED, Step, find_resources, plan, repeated
from lexgraph.progress import Progress
from lexgraph.source import stored_sources

if TYPE_CHECKING:
    import pandas as pd

SAMPLE = Path(__file__).resolve().parents[1] / "sample"


class Sources(Base):
    def build(
        self,
        *paths: str | Path,
        language: str | None = None,
        skip_bad: bool = False,
        max_per_verb: int | None = None,
        scheduler: str | None = None,
    ) -> "pd.DataFrame":
        """Imports all that it recognises, runs every analysis that applies, and lists the sources.

        Without paths it brings the analyses of what is already imported up to date.
        """
        options = Options(language, skip_bad, max_per_verb, scheduler)
        if not paths:
            self._graph.version()  # without a lexicon, say so and make none
        return self._import(paths, None, options, complete=True)

    def build_sample(self) -> "pd.DataFrame":
        """Builds the bundled, model-written sample, in a store that holds nothing else."""
        found = find_resources([SAMPLE], None, Options(), Progress())
        with self._change() as (draft, schedule):
            stored = stored_sources(draft)
            if any(not Path(source.path).is_relative_to(SAMPLE) for source in stored):
                raise UsageError(f"{self.address} holds a lexicon. Give the sample a new file.")
            self._run_imports(draft, schedule, plan(found, stored, Progress()), Options())
            schedule.complete()
        return self.sources()

    def add(
        self,
        kind: str,
        *paths: str | Path,
        language: str | None = None,
        skip_bad: bool = False,
        max_per_verb: int | None = None,
        scheduler: str | None = None,
    ) -> "pd.DataFrame":
        """Imports one kind of resource: dicovalence, ladl, verbnet or corpus.

        A changed file replaces its earlier version, and the analyses that read it are rerun.
        """
        if not paths:
            raise UsageError("Give a file or a folder to import.")
        options = Options(language, skip_bad, max_per_verb, scheduler)
        return self._import(paths, kind, options, complete=False)

    def fetch(self, *names: str, folder: str | Path | None = None) -> "pd.DataFrame":
        """Downloads the open resources, or the named ones, to `folder` or the user's cache."""
        from lexgraph.downloads import catalogue, fetch

        root = Path(folder).expanduser() if folder else None
        rows = [
            [
                each.name,
                each.credit,
                each.licence,
                each.home,
                str(fetch(each, root, self._progress)),
            ]
            for each in catalogue(names)
        ]
        return data_frame(Rows(["resource", "credit", "licence", "home", "folder"], rows))

    def sources(self) -> "pd.DataFrame":
        """The imported resources."""
        return self.query("sources")

    def remove(self, *names: str) -> "pd.DataFrame":
        """Removes sources, or analyses such as `classes:draft`, and reruns what read them."""
        self._graph.version()
        with self._change() as (draft, schedule):
            sources = stored_sources(draft)
            jobs = {job.part: job for job in stored_jobs(draft)}
            for name in dict.fromkeys(names):
                place = str(Path(name).resolve())
                named = [each for each in sources if name in (each.id, each.name)]
                named = named or [each for each in sources if place == each.path]
                if name in jobs:
                    schedule.cancel(jobs[name])
                elif named:
                    schedule.sources_change(named)
                    draft.drop([source.id for source in named])
                else:
                    known = [*(source.name for source in sources), *jobs]
                    raise unknown("source", name, known, "`lexgraph sources` lists them.")
        return self.sources()

    def _import(
        self, paths: Iterable[str | Path], kind: str | None, options: Options, complete: bool
    ) -> "pd.DataFrame":
        files = [Path(path).expanduser() for path in paths]
        found = find_resources(files, kind, options, self._progress) if files else []
        with self._change() as (draft, schedule):
            steps = plan(found, stored_sources(draft), self._progress)
            self._run_imports(draft, schedule, steps, options)
            if complete:
                schedule.complete()
        return self.sources()

    def _run_imports(
        self, draft: Draft, schedule: Schedule, steps: list[Step], options: Options
    ) -> None:
        replaced = [step.replaces for step in steps if step.replaces]
        schedule.sources_change([*replaced, *(step.source for step in steps)])
        earlier = {
            step.source.id: _stored_part(draft, step.source.id)
            for step in steps
            if len(step.source.checksums) > len(step.resource.files)
        }
        draft.drop([source.id for source in replaced])
        for step in steps:
            part = step.source.id
            if step.replaces:
                self._progress.notice(f"{step.source.path} updates the source {step.source.name}.")
            task = Task(
                step.resource, part, options, self._progress, earlier.get(part), step.unhashed
            )
            for tables in step.importer.tables(task):
                draft.add(part, tables)
            source = replace(step.source, checksums={**step.source.checksums, **task.checksums})
            if source.path == PIPED and (same := repeated(source, stored_sources(draft))):
                self._progress.notice(f"What was piped in is already imported, as {same.name}.")
                draft.drop([part])
            else:
                draft.add(part, {SOURCE: source.node()})


def _stored_part(draft: Draft, part: str) -> Tables:
    labels = draft.labels(part) - {SOURCE.label}
    kinds: list[GraphType] = [node for node in NODES if node.label in labels]
    kinds += [edge for edge in EDGES if {edge.start.label, edge.end.label} & labels]
    return {kind: draft.stored(kind, part).drop("part", strict=False) for kind in kinds}
