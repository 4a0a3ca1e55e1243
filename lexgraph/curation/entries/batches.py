"""Work on many entries at once: drafting them, and measuring what they cover."""

import gc
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import pandas as pd

from lexgraph.curation.entries import headwords, occurrences, readings, saving, storage
from lexgraph.curation.entries.claims import coverage
from lexgraph.curation.entries.drafting import drafted
from lexgraph.curation.entries.entry import Entry
from lexgraph.curation.entries.evidence import Evidence
from lexgraph.errors import NotFoundError, UsageError
from lexgraph.graph.engine import Reader, Rows, column
from lexgraph.store.answers import data_frame
from lexgraph.store.context import Store
from lexgraph.store.source import corpus_languages, stored_sources

_FREQUENT = """MATCH (v:Verb {language: $language})-[:HAS_USAGE]->(u:Usage)
    RETURN v.lemma AS lemma, sum(u.count) AS count ORDER BY count DESC, lemma"""
_STATUSES = "MATCH (h:Headword) RETURN h.language AS language, h.status AS status, count(*) AS n"
_CHECKED = """MATCH (h:Headword)-[:HAS_SENSE]->(s:Sense {status: 'checked'})
    RETURN DISTINCT h.verb AS verb"""
_TOTALS = "MATCH (u:Usage) RETURN u.language AS language, sum(u.count) AS count"


def draft(
    store: Store, verbs: Sequence[str], top: int | None, language: str | None, author: str | None
) -> pd.DataFrame:
    graph = store.graph
    blanks = _most_frequent(graph, top, language) if top else []
    blanks += [headwords.blank(graph, verb, language) for verb in verbs]
    wanted = {blank.id: blank for blank in blanks}
    stored = storage.read(graph, "verb", {blank.verb for blank in blanks})
    lacking = [blank for key, blank in wanted.items() if key not in stored]
    entries, shares = [], {}
    with store.progress.step("Drafting", len(lacking)) as advance, _without_collections():
        for entry, count, share in _drafts(graph, lacking, list(stored.values())):
            entries.append(entry)
            shares[entry.id] = count, round(share, 3) if count else None
            advance(1)
    added = {e.id: e for e in (saving.add_new(store, entries, author) if entries else [])}
    if kept := [blank.headword for key, blank in wanted.items() if key not in added]:
        listed = ", ".join(kept[:5]) + (f" and {len(kept) - 5} more" if len(kept) > 5 else "")
        store.progress.notice(f"Left as they are, since they have an entry: {listed}.")
    rows = [
        [each.language, each.headword, len(each.senses), *shares[key]]
        for key in wanted
        if (each := added.get(key))
    ]
    return data_frame(Rows(["language", "headword", "senses", "count", "covered"], rows))


def progress(graph: Reader) -> pd.DataFrame:
    statuses = Counter({(code, status): n for code, status, n in graph.rows(_STATUSES).values})
    totals = {language: int(count) for language, count in graph.rows(_TOTALS).values}
    verbs = sorted(column(graph, _CHECKED))
    entries, counts = defaultdict(list), occurrences.frequencies(graph, verbs)
    for entry in storage.read(graph, "verb", verbs).values():
        entries[entry.verb].append(entry)
    covered: dict[str, float] = defaultdict(float)
    for verb, found in occurrences.by_verb(graph, verbs):
        checked = {
            each
            for entry in entries[verb]
            for sense, claimed in zip(
                entry.senses, coverage(entry, found, entries[verb]).senses, strict=True
            )
            if sense.status == "checked"
            for each in claimed
        }
        if found:  # which may be a sample of the verb's occurrences
            covered[verb.partition(":")[0]] += counts[verb] * len(checked) / len(found)
    rows = [
        [
            *(code, statuses[code, "draft"], statuses[code, "checked"], totals.get(code, 0)),
            round(covered[code] / totals[code], 4) if totals.get(code) else None,
        ]
        for code in sorted({*totals, *(code for code, _ in statuses)})
    ]
    return data_frame(Rows(["language", "draft", "checked", "occurrences", "covered"], rows))


@contextmanager
def _without_collections() -> Iterator[None]:
    """Occurrences are many and form no cycles, so collecting garbage only takes time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _most_frequent(graph: Reader, count: int, language: str | None) -> list[Entry]:
    languages = corpus_languages(stored_sources(graph))
    if language is None and len(languages) > 1:
        raise UsageError(f"Say with --language which verbs to draft: {' or '.join(languages)}.")
    code = headwords.language_code(language) if language else next(iter(languages), "")
    if code not in languages:
        raise NotFoundError("No corpus of that language says which verbs are frequent. Import one.")
    lemmas = (lemma for lemma, _ in graph.rows(_FREQUENT, {"language": code}).values)
    # A parser may take a sign for a verb.
    words = [lemma for lemma in lemmas if lemma.replace("-", "").replace("'", "").isalpha()]
    return [Entry(code, lemma, lemma) for lemma in words[:count]]


def _drafts(
    graph: Reader, blanks: list[Entry], stored: list[Entry]
) -> Iterator[tuple[Entry, int, float]]:
    """Each draft, with the number of its occurrences and the share that it covers."""
    waiting, written = defaultdict(list), defaultdict(list)
    # A pronominal or multiword headword goes first, so that the plain one leaves it its uses.
    for blank in sorted(blanks, key=lambda blank: blank.headword == blank.lemma):
        waiting[blank.verb].append(blank)
    for entry in stored:
        written[entry.verb].append(entry)
    verbs = list(waiting)
    listed, units = readings.by_verb(graph, verbs), occurrences.units(graph, verbs)
    credits = {source.name: saving.credit_of(source) for source in stored_sources(graph)}
    for verb, found in occurrences.by_verb(graph, verbs):
        corpora = tuple(credits[name] for name in sorted({each.source for each in found}))
        for blank in waiting[verb]:
            blank = replace(blank, scope=headwords.scope(blank, found), credits=corpora)
            evidence = Evidence(found, listed.get(verb, []), tuple(written[verb]))
            entry = drafted(blank, evidence, units.get(verb, []))
            written[verb].append(entry)
            claimed = evidence.coverage(entry)
            yield entry, claimed.total, claimed.share(claimed.covered)
