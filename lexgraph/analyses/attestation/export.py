"""Each occurrence with its likeliest entry. This is computed when asked for, and never stored."""

from collections.abc import Sequence

import polars as pl

from lexgraph.analyses.attestation import corpora
from lexgraph.analyses.attestation.tally import CHUNK
from lexgraph.analyses.matching.inventory import read_inventory
from lexgraph.corpus import stored
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import FLOAT, TEXT

_CASE_FRAME = ["verb", "source", "case_frame"]


def occurrences_with_entries(graph: Reader, language: str, lexicons: Sequence[str]) -> pl.DataFrame:
    """source, file, sentence, position, verb, frame, valency, entry, share."""
    stored.require_corpus(graph, language)
    inventory = read_inventory(graph, language, lexicons)
    if inventory.constructions.is_empty():
        chooser, frames = None, corpora.case_frames(graph, language)
    else:
        chooser, frames = corpora.prepare(graph, inventory)
    chosen = [pl.DataFrame(schema={"structure": pl.Int64, "entry": TEXT, "share": FLOAT})]
    found = []
    for batch in stored.batches(graph, language):
        structures, complements = corpora.occurrences(batch)
        structures = structures.join(frames, on=_CASE_FRAME, how="left")
        found.append(structures.join(batch.places(), on="structure"))
        if chooser is None:
            continue
        for chunk in structures.drop_nulls("type").iter_slices(CHUNK):
            best = chooser.shares(chunk, complements).filter("likeliest")
            best = best.unique("occurrence", keep="first")
            chosen.append(
                best.select(
                    chunk["structure"].gather(best["occurrence"]),
                    inventory.entries["entry"].gather(best["row"]),
                    pl.col("share").round(3),
                )
            )
    return (
        pl.concat(found)
        .join(pl.concat(chosen), on="structure", how="left")
        .with_columns(frame="case_frame")
        .select(
            "source", "file", "sentence", "position", "verb", "frame", "valency", "entry", "share"
        )
    )
