"""Finding the entries that a user names, and their evidence."""

from collections.abc import Sequence

from lexgraph.curation.entries import headwords, occurrences, readings, revisions, storage
from lexgraph.curation.entries.entry import Entry
from lexgraph.curation.entries.evidence import Evidence
from lexgraph.curation.entries.saving import credited
from lexgraph.errors import NotFoundError, UsageError
from lexgraph.graph.engine import Reader, column
from lexgraph.store.source import stored_sources

_PAST = "MATCH (c:Change) WHERE c.headword ENDS WITH $ending RETURN DISTINCT c.headword AS id"


class NoEntryError(NotFoundError):
    """A verb that has no entry, or no longer has one. `blank` says how it would be headed."""

    def __init__(self, blank: Entry) -> None:
        name = f"'{blank.id}'" if " " in blank.id else blank.id
        name = f'"{blank.id}"' if "'" in blank.id else name
        super().__init__(
            f"{blank.headword} has no entry. `lexgraph entry draft {name}` writes a first version."
        )
        self.blank = blank


def entry(graph: Reader, verb: str, revision: int | None, language: str | None = None) -> Entry:
    blank = _named(graph, verb, language)
    found = storage.read(graph, "id", [blank.id]).get(blank.id)
    if revision is not None and not (found and found.revision == revision):
        history = storage.changes(graph, blank.id)
        if revision not in (change.revision for change in history):
            raise NotFoundError(f"{blank.headword} has no revision {revision}.")
        found = revisions.version(found, history, revision)
    if found is None:
        raise NoEntryError(blank)
    return found


def headword_id(graph: Reader, verb: str) -> str:
    return _named(graph, verb, None).id


def evidence(graph: Reader, entry: Entry) -> Evidence:
    [(_, found)] = occurrences.by_verb(graph, [entry.verb])
    others = [e for e in storage.read(graph, "verb", [entry.verb]).values() if e.id != entry.id]
    return Evidence(found, readings.by_verb(graph, [entry.verb]).get(entry.verb, []), others)


def chosen(graph: Reader, verbs: Sequence[str], language: str | None) -> list[Entry]:
    """The entries of these verbs, or all of the language, in a dictionary's order."""
    if verbs:
        entries = {each.id: each for each in (entry(graph, v, None, language) for v in verbs)}
        languages = sorted({each.language for each in entries.values()})
    else:
        stored = sorted(column(graph, "MATCH (h:Headword) RETURN DISTINCT h.language AS language"))
        languages = [headwords.language_code(language)] if language else stored
        entries = storage.read(graph, "language", languages[:1])
    if len(languages) > 1:
        raise UsageError(f"An export has one language. Choose {' or '.join(languages)}.")
    if not entries:
        which = f" in {languages[0]}" if languages else ""
        raise NotFoundError(f"There are no entries{which}. `lexgraph entry draft` writes some.")
    sources = stored_sources(graph)
    return sorted(
        (credited(each, sources) for each in entries.values()),
        key=lambda each: (each.sort_key, each.id),
    )


def _named(graph: Reader, verb: str, language: str | None) -> Entry:
    """A verb that only its entry had goes with the entry, and is then known from the history."""
    try:
        return headwords.blank(graph, verb, language)
    except NotFoundError:
        if len(past := column(graph, _PAST, ending=f":{verb.strip()}")) != 1:
            raise
        return headwords.blank(graph, past[0], None)
