"""Senses on a continuum: each verb's minimal frames, and the dendrogram over them."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from threadpoolctl import threadpool_limits

from lexgraph.corpus.argumenthood import lexical_scores, score_complements
from lexgraph.corpus.composition import compose
from lexgraph.corpus.dendrogram import dendrogram, node_table
from lexgraph.corpus.evidence import Evidence
from lexgraph.corpus.head_vectors import Matrix, head_vectors, unit
from lexgraph.corpus.minimal_frames import frame_key, minimal_frames

# A subject says less about the sense than other arguments; a particle all but names it.
_FUNCTION_WEIGHTS = {"nsubj": 0.5, "prt": 2.0, "expl": 2.0}
# The case of a subject or an object, and the conjunction of a clause, tell senses apart too.
_MARKED_SLOTS, _MARKER_WEIGHT = ["nsubj", "obj", "ccomp"], 0.7
_CLAUSE_FEATURES, _CLAUSE_WEIGHT = ("voice", "form", "clause"), 0.4
_FRAME = ["verb", "grain", "slot", "head"]


@dataclass(frozen=True)
class Senses:
    """The dendrograms of some verbs. `leaf` is the `node` of a minimal frame.

    clusters: verb, linkage, correlation, the columns of `Dendrogram.nodes`, and name (the
        key of its largest frame).
    members: the structures, each with its leaf.
    complements: those given, with slot, argumenthood and leaf.
    """

    clusters: pl.DataFrame
    members: pl.DataFrame
    complements: pl.DataFrame


class SenseModel:
    """What is learnt from the whole corpus, to cluster any of its verbs with."""

    def __init__(self, evidence: Evidence, measure: str) -> None:
        self._measure = measure
        self.space = head_vectors(evidence)
        types = _collocations(evidence).with_columns(lexical_scores(evidence, measure))
        self._types = types.join(self.space.heads, on="head")

    def senses(self, structures: pl.DataFrame, complements: pl.DataFrame) -> Senses:
        """Clusters the verbs of these structures; all of a verb's must come in one call.

        structures: structure, verb, voice, form, clause. complements: pos, and the columns that
        `score_complements` takes.
        """
        complements = score_complements(complements, self._types, self._measure)
        importance = pl.col("function").replace_strict(_FUNCTION_WEIGHTS, default=1.0)
        complements = complements.with_columns(weight=pl.col("argumenthood") * importance)
        keyed = minimal_frames(structures, complements)
        frames = (
            keyed.group_by(_FRAME)
            .len("count")
            .sort(_FRAME)
            .with_columns(group=pl.col("verb").rle_id(), leaf=pl.int_range(pl.len()).over("verb"))
        )
        places = keyed.join(frames, on=_FRAME, nulls_equal=True)
        places = places.select("structure", "group", "leaf")
        members, complements = (
            table.join(places, on="structure") for table in (structures, complements)
        )
        with threadpool_limits(1, "blas"):  # threads only slow down products this small
            clusters = self._clusters(frames, _terms(members, complements))
        head = pl.lit(self.space.heads["head"]).gather(pl.col("head"))
        keys = frames.select("verb", chief="leaf", name=frame_key(head))
        clusters = clusters.join(keys, on=["verb", "chief"], maintain_order="left")
        return Senses(clusters, members, complements)

    def _clusters(self, frames: pl.DataFrame, terms: pl.DataFrame) -> pl.DataFrame:
        verbs = frames.group_by("verb", maintain_order=True).agg("count")
        nodes, trees = [], []
        for sums, sizes in zip(compose(terms, self.space.vectors), verbs["count"], strict=True):
            tree = dendrogram(_cosines(sums, sizes.to_numpy().astype(float)))
            nodes += tree.nodes(sizes.to_list())
            trees.append((tree.linkage, tree.correlation))
        about = pl.DataFrame(trees, {"linkage": pl.String, "correlation": pl.Float64}, orient="row")
        owners = np.repeat(np.arange(verbs.height), 2 * verbs["count"].list.len() - 1)
        return node_table(nodes).with_columns(*about.with_columns(verbs["verb"])[owners])


def _collocations(evidence: Evidence) -> pl.DataFrame:
    """The rows of `evidence.heads`, with `information` and `idiom`.

    Light nouns go with all verbs, so they inform little; so does what was seen only once.
    An idiom is a frequent head that this verb has far more of than its share of the slot.
    """
    n, n_verb = pl.col("n"), pl.col("n_verb")
    claim = n / pl.col("n_slot_head")
    lift = claim / (n_verb / evidence.total)
    lift_in_slot = claim / (pl.col("n_verb_slot") / pl.col("n_slot"))
    established = n**2 / (n**2 + (8 + n_verb / 50) ** 2)
    return evidence.heads.join(evidence.slots, on=["verb", "slot"], maintain_order="left").select(
        *("verb", "slot", "head"),
        information=lift.log1p() * n / (n + 1),
        idiom=lift_in_slot.log().clip(0, 3) * established,
    )


def _terms(members: pl.DataFrame, complements: pl.DataFrame) -> pl.DataFrame:
    """The input of `compose`, in which each structure's vector has about length 1."""
    slot, weight, place = pl.col("slot"), pl.col("weight"), ["structure", "group", "leaf"]

    def block(*parts: str) -> pl.Expr:
        return pl.struct(parts).hash().alias("block")

    idioms = complements.filter(pl.col("idiom") > 0.1, ~pl.col("pos").is_in(["PRON", "ADJ"]))
    marked = complements.filter(slot.is_in(_MARKED_SLOTS))
    terms = [
        complements.select(*place, block("slot"), "weight", "row"),
        marked.select(*place, block("slot", "marker"), weight * _MARKER_WEIGHT),
        idioms.select(*place, block("slot", "row"), weight * pl.col("idiom")),
        *(
            members.select(*place, block=pl.col(name).hash(seed), weight=_CLAUSE_WEIGHT)
            for seed, name in enumerate(_CLAUSE_FEATURES)
        ),
    ]
    square = weight**2 * (1 + pl.col("row").is_not_null())
    length = square.sum().over("structure").round(6).sqrt()
    return pl.concat(terms, how="diagonal").select(
        "group", "block", "row", item="leaf", weight=weight / length
    )


def _cosines(sums: Matrix, sizes: Matrix) -> Matrix:
    """Between a verb's frames, given the sum of each frame's vectors and its occurrences."""
    # What all the verb's occurrences have in common tells no two senses apart.
    vectors = unit(sums / sizes[:, None] - sums.sum(axis=0) / sizes.sum())
    cosines = vectors @ vectors.T
    cosines = _mixed(cosines, np.maximum(cosines, 0) ** 2 * sizes)
    # A frame too rare to be a sense is topped up with its nearest occurrences.
    quorum = 0.6 * np.sqrt(sizes.sum())
    for _ in range(2):
        nearest = np.argsort(-cosines.round(6), axis=1, kind="stable")[:, : int(quorum) + 1]
        held = sizes[nearest]
        shares = np.zeros_like(cosines)
        np.put_along_axis(shares, nearest, np.clip(quorum - held.cumsum(1) + held, 0, held), 1)
        cosines = _mixed(cosines, shares)
    return cosines


def _mixed(cosines: Matrix, shares: Matrix) -> Matrix:
    """The cosines after each vector is replaced by a mixture of them all, row by row."""
    products = shares @ cosines @ shares.T
    lengths = np.sqrt(np.maximum(products.diagonal(), 1e-18))
    mixed: Matrix = products / lengths / lengths[:, None]
    return mixed
