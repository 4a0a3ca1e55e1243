"""The analysis that aligns the lexicons of each language."""

from collections import Counter
from collections.abc import Iterator, Sequence

from lexgraph.analyses.alignment.model import TYPES
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import Tables
from lexgraph.progress import Progress
from lexgraph.store.schedule import Analysis, Job
from lexgraph.store.source import Source

KIND = "alignment"


def _run(graph: Reader, job: Job, progress: Progress) -> Iterator[Tables]:
    from lexgraph.analyses.alignment.run import run

    return run(graph, job, progress)


def _reads(job: Job, source: Source) -> bool:
    return source.kind != "corpus" and source.language == job.name


def default_jobs(sources: Sequence[Source]) -> list[Job]:
    lexicons = Counter(source.language for source in sources if source.kind != "corpus")
    return [Job(KIND, language) for language, count in sorted(lexicons.items()) if count > 1]


ANALYSES = (Analysis(KIND, "build", _run, _reads, default_jobs, types=TYPES),)
