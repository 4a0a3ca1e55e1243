"""Patterns, by which a sense claims occurrences: `expl:NP<Refl>, obl:PP<de> = couteau/arme`.

A pattern is a frame whose slots may name their heads. As in a lexicon's constructions, `?` marks
an optional slot and `|` parts alternatives. `...` allows any further argument.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

from lexgraph.errors import UsageError
from lexgraph.valency.frames import (
    CATEGORIES,
    FUNCTIONS,
    IMPERSONAL,
    Complement,
    complements_of,
)

ANYTHING_ELSE = "..."
SUBJECT = Complement("nsubj", "NP")
SUBJECTS = ("nsubj", "csubj")
# The case of an object and the conjunction of a clause vary within one sense.
_ANY_MARKER = (*SUBJECTS, "obj", "iobj", "ccomp")
_CATEGORIES = {name.lower(): name for name in CATEGORIES}
_FORM = re.compile(r"(\w+)\s*(?::\s*(\w+))?\s*(?:<\s*([^<>]+?)\s*>)?")

Heads = Mapping[Complement, Collection[str]]
"""The complements of an occurrence, each with the lemmas of its heads."""


@dataclass(frozen=True)
class PatternSlot:
    """A form with no category, such as `obl`, stands for every complement of that function."""

    forms: tuple[Complement, ...]
    heads: tuple[str, ...] = ()
    is_optional: bool = False

    def __str__(self) -> str:
        forms = "|".join(str(form).replace(":<", "<").rstrip(":") for form in self.forms)
        return "?" * self.is_optional + forms + (f" = {'/'.join(self.heads)}" if self.heads else "")

    def takes(self, complement: Complement, heads: Collection[str]) -> bool:
        if (is_described := self._described.get(complement)) is None:
            is_described = any(_describes(form, complement) for form in self.forms)
            self._described[complement] = is_described
        return is_described and (not self.heads or any(h.casefold() in self.heads for h in heads))

    @cached_property
    def _described(self) -> dict[Complement, bool]:
        return {}


@dataclass(frozen=True)
class Pattern:
    slots: tuple[PatternSlot, ...]
    is_open: bool = False

    @classmethod
    def of_frame(cls, complements: Iterable[Complement]) -> Self:
        """The pattern of these arguments. The subject is named only if it is alone.

        A particle makes a verb of its own, so its pattern allows any other argument.
        """
        forms = dict.fromkeys(general(c) for c in complements if c.function not in SUBJECTS)
        if particles := [form for form in forms if form.function == "prt"]:
            return cls(tuple(PatternSlot((form,)) for form in particles), is_open=True)
        return cls(tuple(PatternSlot((form,)) for form in forms or [SUBJECT]))

    def __str__(self) -> str:
        return ", ".join([*map(str, self.slots), *[ANYTHING_ELSE] * self.is_open])

    @cached_property
    def heads(self) -> set[str]:
        return {head for slot in self.slots for head in slot.heads}

    def may_fit(self, functions: set[str], of_arguments: set[str]) -> bool:
        """A quick test by functions alone, which most patterns fail."""
        required, allowed = self._functions
        return required <= functions and (self.is_open or of_arguments <= allowed)

    @cached_property
    def _functions(self) -> tuple[set[str], set[str]]:
        each = [({form.function for form in slot.forms}, slot.is_optional) for slot in self.slots]
        required = (names for names, is_optional in each if len(names) == 1 and not is_optional)
        return set().union(*required) - {"nsubj"}, set(SUBJECTS).union(*(n for n, _ in each))

    def fit(self, found: Heads, arguments: Collection[Complement]) -> tuple[int, ...] | None:
        """How closely the pattern describes an occurrence (more is closer), if at all.

        The occurrence must have every slot that is not optional, and no other argument.
        """
        named: set[Complement] = set()
        by_head = 0
        for slot in self.slots:
            if slot.forms == (SUBJECT,) and not slot.heads:
                continue  # every occurrence has a subject, if only an understood one
            taken = {each for each, heads in found.items() if slot.takes(each, heads)}
            if not taken and not slot.is_optional:
                return None
            named |= taken
            by_head += bool(taken and slot.heads)
        if not self.is_open and any(
            each not in named and each.function not in SUBJECTS for each in arguments
        ):
            return None
        return sum(map(makes_a_verb, named)), by_head, len(named), *self._strictness

    @cached_property
    def _strictness(self) -> tuple[int, ...]:
        choices = sum(len(slot.forms) - 1 + slot.is_optional for slot in self.slots)
        markers = sum(bool(slot.forms[0].marker) for slot in self.slots)
        return not self.is_open, -choices, markers, -len(self.heads)


@lru_cache(maxsize=20_000)
def read_pattern(text: str) -> Pattern:
    """A pattern as a person types it."""
    pieces = [piece.strip() for piece in unicodedata.normalize("NFC", text).split(",")]
    is_open = any(piece in (ANYTHING_ELSE, "…") for piece in pieces)
    slots = [_read_slot(each, text) for each in pieces if each not in ("", ANYTHING_ELSE, "…")]
    if not slots and not is_open:
        raise UsageError("The pattern is empty. For a verb with no complement, write nsubj:NP.")
    slots.sort(key=lambda slot: FUNCTIONS.index(slot.forms[0].function))
    return Pattern(tuple(slots), is_open)


def with_pattern(patterns: Iterable[str], new: str) -> tuple[str, ...]:
    """Adds a pattern. One that differs only in the heads of one slot takes the new heads."""
    listed, added = list(patterns), read_pattern(new)
    for position, old in enumerate(map(read_pattern, listed)):
        if _without_heads(old) != _without_heads(added):
            continue
        unlike = [(a, b) for a, b in zip(old.slots, added.slots, strict=True) if a != b]
        if len(unlike) == 1 and all(slot.heads for slot in unlike[0]):
            [(kept, other)] = unlike
            united = replace(kept, heads=tuple(dict.fromkeys(kept.heads + other.heads)))
            slots = tuple(united if slot is kept else slot for slot in old.slots)
            listed[position] = str(replace(old, slots=slots))
            return tuple(listed)
    return tuple(dict.fromkeys([*listed, str(added)]))


def makes_a_verb(complement: Complement) -> bool:
    """Whether it is a clitic or a particle, which says more of the sense than any head does."""
    return complement.function in ("expl", "prt") and bool(complement.marker)


def general(complement: Complement) -> Complement:
    """A complement as a pattern names it. A parser's stray sign is no marker to go by."""
    if re.search(r"[|=?\[\]]", complement.marker):
        return Complement(complement.function, "")
    return complement._replace(marker="") if complement.function in _ANY_MARKER else complement


