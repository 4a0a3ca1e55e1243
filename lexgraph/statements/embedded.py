"""A user's own Cypher on the embedded engine."""

import re

from lexgraph.errors import UsageError
from lexgraph.graph.embedded.database import Database
from lexgraph.graph.embedded.dialect import TEXT_OR_COMMENT
from lexgraph.graph.embedded.engine import EmbeddedEngine
from lexgraph.graph.embedded.values import plain
from lexgraph.graph.engine import Parameters, Rows

# ladybug's read-only mode still lets COPY and EXPORT write files, and lexgraph could not
# keep tables that a user has added or altered.
_NOT_A_QUERY = re.compile(
    r"\s*(?:(?:PROFILE|EXPLAIN(?:\s+LOGICAL)?)\s+)?"
    r"(COPY|EXPORT|IMPORT|ATTACH|USE|(?:FORCE\s+|UN)?INSTALL|UPDATE|LOAD(?!\s+(?:FROM|WITH))"
    r"|ALTER|DROP|COMMENT|BEGIN|CREATE\s+(?:NODE|REL|MACRO|SEQUENCE|TYPE|GRAPH))\b",
    re.IGNORECASE,
)


def run(engine: EmbeddedEngine, cypher: str, parameters: Parameters, write: bool) -> Rows:
    _check_statement(cypher, parameters)
    with engine.snapshot() as database:
        if not write:
            return _rows(database, cypher, parameters)
    with engine.write() as draft:
        draft.changed = True
        return _rows(draft.flushed(), cypher, parameters)


def _rows(database: Database, cypher: str, parameters: Parameters) -> Rows:
    try:
        rows = database.rows(cypher, parameters)
    except RuntimeError as error:
        if "read-only" in str(error):
            raise UsageError("The statement would change the lexicon. Add --write.") from error
        raise UsageError(f"The Cypher statement failed. {error}") from error
    return Rows(rows.columns, plain(rows.values))


def _check_statement(cypher: str, parameters: Parameters) -> None:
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
