"""Corrections for the labels, edges and properties that a statement names and the lexicon lacks."""

from collections.abc import Iterator
from itertools import pairwise

from lexgraph.errors import NotFoundError, unknown
from lexgraph.graph.schema import NodeType
from lexgraph.statements.outline import Outline
from lexgraph.statements.patterns import COMMON_LABEL, Edge, Node, properties_of
from lexgraph.statements.tokens import flattened, quoted

# The nodes that a lexicon has on Neo4j beside those of its model.
BOOKKEEPING = {"LexgraphLock": "writer lock", "LexgraphStore": "lexgraph"}
_REMEDY = "`lexgraph model` lists them."
# What these give has fields of its own, such as `.year`.
_WITH_FIELDS = {"yield", "date", "time", "datetime", "localtime", "localdatetime", "duration"}


def unknown_names(outline: Outline) -> Iterator[tuple[NotFoundError, str]]:
    """For each name that the model lacks, the error and a query that finds it on a server."""
    labels = {node.label for node in outline.model.nodes}
    edges = {edge.name for edge in outline.model.edges}
    named = [(name, name in edges) for name in outline.label_tests] + [
        (name, isinstance(element, Edge))
        for match in outline.matches
        for element, filler in match.fillers
        for name in filler.labels
    ]
    for name, is_edge in dict.fromkeys(named):
        if is_edge and name not in edges:
            yield unknown("edge", name, edges, _REMEDY), _search(f"()-[:{quoted(name)}]->()")
        elif not is_edge and name not in {*labels, COMMON_LABEL, *BOOKKEEPING}:
            yield unknown("label", name, labels, _REMEDY), _search(f"(:{quoted(name)})")
    own_keys = _own_keys(outline)
    for element, key in dict.fromkeys(outline.reads):
        if element or (own_keys is not None and key not in own_keys):
            yield from _unknown_property(outline, element, key)


def _unknown_property(
    outline: Outline, element: Node | Edge | None, key: str
) -> Iterator[tuple[NotFoundError, str]]:
    types = element.types if element else set(outline.model.types)
    known = {name for kind in types for name in properties_of(kind)}
    if types and key not in known:
        names = sorted({kind.label if isinstance(kind, NodeType) else kind.name for kind in types})
        owner = f" of {' or '.join(names)} named" if len(names) <= 2 else ""
        label = f":{names[0]}" if len(names) == 1 else ""
        pattern = f"()-[x{label}]->()" if isinstance(element, Edge) else f"(x{label})"
        remedy = f"It has {', '.join(sorted(known)) or 'none'}." if label else _REMEDY
        error = unknown(f"property{owner}", key, known, remedy)
        yield error, _search(f"{pattern} WHERE x.{quoted(key)} IS NOT NULL")


def _own_keys(outline: Outline) -> set[str] | None:
    """The keys that the statement's own maps may have. None if there is no telling."""
    tokens = list(flattened(outline.tokens))
    if not outline.matches or any(
        token.text.lower() in _WITH_FIELDS
        or (token.kind == "parameter" and isinstance(outline.parameters[token.name], list | dict))
        for token in tokens
    ):
        return None
    return {token.name for before, token in pairwise(tokens) if before.kind != "."}


def _search(pattern: str) -> str:
    return f"MATCH {pattern} RETURN 1 LIMIT 1"
