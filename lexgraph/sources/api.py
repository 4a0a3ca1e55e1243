"""Importing and removing resources."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from lexgraph.errors import UsageError, unknown
from lexgraph.graph import Draft
from lexgraph.graph.core import SOURCE
from lexgraph.graph.engine import Rows
from lexgraph.graph.schema import GraphType, Tables
from lexgraph.progress import Progress
from lexgraph.sources.contract import Options, Task
from lexgraph.sources.plan import PIPED, Step, find_resources, plan, repeated
from lexgraph.store.answers import data_frame
from lexgraph.store.context import Store
from lexgraph.store.schedule import Schedule, stored_jobs
from lexgraph.store.source import stored_sources

if TYPE_CHECKING:
    import pandas as pd

SAMPLE = Path(__file__).resolve().parents[1] / "sample"


def build(
    store: Store,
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
        store.graph.version()  # without a lexicon, say so and make none
    return _import(store, paths, None, options, complete=True)


def build_sample(store: Store) -> "pd.DataFrame":
    """Builds the bundled, model-written sample, in a store that holds nothing else."""
    found = find_resources([SAMPLE], None, Options(), Progress())
    with store.change() as (draft, schedule):
        stored = stored_sources(draft)
        if any(not Path(source.path).is_relative_to(SAMPLE) for source in stored):
            raise UsageError(f"{store.address} holds a lexicon. Give the sample a new file.")
        _run_imports(store, draft, schedule, plan(found, stored, Progress()), Options())
        schedule.complete()
    return sources(store)


def add(
    store: Store,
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
    return _import(store, paths, kind, options, complete=False)


def fetch(store: Store, *names: str, folder: str | Path | None = None) -> "pd.DataFrame":
    """Downloads the open resources, or the named ones, to `folder` or the user's cache."""
    from lexgraph.sources.downloads import catalogue, fetch

    root = Path(folder).expanduser() if folder else None
    rows = [
        [
            each.name,
            each.credit,
            each.licence,
            each.home,
            str(fetch(each, root, store.progress)),
        ]
        for each in catalogue(names)
    ]
    return data_frame(Rows(["resource", "credit", "licence", "home", "folder"], rows))


def sources(store: Store) -> "pd.DataFrame":
    """The imported resources."""
    return store.query("sources")


def remove(store: Store, *names: str) -> "pd.DataFrame":
    """Removes sources, or analyses such as `classes:draft`, and reruns what read them."""
    store.graph.version()
    with store.change() as (draft, schedule):
        stored = stored_sources(draft)
        jobs = {job.part: job for job in stored_jobs(draft)}
        for name in dict.fromkeys(names):
            place = str(Path(name).resolve())
            named = [each for each in stored if name in (each.id, each.name)]
            named = named or [each for each in stored if place == each.path]
            if name in jobs:
                schedule.cancel(jobs[name])
            elif named:
                schedule.sources_change(named)
                draft.drop([source.id for source in named])
            else:
                known = [*(source.name for source in stored), *jobs]
                raise unknown("source", name, known, "`lexgraph sources` lists them.")
    return sources(store)


def _import(
    store: Store, paths: Iterable[str | Path], kind: str | None, options: Options, complete: bool
) -> "pd.DataFrame":
    files = [Path(path).expanduser() for path in paths]
    found = find_resources(files, kind, options, store.progress) if files else []
    with store.change() as (draft, schedule):
        steps = plan(found, stored_sources(draft), store.progress)
        _run_imports(store, draft, schedule, steps, options)
        if complete:
            schedule.complete()
    return sources(store)


def _run_imports(
    store: Store, draft: Draft, schedule: Schedule, steps: list[Step], options: Options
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
            store.progress.notice(f"{step.source.path} updates the source {step.source.name}.")
        task = Task(step.resource, part, options, store.progress, earlier.get(part), step.unhashed)
        for tables in step.importer.tables(task):
            draft.add(part, tables)
        source = replace(step.source, checksums={**step.source.checksums, **task.checksums})
        if source.path == PIPED and (same := repeated(source, stored_sources(draft))):
            store.progress.notice(f"What was piped in is already imported, as {same.name}.")
            draft.drop([part])
        else:
            draft.add(part, {SOURCE: source.node()})


def _stored_part(draft: Draft, part: str) -> Tables:
    labels = draft.labels(part) - {SOURCE.label}
    kinds: list[GraphType] = [node for node in draft.model.nodes if node.label in labels]
    kinds += [edge for edge in draft.model.edges if {edge.start.label, edge.end.label} & labels]
    return {kind: draft.stored(kind, part).drop("part", strict=False) for kind in kinds}
