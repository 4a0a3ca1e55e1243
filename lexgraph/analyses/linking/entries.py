"""The roles of a verb's entries, from their confident matches and from each other."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from lexgraph.analyses.linking import alternations
from lexgraph.analyses.linking.arguments import OBJECT, SUBJECT, Pairs, arguments, numbers, paired
from lexgraph.analyses.linking.verbnet_roles import TableRoles, VerbNetClass, frames_of, roles_in
from lexgraph.analyses.matching.inventory import Entry, Slots

LADL = "ladl"
# The share of its source's confidence that a role keeps when it is carried to another entry.
_KEPT = {"link": 0.95, "column": 0.8, "restrictions": 0.75}


class Finding(NamedTuple):
    """What is known of a slot: its place in the table's construction, its role, and why."""

    participant: str | None = None
    role: str | None = None
    basis: str | None = None
    verbnet: str | None = None
    evidence: str = "Nothing ties this complement to a participant with a role."
    confidence: float | None = None


Findings = dict[int, Finding]
Readings = dict[str | None, Findings]
"""An entry's findings in each table whose reading it has, or under None."""


class Match(NamedTuple):
    partner: Entry
    score: float


class Context(NamedTuple):
    """By entry id: its confident `matches`, the best first; its `links` as (other entry, kind,
    example); the `labels` of its slots; and the VerbNet class that it is a member of.
    `proposed` has the ids of all matches, confident or not."""

    language: str
    matches: Mapping[str, Sequence[Match]]
    proposed: Collection[tuple[str, str]]
    links: Mapping[str, Sequence[tuple[str, str, str]]]
    labels: Mapping[str, Mapping[int, str]]
    classes: Mapping[str, VerbNetClass]
    tables: TableRoles


def link_verb(
    entries: Sequence[Entry], rows: Sequence[Entry], context: Context
) -> dict[str, Readings]:
    """The readings of one verb's entries, by id. `rows` are the verb's in the LADL tables."""
    by_id = {entry.id: entry for entry in entries}
    found: dict[str | None, dict[str, Findings]] = defaultdict(dict)
    tables, matched = {row.groups[0] for row in rows}, []
    for entry in entries:
        if has_roles(entry):
            for group in entry.groups or [None]:
                found[group][entry.id] = _own(entry)
            continue
        for match in context.matches.get(entry.id, ()):
            row = match.partner
            if row.lexicon == LADL and entry.id not in found[row.groups[0]]:
                found[row.groups[0]][entry.id] = _from_row(entry, match, tables, context)
                matched.append((entry, row))
    with_rows = {entry.id for entry, _ in matched}
    for entry in entries:
        for partner, direct in () if has_roles(entry) else _from_entries(entry, context):
            own = [known[entry.id] for known in found.values() if entry.id in known]
            named = context.classes[partner].tables if partner in context.classes else ()
            # A class that names just one of the verb's tables is the reading of that table.
            row = _only([row for row in rows if row.groups[0] in named])
            # If the entry is surely another row's reading and hardly this one's, it is not that.
            if row and (entry.id, row.id) not in context.proposed and entry.id in with_rows:
                continue
            if row and entry.id not in found[row.groups[0]]:
                own = [found[row.groups[0]].setdefault(entry.id, _placed(entry, row, context))]
                matched.append((entry, row))
            for findings in own or [found[None].setdefault(entry.id, {})]:
                complete(findings, direct)
    for known in found.values():
        _follow_links(known, by_id, context)
    # An entry that a match explains whole is another reading, unless a link says otherwise.
    unexplained = sorted(
        by_id.keys()
        - {
            entry
            for known in found.values()
            for entry, findings in known.items()
            if len(findings) == len(arguments(by_id[entry].slots))
        }
    )
    for entry, row in matched:
        known = found[row.groups[0]]
        for other in (by_id[each] for each in unexplained if each not in known):
            if other.lexicon == entry.lexicon and (
                findings := _without_link(row, entry, known[entry.id], other.slots, context)
            ):
                known[other.id] = findings
    readings: dict[str, Readings] = defaultdict(dict)
    for table, known in found.items():
        for entry_id, findings in known.items():
            readings[entry_id][table] = findings
    return {key: _without_repeats(own) for key, own in readings.items()}


def has_roles(entry: Entry) -> bool:
    return any(slot.role for _, slots in entry.constructions for slot in slots)


def complete(findings: Findings, further: Findings) -> None:
    """Adds the roles that are still missing, unless the two disagree on another slot."""
    roles = {number: each.role for number, each in findings.items() if each.role}
    if all(roles.get(number, each.role) == each.role for number, each in further.items()):
        for number, each in further.items():
            if each.role not in roles.values():
                participant = findings.get(number, Finding()).participant
                findings[number] = each._replace(participant=participant)


