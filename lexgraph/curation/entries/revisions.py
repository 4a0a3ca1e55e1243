"""Versions of an entry: what a change altered, how to go back, and how two changes combine.

A change stores only the values that it replaced, so earlier versions are rebuilt backwards from
the present one. An entry that does not exist, or no longer does, is None.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from lexgraph.curation.entries.entry import SENSE_FIELDS, Entry, Example, Sense
from lexgraph.errors import UsageError

ENTRY_JSON = TypeAdapter(Entry)
# Lists whose items come and go one at a time, so that two editors' changes to them combine.
_ITEMWISE = ("examples", "sentences")


@dataclass(frozen=True)
class Change:
    """One save. `replaced` is JSON; `undoes` is the revision that it took back, or 0."""

    headword: str
    revision: int
    author: str
    time: str
    summary: str
    replaced: str
    undoes: int = 0


@dataclass(frozen=True)
class Clash:
    """A place that two changes gave different values, each as text."""

    place: str
    mine: str
    theirs: str


class ConflictError(UsageError):
    """A save over a newer change.

    `entry` has both changes, with yours winning where they clash; saving it settles the matter.
    """

    def __init__(self, message: str, clashes: list[Clash], entry: Entry | None) -> None:
        lines = (f"\n{c.place}\n  stored: {c.theirs}\n  yours:  {c.mine}" for c in clashes)
        super().__init__(message + "".join(lines))
        self.reason, self.clashes, self.entry = message, clashes, entry


def replaced_values(old: Entry | None, new: Entry | None) -> str:
    after = _flat(new)
    lost = {key: value for key, value in _flat(old).items() if after.get(key, ...) != value}
    return json.dumps(lost, ensure_ascii=False, separators=(",", ":"))


def version(present: Entry | None, changes: Iterable[Change], revision: int) -> Entry | None:
    """The entry as it was after a revision."""
    values = _flat(present)
    for change in sorted(changes, key=lambda change: -change.revision):
        if change.revision > revision:
            values |= json.loads(change.replaced)
    if values["senses"] is None:
        return None
    senses = [
        {"id": key} | {n: values[f"{key}.{n}"] for n in SENSE_FIELDS if f"{key}.{n}" in values}
        for key in values["senses"]
    ]
    return ENTRY_JSON.validate_python(values | {"senses": senses, "revision": revision})


def undone(changes: Iterable[Change]) -> set[int]:
    """The revisions that have been taken back, and not brought back since."""
    revisions: set[int] = set()
    for change in sorted(changes, key=lambda change: -change.revision):
        if change.undoes and change.revision not in revisions:
            revisions.add(change.undoes)
    return revisions


def combined(
    base: Entry | None, mine: Entry | None, theirs: Entry | None
) -> tuple[Entry | None, list[Clash]]:
    """Two changes to `base` as one entry, and the places where mine overwrites theirs."""
    if same(base, mine) or same(mine, theirs):
        return theirs, []
    if same(base, theirs):
        return mine, []
    if base is None or mine is None or theirs is None:
        return mine, [Clash("The entry", _labels(mine), _labels(theirs))]
    clashes: list[Clash] = []
    old, my, their = ({sense.id: sense for sense in e.senses} for e in (base, mine, theirs))
    senses = {}
    for key in my | their:
        place = f"Sense {theirs.number(key) or mine.number(key)}"
        if sense := _sense(place, old.get(key), my.get(key), their.get(key), clashes):
            senses[key] = sense
    order = _items(tuple(old), tuple(my), tuple(their))
    everywhere = [key for key in old if key in my and key in their]
    my_order, their_order = ([key for key in each if key in everywhere] for each in (my, their))
    if everywhere != my_order != their_order != everywhere:
        clashes.append(Clash("The order of the senses", _labels(mine), _labels(theirs)))
    return replace(
        theirs,
        senses=tuple(senses[key] for key in dict.fromkeys([*order, *senses]) if key in senses),
        scope=_value("The headword's pattern", base.scope, mine.scope, theirs.scope, clashes),
        excluded=_items(base.excluded, mine.excluded, theirs.excluded),
        credits=_items(base.credits, mine.credits, theirs.credits),
    ), clashes


def same(first: Entry | None, second: Entry | None) -> bool:
    if first is None or second is None:
        return first is second
    return replace(first, revision=0, credits=()) == replace(second, revision=0, credits=())


def summary(old: Entry | None, new: Entry | None) -> str:
    """A change in words, for the history."""
    if old is None or new is None:
        return (
            "Deleted the entry" if new is None else f"Began the entry (senses: {len(new.senses)})"
        )
    text = "; ".join(_differences(old, new))
    return text[:1].upper() + text[1:]


def _differences(old: Entry, new: Entry) -> Iterator[str]:
    before = {sense.id: sense for sense in old.senses}
    for number, sense in enumerate(new.senses, 1):
        if sense.id not in before:
            yield f"added sense {number} ({sense.label})"
        elif names := [
            n for n in SENSE_FIELDS if getattr(sense, n) != getattr(before[sense.id], n)
        ]:
            said = [sense.status if n == "status" else n for n in names if n != "origin"]
            yield f"sense {number} ({sense.label}): {', '.join(said)}"
    for number, sense in enumerate(old.senses, 1):
        if not new.number(sense.id):
            content = {*sense.patterns, *sense.frames, *sense.readings}
            heirs = (s for s in new.senses if content <= {*s.patterns, *s.frames, *s.readings})
            heir = next(heirs, None) if content else None
            was = f"sense {number} ({sense.label})"
            yield f"merged {was} into {heir.label}" if heir else f"deleted {was}"
    if [s.id for s in new.senses if s.id in before] != [key for key in before if new.number(key)]:
        yield "reordered the senses"
    if old.excluded != new.excluded:
        yield "sentences set aside"
    if old.scope != new.scope:
        yield "the headword's pattern"


def _flat(entry: Entry | None) -> dict[str, Any]:
    if entry is None:
        return {"senses": None}
    values: dict[str, Any] = ENTRY_JSON.dump_python(entry, mode="json", exclude={"revision"})
    senses = values["senses"]
    values["senses"] = [sense["id"] for sense in senses]
    return values | {f"{s['id']}.{name}": s[name] for s in senses for name in SENSE_FIELDS}


def _sense(
    place: str, base: Sense | None, mine: Sense | None, theirs: Sense | None, clashes: list[Clash]
) -> Sense | None:
    if base is None or mine is None or theirs is None:
        merged: Sense | None = _value(place, base, mine, theirs, clashes)
        return merged
    values: dict[str, Any] = {}
    for name in SENSE_FIELDS:
        old, my, their = (getattr(sense, name) for sense in (base, mine, theirs))
        if name in _ITEMWISE:
            values[name] = _items(old, my, their)
        else:
            values[name] = _value(f"{place}, {name}", old, my, their, clashes)
    return Sense(base.id, **values)


def _value(place: str, base: Any, mine: Any, theirs: Any, clashes: list[Clash]) -> Any:
    if mine == base:
        return theirs
    if theirs not in (base, mine):
        clashes.append(Clash(place, _text(mine), _text(theirs)))
    return mine


def _items(
    base: tuple[Any, ...], mine: tuple[Any, ...], theirs: tuple[Any, ...]
) -> tuple[Any, ...]:
    """Both sides' additions and removals, in the order of the side that reordered."""
    reordered = [item for item in mine if item in base] != [item for item in base if item in mine]
    leading, other = (mine, theirs) if reordered else (theirs, mine)
    items = [item for item in leading if item in other or item not in base]
    for position, item in enumerate(other):
        if item not in base and item not in items:
            following = (items.index(each) for each in other[position:] if each in items)
            items.insert(next(following, len(items)), item)
    return tuple(items)


def _labels(entry: Entry | None) -> str:
    return _text(entry and entry.senses and tuple(sense.label for sense in entry.senses))


def _text(value: object) -> str:
    if isinstance(value, Sense):
        return _text(tuple(filter(None, (getattr(value, name) for name in SENSE_FIELDS[:6]))))
    if isinstance(value, tuple):
        return "; ".join(map(_text, value))
    return (
        "(deleted)" if value is None else value.text if isinstance(value, Example) else str(value)
    )
