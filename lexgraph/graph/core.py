"""Nodes that every topic uses, and the lexicon's record of what it holds."""

import polars as pl

from lexgraph.graph.schema import BOOLEAN, INTEGER, INTEGERS, TEXT, TEXTS, EdgeType, NodeType
from lexgraph.spelling import sort_key

VERB = NodeType(
    "Verb",
    "A lemma in a language, with an id such as `fr:toucher`; `sort_key` gives the order of a "
    "dictionary",
    {"lemma": TEXT, "language": TEXT, "sort_key": TEXT},
    shared=True,
    indexed=("id", "lemma"),
)
FRAME = NodeType("Frame", "A set of complements, such as `SUJ:NP,OBJ:NP`", shared=True)
COMPLEMENT = NodeType(
    "Complement",
    "A kind of slot: function, category and marker (case or adposition)",
    {"function": TEXT, "category": TEXT, "marker": TEXT},
    shared=True,
)
ROLE = NodeType("Role", "A thematic role, such as `Experiencer`", shared=True)
FRAME_COMPLEMENT = EdgeType(FRAME, "HAS_COMPLEMENT", COMPLEMENT, "A slot of the frame")

SOURCE = NodeType(
    "Source",
    "An imported resource; its id is the `part` of the nodes that came from it. The lists have an "
    "item for each file; `reader` is the version of the code and language settings that read it",
    {
        "kind": TEXT,
        "language": TEXT,
        "checksum": TEXT,
        "licence": TEXT,
        "files": TEXTS,
        "checksums": TEXTS,
        "path": TEXT,
        "settings": TEXT,
        "paths": TEXTS,
        "contents": TEXTS,
        "units": TEXTS,
        "options": TEXT,
        "reader": TEXT,
        "edited": BOOLEAN,
    },
    indexed=(),
)
FINGERPRINT = NodeType(
    "Fingerprint",
    "The lowest `hashes` of a corpus's sentences, by which the same text is known in another file",
    {"hashes": INTEGERS},
    indexed=(),
)
ANALYSIS = NodeType(
    "Analysis",
    "A stored run, its parameters and the version of its `method`; its id is the `part` of the "
    "nodes that it wrote",
    {"kind": TEXT, "parameters": TEXT, "outdated": BOOLEAN, "method": INTEGER, "decisions": TEXT},
    indexed=(),
)
WAITING_ANALYSIS = NodeType(
    "WaitingAnalysis",
    "The parameters of a run whose input was removed. It runs again when that is back",
    {"kind": TEXT, "parameters": TEXT},
    indexed=(),
)
PART = NodeType(
    "Part",
    "What is replaced as one: a source, an analysis or the notes, with the labels it uses",
    {"labels": TEXTS},
    indexed=(),
)

TYPES = (
    VERB,
    FRAME,
    COMPLEMENT,
    ROLE,
    SOURCE,
    FINGERPRINT,
    ANALYSIS,
    WAITING_ANALYSIS,
    PART,
    FRAME_COMPLEMENT,
)


def verb_id(language: str, lemma: pl.Expr) -> pl.Expr:
    return pl.concat_str(pl.lit(f"{language}:"), lemma)


def verb_nodes(language: str, lemmas: pl.Series) -> pl.DataFrame:
    distinct = lemmas.unique().sort().cast(TEXT)
    keys = pl.Series([sort_key(lemma, language) for lemma in distinct], dtype=TEXT)
    return pl.DataFrame({"lemma": distinct, "sort_key": keys}).with_columns(
        id=verb_id(language, pl.col("lemma")), name="lemma", language=pl.lit(language)
    )
