"""Why a store file does not answer a statement, and what to write instead."""

import re
from collections.abc import Mapping

from lexgraph.errors import UsageError

# What is found out only while a statement runs.
_WHILE_RUNNING = {
    "zero": "It divides by zero. Write a / nullIf(b, 0) to get null there.",
    "domain": "It takes the root of a negative number, or the logarithm of one that is not "
    "positive. Leave such rows out with WHERE or CASE.",
    "exponent": "It writes a very small or very large fraction as text. Round it first.",
    "rounding": "Of the modes of round it has only 'HALF_UP'. Use floor or ceil.",
    "separators": "split takes one separator there. Unite the others with replace first.",
    "text": "Only a text has upper and lower case. For a list, write [x IN xs | toLower(x)].",
    "sum": "Only numbers can be summed or averaged. Convert texts with toInteger or toFloat.",
    "pattern": r"A computed regular expression has \w, \s, \p or (?i). Write it as one text.",
}
# kglite's messages about Cypher that is right, and that it lacks.
_LACKS = {
    "ORDER BY cannot compute|outside of RETURN": "Name the aggregate with AS, and use the name.",
    "variable '_g'": "An aggregate cannot hold another. Compute the inner one in a WITH.",
    "look-around|backreferences": "Its regular expressions cannot look around or refer back. "
    "Combine several tests with AND and NOT.",
    "Expected MATCH after OPTIONAL": "For OPTIONAL CALL, write OPTIONAL MATCH inside a CALL.",
    "Expected Then, found Comma": "For WHEN a, b write CASE WHEN x IN [a, b].",
    "only supported on the first pattern": "Give shortestPath a MATCH of its own.",
    "same return column names": "Return the same columns in the same order on each side of UNION.",
    "both '<' and '>'": "For an edge in either direction, write no arrowhead.",
    r"start of clause: \|": "For n:A|B in WHERE, write n:A OR n:B.",
    "Slice (start|end) must be": "A slice's bounds must be whole numbers. Use coalesce for nulls.",
    "start of clause: (IN|[<>=])": "Put brackets round each comparison.",
}


def refusal(reason: str) -> UsageError:
    return UsageError(f"A store file cannot answer this statement as Neo4j would. {reason}")


def explained(message: str, cypher: str, original: Mapping[str, str]) -> UsageError:
    """The error for a message of kglite's about `cypher`, with the `original` names in it."""
    if refused := re.search(r"Unknown function: refuse_(\w+)", message):
        return refusal(_WHILE_RUNNING[refused[1]])
    for pattern, advice in _LACKS.items():
        if re.search(pattern, message):
            return refusal(advice)
    if place := re.search(r" at line (\d+), col (\d+)", message):
        line = cypher.split("\n")[int(place[1]) - 1]
        near = line[max(0, int(place[2]) - 25) : int(place[2]) + 15].partition(" AS `")[0]
        cause = re.split("\n| — a reserved", message.replace(place[0], ""))[0]
        message = f"{cause}, near: {near.removeprefix('EXPLAIN').strip()}"
    message = re.sub(r"\w+", lambda word: original.get(word[0], word[0]), message)
    return UsageError(f"The Cypher statement failed. {message}")
