"""A language's corpora, read from the graph as the tables that the corpus analyses take."""

from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl

from lexgraph.analyses.senses.evidence import KIND, Evidence
from lexgraph.graph.core import COMPLEMENT
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import BOOLEAN, INTEGER, INTEGERS, TEXT, TEXTS, Columns
from lexgraph.store.source import stored_sources

# Occurrences that are held in memory at once, unless one verb has more.
_BATCH = 750_000


def _table(graph: Reader, cypher: str, columns: Columns, **parameters: object) -> pl.DataFrame:
    """An answer's columns under these names, and with these types even if it is empty."""
    answer = graph.table(cypher, parameters)
    answer.columns = list(columns)
    return answer.cast(pl.Schema(columns))


def _slot_counts(graph: Reader, match: str, **parameters: object) -> pl.DataFrame:
    """verb, function, category, marker, head, count, of the Slot nodes `s`."""
    names = dict.fromkeys(("verb", *KIND), TEXT)
    returned = ", ".join(f"s.`{name}`" for name in (*names, "heads", "counts"))
    columns = names | {"head": TEXTS, "count": INTEGERS}
    return _table(graph, f"{match} RETURN {returned}", columns, **parameters).explode(
        "head", "count"
    )


def verb_counts(graph: Reader, verb: str, source: str | None) -> tuple[int, pl.DataFrame]:
    """A verb's occurrences and the counts of its complements, in one source or in all."""
    match = "MATCH (:Verb {{id: $verb}})-[:{}]->(s:{}) WHERE s.part = $source OR $source IS NULL"
    where = {"verb": verb, "source": source}
    usage = graph.rows(match.format("HAS_USAGE", "Usage") + " RETURN s.count", where)
    counts = _slot_counts(graph, match.format("HAS_SLOT", "Slot"), **where)
    return sum(count for [count] in usage.values), counts


def read_evidence(graph: Reader, language: str) -> Evidence:
    cypher = "MATCH (u:Usage {language: $language}) RETURN u.verb, u.count"
    usage = _table(graph, cypher, {"verb": TEXT, "count": INTEGER}, language=language)
    counts = _slot_counts(graph, "MATCH (s:Slot {language: $language})", language=language)
    return Evidence.from_counts(usage, counts)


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

    def occurrences(self) -> tuple[pl.DataFrame, pl.DataFrame]:
        """The structures and their complements."""
        structures = self._read(
            "",
            "s.position, s.sentence_length, s.name, s.voice, s.form, s.clause, s.antecedent, "
            "s.part",
            dict.fromkeys(("verb_position", "sentence_length"), INTEGER)
            | dict.fromkeys(("verb", "voice", "form", "clause", "antecedent", "part"), TEXT),
        ).filter(pl.col("part").is_in(self.sources))
        complements = self._read(
            "-[h:HAS_COMPLEMENT]->(c:Complement)",
            "h.position, h.detached, c.id, h.head, h.pos",
            {"position": INTEGER, "detached": BOOLEAN, "id": TEXT, "head": TEXT, "pos": TEXT},
        )
        return structures.drop("part"), (
            complements.join(self.graph.stored(COMPLEMENT).select("id", *KIND), on="id")
            .join(structures.select("structure", "verb", "verb_position"), on="structure")
            .drop("id")
        )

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
        return _table(self.graph, cypher, columns, first=self.first, last=self.last)


def batches(graph: Reader, language: str, evidence: Evidence) -> Iterator[Batch]:
    sources = [source.id for source in stored_sources(graph) if source.language == language]
    verbs = evidence.verbs.with_columns(batch=pl.col("n_verb").cum_sum() // _BATCH)
    for run in verbs.partition_by("batch"):
        yield Batch(graph, sources, run["verb"][0], run["verb"][-1], run["n_verb"].to_numpy().sum())
