"""The typical heads and the best sentences of each learnt frame."""

import polars as pl

from lexgraph.analyses.valency.learning import evened
from lexgraph.corpus.stored import SENTENCE_QUALITY
from lexgraph.valency.frames import complements_of

_HEADS, _EXAMPLES = 5, 3


def members(frames: pl.DataFrame, structures: pl.DataFrame) -> pl.DataFrame:
    """The structures that have a learnt frame, with its `id`."""
    reductions = frames.select("id", "verb", frame="case_frames").explode("frame")
    return structures.join(reductions, on=["verb", "frame"])


def frame_slots(frames: pl.DataFrame) -> pl.DataFrame:
    """id, slot, key; in the order of each frame."""
    slots = frames.select("id", slot=pl.col("frame").str.split(",")).explode("slot")
    return slots.with_columns(key=_keys(slots["slot"]))


def fillers(found: pl.DataFrame, complements: pl.DataFrame, slots: pl.DataFrame) -> pl.DataFrame:
    """structure, id, slot, head, is_content: the complements that fill a slot of their frame."""
    return (
        complements.select("structure", "head", "pos", key=_keys(complements["complement"]))
        .join(found.select("structure", "id"), on="structure")
        .join(slots, on=["id", "key"])
        .select("structure", "id", "slot", "head", is_content=pl.col("pos") != "PRON")
    )


def _keys(slots: pl.Series) -> pl.Series:
    """What a complement shares with the slot that it fills. Obl and xcomp can share a marker."""
    keys = {}
    for text in slots.unique():
        [slot] = map(evened, complements_of(text))
        is_marked = slot.marker and slot.function in ("obl", "xcomp") and slot.category != "VPinf"
        keys[text] = slot.marker if is_marked else str(slot)
    return slots.replace(keys)


def typical_heads(filled: pl.DataFrame) -> pl.DataFrame:
    """id, slot, heads: the commonest words other than pronouns, joined by commas."""
    return (
        filled.filter("is_content", ~pl.col("slot").str.contains("^(expl|prt)"))
        .group_by("id", "slot", "head")
        .len()
        .filter(pl.col("head").str.contains(r"\w"))
        .sort("len", "head", descending=[True, False])
        .group_by("id", "slot")
        .agg(heads=pl.col("head").head(_HEADS).str.join(", "))
    )


def examples(found: pl.DataFrame, filled: pl.DataFrame, slots: pl.DataFrame) -> pl.DataFrame:
    """id, structure, score. A good example is active, shows every slot, and has no adjunct."""
    shown = (
        filled.group_by("structure", "slot")
        .agg(pl.col("is_content").any())
        .group_by("structure")
        .agg(shown=pl.len() + 0.5 * pl.col("is_content").sum())
    )
    adjuncts = pl.col("frame").str.count_matches(",").cast(pl.Int64) + 1 - pl.col("size")
    score = SENTENCE_QUALITY + pl.col("shown").fill_null(0) - adjuncts - (pl.col("voice") != "Act")
    return (
        found.join(shown, on="structure", how="left")
        .join(slots.group_by("id").len("size"), on="id")
        .select("id", "structure", score=score.round(4))
        .sort("id", "score", "structure", descending=[False, True, False])
        .filter(pl.int_range(pl.len()).over("id") < _EXAMPLES)
    )
