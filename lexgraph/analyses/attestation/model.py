"""The frames of a corpus, and the entries that they are shared out among."""

from lexgraph.corpus.model import CASE_FRAME, STRUCTURE
from lexgraph.graph.core import VERB
from lexgraph.graph.schema import BOOLEAN, FLOAT, INTEGER, TEXT, TEXTS, EdgeType, NodeType
from lexgraph.sources.lexicons.model import ENTRY

ATTESTATION = NodeType(
    "Attestation",
    "How often a verb has a `frame` in one corpus, the `source`: its case frames without the "
    "obliques that neither a lexicon nor the learnt frame, `valency`, makes arguments. `lexicon` "
    "is the verb's principal one",
    {**dict.fromkeys(("verb", "source", "frame", "valency", "lexicon"), TEXT), "count": INTEGER},
    indexed=(),
)
HAS_ATTESTATION = EdgeType(VERB, "HAS_ATTESTATION", ATTESTATION, "A frame of the verb in a corpus")
ATTESTS = EdgeType(
    ATTESTATION,
    "ATTESTS",
    ENTRY,
    "The entry's `share` of the frame among the entries of its lexicon, and so its `count`. It is "
    "`exact` if the entry has the learnt frame with nothing left over or missing",
    {"count": FLOAT, "share": FLOAT, "exact": BOOLEAN},
)
GROUPS = EdgeType(ATTESTATION, "GROUPS", CASE_FRAME, "A case frame that it counts")
ATTESTATION_EXAMPLE = EdgeType(
    ATTESTATION,
    "HAS_EXAMPLE",
    STRUCTURE,
    "One of the best sentences of the frame, or of the `entries` that it most likely realises",
    {"score": FLOAT, "entries": TEXTS},
)

TYPES = (ATTESTATION, HAS_ATTESTATION, ATTESTS, GROUPS, ATTESTATION_EXAMPLE)
