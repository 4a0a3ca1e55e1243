"""Cypher as Neo4j reads it, in the forms that ladybug takes or runs well."""

import re
from typing import Any

from lexgraph.graph.engine import Parameters
from lexgraph.graph.hints import with_hints

TEXT_OR_COMMENT = re.compile(
    r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`[^`]*`|//[^\n]*|/\*.*?\*/""", re.DOTALL
)


def _in_code(pattern: str) -> re.Pattern[str]:
    """Also matches texts and comments, with no group set, so that they can be passed over."""
    return re.compile(f"{TEXT_OR_COMMENT.pattern}|{pattern}", re.DOTALL)


_PARAMETER = _in_code(r"\$(\w+)")
_OPTIONAL_FILTER = _in_code(r"\((\w+\.\w+ = \$(\w+)) OR \$\2 IS NULL\)")
_LIST_FILTER = _in_code(r"""\[(\w+) IN ([\w.]+) WHERE ([^\[\]|'"`/]+)\]""")


def translated(cypher: str, parameters: Parameters) -> tuple[str, dict[str, Any]]:
    def list_filter(found: re.Match[str]) -> str:
        return found.expand(r"list_filter(\2, \1 -> \3)") if found[1] else found[0]

    def optional_filter(found: re.Match[str]) -> str:
        # ladybug would read the property even for a filter that is not given.
        if found[2] not in parameters:
            return found[0]
        return "(true)" if parameters[found[2]] is None else f"({found[1]})"

    def parameter(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        # As parameters, 100 and 100 would be bytes, and their sum would overflow.
        if type(value := parameters.get(found[1])) is int:
            return f"({value})"
        return f"$`{found[1]}`"  # a reserved name, such as $table, needs the backticks

    cypher = with_hints(cypher, parameters)
    cypher = _OPTIONAL_FILTER.sub(optional_filter, _LIST_FILTER.sub(list_filter, cypher))
    quoted = {f"`{name}`": value for name, value in parameters.items()}
    return _PARAMETER.sub(parameter, cypher), quoted
