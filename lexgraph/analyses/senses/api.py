"""Lexical acquisition from corpora: argumenthood, senses, verb families and sketches."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.analyses.senses.argumenthood import MEASURES, lexical_scores, score_complements
from lexgraph.analyses.senses.evidence import Evidence
from lexgraph.analyses.senses.model import TYPES
from lexgraph.analyses.senses.sketches import comparison
from lexgraph.corpus import stored
from lexgraph.corpus.api import corpus_codes, explain_absence
from lexgraph.errors import NotFoundError, UsageError, unknown
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import Tables
from lexgraph.progress import Progress
from lexgraph.store.answers import from_table
from lexgraph.store.context import Store
from lexgraph.store.schedule import Analysis, Job, stored_jobs
from lexgraph.store.source import corpus_languages

if TYPE_CHECKING:
    import pandas as pd

KIND = "senses"
_EXPORTED = ("file", "sentence", "position", "verb", "function", "marker", "head", "argumenthood")


def _run(graph: Reader, job: Job, progress: Progress) -> Iterable[Tables]:
    from lexgraph.analyses.senses.run import cluster

    return cluster(graph, job.name, job.parameters["measure"], progress)


def _job(language: str, measure: str = MEASURES[0]) -> Job:
    return Job(KIND, language, {"measure": measure})


ANALYSES = (
    Analysis(
        KIND,
        "cluster",
        _run,
        reads=lambda job, source: job.name in corpus_languages([source]),
        defaults=lambda sources: map(_job, corpus_languages(sources)),
        types=TYPES,
    ),
)


def cluster(
    store: Store, language: str | None = None, measure: str = MEASURES[0]
) -> "pd.DataFrame":
    """Finds the senses, families and sketches of one language's verbs, or of all.

    `measure` is the argumenthood measure: "cues" or the paper's "tfidf".
    """
    _check_measure(measure)
    store.analyse(*(_job(code, measure) for code in corpus_codes(store, language)))
    return store.query("clusterings")


def senses(
    store: Store, verb: str, distance: float | None = None, argumenthood: float | None = None
) -> "pd.DataFrame":
    """A verb's senses, the most frequent first, each with its slots and examples.

    `distance` goes from 0 (every minimal frame) to 1 (a single sense); a slot is shown
    if its argumenthood in the sense is at least `argumenthood`.
    """
    answer = store.query("senses", verb=verb, distance=distance, argumenthood=argumenthood)
    return _explained(store, answer, verb, "occurrence")


def families(
    store: Store, language: str | None = None, distance: float | None = None
) -> "pd.DataFrame":
    """The families of verbs that take like complements, the most frequent first."""
    [code, *others] = corpus_codes(store, language)
    return store.query("families", language=None if others else code, distance=distance)


def neighbours(store: Store, verb: str) -> "pd.DataFrame":
    """The verbs that are used most like this one, the nearest first."""
    answer = store.query("neighbours", verb=verb)
    if answer.empty:
        store.progress.notice(f"The corpora have too little on '{verb}' to find its like.")
    return answer


def sketch(store: Store, verb: str, heads: int | None = None) -> "pd.DataFrame":
    """A verb's slots, the most frequent first, each with its best `heads` by logDice."""
    if heads == 0:
        raise UsageError("heads must be 1 or more.")
    return _explained(store, store.query("sketch", verb=verb, heads=heads), verb, "complement")


def compare(
    store: Store,
    verb: str,
    other: str | None = None,
    sources: Sequence[str] = (),
    heads: int = 10,
) -> "pd.DataFrame":
    """The slots and heads of two verbs side by side, or of one verb in two `sources`.

    A row with no head is the whole slot. `attrs["sides"]` has the verb, source and number
    of occurrences behind the columns `first` and `second`.
    """
    if len(sources) > 2 or (other is None and len(sources) < 2):
        raise UsageError("Give two verbs, or one verb and two corpora.")
    if heads < 0:
        raise UsageError(f"heads must be 0 or more, not {heads}.")
    verbs = [store.value("verb", name) for name in (verb, other or verb)]
    parts = [store.value("source", name) for name in sources] or [None]
    sides, counts = [], []
    for name, id_, part in zip(("first", "second"), verbs, (parts[0], parts[-1]), strict=True):
        usage, table = (
            read(store.graph, *id_.split(":", 1)).filter(part is None or pl.col("source") == part)
            for read in (stored.usage, stored.slot_counts)
        )
        total = int(usage["count"].sum())
        if not total:
            raise NotFoundError(f"{id_} does not occur in {part or 'any corpus'}.")
        sides.append({"verb": id_, "source": part, "occurrences": total})
        counts.append(table.rename({"count": name}))
    first, second = (side["occurrences"] for side in sides)
    rows = comparison(pl.concat(counts, how="diagonal"), first, second, heads)
    answer = from_table(rows)
    answer.attrs["sides"] = sides
    return answer


def export_complements(
    store: Store, language: str | None = None, measure: str | None = None
) -> "pd.DataFrame":
    """Every stored complement with its argumenthood, in the order of the text.

    The `measure` is by default the one that `cluster` last used for the language.
    """
    used = {job.name: job.parameters for job in stored_jobs(store.graph) if job.kind == KIND}
    tables = []
    for code in corpus_codes(store, language):
        chosen = measure or used.get(code, _job(code).parameters)["measure"]
        _check_measure(chosen)
        evidence = Evidence.read(store.graph, code)
        types = evidence.heads.with_columns(lexical_scores(evidence, chosen))
        for batch in stored.batches(store.graph, code):
            scored = score_complements(batch.occurrences()[1], types, chosen)
            scored = scored.join(batch.places(), on="structure")
            tables.append(scored.select(*_EXPORTED, "structure"))
    rows = pl.concat(tables).sort("file", "sentence", "position", "structure")
    return rows.drop("structure").to_pandas()


def _explained(store: Store, answer: "pd.DataFrame", verb: str, what: str) -> "pd.DataFrame":
    """The answer, with the reason if it is empty."""
    if answer.empty:
        explain_absence(store, KIND, verb, f"no {what}")
    return answer


def _check_measure(measure: str) -> None:
    if measure not in MEASURES:
        raise unknown("argumenthood measure", measure, MEASURES, f"Use {' or '.join(MEASURES)}.")
