"""A language's corpora, read from the graph as the tables that analyses take."""

from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl

from lexgraph.corpus.case_frames import KIND
from lexgraph.graph.core import COMPLEMENT
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import BOOLEAN, INTEGER, INTEGERS, TEXT, TEXTS, Columns
from lexgraph.store.schedule import MissingInputError
from lexgraph.store.source import stored_sources

# Occurrences that are held in memory at once, unless one verb has more.
_BATCH = 750_000
_BEST_LENGTH = 9

# How good an example a structure's sentence is: about nine words, and a finite main clause.
SENTENCE_QUALITY = (
    -1.5 * (pl.col("sentence_length") / _BEST_LENGTH).log().abs()
    + 0.5 * (pl.col("clause") == "root")
    + 0.5 * (pl.col("form") == "Fin")
)


def table(graph: Reader, cypher: str, columns: Columns, **parameters: object) -> pl.DataFrame:
    """An answer's columns under these names, and with these types even if it is empty."""
    answer = graph.table(cypher, parameters)
    answer.columns = list(columns)
    return answer.cast(pl.Schema(columns))


def _counts(
    graph: Reader, label: str, language: str, verb: str | None, columns: Columns
) -> pl.DataFrame:
    """The properties of a language's count nodes, or of one verb's. `part` is named `source`."""
    columns = {"part": TEXT, "verb": TEXT, **columns}
    returned = ", ".join(f"n.`{name}` AS `{name}`" for name in columns)
    if verb is None:
        match, key = f"(n:{label} {{language: $key}})", language
    else:
        edge = {"Usage": "HAS_USAGE", "CaseFrame": "HAS_CASE_FRAME", "Slot": "HAS_SLOT"}[label]
        match, key = f"(:Verb {{id: $key}})-[:{edge}]->(n:{label})", f"{language}:{verb}"
    found = table(graph, f"MATCH {match} RETURN {returned}", columns, key=key)
    return found.rename({"part": "source"})


def usage(graph: Reader, language: str, verb: str | None = None) -> pl.DataFrame:
    """source, verb, count."""
    return _counts(graph, "Usage", language, verb, {"count": INTEGER})


def case_frame_counts(graph: Reader, language: str, verb: str | None = None) -> pl.DataFrame:
    """source, verb, id (of the CaseFrame node), frame, count."""
    columns = {"id": TEXT, "frame": TEXT, "count": INTEGER}
    return _counts(graph, "CaseFrame", language, verb, columns)


def slot_counts(graph: Reader, language: str, verb: str | None = None) -> pl.DataFrame:
    """source, verb, complement, function, category, marker, head, count."""
    columns = dict.fromkeys(("complement", *KIND), TEXT) | {"heads": TEXTS, "counts": INTEGERS}
    slots = _counts(graph, "Slot", language, verb, columns)
    return slots.explode("heads", "counts").rename({"heads": "head", "counts": "count"})


def noun_wordings(graph: Reader, language: str) -> pl.DataFrame:
    """function, category, marker, pos, words, count: how the stored nouns are written."""
    cypher = (
        "MATCH (s:Structure)-[h:HAS_COMPLEMENT]->(c:Complement) "
        "WHERE h.pos = 'NOUN' AND c.`function` <> 'nsubj' AND s.part IN $sources "
        "RETURN c.id AS complement, h.words AS words, count(*) AS uses"
    )
    columns = {"complement": TEXT, "words": TEXT, "count": INTEGER}
    nouns = table(graph, cypher, columns, sources=require_corpus(graph, language))
    return _with_kinds(graph, nouns).with_columns(pos=pl.lit("NOUN"))


def _with_kinds(graph: Reader, rows: pl.DataFrame) -> pl.DataFrame:
    return rows.join(graph.stored(COMPLEMENT).select(*KIND, complement="id"), on="complement")


def require_corpus(graph: Reader, language: str) -> list[str]:
    """The ids of a language's corpora, of which there must be one."""
    corpora = [each for each in stored_sources(graph) if each.kind == "corpus"]
    if ids := [source.id for source in corpora if source.language == language]:
        return ids
    raise MissingInputError(
        f"There is no corpus in '{language}'. Add one with `lexgraph import corpus PATH`."
    )


@dataclass(frozen=True)
class Batch:
    """The occurrences of a language's verbs from `first` to `last`, which fit in memory.

    They are found by a scan, which is several times faster than a path from each verb.
    """

    graph: Reader
    sources: list[str]
    first: str
    last: str
    size: int

    def structures(self) -> pl.DataFrame:
        """structure (its key), verb, verb_position, source, and the node's main properties."""
        flags = ("frame", "voice", "form", "clause", "antecedent")
        return self._read(
            "",
            "s.position, s.sentence_length, s.name, s.part, s." + ", s.".join(flags),
            dict.fromkeys(("verb_position", "sentence_length"), INTEGER)
            | dict.fromkeys(("verb", "source", *flags), TEXT),
        ).filter(pl.col("source").is_in(self.sources))

    def occurrences(self, with_words: bool = False) -> tuple[pl.DataFrame, pl.DataFrame]:
        """The structures, and their complements.

        Those have structure, verb, verb_position, position, detached, complement (its id),
        function, category, marker, head, pos, and on request words.
        """
        structures = self.structures()
        texts = ["head", "pos", *["words"] * with_words]
        complements = self._read(
            "-[h:HAS_COMPLEMENT]->(c:Complement)",
            "h.position, h.detached, c.id, h." + ", h.".join(texts),
            {"position": INTEGER, "detached": BOOLEAN, "complement": TEXT}
            | dict.fromkeys(texts, TEXT),
        )
        verbs = structures.select("structure", "verb", "verb_position")
        return structures, _with_kinds(self.graph, complements).join(verbs, on="structure")

    def places(self) -> pl.DataFrame:
        """structure, file, sentence."""
        columns = {"file": TEXT, "sentence": INTEGER}
        return self._read("-[:IN_SENTENCE]->(t:Sentence)", "t.file, t.number", columns)

    def _read(self, path: str, returned: str, columns: Columns) -> pl.DataFrame:
        cypher = (
            f"MATCH (s:Structure){path} WHERE s.name >= $first AND s.name <= $last "
            f"RETURN s.key, {returned}"
        )
        columns = {"structure": INTEGER, **columns}
        return table(self.graph, cypher, columns, first=self.first, last=self.last)


def batches(graph: Reader, language: str) -> Iterator[Batch]:
    """All of a language's occurrences. Those of one verb are in one batch."""
    sources, count = require_corpus(graph, language), pl.col("count")
    verbs = usage(graph, language).group_by("verb").agg(count.sum()).sort("verb")
    for run in verbs.with_columns(batch=count.cum_sum() // _BATCH).partition_by("batch"):
        yield Batch(graph, sources, run["verb"][0], run["verb"][-1], int(run["count"].sum()))
