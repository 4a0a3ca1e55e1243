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
        "lexicon": TEXT,
        "language": TEXT,
    },
)
SUGGESTION = NodeType(
    "Suggestion",
    "A frame that a verb probably lacks in a `lexicon`; `rank` 1 matters most. The corpora have it "
    "in `count` of the verb's `occurrences`, with these `case_frames`",
    {
        **dict.fromkeys(("verb", "lemma", "frame", "lexicon", "words"), TEXT),
        "score": FLOAT,
        "rank": INTEGER,
        "count": INTEGER,
        "occurrences": INTEGER,
        "case_frames": TEXTS,
        "prepositions": TEXTS,
    },
    indexed=("verb",),
)
RESTS_ON = EdgeType(SUGGESTION, "RESTS_ON", REGULARITY, "The evidence for the suggestion")

TYPES = (REGULARITY, SUGGESTION, RESTS_ON)
