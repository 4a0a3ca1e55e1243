"""What the audit proposes, and its evidence."""

from lexgraph.graph.schema import FLOAT, INTEGER, TEXT, TEXTS, EdgeType, NodeType

REGULARITY = NodeType(
    "Regularity",
    "The verbs with a `premise`, parted into the `holders` of a frame and the `exceptions`; "
    "`implication` is its rank among the near-implications, if it is one",
    {
        "frame": TEXT,
        "premise": TEXTS,
        "holders": TEXTS,
        "exceptions": TEXTS,
        "implication": INTEGER,
    },
)
SUGGESTION = NodeType(
    "Suggestion",
    "A frame that a verb probably lacks; `rank` 1 is the likeliest in the lexicon",
    {"verb": TEXT, "lemma": TEXT, "frame": TEXT, "score": FLOAT, "rank": INTEGER},
    indexed=("verb",),
)
RESTS_ON = EdgeType(SUGGESTION, "RESTS_ON", REGULARITY, "The evidence for the suggestion")

TYPES = (REGULARITY, SUGGESTION, RESTS_ON)
