"""The `classes` analysis: reads a context from the graph, and yields its lattice and classes."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from lexgraph.analyses.classes import attributes, model
from lexgraph.analyses.classes.decisions import frame_decisions
from lexgraph.analyses.classes.description import class_table, digest, intent_ids
from lexgraph.analyses.classes.selection import of_kind, select
from lexgraph.analyses.classes.settings import Settings
from lexgraph.errors import LimitError
from lexgraph.fca.context import Context, named
from lexgraph.fca.lattice import Lattice
from lexgraph.graph.core import verb_id
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXT, TEXTS, GraphType, Tables
from lexgraph.progress import Progress
from lexgraph.sources.lexicons.mapping import frame_tables
from lexgraph.store.schedule import Job, MissingInputError

# A larger lattice would take minutes to write, and is of no use to browse.
MAX_STORED_CONCEPTS = 250_000

_ENTRIES = "MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)"
_FRAMES = f"""{_ENTRIES}-[r:HAS_FRAME]->(:Frame) WHERE e.resource = 'dicovalence'
    RETURN v.lemma AS verb, r.marked AS frame"""
_TABLES = f"{_ENTRIES}-[:IN_TABLE]->(t:LadlTable) RETURN v.lemma AS verb, t.id AS ladl"
_VOICES = f"{_ENTRIES} WHERE e.predicator RETURN v.lemma AS verb, e.passives AS voice"
_SLOTS = f"""{_ENTRIES}-[r:HAS_COMPLEMENT]->(c:Complement) WHERE e.predicator
    RETURN v.lemma AS verb, c.function AS function, r.restrictions AS restrictions"""
_CELLS = f"""{_ENTRIES}-[:IN_TABLE]->(t:LadlTable), (e)-[r:HAS_FEATURE]->(f:Feature)
    RETURN v.lemma AS verb, t.id AS ladl, f.id AS feature, r.value AS value"""
_CASE_FRAMES = """MATCH (c:CaseFrame) WHERE c.language = $language
    RETURN c.verb AS verb, c.frame AS frame, c.count AS count"""


def run(graph: Reader, job: Job, progress: Progress) -> Iterator[Tables]:
    settings = Settings(**job.parameters)
    language = settings.language
    with progress.step(f"Finding the classes of '{job.name}'"):
        context = _corpus(graph, language) if settings.corpus else _lexicon(graph, settings)
        classes = class_table(context, select(context, settings), language)
    if classes.is_empty():
        command = f"classify --corpus {language}" if settings.corpus else "classify"
        progress.notice(
            f"No concept of '{job.name}' is stable enough to be a class, as is usual with few "
            f"verbs. `lexgraph {command} --top 20` takes the most stable there are."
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
        model.CLASSIFICATION: pl.DataFrame([record]),
        model.CLASSIFIED_IN: rows.with_columns(end=pl.lit(job.name)),
        **frame_tables(frames),
        **_class_tables(classes, job.name, language),
        **lattice,
    }


def _lexicon(graph: Reader, settings: Settings) -> Context:
    listed, rows = graph.table(_FRAMES), graph.table(_TABLES)
    if listed.is_empty() or rows.is_empty():
        kind = "dicovalence" if listed.is_empty() else "ladl"
        raise MissingInputError(
            "Classes are made from Dicovalence and the LADL tables together. "
            f"Run `lexgraph import {kind} PATH`, or classify a corpus with --corpus LANGUAGE."
        )
    notes = frame_decisions(graph)
    pairs = [
        attributes.frames(listed.explode("frame"), notes, settings.prepositions),
        attributes.tables(rows),
    ]
    if voices := sorted({"passive", "middle"} & set(settings.features)):
        entries = graph.table(_VOICES).cast({"voice": TEXTS}).explode("voice")
        pairs.append(attributes.voices(entries, voices))
    if "restrictions" in settings.features:
        pairs.append(attributes.restrictions(graph.table(_SLOTS).cast(TEXT)))
    if "columns" in settings.features or settings.subtables:
        pairs.append(attributes.columns(graph.table(_CELLS).cast(TEXT)))
    context = attributes.lexicon_context(pl.concat(pairs))
    if context.objects.is_empty():
        raise MissingInputError("No verb has both a frame in Dicovalence and a LADL table.")
    return context


def _corpus(graph: Reader, language: str) -> Context:
    counts = graph.table(_CASE_FRAMES, {"language": language})
    if counts.is_empty():
        raise MissingInputError(
            f"There is no corpus in the language '{language}'. `lexgraph sources` lists them."
        )
    context = attributes.corpus_context(counts)
    if context.objects.is_empty():
        raise MissingInputError("No verb has the same case frame twice. Import a larger corpus.")
    return context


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
        model.VERB_CLASS: nodes.drop("parents"),
        model.CLASS_MEMBER: members.select(start=verb_id(language, pl.col("end")), end="start"),
        model.SUBCLASS_OF: parents.with_columns(end=nodes["key"].gather(parents["end"])),
        model.CLASS_FRAME: edges("frames"),
        model.CLASS_TABLE: edges("tables"),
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
