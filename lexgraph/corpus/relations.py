"""Telling the relations of Universal Dependencies from those of other schemes."""

import re
from collections.abc import Sequence

import numpy as np
import polars as pl

from lexgraph.corpus.trees import Trees

_UD_2 = """
    acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse
    dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis
    punct reparandum root vocative xcomp
"""
_UD_1 = "auxpass csubjpass dobj foreign mwe name neg nsubjpass remnant"
_KNOWN = frozenset(f"{_UD_2} {_UD_1}".split())

# A few stray labels do no harm. Other schemes differ from UD on a fifth of the words or more.
TOLERATED_SHARE = 0.05


def is_foreign(relation: str) -> bool:
    """Whether a relation, whatever its subtype, is none of UD 1 or UD 2."""
    return re.split("[:_@]", relation.lower())[0] not in _KNOWN


def foreign_relations(trees: Trees, sentences: pl.DataFrame) -> pl.DataFrame:
    """relation, count, line (of the first sentence that has it), for each that is not UD's."""
    rows = np.flatnonzero(trees.relation.among(*filter(is_foreign, trees.relation.values)))
    return (
        trees.words.select("sentence", relation="deprel")[rows]
        .group_by("relation")
        .agg(pl.col("sentence").min(), count=pl.len())
        .join(sentences.select("sentence", "line"), on="sentence")
        .select(pl.col("relation").cast(pl.String), "count", "line")
        .sort("count", "relation", descending=[True, False])
    )


def not_ud(relations: Sequence[str]) -> str:
    """The cause of a refusal, with a few of the relations."""
    shown = ", ".join(relation[:30] for relation in relations[:4])
    return f"its relations are not those of Universal Dependencies ({shown})"
