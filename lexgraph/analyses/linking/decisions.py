"""A lexicographer's roles, which beat proposals and pass down to subclasses."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lexgraph.analyses.linking.findings import Finding, Readings
from lexgraph.analyses.linking.votes import Verdict
from lexgraph.valency.frames import Complement


class Decision(NamedTuple):
    """A role note, on a class or on an `entry`. `frame` is empty for all frames and `tables` for
    all tables; `complement` is `OBJ` or `P-OBJ<contre>`."""

    class_id: str
    frame: str
    complement: str
    role: str
    decision: str
    number: int
    author: str
    tables: Sequence[str] | None
    entry: str | None
    verb: str

    def concerns(self, frames: Sequence[str], complement: Complement) -> bool:
        spellings = (complement.function, f"{complement.function}<{complement.marker}>")
        return self.frame in ("", *frames) and self.complement in spellings


def inherited(
    decisions: Sequence[Decision],
    intents: Mapping[str, frozenset[str]],
    tables: Mapping[str, Sequence[str]],
    class_id: str,
    table: str,
) -> list[Decision]:
    """The decisions on a class and its superclasses in one table, the one that prevails first."""
    return sorted(
        (
            each
            for each in decisions
            if each.class_id in intents
            and table in (each.tables or tables[each.class_id] or [table])
            and intents[each.class_id] <= intents[class_id]
        ),
        key=lambda each: (
            len(intents[each.class_id]),
            "<" in each.complement + each.frame,
            bool(each.frame),
            bool(each.tables),
            each.number,
        ),
        reverse=True,
    )


class Ruling(NamedTuple):
    """What the decisions on a complement come to: the one that sets a role, and rejections."""

    setting: Decision | None
    rejections: dict[str, Decision]


def ruling(decisions: Sequence[Decision]) -> Ruling:
    """The decision that prevails comes first."""
    rejections: dict[str, Decision] = {}
    for each in decisions:
        if each.decision == "reject":
            rejections.setdefault(each.role, each)
        elif each.role not in rejections:
            return Ruling(each, rejections)
    return Ruling(None, rejections)


def overrule(verdicts: list[Verdict], ruled: Ruling, class_id: str) -> list[Verdict]:
    """The verdicts on one complement, after the decisions that concern it."""
    if setting := ruled.setting:
        alike = next((verdict for verdict in verdicts if verdict.role == setting.role), None)
        evidence = said(setting, class_id)
        base = alike or Verdict("set", setting.role, evidence, verdicts[0].participant)
        return [base._replace(status="set", evidence=evidence, basis=["note"])]
    kept = [verdict for verdict in verdicts if verdict.role not in ruled.rejections]
    if not kept:
        evidence = " ".join(said(ruled.rejections[str(each.role)], class_id) for each in verdicts)
        return [Verdict("rejected", None, evidence, basis=["note"])]
    return [kept[0]._replace(status="proposed")] if len(kept) == 1 < len(verdicts) else kept


def decide_entry(
    readings: Readings, labels: Mapping[int, str], decisions: Sequence[Decision]
) -> Readings:
    """An entry's readings, after the decisions on it."""
    if not decisions:
        return readings
    decided = {table: dict(findings) for table, findings in readings.items()} or {None: {}}
    latest_first = sorted(decisions, key=lambda each: -each.number)
    for number, label in labels.items():
        setting, rejections = ruling([each for each in latest_first if each.complement == label])
        for findings in decided.values():
            found = findings.get(number, Finding())
            if decision := setting or rejections.get(str(found.role)):
                role, confidence = (setting.role, 1.0) if setting else (None, None)
                evidence = said(decision, "")
                findings[number] = Finding(
                    found.participant, role, "note", None, evidence, confidence
                )
    return decided


def said(decision: Decision, class_id: str) -> str:
    what = "Set" if decision.decision == "set" else f"{decision.role} was rejected"
    where = "" if decision.class_id == class_id else f" on the superclass {decision.class_id}"
    return f"{what} by {decision.author}{where} (note {decision.number})."
