"""Which classification a question is about when it names none."""

from collections.abc import Mapping
from typing import Any

from lexgraph.graph.engine import Reader

DEFAULT_NAME = "default"

_CLASSIFICATIONS = "MATCH (k:Classification) RETURN k.id, k.language, k.basis, k.lexicons"
_WITH_CLASS = "MATCH (c:VerbClass {id: $id}) RETURN c.classification"
_WITH_TABLE = "MATCH (c:VerbClass) WHERE $id IN c.tables RETURN DISTINCT c.classification"
_WITH_VERB = "MATCH (:Verb {id: $id})-[:CLASSIFIED_IN]->(k:Classification) RETURN k.id"


def default_name(corpus: str | None) -> str:
    return f"{corpus}-corpus" if corpus else DEFAULT_NAME


def main_classification(graph: Reader, values: Mapping[str, Any]) -> str:
    """The one that has the question's class, verb or table, and that `build` made."""
    verb = values.get("verb") or next(iter(values.get("verbs") or ()), None)
    cypher, key = (_WITH_CLASS, values["class"]) if values.get("class") else (_WITH_VERB, verb)
    holders = [name for [name] in graph.rows(cypher, {"id": key}).values] if key else []
    if not key and (table := values.get("table") or next(iter(values.get("tables") or ()), None)):
        holders = [name for [name] in graph.rows(_WITH_TABLE, {"id": table}).values]
    ranked = sorted(
        (name not in holders, _precedence(basis, lexicons), name not in (DEFAULT_NAME, own), name)
        for name, language, basis, lexicons in graph.rows(_CLASSIFICATIONS).values
        for own in [default_name(language)]
    )
    return str(ranked[0][-1]) if ranked else DEFAULT_NAME


def _precedence(basis: str, lexicons: list[str] | None) -> int:
    """Other lexicons come last, so that importing one changes no answer that there was."""
    if basis == "corpus":
        return 1
    return 0 if lexicons == ["dicovalence", "ladl"] else 2
