"""Classifying verbs, and reporting on a classification."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.analyses.classes.model import TYPES
from lexgraph.analyses.classes.settings import PAPER_THRESHOLDS, Settings
from lexgraph.errors import UsageError
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXTS, Tables
from lexgraph.progress import Progress
from lexgraph.queries.classifications import default_name, main_classification
from lexgraph.store.answers import from_table
from lexgraph.store.context import Store
from lexgraph.store.schedule import Analysis, Job
from lexgraph.store.source import LEXICONS, Source, corpus_languages, has_lexicons, stored_sources

if TYPE_CHECKING:
    import pandas as pd

KIND = "classes"

_CONTEXT = """MATCH (v:Verb)-[r:CLASSIFIED_IN]->(:Classification {id: $name})
    RETURN v.lemma AS object, r.attributes AS attribute"""
_VERBNET = "MATCH (c:VerbNetClass) RETURN c.id AS id, c.part AS part, c.depth AS depth"
_VERBNET_LINKS = {
    "verbs": "MATCH (v:Verb)-[:MEMBER_OF]->(c:VerbNetClass) RETURN c.id AS id, v.id AS item",
    "frames": """MATCH (c:VerbNetClass)-[:SUBCLASS_OF*0..20]->(a:VerbNetClass),
        (a)-[:HAS_SYNTAX]->(f:VerbNetFrame) RETURN c.id AS id, f.name AS item""",
    "subclasses": """MATCH (s:VerbNetClass)-[:SUBCLASS_OF]->(c:VerbNetClass)
        RETURN c.id AS id, s.id AS item""",
}


def _run(graph: Reader, job: Job, progress: Progress) -> Iterator[Tables]:
    from lexgraph.analyses.classes.run import run

    return run(graph, job, progress)


def _reads(job: Job, source: Source) -> bool:
    if language := job.parameters["corpus"]:
        return source.kind == "corpus" and source.language == language
    return source.kind in LEXICONS


def _job(settings: Settings, name: str | None = None) -> Job:
    return Job(KIND, name or default_name(settings.corpus), asdict(settings))


def _defaults(sources: Sequence[Source]) -> Iterator[Job]:
    if has_lexicons(sources):
        yield _job(Settings())
    for language in corpus_languages(sources):
        yield _job(Settings(corpus=language))


ANALYSES = (Analysis(KIND, "classify", _run, _reads, _defaults, types=TYPES),)


def classify(
    store: Store,
    stability: float | None = None,
    *,
    name: str | None = None,
    top: int | None = None,
    prepositions: bool = False,
    features: Iterable[str] = (),
    subtables: bool = False,
    corpus: str | None = None,
) -> "pd.DataFrame":
    """Builds the lattice and the classes, in place of the classification of the same name.

    `features` are among passive, middle, restrictions and columns. `corpus` is a language,
    whose verbs are then classified by their case frames.
    """
    if name is not None and not re.fullmatch(r"\w[\w.-]{0,59}", name):
        raise UsageError(f"A name is up to 60 letters, digits, dots and hyphens, not '{name}'.")
    sources = stored_sources(store.graph)
    languages = corpus_languages(sources)
    if not corpus and len(languages) == 1 and not LEXICONS & {each.kind for each in sources}:
        corpus = languages[0]
    wanted = sorted(store.value("texts", features))
    settings = Settings(stability, top, prepositions, wanted, subtables, corpus and corpus.lower())
    job = _job(settings, name and store.value("text", name))
    store.analyse(job)
    stored = store.query("classifications")
    return stored[stored["name"] == job.name].reset_index(drop=True)


def report(store: Store, *stabilities: float, classification: str | None = None) -> "pd.DataFrame":
    """Table 1 of the French paper: a row for each threshold, and for each imported VerbNet.

    Without thresholds it takes the classification's own and, where they apply, the paper's.
    """
    from lexgraph.analyses.classes import report

    name, settings = stored_classification(store, classification)
    own = {settings.threshold, *PAPER_THRESHOLDS}
    if stabilities or not (settings.top or settings.subtables):
        thresholds = sorted(set(stabilities) or own, reverse=True)
        variants = [replace(settings, stability=each, top=None) for each in thresholds]
    else:
        variants = [settings]
    rows = report.of_context(name, context_pairs(store, name), variants)
    rows += [report.of_verbnet(*each) for each in _verbnets(store).items()]
    return from_table(pl.DataFrame(rows, infer_schema_length=None))


def report_plot(store: Store, classification: str | None = None) -> str:
    """Figure 1 of the French paper as SVG: the sizes of the classes beside VerbNet's."""
    from lexgraph.analyses.classes.plot import distribution_svg

    name, _ = stored_classification(store, classification)
    query, values = store.bound("classes", {"classification": name})
    classes = store.graph.table(query.cypher, values).cast({"verbs": TEXTS, "frames": TEXTS})
    return distribution_svg({name: classes, **_verbnets(store)})


def lattice(
    path: str | Path,
    *,
    stability: float | None = None,
    top: int | None = None,
    concepts: bool = False,
) -> "pd.DataFrame":
    """Counts the concepts and covers of a .cxt, .dat or spreadsheet file, or lists them.

    With `stability` or `top` it finds only the stable ones, without building the lattice.
    """
    from lexgraph.fca.context import Context
    from lexgraph.fca.summary import stable_part, whole_lattice
    from lexgraph_loaders.context import read

    Settings(stability, top)  # the same checks as for classes
    context = Context.from_positions(**vars(read(Path(path).expanduser())))
    if stability is None and top is None:
        return from_table(whole_lattice(context, concepts))
    return from_table(stable_part(context, stability or 0, top, concepts))


def stored_classification(store: Store, given: str | None) -> tuple[str, Settings]:
    jobs = {job.name: job for job in store.require(KIND)}
    name = store.value("classification", given) if given else main_classification(store.graph, {})
    return name, Settings(**jobs[name].parameters)


def context_pairs(store: Store, name: str) -> pl.DataFrame:
    return store.graph.table(_CONTEXT, {"name": name}).explode("attribute")


def _verbnets(store: Store) -> dict[str, pl.DataFrame]:
    """For each VerbNet, the classes with their own verbs, and their inherited frames too."""
    classes = store.graph.table(_VERBNET)
    if classes.is_empty():
        return {}
    for column, cypher in _VERBNET_LINKS.items():
        links = store.graph.table(cypher).cast(pl.String).unique()
        lists = links.group_by("id").agg(pl.col("item").alias(column))
        classes = classes.join(lists, "id", "left").with_columns(pl.col(column).fill_null([]))
    classes = classes.with_columns(leaf=pl.col("subclasses").list.len() == 0)
    groups = classes.sort("part").group_by("part", maintain_order=True)
    return {f"VerbNet ({part.partition('-')[2]})": group for (part,), group in groups}
