"""The attributes of verbs, as tables of `object` (a lemma) and `attribute`.

An attribute's name tells its kind: `LADL:4` is a table, `[passive]` a feature, `[4: N0 V]` a
feature that is a column of a table, and anything else a frame.
"""

import polars as pl

from lexgraph.fca.context import Context

TABLE_PREFIX = "LADL:"
# A verb of a corpus has a case frame that is neither a one-off nor a trace in its occurrences.
MIN_FRAME_COUNT = 2
MIN_FRAME_SHARE = 0.02


def is_table(name: pl.Expr) -> pl.Expr:
    return name.str.starts_with(TABLE_PREFIX)


def is_feature(name: pl.Expr) -> pl.Expr:
    return name.str.starts_with("[")


def is_column(name: pl.Expr) -> pl.Expr:
    return name.str.contains(r"^\[\S+: ")


def is_frame(name: pl.Expr) -> pl.Expr:
    return ~is_table(name) & ~is_feature(name)


def _pairs(table: pl.DataFrame, attribute: pl.Expr) -> pl.DataFrame:
    return table.select(object="verb", attribute=attribute).drop_nulls()


def frames(listed: pl.DataFrame, notes: pl.DataFrame, prepositions: bool) -> pl.DataFrame:
    """The frames after curation. Both tables have `verb` and `frame`, and notes a `decision`.

    Those listed carry their prepositions. A rejected frame without any stands for all of them.
    """
    added, rejected = (notes.filter(decision=each).drop("decision") for each in ("add", "reject"))
    basic = pl.col("frame").str.replace_all("<[^>]*>", "")
    kept = listed.join(rejected, on=["verb", "frame"], how="anti")
    kept = kept.join(rejected, left_on=["verb", basic], right_on=["verb", "frame"], how="anti")
    return _pairs(pl.concat([kept, added]), pl.col("frame") if prepositions else basic)


def tables(rows: pl.DataFrame) -> pl.DataFrame:
    """`rows` has `verb` and `ladl`, the name of a table."""
    return _pairs(rows, TABLE_PREFIX + pl.col("ladl"))


def voices(entries: pl.DataFrame, wanted: list[str]) -> pl.DataFrame:
    """`entries` has `verb` and `voice`."""
    return _pairs(entries.filter(pl.col("voice").is_in(wanted)), pl.format("[{}]", "voice"))


def restrictions(slots: pl.DataFrame) -> pl.DataFrame:
    """What may fill a slot, such as `[OBJ abs+nhum]`. `slots`: verb, function, restrictions.

    The kinds stay together, since it is taking only humans that tells verbs apart.
    """
    kind = pl.element().filter(pl.element().is_in(["hum", "nhum", "abs"])).unique().sort()
    kinds = pl.col("restrictions").str.split(",").list.eval(kind).list.join("+")
    return _pairs(slots, pl.format("[{} {}]", "function", kinds.replace("", None)))


def columns(cells: pl.DataFrame) -> pl.DataFrame:
    """`cells` has verb, ladl, feature and value, which is `+` or a word.

    A column keeps its table's name: N1 means another thing in each, and belongs to one reading.
    """
    word = pl.when(pl.col("value") == "+").then(pl.lit("")).otherwise(" = " + pl.col("value"))
    return _pairs(cells, pl.format("[{}: {}{}]", "ladl", "feature", word))


def lexicon_context(pairs: pl.DataFrame) -> Context:
    """The context of the verbs that have both a frame and a table."""
    name = pl.col("attribute")
    in_both = (is_frame(name).any() & is_table(name).any()).over("object")
    return Context.from_names(pairs.filter(in_both))


def corpus_context(counts: pl.DataFrame) -> Context:
    """`counts` has verb, frame and count, maybe once for each corpus of the language.

    Ellipsis and adjuncts give every frequent verb the same frames now and then. So a verb has a
    frame only if it uses it at least as much as verbs do on the whole.
    """
    count = pl.col("count")
    share, usual = count / count.sum().over("verb"), count.sum().over("frame") / count.sum()
    totals = counts.group_by("verb", "frame").agg(count.sum())
    typical = totals.filter(count >= MIN_FRAME_COUNT, share >= MIN_FRAME_SHARE, share >= usual)
    return Context.from_names(_pairs(typical, pl.col("frame").replace("", None)))
