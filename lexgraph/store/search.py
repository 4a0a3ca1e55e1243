"""Finding verbs by their spelling, a part of it, or something like it."""

import difflib
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.queries.verbs import in_named_language, in_phrase, meant, spellings
from lexgraph.spelling import fold, sort_key, unify
from lexgraph.store.answers import from_table
from lexgraph.store.context import Store
from lexgraph.valency.pronominal import split_pronominal

if TYPE_CHECKING:
    import pandas as pd

_SIMILAR_VERBS = 5
_LEAST_SIMILARITY = 0.75


def search(store: Store, text: str, limit: int = 20) -> "pd.DataFrame":
    """The verbs that have `text` in them, whatever its case and accents, the closest first.

    It takes `se servir`, `fr:toucher` and `ottaa huomioon` too. `match` is `whole`, `part`, or
    `similar` where no verb has these letters. `attrs["total"]` counts all that were found.
    """
    verbs = store.kept("spellings", lambda: _in_dictionary_order(spellings(store.graph)))
    verbs, typed = in_named_language(verbs, store.value("text", text))
    letters = fold(split_pronominal(typed)[0])
    wholes = (
        meant(verbs, typed, unify),
        meant(verbs, typed, fold),
        in_phrase(verbs, typed),
    )
    folded = pl.col("fold")
    parts = verbs.filter(folded.str.contains(letters, literal=True)).sort(
        ~folded.str.starts_with(letters), folded != letters, maintain_order=True
    )
    matches = {"whole": next(filter(len, wholes), verbs.clear()), "part": parts}
    if not any(map(len, matches.values())):
        matches = {"similar": _similar(verbs, letters)}
    found = pl.concat(
        rows.select("id", "language", verb="lemma", match=pl.lit(match))
        for match, rows in matches.items()
    ).unique("id", keep="first", maintain_order=True)
    answer = from_table(found.head(limit))
    answer.attrs = {"total": found.height}
    return answer


def _in_dictionary_order(verbs: pl.DataFrame) -> pl.DataFrame:
    keys = map(sort_key, verbs["lemma"], verbs["language"])
    return verbs.sort(pl.Series(keys, dtype=pl.String), "language")


def _similar(verbs: pl.DataFrame, letters: str) -> pl.DataFrame:
    """A slip or two changes the length little, and spares the start or the end."""
    folded = pl.col("fold")
    near = verbs.filter(
        folded.str.len_chars().is_between(len(letters) - 2, len(letters) + 2),
        folded.str.starts_with(letters[:1]) | folded.str.ends_with(letters[-4:]),
    )
    best = difflib.get_close_matches(
        letters, near["fold"].unique().to_list(), _SIMILAR_VERBS, _LEAST_SIMILARITY
    )
    ranked = pl.DataFrame({"fold": best}, schema={"fold": pl.String})
    return ranked.join(near, on="fold", maintain_order="left_right")
