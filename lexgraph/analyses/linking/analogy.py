"""Roles by analogy with the entries that have them from a match: like glosses, like slots.

A multinomial logistic regression learns from the lexicon in hand, and a role is kept only where it
is clearly the likeliest.
"""

import re
from collections.abc import Hashable, Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax
from threadpoolctl import threadpool_limits

from lexgraph.analyses.linking.arguments import OBJECT, SUBJECT, arguments, is_pronominal, may_have
from lexgraph.analyses.linking.findings import Finding, Findings, Readings, complete
from lexgraph.analyses.matching.inventory import Entry, Numbers
from lexgraph.analyses.matching.pairing import Floats
from lexgraph.valency.frames import REFLEXIVE

LEAST_CHANCE = 0.5
# With fewer slots to learn from, the estimates would mean little.
_FEWEST_SLOTS = 500
# A lexicon with more slots than this gets no roles by analogy. Dicovalence has 20,000.
_MOST_SLOTS = 100_000
# Roles that were carried without a link are too unsure to learn from.
_TRUSTED = ("lexicon", "verbnet", "table", "match", "link")
_PENALTY, _STEPS = 0.05, 80


def add_by_analogy(entries: Sequence[Entry], readings: dict[str, Readings]) -> None:
    """Completes the `readings` of the entries that have slots without a role."""
    known = {
        (entry, number): found.role
        for entry, own in readings.items()
        for findings in own.values()
        for number, found in findings.items()
        if found.role and found.basis in _TRUSTED
    }
    slots = [(entry, number) for entry in entries for number in arguments(entry.slots)]
    taught = [row for row, (entry, number) in enumerate(slots) if (entry.id, number) in known]
    if not _FEWEST_SLOTS <= len(taught) < len(slots) <= _MOST_SLOTS:
        return
    traits = _matrix(
        [each for entry in entries for each in _traits(entry, readings.get(entry.id, {}))], taught
    )
    roles, labels = np.unique(
        [known[slots[row][0].id, slots[row][1]] for row in taught], return_inverse=True
    )
    chances = softmax(traits @ _fitted(traits[taught], labels, len(roles)), axis=1).round(3)
    likeliest, chance = chances.argmax(axis=1), chances.max(axis=1)
    glossed = {word for row in taught for word in _gloss_words(slots[row][0])}
    for entry, rows in groupby(range(len(slots)), lambda row: slots[row][0]):
        further = {
            slots[row][1]: _finding(str(roles[likeliest[row]]), float(chance[row]))
            for row in rows
            if chance[row] >= LEAST_CHANCE and (entry.id, slots[row][1]) not in known
        }
        own = readings.get(entry.id) or {None: {}}
        if further and _is_plain(entry) and not glossed.isdisjoint(_gloss_words(entry)):
            for table, findings in own.items():
                if filled := _filled(entry, findings, further):
                    readings.setdefault(entry.id, {})[table] = filled


def _finding(role: str, chance: float) -> Finding:
    why = f"Entries with like glosses and slots mostly have {role} here."
    return Finding(None, role, "analogy", None, why, chance)


def _filled(entry: Entry, findings: Findings, further: Findings) -> Findings | None:
    """An analogy that leaves a slot open, or gives a role twice, is not trusted for the others."""
    filled = dict(findings)
    complete(filled, further)
    roles = {each.role for each in filled.values() if each.role}
    slots = arguments(entry.slots)
    is_possible = all(may_have(slots[n], str(each.role)) for n, each in filled.items())
    return filled if len(roles) == len(slots) and is_possible else None


def _is_plain(entry: Entry) -> bool:
    """A frozen clitic, a particle or an impersonal subject makes an idiom, and a verb that
    takes only an infinitive is close to an auxiliary. Neither is like the verbs with roles."""
    return all(
        (slot.is_argument or REFLEXIVE in slot.forms)
        and any(form.category != "VPinf" for form in slot.forms)
        for slot in entry.slots
    )


def _gloss_words(entry: Entry) -> list[str]:
    plain = re.sub(r"\(.*?\)|<.*?>|\bto\b", "", entry.gloss or "")
    return list(dict.fromkeys(re.findall(r"\w{2,}", plain)))


def _traits(entry: Entry, readings: Readings) -> list[list[Hashable]]:
    """For each argument: its form, joined with each thing that is known of the entry."""
    slots = arguments(entry.slots)
    kinds = {each.function: each.typical for each in slots.values()}
    obliques = [marker for each in slots.values() for marker in each.markers[:1]]
    is_transitive = OBJECT in kinds
    context = [
        "",
        *_gloss_words(entry),
        *(("table", table) for table in readings if table),
        *(("beside", marker) for marker in obliques),
        ("pronominal", is_pronominal(entry.slots)),
        (SUBJECT, kinds.get(SUBJECT)),
        (OBJECT, kinds.get(OBJECT)),
        (kinds.get(SUBJECT), kinds.get(OBJECT)),
    ]
    return [
        [(form, trait) for trait in (*context, ("takes", each.typical))]
        for each in slots.values()
        for form in [(each.function, is_transitive, each.markers[:1], each.forms[0].category)]
    ]


def _matrix(rows: Sequence[Sequence[Hashable]], taught: Sequence[int]) -> sparse.csr_array:
    """Rows by the traits that some taught row has."""
    seen = dict.fromkeys(trait for row in taught for trait in rows[row])
    columns = {trait: number for number, trait in enumerate(seen)}
    lists = [[columns[trait] for trait in row if trait in columns] for row in rows]
    indices = [column for each in lists for column in each]
    starts = np.cumsum([0, *map(len, lists)])
    return sparse.csr_array((np.ones(len(indices)), indices, starts), (len(rows), len(columns)))


def _fitted(traits: sparse.csr_array, labels: Numbers, roles: int) -> Floats:
    """Traits by roles. Only the pairs that occur have a weight, which keeps the search small."""
    wanted = np.eye(roles)[labels]
    occurs = (traits.T @ wanted) > 0
    weights = np.zeros(occurs.shape)

    def loss(free: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        weights[occurs] = free
        logs = log_softmax(traits @ weights, axis=1)
        slope = (traits.T @ (np.exp(logs) - wanted))[occurs] + 2 * _PENALTY * free
        return float(_PENALTY * free @ free - (logs * wanted).sum()), slope

    with threadpool_limits(1, "blas"):  # on a busy machine, threads double the time
        start = np.zeros(occurs.sum())
        best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS})
    weights[occurs] = best.x
    return weights
