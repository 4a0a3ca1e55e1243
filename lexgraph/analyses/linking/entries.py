"""The roles of a verb's entries, from their confident matches and from each other."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from lexgraph.analyses.linking.arguments import OBJECT, arguments, numbers, paired
from lexgraph.analyses.linking.carrying import follow_links, without_link
from lexgraph.analyses.linking.findings import (
    LADL,
    Context,
    Finding,
    Findings,
    Match,
    Readings,
    complete,
    entry_number,
)
from lexgraph.analyses.linking.verbnet_roles import frames_of, roles_in
from lexgraph.analyses.matching.inventory import Entry, Slots


def link_verb(
    entries: Sequence[Entry], rows: Sequence[Entry], context: Context
) -> dict[str, Readings]:
    """The readings of one verb's entries, by id. `rows` are the verb's in the LADL tables."""
    verb = _Verb({entry.id: entry for entry in entries}, rows, context)
    for entry in entries:
        if has_roles(entry):
            verb.take_own_roles(entry)
        else:
            verb.take_from_rows(entry)
            verb.take_from_entries(entry)
    for known in verb.found.values():
        follow_links(known, verb.entries, context)
    verb.carry_without_links()
    readings: dict[str, Readings] = defaultdict(dict)
    for table, known in verb.found.items():
        for entry_id, findings in known.items():
            readings[entry_id][table] = findings
    return {key: _without_repeats(own) for key, own in readings.items()}


class _Verb:
    """`found` has the findings by table and entry; `matched` each entry with each of its rows."""

    def __init__(self, entries: dict[str, Entry], rows: Sequence[Entry], context: Context) -> None:
        self.entries, self.rows, self.context = entries, rows, context
        self.found: dict[str | None, dict[str, Findings]] = defaultdict(dict)
        self.matched: list[tuple[Entry, Entry]] = []

    def take_own_roles(self, entry: Entry) -> None:
        groups: Sequence[str | None] = entry.groups
        for group in groups or [None]:
            self.found[group][entry.id] = _own(entry)

    def take_from_rows(self, entry: Entry) -> None:
        tables = {row.groups[0] for row in self.rows}
        for match in self.context.matches.get(entry.id, ()):
            row = match.partner
            if row.lexicon == LADL and entry.id not in self.found[row.groups[0]]:
                self.found[row.groups[0]][entry.id] = _from_row(entry, match, tables, self.context)
                self.matched.append((entry, row))

    def take_from_entries(self, entry: Entry) -> None:
        context = self.context
        has_row = any(matched is entry for matched, _ in self.matched)
        for partner, direct in _from_entries(entry, context):
            named = context.classes[partner].tables if partner in context.classes else ()
            # A class that names just one of the verb's tables is the reading of that table.
            row = _only([row for row in self.rows if row.groups[0] in named])
            # If the entry is surely another row's reading and hardly this one's, it is not that.
            if row and has_row and (entry.id, row.id) not in context.proposed:
                continue
            own = [known[entry.id] for known in self.found.values() if entry.id in known]
            if row and entry.id not in (known := self.found[row.groups[0]]):
                own = [known.setdefault(entry.id, _placed(entry, row, context))]
                self.matched.append((entry, row))
            for findings in own or [self.found[None].setdefault(entry.id, {})]:
                complete(findings, direct)

    def carry_without_links(self) -> None:
        """An entry that a match explains whole is another reading, and gets nothing this way."""
        explained = {
            entry
            for known in self.found.values()
            for entry, findings in known.items()
            if len(findings) == len(arguments(self.entries[entry].slots))
        }
        for entry, row in self.matched:
            known = self.found[row.groups[0]]
            for key in sorted(self.entries.keys() - explained - known.keys()):
                other = self.entries[key]
                if other.lexicon == entry.lexicon and (
                    findings := without_link(row, entry, known[entry.id], other.slots, self.context)
                ):
                    known[key] = findings


def has_roles(entry: Entry) -> bool:
    return any(slot.role for _, slots in entry.constructions for slot in slots)


def _without_repeats(readings: Readings) -> Readings:
    """Roles that belong to no table count only where no table gives any."""
    in_tables: Readings = {table: own for table, own in readings.items() if table is not None}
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
            f"The entry matches row {entry_number(row.id)} of table {table}, {why}.",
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
