"""What the mappings of all lexicons share: entries, their frames and their constructions."""

from collections.abc import Iterable, Sequence
from typing import Any

import polars as pl

from lexgraph.graph.core import COMPLEMENT, FRAME, FRAME_COMPLEMENT, VERB, verb_id, verb_nodes
from lexgraph.graph.schema import TEXT, TEXTS, GraphType, Tables
from lexgraph.sources.lexicons import model
from lexgraph.valency.frames import (
    FRENCH_REFLEXIVE,
    REFLEXIVE,
    Complement,
    Construction,
    Slot,
    complements_of,
    construction_id,
    in_frame_order,
    realisations,
    slot_texts,
    without_markers,
)
from lexgraph.valency.notation import (
    NotationError,
    notation_of,
    read_construction,
    typed_slots,
)
from lexgraph.valency.pronominal import split_pronominal
from lexgraph.valency.words import wording


def complement_nodes(complements: Iterable[Complement]) -> pl.DataFrame:
    return pl.DataFrame(
        [(str(each), str(each), *each) for each in sorted(set(complements))],
        schema=dict.fromkeys(["id", "name", *Complement._fields], TEXT),
        orient="row",
    )


def frame_tables(frames: Iterable[str]) -> Tables:
    """The shared nodes and edges of these frames."""
    parts = {frame: sorted(set(complements_of(frame))) for frame in sorted(set(frames))}
    ids = pl.Series(list(parts), dtype=TEXT)
    return {
        FRAME: pl.DataFrame({"id": ids, "name": ids}),
        COMPLEMENT: complement_nodes(each for found in parts.values() for each in found),
        FRAME_COMPLEMENT: pl.DataFrame(
            [(frame, str(each)) for frame, found in parts.items() for each in found],
            schema={"start": TEXT, "end": TEXT},
            orient="row",
        ),
    }


def joined(*layers: Tables) -> Tables:
    """The rows of all layers, type by type."""
    tables: dict[GraphType, list[pl.DataFrame]] = {}
    for layer in layers:
        for kind, rows in layer.items():
            tables.setdefault(kind, []).append(rows)
    return {kind: pl.concat(rows, how="diagonal_relaxed") for kind, rows in tables.items()}


def with_lemmas(tables: Tables) -> pl.DataFrame:
    """The entries, each with the `lemma` of its verb."""
    lemma = pl.col("start").str.splitn(":", 2).struct[1]
    lemmas = tables[model.HAS_ENTRY].select(id="end", lemma=lemma)
    return tables[model.ENTRY].join(lemmas, on="id", maintain_order="left")


def by_pattern(rows: pl.DataFrame, keys: list[str]) -> tuple[pl.DataFrame, list[tuple[Any, ...]]]:
    """The distinct values of `keys`, and the rows with the index of theirs as `pattern`."""
    patterns = rows.select(keys).unique(maintain_order=True)
    indexed = patterns.with_columns(pattern=pl.int_range(pl.len()))
    return rows.join(indexed, on=keys, maintain_order="left", nulls_equal=True), patterns.rows()


def with_constructions(
    tables: Tables, uses: pl.DataFrame, patterns: Sequence[Sequence[Construction]], language: str
) -> Tables:
    """`tables`, with the constructions of its entries and the `words` of each entry.

    Entries share few patterns. `uses` has an entry's `id`, its `lemma` and the index of its
    `pattern`; an entry may have several rows. Its first construction is the basic one.
    """
    distinct = list(dict.fromkeys(each for pattern in patterns for each in pattern if each.slots))
    index = {construction: number for number, construction in enumerate(distinct)}
    members = pl.DataFrame(
        [(n, index[each]) for n, pattern in enumerate(patterns) for each in pattern if each.slots],
        schema={"pattern": pl.Int64, "index": pl.Int64},
        orient="row",
    )
    links = (
        uses.select("id", "lemma", "pattern")
        .join(members, on="pattern", maintain_order="left_right")
        .unique(["id", "index"], keep="first", maintain_order=True)
    )
    tell = [wording(construction.slots, language) for construction in distinct]
    words = [tell[number](lemma) for lemma, number in links.select("lemma", "index").iter_rows()]
    edges = _described(distinct)[links["index"]].with_columns(
        start=links["id"], words=pl.Series(words, dtype=TEXT)
    )
    edges = edges.with_columns(number=pl.int_range(pl.len()).over("start"))
    basic = edges.filter(number=0).select("words", id="start")
    entries = tables[model.ENTRY].drop("words", strict=False)
    entries = entries.join(basic, on="id", how="left", maintain_order="left")
    return {
        **tables,
        model.ENTRY: entries,
        model.CONSTRUCTION: _construction_nodes(edges["end"].unique()),
        model.ENTRY_CONSTRUCTION: edges,
    }


def _described(constructions: Sequence[Construction]) -> pl.DataFrame:
    return pl.DataFrame(
        {
            "end": [construction_id(slots) for _, slots in constructions],
            "name": [name for name, _ in constructions],
            "roles": [[slot.role for slot in slots] for _, slots in constructions],
            "restrictions": [
                [",".join(s.restrictions) for s in slots] for _, slots in constructions
            ],
            "positions": [[slot.position for slot in slots] for _, slots in constructions],
        },
        schema={
            "end": TEXT,
            "name": TEXT,
            "roles": TEXTS,
            "restrictions": TEXTS,
            "positions": TEXTS,
        },
    )


