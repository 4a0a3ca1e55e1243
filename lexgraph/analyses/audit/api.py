"""The audit of the French lexicon: frames that verbs probably lack, and near-implications."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.analyses.audit import regularities, scores
from lexgraph.analyses.audit.model import TYPES
from lexgraph.analyses.audit.run import CONFIDENCE, MIN_VERBS, TOP, read_profiles, run
from lexgraph.errors import UsageError
from lexgraph.spelling import in_dictionary_order
from lexgraph.store.answers import from_table
from lexgraph.store.context import Store
from lexgraph.store.schedule import Analysis, Job
from lexgraph.store.source import LEXICONS, Source

if TYPE_CHECKING:
    import pandas as pd

KIND = "audit"


def _reads(job: Job, source: Source) -> bool:
    return source.kind in LEXICONS


def _defaults(sources: Sequence[Source]) -> Iterator[Job]:
    if any(source.kind == "dicovalence" for source in sources):
        yield Job(KIND, "default")


ANALYSES = (Analysis(KIND, "build", run, _reads, _defaults, types=TYPES),)


def french_lemma(verb: str) -> str:
    language, _, lemma = verb.partition(":")
    if language != "fr":
        raise UsageError(f"Frames such as SUJ:NP,OBJ:NP are for French verbs; {verb} is not one.")
    return lemma


def audit_frames(store: Store, top: int = TOP, *, verb: str | None = None) -> "pd.DataFrame":
    """The `top` frames that each verb, or one verb, most probably lacks, the best first."""
    if top < 1:
        raise UsageError(f"top must be 1 or more, not {top}.")
    asked = [] if verb is None else [french_lemma(store.value("verb", verb))]
    profiles = read_profiles(store.graph, *asked)
    pairs = scores.best(profiles, top)
    if asked:
        pairs = pairs.filter(verb=profiles.verbs.index_of(asked[0]))
    found = regularities.described(profiles, regularities.evidence(profiles, pairs))
    lemmas = profiles.verbs.gather(found["verb"])
    return from_table(found.select(lemmas.alias("verb"), "frame", "score", "evidence"))


def audit_evidence(store: Store, verb: str, frame: str) -> "pd.DataFrame":
    """The verbs that the evidence for a verb's frame counts, those without the frame first."""
    lemma, frame = french_lemma(store.value("verb", verb)), store.value("frame", frame)
    profiles = read_profiles(store.graph, lemma)
    if frame not in profiles.frames:
        raise UsageError(f"The audit is of basic frames that verbs have; {frame} is not one.")
    pair = {"verb": profiles.verbs.index_of(lemma), "frame": profiles.frames.index_of(frame)}
    rule = regularities.listed(profiles, regularities.evidence(profiles, pl.DataFrame(pair)))
    rows = [
        (verb, has_frame)
        for side, has_frame in (("exceptions", False), ("holders", True))
        for verb in in_dictionary_order(rule[side].item(), "fr")
    ]
    answer = from_table(pl.DataFrame(rows, schema=["verb", "has_frame"], orient="row"))
    answer.attrs["evidence"] = rule["evidence"].item()
    return answer


def audit_implications(
    store: Store, confidence: float = CONFIDENCE, min_verbs: int = MIN_VERBS
) -> "pd.DataFrame":
    """The rules that at least `confidence` of their verbs obey, with the exceptions."""
    if not 0.5 <= confidence < 1:
        raise UsageError(f"confidence is a share from 0.5 to below 1, not {confidence}.")
    profiles = read_profiles(store.graph)
    rules = regularities.near_implications(profiles, confidence, min_verbs)
    return from_table(regularities.listed(profiles, rules)["frame", "evidence", "exceptions"])