def _without_repeats(readings: Readings) -> Readings:
    """Roles that belong to no table count only where no table gives any."""
    in_tables = {table: own for table, own in readings.items() if table is not None}
    return (
        in_tables if any(e.role for own in in_tables.values() for e in own.values()) else readings
    )


def _own(entry: Entry) -> Findings:
    return {
        number: Finding(None, slot.role, "lexicon", None, "The lexicon gives it.", 1.0)
        for number, slot in enumerate(entry.slots)
        if slot.role
    }


def _from_row(entry: Entry, match: Match, tables: set[str], context: Context) -> Findings:
    row, [table] = match.partner, match.partner.groups
    findings = _placed(entry, row, context)
    for number, found in context.tables.roles(row, tables, entry.slots).items():
        why = (
            f"for which Verb∋Net lists {entry.verb} in {found.verbnet}"
            if found.basis == "verbnet"
            else f"whose Verb∋Net classes agree, such as {found.verbnet}"
        )
        findings[number] = Finding(
            findings.get(number, Finding()).participant,
            *found[:3],
            f"The entry matches row {_number(row.id)} of table {table}, {why}.",
            match.score * found.share,
        )
    return findings


def _only(rows: Sequence[Entry]) -> Entry | None:
    return rows[0] if len({row.groups[0] for row in rows}) == 1 else None


def _placed(entry: Entry, row: Entry, context: Context) -> Findings:
    where = f"in table {row.groups[0]}; Verb∋Net settles no role."
    return {
        number: Finding(name, evidence=f"It is {name} {where}")
        for number, name in _participants(entry.slots, row, context.language).items()
    }


def _participants(slots: Slots, row: Entry, language: str) -> dict[int, str]:
    """The positions, such as N1, in the row's construction that is nearest to the slots."""

    def distance(theirs: Slots) -> tuple[bool, int]:
        unpaired = len(slots) + len(theirs) - 2 * len(paired(slots, theirs, language))
        return bool(numbers(slots, OBJECT)) != bool(numbers(theirs, OBJECT)), unpaired

    nearest = min(frames_of(row), key=distance, default=())
    pairs = paired(slots, nearest, language)
    return {n: nearest[k].position for n, k in pairs.items() if nearest[k].position}


def _from_entries(entry: Entry, context: Context) -> Iterator[tuple[str, Findings]]:
    """Each match that has roles, a VerbNet's member or an entry of a sheet, with what it gives."""
    for partner, score in context.matches.get(entry.id, ()):
        if has_roles(partner) and (
            roles := roles_in(frames_of(partner), entry.slots, context.language)
        ):
            name = context.classes[partner.id].name if partner.id in context.classes else None
            why = f"The entry matches {f'{entry.verb} in {name}' if name else partner.id}."
            yield (
                partner.id,
                {
                    number: Finding(None, role, "match", name, why, score)
                    for number, role in roles.items()
                },
            )


def _follow_links(
    known: dict[str, Findings], entries: Mapping[str, Entry], context: Context
) -> None:
    pending = list(known)
    for entry in pending:
        for other, kind, example in context.links.get(entry, ()):
            if other in known or other not in entries:
                continue
            old, new = entries[entry].slots, entries[other].slots
            shown = alternations.read_example(kind, example, old, new)
            pairs = alternations.across_link(old, new, shown)
            why = f"The entry is linked to {_number(entry)}" + (example and f" (« {example} »)")
            if findings := _carried(pairs, known[entry], context.labels[entry], "link", why):
                known[other] = findings
                pending.append(other)


def _without_link(
    row: Entry, entry: Entry, known: Findings, slots: Slots, context: Context
) -> Findings:
    number, labels = _number(entry.id), context.labels[entry.id]
    for column, derived in row.constructions[1:]:
        is_inverted = any(derived[n].position == "N1" for n in numbers(derived, SUBJECT))
        if is_inverted and (pairs := alternations.by_column(entry.slots, slots, derived)):
            why = f"Table {row.groups[0]} has « {column} » for the reading of entry {number}"
            return _carried(pairs, known, labels, "column", why)
    pairs = alternations.by_restrictions(entry.slots, slots)
    why = f"The selectional restrictions match those of entry {number}"
    return _carried(pairs, known, labels, "restrictions", why)


def _carried(
    pairs: Pairs, known: Findings, labels: Mapping[int, str], basis: str, why: str
) -> Findings:
    return {
        new: found._replace(
            basis=basis if found.role else None,
            evidence=f"{why}, where this is the {labels[old]}.",
            confidence=found.confidence and found.confidence * _KEPT[basis],
        )
        for new, old in pairs.items()
        if (found := known.get(old))
    }


def _number(entry: str) -> str:
    return entry.rpartition(":")[2]