def _construction_nodes(constructions: Iterable[str]) -> pl.DataFrame:
    return pl.DataFrame(
        [
            (text, text, slot_texts(text), list(map(str, complements_of(text))))
            for text in sorted(constructions)
        ],
        schema={"id": TEXT, "name": TEXT, **model.CONSTRUCTION.properties},
        orient="row",
    )


def lexicon_tables(name: str, language: str, entries: pl.DataFrame, frames: pl.DataFrame) -> Tables:
    """A lexicon whose frames are written out: in the common or French notation, or as labels.

    `entries` has `number`, the bare `lemma`, and any properties of `Entry`, such as `wording` (the
    headword as written), `gloss`, `example` and `groups`. `frames` has `number`, `frame` and maybe
    `roles`, with one for each slot as typed or for each that is an argument.
    """
    entries = _with_default(entries, "wording", pl.col("lemma"))
    marked = [each for each in entries["wording"].unique() if split_pronominal(each, language)[1]]
    entries = entries.with_columns(id=pl.concat_str(pl.lit(f"{name}:"), "number"))
    frames = (
        _with_default(frames.cast({"number": TEXT, "frame": TEXT}), "roles", pl.lit([], TEXTS))
        .join(
            entries.select("number", "id", "lemma", "wording"), on="number", maintain_order="left"
        )
        .with_columns(
            is_pronominal=pl.col("wording").is_in(pl.Series(marked, dtype=TEXT).implode())
        )
    )
    uses, written = by_pattern(frames, ["frame", "roles", "is_pronominal"])
    read = [_read(*row) for row in written]
    own = pl.DataFrame(
        [(number, *pair) for number, (pairs, _) in enumerate(read) for pair in pairs],
        schema={"pattern": pl.Int64, "end": TEXT, "marked": TEXT},
        orient="row",
    )
    entry_frames = (
        uses.join(own, on="pattern", maintain_order="left_right")
        .select("end", "marked", start="id")
        .unique(maintain_order=True)
        .group_by("start", "end", maintain_order=True)
        .all()
    )
    roles = frames.select("id", "roles").explode("roles").filter(pl.col("roles") != "")
    roles = roles.unique(maintain_order=True).group_by("id").all()
    nodes = _with_default(entries, "name", pl.col("wording")).drop("lemma")
    if "roles" not in nodes.columns:
        nodes = nodes.join(roles, on="id", how="left", maintain_order="left")
    tables = {
        VERB: verb_nodes(language, entries["lemma"]),
        model.ENTRY: nodes.with_columns(resource=pl.lit(name)),
        model.HAS_ENTRY: entries.select(start=verb_id(language, pl.col("lemma")), end="id"),
        model.ENTRY_FRAME: entry_frames,
        **frame_tables(own["end"]),
    }
    patterns = [[Construction("", slots)] for _, slots in read]
    return with_constructions(tables, uses, patterns, language)


def _with_default(table: pl.DataFrame, column: str, default: pl.Expr) -> pl.DataFrame:
    value = pl.coalesce(column, default) if column in table.columns else default
    return table.with_columns(value.alias(column))


def _read(
    text: str, roles: Sequence[str], is_pronominal: bool
) -> tuple[list[tuple[str, str]], tuple[Slot, ...]]:
    """The frames of a text in its own notation, basic and marked, and its slots in the common."""
    try:
        own, common = typed_slots(text), with_roles(read_construction(text), roles)
    except NotationError:
        return [(text, text)], ()
    is_french = notation_of(text) == "french"
    if is_pronominal and not any(REFLEXIVE in slot.forms for slot in common):
        own += (Slot((FRENCH_REFLEXIVE if is_french else REFLEXIVE,)),)
        common += (Slot((REFLEXIVE,)),)
    frames = [frame for frame, _ in realisations(own)]
    pairs = [(without_markers(frame) if is_french else frame, frame) for frame in frames]
    return pairs, in_frame_order(common)


def with_roles(slots: Sequence[Slot], roles: Sequence[str]) -> tuple[Slot, ...]:
    """Roles go to the slots in order. If there are fewer, clitics and particles are passed over."""
    remaining = iter(roles)
    return tuple(
        slot._replace(role=next(remaining, "") or "")
        if slot.is_argument or len(roles) == len(slots)
        else slot
        for slot in slots
    )


def feature_tables(name: str, cells: pl.DataFrame) -> Tables:
    """A lexicon's own features. `cells` has number, feature, value and maybe a description."""
    prefix = pl.lit(f"{name}:")
    features = cells.unique("feature", keep="first", maintain_order=True).drop("row", strict=False)
    return {
        model.FEATURE: features.drop("number", "value")
        .rename({"feature": "name"})
        .with_columns(id=prefix + pl.col("name")),
        model.ENTRY_FEATURE: cells.select(
            "value", start=prefix + pl.col("number"), end=prefix + pl.col("feature")
        ).unique(maintain_order=True),
    }
