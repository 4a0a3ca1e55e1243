"""Whether a lexicon's files give what is stored, a new version of it, or something else.

Lexicons are small, so they are read and then compared with the graph itself.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import cast

import polars as pl

from lexgraph.errors import UsageError
from lexgraph.graph.schema import GraphType, conform
from lexgraph.sources.change import Change
from lexgraph.sources.contract import Importer, Options, Resource, Task
from lexgraph.sources.finding import finder
from lexgraph.sources.units import (
    UNIT_WORDS,
    SourceTables,
    stored_tables,
    units_by_file,
    verbs_by_unit,
    without_units,
)
from lexgraph.store.source import File, Source, common_path, with_files
from lexgraph_loaders.text import reading, sha256

# Raise it when the same files come to give another graph, so that `build` reads them again.
VERSION = "2"
# Where a row stands in its file is no part of what the lexicon says.
_PLACE = ("file", "line")
_NAMED_VERBS = 5


def add_lexicon(change: Change, kind: str, resource: Resource, options: Options) -> None:
    source = _described(kind, resource, options)
    old = change.sources.get(source.id)
    if old and _identity(old) == _identity(source):
        change.keep(old, source.path, options.licence)
        return
    earlier = stored_tables(change.draft, old.id) if old else None
    tables = _read(change, source, resource, options, earlier)
    title, partial = source.path, old if kind in UNIT_WORDS else None
    # A row names its file but not the folder, so a namesake's rows must be kept out of the count.
    is_namesake = partial and _has_namesake(source, partial)
    own = _read(change, source, resource, options, None) if is_namesake else tables
    source = _with_units(source, own, partial)
    if old and earlier is not None:
        if _are_same(tables, earlier):
            change.keep(old, title, options.licence)
            if (old.reader, old.edited) != (source.reader, source.edited):
                change.record(source, options.licence)
            return
        changes = _changes(kind, earlier, tables)
        if not options.replace:
            _refuse_a_loss(title, old, changes)
        change.progress.notice(f"{title} updates the source {old.name}: {_summary(changes)}.")
        if changes["went"].sum():
            change.draft.erase_dropped()
    replace_lexicon(change, source, tables, options.licence)


def read_again(change: Change, old: Source, resource: Resource, options: Options) -> None:
    """Replaces a source by what its own files now give. Nothing changes if they fail."""
    source = _described(old.kind, resource, options)
    tables = _read(change, source, resource, options, None)
    stored = {unit for file in old.files for unit in file.units}
    given = set().union(*units_by_file(old.kind, tables).values())
    if missing := sorted(stored - given):
        raise UsageError(f"They no longer give {', '.join(missing)}.")
    if removed := given - stored:
        tables = without_units(old.kind, tables, removed)
    replace_lexicon(
        change, replace(_with_units(source, tables, None), edited=bool(removed)), tables
    )


def replace_lexicon(
    change: Change, source: Source, tables: SourceTables, licence: str | None = None
) -> None:
    change.drop([old] if (old := change.sources.get(source.id)) else [])
    change.schedule.sources_change([source])
    change.draft.add(source.id, tables)
    change.record(source, licence)


def _described(kind: str, resource: Resource, options: Options) -> Source:
    files = []
    for key, file in resource.files.items():
        with reading(file):
            files.append(File(key, sha256(file), str(file.resolve())))
    given = {"name": kind not in UNIT_WORDS and options.name, "columns": dict(options.columns)}
    return Source(
        kind,
        resource.name,
        resource.language,
        resource.licence,
        tuple(files),
        common_path(files),
        resource.settings,
        {key: value for key, value in given.items() if value},
        VERSION,
    )


def _identity(source: Source) -> object:
    """Equal for two sources whose graphs must be the same."""
    files = sorted((file.key, file.checksum) for file in source.files)
    return files, source.language, source.settings, source.options, source.reader, source.edited


def _read(
    change: Change,
    source: Source,
    resource: Resource,
    options: Options,
    earlier: SourceTables | None,
) -> SourceTables:
    task = Task(resource, source.id, options, change.progress, earlier)
    pieces: dict[GraphType, list[pl.DataFrame]] = defaultdict(list)
    for tables in cast(Importer, finder(source.kind)).tables(task):
        for kind, table in tables.items():
            if table.height:
                pieces[kind].append(conform(kind, table).drop("part", strict=False))
    return SourceTables({kind: pl.concat(tables) for kind, tables in pieces.items()})


def _has_namesake(source: Source, old: Source) -> bool:
    given = {Path(file.path).name: file.path for file in source.files}
    return any(given.get(Path(file.path).name, file.path) != file.path for file in old.files)


def _with_units(source: Source, tables: SourceTables, old: Source | None) -> Source:
    """The source with each file's units, and with the files of `old` that still give any."""
    units = units_by_file(source.kind, tables)
    files = [
        replace(file, units=tuple(sorted(units.get(Path(file.path).name, ()))))
        for file in source.files
    ]
    given = {unit for file in files for unit in file.units}
    keys = {file.key for file in files}
    kept = [
        file
        for file in files_without(old.files if old else (), given)
        if file.units or file.key not in keys
    ]
    return with_files(old if old and kept else source, [*files, *kept])


