"""The matches to propose, each with its evidence in words, after a lexicographer's decisions."""

import polars as pl

from lexgraph.analyses.alignment.scores import CONFIDENT, LIKELY, PROPOSED, measured, scored
from lexgraph.analyses.matching.inventory import Inventory

_PAIR = ["first", "second"]
# Log odds from which what a group is usually matched with is worth a mention.
_NOTABLE = 0.6
# How far a pair may be behind its first entry's best, in log odds, to be proposed and to be sure.
_PROPOSED_WITHIN, _SURE_WITHIN = 3.0, 2.0


def matches(inventory: Inventory, decisions: pl.DataFrame) -> pl.DataFrame:
    """verb, first, second (entry ids), score, confident, evidence.

    `decisions` has the ids `first` and `second` in either order, decision, number and author.
    """
    ids = inventory.entries["entry"]
    named = [pl.lit(ids).gather(pl.col(side)).alias(side) for side in _PAIR]
    either_way = pl.concat(
        [decisions, decisions.rename({"first": "second", "second": "first"})[decisions.columns]]
    )
    decision = pl.col("decision").fill_null("")
    pairs = measured(inventory).with_columns(named).join(either_way, on=_PAIR, how="left")
    credit = pl.format("Confirmed by {} (note {}).", "author", "number")
    is_confirmed, score = decision == "confirm", pl.col("score")
    is_best = score == score.max().over("second", "lexicons")
    # A sense that the first lexicon lacks tends to land on an entry that has a far better partner.
    behind = pl.col("odds").max().over("first", "lexicons") - pl.col("odds")
    is_likely = (score >= LIKELY) | ((score >= PROPOSED) & is_best)
    is_sure = (score >= CONFIDENT) & is_best & (behind <= _SURE_WITHIN) & ~pl.col("other_gloss")
    return (
        scored(pairs.filter(decision != "reject"))
        .with_columns(score=pl.when(is_confirmed).then(1.0).otherwise("score"))
        .with_columns(evidence=pl.when(is_confirmed).then(credit).otherwise(_evidence()))
        .with_columns(confident=is_confirmed | is_sure)
        .filter(is_confirmed | (is_likely & (behind <= _PROPOSED_WITHIN)))
        .select(
            "verb",
            *_PAIR,
            "score",
            "evidence",
            "confident",
        )
        .sort("verb", *_PAIR)
    )


def _evidence() -> pl.Expr:
    def said(condition: pl.Expr, text: str | pl.Expr) -> pl.Expr:
        return pl.when(condition).then(pl.lit(text) if isinstance(text, str) else text)

    def listed(column: str) -> pl.Expr:
        return pl.format(f"both {column} have “{{}}”", pl.col(column).list.join("”, “"))

    unpaired = pl.sum_horizontal("objects", "required")
    usual = pl.sum_horizontal("group_glosses", "group_slots", "group_examples")
    is_compared = pl.col("syntax").is_not_null()
    clauses = [
        said(is_compared & (unpaired + pl.col("clitics") == 0), "the constructions agree"),
        said(unpaired > 0, "one has a complement more"),
        said(pl.col("clitics") > 0, "one has a clitic more"),
        said(pl.col("derived") > 0, "by a derived construction"),
        said(pl.col("prepositions") > 0, "same preposition or case"),
        said(pl.col("restrictions") >= 1, "like restrictions"),
        said(pl.col("clashes") > 0, "restrictions clash"),
        said(pl.col("same_gloss"), listed("glosses")),
        said(pl.col("other_gloss"), "the glosses differ"),
        said(pl.col("same_example"), listed("examples")),
        said(usual >= _NOTABLE, "typical of the table or class"),
        said(usual <= -_NOTABLE, "unusual for the table or class"),
        said(pl.len().over("second", "lexicons") == 1, "the first has no rival"),
    ]
    return pl.concat_str(clauses, separator="; ", ignore_nulls=True)
