"""Values that a query looks up beforehand, since ladybug plans it badly with them inside."""

from collections.abc import Callable, Mapping
from typing import Any

from lexgraph.graph.engine import Reader

# From this share of all structures on, a scan beats following the verb's own edges.
_FREQUENT_VERB = 1 / 100


def _slot_complements(graph: Reader, values: Mapping[str, Any]) -> list[str]:
    rows = graph.rows(
        "MATCH (:Verb {id: $verb})-[:HAS_SKETCH]->(k:Sketch {slot: $slot}) RETURN k.complements",
        {"verb": values["verb"], "slot": values["slot"]},
    )
    return [complement for [complements] in rows.values for complement in complements]


def _frequent(graph: Reader, values: Mapping[str, Any]) -> bool:
    rows = graph.rows(
        "MATCH (:Verb {id: $verb})-[:HAS_USAGE]->(u:Usage) WITH sum(u.count) AS occurrences "
        "MATCH (c:Corpus) RETURN occurrences, sum(c.structures)",
        {"verb": values["verb"]},
    )
    return any((own or 0) > _FREQUENT_VERB * every for own, every in rows.values)


LOOKUPS: Mapping[str, Callable[[Reader, Mapping[str, Any]], Any]] = {
    "slot_complements": _slot_complements,
    "frequent": _frequent,
    "frequent_any_head": lambda graph, values: values["head"] is None and _frequent(graph, values),
    "frequent_one_head": lambda graph, values: bool(values["head"]) and _frequent(graph, values),
}
