"""What a statement is refused for before it runs."""

import re
from itertools import pairwise
from typing import Any

from lexgraph.errors import NotFoundError, UsageError
from lexgraph.graph.engine import Parameters
from lexgraph.graph.schema import Model
from lexgraph.statements.names import unknown_names
from lexgraph.statements.outline import Outline
from lexgraph.statements.refusals import refusal
from lexgraph.statements.tokens import WRITING, clauses, flattened, kinds, tokenize

_NO_WRITING = (
    "Cypher cannot change a store file, as the next build would undo the change. What lasts is "
    "a note (`lexgraph note`), an entry (`lexgraph entry`) or a sheet of your own "
    "(`lexgraph import lexicon`). On Neo4j (`lexgraph copy --to bolt://…`), --write works."
)


def outlined(text: str, model: Model, parameters: Parameters) -> Outline:
    if re.search("[\ud800-\udfff]", text):
        raise UsageError("The statement is not UTF-8. Save or type it in that encoding.")
    tokens = tokenize(text)
    flat = list(flattened(tokens))
    if any((a.text.upper(), b.text.upper()) == ("LOAD", "CSV") for a, b in pairwise(flat)):
        raise UsageError(
            "A statement cannot read files. Use `lexgraph import lexicon`, or pass the rows as a "
            "parameter from Python and UNWIND them."
        )
    for token in flat:
        if token.kind == "parameter" and token.name not in parameters:
            raise UsageError(f"The statement needs a value for ${token.name}.")
    return Outline(tokens, model, {name: _plain(name, v) for name, v in parameters.items()})


def _plain(name: str, value: Any) -> Any:
    """A parameter in Python's own types, also when it comes from numpy or pandas."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple | set | frozenset | range):
        return [_plain(name, item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(name, item) for key, item in value.items()}
    if type(value).__name__ == "NAType":
        return None
    if type(value) is int and not -(2**63) <= value < 2**63:
        raise UsageError(f"${name} is too large a number for Cypher.")
    if value is None or isinstance(value, str | int | float) or hasattr(value, "isoformat"):
        return value
    raise UsageError(f"${name} cannot be a {type(value).__name__}. Give texts, numbers or lists.")


def check_for_file(outline: Outline) -> None:
    if _writes(outline):
        raise UsageError(_NO_WRITING)
    groups = [outline.tokens, *(token.inner for token in flattened(outline.tokens))]
    for keyword, body in (clause for group in groups for clause in clauses(group)):
        if keyword == "CALL" and kinds(body) not in (["{"], ["(", "{"]):
            raise refusal("It has no procedures. `lexgraph model` lists labels and properties.")
        if keyword == "USING":
            raise refusal("It has no hints. Leave USING out.")
    (_, opening), *rest = clauses(outline.tokens)
    if opening:
        raise UsageError(
            f"The Cypher statement failed. On a store file it cannot start with {opening[0].text}. "
            "Start with MATCH, WITH, UNWIND, CALL { or RETURN."
        )
    paging = {"ORDER", "SKIP", "LIMIT", "OFFSET"}
    if [keyword for keyword, _ in rest if keyword not in paging][-1:] != ["RETURN"]:
        raise UsageError("The Cypher statement failed. It must end with RETURN.")
    if outline.unknown_patterns:
        raise UsageError(
            f"A store file cannot read the pattern {outline.unknown_patterns[0]}. Write nodes and "
            "edges as in (a:Verb)-[:HAS_ENTRY|MEMBER_OF*1..2]->(b), other tests of labels in "
            "WHERE, and shortestPath(…) for SHORTEST."
        )
    for error, _ in unknown_names(outline):
        raise error


def doubtful_names(outline: Outline) -> list[tuple[NotFoundError, str]]:
    """The unknown names of a statement that only reads."""
    return [] if _writes(outline) else list(unknown_names(outline))


def _writes(outline: Outline) -> bool:
    return any(token.kind in WRITING for token in flattened(outline.tokens))
