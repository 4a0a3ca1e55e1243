"""The `audit` analysis: reads each verb's profile, and yields suggestions and their evidence."""

from collections.abc import Iterator

import polars as pl

from lexgraph.analyses.audit import regularities, scores
from lexgraph.analyses.audit.model import REGULARITY, RESTS_ON, SUGGESTION
from lexgraph.analyses.audit.subject import DICOVALENCE, choose_lexicons, read_subject
from lexgraph.analyses.audit.suggestions import spelt_out
from lexgraph.graph.core import verb_id
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import Tables
from lexgraph.progress import Progress
from lexgraph.sources.lexicons import reader
from lexgraph.store.schedule import Job, MissingInputError

TOP = 3
CONFIDENCE = 0.9
MIN_VERBS = 20
# Nearly every verb has a likeliest frame. It is worth a reader's time only with a fair chance,
# and where a trait of the verb or the corpus speaks for it.
MIN_STORED_SCORE = 0.25


def run(graph: Reader, job: Job, progress: Progress) -> Iterator[Tables]:
    named = job.parameters.get("lexicons", [])
    lexicon = named[0] if named else DICOVALENCE
    if lexicon not in reader.lexicons(graph)["name"]:
        raise MissingInputError(f"It is of the frames of {lexicon}, which is not imported.")
    with progress.step(f"Auditing {lexicon}"):
        subject = read_subject(graph, *choose_lexicons(graph, named))
        profiles = subject.profiles
        likely = scores.best(profiles, subject.usage, TOP)
        likely = likely.filter(pl.col("score") >= MIN_STORED_SCORE)
        has_support = (pl.col("premise").arr.max() >= 0) | (pl.col("count") > 1)
        suggestions = regularities.evidence(profiles, likely).filter(has_support)
        implications = regularities.near_implications(profiles, CONFIDENCE, MIN_VERBS)
        rule = ["frame", "premise"]
        rules = (
            pl.concat([implications, suggestions[rule]])
            .unique(maintain_order=True)
            .with_row_index("row", 1)
        )
        prefix = f"{lexicon} " if named else ""
        nodes = regularities.listed(profiles, rules).with_columns(id=prefix + pl.col("id"))
        suggestions = spelt_out(graph, subject, suggestions)
    row, caption = pl.col("row"), pl.format("{} {}", "lemma", "text")
    suggestions = suggestions.join(rules, on=rule, maintain_order="left").select(
        "score", "lemma", "words", "count", "occurrences", "case_frames", "prepositions",
        id=prefix + caption,
        name=caption,
        verb=verb_id(subject.language, pl.col("lemma")),
        frame="text",
        lexicon=pl.lit(lexicon),
        rank=pl.int_range(pl.len()) + 1,
        end=pl.lit(nodes["id"]).gather(row - 1),
    )  # fmt: skip
    yield {
        REGULARITY: nodes.select(
            *rule,
            "id",
            "holders",
            "exceptions",
            name="evidence",
            implication=pl.when(row <= implications.height).then(row),
            lexicon=pl.lit(lexicon),
            language=pl.lit(subject.language),
        ),
        SUGGESTION: suggestions.drop("end"),
        RESTS_ON: suggestions.select("end", start="id"),
    }
