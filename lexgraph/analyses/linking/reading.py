"""What linking reads from the graph."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import polars as pl

from lexgraph.analyses.alignment.run import align
from lexgraph.analyses.linking.findings import LADL, Context, Match
from lexgraph.analyses.linking.labels import labels
from lexgraph.analyses.linking.verbnet_roles import TableRoles, VerbNetClass, frames_of
from lexgraph.analyses.matching.inventory import Entry, Inventory
from lexgraph.graph.engine import Reader
from lexgraph.sources.lexicons import reader

_MATCHES = """MATCH (a:Alignment)
    RETURN a.first AS first, a.second AS second, a.score AS score, a.confident AS confident"""
_LINKS = """MATCH (a:Entry)-[l:LINKED_TO]->(b:Entry) WHERE l.kind IS NOT NULL
    RETURN a.id AS `start`, b.id AS `end`, l.kind AS kind, coalesce(l.example, '') AS example"""
_CLASSES = """MATCH (c:VerbNetClass) OPTIONAL MATCH (c)-[:SUBCLASS_OF]->(p:VerbNetClass)
    RETURN c.depth AS depth, c.id AS id, p.id AS parent, c.tables AS tables"""
_MEMBERS = """MATCH (e:Entry)-[:IN_CLASS]->(c:VerbNetClass)
    RETURN e.id AS entry, c.id AS id, c.name AS name"""


def linked_lexicons(graph: Reader, lexicons: Sequence[str]) -> list[str]:
    """Those whose entries get roles. LADL rows and a VerbNet's members only pass them on."""
    return [name for name in lexicons if name != LADL and name not in reader.verbnets(graph)]


def slot_labels(
    graph: Reader, language: str, entries: Collection[Entry]
) -> dict[str, dict[int, str]]:
    verbs = {entry.verb for entry in entries}
    own = reader.own_frames(
        graph, language, {entry.lexicon for entry in entries}, verbs if len(verbs) == 1 else None
    )
    frames = dict(own.explode("marked").group_by("entry").agg(pl.col("marked").sort()).rows())
    return {
        entry.id: labels(tuple(frames.get(entry.id, ())), entry.slots, language)
        for entry in entries
    }


def read_context(
    graph: Reader, inventory: Inventory, every: Sequence[Entry], linked: Sequence[Entry]
) -> Context:
    entries = {entry.id: entry for entry in every}
    links: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
    for start, end, kind, example in sorted(graph.table(_LINKS).rows()):
        links[start].append((end, kind, example))
        links[end].append((start, kind, example))
    tables: dict[str, tuple[str, ...]] = {}
    for _, key, parent, own in sorted(graph.table(_CLASSES).rows()):
        tables[key] = tuple(own or tables.get(parent, ()))
    classes, memberships = {}, defaultdict(list)
    for entry, key, name in sorted(graph.table(_MEMBERS).rows()):
        if member := entries.get(entry):
            classes[entry] = VerbNetClass(name, tables[key], frames_of(member))
            memberships[member.verb].append(classes[entry])
    pairs = [pair for pair in graph.table(_MATCHES).rows() if pair[0] in entries]
    if not pairs and len(inventory.lexicons) > 1:  # no `build` has aligned them yet
        pairs = align(graph, inventory)["first", "second", "score", "confident"].rows()
    matches: dict[str, list[Match]] = defaultdict(list)
    for first, second, score, is_confident in sorted(pairs, key=lambda pair: (-pair[2], pair)):
        if is_confident:
            matches[first].append(Match(entries[second], score))
            matches[second].append(Match(entries[first], score))
    return Context(
        inventory.language,
        matches,
        {pair[:2] for pair in pairs},
        links,
        slot_labels(graph, inventory.language, linked),
        classes,
        TableRoles(memberships, [entry for entry in every if entry.lexicon == LADL]),
    )
