"""A language's corpora, as attestation takes them."""

import polars as pl

from lexgraph.analyses.attestation.choice import Chooser
from lexgraph.analyses.attestation.frames import without_adjuncts
from lexgraph.analyses.matching.inventory import Inventory
from lexgraph.analyses.valency.learning import learn
from lexgraph.corpus import stored
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXT, TEXTS

NODE = ["source", "verb", "frame", "valency"]

_LEARNT = "MATCH (x:Valency {language: $language}) RETURN x.verb, x.frame, x.case_frames"


def case_frames(graph: Reader, language: str) -> pl.DataFrame:
    """source, verb, id, case_frame, count, and valency: its learnt frame, or null."""
    counts = stored.case_frame_counts(graph, language)
    columns = {"verb": TEXT, "frame": TEXT, "case_frames": TEXTS}
    learnt = stored.table(graph, _LEARNT, columns, language=language)
    if learnt.is_empty():  # before the first `build`
        learnt = learn(counts)
    learnt = learnt.select("verb", valency="frame", case_frame="case_frames").explode("case_frame")
    return counts.rename({"frame": "case_frame"}).join(
        learnt, on=["verb", "case_frame"], how="left"
    )


def prepare(graph: Reader, inventory: Inventory) -> tuple[Chooser, pl.DataFrame]:
    """The chooser for the corpora, and their case frames as `Tally` takes them."""
    frames = without_adjuncts(inventory, case_frames(graph, inventory.language))
    learnt = frames.select("verb", frame="valency").drop_nulls()
    fillers = stored.slot_counts(graph, inventory.language).select("verb", "complement", "head")
    types = pl.concat([frames.select("verb", "frame"), learnt])
    chooser = Chooser.of(inventory, types, fillers.unique())
    as_learnt = chooser.types.rename({"type": "learnt", "frame": "valency"})
    return chooser, (
        frames.join(chooser.types, on=["verb", "frame"])
        .join(as_learnt, on=["verb", "valency"], how="left")
        .sort(*NODE, "case_frame")
        .with_columns(node=pl.struct(NODE).rle_id())
    )


def occurrences(batch: stored.Batch) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The structures and the complements of a batch, as `Tally` takes them."""
    structures, complements = batch.occurrences()
    is_passive = (pl.col("voice") == "Pass").fill_null(False)
    return structures.select(
        "structure",
        "verb",
        "source",
        position="verb_position",
        case_frame="frame",
        passive=is_passive,
        # A passive does not show the frame as a dictionary writes it.
        quality=stored.SENTENCE_QUALITY.fill_null(0) - is_passive,
    ), complements.select("structure", "complement", "head")
