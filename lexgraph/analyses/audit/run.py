"""The `audit` analysis: reads each verb's profile, and yields suggestions and their evidence."""

from collections.abc import Iterator

import polars as pl

from lexgraph.analyses.audit import regularities, scores
from lexgraph.analyses.audit.model import REGULARITY, RESTS_ON, SUGGESTION
from lexgraph.analyses.audit.profiles import Profiles
from lexgraph.analyses.classes.decisions import frame_decisions
from lexgraph.graph.core import verb_id
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXT, TEXTS, Tables
from lexgraph.progress import Progress
from lexgraph.store.schedule import Job, MissingInputError

TOP = 3
CONFIDENCE = 0.9
MIN_VERBS = 20
# Nearly every verb has a likeliest frame. It is worth a reader's time only with a fair chance,
# and where a trait of the verb speaks for it.
MIN_STORED_SCORE = 0.25

_ENTRIES = "MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)"
_VERBS = f"{_ENTRIES} WHERE e.resource = 'dicovalence' RETURN v.lemma AS verb"
_FRAMES = f"""{_ENTRIES}-[r:HAS_FRAME]->(f:Frame) WHERE e.resource = 'dicovalence'
    RETURN v.lemma AS verb, e.id AS entry, f.id AS frame, r.marked AS marked"""
_ROWS = f"""{_ENTRIES}-[:IN_TABLE]->(t:LadlTable)
    RETURN v.lemma AS verb, t.id AS ladl, e.clitic AS clitic"""
_MARKS = f"""{_ENTRIES}-[r:HAS_FEATURE]->(f:Feature) WHERE r.value = '+'
    RETURN v.lemma AS verb, f.id AS feature"""


def read_profiles(graph: Reader, *also: str) -> Profiles:
    """The verbs of Dicovalence, those that were given a frame, and the lemmas in `also`."""
    listed = graph.table(_FRAMES)
    if listed.is_empty():
        raise MissingInputError(
            "The audit is of Dicovalence's frames. Run `lexgraph import dicovalence PATH`."
        )
    rows, marks = (graph.table(each).cast(TEXT) for each in (_ROWS, _MARKS))
    decisions = frame_decisions(graph)
    verbs = [graph.table(_VERBS)["verb"], decisions.filter(decision="add")["verb"]]
    return Profiles.of(
        pl.concat([*verbs, pl.Series(also, dtype=TEXT)]),
        listed.cast({"marked": TEXTS}),
        rows,
        marks,
        decisions,
    )


def run(graph: Reader, job: Job, progress: Progress) -> Iterator[Tables]:
    with progress.step("Auditing the lexicon"):
        profiles = read_profiles(graph)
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
