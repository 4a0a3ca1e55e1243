"""Entries to nodes and back.

A part is replaced whole, and every write lists the parts. So entries are spread over a fixed
number of parts, of which a save rewrites one, and the history is a part that is only added to.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

import polars as pl

from lexgraph.curation.entries import model
from lexgraph.curation.entries.entry import Credit, Entry, Example, Sense, short_key
from lexgraph.curation.entries.revisions import Change
from lexgraph.graph.core import VERB
from lexgraph.graph.engine import Draft, Reader
from lexgraph.graph.schema import GraphType, NodeType, Tables

HISTORY = "entries:history"
_LISTS = ("translations", "frames", "patterns", "readings", "sentences")

Row = dict[str, Any]


def part_of(headword: str) -> str:
    """One of 256 parts."""
    return f"entries:{short_key(headword)[:2]}"


def read(graph: Reader, key: str, values: Iterable[str]) -> dict[str, Entry]:
    """The entries whose `id`, `verb`, `language` or `part` is one of the values, by their ids."""
    while True:
        wanted = list(values := list(values))
        headwords = _rows(graph, model.HEADWORD, key, wanted)
        ids = [row["id"] for row in headwords]
        senses, examples = (_rows(graph, n, "headword", ids) for n in (model.SENSE, model.EXAMPLE))
        # A save between the three reads would mix two revisions.
        if isinstance(graph, Draft) or headwords == _rows(graph, model.HEADWORD, key, wanted):
            return _entries(headwords, senses, examples)


def changes(graph: Reader, headword: str) -> list[Change]:
    names = ("headword", "revision", "author", "time", "name", "replaced", "undoes")
    rows = _rows(graph, model.CHANGE, "headword", [headword])
    found = (Change(*(row[name] for name in names)) for row in rows)
    return sorted(found, key=lambda change: change.revision)


def last_revisions(graph: Reader, headwords: list[str]) -> dict[str, int]:
    """A deleted entry's history goes on when the entry is begun again."""
    cypher = "MATCH (c:Change) WHERE c.headword IN $ids RETURN c.headword, max(c.revision)"
    return dict(graph.rows(cypher, {"ids": headwords}).values) if headwords else {}


def write(draft: Draft, entries: Mapping[str, Entry | None], made: Iterable[Change]) -> None:
    """Puts entries in place of the stored ones. `entries` must have all those of their parts."""
    draft.drop({part_of(headword) for headword in entries})
    add(draft, filter(None, entries.values()), made)


def add(draft: Draft, entries: Iterable[Entry], made: Iterable[Change]) -> None:
    rows: dict[GraphType, list[Row]] = defaultdict(list)
    for entry in entries:
        for kind, row in _nodes_and_edges(entry):
            rows[kind].append(row)
    for change in made:
        names = {"id": f"{change.headword}#{change.revision}", "name": change.summary}
        rows[model.CHANGE].append(vars(change) | names | {"part": HISTORY})
    tables: Tables = {kind: pl.DataFrame(each, dict(kind.columns)) for kind, each in rows.items()}
    draft.add(None, tables)


def _nodes_and_edges(entry: Entry) -> Iterable[tuple[GraphType, Row]]:
    shared = {"headword": entry.id, "part": part_of(entry.id)}
    yield VERB, {"id": entry.verb, "name": entry.lemma, **vars(entry)}
    credits = {
        "sources": [credit.name for credit in entry.credits],
        "kinds": [credit.kind for credit in entry.credits],
        "licences": [credit.licence for credit in entry.credits],
    }
    names = {"id": entry.id, "name": entry.headword, "verb": entry.verb, "status": entry.status}
    yield model.HEADWORD, vars(entry) | credits | names | shared | {"sort_key": entry.sort_key}
    yield model.HAS_HEADWORD, {"start": entry.verb, "end": entry.id}
    for number, sense in enumerate(entry.senses, 1):
        key = f"{entry.id}/{sense.id}"
        yield model.SENSE, vars(sense) | shared | {"id": key, "name": sense.label, "number": number}
        yield model.HAS_SENSE, {"start": entry.id, "end": key}
        for place, example in enumerate(sense.examples, 1):
            names = {"id": f"{key}/{place}", "name": example.text[:40], "sense": key}
            yield model.EXAMPLE, vars(example) | shared | names | {"number": place}
            yield model.QUOTES, {"start": key, "end": names["id"]}


def _rows(graph: Reader, node: NodeType, key: str, values: list[str]) -> list[Row]:
    """Nodes in the order of their ids. What a user's Cypher left null is empty."""
    if not values:
        return []
    returned = ", ".join(f"n.`{name}` AS `{name}`" for name in node.columns)
    cypher = f"MATCH (n:{node.label}) WHERE n.`{key}` IN $values RETURN {returned}"
    empty = {name: dtype.to_python()() for name, dtype in node.columns.items()}
    rows = graph.table(cypher, {"values": values}).sort("id").iter_rows(named=True)
    return [{k: empty[k] if value is None else value for k, value in row.items()} for row in rows]


def _entries(headwords: list[Row], senses: list[Row], examples: list[Row]) -> dict[str, Entry]:
    quoted, held = defaultdict(list), defaultdict(list)
    for row in sorted(examples, key=lambda row: row["number"]):
        names = ("text", "source", "place", "start", "stop", "suggested")
        quoted[row["sense"]].append(Example(*(row[name] for name in names)))
    for row in sorted(senses, key=lambda row: row["number"]):
        lists: Row = {name: tuple(row[name]) for name in _LISTS}
        held[row["headword"]].append(
            Sense(
                row["id"].rpartition("/")[2],
                row["name"],
                row["definition"],
                examples=tuple(quoted[row["id"]]),
                status=row["status"] or "draft",
                origin=row["origin"] or "author",
                **lists,
            )
        )
    return {
        row["id"]: Entry(
            row["language"],
            row["id"].partition(":")[2],
            row["lemma"],
            row["scope"],
            tuple(held[row["id"]]),
            tuple(row["excluded"]),
            tuple(map(Credit, row["sources"], row["kinds"], row["licences"])),
            row["revision"],
        )
        for row in headwords
    }
