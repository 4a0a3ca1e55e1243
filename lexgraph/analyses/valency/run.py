"""From a language's corpora to the tables of its learnt frames."""

from collections.abc import Iterator

import polars as pl

from lexgraph.analyses.valency import illustration, model
from lexgraph.analyses.valency.learning import learn
from lexgraph.corpus import stored
from lexgraph.graph.core import verb_id
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXT, Tables
from lexgraph.progress import Progress
from lexgraph.valency.words import in_words


def learn_valency(graph: Reader, language: str, progress: Progress) -> Iterator[Tables]:
    counts = stored.case_frame_counts(graph, language)
    verb = verb_id(language, pl.col("verb"))
    heads, examples = [], []
    with progress.step(f"Learning {language} frames", int(counts["count"].sum())) as advance:
        frames = learn(counts).with_columns(id=pl.concat_str(verb, "frame", separator=" "))
        slots = illustration.frame_slots(frames)
        for batch in stored.batches(graph, language):
            structures, complements = batch.occurrences()
            found = illustration.members(frames, structures)
            filled = illustration.fillers(found, complements, slots)
            heads.append(illustration.typical_heads(filled))
            examples.append(illustration.examples(found, filled, slots))
            advance(batch.size)
    lists = (
        slots.join(pl.concat(heads), on=["id", "slot"], how="left", maintain_order="left")
        .group_by("id")
        .agg(slots="slot", heads=pl.col("heads").fill_null(""))
    )
    names = [in_words(lemma, frame, language) for lemma, frame in frames["verb", "frame"].rows()]
    frames = frames.with_columns(name=pl.Series(names, dtype=TEXT), language=pl.lit(language))
    yield {
        model.VALENCY: frames.join(lists, on="id", maintain_order="left"),
        model.HAS_VALENCY: frames.select(start=verb, end="id"),
        model.VALENCY_EXAMPLE: pl.concat(examples).select("score", start="id", end="structure"),
    }
