"""The roles that the frames of Verb∋Net give to the slots of an entry."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import polars as pl

from lexgraph.analyses.linking.readings import Row, Slots
from lexgraph.analyses.linking.selection import marked_alike, possible
from lexgraph.valency.french import Complement, complements_of

# A verb that Verb∋Net lacks gets a role from its table only if Verb∋Net holds this share of the
# table's verbs, and this share of those have the role.
COVERAGE, CONSENSUS = 0.5, 0.8

_LIVING = re.compile(r"\+(animate|human|animal|organization)")
_PEOPLE_FIRST = {"Agent", "Co-Agent", "Experiencer", "Recipient"}

Frame = tuple[tuple[Complement, str], ...]


class Proposal(NamedTuple):
    role: str
    basis: str
    verbnet: str


@dataclass(frozen=True, eq=False)
class _Class:
    """A class with all that it inherits. `living` are the roles that a thing cannot have."""

    name: str
    tables: tuple[str, ...]
    frames: tuple[Frame, ...]
    living: frozenset[str]


class VerbNet:
    def __init__(
        self,
        classes: pl.DataFrame,
        frames: pl.DataFrame,
        roles: pl.DataFrame,
        members: pl.DataFrame,
        ladl: pl.DataFrame,
    ) -> None:
        """Takes (name, parent, depth, tables), (name, complements, roles, alternation),
        (name, role, restrictions), (name, lemma, reflexive) and the LADL (table, lemma)."""
        own_frames: dict[str, list[Frame]] = defaultdict(list)
        for name, complements, labels, alternation in frames.rows():
            terms = complements_of(",".join(complements))
            has_clitic = any(term.category == "CL" and term.function != "REFL" for term in terms)
            if alternation in ("", "neutre") and not has_clitic and len(terms) == len(labels):
                own_frames[name].append(tuple(zip(terms, labels, strict=True)))
        living: dict[str, set[str]] = defaultdict(set)
        for name, role, restrictions in roles.rows():
            if all(_LIVING.search(choice) for choice in restrictions.split("|")):
                living[name].add(role)
        self._classes: dict[str, _Class] = {}
        for name, parent, _, tables in classes.sort("depth", "name").rows():
            above = self._classes.get(parent, _Class("", (), (), frozenset()))
            self._classes[name] = _Class(
                name,
                tuple(tables) or above.tables,
                (*above.frames, *own_frames[name]),
                above.living | living[name],
            )
        self._memberships: dict[str, list[tuple[_Class, bool]]] = defaultdict(list)
        self._sizes: dict[str, Counter[_Class]] = defaultdict(Counter)
        for name, lemma, is_reflexive in members.sort("name").rows():
            self._memberships[lemma].append((self._classes[name], is_reflexive))
        held: dict[str, list[bool]] = defaultdict(list)
        for table, lemma in ladl.unique().sort("table", "lemma").rows():
            own = [found for found, _ in self._memberships[lemma] if table in found.tables]
            self._sizes[table].update(own)
            held[table].append(bool(own))
        self._covered = {table for table, verbs in held.items() if fmean(verbs) >= COVERAGE}
        self._known: dict[tuple[_Class, Slots], dict[int, str]] = {}
        self._agreed: dict[tuple[str, Slots], dict[int, Proposal]] = {}

    def definition(self, table: str) -> tuple[str, list[str]]:
        """A construction and constant features for a table that was imported without its own:
        those of the longest frame of the table's largest class."""
        for found, _ in self._sizes[table].most_common(1):
            frame = max(found.frames, key=len, default=())
            terms = [(term, role) for term, role in frame if term.function != "REFL"]
            markers = {"SUJ": "", "OBJ": "", "A-OBJ": "à ", "DE-OBJ": "de "}
            words = [f"{markers.get(t.function, 'Prép ')}N{n}" for n, (t, _) in enumerate(terms)]
            humans = [f"N{n} =: Nhum" for n, (_, role) in enumerate(terms) if role in found.living]
            return " ".join(words), humans
        return "", []

    def roles(
        self, lemma: str, tables: Collection[str], row: Row, slots: Slots
    ) -> dict[int, Proposal]:
        """The roles of the entry that matches `row`; `tables` are all the tables of its verb."""
        # A class that names several of the verb's tables may list it for another of them.
        ranked: dict[int, list[_Class]] = defaultdict(list)
        for found, is_reflexive in self._memberships.get(lemma, ()):
            if row.table in found.tables and (row.is_reflexive or not is_reflexive):
                ranked[sum(table in tables for table in found.tables)].append(found)
        if ranked:
            return self._vote(dict.fromkeys(ranked[min(ranked)], 1), slots, "verbnet", 1)
        if row.table not in self._covered:
            return {}
        if (row.table, slots) not in self._agreed:
            agreed = self._vote(self._sizes[row.table], slots, "table", CONSENSUS)
            self._agreed[row.table, slots] = agreed
        return self._agreed[row.table, slots]

    def _vote(
        self, weights: dict[_Class, int], slots: Slots, basis: str, share: float
    ) -> dict[int, Proposal]:
        votes: dict[int, dict[str, list[_Class]]] = defaultdict(lambda: defaultdict(list))
        for found in weights:
            if (found, slots) not in self._known:
                self._known[found, slots] = _roles_in(found, slots)
            for number, role in self._known[found, slots].items():
                votes[number][role].append(found)
        voters = sum(weight for found, weight in weights.items() if self._known[found, slots])
        return {
            number: Proposal(role, basis, max(backers, key=weights.__getitem__).name)
            for number, by_role in votes.items()
            for role, backers in by_role.items()
            if sum(weights[found] for found in backers) >= share * voters
        }


def _roles_in(found: _Class, slots: Slots) -> dict[int, str]:
    """The roles from the frame that fits best, and from the next for the slots that it lacks."""
    functions = {slot.function for slot in slots}
    forms = {(slot.function, category) for slot in slots for category in slot.categories}
    fits = []
    for frame in found.frames:
        own = {term.function for term, _ in frame}
        # Without its object, or with se, a verb's subject may have any role.
        if ("OBJ" in own) != ("OBJ" in functions) or "REFL" in own - functions:
            continue
        roles = dict(_pairs(frame, slots, found.living))
        people = sum(
            role in _PEOPLE_FIRST and "hum" in possible(slots[n]) for n, role in roles.items()
        )
        categories = sum(term[:2] in forms for term, _ in frame)
        fits.append(((people, len(roles), categories, -len(frame)), roles))
    chosen: dict[int, str] = {}
    for _, roles in sorted(fits, key=lambda fit: fit[0], reverse=True):
        if all(chosen.get(number, role) == role for number, role in roles.items()):
            chosen |= {n: role for n, role in roles.items() if role not in chosen.values()}
    return chosen


def _pairs(frame: Frame, slots: Slots, living: frozenset[str]) -> Iterable[tuple[int, str]]:
    free = [(term, role) for term, role in frame if role]
    for number, slot in enumerate(slots):
        for term, role in free:
            fits = marked_alike(term.function, term.marker.split("/"), slot)
            if fits and (role not in living or "hum" in possible(slot)):
                free.remove((term, role))
                yield number, role
                break
