"""Runs linking for entries and for classes, and gives the results the graph's form."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

import polars as pl

from lexgraph.analyses.linking import reading, votes
from lexgraph.analyses.linking.analogy import add_by_analogy
from lexgraph.analyses.linking.classes import link_classes
from lexgraph.analyses.linking.decisions import Decision, decide_entry
from lexgraph.analyses.linking.entries import link_verb
from lexgraph.analyses.linking.findings import LADL, Finding, Readings
from lexgraph.analyses.linking.model import ENTRY_ROLE, ROLE_ENTRY
from lexgraph.analyses.matching.inventory import lexicons_by_precedence, read_inventory
from lexgraph.graph.engine import Reader, column
from lexgraph.graph.schema import FLOAT, INTEGER, TEXT, TEXTS, Tables
from lexgraph.sources.lexicons import reader
from lexgraph.store.schedule import MissingInputError

_WITH_ROLES = """MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)
    WHERE size(e.roles) > 0 AND e.words IS NOT NULL RETURN DISTINCT v.language AS language"""
_CLASSES = """MATCH (c:VerbClass)-[:IN_CLASSIFICATION]->(k:Classification)
    RETURN c.key AS key, c.id AS id, c.classification AS classification, c.tables AS tables,
           c.frames AS frames, c.features AS features, c.size AS size, c.verbs AS verbs,
           k.language AS language"""
_SLOTS = """MATCH (r:EntryRole)-[:OF_ENTRY]->(e:Entry)<-[:HAS_ENTRY]-(v:Verb)
    RETURN r.id AS id, e.id AS entry, e.resource AS lexicon, v.lemma AS lemma,
           v.language AS language"""
_NOTES = """MATCH (n:Note {kind: 'role', status: 'current'})
    RETURN n.class_id, n.frame, n.complement, n.role, n.decision, n.number, n.author, n.tables,
           n.entry, n.verb"""
_SCHEMA = {
    **dict.fromkeys(["entry", "ladl_table"], TEXT),
    "slot": INTEGER,
    **dict.fromkeys(["complement", *Finding._fields], TEXT),
    "confidence": FLOAT,
}


def _decisions(graph: Reader) -> list[Decision]:
    return [Decision(*row) for row in graph.rows(_NOTES).values]


def entry_roles(graph: Reader) -> Iterator[Tables]:
    """Nothing for a language in which neither a lexicon nor a note names roles."""
    decisions = [each for each in _decisions(graph) if each.entry]
    noted = {each.verb.partition(":")[0] for each in decisions}
    rows = [
        row
        for language in sorted({*column(graph, _WITH_ROLES), *noted})
        for row in _roles_in(graph, language, decisions)
    ]
    found = pl.DataFrame(rows, _SCHEMA, orient="row").with_columns(
        pl.col("confidence").round(2),
        id=pl.format("{}/{}/{}", "entry", pl.col("ladl_table").fill_null(""), "slot"),
        name=pl.format("{} = {}", "complement", pl.col("role").fill_null("?")),
    )
    yield {ENTRY_ROLE: found.drop("entry"), ROLE_ENTRY: found.select(start="id", end="entry")}


def _roles_in(
    graph: Reader, language: str, decisions: list[Decision]
) -> Iterator[tuple[object, ...]]:
    lexicons = lexicons_by_precedence(graph, language)
    names, noted = reading.linked_lexicons(graph, lexicons), defaultdict(list)
    for decision in decisions:
        noted[decision.entry].append(decision)
    if not names and not noted:
        return
    inventory = read_inventory(graph, language, lexicons)
    every = inventory.listed()
    linked = [each for each in every if each.slots and (each.lexicon in names or each.id in noted)]
    context = reading.read_context(graph, inventory, every, linked)
    rows = defaultdict(list)
    for row in (entry for entry in every if entry.lexicon == LADL):
        rows[row.verb].append(row)
    readings: dict[str, Readings] = {}
    for verb, entries in groupby(sorted(linked, key=lambda e: e.verb), lambda e: e.verb):
        readings |= link_verb(list(entries), rows[verb], context)
    add_by_analogy(linked, readings)
    for entry in linked:
        own, labels = readings.get(entry.id, {}), context.labels[entry.id]
        for table, findings in decide_entry(own, labels, noted.get(entry.id, [])).items():
            for number, label in labels.items():
                yield entry.id, table, number, label, *findings.get(number, Finding())


def class_roles(graph: Reader) -> Iterator[Tables]:
    decisions = [each for each in _decisions(graph) if each.class_id]
    yield link_classes(stored_classes(graph), stored_slots(graph), decisions)


def stored_classes(graph: Reader) -> pl.DataFrame:
    classes = graph.table(_CLASSES)
    if classes.is_empty():
        raise MissingInputError("Linking needs classes. Run `lexgraph classify`.")
    return classes.cast(dict.fromkeys(("tables", "frames", "features", "verbs"), TEXTS))


def stored_slots(graph: Reader) -> pl.DataFrame:
    """The stored roles of entries, with a row for each of their frames in which the slot stands."""
    slots = (
        graph.stored(ENTRY_ROLE).drop("name", "evidence", "part").rename({"ladl_table": "table"})
    )
    slots = slots.join(graph.table(_SLOTS).cast(TEXT), on="id")
    lexicons = slots.group_by("language").agg(pl.col("lexicon").unique()).rows()
    frames = [reader.own_frames(graph, *each) for each in lexicons or [("", [])]]
    return votes.places_of_slots(slots, pl.concat(frames))
