"""Transactions on a Neo4j server, with its failures put into words."""

import logging
import os
import re
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import urlsplit

import neo4j
from neo4j import exceptions

from lexgraph.errors import StoreError, UsageError
from lexgraph.graph.engine import Parameters, Rows
from lexgraph.graph.schema import TEXT, EdgeType, Model

T = TypeVar("T")
Transaction = neo4j.ManagedTransaction

# Every node that lexgraph writes has this label too, and lexgraph touches no other node.
OWN = "Lexgraph"
# Its edges have this property, which tells them from a user's edges of the same type.
OWN_EDGE = "lexgraph"
_LABELLED_NODE = re.compile(rf"(\(\w*:)(?!{OWN})([A-Z]\w*)")

# The driver logs each retry; the error that follows says enough.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


def is_marked(edge: EdgeType) -> bool:
    """Not the millions of edges of occurrences and concepts, where a mark would cost much."""
    return edge.columns["start"] == edge.columns["end"] == TEXT


def relabel(cypher: str, template: str = rf"\2&{OWN}") -> str:
    """The Cypher with each label rewritten; by default, so that it sees lexgraph's nodes only."""
    return _LABELLED_NODE.sub(rf"\1{template}", cypher)


def run(transaction: Transaction, cypher: str, parameters: Parameters | None = None) -> Rows:
    result = transaction.run(cypher, dict(parameters or {}))
    return Rows(list(result.keys()), [list(record) for record in result])


class Connection:
    def __init__(self, address: str, model: Model) -> None:
        if "@" in address:
            raise UsageError(
                "Leave the user and the password out of the address: "
                "set NEO4J_USERNAME and NEO4J_PASSWORD."
            )
        if not re.fullmatch(r"(bolt|neo4j)(\+s|\+ssc)?", urlsplit(address).scheme):
            raise UsageError(f"{address} is neither a file path nor a bolt:// or neo4j:// address.")
        self.address, self.model = address, model
        self._database = os.environ.get("NEO4J_DATABASE") or None
        self._user = os.environ.get("NEO4J_USERNAME") or "neo4j"
        self._password = os.environ.get("NEO4J_PASSWORD")

    @cached_property
    def _driver(self) -> neo4j.Driver:
        try:
            driver = neo4j.GraphDatabase.driver(
                self.address,
                auth=(self._user, self._password) if self._password else None,
                connection_timeout=5,
                connection_acquisition_timeout=10,
                max_transaction_retry_time=10,
                initial_retry_delay=0.05,
                notifications_min_severity=neo4j.NotificationMinimumSeverity.OFF,
                telemetry_disabled=True,
            )
            # Asked once without retries, so that a server that is down is reported at once.
            driver.verify_connectivity()
        except (ValueError, exceptions.ConfigurationError) as error:
            raise UsageError(f"{self.address} is not a usable Neo4j address: {error}") from error
        return driver

    @contextmanager
    def session(self) -> Iterator[neo4j.Session]:
        with (
            self._failures(),
            self._driver.session(
                database=self._database,
                fetch_size=-1,
                # On a cluster, each session then sees what the earlier ones wrote.
                bookmark_manager=self._driver.execute_query_bookmark_manager,
            ) as session,
        ):
            yield session

    def read(self, work: Callable[[Transaction], T]) -> T:
        with self.session() as session:
            return session.execute_read(work)

    def write(self, work: Callable[[Transaction], T]) -> T:
        with self.session() as session:
            return session.execute_write(work)

    def close(self) -> None:
        if driver := vars(self).pop("_driver", None):
            driver.close()

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except exceptions.AuthError as error:
            raise StoreError(
                f"{self.address} refused the user '{self._user}'. "
                "Check NEO4J_USERNAME and NEO4J_PASSWORD."
            ) from error
        except exceptions.Neo4jError as error:
            if error.code == "Neo.ClientError.Database.DatabaseNotFound":
                raise StoreError(
                    f"{self.address} has no database '{self._database}'. Check NEO4J_DATABASE."
                ) from error
            raise StoreError(f"Neo4j at {self.address} failed: {error.message}") from error
        except exceptions.DriverError as error:
            raise StoreError(f"Cannot reach Neo4j at {self.address}. {_remedy(error)}") from error


def _remedy(error: BaseException) -> str:
    """The driver reports every failure to connect as one error, with the true one as its cause."""
    causes = list(_causes(error))
    if any(isinstance(cause, ssl.SSLCertVerificationError) for cause in causes):
        return "Its certificate is not trusted. For a self-signed one, write +ssc in place of +s."
    if any(isinstance(cause, ssl.SSLError) for cause in causes):
        return "It answers, but not with TLS. Leave +s out of the address, or turn TLS on."
    if any("looks like HTTP" in str(cause) for cause in causes):
        return "That port speaks HTTP, for Neo4j Browser. Give the Bolt port, usually 7687."
    return "Check the address, and that the server is running. If it requires TLS, add +s."


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        if isinstance(error, BaseExceptionGroup):
            for each in error.exceptions:
                yield from _causes(each)
        error = error.__cause__


def plain_rows(rows: Rows) -> Rows:
    return Rows(rows.columns, _plain(rows.values))


def _plain(value: Any) -> Any:
    """A value with its nodes and edges as maps."""
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {k: _plain(v) for k, v in value.items() if not (k == OWN_EDGE and v is True)}
    if isinstance(value, neo4j.graph.Path):
        return {"nodes": _plain(list(value.nodes)), "edges": _plain(list(value.relationships))}
    if isinstance(value, neo4j.graph.Node):
        return {"_label": ":".join(sorted(value.labels - {OWN})), **dict(sorted(value.items()))}
    if isinstance(value, neo4j.graph.Relationship):
        return {"_label": value.type, **{k: v for k, v in sorted(value.items()) if k != OWN_EDGE}}
    return value
