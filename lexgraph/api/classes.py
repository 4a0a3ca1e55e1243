"""Classifying verbs, and reporting on a classification."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import polars as pl

from lexgraph.api.analyses import Analysis, Job
from lexgraph.api.base import Base, from_table
from lexgraph.classes.settings import PAPER_THRESHOLDS, Settings
from lexgraph.errors import UsageError
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXTS, Tables
from lexgraph.progress import Progress
from lexgraph.queries import Query
from lexgraph.source import LEXICONS, Source, corpus_languages, has_lexicons, stored_sources

if TYPE_CHECKING:
    import pandas as pd

KIND = "classes"
DEFAULT_NAME = "default"

_CLASSIFICATIONS = "MATCH (k:Classification) RETURN k.id, k.language, k.basis"
_WITH_CLASS = "MATCH (c:VerbClass {id: $id}) RETURN c.classification"
_WITH_VERB = "MATCH (:Verb {id: $id})-[:CLASSIFIED_IN]->(k:Classification) RETURN k.id"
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
    from lexgraph.api.runs.classes import run

    return run(graph, job, progress)


def _reads(job: Job, source: Source) -> bool:
    if language := job.parameters["corpus"]:
        return source.kind == "corpus" and source.language == language
    return source.kind in LEXICONS


def _default_name(corpus: str | None) -> str:
    return f"{corpus}-corpus" if corpus else DEFAULT_NAME


def _job(settings: Settings, name: str | None = None) -> Job:
    return Job(KIND, name or _default_name(settings.corpus), asdict(settings))


def _defaults(sources: Sequence[Source]) -> Iterator[Job]:
    if has_lexicons(sources):
        yield _job(Settings())
    for language in corpus_languages(sources):
        yield _job(Settings(corpus=language))


ANALYSES = (Analysis(KIND, "classify", _run, _reads, _defaults),)


class Classes(Base):
    def classify(
        self,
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
        sources = stored_sources(self._graph)
        languages = corpus_languages(sources)
        if not corpus and len(languages) == 1 and not LEXICONS & {each.kind for each in sources}:
            corpus = languages[0]
        wanted = sorted(self._value("texts", features))
        settings = Settings(
            stability, top, prepositions, wanted, subtables, corpus and corpus.lower()
        )
        job = _job(settings, name and self._value("text", name))
        self._analyse(job)
        stored = self.query("classifications")
        return stored[stored["name"] == job.name].reset_index(drop=True)

    def report(self, *stabilities: float, classification: str | None = None) -> "pd.DataFrame":
        """Table 1 of the French paper: a row for each threshold, and for each imported VerbNet.

        Without thresholds it takes the classification's own and, where they apply, the paper's.
        """
        from lexgraph.classes import report

        name, settings = self._classification(classification)
        own = {settings.threshold, *PAPER_THRESHOLDS}
        if stabilities or not (settings.top or settings.subtables):
            thresholds = sorted(set(stabilities) or own, reverse=True)
            variants = [replace(settings, stability=each, top=None) for each in thresholds]
        else:
            variants = [settings]
        rows = report.of_context(name, self._context_pairs(name), variants)
        rows += [report.of_verbnet(*each) for each in self._verbnets().items()]
        return from_table(pl.DataFrame(rows, infer_schema_length=None))

    def report_plot(self, classification: str | None = None) -> str:
        """Figure 1 of the French paper as SVG: the sizes of the classes beside VerbNet's."""
        from lexgraph.classes.plot import distribution_svg

        name, _ = self._classification(classification)
        query, values = self._bound("classes", {"classification": name})
        classes = self._graph.table(query.cypher, values).cast({"verbs": TEXTS, "frames": TEXTS})
        return distribution_svg({name: classes, **self._verbnets()})

    @staticmethod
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

    def _bound(self, name: str, given: dict[str, Any]) -> tuple[Query, dict[str, Any]]:
        query, values = super()._bound(name, given)
        if values.get("classification", "") is None:
            values["classification"] = self._main_classification(values)
        return query, values

    def _main_classification(self, values: dict[str, Any]) -> str:
        """The one meant when none is named: it has the class or verb, and `build` made it."""
        verb = values.get("verb") or next(iter(values.get("verbs") or ()), None)
        cypher, key = (_WITH_CLASS, values["class"]) if values.get("class") else (_WITH_VERB, verb)
        holders = [name for [name] in self._graph.rows(cypher, {"id": key}).values] if key else []
        ranked = sorted(
            (name not in holders, basis == "corpus", name not in (DEFAULT_NAME, own), name)
            for name, language, basis in self._graph.rows(_CLASSIFICATIONS).values
            for own in [_default_name(language)]
        )
        return str(ranked[0][-1]) if ranked else DEFAULT_NAME

    def _classification(self, given: str | None) -> tuple[str, Settings]:
        jobs = {job.name: job for job in self._require(KIND)}
        name = self._value("classification", given) if given else self._main_classification({})
        return name, Settings(**jobs[name].parameters)

    def _context_pairs(self, name: str) -> pl.DataFrame:
        return self._graph.table(_CONTEXT, {"name": name}).explode("attribute")

    def _verbnets(self) -> dict[str, pl.DataFrame]:
        """For each VerbNet, the classes with their own verbs, and their inherited frames too."""
        classes = self._graph.table(_VERBNET)
        if classes.is_empty():
            return {}
        for column, cypher in _VERBNET_LINKS.items():
            links = self._graph.table(cypher).cast(pl.String).unique()
            lists = links.group_by("id").agg(pl.col("item").alias(column))
            classes = classes.join(lists, "id", "left").with_columns(pl.col(column).fill_null([]))
        classes = classes.with_columns(leaf=pl.col("subclasses").list.len() == 0)
        groups = classes.sort("part").group_by("part", maintain_order=True)
        return {f"VerbNet ({part.partition('-')[2]})": group for (part,), group in groups}
