"""The attributes of verbs, as tables of `object` (a lemma) and `attribute`.

Class ids are hashes of attribute names, so the names are fixed, and each shows its kind: `LADL:4`
and `group:motion` are groups, `[passive]` is a feature, `[4: N0 V]` a feature that is a column,
and anything else a frame. A frame whose label looks like one of these is named `frame:LABEL`.
"""

import polars as pl

from lexgraph.analyses.classes.decisions import curated
from lexgraph.fca.context import Context
from lexgraph.spelling import in_dictionary_order
from lexgraph.valency.frames import without_markers
from lexgraph.valency.notation import notation_of
from lexgraph.valency.vocabulary import vocabulary

_LADL_TABLE, _GROUP, _ESCAPED_FRAME = "LADL:", "group:", "frame:"


def is_group(name: pl.Expr) -> pl.Expr:
    return name.str.starts_with(_LADL_TABLE) | name.str.starts_with(_GROUP)


def is_feature(name: pl.Expr) -> pl.Expr:
    return name.str.starts_with("[")


def is_column(name: pl.Expr) -> pl.Expr:
    return name.str.contains(r"^\[\S+: ")


def is_frame(name: pl.Expr) -> pl.Expr:
    return ~is_group(name) & ~is_feature(name)


def is_ladl_table(name: pl.Expr) -> pl.Expr:
    return name.str.starts_with(_LADL_TABLE)


def bare(name: pl.Expr) -> pl.Expr:
    """The group or frame that an attribute stands for."""
    return name.str.replace(f"^({_LADL_TABLE}|{_GROUP}|{_ESCAPED_FRAME})", "")


def _pairs(table: pl.DataFrame, attribute: pl.Expr) -> pl.DataFrame:
    return table.select(object="verb", attribute=attribute).drop_nulls()


def frames(listed: pl.DataFrame, decisions: pl.DataFrame, prepositions: bool) -> pl.DataFrame:
    """The `verb` and `frame` after curation. Only French frames can lose their `prepositions`."""
    listed, frame = curated(listed, decisions), pl.col("frame")
    if not prepositions:
        french = (each for each in listed["frame"].unique() if notation_of(each) == "french")
        frame = frame.replace({each: without_markers(each) for each in french})
    is_plain = is_frame(frame) & ~frame.str.starts_with(_ESCAPED_FRAME)
    return _pairs(listed, pl.when(is_plain).then(frame).otherwise(_ESCAPED_FRAME + frame))


def groups(entries: pl.DataFrame) -> pl.DataFrame:
    """`entries` has verb, lexicon and the list `groups`."""
    prefix = pl.when(lexicon="ladl").then(pl.lit(_LADL_TABLE)).otherwise(pl.lit(_GROUP))
    return _pairs(entries.explode("groups"), prefix + pl.col("groups"))


def voices(entries: pl.DataFrame, voice: str) -> pl.DataFrame:
    """`entries` has `verb` and the list `voices`."""
    return _pairs(entries.filter(pl.col("voices").list.contains(voice)), pl.lit(f"[{voice}]"))


def restrictions(slots: pl.DataFrame) -> pl.DataFrame:
    """What may fill a slot, such as `[OBJ abs+nhum]`. `slots`: verb, function, restrictions.

    The kinds stay together, since it is taking only humans that tells verbs apart.
    """
    kind = pl.element().filter(pl.element().is_in(["hum", "nhum", "abs"])).unique().sort()
    kinds = pl.col("restrictions").str.split(",").list.eval(kind).list.join("+")
    return _pairs(slots, pl.format("[{} {}]", "function", kinds.replace("", None)))


def roles(slots: pl.DataFrame) -> pl.DataFrame:
    """`[obj Theme]`, from verb, function and role."""
    return _pairs(slots, pl.format("[{} {}]", "function", pl.col("role").replace("", None)))


def preposition_kinds(slots: pl.DataFrame, language: str) -> pl.DataFrame:
    """`[obl locative]`, from verb, function, restrictions and the list `markers`.

    A lexicon that names a slot's kind is believed, since à and de are of several.
    """
    words = vocabulary(language)
    obliques = slots.filter(function="obl").explode("markers")
    by_marker = {marker: words.kind_of(marker) for marker in obliques["markers"].unique()}
    named = pl.col("restrictions").str.extract(rf"\b({'|'.join(words.kinds) or 'locative'})\b")
    usual = pl.col("markers").replace_strict(by_marker, default=None, return_dtype=pl.String)
    return _pairs(obliques, pl.format("[obl {}]", pl.coalesce(named, usual)))


def columns(cells: pl.DataFrame) -> pl.DataFrame:
    """`cells` has verb, table, feature and value, which is `+` or a word.

    A column keeps its table's name: N1 means another thing in each, and belongs to one reading.
    """
    word = pl.when(pl.col("value") == "+").then(pl.lit("")).otherwise(" = " + pl.col("value"))
    return _pairs(cells, pl.format("[{}: {}{}]", "table", "feature", word))


def shared(pairs: pl.DataFrame) -> pl.DataFrame:
    """Without the attributes of a single verb, such as a sheet's remarks, which unite none."""
    return pairs.filter(pl.col("object").n_unique().over("attribute") > 1)


def context_of(pairs: pl.DataFrame, language: str) -> Context:
    """The context, with its verbs in the order of a dictionary."""
    context = Context.from_names(pairs)
    verbs = pl.Series(in_dictionary_order(context.objects, language), dtype=pl.String)
    rows = context.objects.search_sorted(verbs).to_numpy()
    return Context(verbs, context.attributes, context.incidence[rows])
