"""The constructions and groups of entries in a store of format 1, whose files may be gone."""

from collections.abc import Callable, Sequence

import polars as pl

from lexgraph.graph import Draft
from lexgraph.graph.engine import column
from lexgraph.graph.schema import GraphType, Tables
from lexgraph.sources.lexicons import dicovalence, ladl, model
from lexgraph.sources.lexicons.verbnet_entries import entry_tables
from lexgraph.store.source import Source
from lexgraph.valency.frames import Slot, complements_of, in_frame_order
from lexgraph.valency.notation import common_slot

_WITHOUT_ENTRIES = """MATCH (:Verb)-[:MEMBER_OF]->(c:VerbNetClass {part: $part})
    WHERE NOT EXISTS { MATCH (:Entry)-[:IN_CLASS]->(c) } RETURN DISTINCT c.id AS id"""
_DERIVED: dict[str, Callable[[Tables], Tables]] = {
    "dicovalence:dicovalence": dicovalence.with_constructions,
    "ladl:ladl": ladl.with_constructions,
}


def derive_constructions(draft: Draft, part: str, stored: Tables) -> None:
    if part not in _DERIVED or stored[model.ENTRY].is_empty():
        return
    read = {kind: stored[kind] for kind in model.TYPES}
    tables = _DERIVED[part](read)
    draft.fill(model.ENTRY, tables[model.ENTRY].select("id", "words", "groups"))
    added: list[GraphType] = [model.CONSTRUCTION, model.ENTRY_CONSTRUCTION]
    draft.add(part, {kind: tables[kind] for kind in added})


def derive_members(draft: Draft, verbnet: Source) -> None:
    """Makes entries of the members of a VerbNet's classes, where they have none."""
    if not (lacking := column(draft, _WITHOUT_ENTRIES, part=verbnet.id)):
        return
    stored = {kind: draft.stored(kind, verbnet.id) for kind in model.TYPES if not kind.shared}
    stored[model.VERBNET_MEMBER] = stored[model.VERBNET_MEMBER].filter(pl.col("end").is_in(lacking))
    frames = stored[model.VERBNET_FRAME].select("id", "complements", "roles").rows()
    syntax = {frame: _slots(complements, roles) for frame, complements, roles in frames}
    draft.add(verbnet.id, entry_tables(stored, syntax, verbnet.name, verbnet.language))


def _slots(complements: Sequence[str], roles: Sequence[str]) -> tuple[Slot, ...]:
    """Format 1 kept a VerbNet's frames in the French notation only."""
    slots = (common_slot(Slot(complements_of(each))) for each in complements)
    return in_frame_order(
        slot._replace(role=role if slot.is_argument else "")
        for slot, role in zip(slots, roles, strict=True)
    )
