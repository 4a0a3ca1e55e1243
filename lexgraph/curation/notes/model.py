"""What lexicographers have decided."""

from lexgraph.graph.schema import INTEGER, TEXT, TEXTS, NodeType

NOTE = NodeType(
    "Note",
    "A lexicographer's name, comment, role, (verb, frame) pair or match of two entries. It has ids "
    "in place of edges, so that it outlasts what it is about; those with the `status` `current` "
    "are in force",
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
        "entry": TEXT,
        "partner": TEXT,
        # Those of the class's tables in which a role holds; with none, it holds in all.
        "tables": TEXTS,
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

TYPES = (NOTE,)
