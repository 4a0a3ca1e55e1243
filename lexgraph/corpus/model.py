"""Verb occurrences in parsed corpora, and exact counts of them.

Count nodes answer without a scan of the occurrences, and stay exact when those are sampled.
"""

from lexgraph.graph.core import COMPLEMENT, VERB
from lexgraph.graph.schema import BOOLEAN, INTEGER, INTEGERS, TEXT, TEXTS, EdgeType, NodeType

CORPUS = NodeType(
    "Corpus",
    "The size of a corpus source: what it holds, how many structures are `stored`, and how many "
    "faulty sentences were `skipped`",
    {
        "language": TEXT,
        "words": INTEGER,
        "sentences": INTEGER,
        "structures": INTEGER,
        "stored": INTEGER,
        "skipped": INTEGER,
    },
    indexed=(),
)
SENTENCE = NodeType(
    "Sentence",
    "A sentence that has a verb, with its `number` and `line` in its `file`",
    {"key": INTEGER, "text": TEXT, "file": TEXT, "number": INTEGER, "line": INTEGER},
    key="key",
    indexed=("key",),
)
CLAUSE_FLAGS = {
    "clause": TEXT,
    "mood": TEXT,
    "voice": TEXT,
    "negation": TEXT,
    "inflected": BOOLEAN,
    "doubtful": BOOLEAN,
}
STRUCTURE = NodeType(
    "Structure",
    "One occurrence of a verb, with its clause type, mood, voice, negation and case frame; "
    "it is the characters `start` to `stop` of its sentence",
    {
        "key": INTEGER,
        "position": INTEGER,
        "start": INTEGER,
        "stop": INTEGER,
        "sentence_length": INTEGER,
        "frame": TEXT,
        "form": TEXT,
        "antecedent": TEXT,
        **CLAUSE_FLAGS,
    },
    key="key",
    indexed=("key",),
)
OF_VERB = EdgeType(STRUCTURE, "OF_VERB", VERB, "The verb that occurs")
IN_SENTENCE = EdgeType(STRUCTURE, "IN_SENTENCE", SENTENCE, "Where it occurs")
_HEAD = {"head": TEXT, "head_start": INTEGER, "head_stop": INTEGER}
STRUCTURE_COMPLEMENT = EdgeType(
    STRUCTURE,
    "HAS_COMPLEMENT",
    COMPLEMENT,
    "A dependent, with the lemma and the place of its head, and its `words` as they are written",
    {**_HEAD, "pos": TEXT, "position": INTEGER, "detached": BOOLEAN, "words": TEXT},
)
# Through HAS_COMPLEMENT, a frequent verb's objects take five times as long to find.
HAS_OBJECT_IN = EdgeType(
    VERB,
    "HAS_OBJECT_IN",
    STRUCTURE,
    "One partitive or total object, and the `quantity` that chose its case, if any",
    {**_HEAD, "object_case": TEXT, "quantity": TEXT},
)

_COUNT = {"verb": TEXT, "language": TEXT, "count": INTEGER}
USAGE = NodeType("Usage", "How often a verb occurs in a source", _COUNT, indexed=())
CASE_FRAME = NodeType(
    "CaseFrame",
    "How often a verb has a set of complements in a source",
    {**_COUNT, "frame": TEXT},
    indexed=(),
)
SLOT = NodeType(
    "Slot",
    "How often a verb has a complement in a source, with its `heads` and their `counts`, the most "
    "frequent first",
    {
        **_COUNT,
        "complement": TEXT,
        "function": TEXT,
        "category": TEXT,
        "marker": TEXT,
        "heads": TEXTS,
        "counts": INTEGERS,
    },
    indexed=(),
)
OBJECT_COUNT = NodeType(
    "ObjectCount",
    "How often a verb has a partitive or a total object in one kind of clause in a source, with "
    "the objects' `heads` and their `counts`",
    {
        **_COUNT,
        **CLAUSE_FLAGS,
        "object_case": TEXT,
        "quantity": TEXT,
        "heads": TEXTS,
        "counts": INTEGERS,
    },
    indexed=(),
)
AUXILIARY = NodeType(
    "Auxiliary",
    "How often a word is an auxiliary or a copula in a source, which is no occurrence of a verb",
    _COUNT,
    indexed=(),
)
HAS_USAGE = EdgeType(VERB, "HAS_USAGE", USAGE, "The verb's frequency in a source")
HAS_CASE_FRAME = EdgeType(VERB, "HAS_CASE_FRAME", CASE_FRAME, "A case frame of the verb")
HAS_SLOT = EdgeType(VERB, "HAS_SLOT", SLOT, "A complement of the verb")
HAS_OBJECTS = EdgeType(VERB, "HAS_OBJECTS", OBJECT_COUNT, "Objects of the verb")

TYPES = (
    *(CORPUS, SENTENCE, STRUCTURE, USAGE, CASE_FRAME, SLOT, OBJECT_COUNT, AUXILIARY),
    *(OF_VERB, IN_SENTENCE, STRUCTURE_COMPLEMENT, HAS_OBJECT_IN),
    *(HAS_USAGE, HAS_CASE_FRAME, HAS_SLOT, HAS_OBJECTS),
)
