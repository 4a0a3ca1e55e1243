"""The frames that a language's corpora establish."""

from lexgraph.corpus.model import STRUCTURE
from lexgraph.graph.core import VERB
from lexgraph.graph.schema import FLOAT, INTEGER, TEXT, TEXTS, EdgeType, NodeType

VALENCY = NodeType(
    "Valency",
    "A frame of a verb that the corpora establish, arguments only, with the `case_frames` that "
    "reduce to it, and for each of its `slots` the typical `heads`",
    {
        "verb": TEXT,
        "language": TEXT,
        "frame": TEXT,
        "count": INTEGER,
        "share": FLOAT,
        "confidence": FLOAT,
        "case_frames": TEXTS,
        "slots": TEXTS,
        "heads": TEXTS,
    },
    indexed=(),
)
HAS_VALENCY = EdgeType(VERB, "HAS_VALENCY", VALENCY, "A learnt frame of the verb")
VALENCY_EXAMPLE = EdgeType(
    VALENCY, "HAS_EXAMPLE", STRUCTURE, "A good example of a learnt frame", {"score": FLOAT}
)

TYPES = (VALENCY, HAS_VALENCY, VALENCY_EXAMPLE)
