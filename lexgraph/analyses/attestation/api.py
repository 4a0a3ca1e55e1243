"""The analysis that attests each language's lexicons in its corpora, and its export."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from lexgraph.analyses.attestation.model import TYPES
from lexgraph.errors import unknown
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import Tables
from lexgraph.progress import Progress
from lexgraph.store.context import Store
from lexgraph.store.schedule import Analysis, Job, MissingInputError
from lexgraph.store.source import Source, corpus_languages, stored_sources

if TYPE_CHECKING:
    import pandas as pd

KIND = "attestation"


def _run(graph: Reader, job: Job, progress: Progress) -> Iterator[Tables]:
    from lexgraph.analyses.attestation.run import run

    return run(graph, job, progress)


def _reads(job: Job, source: Source) -> bool:
    return source.language == job.name


def _defaults(sources: Sequence[Source]) -> list[Job]:
    described = {source.language for source in sources if source.kind != "corpus"}
    return [Job(KIND, language) for language in corpus_languages(sources) if language in described]


ANALYSES = (Analysis(KIND, "build", _run, _reads, _defaults, after=("valency",), types=TYPES),)


def export_occurrences(
    store: Store, language: str | None = None, lexicon: str | None = None
) -> "pd.DataFrame":
    """Every stored occurrence of a verb, in the order of the text, with the entry that it most
    likely realises and that entry's `share`.

    The entry is of the first lexicon in which one fits, unless a `lexicon` is named.
    """
    import polars as pl

    from lexgraph.analyses.attestation.export import occurrences_with_entries
    from lexgraph.analyses.matching.inventory import lexicons_by_precedence

    graph = store.graph
    languages = corpus_languages(stored_sources(graph))
    if language is not None:
        languages = [store.value("language", language)]
    if not languages:
        raise MissingInputError("There is no corpus. Add one with `lexgraph import corpus PATH`.")
    lexicons = {code: lexicons_by_precedence(graph, code) for code in languages}
    if lexicon is not None:
        known = [name for names in lexicons.values() for name in names]
        if lexicon not in known:
            raise unknown("lexicon with a corpus named", lexicon, known)
        lexicons = {code: [lexicon] for code, names in lexicons.items() if lexicon in names}
    tables = [occurrences_with_entries(graph, code, names) for code, names in lexicons.items()]
    rows = pl.concat(tables).sort("file", "source", "sentence", "position")
    return rows.drop("source").to_pandas()
