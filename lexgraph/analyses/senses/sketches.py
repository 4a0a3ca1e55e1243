"""A verb's heads by slot, ranked by logDice, and the comparison of two such profiles."""

import polars as pl

from lexgraph.analyses.senses.evidence import Evidence, with_slots

SKETCH_HEADS = 100


def sketches(evidence: Evidence) -> pl.DataFrame:
    """verb, slot, complements, count, share; the lists heads, counts and scores, best first.

    logDice (Rychlý 2008) = 14 + log2(2 n(verb, slot, head) / (n(verb, slot) + n(head))).
    A word that was seen once scores high by chance, so such words come after all others.
    """
    dice = 2 * pl.col("n") / (pl.col("n_verb_slot") + pl.col("n_head"))
    lists = (
        evidence.heads.join(evidence.slots, on=["verb", "slot"], maintain_order="left")
        .select("verb", "slot", "head", "n", score=(14 + dice.log(2)).round(2))
        .sort(pl.col("n") > 1, "score", "n", descending=True, maintain_order=True)
        .group_by("verb", "slot")
        .agg(
            heads=pl.col("head").head(SKETCH_HEADS),
            counts=pl.col("n").head(SKETCH_HEADS),
            scores=pl.col("score").head(SKETCH_HEADS),
        )
    )
    count = pl.col("n_verb_slot")
    slots = evidence.slots.select(
        "verb", "slot", "complements", count=count, share=(count / pl.col("n_verb")).round(4)
    )
    return slots.join(lists, on=["verb", "slot"], maintain_order="left")


def comparison(
    counts: pl.DataFrame, first_total: int, second_total: int, heads_in_a_slot: int
) -> pl.DataFrame:
    """slot, head, first, second, log_ratio, keyness; a row with no head is the whole slot.

    counts: function, category, marker, head, and the counts `first` and `second`; the totals
    are the two sides' occurrences. Keyness is the log-likelihood ratio G² (Dunning 1993).
    Each slot lists the heads that differ most, from the first side's to the second's.
    """
    first, second = pl.col("first"), pl.col("second")
    heads = with_slots(counts).group_by("slot", "head").agg(first.sum(), second.sum())
    rows = pl.concat([heads, heads.group_by("slot").agg(first.sum(), second.sum())], how="diagonal")
    rate = (first + second) / (first_total + second_total)

    def surprise(count: pl.Expr, total: int) -> pl.Expr:
        return pl.when(count > 0).then(2 * count * (count / (rate * total)).log()).otherwise(0)

    ratio = (first + 0.5) / first_total / ((second + 0.5) / second_total)
    is_head = pl.col("head").is_not_null()
    return (
        rows.with_columns(
            log_ratio=ratio.log(2).round(2),
            keyness=(surprise(first, first_total) + surprise(second, second_total)).round(2),
            size=(first + second).max().over("slot"),
            is_head=is_head,
        )
        .sort("is_head", "keyness", "head", descending=[False, True, False])
        .filter(pl.int_range(pl.len()).over("slot") <= heads_in_a_slot)
        .sort(
            "size",
            "slot",
            "is_head",
            "log_ratio",
            "head",
            descending=[True, False, False, True, False],
        )
        .drop("size", "is_head")
    )
