"""Which sense each occurrence of a verb belongs to, and what is left over."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from lexgraph.curation.entries.entry import Entry, Example, short_key
from lexgraph.curation.entries.patterns import (
    SUBJECTS,
    Heads,
    Pattern,
    PatternSlot,
    general,
    makes_a_verb,
    read_pattern,
)
from lexgraph.curation.entries.typed import printable
from lexgraph.valency.frames import Complement

# A good example has about this many words.
BEST_LENGTH = 11
_WHOLE = re.compile(r"[^\W\d_].*[.!?。]")
_DISTRACTING = re.compile(r"[\d()\[\]«»\"“”;:—–_*/]|\.\.|…|--")


@dataclass(frozen=True, eq=False)
class Occurrence:
    """A verb in a sentence, at `text[start:stop]`.

    `heads` has all its complements, and `arguments` those that are no adjuncts. `nouns` are the
    complements whose head is a noun or a verb, with its lemma and its written form.
    `prominence` is highest for the finite, active verb of a main clause.
    """

    text: str
    start: int
    stop: int
    source: str
    place: str
    length: int
    prominence: float
    heads: Heads
    arguments: tuple[Complement, ...]
    nouns: Sequence[tuple[Complement, str, str]]

    @cached_property
    def key(self) -> str:
        """Made from the text, so that it holds in any file or corpus that has the sentence."""
        return short_key(f"{self.start} {self.text}")

    @cached_property
    def lemmas(self) -> list[str]:
        return [head.casefold() for heads in self.heads.values() for head in heads]

    @property
    def is_whole(self) -> bool:
        return bool(_WHOLE.fullmatch(self.text)) and not self.text[0].islower()

    @cached_property
    def quality(self) -> float:
        """How well it would serve as an example: whole, short, plain, with nouns for arguments."""
        text = self.text
        named = {complement for complement, _, _ in self.nouns}
        unnamed = [c for c in self.arguments if c.function in ("obj", "obl") and c not in named]
        return (
            2 * self.is_whole
            + self.prominence
            - 1.5 * ("?" in text)  # parsers often misread a question
            - 0.3 * ("!" in text)
            - 1.5 * abs(math.log(max(self.length, 1) / BEST_LENGTH))
            - 0.7 * len(_DISTRACTING.findall(text))
            - 0.3 * text.count(",")
            - 0.3 * text.endswith(" .")
            - 0.7 * len(unnamed)
            - 0.3 * (len(self.heads) - len(self.arguments))
        )

    def example(self, suggested: bool = False) -> Example:
        return Example(
            printable(self.text), self.source, self.place, self.start, self.stop, suggested
        )

    def fits(self, pattern: Pattern) -> bool:
        return pattern.fit(self.heads, self.arguments) is not None


class Unit(NamedTuple):
    """An `idiom` with the lemma of its noun, or a `particle` verb."""

    name: str
    kind: str
    head: str


@dataclass(frozen=True)
class Group:
    """Occurrences that one pattern describes."""

    pattern: Pattern
    occurrences: list[Occurrence]


@dataclass
class Coverage:
    """An entry's occurrences: those of each sense, and the others.

    `elsewhere` has those that the lemma's pronominal and multiword entries describe.
    """

    senses: list[list[Occurrence]]
    uncovered: list[Occurrence] = field(default_factory=list)
    excluded: list[Occurrence] = field(default_factory=list)
    elsewhere: dict[str, list[Occurrence]] = field(default_factory=dict)

    @property
    def covered(self) -> int:
        return sum(map(len, self.senses))

    @property
    def total(self) -> int:
        return self.covered + len(self.uncovered)

    def share(self, count: int) -> float:
        return count / self.total if self.total else 0.0


def coverage(
    entry: Entry, occurrences: Iterable[Occurrence], others: Iterable[Entry] = ()
) -> Coverage:
    """A moved sentence stays where it was put. Any other goes to the closest pattern.

    Of two patterns that are as close, the earlier sense's wins.
    """
    found = Coverage([[] for _ in entry.senses])
    moved = dict.fromkeys(entry.excluded, found.excluded)
    patterns = []
    for sense, claimed in zip(entry.senses, found.senses, strict=True):
        moved |= dict.fromkeys(sense.sentences, claimed)
        patterns += [(read_pattern(text), claimed) for text in sense.patterns]
    scope = read_pattern(entry.scope) if entry.scope else None
    for other in others:
        if other.scope and not entry.scope:
            patterns.append(
                (read_pattern(other.scope), found.elsewhere.setdefault(other.headword, []))
            )
    named = {head for pattern, _ in patterns for head in pattern.heads}

    def home(each: Occurrence) -> list[Occurrence]:
        functions = [{c.function for c in part} for part in (each.heads, each.arguments)]
        fitting = [
            (fit, claimed)
            for pattern, claimed in patterns
            if pattern.may_fit(*functions) and (fit := pattern.fit(each.heads, each.arguments))
        ]
        return max(fitting, key=lambda pair: pair[0])[1] if fitting else found.uncovered

    # Occurrences with the same complements have the same home, unless a pattern names a head.
    homes: dict[tuple[Complement, ...], list[Occurrence]] = {}
    for each in occurrences:
        if moved and each.key in moved:
            moved[each.key].append(each)
        elif scope and not each.fits(scope):
            continue
        elif named and not named.isdisjoint(each.lemmas):
            home(each).append(each)
        else:
            if (kind := tuple(each.heads)) not in homes:
                homes[kind] = home(each)
            homes[kind].append(each)
    found.elsewhere = {headword: taken for headword, taken in found.elsewhere.items() if taken}
    return found


def by_frequency(entry: Entry, claimed: list[list[Occurrence]]) -> Entry:
    counted = sorted(zip(entry.senses, claimed, strict=True), key=lambda each: -len(each[1]))
    return replace(entry, senses=tuple(sense for sense, _ in counted))


def by_frame(occurrences: Iterable[Occurrence]) -> list[Group]:
    """The occurrences by their arguments, the largest group first."""
    alike = defaultdict(list)
    for each in occurrences:
        alike[each.arguments].append(each)
    groups: dict[Pattern, list[Occurrence]] = defaultdict(list)
    for arguments, members in alike.items():
        groups[Pattern.of_frame(arguments)] += members
    return _largest_first(Group(pattern, members) for pattern, members in groups.items())


def by_head(occurrences: Iterable[Occurrence], least: int = 2) -> list[Group]:
    """The occurrences that share a noun in a slot, the largest group first. Groups overlap."""
    sharing = defaultdict(list)
    for each in occurrences:
        for complement, head, _ in each.nouns:
            # A subject says most about a sense when it is the only argument.
            if complement.function not in SUBJECTS or len(each.arguments) == 1:
                clitics = tuple(map(general, filter(makes_a_verb, each.arguments)))
                sharing[clitics, general(complement), head.casefold()].append(each)
    groups = []
    for (clitics, form, head), found in sharing.items():
        if len(found) >= least and not re.search("[,/|=]", head):
            slots = (*(PatternSlot((each,)) for each in clitics), PatternSlot((form,), (head,)))
            pattern = read_pattern(str(Pattern(slots, is_open=form.function not in SUBJECTS)))
            groups.append(Group(pattern, list(dict.fromkeys(found))))
    return _largest_first(groups)


def ranked(occurrences: Iterable[Occurrence]) -> list[Occurrence]:
    """The best examples first."""
    return sorted(occurrences, key=lambda each: (-each.quality, each.text, each.start))


def best(occurrences: Iterable[Occurrence], count: int) -> list[Occurrence]:
    """The best examples, no two with the same words."""
    chosen: dict[str, Occurrence] = {}
    for each in ranked(occurrences):
        if len(chosen) == count:
            break
        chosen.setdefault(each.text.replace(" ", ""), each)
    return list(chosen.values())


def _largest_first(groups: Iterable[Group]) -> list[Group]:
    return sorted(groups, key=lambda group: (-len(group.occurrences), str(group.pattern)))
