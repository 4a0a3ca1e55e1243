"""Suggestions as a reader gets them: with prepositions, in words, and with their corpus uses."""

import polars as pl

from lexgraph.analyses.audit.subject import LADL, Subject
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXT, TEXTS
from lexgraph.sources.lexicons import reader
from lexgraph.valency.frames import complements_of, frame_id, without_markers
from lexgraph.valency.notation import notation_of, to_french
from lexgraph.valency.words import in_words

_MOST_PREPOSITIONS = 3
_KEY = ["lemma", "text"]


def spelt_out(graph: Reader, subject: Subject, pairs: pl.DataFrame) -> pl.DataFrame:
    """Adds lemma, text (the frame), case_frames, prepositions and words to the rows of `best`."""
    profiles = subject.profiles
    named = {
        "lemma": pl.lit(profiles.verbs).gather(pl.col("verb")),
        "text": pl.lit(profiles.frames).gather(pl.col("frame")),
    }
    pairs = pairs.with_columns(**named)
    cases = subject.usage.cases.with_columns(**named).join(pairs, on=_KEY, how="semi")
    cases = cases.sort("count", "case_frame", descending=[True, False])
    found = (
        pairs.join(_lists(cases, "case_frame"), on=_KEY, how="left", maintain_order="left")
        .join(_prepositions(graph, subject, pairs, cases), _KEY, "left", maintain_order="left")
        .rename({"case_frame": "case_frames", "preposition": "prepositions"})
        .with_columns(pl.col("case_frames", "prepositions").fill_null(pl.lit([], TEXTS)))
    )
    words = [
        in_words(lemma, _with_prepositions(frame, prepositions), subject.language)
        for lemma, frame, prepositions in found.select(*_KEY, "prepositions").iter_rows()
    ]
    return found.with_columns(words=pl.Series(words, dtype=TEXT))


def _lists(rows: pl.DataFrame, name: str) -> pl.DataFrame:
    return rows.group_by(_KEY).agg(pl.col(name).unique(maintain_order=True))


def _prepositions(
    graph: Reader, subject: Subject, pairs: pl.DataFrame, cases: pl.DataFrame
) -> pl.DataFrame:
    """For the frames that leave a preposition open, those that the verb's own entries and LADL rows
    name, and then those of its corpus uses. Within each, the corpus decides the order."""
    open_ = pairs.filter(pl.col("text").str.contains("P-OBJ:", literal=True)).select(_KEY)
    in_rows = reader.common_frames(
        reader.constructions(graph, subject.language, {LADL} & {*subject.lexicons})
    ).select("frame", lemma="verb")
    french = {each: to_french(each) for each in {*in_rows["frame"], *cases["case_frame"]}}
    marked = pl.col("frame").replace(french)
    basic = {each: without_markers(each) for each in french.values()}
    sources = [
        in_rows.select("lemma", marked, count=0).with_columns(text=pl.col("frame").replace(basic)),
        open_.join(subject.spellings.select(lemma="verb", frame="marked"), on="lemma").with_columns(
            count=0
        ),
        cases.select(*_KEY, "count", frame=pl.col("case_frame").replace(french)),
    ]
    markers = pl.col("frame").str.extract_all("P-OBJ:[^,<]+<[^>]+>")
    ranked = (
        pl.concat(sources, how="diagonal_relaxed")
        .join(open_, on=_KEY, how="semi")
        .with_columns(preposition=markers.list.eval(pl.element().str.extract("<(.*)>")))
        .explode("preposition")
        .drop_nulls("preposition")
        .group_by(*_KEY, "preposition")
        .agg(pl.col("count").sum(), is_listed=(pl.col("count") == 0).any())
        # A preposition that the corpus has once is as likely an adjunct's.
        .filter(pl.col("is_listed") | (pl.col("count") > 1))
        .sort("is_listed", "count", "preposition", descending=[True, True, False])
    )
    return _lists(ranked, "preposition").with_columns(
        pl.col("preposition").list.head(_MOST_PREPOSITIONS)
    )


def _with_prepositions(frame: str, prepositions: list[str]) -> str:
    if not prepositions or notation_of(frame) != "french":
        return frame
    slots = list(complements_of(frame))
    place = next(n for n, each in enumerate(slots) if each.function == "P-OBJ")
    slots[place] = slots[place]._replace(marker="/".join(prepositions))
    return frame_id(slots)
