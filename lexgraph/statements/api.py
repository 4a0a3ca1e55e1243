"""Running a user's own Cypher."""

from typing import TYPE_CHECKING, Any

from lexgraph.store.answers import data_frame
from lexgraph.store.context import Store

if TYPE_CHECKING:
    import pandas as pd


def cypher(store: Store, text: str, /, *, write: bool = False, **parameters: Any) -> "pd.DataFrame":
    """Runs your own Cypher, which can change the lexicon only with `write=True`."""
    from lexgraph.graph.embedded.engine import EmbeddedEngine
    from lexgraph.graph.server.engine import Neo4jEngine
    from lexgraph.statements import embedded, server

    if isinstance(store.graph, EmbeddedEngine):
        rows = embedded.run(store.graph, text, parameters, write)
    else:
        assert isinstance(store.graph, Neo4jEngine)
        rows = server.run(store.graph, text, parameters, write)
    if write:
        store.mark_edited()
    return data_frame(rows)
