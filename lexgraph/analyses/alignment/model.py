"""Matches between the entries of two lexicons."""

from lexgraph.graph.schema import BOOLEAN, FLOAT, TEXT, EdgeType, NodeType
from lexgraph.sources.lexicons.model import ENTRY

ALIGNMENT = NodeType(
    "Alignment",
    "Two entries of a verb, in two lexicons, that seem to describe one sense. `first` and `second` "
    "are their ids, and `score` runs from 0 to 1",
    {
        "verb": TEXT,
        "first": TEXT,
        "second": TEXT,
        "score": FLOAT,
        "confident": BOOLEAN,
        "evidence": TEXT,
    },
    indexed=("verb",),
)
ALIGNS = EdgeType(ALIGNMENT, "ALIGNS", ENTRY, "Each of the two entries")

TYPES = (ALIGNMENT, ALIGNS)
