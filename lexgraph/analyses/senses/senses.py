"""Senses on a continuum: each verb's minimal frames, and the dendrogram over them."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from threadpoolctl import threadpool_limits

from lexgraph.analyses.senses.antecedents import antecedents
from lexgraph.analyses.senses.argumenthood import lexical_scores, score_complements
from lexgraph.analyses.senses.composition import compose, exact
from lexgraph.analyses.senses.dendrogram import dendrogram, node_table
from lexgraph.analyses.senses.evidence import Evidence
from lexgraph.analyses.senses.head_vectors import head_vectors
from lexgraph.analyses.senses.minimal_frames import minimal_frames
from lexgraph.analyses.senses.names import MERIT, fillers, named
from lexgraph.analyses.senses.similarity import frame_cosines
from lexgraph.analyses.senses.units import PRONOMINAL, Units, find_units
from lexgraph.corpus.case_frames import KIND
from lexgraph.languages import Language

# A subject says less about the sense than other arguments; a particle all but names it.
_FUNCTION_WEIGHTS = {"nsubj": 0.5, "prt": 2.0, "expl": 2.0}
# The case of a subject or an object, and the conjunction of a clause, tell senses apart too.
_MARKED_SLOTS, _MARKER_WEIGHT = ["nsubj", "obj", "ccomp"], 0.9
_CLAUSE_FEATURES, _CLAUSE_WEIGHT = ("voice", "form", "clause"), 0.4


@dataclass(frozen=True)
class Senses:
    """The dendrograms of some verbs.

    frames: as `minimal_frames` gives them; a frame's `leaf` is its `node` in `clusters`.
    clusters: verb, linkage, correlation, name, unit, digest, and the columns of `Dendrogram.nodes`.
    members: the structures, each with its frame.
    complements: structure, frame, slot, head, row (of its vector), pos, argumenthood.
    unit_counts: verb, unit, function, category, marker, head, count, argumenthood (a sum), for
        the verbs that have units; `unit` is null for the verb alone.
    """

    frames: pl.DataFrame
    clusters: pl.DataFrame
    members: pl.DataFrame
    complements: pl.DataFrame
    units: Units
    unit_counts: pl.DataFrame


class SenseModel:
    """What is learnt from the whole corpus, to cluster any of its verbs with."""

    def __init__(
        self, evidence: Evidence, measure: str, wordings: pl.DataFrame, language: Language
    ) -> None:
        """`wordings` are those of `units.count_wordings`."""
        self._wordings, self._language = wordings, language
        self._measure, self._slots = measure, evidence.slots
        self.space = head_vectors(evidence)
        types = _collocations(evidence).with_columns(lexical_scores(evidence, measure))
        self._types = types.join(self.space.heads, on="head")

    def senses(self, structures: pl.DataFrame, complements: pl.DataFrame) -> Senses:
        """Clusters the verbs of these structures; all of a verb's must come in one call.

        structures: structure, verb, sentence_length, voice, form, clause, antecedent.
        complements: pos, words, and the columns that `score_complements` takes.
        """
        complements = score_complements(complements, self._types, self._measure)
        units = find_units(structures, complements, self._wordings, self._language)
        unit_counts = _unit_counts(units, complements)
        complements = self._with_antecedents(structures, complements)
        importance = pl.col("function").replace_strict(_FUNCTION_WEIGHTS, default=1.0)
        complements = complements.with_columns(weight=pl.col("argumenthood") * importance)
        is_whole = (pl.col("kind") != PRONOMINAL).fill_null(False)
        keyed = structures.join(units.members, on="structure", how="left")
        frames = minimal_frames(
            keyed.with_columns(is_whole=is_whole),
            complements.join(units.parts, on=units.parts.columns, how="anti"),
            self.space.heads["head"],
        )
        places = frames.select("frame", structure="structures").explode("structure")
        members = structures.select("structure", "sentence_length", *_CLAUSE_FEATURES)
        members = members.join(places, on="structure")
        complements = complements.join(places, on="structure")
        frames = frames.join(fillers(frames, complements), on="frame", how="left").sort("frame")
        owners = frames.select("frame", group=pl.col("verb").rle_id(), item="leaf")
        # What makes a pronominal verb one says nothing of its senses.
        clitics = units.parts.join(units.members.filter(kind=PRONOMINAL), on="structure")
        telling = complements.join(clitics, on=units.parts.columns, how="anti")
        terms = _terms(members, telling).join(owners, on="frame")
        with threadpool_limits(1, "blas"):  # threads only slow down products this small
            clusters = self._clusters(frames, terms)
        clusters = named(clusters, frames, complements, self._language)
        return Senses(frames, clusters, members, complements, units, unit_counts)

    def _with_antecedents(
        self, structures: pl.DataFrame, complements: pl.DataFrame
    ) -> pl.DataFrame:
        """Only a slot that the verb is known to have takes one, and only a known head."""
        nouns = (
            antecedents(structures, complements)
            .join(self._slots, on=["verb", "slot"], how="semi")
            .join(self.space.heads, on="head")
            .join(self._types.drop("row", "kin"), on=["verb", "slot", "head"], how="left")
            # Of two candidates, the slot in which the verb has this head more often.
            .sort(pl.col("n").fill_null(0), "slot", descending=[True, False])
            .unique("structure", keep="first")
            .with_columns(
                pl.col("information").fill_null(1),
                pl.col("idiom").fill_null(0),
                pos=pl.lit("NOUN"),
                words=pl.lit(None, pl.String),
            )
        )
        others = complements.join(nouns, on=["structure", "position"], how="anti")
        return pl.concat([others.select(nouns.columns), nouns])

    def _clusters(self, frames: pl.DataFrame, terms: pl.DataFrame) -> pl.DataFrame:
        verbs = frames.group_by("verb", maintain_order=True).agg(
            "count", MERIT, pl.col("unit").fill_null("").rle_id()
        )
        nodes, trees = [], []
        vectors = compose(terms, self.space.vectors)
        for sums, sizes, merits, units in zip(vectors, *verbs.drop("verb"), strict=True):
            cosines = frame_cosines(sums, sizes.to_numpy().astype(float), units.to_numpy())
            tree = dendrogram(cosines)
            nodes += tree.nodes(sizes.to_list(), merits.to_list())
            trees.append((tree.linkage, tree.correlation))
        about = pl.DataFrame(trees, {"linkage": pl.String, "correlation": pl.Float64}, orient="row")
        owners = np.repeat(np.arange(verbs.height), 2 * verbs["count"].list.len() - 1)
        return node_table(nodes).with_columns(*about.with_columns(verbs["verb"])[owners])


def _unit_counts(units: Units, complements: pl.DataFrame) -> pl.DataFrame:
    return (
        complements.join(units.table, on="verb", how="semi")
        .join(units.parts, on=units.parts.columns, how="anti")
        .join(units.members, on="structure", how="left")
        .group_by("verb", "unit", *KIND, "head")
        .agg(exact(pl.col("argumenthood")).sum(), count=pl.len())
    )


def _collocations(evidence: Evidence) -> pl.DataFrame:
    """The rows of `evidence.heads`, with `information` and `idiom`.

    A complement informs by how much more often this verb has it, and its slot, than any verb
    does. Light nouns go with all verbs, so they inform little; so does what was seen only once.
    An idiom is a frequent head that this verb has far more of than its share of the slot.
    """
    n, n_verb = pl.col("n"), pl.col("n_verb")
    claim = n / pl.col("n_slot_head")
    lift = claim / (n_verb / evidence.total)
    lift_in_slot = claim / (pl.col("n_verb_slot") / pl.col("n_slot"))
    established = n**2 / (n**2 + (8 + n_verb / 50) ** 2)
    return evidence.heads.join(evidence.slots, on=["verb", "slot"], maintain_order="left").select(
        *("verb", "slot", "head", "n"),
        information=(lift.log1p() + (lift / lift_in_slot).log().clip(0)) * n / (n + 1),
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
