"""The graph model, declared once for both engines, the dump and the manual."""

from lexgraph.graph.model import classes, core, corpus, curation, lexicons, linking, senses
from lexgraph.graph.schema import EdgeType, GraphType, NodeType

# Raise it, and add a migration, whenever the declarations change.
STORE_FORMAT = 1

_TOPICS = (core, lexicons, classes, linking, curation, corpus, senses)
NODES = tuple(kind for topic in _TOPICS for kind in topic.TYPES if isinstance(kind, NodeType))
EDGES = tuple(kind for topic in _TOPICS for kind in topic.TYPES if isinstance(kind, EdgeType))
# Nodes first, the order in which they can be written.
TYPES: tuple[GraphType, ...] = (*NODES, *EDGES)
