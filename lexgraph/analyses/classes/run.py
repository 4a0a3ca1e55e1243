"""The `classes` analysis: reads a context from the graph, and yields its lattice and classes."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from lexgraph.analyses.classes import attributes, inputs, model
from lexgraph.analyses.classes.description import class_table, digest, intent_ids
from lexgraph.analyses.classes.selection import fitted, of_kind
from lexgraph.analyses.classes.settings import Settings
from lexgraph.errors import LimitError
from lexgraph.fca.context import Context, named
from lexgraph.fca.lattice import Lattice
from lexgraph.graph.core import verb_id
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXTS, GraphType, Tables
from lexgraph.progress import Progress
from lexgraph.sources.lexicons.mapping import frame_tables
from lexgraph.store.schedule import Job

# A larger lattice would take minutes to write, and is of no use to browse.
MAX_STORED_CONCEPTS = 250_000


def run(graph: Reader, job: Job, progress: Progress) -> Iterator[Tables]:
    settings = Settings(**job.parameters)
    with progress.step(f"Finding the classes of '{job.name}'"):
        if language := settings.corpus or "":
            pairs = inputs.corpus_pairs(graph, language)
        else:
            language = inputs.language_of(graph, settings)
            pairs = inputs.lexicon_pairs(graph, settings, language, progress)
        context = attributes.context_of(pairs, language)
        settings, concepts = fitted(context, settings)
        classes = class_table(context, concepts, language)
    if classes.is_empty():
        options = [f"--corpus {language}"] if settings.corpus else []
        options += [f"--lexicon {name}" for name in settings.lexicons]
        progress.notice(
            f"No concept of '{job.name}' is stable enough to be a class, as is usual with few "
            f"verbs. `lexgraph {' '.join(['classify', *options])} --top 20` takes the most "
            "stable there are."
        )
    verbs = context.objects.to_frame().select(verb_id(language, pl.first())).to_series()
    lattice: Tables = {}
    try:
        with progress.step(f"Building the lattice of '{job.name}'"):
            lattice = _lattice_tables(context, verbs, job.name, language)
    except LimitError as error:
        progress.notice(f"{error} Only the classes of '{job.name}' are stored; they are exact.")
    record = {
        "id": job.name,
        "name": job.name,
        "language": language,
        "basis": "corpus" if settings.corpus else "lexicon",
        "stability": settings.threshold_of(classes["stability"]),
        "lexicons": list(settings.classified_lexicons),
        "has_groups": bool(of_kind(context, attributes.is_group).any()),
        "verbs": len(verbs),
        "frames": int(of_kind(context, attributes.is_frame).sum()),
        "classes": classes.height,
        "concepts": lattice[model.CONCEPT].height if lattice else None,
        "covers": lattice[model.SUBSUMES].height if lattice else None,
    }
    rows = pl.DataFrame(
        {"start": verbs, "attributes": named(context.incidence, context.attributes)}
    )
    frames = classes["frames"].explode().drop_nulls().unique().sort()
    yield {
        model.CLASSIFICATION: pl.DataFrame([record], schema_overrides={"lexicons": TEXTS}),
        model.CLASSIFIED_IN: rows.with_columns(end=pl.lit(job.name)),
        **frame_tables(frames),
        **_class_tables(classes, job.name, language),
        **lattice,
    }


def _class_tables(classes: pl.DataFrame, name: str, language: str) -> Tables:
    tables, frames = pl.col("tables").list.join(" + "), pl.col("frames").list.join("; ")
    nodes = classes.with_columns(
        key=f"{name}:" + pl.col("id"),
        name=pl.concat_str(tables.replace("", None), frames, separator=": ", ignore_nulls=True),
        classification=pl.lit(name),
    )

    def edges(column: str) -> pl.DataFrame:
        return nodes.select(start="key", end=column).explode("end").drop_nulls()

    members, parents = edges("verbs"), edges("parents")
    return {
        model.VERB_CLASS: nodes.drop("parents", "ladl_tables"),
        model.CLASS_MEMBER: members.select(start=verb_id(language, pl.col("end")), end="start"),
        model.SUBCLASS_OF: parents.with_columns(end=nodes["key"].gather(parents["end"])),
        model.CLASS_FRAME: edges("frames"),
        model.CLASS_TABLE: edges("ladl_tables"),
        model.IN_CLASSIFICATION: nodes.select(start="key", end="classification"),
    }


def _lattice_tables(
    context: Context, verbs: pl.Series, name: str, language: str
) -> dict[GraphType, pl.DataFrame]:
    lattice = Lattice(context.incidence, MAX_STORED_CONCEPTS)
    order, intents = lattice.order(), lattice.intents()
    # Each classification has a range of keys of its own. They stay exact in JavaScript.
    keys = (digest(name) % 2**35 << 18) + np.arange(len(lattice))
    concepts = pl.DataFrame(
        {
            "key": keys,
            "id": intent_ids(intents, context.attributes, language),
            "intent": named(intents, context.attributes),
            "size": lattice.sizes,
            "stability": order.stability,
        }
    )
    caption = pl.when(pl.col("size") == 1).then(pl.lit("1 verb"))
    return {
        model.CONCEPT: concepts.with_columns(
            name=caption.otherwise(pl.format("{} verbs", "size")), classification=pl.lit(name)
        ),
        model.SUBSUMES: pl.DataFrame(keys[order.covers], ["start", "end"], orient="row"),
        model.HAS_CONCEPT: pl.DataFrame({"start": verbs, "end": keys[order.object_concepts]}),
    }
