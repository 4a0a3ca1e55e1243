"""A verb's senses as one corpus has them: the same senses, with that corpus's counts."""

from typing import Any

import polars as pl

from lexgraph.corpus import stored
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import FLOAT, INTEGER, INTEGERS, TEXT, Columns

_HEADS, _EXAMPLES = 5, 3
_CLUSTERS = "MATCH (:Verb {id: $verb})-[:HAS_CLUSTER]->(c:Cluster)"
_OCCURRENCES = """MATCH (:Verb {id: $verb})<-[:OF_VERB]-(s:Structure)-[:IN_SENTENCE]->(t:Sentence)
    WHERE s.part = $source RETURN s.key, s.sentence_length, s.clause, s.form, t.text"""


def senses_in(
    graph: Reader, verb: str, source: str, distance: float, argumenthood: float
) -> list[list[Any]]:
    """The rows of the query `senses`, but of the senses that occur in the source."""
    members = _members(graph, verb, source, distance)
    slots = _slots(graph, verb, members, argumenthood)
    senses = (
        members.sort(-stored.SENTENCE_QUALITY, "text")
        .group_by("sense", "name", "first")
        .agg(count=pl.len(), examples=pl.col("text").unique(maintain_order=True).head(_EXAMPLES))
        .join(slots, on="sense", how="left")
        .sort("count", "first", descending=[True, False])
        .select("sense", "name", "count", pl.col("slots").fill_null([]), "examples")
    )
    return [list(row) for row in senses.rows()]


def _members(graph: Reader, verb: str, source: str, distance: float) -> pl.DataFrame:
    """The source's occurrences, each with its sense."""
    nodes = stored.table(
        graph,
        f"{_CLUSTERS} RETURN c.id, c.name, c.first, c.height, c.parent_height, c.structures",
        {"sense": TEXT, "name": TEXT, "first": INTEGER}
        | {"height": FLOAT, "above": FLOAT, "structure": INTEGERS},
        verb=verb,
    ).sort("first")
    cut = nodes.filter(pl.col("height") <= distance, pl.col("above") > distance)
    leaves = nodes.filter(height=0).select("structure", place="first")
    texts = dict.fromkeys(("clause", "form", "text"), TEXT)
    columns: Columns = {"structure": INTEGER, "sentence_length": INTEGER, **texts}
    return (
        leaves.join_asof(cut.select("sense", "name", "first"), left_on="place", right_on="first")
        .explode("structure")
        .join(stored.table(graph, _OCCURRENCES, columns, verb=verb, source=source), on="structure")
    )


def _slots(graph: Reader, verb: str, members: pl.DataFrame, least: float) -> pl.DataFrame:
    """sense, slots. An occurrence takes the mean argumenthood and weight of its FILLS edge."""
    fills = stored.table(
        graph,
        f"{_CLUSTERS}-[e:FILLS]->(k:Sketch) "
        "RETURN k.slot, e.head, e.argumenthood / e.count, e.weight / e.count, e.structures",
        {"slot": TEXT, "head": TEXT, "score": FLOAT, "weight": FLOAT, "structure": INTEGERS},
        verb=verb,
    )
    sized = members.select("structure", "sense", size=pl.len().over("sense"))
    count, score = pl.col("count"), pl.col("score")
    return (
        fills.explode("structure")
        .join(sized, on="structure")
        .group_by("sense", "size", "slot", "head")
        .agg(pl.col("score", "weight").sum().round(6), count=pl.len())
        .sort("weight", "head", descending=[True, False])
        .group_by("sense", "size", "slot")
        .agg(count.sum(), score.sum(), heads=pl.col("head").drop_nulls().head(_HEADS))
        .filter(count * 10 >= pl.col("size"), score >= least * count)
        .sort("count", "slot", descending=[True, False])
        .with_columns(argumenthood=(score / count).round(2))
        .group_by("sense")
        .agg(slots=pl.struct("slot", "count", "argumenthood", "heads"))
    )