def arguments_of(frame: str, governed: Collection[Complement]) -> tuple[Complement, ...]:
    """A case frame without its adjuncts: the obliques that the verb does not govern."""
    # Parsers hesitate between obl and xcomp, so a marker that is governed is so in either.
    markers = {
        each.marker
        for each in governed
        if each.function in ("obl", "xcomp") and each.category != "VPinf"
    } - {""}
    kept = (c for c in complements_of(frame) if c.function != "obl" or c.marker in markers)
    # They also take many a personal 'il' for a dummy.
    return tuple(c for c in kept if c != IMPERSONAL or c in governed or not governed)


def _without_heads(pattern: Pattern) -> Pattern:
    return replace(pattern, slots=tuple(replace(slot, heads=()) for slot in pattern.slots))


def _describes(form: Complement, found: Complement) -> bool:
    if form.function != found.function:
        return False
    # Languages whose objects take an adposition have `obj:PP`.
    if form.category not in ("", found.category) and form.function not in ("nsubj", "obj"):
        return False
    if form.marker:
        marker = found.marker.casefold()
        return form.marker.casefold() in (marker, marker.partition("+")[0])
    return not found.marker or form.function in _ANY_MARKER or form.category in ("", "PP")


def _read_slot(text: str, whole: str) -> PatternSlot:
    forms, _, named = text.removeprefix("?").partition("=")
    heads = (head.strip().casefold() for head in re.split(r"[/|]", named))
    return PatternSlot(
        tuple(_read_form(form.strip(), whole) for form in forms.split("|")),
        tuple(dict.fromkeys(filter(None, heads))),
        text.startswith("?"),
    )


def _read_form(text: str, whole: str) -> Complement:
    match = _FORM.fullmatch(text)
    function, category, marker = match.groups("") if match else ("", "", "")
    if function.lower() not in FUNCTIONS or category.lower() not in ("", *_CATEGORIES):
        raise UsageError(
            f"'{text}' in the pattern '{whole}' is not a slot. Write slots such as obj, obl<sur> "
            f"or obl:NP<Ill> = huomio/käyttö. The functions are {', '.join(FUNCTIONS)}."
        )
    marker = marker.replace("’", "'")
    return Complement(function.lower(), _CATEGORIES.get(category.lower(), ""), marker)
