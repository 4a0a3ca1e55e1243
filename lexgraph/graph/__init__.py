"""The graph model, and the two engines that store it."""

from pathlib import Path

from lexgraph.graph.engine import Draft, Engine

__all__ = ["Draft", "Engine", "open_engine"]


def open_engine(address: str | Path) -> Engine:
    """The engine for a file path or a Neo4j address. Each loads its own driver only."""
    if "://" in str(address):
        from lexgraph.graph.server.engine import Neo4jEngine

        return Neo4jEngine(str(address))
    from lexgraph.graph.embedded.engine import EmbeddedEngine

    return EmbeddedEngine(Path(address))
