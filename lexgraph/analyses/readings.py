"""Each reading of a verb once: its entry, the entries aligned with it, its roles and its use."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lexgraph.analyses.linking.arguments import arguments
from lexgraph.analyses.matching.inventory import (
    Entry,
    lexicons_by_precedence,
    notes_lexicon,
    read_inventory,
)
from lexgraph.graph.engine import Reader
from lexgraph.sources.lexicons import reader

_VERBS = "MATCH (v:Verb) WHERE v.id IN $verbs WITH v MATCH (v)"
_MATCHES = """MATCH (a:Alignment) WHERE a.verb IN $verbs
    RETURN a.first AS first, a.second AS second, a.confident AS confident, a.score AS score"""
_ROLES = f"""{_VERBS}-[:HAS_ENTRY]->(e:Entry)<-[:OF_ENTRY]-(r:EntryRole)
    OPTIONAL MATCH (r)<-[:OVERRULES]-(l:Linking)
    RETURN e.id AS entry, r.ladl_table AS `table`, r.slot AS slot,
           CASE WHEN l.id IS NULL THEN r.role WHEN l.status = 'set' THEN l.role END AS role,
           CASE WHEN l.id IS NULL THEN r.confidence ELSE 1.0 END AS confidence"""
_ATTESTATIONS = f"{_VERBS}-[:HAS_ATTESTATION]->(a:Attestation)"
_COUNTS = f"""{_ATTESTATIONS}-[r:ATTESTS]->(e:Entry)
    RETURN e.id AS entry, a.frame AS frame, r.count AS count"""
_EXAMPLES = f"""{_ATTESTATIONS}-[x:HAS_EXAMPLE]->(s:Structure) WHERE size(x.entries) > 0
    OPTIONAL MATCH (s)-[:IN_SENTENCE]->(t:Sentence)
    RETURN x.score AS score, x.entries AS entries, t.text AS text, s.start AS start, s.stop AS stop,
           a.source AS source, t.file AS file, t.number AS sentence, s.key AS structure,
           a.frame AS frame"""


class Example(NamedTuple):
    """The verb is the characters `start` to `stop` of the text."""

    text: str
    start: int
    stop: int
    source: str
    file: str
    sentence: int
    structure: int
    frame: str


@dataclass
class Reading:
    """`entry` is of the first lexicon that has the reading. The others' entries are `aligned` with
    it for sure, or `likely` to be. `roles` has one for each slot of the entry, or None, and
    `frames` the entry's share of each corpus frame. The best example comes first."""

    entry: Entry
    roles: tuple[str | None, ...]
    frames: dict[str, float]
    examples: list[Example]
    aligned: list[Entry] = field(default_factory=list)
    likely: list[Entry] = field(default_factory=list)

    @property
    def count(self) -> float:
        return round(sum(self.frames.values()), 3)


def read_readings(
    graph: Reader, verbs: Collection[str], without: Collection[str] = ()
) -> dict[str, list[Reading]]:
    """The readings of each verb id, by lexicon and then the most frequent first.

    Each lexicon shares out all of a verb's occurrences, so counts add up only within one. The
    lexicons named in `without` are left out. A VerbNet's member is a reading of its own only if no
    other lexicon has the verb.
    """
    found: dict[str, list[Reading]] = {verb: [] for verb in verbs}
    lemmas = defaultdict(list)
    for verb in verbs:
        language, _, lemma = verb.partition(":")
        lemmas[language].append(lemma)
    for language, own in lemmas.items():
        names = [*lexicons_by_precedence(graph, language), notes_lexicon(language)]
        names = [name for name in names if name not in without]
        entries = read_inventory(graph, language, names, own).listed()
        ids = [f"{language}:{lemma}" for lemma in own]
        readings = _merged(graph, _described(graph, entries, ids), ids)
        verbnets = reader.verbnets(graph)
        for reading in sorted(readings, key=lambda r: (names.index(r.entry.lexicon), -r.count)):
            listed = found[f"{language}:{reading.entry.verb}"]
            is_member = reading.entry.lexicon in verbnets
            if not (is_member and listed and listed[0].entry.lexicon not in verbnets):
                listed.append(reading)
    return found


def _described(graph: Reader, entries: list[Entry], verbs: list[str]) -> dict[str, Reading]:
    def rows(cypher: str) -> list[tuple[Any, ...]]:
        return graph.table(cypher, {"verbs": verbs}).rows()

    readings = {
        entry.id: Reading(entry, tuple(slot.role or None for slot in entry.slots), {}, [])
        for entry in entries
    }
    grids: dict[tuple[str, str], dict[int, tuple[str, float]]] = defaultdict(dict)
    for entry, table, slot, role, confidence in rows(_ROLES):
        grids[entry, table or ""][slot] = role, (confidence or 0) * bool(role)
    # Of an entry's tables, the one with the surest roles comes last, and stays.
    for (entry, _), grid in sorted(grids.items(), key=lambda item: (_sureness(item[1]), item[0])):
        # A store of format 1 numbered the slots otherwise.
        if (
            entry in readings
            and grid.keys() == arguments(slots := readings[entry].entry.slots).keys()
        ):
            readings[entry].roles = tuple(
                grid[n][0] if n in grid else None for n in range(len(slots))
            )
    for entry, frame, count in sorted(rows(_COUNTS), key=lambda row: (-row[2], row)):
        if entry in readings:
            readings[entry].frames[frame] = readings[entry].frames.get(frame, 0) + count
    for _, illustrated, *example in sorted(rows(_EXAMPLES), key=lambda row: (-row[0], row[2:])):
        for entry in illustrated:
            if entry in readings:
                readings[entry].examples.append(Example(*example))
    return readings


def _sureness(grid: dict[int, tuple[str, float]]) -> float:
    return round(sum(confidence for _, confidence in grid.values()), 6)


def _merged(graph: Reader, readings: dict[str, Reading], verbs: list[str]) -> list[Reading]:
    """Each entry joins the reading of its best partner in an earlier lexicon, if it has one."""
    best: dict[str, tuple[str, bool]] = {}
    matches = graph.table(_MATCHES, {"verbs": verbs}).rows()
    for first, second, is_confident, _ in sorted(matches, key=lambda row: (*row[2:], row)):
        if first in readings:
            best[second] = first, is_confident
    for entry, reading in readings.items():
        home, is_sure = entry, True
        while home in best:
            home, is_sure = best[home][0], is_sure and best[home][1]
        if home != entry:
            (readings[home].aligned if is_sure else readings[home].likely).append(reading.entry)
    return [reading for entry, reading in readings.items() if entry not in best]
