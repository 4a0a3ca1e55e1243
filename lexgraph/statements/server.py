"""A user's own Cypher on Neo4j."""

from neo4j import exceptions

from lexgraph.errors import StoreError, UsageError
from lexgraph.graph.engine import BusyError, Parameters, Rows
from lexgraph.graph.server import connection
from lexgraph.graph.server.engine import Neo4jEngine


def run(engine: Neo4jEngine, cypher: str, parameters: Parameters, write: bool) -> Rows:
    engine.version()
    try:
        if write:
            with engine.writer() as writer:
                rows = writer.run(cypher, parameters)
        else:
            rows = engine.read_whole(lambda t: connection.run(t, cypher, parameters))
    except StoreError as error:
        cause = error.__cause__
        if not isinstance(cause, exceptions.ClientError) or type(error) is BusyError:
            raise
        if cause.code == "Neo.ClientError.Statement.AccessMode":
            raise UsageError("The statement would change the lexicon. Add --write.") from cause
        raise UsageError(f"The Cypher statement failed. {cause.message}") from cause
    return connection.plain_rows(rows)
