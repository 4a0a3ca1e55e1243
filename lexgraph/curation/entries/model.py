"""The lexicographer's own entries in the graph.

They name readings and sources by id and have no edge to them, so they outlast both.
"""

from lexgraph.graph.core import VERB
from lexgraph.graph.schema import BOOLEAN, INTEGER, TEXT, TEXTS, EdgeType, NodeType

HEADWORD = NodeType(
    "Headword",
    "A lexicographer's own entry, with an id such as `fr:se servir`. `scope` is the pattern of a "
    "pronominal or multiword headword; `sources`, `kinds` and `licences` are what it drew on",
    {
        "language": TEXT,
        "lemma": TEXT,
        "verb": TEXT,
        "sort_key": TEXT,
        "scope": TEXT,
        "status": TEXT,
        "revision": INTEGER,
        "excluded": TEXTS,
        "sources": TEXTS,
        "kinds": TEXTS,
        "licences": TEXTS,
    },
    indexed=("id", "verb"),
)
SENSE = NodeType(
    "Sense",
    "A sense of an entry, whose `name` is its label. It claims occurrences by its `patterns` and "
    "by the keys of single `sentences`; `readings` has the ids of the Entry nodes that it covers",
    {
        "headword": TEXT,
        "number": INTEGER,
        "definition": TEXT,
        "translations": TEXTS,
        "frames": TEXTS,
        "patterns": TEXTS,
        "readings": TEXTS,
        "sentences": TEXTS,
        "status": TEXT,
        "origin": TEXT,
    },
    indexed=("headword",),
)
EXAMPLE = NodeType(
    "Example",
    "A sense's own copy of a sentence, with the `source` and the `place` that it came from; the "
    "verb is the characters `start` to `stop`. It is `suggested` if lexgraph chose it",
    {
        "headword": TEXT,
        "sense": TEXT,
        "number": INTEGER,
        "text": TEXT,
        "source": TEXT,
        "place": TEXT,
        "start": INTEGER,
        "stop": INTEGER,
        "suggested": BOOLEAN,
    },
    indexed=("headword",),
)
CHANGE = NodeType(
    "Change",
    "One save of an entry, whose `name` says what it did. `replaced` has the earlier values as "
    "JSON, and `undoes` is the revision that it took back, or 0",
    {
        "headword": TEXT,
        "revision": INTEGER,
        "author": TEXT,
        "time": TEXT,
        "replaced": TEXT,
        "undoes": INTEGER,
    },
    indexed=("headword",),
)
HAS_HEADWORD = EdgeType(VERB, "HAS_HEADWORD", HEADWORD, "An entry for the verb, or for a use of it")
HAS_SENSE = EdgeType(HEADWORD, "HAS_SENSE", SENSE, "A sense of the entry")
QUOTES = EdgeType(SENSE, "QUOTES", EXAMPLE, "An example that was pinned or typed")

TYPES = (HEADWORD, SENSE, EXAMPLE, CHANGE, HAS_HEADWORD, HAS_SENSE, QUOTES)
