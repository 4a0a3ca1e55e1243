"""A statement on Neo4j, which runs it as it stands."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from neo4j import exceptions

from lexgraph.errors import StoreError, UsageError
from lexgraph.graph.engine import BusyError, Parameters, Rows
from lexgraph.graph.schema import Model
from lexgraph.graph.server.connection import Connection, plain_rows, run
from lexgraph.graph.server.engine import Neo4jEngine

READS, CHANGES_INDEXES = "r", "s"


def effect(address: str, model: Model, cypher: str, parameters: Parameters) -> str:
    """What the server says that a statement would do: READS, CHANGES_INDEXES, or else it writes."""
    with _explained(), closing(Connection(address, model)) as connection:
        plan = connection.write(lambda t: t.run(f"EXPLAIN {cypher}", dict(parameters)).consume())
    return str(plan.query_type)


def answer(address: str, model: Model, cypher: str, parameters: Parameters, does: str) -> Rows:
    with _explained(), closing(Neo4jEngine(address, model)) as engine:
        if does == READS:
            return plain_rows(engine.read_whole(lambda t: run(t, cypher, parameters)))
        with engine.writer() as writer:
            if does == CHANGES_INDEXES:  # which cannot share a transaction with the writer's check
                return writer.connection.write(lambda t: run(t, cypher, parameters))
            return plain_rows(writer.run(cypher, parameters))


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        cause = error.__cause__
        if not isinstance(cause, exceptions.ClientError) or type(error) is BusyError:
            raise
        if cause.code == "Neo.ClientError.Statement.AccessMode":
            raise UsageError("The statement would change the lexicon. Add --write.") from cause
        raise UsageError(f"The Cypher statement failed. {cause.message}") from cause
