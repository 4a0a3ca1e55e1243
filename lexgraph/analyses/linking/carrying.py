"""Carries roles from an entry to the verb's other constructions of the same sense."""

from collections.abc import Mapping

from lexgraph.analyses.linking import alternations
from lexgraph.analyses.linking.arguments import SUBJECT, Pairs, numbers
from lexgraph.analyses.linking.findings import Context, Findings, entry_number
from lexgraph.analyses.matching.inventory import Entry, Slots

# The share of its source's confidence that a role keeps when it is carried to another entry.
_KEPT = {"link": 0.95, "column": 0.8, "restrictions": 0.75}


def follow_links(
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
            why = f"The entry is linked to {entry_number(entry)}" + (
                example and f" (« {example} »)"
            )
            if findings := _carried(pairs, known[entry], context.labels[entry], "link", why):
                known[other] = findings
                pending.append(other)


def without_link(
    row: Entry, entry: Entry, known: Findings, slots: Slots, context: Context
) -> Findings:
    number, labels = entry_number(entry.id), context.labels[entry.id]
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
