"""Object marking: which verbs take partitive objects, and which total ones."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from lexgraph.errors import NotFoundError
from lexgraph.graph.engine import Rows
from lexgraph.store.answers import data_frame
from lexgraph.store.context import Store

if TYPE_CHECKING:
    import pandas as pd

_CATEGORIES = ("total", "partitive", "mixed")


def objects(store: Store, /, verb: str | None = None, **options: Any) -> "pd.DataFrame":
    """Each verb's partitive and total objects, and its category: partitive, total or mixed.

    The options are those of `query("objects")`: `preset` ("default" or "paper"), `min_count`,
    the shares `partitive` and `total`, `moods`, `voices`, `clauses`, `category`, `source`.
    """
    answer = store.query("objects", verb=verb, **options)
    if answer.empty and not store.graph.rows("MATCH (o:ObjectCount) RETURN 1 LIMIT 1").values:
        raise NotFoundError(
            "This lexicon has no corpus with partitive and total objects. "
            "Import a Finnish or Estonian one with `lexgraph import corpus FILE`."
        )
    return answer


def object_nouns(store: Store, /, verb: str, **options: Any) -> "pd.DataFrame":
    """A verb's most frequent objects. It takes the preset and the filters of `objects`."""
    return store.query("object_nouns", verb=verb, **options)


def object_examples(store: Store, /, verb: str, **options: Any) -> "pd.DataFrame":
    """The sentences behind a verb's counts, of one `kind` or `noun` if given."""
    return store.query("object_examples", verb=verb, **options)


def object_summary(
    store: Store, /, min_counts: Sequence[int] = (1, 20, 50, 100), **options: Any
) -> "pd.DataFrame":
    """How many verbs each category has among those with at least so many objects."""
    verbs = objects(store, **options)
    rows: list[list[Any]] = []
    for least in min_counts:
        found = list(verbs["category"][verbs["partitive"] + verbs["total"] >= least])
        counts = [found.count(category) for category in _CATEGORIES]
        shares = [round(100 * count / len(found), 1) if found else None for count in counts]
        rows.append([least, len(found), *counts, *shares])
    columns = ["min_count", "verbs", *_CATEGORIES, *(f"{c}_percent" for c in _CATEGORIES)]
    summary = data_frame(Rows(columns, rows))
    summary.attrs = verbs.attrs
    return summary
