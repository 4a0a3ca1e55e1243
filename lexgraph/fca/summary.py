"""Any context's concepts as a table: their counts in one row, or a row for each."""

import numpy as np
import polars as pl

from lexgraph.errors import LimitError
from lexgraph.fca.context import Context, named
from lexgraph.fca.lattice import Lattice
from lexgraph.fca.stable import StableSearch


def whole_lattice(context: Context, listed: bool) -> pl.DataFrame:
    try:
        lattice = Lattice(context.incidence)
    except LimitError as error:
        advice = "--top 1000 finds the 1,000 most stable without building the others."
        raise LimitError(f"{error} {advice}") from None
    order = lattice.order()
    if not listed:
        return _counts(context, len(lattice), len(order.covers))
    intents = named(lattice.intents(), context.attributes)
    concepts = pl.DataFrame(
        {"intent": intents, "size": lattice.sizes, "stability": order.stability}
    )
    return concepts.sort("stability", "size", descending=True, maintain_order=True)


def stable_part(context: Context, stability: float, top: int | None, listed: bool) -> pl.DataFrame:
    """The stable concepts that have objects, with the covers among themselves."""
    # The search asks for an attribute, which the top concept may lack: give all objects one more.
    incidence = np.hstack([context.incidence, np.ones((len(context.objects), 1), bool)])
    search = StableSearch(incidence, [np.ones(incidence.shape[1], bool)])
    try:
        found = search.best(top) if top else search.at_least(stability)
    except LimitError as error:
        advice = "Ask for fewer, with a higher --stability or with a small --top."
        raise LimitError(f"{error} {advice}") from None
    if not listed:
        return _counts(context, len(found), len(found.covers()))
    return pl.DataFrame(
        {
            "intent": named(found.intents[:, :-1], context.attributes),
            "size": found.extents.sum(axis=1),
            "stability": 1 - found.instability,
            "extent": named(found.extents, context.objects),
        }
    )


def _counts(context: Context, concepts: int, covers: int) -> pl.DataFrame:
    objects, attributes = context.incidence.shape
    row = {"objects": objects, "attributes": attributes, "concepts": concepts, "covers": covers}
    return pl.DataFrame([row])
