"""A lexicographer's roles, which beat proposals and pass down to subclasses."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lexgraph.analyses.linking.votes import Verdict
from lexgraph.valency.french import Complement


class Decision(NamedTuple):
    """A role note. `frame` is empty for all frames; `complement` is `OBJ` or `P-OBJ<contre>`."""

    class_id: str
    frame: str
    complement: str
    role: str
    decision: str
    number: int
    author: str

    def concerns(self, frames: Sequence[str], complement: Complement) -> bool:
        spellings = (complement.function, f"{complement.function}<{complement.marker}>")
        return self.frame in ("", *frames) and self.complement in spellings


def inherited(
    decisions: Sequence[Decision],
    intents: Mapping[str, frozenset[str]],
    class_id: str,
    table: str,
) -> list[Decision]:
    """The decisions on a class and its superclasses in one table, the one that prevails first."""
    return sorted(
        (
            each
            for each in decisions
            if table in intents.get(each.class_id, ())
            and intents[each.class_id] <= intents[class_id]
        ),
        key=lambda each: (
            len(intents[each.class_id]),
            "<" in each.complement + each.frame,
            bool(each.frame),
            each.number,
        ),
        reverse=True,
    )


def overrule(
    verdicts: list[Verdict], decisions: Sequence[Decision], class_id: str
) -> list[Verdict]:
    """The verdicts on one complement, after the decisions that concern it."""
    rejected: dict[str | None, Decision] = {}
    for each in decisions:
        if each.decision == "reject":
            rejected.setdefault(each.role, each)
        elif each.role not in rejected:
            alike = next((verdict for verdict in verdicts if verdict.role == each.role), None)
            evidence = f"Set {_credit(each, class_id)}."
            base = alike or Verdict("set", each.role, evidence, verdicts[0].participant)
            return [base._replace(status="set", evidence=evidence, basis=["note"])]
    kept = [verdict for verdict in verdicts if verdict.role not in rejected]
    if not kept:
        evidence = " ".join(
            f"{verdict.role} was rejected {_credit(rejected[verdict.role], class_id)}."
            for verdict in verdicts
        )
        return [Verdict("rejected", None, evidence, basis=["note"])]
    return [kept[0]._replace(status="proposed")] if len(kept) == 1 < len(verdicts) else kept


def _credit(decision: Decision, class_id: str) -> str:
    where = "" if decision.class_id == class_id else f" on the superclass {decision.class_id}"
    return f"by {decision.author}{where} (note {decision.number})"
