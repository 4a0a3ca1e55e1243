"""What `cluster` finds in a language's corpora: senses, multiword units, families and sketches."""

from lexgraph.corpus.model import STRUCTURE
from lexgraph.graph.core import VERB
from lexgraph.graph.schema import FLOAT, FLOATS, INTEGER, INTEGERS, TEXT, TEXTS, EdgeType, NodeType

# A cut at distance d is the nodes with height <= d < parent_height, so it needs no path search.
DENDROGRAM = {
    "height": FLOAT,
    "parent_height": FLOAT,
    "first": INTEGER,
    "last": INTEGER,
    "count": INTEGER,
    "linkage": TEXT,
    "correlation": FLOAT,
}

CLUSTER = NodeType(
    "Cluster",
    "A node of a verb's sense dendrogram, over its leaves `first` to `last`. A leaf is a minimal "
    "frame, and has the keys of its `structures`. `unit` is that of the frame it is named after",
    {**DENDROGRAM, "structures": INTEGERS, "unit": TEXT},
    refers_to=(STRUCTURE,),
)
UNIT = NodeType(
    "Unit",
    "A pronominal verb, a particle verb or an idiom (its `kind`), with the `slot` and `head` that "
    "make it one, its `share` of the verb's occurrences, and the keys of its `structures`",
    {
        **dict.fromkeys(("verb", "language", "kind", "slot", "head"), TEXT),
        "count": INTEGER,
        "share": FLOAT,
        "structures": INTEGERS,
    },
    refers_to=(STRUCTURE,),
)
FAMILY = NodeType(
    "Family",
    "A node of a language's dendrogram of verbs and units, with its `verbs` and usual `slots`",
    {**DENDROGRAM, "language": TEXT, "verbs": TEXTS, "slots": TEXTS},
    indexed=("id", "language"),
)
SKETCH = NodeType(
    "Sketch",
    "A slot of a verb or a unit in all corpora: the `complements` that it unites, and its "
    "`heads` with their `counts` and logDice `scores`, the best first",
    {
        "slot": TEXT,
        "complements": TEXTS,
        "count": INTEGER,
        "share": FLOAT,
        "argumenthood": FLOAT,
        "heads": TEXTS,
        "counts": INTEGERS,
        "scores": FLOATS,
    },
    indexed=(),
)

HAS_CLUSTER = EdgeType(VERB, "HAS_CLUSTER", CLUSTER, "Any node of the verb's sense dendrogram")
CLUSTER_MERGES = EdgeType(CLUSTER, "MERGES", CLUSTER, "One of the cluster's two branches")
HAS_EXAMPLE = EdgeType(
    CLUSTER, "HAS_EXAMPLE", STRUCTURE, "A good example of a minimal frame", {"score": FLOAT}
)
FILLS = EdgeType(
    CLUSTER,
    "FILLS",
    SKETCH,
    "The `structures` of a minimal frame that fill a slot with a typical `head`, or else with any "
    "other: their `count`, their summed `argumenthood`, and a `weight` that slights pronouns",
    {
        "head": TEXT,
        "count": INTEGER,
        "argumenthood": FLOAT,
        "weight": FLOAT,
        "structures": INTEGERS,
    },
)
IN_FAMILY = EdgeType(VERB, "IN_FAMILY", FAMILY, "The verb's leaf in the dendrogram of verbs")
FAMILY_MERGES = EdgeType(FAMILY, "MERGES", FAMILY, "One of the family's two branches")
NEAR = EdgeType(FAMILY, "NEAR", VERB, "A verb that is used like the leaf's", {"distance": FLOAT})
HAS_SKETCH = EdgeType(VERB, "HAS_SKETCH", SKETCH, "A slot of the verb")
HAS_UNIT = EdgeType(VERB, "HAS_UNIT", UNIT, "A multiword unit of the verb")
UNIT_SKETCH = EdgeType(UNIT, "HAS_SKETCH", SKETCH, "A slot of the unit")
UNIT_IN_FAMILY = EdgeType(UNIT, "IN_FAMILY", FAMILY, "The unit's leaf in the dendrogram of verbs")
NEAR_FAMILY = EdgeType(
    FAMILY, "NEAR", FAMILY, "From a unit's leaf, a leaf that is used like it", {"distance": FLOAT}
)

TYPES = (
    *(CLUSTER, FAMILY, SKETCH, UNIT),
    *(HAS_UNIT, UNIT_SKETCH, UNIT_IN_FAMILY, NEAR_FAMILY),
    *(HAS_CLUSTER, CLUSTER_MERGES, HAS_EXAMPLE, FILLS),
    *(IN_FAMILY, FAMILY_MERGES, NEAR, HAS_SKETCH),
)
