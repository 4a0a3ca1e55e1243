"""Join orders that ladybug takes, written in a query as comments, which Neo4j passes over.

// If $frequent and not $head: HINT s JOIN (v JOIN r)
"""

import re
from collections.abc import Mapping
from typing import Any

_HINT = re.compile(r"^// If ([$\w ]+): (HINT [\w ()]+\n)", re.MULTILINE)
_CONDITION = re.compile(r"(not )?\$(\w+)")


def with_hints(cypher: str, values: Mapping[str, Any]) -> str:
    """The Cypher with the hints whose conditions hold, as code, and without the others."""

    def holds(conditions: str) -> bool:
        terms = _CONDITION.findall(conditions)
        return all(bool(values.get(name)) != bool(negated) for negated, name in terms)

    return _HINT.sub(lambda hint: hint[2] if holds(hint[1]) else "", cypher)


def without_hints(cypher: str) -> str:
    return _HINT.sub("", cypher)