def files_without(files: Iterable[File], units: set[str]) -> list[File]:
    """The files without these units, and without those files that gave nothing else."""
    return [
        replace(file, units=tuple(unit for unit in file.units if unit not in units))
        for file in files
        if not file.units or not units.issuperset(file.units)
    ]


def _are_same(new: SourceTables, stored: SourceTables) -> bool:
    def rows(tables: SourceTables, kind: GraphType) -> list[int]:
        return tables[kind].drop(_PLACE, strict=False).hash_rows().sort().to_list()

    return all(rows(new, kind) == rows(stored, kind) for kind in {*new, *stored} if not kind.shared)


def _changes(kind: str, old: SourceTables, new: SourceTables) -> pl.DataFrame:
    """unit, verb, and how many of its entries there were, are, came and went."""
    before, after = (
        verbs_by_unit(kind, tables).select("unit", "verb", pl.col("count").cast(int).alias(name))
        for name, tables in (("were", old), ("are", new))
    )
    growth = pl.col("are") - pl.col("were")
    return (
        before.join(after, on=["unit", "verb"], how="full", coalesce=True)
        .fill_null(0)
        .with_columns(came=growth.clip(0), went=(-growth).clip(0))
        .sort("unit", "verb")
    )


def _refuse_a_loss(title: str, old: Source, changes: pl.DataFrame) -> None:
    units = changes.group_by("unit", maintain_order=True).agg(pl.col("were", "are", "went").sum())
    for unit, were, are, went in units.filter(2 * pl.col("went") > pl.col("were")).iter_rows():
        what = f"{UNIT_WORDS[old.kind]} {unit}" if old.kind in UNIT_WORDS else old.name
        beside = "give the class another ID" if old.kind == "verbnet" else "give it a --name"
        raise UsageError(
            f"{title} would drop {went:,} of the {were:,} entries of {what}, and leave it {are:,}. "
            f"Add --replace if it is meant to; to keep it beside what is stored, {beside}."
        )


def _summary(changes: pl.DataFrame) -> str:
    def entries(change: str) -> str:
        changed = changes.filter(pl.col(change) > 0)
        lemmas = [verb.partition(":")[2] for verb in changed["verb"].unique(maintain_order=True)]
        named = ", ".join(lemmas[:_NAMED_VERBS]) + ", …" * (len(lemmas) > _NAMED_VERBS)
        return f"{changed[change].sum():,} {change}" + f" ({named})" * bool(named)

    return f"of its entries, {entries('came')} and {entries('went')}"
