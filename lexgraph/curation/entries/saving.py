"""Each change to the stored entries, made under the writer's lock, signed and atomic."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import UTC, datetime

from lexgraph.curation.entries import publishing, revisions, storage
from lexgraph.curation.entries.entry import Credit, Entry
from lexgraph.curation.entries.revisions import Change, Clash, ConflictError
from lexgraph.curation.notes.checks import signature
from lexgraph.errors import NotFoundError, UsageError
from lexgraph.graph.engine import Reader
from lexgraph.store.context import Store
from lexgraph.store.source import Source, stored_sources

# Given the graph and the stored entry: the next version, and the revision that it undoes or 0.
_Revision = Callable[[Reader, Entry | None], tuple[Entry | None, int]]


def save(store: Store, edited: Entry, author: str | None, *, delete: bool = False) -> Entry | None:
    """Stores what was changed since `edited.revision`, beside what others have changed since."""

    def revision(graph: Reader, present: Entry | None) -> tuple[Entry | None, int]:
        mine = None if delete else edited.checked()
        if present and present.revision == edited.revision:
            return mine, 0
        history = storage.changes(graph, edited.id)
        latest = history[-1].revision if history else 0
        if edited.revision > latest:
            raise UsageError(
                f"This lexicon has no revision {edited.revision} of {edited.headword}. "
                "Read the entry again."
            )
        base = revisions.version(present, history, edited.revision)
        merged, clashes = revisions.combined(base, mine, present)
        if clashes:
            newer = [each for each in history if each.revision > edited.revision]
            message = (
                f"Nothing was saved: {_who(newer)} changed the same part of {edited.headword}."
            )
            raise ConflictError(message, clashes, merged and replace(merged, revision=latest))
        return merged, 0

    return _revise(store, edited.id, revision, author)


def undo(store: Store, headword: str, number: int | None, author: str | None) -> Entry | None:
    def revision(graph: Reader, present: Entry | None) -> tuple[Entry | None, int]:
        history = storage.changes(graph, headword)
        undone = revisions.undone(history)
        chosen = number
        if chosen is None:
            standing = [c.revision for c in history if not c.undoes and c.revision not in undone]
            chosen = max(standing, default=None)
        if chosen is None or chosen not in (each.revision for each in history):
            wanted = "no change left to undo" if number is None else f"no revision {number}"
            raise NotFoundError(f"{headword} has {wanted}. `lexgraph entry history` lists them.")
        if chosen in undone:
            return present, 0
        after, before = (revisions.version(present, history, n) for n in (chosen, chosen - 1))
        merged, clashes = revisions.combined(after, before, present)
        if clashes:
            raise _blocked(chosen, [c for c in history if c.revision > chosen], clashes)
        return merged, chosen

    return _revise(store, headword, revision, author)


def add_new(store: Store, entries: Iterable[Entry], author: str | None) -> list[Entry]:
    """Stores those of the entries whose headword has none, and gives them."""
    signed, new = signature(store.graph, author), {entry.id: entry for entry in entries}
    with store.change() as (draft, schedule):
        for taken in storage.read(draft, "id", new):
            del new[taken]
        last, sources = storage.last_revisions(draft, list(new)), stored_sources(draft)
        added = [
            credited(replace(entry, revision=last.get(key, 0) + 1), sources)
            for key, entry in new.items()
        ]
        if added:
            storage.add(draft, added, (change(None, e, e.id, e.revision, signed) for e in added))
            publishing.mark_outdated(schedule, {entry.language for entry in added})
    return added


def credit_of(source: Source) -> Credit:
    is_corpus = source.kind == "corpus"
    return Credit(source.name, "corpus" if is_corpus else "lexicon", source.licence or "")


def _revise(store: Store, headword: str, revision: _Revision, author: str | None) -> Entry | None:
    signed = signature(store.graph, author)
    with store.change() as (draft, schedule):
        neighbours = storage.read(draft, "part", [storage.part_of(headword)])
        old = neighbours.get(headword)
        new, undoes = revision(draft, old)
        if revisions.same(old, new):  # also the second of two clicks
            return old
        last = old.revision if old else storage.last_revisions(draft, [headword]).get(headword, 0)
        if new:
            new = credited(replace(new, revision=last + 1), stored_sources(draft))
        made = change(old, new, headword, last + 1, signed, undoes)
        storage.write(draft, {**neighbours, headword: new}, [made])
        if publishing.differs(old, new):
            publishing.mark_outdated(schedule, {headword.partition(":")[0]})
    return new


def change(
    old: Entry | None, new: Entry | None, headword: str, number: int, author: str, undoes: int = 0
) -> Change:
    summary = f"Undid revision {undoes}" if undoes else revisions.summary(old, new)
    now = datetime.now(UTC).isoformat(timespec="seconds")
    replaced = revisions.replaced_values(old, new)
    return Change(headword, number, author, now, summary, replaced, undoes)


def credited(entry: Entry, sources: list[Source]) -> Entry:
    """Adds the sources of the entry's examples and readings to its credits, and renews them."""
    names = {example.source for sense in entry.senses for example in sense.examples}
    names |= {reading.partition(":")[0] for sense in entry.senses for reading in sense.readings}
    credits = {credit.name: credit for credit in entry.credits}
    names |= credits.keys()
    credits |= {
        source.name: credit_of(source)
        for source in sources
        if source.name in names and (source.licence or source.name not in credits)
    }
    return replace(entry, credits=tuple(credit for _, credit in sorted(credits.items())))


def _blocked(number: int, newer: list[Change], clashes: list[Clash]) -> ConflictError:
    message = (
        f"Revision {number} cannot be undone: {_who(newer)} has changed the same part since. "
        "Undo the later change first."
    )
    return ConflictError(message, clashes, None)


def _who(changes: list[Change]) -> str:
    latest = {each.author: each.time for each in changes}
    return " or ".join(f"{author} (at {time})" for author, time in latest.items()) or "someone"
