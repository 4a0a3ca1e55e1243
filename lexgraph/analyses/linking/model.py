"""Thematic roles, as proposed for entries and for the frames of classes."""

from lexgraph.analyses.classes.model import VERB_CLASS
from lexgraph.graph.core import ROLE
from lexgraph.graph.schema import BOOLEAN, FLOAT, INTEGER, TEXT, TEXTS, EdgeType, NodeType
from lexgraph.sources.lexicons.model import ENTRY

# The source that names the roles.

ENTRY_ROLE = NodeType(
    "EntryRole",
    "The role of one slot of an entry, in the reading of one LADL table or in none, with a "
    "`confidence` from 0 to 1",
    {
        "ladl_table": TEXT,
        "slot": INTEGER,
        "complement": TEXT,
        "participant": TEXT,
        "role": TEXT,
        "basis": TEXT,
        "verbnet": TEXT,
        "confidence": FLOAT,
        "evidence": TEXT,
    },
    indexed=(),
)
LINKING = NodeType(
    "Linking",
    "The role of one complement of a class's frame; `variant` is the frame with its prepositions",
    {
        "ladl_table": TEXT,
        "frame": TEXT,
        "variant": TEXT,
        "place": INTEGER,
        "complement": TEXT,
        "participant": TEXT,
        "role": TEXT,
        "status": TEXT,
        "decides": BOOLEAN,
        "support": INTEGER,
        "verbs": TEXTS,
        "basis": TEXTS,
        "evidence": TEXT,
    },
    indexed=(),
)
GRID = NodeType(
    "Grid",
    "The roles of a class in one of its tables, with its fully `linked` and `ambiguous` frames",
    {"ladl_table": TEXT, "roles": TEXTS, "linked": TEXTS, "ambiguous": TEXTS},
    indexed=(),
)

ROLE_ENTRY = EdgeType(ENTRY_ROLE, "OF_ENTRY", ENTRY, "The entry that has the slot")
LINKING_CLASS = EdgeType(LINKING, "OF_CLASS", VERB_CLASS, "The class that has the frame")
LINKING_ROLE = EdgeType(LINKING, "HAS_ROLE", ROLE, "The role that was proposed or set")
GRID_CLASS = EdgeType(GRID, "OF_CLASS", VERB_CLASS, "The class that has the grid")
OVERRULES = EdgeType(
    LINKING,
    "OVERRULES",
    ENTRY_ROLE,
    "A decision on a class that reaches the slot, with the `role` that it leaves, if any",
    {"role": TEXT, "evidence": TEXT},
)

TYPES = (ENTRY_ROLE, LINKING, GRID, ROLE_ENTRY, LINKING_CLASS, LINKING_ROLE, GRID_CLASS, OVERRULES)
