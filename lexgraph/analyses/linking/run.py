"""Reads the input of linking from the graph, and gives its results the graph's form."""

from collections.abc import Iterator

import polars as pl

from lexgraph.analyses.linking.classes import link_classes
from lexgraph.analyses.linking.decisions import Decision
from lexgraph.analyses.linking.entries import link_entries
from lexgraph.analyses.linking.model import ENTRY_ROLE, ROLE_ENTRY, VERBENET
from lexgraph.analyses.linking.readings import is_relevant
from lexgraph.analyses.linking.verbnet_roles import VerbNet
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXT, TEXTS, Tables
from lexgraph.store.schedule import MissingInputError

_FRENCH = "(c:VerbNetClass {part: $part})"
_VERBNET = (
    f"""MATCH {_FRENCH} OPTIONAL MATCH (c)-[:SUBCLASS_OF]->(p:VerbNetClass)
    RETURN c.name AS name, p.name AS parent, c.depth AS depth, c.tables AS tables""",
    f"""MATCH {_FRENCH}-[:HAS_SYNTAX]->(f:VerbNetFrame)
    RETURN c.name AS name, f.complements, f.roles, f.alternation ORDER BY f.id""",
    f"MATCH {_FRENCH}-[h:HAS_ROLE]->(r:Role) RETURN c.name AS name, r.id, h.restrictions",
    f"MATCH (v:Verb)-[m:MEMBER_OF]->{_FRENCH} RETURN c.name AS name, v.lemma, m.reflexive",
)
_ENTRIES = """MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry {predicator: true})
    RETURN e.id AS id, v.lemma AS lemma, e.valency AS valency, e.vtype AS vtype"""
_LINKS = """MATCH (a:Entry)-[l:LINKED_TO]->(b:Entry)
    RETURN a.id AS `start`, b.id AS `end`, l.kind AS kind, l.example AS example"""
_ROWS = """MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)-[:IN_TABLE]->(t:LadlTable)
    RETURN e.id AS id, v.lemma AS lemma, t.id AS `table`, e.clitic AS clitic"""
_TABLES = "MATCH (t:LadlTable) RETURN t.id AS id, t.construction AS construction"
_FEATURES = """MATCH (n:{})-[h:HAS_FEATURE]->(f:Feature)
    WHERE f.id IN $features AND h.value IN ['+', '++'] RETURN n.id AS id, f.id AS features"""

_CLASSES = """MATCH (c:VerbClass)-[:IN_TABLE]->(t:LadlTable)
    RETURN c.key AS key, t.id AS tables"""
_CLASS_INTENTS = """MATCH (c:VerbClass) WHERE size(c.tables) > 0
    RETURN c.key AS key, c.id AS id, c.classification AS classification, c.frames AS frames,
           c.features AS features, c.size AS size, c.verbs AS verbs"""
_SLOTS = """MATCH (r:EntryRole)-[:OF_ENTRY]->(e:Entry)<-[:HAS_ENTRY]-(v:Verb)
    RETURN r.id AS id, v.lemma AS lemma, e.valency AS valency, e.vtype AS vtype"""
_NOTES = """MATCH (n:Note {kind: 'role', status: 'current'})
    RETURN n.class_id, n.frame, n.complement, n.role, n.decision, n.number, n.author"""


def entry_roles(graph: Reader) -> Iterator[Tables]:
    """Nothing without a French VerbNet, which alone names roles."""
    classes, frames, roles, members = (graph.table(each, {"part": VERBENET}) for each in _VERBNET)
    if classes.is_empty():
        return
    names = [name for [name] in graph.rows("MATCH (f:Feature) RETURN f.id").values]
    relevant = {"features": ["", *filter(is_relevant, names)]}

    def with_features(cypher: str, label: str) -> pl.DataFrame:
        features = graph.table(_FEATURES.format(label), relevant).cast(TEXT)
        lists = features.sort("features").group_by("id").agg("features")
        joined = graph.table(cypher).cast(TEXT).join(lists, on="id", how="left")
        return joined.with_columns(pl.col("features").fill_null([])).sort("id")

    entries = graph.table(_ENTRIES).cast(TEXT)
    rows = with_features(_ROWS, "Entry").join(entries, "lemma", "semi", maintain_order="left")
    found = link_entries(
        entries,
        graph.table(_LINKS),
        rows.drop("id"),
        with_features(_TABLES, "LadlTable"),
        VerbNet(classes, frames, roles, members, rows.select("table", "lemma")),
    ).with_columns(
        id=pl.format("{}/{}/{}", "entry", "ladl_table", "slot"),
        name=pl.format("{} = {}", "complement", pl.col("role").fill_null("?")),
    )
    yield {ENTRY_ROLE: found.drop("entry"), ROLE_ENTRY: found.select(start="id", end="entry")}


def class_roles(graph: Reader) -> Iterator[Tables]:
    notes = [Decision(*row) for row in graph.rows(_NOTES).values]
    yield link_classes(stored_classes(graph), stored_slots(graph), notes)


def stored_classes(graph: Reader) -> pl.DataFrame:
    classes = graph.table(_CLASS_INTENTS)
    if classes.is_empty():
        raise MissingInputError("Linking needs classes with LADL tables. Run `lexgraph classify`.")
    tables = graph.table(_CLASSES).sort("tables").group_by("key").agg("tables")
    return classes.cast({"features": TEXTS}).join(tables, on="key")


def stored_slots(graph: Reader) -> pl.DataFrame:
    slots = graph.stored(ENTRY_ROLE).drop("name", "complement", "evidence", "part")
    return slots.rename({"ladl_table": "table"}).join(graph.table(_SLOTS).cast(TEXT), on="id")
