"""A VerbNet as a lexicon: each member of a class is an entry, with the class's frames and roles."""

from collections import defaultdict
from collections.abc import Mapping

import polars as pl

from lexgraph.graph.schema import TEXT, TEXTS, Tables
from lexgraph.sources.lexicons import mapping, model
from lexgraph.sources.lexicons.verbnet_slots import restricted
from lexgraph.valency.frames import Construction, Slot, pronominal
from lexgraph.valency.pronominal import pronominal_form

Syntax = Mapping[str, tuple[Slot, ...]]


def entry_tables(classes: Tables, syntax: Syntax, lexicon: str, language: str) -> Tables:
    """The entries, from the tables of the classes and the slots of each frame by its id.

    An entry's own frames are VerbNet's descriptions, and its group is its top class.
    """
    members = (
        classes[model.VERBNET_MEMBER]
        .join(classes[model.VERBNET_CLASS], left_on="end", right_on="id", maintain_order="left")
        .with_columns(lemma=pl.col("start").str.strip_prefix(f"{language}:"))
        .with_columns(number=pl.format("{}:{}", "name", "lemma"))
        .with_columns(id=pl.lit(f"{lexicon}:") + pl.col("number"))
    )
    uses, keys = mapping.by_pattern(members, ["end", "reflexive"])
    inherited = _inherited(classes, syntax)
    patterns = [
        [
            Construction(name, pronominal(slots) if is_se else slots)
            for name, slots in inherited[key]
        ]
        for key, is_se in keys
    ]
    names = [sorted({name for name, _ in pattern if name}) for pattern in patterns]
    labels = pl.Series(names, dtype=TEXTS).gather(uses["pattern"])
    frames = uses.select(start="id", end=labels).explode("end").drop_nulls()
    written = members.select("lemma", "reflexive").iter_rows()
    wordings = [pronominal_form(lemma, language) if is_se else lemma for lemma, is_se in written]
    entries = members.with_columns(wording=pl.Series(wordings, dtype=TEXT)).select(
        pl.col("id", "number", "file", "roles", "wording"),
        name=pl.format("{} ({})", "wording", "name"),
        resource=pl.lit(lexicon),
        groups=pl.concat_list("top"),
    )
    tables = {
        model.ENTRY: entries,
        model.HAS_ENTRY: members.select("start", end="id"),
        model.ENTRY_CLASS: members.select("end", start="id"),
        model.ENTRY_FRAME: frames.with_columns(marked=pl.concat_list("end")),
        **mapping.frame_tables(frames["end"]),
    }
    return mapping.with_constructions(tables, uses, patterns, language)


def _inherited(classes: Tables, syntax: Syntax) -> dict[str, list[Construction]]:
    """The frames of each class, those of its top class first."""
    names = dict(classes[model.VERBNET_FRAME].select("id", "name").rows())
    frames: dict[str, list[str]] = defaultdict(list)
    listed = classes[model.VERBNET_SYNTAX].sort(pl.col("end").str.len_bytes(), "end")
    for owner, frame in listed["start", "end"].rows():
        frames[owner].append(frame)
    allowed: dict[str, dict[str, str]] = defaultdict(dict)
    for owner, role, kinds in classes[model.VERBNET_ROLE]["start", "end", "restrictions"].rows():
        allowed[owner][role] = kinds or ""
    parents = dict(classes[model.VERBNET_SUBCLASS]["start", "end"].rows())
    found = {}
    for owner in classes[model.VERBNET_CLASS].sort("depth")["id"]:
        if parent := parents.get(owner):
            frames[owner] = frames[parent] + frames[owner]
            allowed[owner] = allowed[parent] | allowed[owner]
        found[owner] = [
            Construction(names[frame], restricted(syntax[frame], allowed[owner]))
            for frame in frames[owner]
        ]
    return found
