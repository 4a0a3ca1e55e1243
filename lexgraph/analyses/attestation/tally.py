"""Adds the shares of single occurrences up by frame and entry, and keeps the best examples."""

import polars as pl

from lexgraph.analyses.attestation.choice import Chooser
from lexgraph.graph.schema import INTEGER, TEXT

# An entry with less of a frame than this gives it up to the others, unless it has the very frame.
MIN_SHARE = 0.05
EXAMPLES_OF_ENTRY, EXAMPLES_OF_FRAME = 3, 1
# How much an example gains, against its quality, by leaving no doubt about its entry.
_CERTAINTY = 2.0
# Occurrences that are weighed at once, each against a dozen entries or so.
CHUNK = 50_000
_NO_COMPLEMENTS = pl.DataFrame(schema={"structure": INTEGER, "complement": TEXT, "head": TEXT})


class Tally:
    """`case_frames` has verb, source, case_frame, count, its `type`, its `node` (the number of its
    attestation) and the `learnt` type or null."""

    def __init__(self, chooser: Chooser, case_frames: pl.DataFrame) -> None:
        self._chooser, self._case_frames = chooser, case_frames.with_row_index("number")
        self._counts: list[pl.DataFrame] = []
        self._seen: list[pl.Series] = []
        self._of_entries: list[pl.DataFrame] = []
        self._of_frames: list[pl.DataFrame] = []

    def add(self, structures: pl.DataFrame, complements: pl.DataFrame) -> None:
        """Takes all the stored occurrences of some verbs: structure, verb, source, case_frame,
        passive and quality. Each stands for as many as sampling has left out of its case frame."""
        occurrences = (
            structures.join(self._case_frames, on=["verb", "source", "case_frame"])
            .with_columns(weight=pl.col("count") / pl.len().over("number"))
            .sort("structure")
        )
        self._seen.append(occurrences["number"].unique())
        best = _best(occurrences.with_columns(score="quality"), "node", EXAMPLES_OF_FRAME)
        self._of_frames.append(best.select("node", "structure", "quality"))
        for chunk in occurrences.iter_slices(CHUNK):
            shares = self._count(chunk, complements)
            likeliest = shares.filter(pl.col("likeliest")).with_columns(
                score=pl.col("quality") + _CERTAINTY * pl.col("share")
            )
            self._of_entries.append(_best(likeliest, "row", EXAMPLES_OF_ENTRY))

    def attested(self) -> pl.DataFrame:
        """node, row (the entry), count, share, exact."""
        seen = pl.concat([pl.Series(dtype=pl.UInt32), *self._seen])
        unseen = self._case_frames.filter(~pl.col("number").is_in(seen.implode())).with_columns(
            weight=pl.col("count").cast(pl.Float64),
            structure=pl.lit(-1, INTEGER),
            quality=0.0,
            passive=False,
        )
        self._count(unseen, _NO_COMPLEMENTS)
        nodes = self._case_frames.group_by("node").agg(pl.col("learnt").first(), n=pl.sum("count"))
        exact = self._chooser.fits.table.select("row", "exact", learnt="type")
        count, total = pl.col("count"), pl.col("count").sum().over("node", "lexicon")
        return (
            pl.concat(self._counts)
            .group_by("node", "row", "lexicon")
            .agg(count.sum().round(8))
            .join(nodes, on="node")
            .join(exact, on=["learnt", "row"], how="left")
            .with_columns(pl.col("exact").fill_null(False))
            .filter(
                (count >= (MIN_SHARE * total).clip(None, count.max().over("node", "lexicon")))
                | pl.col("exact")
            )
            .select(
                "node",
                "row",
                "exact",
                share=(count / total).round(4),
                count=(pl.col("n") * count / total).round(3),
            )
            .sort("node", "row")
        )

    def examples(self) -> pl.DataFrame:
        """node, structure, score, row: the entry that it illustrates, or null for the frame."""
        of_entries = _best(pl.concat(self._of_entries), "row", EXAMPLES_OF_ENTRY)
        return (
            pl.concat([*self._of_frames, of_entries], how="diagonal_relaxed")
            .select("node", "structure", "row", score=pl.col("quality").round(3))
            .sort("node", "structure", "row")
        )

    def _count(self, occurrences: pl.DataFrame, complements: pl.DataFrame) -> pl.DataFrame:
        shares = self._chooser.shares(occurrences, complements)
        own = occurrences.select("node", "structure", "weight", "quality")[shares["occurrence"]]
        shares = shares.hstack(own)
        count = (pl.col("share") * pl.col("weight")).sum()
        self._counts.append(shares.group_by("node", "row", "lexicon").agg(count=count))
        return shares


def _best(examples: pl.DataFrame, owner: str, number: int) -> pl.DataFrame:
    ranked = examples.sort(pl.col("score").round(4), "structure", descending=[True, False])
    return ranked.filter(pl.int_range(pl.len()).over(owner) < number)
