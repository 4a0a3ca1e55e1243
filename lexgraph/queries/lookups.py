"""Values that a query looks up beforehand, since an engine would be slow with them inside."""

from collections.abc import Callable, Mapping
from typing import Any

from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXT, TEXTS
from lexgraph.queries.object_presets import PRESET_LOOKUPS

# From this share of all structures on, a scan beats following the verb's own edges.
_FREQUENT_VERB = 1 / 100


def _slot_complements(graph: Reader, values: Mapping[str, Any]) -> list[str]:
    rows = graph.rows(
        "MATCH (:Verb {id: $verb})-[:HAS_SKETCH]->(k:Sketch {slot: $slot}) RETURN k.complements",
        {"verb": values["verb"], "slot": values["slot"]},
    )
    return [complement for [complements] in rows.values for complement in complements]


def _frequent(graph: Reader, values: Mapping[str, Any]) -> bool:
    if not graph.takes_hints:
        return False
    rows = graph.rows(
        "MATCH (:Verb {id: $verb})-[:HAS_USAGE]->(u:Usage) WITH sum(u.count) AS occurrences "
        "MATCH (c:Corpus) RETURN occurrences, sum(c.structures)",
        {"verb": values["verb"]},
    )
    return any((own or 0) > _FREQUENT_VERB * every for own, every in rows.values)


def _nearest_classes(graph: Reader, values: Mapping[str, Any]) -> list[dict[str, Any]]:
    from lexgraph.fca.comparison import nearest  # which loads numpy

    cypher = (
        "MATCH (c:VerbClass {classification: $name}) OPTIONAL MATCH (c)<-[:MEMBER_OF]-(v:Verb) "
        "WITH c.id AS id, collect(v.id) AS verbs RETURN id, verbs"
    )
    first, second = (
        graph.table(cypher, {"name": values[key]}).cast({"id": TEXT, "verbs": TEXTS})
        for key in ("first", "second")
    )
    # ladybug cannot tell the type of an empty list.
    return nearest(first, second).sort("id").to_dicts() or [{"id": "", "match": "", "overlap": 0.0}]


LOOKUPS: Mapping[str, Callable[[Reader, Mapping[str, Any]], Any]] = {
    "slot_complements": _slot_complements,
    "frequent": _frequent,
    **PRESET_LOOKUPS,
    "nearest_classes": _nearest_classes,
}
