"""From store format 1 to 2, over a draft, so that it serves files, servers and dumps alike."""

from dataclasses import replace
from pathlib import Path

import polars as pl

from lexgraph.graph import Draft
from lexgraph.graph.core import FINGERPRINT, VERB
from lexgraph.spelling import sort_key
from lexgraph.store.schedule import Schedule
from lexgraph.store.source import PIPED, File, Source, record_sources, stored_sources

# The version of a source that format 1 has read, which no later reader has.
FIRST_READER = "1"

_TEXTS = "MATCH (s:Sentence) RETURN s.part AS part, s.text AS text"


def migrate(draft: Draft) -> bool:
    """Gives sources and verbs what format 1 did not record of them. Was there any?"""
    from lexgraph.sources.fingerprints import lowest, sentence_hashes
    from lexgraph.sources.lexicons.upgrade import derive_constructions
    from lexgraph.sources.units import stored_tables

    sources = [source for source in stored_sources(draft) if source.files and not source.reader]
    if not sources:
        return False
    _give_sort_keys(draft)
    completed = [_completed(draft, source) for source in sources]
    texts = draft.table(_TEXTS).cast(pl.String).drop_nulls().partition_by("part", as_dict=True)
    record_sources(draft, completed)
    for source in sources:
        if source.kind in ("dicovalence", "ladl"):
            derive_constructions(draft, source.id, stored_tables(draft, source.id))
        if (sentences := texts.get((source.id,))) is not None:
            hashes = lowest(sentence_hashes(sentences["text"])).tolist()
            node = {"id": source.id, "name": source.name, "hashes": hashes}
            draft.add(source.id, {FINGERPRINT: pl.DataFrame([node])})
    return True


def _give_sort_keys(draft: Draft) -> None:
    verbs = draft.stored(VERB).drop_nulls(["lemma", "language"])
    if verbs["sort_key"].has_nulls():
        keys = pl.Series(map(sort_key, verbs["lemma"], verbs["language"]), dtype=pl.String)
        draft.fill(VERB, verbs.select("id", sort_key=keys))


def _completed(draft: Draft, source: Source) -> Source:
    from lexgraph.sources.units import UNIT_WORDS, stored_tables, units_by_file

    options = {}
    if source.kind in UNIT_WORDS:
        files = _with_units(source, units_by_file(source.kind, stored_tables(draft, source.id)))
    else:
        is_folder = len(source.files) > 1 and source.path != PIPED
        files = [
            replace(file, path=str(Path(source.path, file.key if is_folder else "")))
            for file in source.files
        ]
        if size := source.settings.removeprefix("max_per_verb="):
            options["max_per_verb"] = int(size)
    return replace(source, files=tuple(files), options=options, reader=FIRST_READER)


def _with_units(source: Source, units: dict[str, set[str]]) -> list[File]:
    """A file's key was its name or its table's. One that matches no key has no known checksum."""
    by_key = {file.key: file for file in source.files}
    files = []
    for name, found in sorted(units.items()):
        keys = (name.removesuffix(".gz"), *sorted(found), name.split(".")[0].removeprefix("V_"))
        file = next((by_key.pop(key) for key in keys if key in by_key), File(name, ""))
        files.append(replace(file, path=name, units=tuple(sorted(found))))
    return [*files, *by_key.values()]


def complete_verbnets(draft: Draft, _: Schedule) -> None:
    """Gives a VerbNet of format 1 the entries that analyses now read, before any of them runs.

    `migrate` leaves this out, so that a store that is only read has the entries that it had.
    """
    for source in stored_sources(draft):
        if source.kind == "verbnet" and source.reader == FIRST_READER:
            from lexgraph.sources.lexicons.upgrade import derive_members

            derive_members(draft, source)
