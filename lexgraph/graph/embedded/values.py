"""ladybug's values in the form that Neo4j's have."""

from decimal import Decimal
from typing import Any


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
