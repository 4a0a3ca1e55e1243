"""A user's own Cypher on the embedded engine: what may run, and how its values come back."""

import re
from decimal import Decimal
from typing import Any

from lexgraph.errors import UsageError
from lexgraph.graph.embedded.dialect import TEXT_OR_COMMENT
from lexgraph.graph.engine import Parameters

# ladybug's read-only mode still lets COPY and EXPORT write files, and lexgraph could not
# keep tables that a user has added or altered.
_NOT_A_QUERY = re.compile(
    r"\s*(?:(?:PROFILE|EXPLAIN(?:\s+LOGICAL)?)\s+)?"
    r"(COPY|EXPORT|IMPORT|ATTACH|USE|(?:FORCE\s+|UN)?INSTALL|UPDATE|LOAD(?!\s+(?:FROM|WITH))"
    r"|ALTER|DROP|COMMENT|BEGIN|CREATE\s+(?:NODE|REL|MACRO|SEQUENCE|TYPE|GRAPH))\b",
    re.IGNORECASE,
)


def check_statement(cypher: str, parameters: Parameters) -> None:
    code = TEXT_OR_COMMENT.sub(" ", cypher).strip().removesuffix(";")
    if ";" in code or not code:
        raise UsageError("Give one Cypher statement.")
    if refused := _NOT_A_QUERY.match(code):
        raise UsageError(
            f"{refused[1].upper()} is not a query on the lexicon's nodes and edges. "
            "To save an answer use --format csv; to save the lexicon, `lexgraph dump`."
        )
    # ladybug would answer with no rows.
    if missing := sorted(set(re.findall(r"\$(\w+)", code)) - set(parameters)):
        raise UsageError(f"The statement needs a value for ${missing[0]}.")


def plain(value: Any) -> Any:
    """A value as Neo4j's would come back: nodes and edges as maps, paths as lists of them."""
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else float(value)
    if isinstance(value, list):
        return [plain(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "_NODES" in value:
        return {"nodes": plain(value["_NODES"]), "edges": plain(value["_RELS"])}
    if "_LABEL" not in value:
        return {key: plain(item) for key, item in value.items()}
    properties = {k: v for k, v in sorted(value.items()) if v is not None and k[0] != "_"}
    return {"_label": value["_LABEL"], **properties}
