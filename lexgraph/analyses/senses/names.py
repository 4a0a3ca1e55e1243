"""The names of units and senses in a reader's words, and ids that follow their meaning."""

import hashlib
from collections.abc import Iterable

import numpy as np
import polars as pl

from lexgraph.corpus.case_frames import COMPLEMENT_ID, KIND, TOTAL
from lexgraph.languages import Language
from lexgraph.valency.frames import REFLEXIVE, Complement, Slot, complements_of
from lexgraph.valency.words import in_words

# A sense's pattern has the arguments that this share of its occurrences have.
_USUAL = 0.5
_LEAST_ARGUMENTHOOD = 0.4
# Stands for a head's own words while a pattern is being worded.
_FILLER = "\t"
# A sense is named after the minimal frame whose words are commonest, or else the largest.
MERIT = (
    pl.when("is_whole").then("count").otherwise(pl.col("n_filler").fill_null(0))
    + 1
    - 1 / pl.col("count")
).alias("merit")


def unit_name(verb: str, words: str, is_reflexive: bool, language: str) -> str:
    """se trouver, ottaa huomioon, se rendre compte."""
    parts = [REFLEXIVE] * is_reflexive + [Complement("prt", "XP", words)] * bool(words)
    return in_words(verb, [Slot((part,)) for part in parts], language)


def digests(clusters: pl.DataFrame, keys: Iterable[str]) -> pl.Series:
    """For each node, a digest of the set of its leaves' keys.

    `keys` are in the order of the leaves, and `first` and `last` are places in that order.
    """
    hashed = b"".join(hashlib.blake2b(key.encode(), digest_size=8).digest() for key in keys)
    sums = np.append(np.uint64(0), np.frombuffer(hashed, "<u8").cumsum(dtype=np.uint64))
    own = sums[clusters["last"].to_numpy() + 1] - sums[clusters["first"].to_numpy()]
    return pl.Series([f"{number >> 16:012x}" for number in own.tolist()], dtype=pl.String)


def named(
    clusters: pl.DataFrame, frames: pl.DataFrame, complements: pl.DataFrame, language: Language
) -> pl.DataFrame:
    """The clusters with `digest`, `unit` and `name`.

    A sense is named by its unit, or by its usual arguments with the words of its chief minimal
    frame: in the slot if most of the sense has them (pitää kokous), and else as an example.
    """
    starts = frames.group_by("verb").agg(start=pl.col("frame").min().cast(pl.Int64))
    spans = clusters.join(starts, on="verb", maintain_order="left").select(
        *("verb", "node", "count"),
        pl.col("first", "last") + pl.col("start"),
        frame=(pl.col("chief") + pl.col("start")).cast(pl.UInt32),
    )
    leaves = frames.join(spans.select("verb", leaf="node", place="first"), on=["verb", "leaf"])
    leaves = leaves.sort("place")
    chiefs = frames.select(
        "frame", "unit", "is_whole", "filler", "n_filler", "is_written", key_slot="slot"
    )
    nodes = (
        spans.with_row_index("row")
        .join(chiefs, on="frame")
        .with_columns(is_narrow=2 * pl.col("n_filler").fill_null(0) > pl.col("count"))
    )
    nodes = nodes.join(_patterns(nodes, leaves, complements, language), on="row", how="left")
    kinds = nodes.select("verb", pl.col("pattern").fill_null("")).unique()
    texts = [
        in_words(verb, [Slot((each,)) for each in complements_of(pattern)], language.code)
        for verb, pattern in kinds.rows()
    ]
    text, filler = pl.col("text"), pl.col("filler")
    nodes = (
        nodes.with_columns(pl.col("pattern").fill_null(""))
        .join(kinds.with_columns(text=pl.Series(texts, dtype=pl.String)), on=kinds.columns)
        .sort("row")
    )
    halves = text.str.split_exact(_FILLER, 1).struct
    name = (
        pl.when("is_whole")
        .then("unit")
        .when(text.str.contains(_FILLER, literal=True))
        .then(halves[0] + filler + halves[1])
        .when("shows_key")
        .then(pl.coalesce(text + " (" + filler + "…)", text))
        .otherwise(text)
    )
    return clusters.with_columns(
        *nodes.select("unit", name=name), digest=digests(spans, leaves["meaning"])
    )


def fillers(frames: pl.DataFrame, complements: pl.DataFrame) -> pl.DataFrame:
    """frame, filler, n_filler, is_written: the commonest head in the slot that defines a minimal
    frame, as it is most often written, and how often the frame has that head.
    """
    return (
        complements.filter(
            pl.col("pos").is_in(["NOUN", "PROPN", "ADJ", "ADV", "VERB"]),
            ~pl.col("function").is_in(["expl", "prt"]),
            pl.col("category") != "Ssub",
        )
        .join(frames, on=["frame", "slot"], how="semi")
        .group_by("frame", "head", filler=pl.coalesce("words", "head"))
        .agg(n=pl.len(), is_written=pl.col("words").is_not_null().any())
        .filter(pl.col("filler").str.contains(r"\w"))
        .with_columns(n_filler=pl.col("n").sum().over("frame", "head"))
        .sort("n_filler", "is_written", "n", "filler", "head", descending=True)
        .unique("frame", keep="first")
        .drop("n", "head")
    )


def _patterns(
    nodes: pl.DataFrame, leaves: pl.DataFrame, complements: pl.DataFrame, language: Language
) -> pl.DataFrame:
    """row, pattern, shows_key: the slots of a node's chief frame that are usual in the node."""
    marker, n = pl.col("marker"), pl.col("n")
    is_total = (pl.col("function") == "obj") & marker.is_in(language.total_cases)
    slots = (
        complements.filter(pl.col("function") != "nsubj")
        .group_by("frame", "slot", *KIND)
        .agg(n=pl.len(), score=pl.col("argumenthood").sum().round(4))
        .with_columns(marker=pl.when(is_total).then(pl.lit(TOTAL)).otherwise(marker))
        .with_columns(complement=COMPLEMENT_ID)
        .sort("n", "complement", descending=[True, False])
        .group_by("frame", "slot")
        .agg(pl.col("complement", "category").first(), n.sum(), pl.col("score").sum().round(4))
        .join(leaves.select("frame", "place"), on="frame")
        .with_columns(cell=pl.col("slot").rank("dense").cast(pl.Int64) * leaves.height)
        .sort("cell", "place")
    )
    # With the rows sorted by slot and leaf, a node's count is the difference of two running sums.
    order = (slots["cell"] + slots["place"]).to_numpy()
    running = np.append(0, slots["n"].to_numpy().cumsum(dtype=np.int64))
    found = nodes.join(slots, on="frame")
    low, high = ((found["cell"] + found[end]).to_numpy() for end in ("first", "last"))
    filled = running[order.searchsorted(high, "right")] - running[order.searchsorted(low)]
    is_key = pl.col("slot").eq_missing(pl.col("key_slot"))
    is_spelt = is_key & pl.col("is_narrow") & pl.col("is_written").fill_null(False)
    is_spelt &= ~pl.col("category").is_in(["VPinf", "Ssub"])
    return (
        found.filter(
            pl.Series(filled) >= _USUAL * pl.col("count"),
            is_key | (pl.col("score") >= _LEAST_ARGUMENTHOOD * n),
        )
        .select(
            "row",
            is_key=is_key,
            each=pl.when(is_spelt).then(pl.lit(f"prt:XP<{_FILLER}>")).otherwise("complement"),
        )
        .sort("each")
        .group_by("row")
        .agg(pattern=pl.col("each").str.join(","), shows_key=pl.col("is_key").any())
    )
