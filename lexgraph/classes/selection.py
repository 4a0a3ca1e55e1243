"""Which concepts of a context are verb classes."""

from collections.abc import Callable

import numpy as np
import polars as pl

from lexgraph.classes.attributes import is_column, is_frame, is_table
from lexgraph.classes.settings import Settings
from lexgraph.errors import LimitError
from lexgraph.fca.bits import Flags
from lexgraph.fca.context import Context
from lexgraph.fca.stable import Concepts, StableSearch

# Of two subtables with more than this share of their verbs in common, the less stable one goes.
MAX_OVERLAP = 0.5


def select(context: Context, settings: Settings) -> Concepts:
    """The classes, the most stable first. Each has a frame, and a table if the context has any."""
    tables, frames = of_kind(context, is_table), of_kind(context, is_frame)
    try:
        if settings.subtables:
            return _distinct(_subtables(context, settings.threshold))[: settings.top]
        search = StableSearch(context.incidence, [tables, frames] if tables.any() else [frames])
        return search.best(settings.top) if settings.top else search.at_least(settings.threshold)
    except LimitError as error:
        advice = "Ask for fewer with a higher --stability, or with --top 1000."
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
    extents, instabilities = [], []
    for members in map(np.flatnonzero, {row.tobytes(): row for row in subtables}.values()):
        search = StableSearch(plain[members], [np.arange(len(frames)) == 0, frames])
        if found := search.at_least(threshold):
            largest = found.extents.sum(axis=1).argmax()
            extents.append(members[found.extents[largest]])
            instabilities.append(found.instability[largest])
    concepts = Concepts(
        np.zeros((len(extents), len(incidence)), bool),
        np.zeros((len(extents), len(columns)), bool),
        np.array(instabilities),
    )
    for row, members in enumerate(extents):
        concepts.extents[row, members] = True
        concepts.intents[row] = incidence[members].all(axis=0)
    return concepts[np.argsort(concepts.instability, kind="stable")]


def _distinct(concepts: Concepts) -> Concepts:
    """Those that are not much like an earlier one, by the Jaccard index of their extents."""
    sizes = concepts.extents.sum(axis=1)
    kept = np.ones(len(concepts), bool)
    for row, extent in enumerate(concepts.extents):
        if kept[row]:
            shared = concepts.extents[row + 1 :, extent].sum(axis=1)
            kept[row + 1 :] &= shared <= MAX_OVERLAP * (sizes[row + 1 :] + sizes[row] - shared)
    return concepts[kept]
