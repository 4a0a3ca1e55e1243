"""The graph model, declared once for both engines, the dump and the manual."""

from lexgraph.graph.model import classes, core, corpus, curation, lexicons, linking, senses
from lexgraph.graph.schema import EdgeType, GraphType, NodeType

# Raise it, and add a migration, whenever the declarations change.
STORE_FORMAT = 1

TYPES: tuple[GraphType, ...] = tuple(
    kind
    for topic in (core, lexicons, classes, linking, curation, corpus, senses)
    for kind in topic.TYPES
)
NODES = tuple(kind for kind in TYPES if isinstance(kind, NodeType))
EDGES = tuple(kind for kind in TYPES if isinstance(kind, EdgeType))
