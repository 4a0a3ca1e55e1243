"""Whether a corpus is one that is stored, a new version of it, a repeat of it, or another one."""

import pickle
import tempfile
from collections import defaultdict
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
from lexgraph.sources.fingerprints import Hashes, Overlap, lowest
from lexgraph.store.source import PIPED, Source, common_path
from lexgraph_loaders.text import is_stream, reading, sha256

_SPOOLED_IN_MEMORY = 2**26


class CorpusImport:
    """Imports the corpora of one command, each compared with all that are there by then."""

    def __init__(self, change: Change) -> None:
        self._change, self._notice = change, change.progress.notice
        self._stored: dict[str, Source] = {}
        self._fingerprints: dict[str, Hashes] = {}
        self._holders: dict[int, list[str]] = defaultdict(list)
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
        found = Reading(resource, options, self._change.progress, None)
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
                self._notice(f"{_title(resource)} is already imported, as {twin.name}.")
                return True
        found = Reading(resource, options, self._change.progress, self._holders)
        if not self._stored and len(resource.files) == 1:  # nothing to compare it with
            self._write(found, found.blocks(), resource.name, options)
        else:
            with _spooled(found.blocks()) as blocks:
                if (distinct := self._without_copies(found)) != resource:
                    return self._add(distinct, options)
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
        resource, title = found.resource, _title(found.resource)
        overlaps = self._overlaps(found)
        contents = sorted(file.content for file in found.files)
        for source in map(self._stored.__getitem__, overlaps):
            same_bytes = source.checksums == sorted(file.checksum for file in found.files)
            if same_bytes or contents == sorted(file.content for file in source.files):
                if _is_current(source, resource, options):
                    self._notice(f"{title} is already imported, as {source.name}.")
                    return None
                # What a pipe gave may exist nowhere else, so a sample must not take its place.
                if source.path != PIPED or not resource.settings or options.replace:
                    self._notice(f"{title} is read again, as the source {source.name}.")
                    self._drop([source])
                    return source.name
        earlier = [each for each in self._stored.values() if each.id not in self._added]
        namesakes = [each for each in earlier if _is_namesake(each, found, options)]
        versions = [
            each
            for each in namesakes
            if each.id in overlaps and overlaps[each.id].of_old > 0.5
            if each.path != PIPED or not resource.settings
        ]
        versions = sorted(versions, key=lambda each: -overlaps[each.id].of_new)[:1]
        repeated = [self._stored[key] for key, overlap in overlaps.items() if overlap.is_large]
        going = versions
        if options.replace:
            going = going or [each for each in namesakes if each.id in overlaps]
            going = going or [each for each in namesakes if each.path == common_path(found.files)]
            going = going or [each for each in namesakes if each.name == resource.name]
            going = [*going, *(each for each in earlier if each in repeated and each not in going)]
        for source in going:
            overlap = overlaps.get(source.id) or Overlap(
                self._fingerprints[source.id], found.fingerprint, lowest()
            )
            self._notice(f"{title} updates the source {source.name}: {overlap.changes()}.")
            if overlap.of_old < 1:
                self._change.draft.erase_dropped()
        for source in repeated:
            if source not in going and not options.allow_overlap:
                self._repeats.append((source, _repeat(title, source, overlaps[source.id])))
        self._drop(going)
        return next((each.name for each in going if each in namesakes), None) or self._free_name(
            found
        )

    def _overlaps(self, found: Reading) -> dict[str, Overlap]:
        shared = defaultdict(list)
        for sentence in found.shared:
            for holder in self._holders[sentence]:
                shared[holder].append(sentence)
        return {
            holder: Overlap(self._fingerprints[holder], found.fingerprint, np.array(hashes))
            for holder, hashes in sorted(shared.items())
        }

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
        given = {"language": options.language, "max_per_verb": options.max_per_verb}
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
            self._change.record(source)
            self._remember(source, found.fingerprint)
            self._added.add(source.id)

    def _remember(self, source: Source, fingerprint: Hashes) -> None:
        self._stored[source.id], self._fingerprints[source.id] = source, fingerprint
        for sentence in fingerprint.tolist():
            self._holders[sentence].append(source.id)

    def _drop(self, sources: Sequence[Source]) -> None:
        self._change.drop(sources)
        for source in sources:
            del self._stored[source.id]
            for sentence in self._fingerprints.pop(source.id).tolist():
                self._holders[sentence].remove(source.id)


def _is_current(source: Source, resource: Resource, options: Options) -> bool:
    """Whether reading the source's text with these options would give what is stored."""
    reader = reader_version(language(options.language or resource.language))
    return not source.edited and (source.settings, source.reader) == (resource.settings, reader)


def _is_namesake(source: Source, found: Reading, options: Options) -> bool:
    """A stored name may have a folder or a number added, so its file's name counts too."""
    name = found.resource.name
    if source.language != found.resource.language:
        return False
    if options.name:
        return source.name == name
    same_place = source.path == common_path(found.files)
    return same_place or name in (source.name, file_title(Path(source.path)))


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
