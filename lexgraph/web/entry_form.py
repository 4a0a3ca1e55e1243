"""The one form of an entry's page, applied to the entry that the page showed.

Every control of the page is a field of this form, so one save takes in all that was typed and
chosen, and is one revision. A field's name is a sense's id and what it sets, as in `1f0c.label`,
or else the thing that is given to a sense, as in `pattern obl:PP<sur>`.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import ValidationError
from starlette.datastructures import FormData

from lexgraph.curation.entries.entry import Entry, Sense
from lexgraph.curation.entries.patterns import read_pattern
from lexgraph.curation.entries.revisions import ENTRY_JSON
from lexgraph.errors import UsageError
from lexgraph.lexicon import Lexicon

NEW, DELETE, ASIDE, BY_PATTERN = "new", "delete", "aside", "patterns"
_LINES = ("frames", "patterns")


def shown_entry(form: FormData) -> Entry:
    try:
        return ENTRY_JSON.validate_json(str(form.get("entry", "")))
    except ValidationError as error:
        raise UsageError("The form has no entry in it. Load the entry's page again.") from error


def field_texts(sense: Sense) -> dict[str, str]:
    """What the page puts in a sense's text fields."""
    return {
        "label": sense.label,
        "definition": sense.definition,
        "translations": sense.translation_line,
        **{name: "\n".join(getattr(sense, name)) for name in _LINES},
    }


def applied(form: FormData, entry: Entry, lexicon: Lexicon) -> Entry:
    shown = entry
    evidence = cache(lambda: lexicon.entry_evidence(shown))
    if (scope := str(form.get("scope", entry.scope)).strip()) != entry.scope:
        entry = replace(entry, scope=str(read_pattern(scope)))
    for number, sense in enumerate(shown.senses, 1):
        if f"{sense.id}.label" in form:
            try:
                entry = entry.edit(number, **_values(form, sense))
            except UsageError as error:
                raise UsageError(f"Sense {number}: {error}") from error
    if label := str(form.get("new.label", "")).strip():
        entry = entry.add(label=label)
    for reading, target in _given(form, shown, "reading"):
        entry = evidence().link(entry, reading, _number(entry, target))
    for pattern, target in dict(_given(form, shown, "pattern")).items():
        entry = evidence().claim(entry, pattern, _number(entry, target))
    for key, target in _given(form, shown, "sentence"):
        home = 0 if target == ASIDE else None if target == BY_PATTERN else _number(entry, target)
        entry = evidence().assign(entry, key, home)
    if pinned := set(form.getlist("pin")):
        for number, claimed in enumerate(evidence().coverage(entry).senses, 1):
            for key in dict.fromkeys(each.key for each in claimed if each.key in pinned):
                entry = evidence().pin(entry, key, number)
    entry = _merged(form, _reordered(form, entry, shown), shown)
    return evidence().by_frequency(entry) if "by frequency" in form else entry


def _values(form: FormData, sense: Sense) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, was in field_texts(sense).items():
        if (text := str(form.get(f"{sense.id}.{name}", was))) != was:
            values[name] = text.splitlines() if name in _LINES else text
    dropped = form.getlist(f"{sense.id}.drop")
    kept = [each for place, each in enumerate(sense.examples) if str(place) not in dropped]
    return values | {
        "status": "checked" if f"{sense.id}.checked" in form else "draft",
        "examples": [*kept, *str(form.get(f"{sense.id}.example", "")).splitlines()],
        "readings": [reading for reading in sense.readings if reading not in dropped],
    }


def _given(form: FormData, entry: Entry, kind: str) -> Iterator[tuple[str, str]]:
    """Several senses may offer the same word, so a name can come more than once."""
    for name, target in form.multi_items():
        if name.startswith(f"{kind} ") and (target := _target(entry, str(target))):
            yield name.removeprefix(f"{kind} "), target


def _target(entry: Entry, text: str) -> str:
    """A menu gives a sense's id. In a long entry, its number is typed instead."""
    numbered = {str(number): sense.id for number, sense in enumerate(entry.senses, 1)}
    return numbered.get(text.strip(), text.strip().lower())


def _number(entry: Entry, target: str) -> int | None:
    if (number := entry.number(target)) is None and target != NEW:
        raise UsageError(f"'{target}' is no sense of this entry. Give a sense's number.")
    return number


def _reordered(form: FormData, entry: Entry, shown: Entry) -> Entry:
    """A sense that was given a new number goes there, and the others keep their order."""
    moved = {}
    for number, sense in enumerate(shown.senses, 1):
        text = str(form.get(f"{sense.id}.position", "")).strip() or str(number)
        if not (text.isascii() and text.isdigit() and len(text) < 6):
            raise UsageError(f"Sense {number}: '{text}' is no number for a sense.")
        if int(text) != number:
            moved[sense.id] = max(int(text), 1)
    senses = [sense for sense in entry.senses if sense.id not in moved]
    for sense in sorted((s for s in entry.senses if s.id in moved), key=lambda s: moved[s.id]):
        senses.insert(moved[sense.id] - 1, sense)
    return replace(entry, senses=tuple(senses))


def _merged(form: FormData, entry: Entry, shown: Entry) -> Entry:
    """Merges follow each other: with 3 into 2 and 2 into 1, all three are sense 1."""
    fates = {s.id: _target(shown, str(form.get(f"{s.id}.fate", ""))) for s in shown.senses}
    for key in fates:
        target, seen = fates[key], {key}
        while fates.get(target) and target not in seen:
            seen.add(target)
            target = fates[target]
        if target == DELETE and fates[key] != DELETE:
            raise UsageError("A sense cannot be merged into one that is deleted.")
        if target in seen:  # senses merged into each other: the first stays
            fates[key] = ""
        elif target and (number := entry.number(key)):
            into = entry.number(target)
            if into is None and target != DELETE:
                raise UsageError(f"Give the number of the sense to merge into, not '{target}'.")
            entry = entry.merge(into, number) if into else entry.delete(number)
    return entry
