"""Which concepts of a context are verb classes."""

from collections.abc import Callable

import numpy as np
import polars as pl

from lexgraph.analyses.classes.attributes import is_column, is_frame, is_table
from lexgraph.analyses.classes.settings import Settings
from lexgraph.errors import LimitError
from lexgraph.fca.bits import Flags
from lexgraph.fca.context import Context
from lexgraph.fca.stable import Concepts, StableSearch


def select(context: Context, settings: Settings) -> Concepts:
    """The classes, the most stable first. Each has a frame, and a table if the context has any."""
    tables, frames = of_kind(context, is_table), of_kind(context, is_frame)
    try:
        if settings.subtables:
            found = _subtables(context, settings.threshold)
            return _representatives(found, settings.top) if settings.top else found
        search = StableSearch(context.incidence, [tables, frames] if tables.any() else [frames])
        return search.best(settings.top) if settings.top else search.at_least(settings.threshold)
    except LimitError as error:
        advice = "Ask for fewer classes, with a higher --stability or with a small --top."
        raise LimitError(f"{error} {advice}") from None


def of_kind(context: Context, kind: Callable[[pl.Expr], pl.Expr]) -> Flags:
    return context.attributes.to_frame().select(kind(pl.first())).to_series().to_numpy()


def _subtables(context: Context, threshold: float) -> Concepts:
    """For each table and each of its columns, the largest stable class among its verbs.

    Stability leaves the other columns out of account. There are dozens, and nearly always one
    that all but a few of the verbs have too.
    """
    incidence, columns = context.incidence, of_kind(context, is_column)
    plain = np.hstack([np.ones((len(incidence), 1), bool), incidence[:, ~columns]])
    frames = np.append(False, of_kind(context, is_frame)[~columns])
    subtables = incidence.T[columns | of_kind(context, is_table)]
    instabilities: dict[tuple[int, ...], float] = {}
    for members in map(np.flatnonzero, {row.tobytes(): row for row in subtables}.values()):
        search = StableSearch(plain[members], [np.arange(len(frames)) == 0, frames])
        if found := search.at_least(threshold):
            largest = found.extents.sum(axis=1).argmax()
            instabilities[tuple(members[found.extents[largest]])] = found.instability[largest]
    concepts = Concepts(
        np.zeros((len(instabilities), len(incidence)), bool),
        np.zeros((len(instabilities), len(columns)), bool),
        np.array(list(instabilities.values())),
    )
    for row, extent in enumerate(map(list, instabilities)):
        concepts.extents[row, extent] = True
        concepts.intents[row] = incidence[extent].all(axis=0)
    return concepts[np.argsort(concepts.instability, kind="stable")]


def _representatives(concepts: Concepts, count: int) -> Concepts:
    """Some that stand for all: each in turn most raises the sum of all concepts' best F1.

    The most stable ones would be near copies of the few largest tables.
    """
    extents = concepts.extents.astype(np.float32)
    sizes = extents.sum(axis=1, dtype=np.float64)
    likeness = 2 * (extents @ extents.T) / np.add.outer(sizes, sizes)
    best, chosen = np.zeros(len(concepts)), np.zeros(len(concepts), bool)
    # A gain only ever falls, so an old one is a bound, and few need working out again.
    gains = likeness.sum(axis=1)
    for _ in range(min(count, len(concepts))):
        row = -1
        while row != (row := int(gains.argmax())):
            gains[row] = (likeness[row] - best).clip(min=0).sum()
        best, chosen[row], gains[row] = np.maximum(best, likeness[row]), True, -1
    return concepts[chosen]
