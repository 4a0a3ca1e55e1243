"""Whether a corpus is one that is stored, a new version of it, a repeat of it, or another one."""

import pickle
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

import numpy as np

from lexgraph.errors import InputError, UsageError
from lexgraph.graph.core import FINGERPRINT
from lexgraph.languages import language
from lexgraph.sources.change import Change
from lexgraph.sources.contract import Options, Resource
from lexgraph.sources.corpus import KIND, Block, Reading, file_title, reader_version
from lexgraph.sources.fingerprints import Hashes, Index, Overlap
from lexgraph.store.source import PIPED, Source, common_path
from lexgraph_loaders.text import is_stream, reading, sha256

_SPOOLED_IN_MEMORY = 2**26


class CorpusImport:
    """Imports the corpora of one command, each compared with all that are there by then."""

    def __init__(self, change: Change) -> None:
        self._change, self._notice = change, change.progress.notice
        self._stored: dict[str, Source] = {}
        self._index: Index[str] = Index()
        self._added: set[str] = set()
        self._repeats: list[tuple[Source, str]] = []
        hashes = dict(change.draft.stored(FINGERPRINT).select("part", "hashes").iter_rows())
        for source in change.sources.values():
            if source.kind == KIND:
                self._remember(source, np.array(hashes.get(source.id, ()), np.int64))

    def add_all(self, resources: Sequence[Resource], options: Options) -> None:
        if not any([self._add(resource, options) for resource in resources]):  # noqa: C419
            cause = "no word in it has the part of speech VERB"
            file = next(iter(resources[0].files.values()))
            raise InputError(file, None, cause, "Parse it into Universal Dependencies")
        # Only now, since a later file may have replaced the one that an earlier file repeats.
        for repeated, message in self._repeats:
            if self._stored.get(repeated.id) is repeated:
                raise UsageError(message)

    def read_again(self, source: Source, resource: Resource, options: Options) -> None:
        """Replaces a source by what its own files now give. Nothing changes if they fail."""
        found = Reading(resource, options, self._change.progress, Index())
        with _spooled(found.blocks()) as blocks:
            if found.has_verbs:
                self._drop([source])
                self._write(found, blocks, source.name, options)

    def _add(self, resource: Resource, options: Options) -> bool:
        """Gives whether its files have any verb."""
        if twin := self._with_same_bytes(resource):
            # A description of the language that was given once holds until another is given.
            if Path(described := twin.options.get("language") or "").is_file():
                options = replace(options, language=options.language or described)
            if _is_current(twin, resource, options):
                self._change.keep(twin, _title(resource), options.licence)
                return True
        found = Reading(resource, options, self._change.progress, self._index)
        if not self._stored and len(resource.files) == 1:  # nothing to compare it with
            self._write(found, found.blocks(), resource.name, options)
        else:
            with _spooled(found.blocks()) as blocks:
                if (distinct := self._without_copies(found)) != resource:
                    return self._add(distinct, options)
                if found.repeats and not options.allow_overlap:
                    file, other = found.repeats[0]
                    raise UsageError(
                        f"{file} repeats {other}, which would be counted twice. Leave one of "
                        "them out, or add --allow-overlap to keep both."
                    )
                if found.has_verbs and (name := self._make_room(found, options)):
                    self._write(found, blocks, name, options)
        for file in found.verbless:
            self._notice(f"{file} has no verb, so nothing of it is stored.")
        return found.has_verbs

    def _with_same_bytes(self, resource: Resource) -> Source | None:
        files = list(resource.files.values())
        if not self._stored or any(map(is_stream, files)):
            return None
        checksums = set()
        for file in files:
            with reading(file):
                checksums.add(sha256(file))
        return next(
            (each for each in self._stored.values() if set(each.checksums) == checksums), None
        )

    def _without_copies(self, found: Reading) -> Resource:
        """The resource without the files that hold the same text as an earlier one of it."""
        files = dict(found.resource.files)
        first: dict[str, str] = {}
        for file in found.files:
            if (original := first.setdefault(file.content, file.key)) != file.key:
                self._notice(f"{files.pop(file.key)} is left out, as a copy of {files[original]}.")
        return replace(found.resource, files=files)

    def _make_room(self, found: Reading, options: Options) -> str | None:
        """Drops what the corpus replaces, and gives its name; None if it is stored already."""
        title, overlaps = _title(found.resource), found.probe.overlaps()
        for twin in (self._stored[key] for key in overlaps if _is_twin(self._stored[key], found)):
            if _is_current(twin, found.resource, options):
                self._change.keep(twin, title, options.licence)
                return None
            if _may_give_way(twin, options):
                self._notice(f"{title} is read again, as the source {twin.name}.")
                self._drop([twin])
                return twin.name
        version = self._earlier_version(found, overlaps, options)
        going = [version] if version else []
        for key, overlap in overlaps.items():
            if (source := self._stored[key]) is not version and overlap.is_large:
                if options.replace and not options.allow_overlap and key not in self._added:
                    going.append(source)
                elif not options.allow_overlap:
                    self._repeats.append((source, _repeat(title, source, overlap)))
        for source in going:
            overlap = found.probe.overlap(source.id)
            self._notice(f"{title} updates the source {source.name}: {overlap.changes()}.")
            if overlap.of_old < 1:
                self._change.draft.erase_dropped()
        self._drop(going)
        return version.name if version else self._free_name(found)

    def _earlier_version(
        self, found: Reading, overlaps: dict[str, Overlap], options: Options
    ) -> Source | None:
        """The namesake of which the corpus keeps most, or with `replace` the likeliest one."""
        place = common_path(found.files)
        ranked = [
            (
                overlaps[key].of_old if key in overlaps else 0,
                each.path == place,
                each.name == found.resource.name,
                key,
            )
            for key, each in self._stored.items()
            if key not in self._added and _is_namesake(each, found, place, options)
            if _may_give_way(each, options)
        ]
        kept, *is_meant, key = max(ranked, default=(0, False, False, ""))
        is_version = kept > 0.5 or (options.replace and (kept or any(is_meant)))
        return self._stored[key] if is_version else None

    def _free_name(self, found: Reading) -> str:
        name, place = found.resource.name, Path(common_path(found.files))
        if (taken := self._stored.get(f"{KIND}:{name}")) is None:
            return name
        in_other_folder = place.is_file() and place.parent != Path(taken.path).parent
        names = chain(
            [f"{place.parent.name}/{name}"] * in_other_folder,
            (f"{name}_{number}" for number in count(2)),
        )
        free = next(each for each in names if f"{KIND}:{each}" not in self._stored)
        self._notice(
            f"{_title(found.resource)} is another text than the source {name}, so it is kept "
            f"beside it, as {free}."
        )
        return free

    def _write(self, found: Reading, blocks: Iterable[Block], name: str, options: Options) -> None:
        resource = found.resource
        described = options.language != resource.language and options.language
        given = {"language": described, "max_per_verb": options.max_per_verb}
        source = Source(
            KIND,
            name,
            resource.language,
            settings=resource.settings,
            options={key: value for key, value in given.items() if value},
            reader=reader_version(found.language),
        )
        self._change.schedule.sources_change([source])
        for tables in found.tables(blocks, name):
            self._change.draft.add(source.id, tables)
        if found.has_verbs:
            source = replace(source, files=tuple(found.files), path=common_path(found.files))
            self._change.record(source, options.licence)
            self._remember(source, found.probe.fingerprint)
            self._added.add(source.id)

    def _remember(self, source: Source, fingerprint: Hashes) -> None:
        self._stored[source.id] = source
        self._index.add(source.id, fingerprint)

    def _drop(self, sources: Sequence[Source]) -> None:
        self._change.drop(sources)
        for source in sources:
            del self._stored[source.id]
            self._index.remove(source.id)


