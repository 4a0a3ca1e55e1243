"""What the entries of a class's verbs say about each complement of its frames."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import polars as pl

from lexgraph.graph.schema import INTEGER, TEXT
from lexgraph.valency.frames import complements_of

# A class gets a proposal if this share of its verbs, and this many, have evidence.
QUORUM, FEWEST_VOTERS = 0.1, 3
# A second participant makes a complement ambiguous if this share of those verbs, and two, have it.
MINORITY = 0.1

_BASES = {
    "verbnet": "membership in Verb∋Net",
    "table": "Verb∋Net's classes for the table",
    "match": "matches with entries that have roles",
    "lexicon": "the lexicon's own roles",
    "analogy": "analogy with other verbs",
    "note": "notes on entries",
    "link": "links between entries",
    "column": "LADL columns",
    "restrictions": "selectional restrictions",
}


class Place(NamedTuple):
    """A complement of a class's frame. `variant` is the frame with its prepositions, or empty."""

    key: str
    table: str
    frame: str
    variant: str
    place: int


class Vote(NamedTuple):
    participant: str
    role: str
    verbs: list[str]
    basis: list[str]
    verbnet: list[str]


class Verdict(NamedTuple):
    status: str
    role: str | None
    evidence: str
    participant: str | None = None
    verbs: Sequence[str] = ()
    basis: Sequence[str] = ()


def places_of_slots(slots: pl.DataFrame, frames: pl.DataFrame) -> pl.DataFrame:
    """`slots` with a row for each frame in which one stands, basic and with prepositions.

    `frames` has each entry's own `frame` and its `marked` spellings. A slot is known in them by
    its `complement`. `whole` marks the frames in which the entry leaves no slot out.
    """
    spelt = frames.select("entry", "frame", "marked").explode("marked")
    terms = pl.DataFrame(
        [
            (marked, place, each.function, each.marker, len(complements))
            for marked in spelt["marked"].unique()
            for complements in [complements_of(marked)]
            for place, each in enumerate(complements)
        ],
        {"marked": TEXT, "place": INTEGER, "function": TEXT, "marker": TEXT, "size": INTEGER},
        orient="row",
    )
    spelt = spelt.join(terms, on="marked").with_columns(
        whole=pl.col("size") == pl.col("size").max().over("entry"),
        # Two complements that look alike are told apart by their order.
        twin=pl.col("place").rank("dense").over("entry", "marked", "function", "marker"),
    )
    label = pl.col("complement")
    named = (
        slots.with_columns(
            function=label.str.extract("^[^<]+", 0),
            marker=label.str.extract("<(.*)>").fill_null("").str.split("/"),
        )
        .explode("marker")
        .with_columns(
            twin=pl.col("slot").rank("dense").over("entry", "table", "function", "marker")
        )
    )
    placed = named.join(spelt, on=["entry", "function", "marker", "twin"])
    marked = placed.filter(pl.col("frame") != pl.col("marked"))
    spellings = [
        placed.with_columns(variant=pl.lit("")),
        marked.with_columns(variant="marked"),
        marked.with_columns(frame="marked", variant=pl.lit("")),
    ]
    return pl.concat(spellings).select(*slots.columns, *Place._fields[2:], "whole").unique()


def in_classes(classes: pl.DataFrame, slots: pl.DataFrame) -> pl.DataFrame:
    """The placed slots that each class covers: its verbs' in its tables and frames.

    A class without tables covers its verbs' slots in all tables, under the table "".
    """
    tables = pl.col("tables")
    anywhere = slots.with_columns(table=pl.lit(""))
    return (
        classes.select(
            "key",
            "language",
            lemma="verbs",
            table=pl.when(tables.list.len() > 0).then(tables).otherwise([""]),
            frame="frames",
        )
        .explode("table")
        .explode("frame")
        .explode("lemma")
        .join(pl.concat([slots, anywhere]), on=["language", "lemma", "table", "frame"])
    )


def count(covered: pl.DataFrame) -> dict[Place, list[Vote]]:
    tally = (
        covered.drop_nulls("role")
        .group_by(*Place._fields, pl.coalesce("participant", "role"), "role")
        .agg(pl.col("lemma", "basis", "verbnet").drop_nulls().unique().sort())
        .sort(pl.col("lemma").list.len(), "participant", "role", descending=[True, False, False])
    )
    votes: dict[Place, list[Vote]] = defaultdict(list)
    for row in tally.rows():
        votes[Place(*row[:5])].append(Vote(*row[5:]))
    return votes


def weigh(votes: Sequence[Vote], size: int, is_variant: bool) -> list[Verdict]:
    """One verdict, or one for each role of an ambiguous complement. Votes come largest first.

    A variant speaks only for the verbs that take its preposition, so one of them is enough.
    """
    voters = len({verb for vote in votes for verb in vote.verbs})
    fewest = 1 if is_variant else min(2, size)
    if voters < (1 if is_variant else max(min(FEWEST_VOTERS, size), QUORUM * size)):
        some = f"Only {voters}" if voters else "None"
        return [Verdict("open", None, f"{some} of the {size} verbs can be linked here.")]
    # Labels vary between Verb∋Net's classes (Theme, Patient); only participants make ambiguity.
    by_participant: dict[str, list[Vote]] = defaultdict(list)
    for vote in votes:
        by_participant[vote.participant].append(vote)
    winners: dict[str, Vote] = {}
    for first, *others in by_participant.values():
        backers = len({verb for vote in (first, *others) for verb in vote.verbs})
        if len(first.verbs) >= max(fewest, MINORITY * voters) and 2 * len(first.verbs) > backers:
            winners.setdefault(first.role, first)
    if len({verb for vote in winners.values() for verb in vote.verbs}) * 2 <= voters:
        totals: Counter[str] = Counter()
        for vote in votes:
            totals[vote.role] += len(vote.verbs)
        listed = ", ".join(f"{role} {verbs}" for role, verbs in totals.most_common())
        return [Verdict("open", None, f"The verbs disagree: {listed}.")]
    status = "ambiguous" if len(winners) > 1 else "proposed"
    return [
        Verdict(
            status, role, _evidence(vote, voters, size), vote.participant, vote.verbs, vote.basis
        )
        for role, vote in winners.items()
    ]


def _evidence(vote: Vote, voters: int, size: int) -> str:
    bases = ", ".join(text for basis, text in _BASES.items() if basis in vote.basis)
    classes = ", ".join(vote.verbnet[:3]) + ", …" * (len(vote.verbnet) > 3)
    silent = f" The entries of {size - voters} say nothing." if size > voters else ""
    return (
        f"{len(vote.verbs)} of the {size} verbs, by {bases}{classes and f' ({classes})'}.{silent}"
    )
