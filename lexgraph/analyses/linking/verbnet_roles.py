"""The roles that the frames of a VerbNet, or of any entry with roles, give to an entry's slots."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from lexgraph.analyses.linking.arguments import (
    HUMAN,
    OBJECT,
    SUBJECT,
    arguments,
    is_pronominal,
    may_have,
    numbers,
    paired,
)
from lexgraph.analyses.matching.inventory import Entry, Slots

# A verb that Verb∋Net lacks gets a role from its table only if Verb∋Net holds this share of the
# table's verbs, and this share of those have the role.
COVERAGE, CONSENSUS = 0.25, 0.8

_PEOPLE_FIRST = {"Agent", "Co-Agent", "Experiencer", "Recipient"}

Frames = tuple[Slots, ...]


class VerbNetClass(NamedTuple):
    """A class, with the LADL tables and the frames that it has or inherits."""

    name: str
    tables: tuple[str, ...]
    frames: Frames


class Proposal(NamedTuple):
    """`share` is that of the classes which agree."""

    role: str
    basis: str
    verbnet: str
    share: float


def frames_of(entry: Entry) -> Frames:
    return tuple(slots for _, slots in entry.constructions)


class TableRoles:
    """The roles of LADL rows, from the classes of Verb∋Net that name their tables."""

    def __init__(
        self, memberships: Mapping[str, Sequence[VerbNetClass]], rows: Iterable[Entry]
    ) -> None:
        """`memberships` has the classes of each lemma."""
        self._memberships = memberships
        self._sizes: dict[str, Counter[VerbNetClass]] = defaultdict(Counter)
        held: dict[str, list[bool]] = defaultdict(list)
        for table, lemma in sorted({(table, row.verb) for row in rows for table in row.groups}):
            own = [found for found in memberships.get(lemma, ()) if table in found.tables]
            self._sizes[table].update(own)
            held[table].append(bool(own))
        self._covered = {
            table for table, verbs in held.items() if sum(verbs) >= COVERAGE * len(verbs)
        }
        self._agreed: dict[tuple[str, Slots], dict[int, Proposal]] = {}

    def roles(self, row: Entry, tables: Collection[str], slots: Slots) -> dict[int, Proposal]:
        """The roles of the entry that matches `row`; `tables` are all the tables of its verb."""
        [table] = row.groups
        # A class that names several of the verb's tables may list it for another of them.
        ranked: dict[int, list[VerbNetClass]] = defaultdict(list)
        for found in self._memberships.get(row.verb, ()):
            if table in found.tables:
                ranked[sum(each in tables for each in found.tables)].append(found)
        if ranked:
            return _vote(dict.fromkeys(ranked[min(ranked)], 1), slots, "verbnet", 1)
        if table not in self._covered:
            return {}
        if (table, slots) not in self._agreed:
            self._agreed[table, slots] = _vote(self._sizes[table], slots, "table", CONSENSUS)
        return self._agreed[table, slots]


def _vote(
    weights: Mapping[VerbNetClass, int], slots: Slots, basis: str, least: float
) -> dict[int, Proposal]:
    votes: dict[tuple[int, str], list[tuple[int, str]]] = defaultdict(list)
    voters = 0
    for found, weight in weights.items():
        roles = roles_in(found.frames, slots, "fr")
        voters += weight * bool(roles)
        for vote in roles.items():
            votes[vote].append((weight, found.name))
    return {
        number: Proposal(role, basis, max(backers)[1], share)
        for (number, role), backers in votes.items()
        if (share := sum(weight for weight, _ in backers) / voters) >= least
    }


@lru_cache(maxsize=2**16)
def roles_in(frames: Frames, slots: Slots, language: str) -> dict[int, str]:
    """The roles from the frame that fits best, and from the next for the slots that it lacks."""
    own, fits = arguments(slots), []
    for frame in (frame for frame in frames if _may_describe(frame, slots)):
        theirs = arguments(frame)
        pairs = {
            number: other
            for number, other in paired(slots, frame, language).items()
            if frame[other].role
            and may_have(own[number], frame[other].role)
            and (theirs[other].possible != HUMAN or HUMAN & own[number].possible)
        }
        roles = {number: frame[other].role for number, other in pairs.items()}
        people = sum(r in _PEOPLE_FIRST and "hum" in own[n].possible for n, r in roles.items())
        alike = sum(not set(own[n].forms).isdisjoint(theirs[k].forms) for n, k in pairs.items())
        fits.append(((people, len(roles), alike, -len(frame)), roles))
    chosen: dict[int, str] = {}
    for _, roles in sorted(fits, key=lambda fit: fit[0], reverse=True):
        if all(chosen.get(number, role) == role for number, role in roles.items()):
            chosen |= {n: role for n, role in roles.items() if role not in chosen.values()}
    return chosen


def _may_describe(frame: Slots, slots: Slots) -> bool:
    """Without its object, or with se, a verb's subject may have any role. The middle (se casse
    facilement) and a possessor's attribute as subject are uses of a reading, not readings."""
    is_middle = _has_adverb(frame) and not _has_adverb(slots)
    return (
        bool(numbers(frame, OBJECT)) == bool(numbers(slots, OBJECT))
        and is_pronominal(frame) <= is_pronominal(slots)
        and not is_middle
        and all(frame[number].role != "Attribute" for number in numbers(frame, SUBJECT))
    )


def _has_adverb(slots: Slots) -> bool:
    return any(slot.forms[0].function == "advmod" for slot in slots)
