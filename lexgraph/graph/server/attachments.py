"""What users attach to lexgraph's nodes and edges on a server, and how it outlasts a change.

A replaced node is first retired: an `Entry` becomes a `RetiredEntry`. If a node with its key and
name has taken its place, that successor inherits the user's labels, properties and edges. The
retired node is deleted unless it still holds something of the user's.
"""

from collections.abc import Mapping, Sequence
from functools import partial

from lexgraph.graph.schema import Model, NodeType
from lexgraph.graph.server.connection import OWN, OWN_EDGE, Transaction, is_marked, run
from lexgraph.graph.server.writer import Writer


def clear_retired(writer: Writer) -> None:
    model, in_use = writer.model, writer.labels_in_use()
    labels = [node for node in model.nodes if f"Retired{node.label}" in in_use]
    if kept := [node for node in labels if _delete_unattached(writer, node)]:
        writer.transact(partial(_hand_on, model, kept))
        for node in kept:
            _delete_unattached(writer, node)


def _retired(node: NodeType) -> str:
    return f"MATCH (n:Retired{node.label}&{OWN})"


def _delete_unattached(writer: Writer, node: NodeType) -> bool:
    """Deletes all of the retired nodes that is lexgraph's alone. Is any node left?"""
    as_written = f"{_is_own(writer.model, node)} AND size({_added(writer.model, node)}) = 0"
    attached = (
        f"size(labels(n)) > 2 OR any(key IN keys(n) WHERE NOT key IN {list(node.columns)}) "
        f"OR EXISTS {{ (n)-[r]-(other) WHERE NOT ({as_written}) }}"
    )
    writer.for_each(f"{_retired(node)} WHERE NOT ({attached})", "DETACH DELETE n")
    return bool(
        writer.for_each(_retired(node), f"MATCH (n)-[r]-(other) WHERE {as_written} DELETE r")
    )


def _is_own(model: Model, node: NodeType) -> str:
    """Whether lexgraph wrote the edge `r`, from such a node to `other`."""
    bulk = [
        f"(r:{edge.name} AND other:{far.label}|Retired{far.label})"
        for edge in model.edges_of([node])
        if not is_marked(edge)
        for near, far in ((edge.start, edge.end), (edge.end, edge.start))
        if near is node
    ]
    return f"(other:{OWN} AND ({' OR '.join([*bulk, f'r.{OWN_EDGE} IS NOT NULL'])}))"


def _added(model: Model, node: NodeType) -> str:
    """The names of the properties that a user has given lexgraph's edge `r`."""
    declared = " ".join(
        f"WHEN r:{edge.name} AND (startNode(r):{edge.start.label}|Retired{edge.start.label}) "
        f"AND (endNode(r):{edge.end.label}|Retired{edge.end.label}) THEN {list(edge.properties)}"
        for edge in model.edges_of([node])
        if edge.properties
    )
    known = f"CASE {declared} ELSE [] END" if declared else "[]"
    return f"[key IN keys(r) WHERE key <> '{OWN_EDGE}' AND NOT key IN {known}]"


def _hand_on(model: Model, labels: Sequence[NodeType], transaction: Transaction) -> None:
    successors = {node: _successors(transaction, node) for node in labels}
    successor = {old: new for found in successors.values() for old, new in found.items()}
    moved: set[str] = set()
    for node, found in successors.items():
        edges = run(
            transaction,
            "UNWIND $ids AS id MATCH (n)-[r]-(other) WHERE elementId(n) = id "
            "RETURN elementId(r), type(r), elementId(startNode(r)), elementId(endNode(r)), "
            f"{_is_own(model, node)}, {_added(model, node)}",
            {"ids": list(found)},
        )
        for edge, name, start, end, is_own, added in edges.values:
            if edge not in moved:
                moved.add(edge)
                ids = {"r": edge, "a": successor.get(start, start), "b": successor.get(end, end)}
                _move_edge(transaction, ids, _quoted(name), added if is_own else None)
        for old, new in found.items():
            _move_labels_and_properties(transaction, node, {"old": old, "new": new})


def _successors(transaction: Transaction, node: NodeType) -> dict[str, str]:
    """The element id of each retired node that has a successor, and the successor's."""
    identity = f"RETURN elementId(n), n.`{node.key}`, n.name"
    retired = run(transaction, f"{_retired(node)} {identity}").values
    current = run(
        transaction,
        f"MATCH (n:{node.label}&{OWN}) WHERE n.`{node.key}` IN $keys {identity}",
        {"keys": [key for _, key, _ in retired]},
    )
    by_identity = {(key, name): element for element, key, name in current.values}
    return {old: new for old, key, name in retired if (new := by_identity.get((key, name)))}


def _move_edge(
    transaction: Transaction, ids: Mapping[str, str], name: str, added: list[str] | None
) -> None:
    """Moves a user's edge whole, or the properties `added` to an edge of lexgraph's."""
    match = "MATCH ()-[r]->() WHERE elementId(r) = $r " + _by_id("a", "b")
    if added is None:
        action = f"CREATE (a)-[new:{name}]->(b) SET new = properties(r) DELETE r"
        run(transaction, f"{match} {action}", ids)
    for key in map(_quoted, added or ()):
        twin = f"MATCH (a)-[new:{name}]->(b) WHERE new <> r AND new.{key} IS NULL"
        # Several edges may join the same two nodes, such as an entry's two slots of one kind.
        likeness = "size([key IN keys(new) WHERE new[key] = r[key]])"
        best = f"WITH r, new ORDER BY {likeness} DESC LIMIT 1"
        run(transaction, f"{match} {twin} {best} SET new.{key} = r.{key} REMOVE r.{key}", ids)


def _move_labels_and_properties(
    transaction: Transaction, node: NodeType, ids: Mapping[str, str]
) -> None:
    match = _by_id("old", "new")
    [[labels, keys]] = run(
        transaction,
        f"{match} RETURN labels(old), [key IN keys(old) WHERE coalesce(new[key] = old[key], true)]",
        ids,
    ).values
    moves = [
        f"SET new:{label} REMOVE old:{label}"
        for label in map(_quoted, set(labels) - {OWN, f"Retired{node.label}"})
    ] + [
        f"SET new.{key} = old.{key} REMOVE old.{key}"
        for key in map(_quoted, set(keys) - set(node.columns))
    ]
    if moves:
        run(transaction, " ".join([match, *moves]), ids)


def _by_id(*names: str) -> str:
    return " ".join(f"MATCH ({name}) WHERE elementId({name}) = ${name}" for name in names)


def _quoted(name: str) -> str:
    """Neo4j reads a backslash escape before it looks for the closing backtick."""
    return "`" + name.replace("\\", "\\u005C").replace("`", "``") + "`"
