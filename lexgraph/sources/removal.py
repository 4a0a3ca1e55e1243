"""What a name given to `remove` stands for, and taking it out."""

from dataclasses import replace
from pathlib import Path

from lexgraph.errors import UsageError, unknown
from lexgraph.sources.change import Change
from lexgraph.sources.lexicon_import import files_without, replace_lexicon
from lexgraph.sources.units import UNIT_WORDS, stored_tables, without_units
from lexgraph.store.source import File, Source, with_files

# The units to take out of a source, or None for all of it.
Target = tuple[Source, set[str] | None]

_QUOTED = "MATCH (e:Example) WHERE e.source = $name RETURN count(e)"


def remove_named(change: Change, names: tuple[str, ...]) -> None:
    jobs = {job.part: job for job in change.schedule.jobs}
    targets: dict[str, set[str] | None] = {}
    for name in dict.fromkeys(names):
        if name in jobs:
            change.schedule.cancel(jobs[name])
            continue
        if not (found := _targets(list(change.sources.values()), name)):
            known = [*(source.name for source in change.sources.values()), *jobs]
            raise unknown("source", name, known, "`lexgraph sources` lists them.")
        if len(found) > 1:
            choices = [_full_name(source, units) for source, units in found]
            raise UsageError(f"'{name}' may mean {' or '.join(choices)}. Name those to remove.")
        [(source, units)] = found
        if not source.files:
            raise UsageError(
                f"{source.name} is made of your own entries. `lexgraph entry delete` removes one."
            )
        so_far = targets.get(source.id, set())
        targets[source.id] = None if units is None or so_far is None else units | so_far
    for source_id, units in targets.items():
        _remove(change, change.sources[source_id], units)


def _remove(change: Change, source: Source, units: set[str] | None) -> None:
    change.draft.erase_dropped()
    [[quoted]] = change.draft.rows(_QUOTED, {"name": source.name}).values
    if quoted:
        change.progress.notice(
            f"Your own entries and their history still quote {source.name} ({quoted:,} examples)."
        )
    if units is None or not (files := files_without(source.files, units)):
        change.drop([source])
        return
    tables = without_units(source.kind, stored_tables(change.draft, source.id), units)
    # Such a file now gives more than is stored, and importing it must bring the rest back.
    is_cut = not set(files) <= set(source.files)
    left = replace(with_files(source, files), edited=source.edited or is_cut)
    replace_lexicon(change, left, tables)
    word = UNIT_WORDS[source.kind]
    change.progress.notice(f"Removed from {source.name}: {word} {', '.join(sorted(units))}.")


def _targets(sources: list[Source], name: str) -> list[Target]:
    """By the first of these that fits: an id, a name, a path, a table or class, a file's name."""
    place = Path(name).expanduser().resolve()
    for matches in (
        [(source, None) for source in sources if name == source.id],
        [(source, None) for source in sources if name == source.name],
        [target for source in sources if (target := _at(source, place))],
        [(source, units) for source in sources if (units := _named_units(source, name))],
        [
            (source, units)
            for source in sources
            if (units := _units([file for file in source.files if Path(file.path).name == name]))
        ],
    ):
        if matches:
            return list(matches)
    return []


def _at(source: Source, place: Path) -> Target | None:
    """What came from a file, or from a folder of the source. A folder above it means nothing."""
    is_whole = str(place) == source.path
    if source.kind not in UNIT_WORDS or not place.is_relative_to(source.path):
        return (source, None) if is_whole else None
    # Format 1 recorded only the names of the files.
    is_old = any(not Path(file.path).is_absolute() for file in source.files)
    names = {place.name, *(file.name for file in place.rglob("*"))} if is_old else ()
    units = _units(
        [
            file
            for file in source.files
            if file.path in names or Path(file.path).is_relative_to(place)
        ]
    )
    if is_whole and units == _units(list(source.files)):
        return source, None
    return (source, units) if units else None


def _named_units(source: Source, name: str) -> set[str]:
    """A table as 32C, V_32C or ladl:32C; a class as hit-18.1 or fr:hit-18.1."""
    prefixes = ("", "v_", f"{source.name}:", f"{source.language}:")
    return {
        unit
        for unit in _units(list(source.files))
        if name.lower() in (f"{prefix}{unit}".lower() for prefix in prefixes)
    }


def _units(files: list[File]) -> set[str]:
    return {unit for file in files for unit in file.units}


def _full_name(source: Source, units: set[str] | None) -> str:
    return " ".join(f"{source.name}:{unit}" for unit in sorted(units or ())) or source.id
