"""Dicovalence as entries with their frames, complements and links."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import polars as pl

from lexgraph.graph.core import COMPLEMENT, VERB, verb_id, verb_nodes
from lexgraph.graph.schema import TEXT, Tables
from lexgraph.sources.contract import Options, Resource, Task
from lexgraph.sources.lexicons import mapping, model
from lexgraph.sources.lexicons.dicovalence_frames import basic_slots
from lexgraph.sources.lexicons.dicovalence_slots import whole_entry
from lexgraph.sources.overlay import by_key
from lexgraph.valency.expressions import has_reflexive_clitic
from lexgraph.valency.frames import Construction, complements_of, realisations, without_markers
from lexgraph_loaders import dicovalence

KIND = "dicovalence"
recognises = dicovalence.recognises

_PASSIVES = {
    "passif être": "passive",
    "être passif": "passive",
    "se passif": "middle",
    "se faire passif": "se faire",
}
# Entries that agree on these have the same slots and frames.
_PATTERN = ["valency", "vtype"]


def resources(files: Sequence[Path], options: Options) -> list[Resource]:
    name = options.name or KIND
    return [Resource(name, "fr", by_key(files, lambda file: "Dicovalence"), "LGPL-LR")]


def tables(task: Task) -> Iterator[Tables]:
    name, [file] = task.resource.name, task.resource.files.values()
    with task.progress.step("Reading Dicovalence"):
        lexicon = dicovalence.read(file)
    entries = lexicon.entries.with_columns(
        id=_entry_id(name, "number"), predicator=pl.col("vtype").str.contains("(?i)^predicator")
    )
    patterns = entries.select(_PATTERN).unique(maintain_order=True).rows()
    entry_frames = _spread(entries.filter("predicator"), _frames(patterns))
    entry_complements = _spread(entries, _complements(patterns))
    links = lexicon.links.filter(pl.col("end") != "?")
    exists = pl.all_horizontal(pl.col("start", "end").is_in(entries["number"].implode()))
    own: Tables = {
        VERB: verb_nodes("fr", entries["lemma"]),
        model.ENTRY: _entry_nodes(entries, links, file).with_columns(resource=pl.lit(name)),
        COMPLEMENT: mapping.complement_nodes(
            complements_of(",".join(entry_complements["end"].unique()))
        ),
        model.HAS_ENTRY: entries.select(start=verb_id("fr", pl.col("lemma")), end="id"),
        model.ENTRY_FRAME: entry_frames,
        model.ENTRY_COMPLEMENT: entry_complements,
        # Both entries usually state their link.
        model.LINKED_TO: links.filter(exists)
        .unique(["start", "end", "kind"], keep="first", maintain_order=True)
        .select(
            "kind", "mapping", "example", start=_entry_id(name, "start"), end=_entry_id(name, "end")
        ),
    }
    yield with_constructions(mapping.joined(own, mapping.frame_tables(entry_frames["end"])))


def with_constructions(tables: Tables) -> Tables:
    """Dicovalence's tables, with each entry whole in the common notation."""
    name = pl.col("name")
    entries = mapping.with_lemmas(tables).with_columns(
        pl.col("valency", "vtype").fill_null(""),
        # A resultative is told as it is listed: être harcelé.
        lemma=pl.coalesce(name.str.extract(r"^(être \w+).*Resultative"), "lemma"),
        is_pronominal=has_reflexive_clitic(name.str.extract(r"^([^:]*)"), "fr"),
        preposition=name.str.extract(r"^[^:]* (pour|comme):").fill_null(""),
    )
    keys = [*_PATTERN, "is_pronominal", "preposition"]
    uses, patterns = mapping.by_pattern(entries, keys)
    wholes = [[Construction("", whole_entry(*pattern))] for pattern in patterns]
    return mapping.with_constructions(tables, uses, wholes, "fr")


def _entry_id(lexicon: str, number: str) -> pl.Expr:
    return pl.concat_str(pl.lit(f"{lexicon}:"), number)


def _entry_nodes(entries: pl.DataFrame, links: pl.DataFrame, file: Path) -> pl.DataFrame:
    broken = (
        links.select("number", dangling="text", missing=pl.concat_list("start", "end"))
        .explode("missing")
        .filter(~pl.col("missing").is_in(entries["number"].implode()))
        .group_by("number")
        .all()
    )
    # The doubtful ones, "?se passif" and "(se passif)", find no name here.
    passive = pl.element().str.strip_chars().replace_strict(_PASSIVES, default=None).drop_nulls()
    return (
        entries.join(broken, on="number", how="left", maintain_order="left")
        .with_columns(
            pl.col("dangling", "missing").fill_null([]),
            file=pl.lit(file.name),
            passives=pl.col("rp").str.split(",").list.eval(passive),
        )
        .drop("lemma", "rp")
    )


def _spread(entries: pl.DataFrame, by_pattern: pl.DataFrame) -> pl.DataFrame:
    return (
        entries.select(*_PATTERN, start="id")
        .join(by_pattern, on=_PATTERN, maintain_order="left_right")
        .drop(_PATTERN)
    )


def _frames(patterns: list[tuple[str, str]]) -> pl.DataFrame:
    spellings = pl.DataFrame(
        [
            (*pattern, without_markers(marked), marked)
            for pattern in patterns
            for marked, _ in realisations(basic_slots(*pattern))
        ],
        schema=dict.fromkeys([*_PATTERN, "end", "marked"], TEXT),
        orient="row",
    )
    return spellings.unique().sort("marked").group_by(*_PATTERN, "end", maintain_order=True).all()


def _complements(patterns: list[tuple[str, str]]) -> pl.DataFrame:
    return pl.DataFrame(
        [
            (
                *pattern,
                complement,
                number,
                slot.is_optional,
                ",".join(dict.fromkeys(form.marker for form in slot.forms)),
                ",".join(slot.restrictions),
            )
            for pattern in patterns
            for number, slot in enumerate(basic_slots(*pattern))
            for complement in dict.fromkeys(without_markers(str(form)) for form in slot.forms)
        ],
        schema={**dict.fromkeys([*_PATTERN, "end"], TEXT), **model.ENTRY_COMPLEMENT.properties},
        orient="row",
    )
