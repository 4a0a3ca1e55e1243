"""The audit of the French lexicon: frames that verbs probably lack, and near-implications."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.api.analyses import Analysis, Job, MissingInputError
from lexgraph.api.base import Base, from_table
from lexgraph.audit import regularities, scores
from lexgraph.audit.profiles import Profiles
from lexgraph.errors import UsageError
from lexgraph.graph.engine import Reader
from lexgraph.graph.model.core import verb_id
from lexgraph.graph.model.curation import REGULARITY, RESTS_ON, SUGGESTION
from lexgraph.graph.schema import TEXT, TEXTS, Tables
from lexgraph.progress import Progress
from lexgraph.source import Source

if TYPE_CHECKING:
    import pandas as pd

KIND = "audit"
TOP = 3
CONFIDENCE = 0.9
MIN_VERBS = 20
# Nearly every verb has a likeliest frame. It is worth a reader's time only with a fair chance,
# and where a trait of the verb speaks for it.
MIN_STORED_SCORE = 0.25

_ENTRIES = "MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)"
_VERBS = f"{_ENTRIES} WHERE e.resource = 'dicovalence' RETURN v.lemma AS verb"
_FRAMES = f"""{_ENTRIES}-[r:HAS_FRAME]->(f:Frame)
    RETURN v.lemma AS verb, e.id AS entry, f.id AS frame, r.marked AS marked"""
_ROWS = f"""{_ENTRIES}-[:IN_TABLE]->(t:LadlTable)
    RETURN v.lemma AS verb, t.id AS ladl, e.clitic AS clitic"""
_MARKS = f"""{_ENTRIES}-[r:HAS_FEATURE]->(f:Feature) WHERE r.value = '+'
    RETURN v.lemma AS verb, f.id AS feature"""
_DECISIONS = """MATCH (n:Note {kind: 'pair', status: 'current'}), (v:Verb {id: n.verb})
    RETURN v.lemma AS verb, n.frame AS frame, n.decision AS decision"""


def _profiles(graph: Reader, *also: str) -> Profiles:
    """The verbs of Dicovalence, those that were given a frame, and the lemmas in `also`."""
    listed = graph.table(_FRAMES)
    if listed.is_empty():
        raise MissingInputError(
            "The audit is of Dicovalence's frames. Run `lexgraph import dicovalence PATH`."
        )
    rows, marks, decisions = (graph.table(each).cast(TEXT) for each in (_ROWS, _MARKS, _DECISIONS))
    verbs = [graph.table(_VERBS)["verb"], decisions.filter(decision="add")["verb"]]
    return Profiles.of(
        pl.concat([*verbs, pl.Series(also, dtype=TEXT)]),
        listed.cast({"marked": TEXTS}),
        rows,
        marks,
        decisions,
    )


def _run(graph: Reader, job: Job, progress: Progress) -> Iterator[Tables]:
    with progress.step("Auditing the lexicon"):
        profiles = _profiles(graph)
        likely = scores.best(profiles, TOP).filter(pl.col("score") >= MIN_STORED_SCORE)
        has_premise = pl.col("premise").arr.max() >= 0
        suggestions = regularities.evidence(profiles, likely).filter(has_premise)
        implications = regularities.near_implications(profiles, CONFIDENCE, MIN_VERBS)
        rule = ["frame", "premise"]
        rules = (
            pl.concat([implications, suggestions[rule]])
            .unique(maintain_order=True)
            .with_row_index("row", 1)
        )
        nodes = regularities.listed(profiles, rules)
    lemma, row = pl.col("lemma"), pl.col("row")
    suggestions = suggestions.join(rules, on=rule, maintain_order="left").select(
        "score",
        rank=pl.int_range(pl.len()) + 1,
        lemma=pl.lit(profiles.verbs).gather(pl.col("verb")),
        frame=pl.lit(profiles.frames).gather(pl.col("frame")),
        end=pl.lit(nodes["id"]).gather(row - 1),
    )
    caption = pl.format("{} {}", lemma, "frame")
    suggestions = suggestions.with_columns(id=caption, name=caption, verb=verb_id("fr", lemma))
    yield {
        REGULARITY: nodes.select(
            *rule,
            "id",
            "holders",
            "exceptions",
            name="evidence",
            implication=pl.when(row <= implications.height).then(row),
        ),
        SUGGESTION: suggestions.drop("end"),
        RESTS_ON: suggestions.select("end", start="id"),
    }


def _reads(job: Job, source: Source) -> bool:
    return source.kind in ("dicovalence", "ladl")


def _defaults(sources: Sequence[Source]) -> Iterator[Job]:
    if any(source.kind == "dicovalence" for source in sources):
        yield Job(KIND, "default")


ANALYSES = (Analysis(KIND, "build", _run, _reads, _defaults),)


def french_lemma(verb: str) -> str:
    language, _, lemma = verb.partition(":")
    if language != "fr":
        raise UsageError(f"Frames such as SUJ:NP,OBJ:NP are for French verbs; {verb} is not one.")
    return lemma


class Audit(Base):
    def audit_frames(self, top: int = TOP, *, verb: str | None = None) -> "pd.DataFrame":
        """The `top` frames that each verb, or one verb, most probably lacks, the best first."""
        if top < 1:
            raise UsageError(f"top must be 1 or more, not {top}.")
        asked = [] if verb is None else [french_lemma(self._value("verb", verb))]
        profiles = _profiles(self._graph, *asked)
        pairs = scores.best(profiles, top)
        if asked:
            pairs = pairs.filter(verb=profiles.verbs.index_of(asked[0]))
        found = regularities.described(profiles, regularities.evidence(profiles, pairs))
        lemmas = profiles.verbs.gather(found["verb"])
        return from_table(found.select(lemmas.alias("verb"), "frame", "score", "evidence"))

    def audit_evidence(self, verb: str, frame: str) -> "pd.DataFrame":
        """The verbs that the evidence for a verb's frame counts, those without the frame first."""
        lemma, frame = french_lemma(self._value("verb", verb)), self._value("frame", frame)
        profiles = _profiles(self._graph, lemma)
        if frame not in profiles.frames:
            raise UsageError(f"The audit is of basic frames that verbs have; {frame} is not one.")
        pair = {"verb": profiles.verbs.index_of(lemma), "frame": profiles.frames.index_of(frame)}
        rule = regularities.listed(profiles, regularities.evidence(profiles, pl.DataFrame(pair)))
        sides = [
            rule[side].explode().drop_nulls().to_frame("verb").with_columns(has_frame=has_frame)
            for side, has_frame in (("exceptions", False), ("holders", True))
        ]
        answer = from_table(pl.concat(sides))
        answer.attrs["evidence"] = rule["evidence"].item()
        return answer

    def audit_implications(
        self, confidence: float = CONFIDENCE, min_verbs: int = MIN_VERBS
    ) -> "pd.DataFrame":
        """The rules that at least `confidence` of their verbs obey, with the exceptions."""
        if not 0.5 <= confidence < 1:
            raise UsageError(f"confidence is a share from 0.5 to below 1, not {confidence}.")
        profiles = _profiles(self._graph)
        rules = regularities.near_implications(profiles, confidence, min_verbs)
        return from_table(regularities.listed(profiles, rules)["frame", "evidence", "exceptions"])
