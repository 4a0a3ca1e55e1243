"""A VerbNet as a lexicon: each member of a class is an entry, with the class's frames and roles."""

from collections import defaultdict
from typing import Any

import polars as pl

from lexgraph.graph.core import verb_id
from lexgraph.graph.schema import TEXT, TEXTS, Tables
from lexgraph.sources.lexicons import mapping, model, verbnet_slots
from lexgraph.valency.frames import REFLEXIVE, Construction, Slot, in_frame_order
from lexgraph.valency.pronominal import pronominal_form
from lexgraph_loaders.verbnet import VerbNet


def entry_tables(read: VerbNet, lexicon: str, language: str) -> Tables:
    """An entry's own frames are VerbNet's descriptions, and its group is its top class."""
    members = (
        read.members.group_by("name", "lemma", maintain_order=True)
        .agg(pl.col("reflexive").all())
        .join(read.classes.select("name", "top", "file"), on="name", maintain_order="left")
        .join(read.all_roles, on="name", how="left", maintain_order="left")
        .with_columns(number=pl.format("{}:{}", "name", "lemma"))
        .with_columns(id=pl.concat_str(pl.lit(f"{lexicon}:"), "number"))
    )
    uses, classes = mapping.by_pattern(members, ["name", "reflexive"])
    inherited = _inherited(read, language)
    patterns = [
        list(map(_pronominal, inherited[name])) if is_reflexive else inherited[name]
        for name, is_reflexive in classes
    ]
    labels = pl.Series(
        [sorted({name for name, _ in each if name}) for each in patterns], dtype=TEXTS
    )
    frames = uses.select(start="id", end=labels.gather(uses["pattern"])).explode("end").drop_nulls()
    written = members.select("lemma", "reflexive").iter_rows()
    wordings = [pronominal_form(lemma, language) if is_se else lemma for lemma, is_se in written]
    entries = members.with_columns(wording=pl.Series(wordings, dtype=TEXT))
    tables = {
        model.ENTRY: entries.select(
            "id", "number", "file", "roles", "wording",
            name=pl.format("{} ({})", "wording", "name"),
            resource=pl.lit(lexicon),
            groups=pl.concat_list("top"),
        ),
        model.HAS_ENTRY: members.select(start=verb_id(language, pl.col("lemma")), end="id"),
        model.ENTRY_CLASS: members.select(start="id", end=pl.lit(f"{language}:") + pl.col("name")),
        model.ENTRY_FRAME: frames.with_columns(marked=pl.concat_list("end")),
        **mapping.frame_tables(frames["end"]),
    }  # fmt: skip
    return mapping.with_constructions(tables, uses, patterns, language)


def _inherited(read: VerbNet, language: str) -> dict[str, list[Construction]]:
    """The frames of each class, those of its top class first."""
    frames: dict[str, list[tuple[str, Any]]] = defaultdict(list)
    for name, primary, terms in read.frames.select("name", "primary", "terms").iter_rows():
        frames[name].append((primary, terms))
    restrictions: dict[str, dict[str, str]] = defaultdict(dict)
    for name, role, allowed in read.roles.select("name", "role", "restrictions").iter_rows():
        restrictions[name][role] = allowed
    for name, parent in read.classes.drop_nulls("parent").sort("depth")["name", "parent"].rows():
        frames[name] = frames[parent] + frames[name]
        restrictions[name] = restrictions[parent] | restrictions[name]
    return {
        name: [
            Construction(primary, verbnet_slots.slots(terms, restrictions[name], language))
            for primary, terms in frames[name]
        ]
        for name in read.classes["name"]
    }


def _pronominal(construction: Construction) -> Construction:
    if any(REFLEXIVE in slot.forms for slot in construction.slots):
        return construction
    return construction._replace(slots=in_frame_order([*construction.slots, Slot((REFLEXIVE,))]))
