"""The terms of the graph model, and the two engines that store it."""

from pathlib import Path

from lexgraph.graph.engine import Draft, Engine
from lexgraph.graph.schema import Model

__all__ = ["Draft", "Engine", "open_engine"]


def open_engine(address: str | Path, model: Model) -> Engine:
    """The engine for a file path or a Neo4j address. Each loads its own driver only."""
    if "://" in str(address):
        from lexgraph.graph.server.engine import Neo4jEngine

        return Neo4jEngine(str(address), model)
    from lexgraph.graph.embedded.engine import EmbeddedEngine

    return EmbeddedEngine(Path(address), model)
