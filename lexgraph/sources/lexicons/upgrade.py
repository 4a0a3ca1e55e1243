"""The constructions and groups of entries in a store of format 1, whose files may be gone."""

from collections.abc import Callable

from lexgraph.graph import Draft
from lexgraph.graph.schema import GraphType, Tables
from lexgraph.sources.lexicons import dicovalence, ladl, model

_DERIVED: dict[str, Callable[[Tables], Tables]] = {
    "dicovalence:dicovalence": dicovalence.with_constructions,
    "ladl:ladl": ladl.with_constructions,
}


def derive_constructions(draft: Draft, part: str, stored: Tables) -> None:
    """A VerbNet's entries are not derived: format 1 kept too little of its frames."""
    if part not in _DERIVED or stored[model.ENTRY].is_empty():
        return
    read = {kind: stored[kind] for kind in model.TYPES}
    tables = _DERIVED[part](read)
    draft.fill(model.ENTRY, tables[model.ENTRY].select("id", "words", "groups"))
    added: list[GraphType] = [model.CONSTRUCTION, model.ENTRY_CONSTRUCTION]
    draft.add(part, {kind: tables[kind] for kind in added})
