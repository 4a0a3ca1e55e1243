"""The valency lexicon that is learnt from the corpora."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from lexgraph.analyses.valency.model import TYPES
from lexgraph.corpus.api import corpus_codes, explain_absence
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import Tables
from lexgraph.progress import Progress
from lexgraph.store.context import Store
from lexgraph.store.schedule import Analysis, Job
from lexgraph.store.source import corpus_languages

if TYPE_CHECKING:
    import pandas as pd

KIND = "valency"


def _run(graph: Reader, job: Job, progress: Progress) -> Iterable[Tables]:
    from lexgraph.analyses.valency.run import learn_valency

    return learn_valency(graph, job.name, progress)


ANALYSES = (
    Analysis(
        KIND,
        "build",
        _run,
        reads=lambda job, source: job.name in corpus_languages([source]),
        defaults=lambda sources: (Job(KIND, code) for code in corpus_languages(sources)),
        types=TYPES,
    ),
)


def valency(store: Store, verb: str | None = None, language: str | None = None) -> "pd.DataFrame":
    """The frames that the corpora establish, arguments only: of one verb, or of all.

    Each has its count, its share of the verb's occurrences, the `entries` of lexicons that have
    it, a confidence, the typical `heads` of its `slots`, and an example. Saved as CSV, the answer
    is a sheet that `import lexicon` reads.
    """
    codes = corpus_codes(store, language)
    if language is None:
        answer = store.query("valency", verb=verb)
    else:
        verb = verb if verb is None or ":" in verb else f"{codes[0]}:{verb}"
        answer = store.query("valency", verb=verb, language=codes[0])
    if answer.empty and verb is not None:
        explain_absence(store, KIND, verb, "too few occurrences to establish a frame")
    return answer
