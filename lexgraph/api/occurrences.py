"""A language's corpora, read from the graph as the tables that the corpus analyses take."""

from collections.abc import Iterator

import polars as pl

from lexgraph.corpus.evidence import KIND, Evidence
from lexgraph.graph.engine import Reader
from lexgraph.graph.model.core import COMPLEMENT, verb_id
from lexgraph.graph.schema import BOOLEAN, INTEGER, INTEGERS, TEXT, TEXTS, Columns

# Occurrences that are held in memory at once, unless one verb has more.
_BATCH = 500_000
_OF_VERBS = "MATCH (v:Verb)<-[:OF_VERB]-(s:Structure)"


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


def verb_batches(evidence: Evidence, language: str) -> Iterator[list[str]]:
    """The ids of all the verbs, in runs whose occurrences fit in memory."""
    verbs = evidence.verbs.select(
        id=verb_id(language, pl.col("verb")), batch=pl.col("n_verb").cum_sum() // _BATCH
    )
    for batch in verbs.partition_by("batch"):
        yield batch["id"].to_list()


def read_occurrences(graph: Reader, verbs: list[str]) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The structures of these verbs, and their complements."""
    structures = _table(
        graph,
        f"{_OF_VERBS} WHERE v.id IN $verbs "
        "RETURN s.key, s.position, s.sentence_length, v.lemma, s.voice, s.form, s.clause",
        dict.fromkeys(("structure", "verb_position", "sentence_length"), INTEGER)
        | dict.fromkeys(("verb", "voice", "form", "clause"), TEXT),
        verbs=verbs,
    )
    complements = _table(
        graph,
        f"{_OF_VERBS}-[h:HAS_COMPLEMENT]->(c:Complement) WHERE v.id IN $verbs "
        "RETURN s.key, h.position, c.id, h.head, h.pos, h.detached",
        dict.fromkeys(("structure", "position"), INTEGER)
        | dict.fromkeys(("id", "head", "pos"), TEXT)
        | {"detached": BOOLEAN},
        verbs=verbs,
    )
    return structures, (
        complements.join(graph.stored(COMPLEMENT).select("id", *KIND), on="id")
        .join(structures.select("structure", "verb", "verb_position"), on="structure")
        .drop("id")
    )


def read_places(graph: Reader, verbs: list[str]) -> pl.DataFrame:
    """structure, file, sentence."""
    return _table(
        graph,
        f"{_OF_VERBS}-[:IN_SENTENCE]->(t:Sentence) WHERE v.id IN $verbs "
        "RETURN s.key, t.file, t.number",
        {"structure": INTEGER, "file": TEXT, "sentence": INTEGER},
        verbs=verbs,
    )
