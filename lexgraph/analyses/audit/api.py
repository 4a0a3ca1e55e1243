"""The audit of a lexicon: frames that verbs probably lack, and near-implications."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.analyses.audit import regularities, scores
from lexgraph.analyses.audit.model import TYPES
from lexgraph.analyses.audit.run import CONFIDENCE, MIN_VERBS, TOP, run
from lexgraph.analyses.audit.subject import (
    DICOVALENCE,
    LADL,
    Subject,
    choose_lexicons,
    read_subject,
)
from lexgraph.analyses.audit.suggestions import spelt_out
from lexgraph.errors import UsageError
from lexgraph.spelling import in_dictionary_order
from lexgraph.store.answers import from_table
from lexgraph.store.context import Store
from lexgraph.store.schedule import Analysis, Job
from lexgraph.store.source import Source

if TYPE_CHECKING:
    import pandas as pd

KIND = "audit"
Names = str | Sequence[str] | None


def _reads(job: Job, source: Source) -> bool:
    if source.kind == "corpus":
        return source.language == str(job.parameters.get("language", "fr"))
    return source.name in job.parameters.get("lexicons", (DICOVALENCE, LADL))


def _defaults(sources: Sequence[Source]) -> Iterator[Job]:
    """Dicovalence and each sheet. Other lexicons are audited on request, and that is not stored."""
    for source in sources:
        if source.name == DICOVALENCE:
            yield Job(KIND, "default")
        elif source.kind == "lexicon":
            parameters = {"lexicons": [source.name], "language": source.language}
            yield Job(KIND, f"lexicon {source.name}", parameters)


ANALYSES = (Analysis(KIND, "build", run, _reads, _defaults, types=TYPES),)


def _subject(store: Store, lexicon: Names, verb: str | None = None) -> tuple[Subject, int | None]:
    """What is audited, and the position of the verb in it."""
    store.graph.version()  # without a lexicon, say so
    named = [lexicon] if isinstance(lexicon, str) else list(lexicon or ())
    if verb is None:
        return read_subject(store.graph, *choose_lexicons(store.graph, named)), None
    own, _, lemma = store.value("verb", verb).partition(":")
    language, names = choose_lexicons(store.graph, named, own)
    if language != own:
        raise UsageError(f"{', '.join(names)} is in '{language}', and {own}:{lemma} is not.")
    subject = read_subject(store.graph, language, names, lemma)
    return subject, subject.profiles.verbs.index_of(lemma)


def audit_frames(
    store: Store, top: int = TOP, *, verb: str | None = None, lexicon: Names = None
) -> "pd.DataFrame":
    """The `top` frames that each verb, or one verb, most probably lacks, the weightiest first.

    `lexicon` names one or several of a language: by default Dicovalence with the LADL tables, or
    else the only one. The corpora have the frame in `count` of the verb's `occurrences`.
    """
    if top < 1:
        raise UsageError(f"top must be 1 or more, not {top}.")
    subject, position = _subject(store, lexicon, verb)
    pairs = scores.best(subject.profiles, subject.usage, top)
    if position is not None:
        pairs = pairs.filter(verb=position)
    pairs = regularities.evidence(subject.profiles, spelt_out(store.graph, subject, pairs))
    found = regularities.described(subject.profiles, pairs).with_columns(verb="lemma")
    used = [pl.when(pl.col("occurrences") > 0).then(name) for name in ("count", "occurrences")]
    return from_table(
        found.select("verb", "frame", "score", "evidence", "words", "prepositions", *used)
    )


def audit_evidence(store: Store, verb: str, frame: str, *, lexicon: Names = None) -> "pd.DataFrame":
    """The verbs that the evidence for a verb's frame counts, those without the frame first."""
    subject, position = _subject(store, lexicon, verb)
    profiles, frame = subject.profiles, store.value("frame", frame)
    if frame not in profiles.frames:
        raise UsageError(f"The audit is of basic frames that verbs have; {frame} is not one.")
    pair = pl.DataFrame({"verb": position, "frame": profiles.frames.index_of(frame)})
    rule = regularities.listed(profiles, regularities.evidence(profiles, pair))
    rows = [
        (verb, has_frame)
        for side, has_frame in (("exceptions", False), ("holders", True))
        for verb in in_dictionary_order(rule[side].item(), subject.language)
    ]
    answer = from_table(pl.DataFrame(rows, schema=["verb", "has_frame"], orient="row"))
    answer.attrs["evidence"] = rule["evidence"].item()
    return answer


def audit_implications(
    store: Store,
    confidence: float = CONFIDENCE,
    min_verbs: int = MIN_VERBS,
    *,
    lexicon: Names = None,
) -> "pd.DataFrame":
    """The rules that at least `confidence` of their verbs obey, with the exceptions."""
    if not 0.5 <= confidence < 1:
        raise UsageError(f"confidence is a share from 0.5 to below 1, not {confidence}.")
    profiles = _subject(store, lexicon)[0].profiles
    rules = regularities.near_implications(profiles, confidence, min_verbs)
    return from_table(regularities.listed(profiles, rules)["frame", "evidence", "exceptions"])
