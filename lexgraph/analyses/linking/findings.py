"""What linking finds out about the slots of an entry, and what it has to go on."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from lexgraph.analyses.linking.verbnet_roles import TableRoles, VerbNetClass
from lexgraph.analyses.matching.inventory import Entry

LADL = "ladl"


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


def complete(findings: Findings, further: Findings) -> None:
    """Adds the roles that are still missing, unless the two disagree on another slot."""
    roles = {number: each.role for number, each in findings.items() if each.role}
    if all(roles.get(number, each.role) == each.role for number, each in further.items()):
        for number, each in further.items():
            if each.role not in roles.values():
                participant = findings.get(number, Finding()).participant
                findings[number] = each._replace(participant=participant)


def entry_number(entry: str) -> str:
    return entry.rpartition(":")[2]
