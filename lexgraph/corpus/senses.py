"""Senses on a continuum: each verb's minimal frames, and the dendrogram over them."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from threadpoolctl import threadpool_limits

from lexgraph.corpus.argumenthood import lexical_scores, score_complements
from lexgraph.corpus.composition import compose, exact
from lexgraph.corpus.dendrogram import dendrogram, node_table
from lexgraph.corpus.evidence import Evidence
from lexgraph.corpus.head_vectors import Matrix, head_vectors, unit
from lexgraph.corpus.minimal_frames import minimal_frames

# A subject says less about the sense than other arguments; a particle all but names it.
_FUNCTION_WEIGHTS = {"nsubj": 0.5, "prt": 2.0, "expl": 2.0}
# The case of a subject or an object, and the conjunction of a clause, tell senses apart too.
_MARKED_SLOTS, _MARKER_WEIGHT = ["nsubj", "obj", "ccomp"], 0.7
_CLAUSE_FEATURES, _CLAUSE_WEIGHT = ("voice", "form", "clause"), 0.4


@dataclass(frozen=True)
class Senses:
    """The dendrograms of some verbs.

    frames: frame (its row), verb, leaf (its `node`), name, count, structures.
    clusters: verb, linkage, correlation, the columns of `Dendrogram.nodes`, and the name of
        its largest frame.
    members: the structures, each with its frame.
    complements: those given, with slot, argumenthood and frame.
    """

    frames: pl.DataFrame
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

        structures: structure, verb, sentence_length, voice, form, clause. complements: pos, and
        the columns that `score_complements` takes.
        """
        complements = score_complements(complements, self._types, self._measure)
        importance = pl.col("function").replace_strict(_FUNCTION_WEIGHTS, default=1.0)
        complements = complements.with_columns(weight=pl.col("argumenthood") * importance)
        frames = minimal_frames(structures, complements, self.space.heads["head"])
        places = frames.select("frame", structure="structures").explode("structure")
        members = structures.select("structure", "sentence_length", *_CLAUSE_FEATURES)
        members = members.join(places, on="structure")
        complements = complements.join(places, on="structure")
        owners = frames.select("frame", group=pl.col("verb").rle_id(), item="leaf")
        terms = _terms(members, complements).join(owners, on="frame")
        with threadpool_limits(1, "blas"):  # threads only slow down products this small
            clusters = self._clusters(frames, terms)
        names = frames.select("verb", "name", chief="leaf")
        clusters = clusters.join(names, on=["verb", "chief"], maintain_order="left")
        return Senses(frames, clusters, members, complements)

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
    """frame, block, row, weight: the sum of each frame's structures, as vectors of length 1."""
    weight, marked = pl.col("weight"), pl.col("slot").is_in(_MARKED_SLOTS)
    idiomatic = (pl.col("idiom") > 0.1) & ~pl.col("pos").is_in(["PRON", "ADJ"])
    complements = complements.select(
        *("structure", "frame", "slot", "marker", "row", "weight"),
        marked=weight * marked * _MARKER_WEIGHT,
        idiom=weight * idiomatic * pl.col("idiom"),
    )
    # A head's vector is about as long as its slot's weight.
    square = exact(2 * weight**2 + pl.col("marked") ** 2 + pl.col("idiom") ** 2)
    squares = complements.group_by("structure").agg(square=square.sum())
    clause = len(_CLAUSE_FEATURES) * _CLAUSE_WEIGHT**2
    length = (pl.col("square").fill_null(0) + clause).sqrt()
    members = members.join(squares, on="structure", how="left").with_columns(length=length)
    complements = complements.join(members.select("structure", "length"), on="structure")

    def sums(table: pl.DataFrame, share: pl.Expr, *keys: str) -> pl.DataFrame:
        shares = table.select("frame", *keys, weight=exact(share / pl.col("length")))
        return shares.filter(weight > 0).group_by("frame", *keys).agg(weight.sum())

    def headless(table: pl.DataFrame, share: pl.Expr, *keys: str) -> pl.DataFrame:
        block = pl.concat_str(pl.lit(keys[-1]), *keys, separator=" ")
        return sums(table, share, *keys).select("frame", "weight", block=block)

    terms = [
        sums(complements, weight, "slot", "row").rename({"slot": "block"}),
        headless(complements, pl.col("marked"), "slot", "marker"),
        headless(complements, pl.col("idiom"), "slot", "row"),
        *(headless(members, pl.lit(_CLAUSE_WEIGHT), name) for name in _CLAUSE_FEATURES),
    ]
    return pl.concat(terms, how="diagonal")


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
