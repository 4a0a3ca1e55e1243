"""Which concepts of a context are verb classes."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import polars as pl

from lexgraph.analyses.classes.attributes import is_column, is_frame, is_group
from lexgraph.analyses.classes.settings import PAPER_STABILITY, Settings
from lexgraph.errors import LimitError
from lexgraph.fca.bits import Flags
from lexgraph.fca.comparison import f1
from lexgraph.fca.context import Context
from lexgraph.fca.stable import Concepts, StableSearch

# A threshold is fitted so that the classes cover this share of the (verb, frame) pairs. The
# paper's cover 83%.
FITTED_COVERAGE = 0.8
FITTED_THRESHOLDS = (PAPER_STABILITY, 0.999, 0.99, 0.95, 0.9, 0.75)
MIN_FITTED_CLASSES, MAX_FITTED_CLASSES = 10, 1000


def fitted(context: Context, settings: Settings) -> tuple[Settings, Concepts]:
    """The classes, and the settings with the threshold that suits the context if none was given.

    That is the highest with enough classes and coverage. A large lexicon gets its most stable
    classes instead.
    """
    if not settings.is_left_open:
        return settings, select(context, settings)
    search, frames = _search(context), np.flatnonzero(of_kind(context, is_frame))
    pairs = context.incidence.sum(axis=0)[frames].sum()
    for threshold in FITTED_THRESHOLDS:
        try:
            found = search.at_least(threshold, MAX_FITTED_CLASSES)
        except LimitError:
            settings = replace(settings, top=MAX_FITTED_CLASSES)
            return settings, select(context, settings)
        covered = (found.extents[found.intents[:, frame]].any(axis=0).sum() for frame in frames)
        if len(found) >= MIN_FITTED_CLASSES and sum(covered) >= FITTED_COVERAGE * pairs:
            break
    return replace(settings, stability=threshold), found


def _search(context: Context) -> StableSearch:
    groups, frames = of_kind(context, is_group), of_kind(context, is_frame)
    return StableSearch(context.incidence, [groups, frames] if groups.any() else [frames])


def select(context: Context, settings: Settings) -> Concepts:
    """The classes, the most stable first. Each has a frame, and a group if the context has any."""
    try:
        if settings.subtables:
            found = _subtables(context, settings.threshold)
            return _representatives(found, settings.top) if settings.top else found
        search = _search(context)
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
    subtables = incidence.T[columns | of_kind(context, is_group)]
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
    likeness = f1(extents @ extents.T, sizes, sizes)
    best, chosen = np.zeros(len(concepts)), np.zeros(len(concepts), bool)
    # A gain only ever falls, so an old one is a bound, and few need working out again.
    gains = likeness.sum(axis=1)
    for _ in range(min(count, len(concepts))):
        row = -1
        while row != (row := int(gains.argmax())):
            gains[row] = (likeness[row] - best).clip(min=0).sum()
        best, chosen[row], gains[row] = np.maximum(best, likeness[row]), True, -1
    return concepts[chosen]
