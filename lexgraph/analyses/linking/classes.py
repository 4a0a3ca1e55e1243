"""The thematic grids of classes, and the role of each complement of each of their frames."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import polars as pl
import pyarrow as pa

from lexgraph.analyses.linking import model, votes
from lexgraph.analyses.linking.decisions import Decision, Ruling, inherited, overrule, ruling, said
from lexgraph.analyses.linking.votes import Place, Verdict, Vote
from lexgraph.graph.core import ROLE
from lexgraph.graph.schema import INTEGER, TEXT, NodeType, Tables
from lexgraph.valency.frames import Complement, complements_of, frame_id, without_markers

Record = dict[str, Any]


class _Class(NamedTuple):
    key: str
    id: str
    classification: str
    tables: list[str]
    frames: list[str]
    features: list[str]
    size: int


def link_classes(classes: pl.DataFrame, found: pl.DataFrame, notes: Sequence[Decision]) -> Tables:
    """Takes the classes with their `verbs`, and the slots of entries from `places_of_slots`."""
    covered = votes.in_classes(classes, found)
    counted = votes.count(covered)
    variants: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for place in counted:
        variants[place[:3]].add(place.variant)
    listed = [_Class(*row) for row in classes.select(_Class._fields).sort("key").rows()]
    intents: dict[str, dict[str, frozenset[str]]] = defaultdict(dict)
    for each in listed:
        intent = frozenset([*each.tables, *each.frames, *each.features])
        intents[each.classification][each.id] = intent
    tables = {each.id: each.tables for each in listed}
    voted = {place.key for place in counted}
    links, grids = [], []
    for each in listed:
        for table in sorted(each.tables) or [""]:
            decisions = inherited(notes, intents[each.classification], tables, each.id, table)
            # Of the classes that no table gives a meaning, most have nothing to show.
            if not (table or decisions or each.key in voted):
                continue
            own = [
                link
                for frame in each.frames
                for link in _link_frame(
                    each, table, frame, variants[each.key, table, frame], counted, decisions
                )
            ]
            links += own
            grids.append(_grid(each, table, own))
    link_nodes, grid_nodes = _nodes(model.LINKING, links), _nodes(model.GRID, grids)
    with_role = link_nodes.drop_nulls("role")
    return {
        ROLE: with_role.select(id="role", name="role").unique(),
        model.LINKING: link_nodes.drop("key"),
        model.GRID: grid_nodes.drop("key"),
        model.LINKING_CLASS: link_nodes.select(start="id", end="key"),
        model.GRID_CLASS: grid_nodes.select(start="id", end="key"),
        model.LINKING_ROLE: with_role.select(start="id", end="role"),
        model.OVERRULES: _overruled(links, covered, classes),
    }


def _nodes(node: NodeType, records: list[Record]) -> pl.DataFrame:
    columns = {"key": pl.String(), **node.columns}
    del columns["part"]
    # Arrow takes in lists ten times as fast as polars.
    arrays = {name: pa.array([record[name] for record in records]) for name in columns}
    return pl.DataFrame(pa.table(arrays)).cast(pl.Schema(columns))


def _link_frame(
    owner: _Class,
    table: str,
    frame: str,
    variants: set[str],
    counted: dict[Place, list[Vote]],
    decisions: Sequence[Decision],
) -> list[Record]:
    links = []
    for variant in sorted({"", *variants, *_noted_variants(frame, decisions)}):
        for number, complement in enumerate(complements_of(variant or frame)):
            if complement.category == "CL" or complement.function in ("expl", "prt"):
                continue
            place = Place(owner.key, table, frame, variant, number)
            verdicts = votes.weigh(counted.get(place, ()), owner.size, bool(variant))
            spellings = (frame, variant, without_markers(frame))
            ruled = ruling([each for each in decisions if each.concerns(spellings, complement)])
            links += [
                _link(place, complement, verdict) | {"ruling": ruled, "class": owner.id}
                for verdict in overrule(verdicts, ruled, owner.id)
            ]
    _mark_deciding([link for link in links if link["variant"] and link["role"]])
    return links


def _noted_variants(frame: str, decisions: Sequence[Decision]) -> Iterator[str]:
    """The spellings with prepositions that notes name, whether or not an entry has them."""
    for each in decisions if "<" not in frame else ():
        function, _, marker = each.complement.removesuffix(">").partition("<")
        noted = complements_of(each.frame or frame)
        spelled = frame_id(
            term._replace(marker=marker) if marker and term.function == function else term
            for term in noted
        )
        if spelled != frame and without_markers(frame_id(noted)) == frame:
            yield spelled


def _link(place: Place, complement: Complement, verdict: Verdict) -> Record:
    label = complement.function + (f"<{complement.marker}>" if complement.marker else "")
    spelling = place.variant or place.frame
    return {
        **verdict._asdict(),
        "key": place.key,
        "id": f"{place.key}/{place.table}/{spelling}/{place.place}/{verdict.role or ''}",
        "name": f"{label} = {verdict.role or '?'}",
        "ladl_table": place.table or None,
        "frame": place.frame,
        "variant": place.variant,
        "place": place.place,
        "complement": label,
        "support": len(verdict.verbs),
        "decides": False,
    }


def _mark_deciding(links: list[Record]) -> None:
    """Marks the roles that stand elsewhere under another preposition, or yield to another there."""
    places: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    roles: dict[int, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for link in links:
        places[link["role"]][link["variant"]].add(link["place"])
        if "<" in link["complement"]:
            roles[link["place"]][link["variant"]].add(link["role"])
    for link in links:
        link["decides"] = _stands_apart(places[link["role"]], link["variant"]) or (
            "<" in link["complement"] and _stands_apart(roles[link["place"]], link["variant"])
        )


def _stands_apart(by_variant: Mapping[str, set[Any]], variant: str) -> bool:
    return any(by_variant[variant].isdisjoint(others) for others in by_variant.values())


def _grid(owner: _Class, table: str, links: list[Record]) -> Record:
    basic = [link for link in links if not link["variant"]]
    # In the order of the table's construction, N0 first; other roles follow by name.
    ordered = sorted(
        (not str(link["participant"]).startswith("N"), link["participant"] or "", link["role"])
        for link in basic
        if link["role"]
    )
    roles = list(dict.fromkeys(role for *_, role in ordered))
    unlinked = {link["frame"] for link in basic if not link["role"]}
    ambiguous = {link["frame"] for link in basic if link["status"] == "ambiguous"}
    return {
        "key": owner.key,
        "id": f"{owner.key}/{table}",
        "name": f"[{', '.join(roles)}]",
        "ladl_table": table or None,
        "roles": roles,
        "linked": sorted({link["frame"] for link in basic} - unlinked - ambiguous),
        "ambiguous": sorted(ambiguous),
    }


def _overruled(links: list[Record], covered: pl.DataFrame, classes: pl.DataFrame) -> pl.DataFrame:
    """For each slot of an entry, the decision of its verb's smallest class that has one.

    A rejection reaches only the slots that have that role. A frame that leaves a slot out says
    nothing of the entry, since other entries share it. A note on the entry itself prevails.
    """
    columns = [*Place._fields, "start", "new_role", "rejected", "evidence"]
    rows = [
        (link["key"], link["ladl_table"] or "", link["frame"], link["variant"], link["place"],
         link["id"], *outcome, said(decision, link["class"]))
        for link in links
        for decision, outcome in _outcomes(link["ruling"])
    ]  # fmt: skip
    decided = pl.DataFrame(rows, dict.fromkeys(columns, TEXT) | {"place": INTEGER}, orient="row")
    return (
        decided.join(covered.filter("whole", pl.col("basis").ne_missing("note")), on=Place._fields)
        .filter(pl.col("rejected").is_null() | (pl.col("rejected") == pl.col("role")))
        .join(classes.select("key", "size"), on="key")
        .sort("size", pl.col("variant") == "", "start")
        .unique("id", keep="first", maintain_order=True)
        .select("start", "evidence", role="new_role", end="id")
    )


def _outcomes(ruled: Ruling) -> list[tuple[Decision, tuple[str | None, str | None]]]:
    """Each decision, with the role that it gives and the role that it takes away."""
    if ruled.setting:
        return [(ruled.setting, (ruled.setting.role, None))]
    return [(decision, (None, role)) for role, decision in ruled.rejections.items()]
