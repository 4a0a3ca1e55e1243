"""Classifications: their contexts, their concept lattices and the classes selected from them."""

from lexgraph.graph.core import FRAME, VERB
from lexgraph.graph.schema import BOOLEAN, FLOAT, INTEGER, TEXT, TEXTS, EdgeType, NodeType
from lexgraph.sources.lexicons.model import LADL_TABLE

CLASSIFICATION = NodeType(
    "Classification",
    "A named run of `classify` on some `lexicons` or a corpus: its threshold and its counts",
    {
        "language": TEXT,
        "basis": TEXT,
        "lexicons": TEXTS,
        "has_groups": BOOLEAN,
        "stability": FLOAT,
        "verbs": INTEGER,
        "frames": INTEGER,
        "classes": INTEGER,
        "concepts": INTEGER,
        "covers": INTEGER,
    },
    indexed=(),
)
CONCEPT = NodeType(
    "Concept",
    "A concept of a classification's lattice; `size` counts its verbs",
    {"key": INTEGER, "classification": TEXT, "intent": TEXTS, "size": INTEGER, "stability": FLOAT},
    key="key",
)
VERB_CLASS = NodeType(
    "VerbClass",
    "A stable concept. Its id is a hash of its intent; `tables` has LADL tables and other groups",
    {
        "key": TEXT,
        "classification": TEXT,
        "tables": TEXTS,
        "frames": TEXTS,
        "features": TEXTS,
        "verbs": TEXTS,
        "size": INTEGER,
        "stability": FLOAT,
        "depth": INTEGER,
    },
    key="key",
    indexed=("id", "classification"),
)

CLASSIFIED_IN = EdgeType(
    VERB, "CLASSIFIED_IN", CLASSIFICATION, "The verb's row of the context", {"attributes": TEXTS}
)
HAS_CONCEPT = EdgeType(
    VERB, "HAS_CONCEPT", CONCEPT, "The most specific concept that holds the verb"
)
SUBSUMES = EdgeType(CONCEPT, "SUBSUMES", CONCEPT, "A cover, from general to specific")
CLASS_MEMBER = EdgeType(VERB, "MEMBER_OF", VERB_CLASS, "Each class that holds the verb")
SUBCLASS_OF = EdgeType(VERB_CLASS, "SUBCLASS_OF", VERB_CLASS, "The Hasse diagram of the classes")
CLASS_FRAME = EdgeType(VERB_CLASS, "HAS_FRAME", FRAME, "A frame that all members have")
CLASS_TABLE = EdgeType(VERB_CLASS, "IN_TABLE", LADL_TABLE, "A table that lists all members")
IN_CLASSIFICATION = EdgeType(
    VERB_CLASS, "IN_CLASSIFICATION", CLASSIFICATION, "The run that selected the class"
)

TYPES = (
    CLASSIFICATION,
    CONCEPT,
    VERB_CLASS,
    CLASSIFIED_IN,
    HAS_CONCEPT,
    SUBSUMES,
    CLASS_MEMBER,
    SUBCLASS_OF,
    CLASS_FRAME,
    CLASS_TABLE,
    IN_CLASSIFICATION,
)
