"""What lexicons hold: entries in one model, and what is particular to each format."""

from lexgraph.graph.core import COMPLEMENT, FRAME, ROLE, VERB
from lexgraph.graph.schema import BOOLEAN, INTEGER, TEXT, TEXTS, EdgeType, NodeType

ENTRY = NodeType(
    "Entry",
    "One reading of a verb in the lexicon named `resource`; `words` tells its construction",
    {
        "resource": TEXT,
        "number": TEXT,
        "example": TEXT,
        "gloss": TEXT,
        "file": TEXT,
        "line": INTEGER,
        "words": TEXT,
        "groups": TEXTS,
        "roles": TEXTS,
        # Dicovalence
        "vtype": TEXT,
        "predicator": BOOLEAN,
        "valency": TEXT,
        "gloss_nl": TEXT,
        "auxiliary": TEXT,
        "passives": TEXTS,
        "fields": TEXTS,
        "dangling": TEXTS,
        "missing": TEXTS,
        # LADL
        "wording": TEXT,
        "clitic": TEXT,
        "uncoded": TEXTS,
        "doubtful": TEXTS,
        "unfilled": TEXTS,
    },
)
CONSTRUCTION = NodeType(
    "Construction",
    "A frame in the common notation, with optional slots and choices: `nsubj:NP,?obl:PP<sur>`",
    {"slots": TEXTS, "complements": TEXTS},
    shared=True,
)
LADL_TABLE = NodeType(
    "LadlTable",
    "A LADL table, such as `32C`, with its defining formula and its columns",
    {"construction": TEXT, "formula": TEXT, "remarks": TEXT, "example": TEXT, "features": TEXTS},
)
FEATURE = NodeType(
    "Feature",
    "A column of the LADL tables (`N0 =: Nhum`) or of a sheet, or an alternation",
    {"value_type": TEXT, "description": TEXT, "description_fr": TEXT, "example": TEXT},
)
VERBNET_CLASS = NodeType(
    "VerbNetClass",
    "A class or subclass of a VerbNet; `tables` are the LADL tables in its `ladl` formula",
    {
        "language": TEXT,
        "top": TEXT,
        "depth": INTEGER,
        "roles": TEXTS,
        "ladl": TEXT,
        "tables": TEXTS,
        "file": TEXT,
    },
)
VERBNET_FRAME = NodeType(
    "VerbNetFrame",
    "A frame of a VerbNet class; `roles` has the role of each of its `complements`",
    {
        "syntax": TEXT,
        "example": TEXT,
        "semantics": TEXT,
        "complements": TEXTS,
        "roles": TEXTS,
        "alternation": TEXT,
    },
    indexed=(),
)

HAS_ENTRY = EdgeType(VERB, "HAS_ENTRY", ENTRY, "A reading of the verb")
ENTRY_FRAME = EdgeType(
    ENTRY,
    "HAS_FRAME",
    FRAME,
    "A frame or label in the lexicon's own notation; `marked` spells it with its prepositions",
    {"marked": TEXTS},
)
ENTRY_CONSTRUCTION = EdgeType(
    ENTRY,
    "HAS_CONSTRUCTION",
    CONSTRUCTION,
    "The reading whole; number 0 is its basic construction. The lists have an item for each slot",
    {
        "number": INTEGER,
        "name": TEXT,
        "words": TEXT,
        "roles": TEXTS,
        "restrictions": TEXTS,
        "positions": TEXTS,
    },
)
ENTRY_COMPLEMENT = EdgeType(
    ENTRY,
    "HAS_COMPLEMENT",
    COMPLEMENT,
    "One category of one slot of the reading",
    # Texts with commas: list properties would slow the corpus edges of the same name.
    {"slot": INTEGER, "is_optional": BOOLEAN, "prepositions": TEXT, "restrictions": TEXT},
)
LINKED_TO = EdgeType(
    ENTRY,
    "LINKED_TO",
    ENTRY,
    "Two constructions of one meaning: `LC`, `LCRES` (resultative) or `LCCOMP` (plural)",
    {"kind": TEXT, "mapping": TEXT, "example": TEXT},
)
ENTRY_TABLE = EdgeType(ENTRY, "IN_TABLE", LADL_TABLE, "The table that the row stands in")
ENTRY_FEATURE = EdgeType(
    ENTRY, "HAS_FEATURE", FEATURE, "A cell that holds `+` or a word", {"value": TEXT}
)
TABLE_FEATURE = EdgeType(
    LADL_TABLE, "HAS_FEATURE", FEATURE, "A feature of every row of the table", {"value": TEXT}
)
VERBNET_MEMBER = EdgeType(
    VERB, "MEMBER_OF", VERBNET_CLASS, "The class that lists the verb", {"reflexive": BOOLEAN}
)
ENTRY_CLASS = EdgeType(ENTRY, "IN_CLASS", VERBNET_CLASS, "The class whose member the entry is")
VERBNET_SUBCLASS = EdgeType(
    VERBNET_CLASS, "SUBCLASS_OF", VERBNET_CLASS, "The class whose roles and frames it inherits"
)
VERBNET_ROLE = EdgeType(
    VERBNET_CLASS, "HAS_ROLE", ROLE, "A role that the class declares", {"restrictions": TEXT}
)
VERBNET_SYNTAX = EdgeType(VERBNET_CLASS, "HAS_SYNTAX", VERBNET_FRAME, "A frame that the class adds")

TYPES = (
    ENTRY,
    LADL_TABLE,
    FEATURE,
    VERBNET_CLASS,
    VERBNET_FRAME,
    HAS_ENTRY,
    ENTRY_FRAME,
    ENTRY_COMPLEMENT,
    LINKED_TO,
    ENTRY_TABLE,
    ENTRY_FEATURE,
    TABLE_FEATURE,
    VERBNET_MEMBER,
    VERBNET_SUBCLASS,
    VERBNET_ROLE,
    VERBNET_SYNTAX,
    CONSTRUCTION,
    ENTRY_CONSTRUCTION,
    ENTRY_CLASS,
)
