"""The occurrences of verbs, read from the graph as senses claim them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from lexgraph.curation.entries.claims import Occurrence, Unit
from lexgraph.curation.entries.patterns import arguments_of
from lexgraph.graph.engine import Reader
from lexgraph.store.schedule import stored_jobs
from lexgraph.store.source import stored_sources
from lexgraph.valency.frames import Complement, complements_of

# Occurrences that are held in memory at once, unless one verb has more.
_BATCH = 150_000
# A relative clause lacks one of its complements.
_CLAUSES = {"root": 1.0, "acl": -1.0, "acl:relcl": -1.0}
_CONTENT_WORDS = ("NOUN", "PROPN", "VERB", "ADJ")

_OF_VERBS = "MATCH (v:Verb)<-[:OF_VERB]-(s:Structure){} WHERE v.id IN $verbs RETURN s.key AS key, "
_STRUCTURES = _OF_VERBS.format("-[:IN_SENTENCE]->(t:Sentence)") + (
    "v.id AS verb, s.frame AS frame, s.part AS part, s.clause AS clause, s.form AS form, "
    "s.voice AS voice, s.sentence_length AS length, s.start AS start, s.stop AS stop, "
    "t.text AS text, t.file AS file, t.number AS number"
)
_COMPLEMENTS = _OF_VERBS.format("-[h:HAS_COMPLEMENT]->(c:Complement)") + (
    "c.id AS complement, h.head AS head, h.pos AS pos, h.position AS position, h.words AS words"
)
_LEARNT = """MATCH (v:Verb)-[:HAS_VALENCY]->(x:Valency) WHERE v.id IN $verbs
    RETURN v.id AS verb, x.frame AS frame, x.case_frames AS case_frames"""
_CASE_FRAMES = """MATCH (f:CaseFrame {language: $language})
    RETURN f.verb AS verb, f.frame AS frame, f.count AS count"""
_UNITS = """MATCH (v:Verb)-[:HAS_UNIT]->(u:Unit) WHERE v.id IN $verbs AND u.kind <> 'pronominal'
    RETURN v.id AS verb, u.name AS name, u.kind AS kind, u.head AS head
    ORDER BY u.count DESC, name"""
_COUNTS = """MATCH (v:Verb)-[:HAS_USAGE]->(u:Usage) WHERE v.id IN $verbs
    RETURN v.id AS verb, sum(u.count) AS count"""


def frequencies(graph: Reader, verbs: Sequence[str]) -> dict[str, int]:
    rows = graph.rows(_COUNTS, {"verbs": list(verbs)}).values if verbs else []
    return {verb: int(count) for verb, count in rows}


def units(graph: Reader, verbs: Sequence[str]) -> dict[str, list[Unit]]:
    """The idioms and particle verbs that `cluster` has found, the most frequent first."""
    found = defaultdict(list)
    for verb, *unit in graph.rows(_UNITS, {"verbs": list(verbs)}).values if verbs else ():
        found[verb].append(Unit(*unit))
    return found


def by_verb(graph: Reader, verbs: Sequence[str]) -> Iterator[tuple[str, list[Occurrence]]]:
    """Each verb with its stored occurrences, in the order of the text."""
    counts = frequencies(graph, verbs)
    batch: list[str] = []
    size = 0
    for position, verb in enumerate(verbs, 1):
        batch.append(verb)
        size += counts.get(verb, 0)
        if size >= _BATCH or position == len(verbs):
            found = _read(graph, batch) if size else {}
            yield from ((each, found.pop(each, [])) for each in batch)
            batch, size = [], 0


def _read(graph: Reader, verbs: list[str]) -> dict[str, list[Occurrence]]:
    wanted = {"verbs": verbs}
    names = {source.id: source.name for source in stored_sources(graph)}
    arguments = _Arguments(graph, verbs)
    dependents = defaultdict(list)
    for key, *dependent in graph.table(_COMPLEMENTS, wanted).sort("key", "position").iter_rows():
        dependents[key].append(dependent)
    found = defaultdict(list)
    for row in graph.table(_STRUCTURES, wanted).sort("part", "file", "key").iter_rows():
        key, verb, frame, part, clause, form, voice, length, start, stop, text, file, number = row
        heads: dict[Complement, tuple[str, ...]] = dict.fromkeys(complements_of(frame), ())
        nouns = []
        for complement, head, pos, _, words in dependents.get(key, ()):
            if head and (slot := _slot_in(frame, complement)):
                heads[slot] += (head,)
                if pos in _CONTENT_WORDS and slot.function != "prt":
                    nouns.append((slot, head, words or head))
        prominence = _CLAUSES.get(clause, 0) + 0.5 * (form == "Fin") - 0.5 * (voice == "Pass")
        place, source = f"{file}, sentence {number}", names.get(part, part)
        found[verb].append(
            Occurrence(
                *(text, start, stop, source, place, length, prominence),
                *(heads, arguments.of(verb, frame), nouns),
            )
        )
    return found


class _Arguments:
    """Which complements of a case frame are arguments, by the frames learnt from the corpora."""

    def __init__(self, graph: Reader, verbs: list[str]) -> None:
        self._known: dict[tuple[str, str], tuple[Complement, ...]] = {}
        self._governed: dict[str, set[Complement]] = defaultdict(set)
        for verb, learnt, case_frames in _learnt(graph, verbs):
            self._governed[verb].update(complements_of(learnt))
            for frame in case_frames:
                self._known[verb, frame] = arguments_of(frame, complements_of(learnt))

    def of(self, verb: str, frame: str) -> tuple[Complement, ...]:
        if (verb, frame) not in self._known:
            self._known[verb, frame] = arguments_of(frame, self._governed[verb])
        return self._known[verb, frame]


def _learnt(graph: Reader, verbs: list[str]) -> Iterator[tuple[Any, ...]]:
    """verb, frame, case_frames. They are learnt here for a corpus that `build` has not seen."""
    stored = {job.name for job in stored_jobs(graph) if job.kind == "valency"}
    if stored:
        yield from graph.table(_LEARNT, {"verbs": verbs}).iter_rows()
    for language in {verb.partition(":")[0] for verb in verbs} - stored:
        from lexgraph.analyses.valency.learning import learn

        if (counts := graph.table(_CASE_FRAMES, {"language": language})).height:
            rows = learn(counts).select("verb", "frame", "case_frames").iter_rows()
            yield from ((f"{language}:{lemma}", *rest) for lemma, *rest in rows)


@lru_cache(maxsize=2**16)
def _slot_in(frame: str, complement: str) -> Complement | None:
    """A case frame evens out the cases of its subject and object, which the dependents keep."""
    slots, dependent = complements_of(frame), complements_of(complement)
    alike = (slot for slot in slots for each in dependent if slot.function == each.function)
    return next((slot for slot in slots if slot in dependent), next(alike, None))
