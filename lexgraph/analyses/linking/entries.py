"""The role of each slot of each Dicovalence entry, in each LADL table whose reading it has."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import polars as pl

from lexgraph.analyses.linking import alternations
from lexgraph.analyses.linking.readings import Match, Row, Slots, arguments, describe_row, matches
from lexgraph.analyses.linking.verbnet_roles import VerbNet
from lexgraph.graph.schema import INTEGER, TEXT
from lexgraph.valency.french import Slot, slots_of


class Finding(NamedTuple):
    """What is known of a slot: its place in the table's construction, its role, and why."""

    participant: str | None = None
    role: str | None = None
    basis: str | None = None
    verbnet: str | None = None
    evidence: str = "Nothing ties this complement to a participant of the table."


Findings = dict[int, Finding]
Links = Mapping[str, Sequence[tuple[str, str, str]]]

_SCHEMA = {
    **dict.fromkeys(["entry", "ladl_table"], TEXT),
    "slot": INTEGER,
    **dict.fromkeys(["complement", *Finding._fields], TEXT),
}


def link_entries(
    entries: pl.DataFrame,
    links: pl.DataFrame,
    rows: pl.DataFrame,
    tables: pl.DataFrame,
    verbnet: VerbNet,
) -> pl.DataFrame:
    """A row for each slot of each entry that could be tied to a table.

    Takes (id, lemma, valency, vtype), (start, end, kind, example), the LADL rows as (lemma,
    table, clitic, features) and (table, construction, constants).
    """
    slots: dict[str, dict[str, Slots]] = defaultdict(dict)
    for entry, lemma, valency, vtype in entries.sort("id").rows():
        slots[lemma][entry] = slots_of(valency, vtype)
    linked: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
    for start, end, kind, example in links.sort("start", "end", "kind").rows():
        linked[start].append((end, kind, example))
        linked[end].append((start, kind, example))
    definitions = {}
    for table, construction, constants in tables.rows():
        inferred, humans = verbnet.definition(table)
        definitions[table] = construction or inferred, tuple(constants or humans)
    described: dict[str, list[Row]] = defaultdict(list)
    for lemma, table, clitic, features in rows.rows():
        described[lemma].append(describe_row(table, *definitions[table], tuple(features), clitic))
    return pl.DataFrame(
        [
            (
                entry,
                table,
                number,
                _label(slots[lemma][entry][number]),
                *findings.get(number, Finding()),
            )
            for lemma, own in described.items()
            for table, entry, findings in _link_verb(lemma, own, slots[lemma], linked, verbnet)
            for number in arguments(slots[lemma][entry])
        ],
        schema=_SCHEMA,
        orient="row",
    )


def _link_verb(
    lemma: str, rows: list[Row], slots: dict[str, Slots], links: Links, verbnet: VerbNet
) -> Iterator[tuple[str, str, Findings]]:
    found = sorted(matches(rows, slots), key=lambda match: -match.score)
    tables = {row.table for row in rows}
    readings: dict[str, dict[str, Findings]] = defaultdict(dict)
    for match in found:
        if match.entry not in readings[match.row.table]:
            findings = _from_verbnet(lemma, tables, match, slots[match.entry], verbnet)
            readings[match.row.table][match.entry] = findings
    for known in readings.values():
        _follow_links(known, slots, links)
    # An entry that some row explains whole is another reading, unless a link says otherwise.
    explained = {
        entry
        for known in readings.values()
        for entry, findings in known.items()
        if len(findings) == len(arguments(slots[entry]))
    }
    for match in found:
        known = readings[match.row.table]
        for entry in sorted(slots.keys() - explained - known.keys()):
            if findings := _without_link(match, entry, known[match.entry], slots):
                known[entry] = findings
    for table, known in readings.items():
        for entry, findings in known.items():
            yield table, entry, findings


def _from_verbnet(
    lemma: str, tables: set[str], match: Match, slots: Slots, verbnet: VerbNet
) -> Findings:
    table = match.row.table
    findings = {
        number: Finding(name, evidence=f"It is {name} in table {table}; Verb∋Net settles no role.")
        for number, name in enumerate(match.participants)
        if name
    }
    for number, (role, basis, name) in verbnet.roles(lemma, tables, match.row, slots).items():
        evidence = (
            f"The entry fits table {table}, for which Verb∋Net lists {lemma} in {name}."
            if basis == "verbnet"
            else f"The entry fits table {table}, whose Verb∋Net classes agree, such as {name}."
        )
        findings[number] = Finding(match.participants[number] or None, role, basis, name, evidence)
    return findings


def _follow_links(known: dict[str, Findings], slots: dict[str, Slots], links: Links) -> None:
    pending = list(known)
    for entry in pending:
        for other, kind, example in links.get(entry, ()):
            if other in known or other not in slots:
                continue
            shown = alternations.read_example(kind, example, slots[entry], slots[other])
            pairs = alternations.across_link(slots[entry], slots[other], shown)
            why = f"The entry is linked to {_number(entry)}" + (example and f" (« {example} »)")
            if findings := _carried(pairs, known[entry], slots[entry], "link", why):
                known[other] = findings
                pending.append(other)


def _without_link(match: Match, entry: str, known: Findings, slots: dict[str, Slots]) -> Findings:
    source, number = slots[match.entry], _number(match.entry)
    for column in match.row.intransitives:
        if pairs := alternations.by_column(source, slots[entry], column):
            why = f"Table {match.row.table} has « {column} » for the reading of entry {number}"
            return _carried(pairs, known, source, "column", why)
    pairs = alternations.by_restrictions(source, slots[entry])
    why = f"The selectional restrictions match those of entry {number}"
    return _carried(pairs, known, source, "restrictions", why)


def _carried(
    pairs: alternations.Pairs, known: Findings, source: Slots, basis: str, why: str
) -> Findings:
    return {
        new: known[old]._replace(
            basis=basis if known[old].role else None,
            evidence=f"{why}, where this is the {_label(source[old])}.",
        )
        for new, old in pairs.items()
        if old in known
    }


def _label(slot: Slot) -> str:
    return slot.function + (f"<{'/'.join(slot.prepositions)}>" if slot.prepositions else "")


def _number(entry: str) -> str:
    return entry.partition(":")[2]