def _is_current(source: Source, resource: Resource, options: Options) -> bool:
    """Whether reading the source's text with these options would give what is stored."""
    reader = reader_version(language(options.language or resource.language))
    return not source.edited and (source.settings, source.reader) == (resource.settings, reader)


def _is_twin(source: Source, found: Reading) -> bool:
    """Format 1 recorded only the checksums."""
    contents = [sorted(file.content for file in each.files) for each in (source, found)]
    checksums = sorted(file.checksum for file in found.files)
    return contents[0] == contents[1] or source.checksums == checksums


def _may_give_way(source: Source, options: Options) -> bool:
    """What a pipe gave may exist nowhere else, so a sample does not take its place unasked."""
    return source.path != PIPED or not options.max_per_verb or options.replace


def _is_namesake(source: Source, found: Reading, place: str, options: Options) -> bool:
    """A stored name may have a folder or a number added, so its file's name counts too."""
    name = found.resource.name
    if source.language != found.resource.language:
        return False
    if options.name:
        return source.name == name
    return source.path == place or name in (source.name, file_title(Path(source.path)))


def _title(resource: Resource) -> str:
    [file, *others] = resource.files.values()
    if others:
        return f"{resource.name} ({len(resource.files):,} files)"
    return "What was piped in" if is_stream(file) else str(file)


def _repeat(title: str, source: Source, overlap: Overlap) -> str:
    return (
        f"{title} repeats the source {source.name}: {overlap.of_new:.0%} of it is there, which is "
        f"{overlap.of_old:.0%} of that source, and would be counted twice. Add --replace to put it "
        "in that one's place, or --allow-overlap to keep both."
    )


@contextmanager
def _spooled(blocks: Iterable[Block]) -> Iterator[Iterator[Block]]:
    """Takes all the blocks now, and gives them again: a corpus is named once it has been read."""
    with tempfile.SpooledTemporaryFile(_SPOOLED_IN_MEMORY) as spool:
        spooled = 0
        for block in blocks:
            pickle.dump(block, spool, pickle.HIGHEST_PROTOCOL)
            spooled += 1
        spool.seek(0)
        yield (pickle.load(spool) for _ in range(spooled))
