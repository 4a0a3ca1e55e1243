"""lexgraph's own Cypher, written for Neo4j, in the forms that ladybug takes and runs safely."""

import re
from typing import Any, NamedTuple

from lexgraph.graph.engine import Parameters
from lexgraph.graph.hints import with_hints

# Texts and comments come first, so that what is inside them is passed over.
_FORMS = re.compile(
    r"""'(?:[^'\\]|\\.)*' | "(?:[^"\\]|\\.)*" | `[^`]*` | //[^\n]*
    | \[ (?P<item>\w+) \s+IN\s+ (?P<list>[\w.]+) \s+WHERE\s+ (?P<test>[^\[\]|'"`/]+) \]
    | \( (?P<filter>\w+\.\w+ \s=\s \$(?P<optional>\w+)) \s+OR\s+ \$(?P=optional) \s+IS\sNULL \)
    | SKIP \s+ (?P<skip>\$?\w+) \s+ LIMIT \s+ (?P<limit>\$?\w+) (?P<last>(?:\s|;|//[^\n]*)*+\Z)?
    | \$(?P<parameter>\w+)
    """,
    re.DOTALL | re.VERBOSE,
)


class Translation(NamedTuple):
    """`skip` is the number of rows that the caller must drop from the start of the answer."""

    cypher: str
    parameters: dict[str, Any]
    skip: int


def translated(cypher: str, parameters: Parameters) -> Translation:
    skip = 0

    def rewritten(text: str) -> str:
        return _FORMS.sub(form, text)

    def count(text: str) -> int:
        return int(parameters[text[1:]] if text.startswith("$") else text)

    def form(found: re.Match[str]) -> str:
        nonlocal skip
        if found["item"]:
            return f"list_filter({found['list']}, {found['item']} -> {rewritten(found['test'])})"
        if found["filter"]:
            # ladybug would read the property even for a filter that is not given.
            given = parameters[found["optional"]] is not None
            return f"({rewritten(found['filter'])})" if given else "(true)"
        if found["skip"]:
            # ladybug crashes if one clause sorts, limits and skips past its last row.
            skipped = count(found["skip"])
            limit = f"LIMIT {skipped + count(found['limit'])}"
            if found["last"] is None:
                return f"{limit} WITH * SKIP {skipped}" if skipped else limit
            skip = skipped
            return limit
        if name := found["parameter"]:
            # As parameters, 100 and 100 would be bytes, and their sum would overflow.
            if type(value := parameters.get(name)) is int:
                return f"({value})"
            return f"$`{name}`"  # a reserved name, such as $table, needs the backticks
        return found[0]

    cypher = rewritten(with_hints(cypher, parameters))
    return Translation(cypher, {f"`{name}`": value for name, value in parameters.items()}, skip)
