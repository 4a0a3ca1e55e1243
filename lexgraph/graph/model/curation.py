"""What lexicographers have decided, and what the audit proposes to them."""

from lexgraph.graph.schema import FLOAT, INTEGER, TEXT, TEXTS, EdgeType, NodeType

NOTE = NodeType(
    "Note",
    "A lexicographer's name, comment, role or (verb, frame) pair. It has ids in place of edges, "
    "so that it outlasts what it is about; those with the `status` `current` are in force",
    {
        "number": INTEGER,
        "kind": TEXT,
        "decision": TEXT,
        "status": TEXT,
        "author": TEXT,
        "time": TEXT,
        "text": TEXT,
        "verb": TEXT,
        "frame": TEXT,
        "complement": TEXT,
        "role": TEXT,
        # The class as it was, by which the nearest one is found when it has gone.
        "class_id": TEXT,
        "classification": TEXT,
        "intent": TEXTS,
        "members": TEXTS,
        "moved_from": INTEGER,
        "undone_by": TEXT,
        "undone_at": TEXT,
    },
    indexed=("class_id", "verb"),
)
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

TYPES = (NOTE, REGULARITY, SUGGESTION, RESTS_ON)
