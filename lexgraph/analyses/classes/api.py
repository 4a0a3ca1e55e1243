"""Classifying verbs, and reporting on a classification."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.analyses.classes.model import TYPES
from lexgraph.analyses.classes.settings import PAPER_LEXICONS, Settings
from lexgraph.errors import UsageError
from lexgraph.graph.engine import Reader, column
from lexgraph.graph.schema import TEXTS, Tables
from lexgraph.languages import language
from lexgraph.progress import Progress
from lexgraph.queries.classifications import default_name, main_classification
from lexgraph.sources.lexicons import reader
from lexgraph.store.answers import from_table
from lexgraph.store.context import Store
from lexgraph.store.schedule import Analysis, Job
from lexgraph.store.source import Source, corpus_languages, stored_sources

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
    settings = Settings(**job.parameters)
    if source.kind == "corpus":
        return source.language == settings.corpus
    return source.name in (*settings.classified_lexicons, *settings.role_lexicons)


def _job(settings: Settings, name: str | None = None) -> Job:
    own = "+".join(settings.lexicons) or default_name(settings.corpus)
    return Job(KIND, name or own, asdict(settings))


def _defaults(sources: Sequence[Source]) -> Iterator[Job]:
    has_both = {source.id for source in sources} >= {f"{name}:{name}" for name in PAPER_LEXICONS}
    if has_both:
        yield _job(Settings())
    for source in sources:
        # Beside the paper's lexicons, the French VerbNet is there to name roles and to test by.
        is_aid = source.language == "fr" and has_both
        is_verbnet = source.kind == "verbnet"
        if source.kind in ("lexicon", "valpal") or (is_verbnet and not is_aid):
            yield _job(Settings(lexicons=[source.name], groups=not is_verbnet))
    for code in corpus_languages(sources):
        yield _job(Settings(corpus=code))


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
    lexicon: str | Iterable[str] = (),
    groups: bool | None = None,
) -> "pd.DataFrame":
    """Builds the lattice and the classes, in place of the classification of the same name.

    The verbs are those of Dicovalence and the LADL tables, of the lexicons named in `lexicon`, or
    of the corpora in the language `corpus`. A class needs one of the lexicons' `groups` if they
    have any, except by default a VerbNet's. `features` are among passive, middle, restrictions,
    columns, roles and preposition-kinds.
    """
    if name is not None and not re.fullmatch(r"\w[\w.+-]{0,59}", name):
        raise UsageError(f"A name is up to 60 letters, digits, dots and hyphens, not '{name}'.")
    sources = stored_sources(store.graph)
    lexicons = sorted(store.value("texts", lexicon))
    if not (corpus or lexicons or any(each.name in PAPER_LEXICONS for each in sources)):
        languages = corpus_languages(sources)
        if len(languages) == 1:
            corpus = languages[0]
        elif len(sources) == 1:
            lexicons = [sources[0].name]
    wanted = sorted(store.value("texts", features))
    verbnets = reader.verbnets(store.graph)
    settings = Settings(
        stability,
        top,
        prepositions,
        wanted,
        subtables,
        corpus and language(corpus).code,
        [] if lexicons == sorted(PAPER_LEXICONS) else lexicons,
        groups if groups is not None else not lexicons or bool(set(lexicons) - set(verbnets)),
    )
    if "roles" in wanted:
        settings = replace(settings, role_lexicons=_role_lexicons(store, settings, verbnets))
    job = _job(settings, name and store.value("text", name))
    store.analyse(job)
    stored = store.query("classifications")
    return stored[stored["name"] == job.name].reset_index(drop=True)


def _role_lexicons(store: Store, settings: Settings, verbnets: Sequence[str]) -> list[str]:
    """The VerbNets of the language, if the classified lexicons have no roles of their own."""
    stored = reader.lexicons(store.graph)
    own = stored.filter(pl.col("name").is_in(settings.classified_lexicons))
    others = stored.join(own, on="language", how="semi").filter(pl.col("name").is_in(verbnets))
    # Exported classes have the roles that lexgraph proposed, which are no evidence.
    return [] if own["has_roles"].any() else [n for n in others["name"] if "-exported" not in n]


def report(store: Store, *stabilities: float, classification: str | None = None) -> "pd.DataFrame":
    """Table 1 of the French paper: a row for each threshold, and for each imported VerbNet.

    Without thresholds it takes the classification's own and, where they apply, the paper's.
    """
    from lexgraph.analyses.classes import report

    name, settings = stored_classification(store, classification)
    rows = report.of_context(name, context_pairs(store, name), settings, stabilities)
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


def classification_language(store: Store, name: str) -> str:
    [code] = column(
        store.graph, "MATCH (k:Classification {id: $name}) RETURN k.language", name=name
    )
    return str(code)


def context_pairs(store: Store, name: str) -> pl.DataFrame:
    return store.graph.table(_CONTEXT, {"name": name}).explode("attribute")


def _verbnets(store: Store) -> dict[str, pl.DataFrame]:
    """For each VerbNet, the classes with their own verbs, and their inherited frames too."""
    classes = store.graph.table(_VERBNET)
    if classes.is_empty():
        return {}
    for name, cypher in _VERBNET_LINKS.items():
        links = store.graph.table(cypher).cast(pl.String).unique()
        lists = links.group_by("id").agg(pl.col("item").alias(name))
        classes = classes.join(lists, "id", "left").with_columns(pl.col(name).fill_null([]))
    classes = classes.with_columns(leaf=pl.col("subclasses").list.len() == 0)
    groups = classes.sort("part").group_by("part", maintain_order=True)
    return {f"VerbNet ({part.partition('-')[2]})": group for (part,), group in groups}
