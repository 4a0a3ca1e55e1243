"""The frames that lexicographers have added or rejected, which the classes and the audit obey."""

import polars as pl

from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXT

_DECISIONS = """MATCH (n:Note {kind: 'pair', status: 'current'}), (v:Verb {id: n.verb})
    RETURN v.lemma AS verb, n.frame AS frame, n.decision AS decision"""


def frame_decisions(graph: Reader) -> pl.DataFrame:
    return graph.table(_DECISIONS).cast(TEXT)
