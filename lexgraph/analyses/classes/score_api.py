"""Scoring a classification against another grouping in the store."""

from typing import TYPE_CHECKING

import polars as pl

from lexgraph.analyses.classes.api import classification_language, stored_classification
from lexgraph.analyses.classes.settings import MIN_GROUP_VERBS
from lexgraph.errors import UsageError, unknown
from lexgraph.graph.engine import column
from lexgraph.graph.schema import TEXT, TEXTS
from lexgraph.sources.lexicons import reader
from lexgraph.store.answers import from_table
from lexgraph.store.context import Store

if TYPE_CHECKING:
    import pandas as pd

_CLASSES = """MATCH (c:VerbClass {classification: $name})
    RETURN c.id AS id, c.name AS properties, c.verbs AS verbs"""
_VERBS = "MATCH (v:Verb)-[:CLASSIFIED_IN]->(:Classification {id: $name}) RETURN v.lemma"
_NAMES = "MATCH (k:Classification) WHERE k.language = $language RETURN k.id"


def score(
    store: Store,
    against: str,
    *,
    classification: str | None = None,
    min_verbs: int = MIN_GROUP_VERBS,
    each: bool = False,
) -> "pd.DataFrame":
    """How well the classes match a lexicon's groups or another classification, as a mean F1.

    A VerbNet's groups are its top classes. A group counts if `min_verbs` of its verbs were
    classified. `each` gives every group with its nearest class, in place of the means.
    """
    from lexgraph.analyses.classes.scoring import best_matches, within

    name, settings = stored_classification(store, classification or _only_one_for(store, against))
    groups = _grouping(store, against, classification_language(store, name))
    if settings.groups and against in settings.classified_lexicons:
        store.progress.notice(
            f"'{name}' was made with the groups of {against}, so it is no test of them. "
            "Classify with --no-groups for that."
        )
    classes = _classes(store, name)
    groups = within(groups, pl.Series(column(store.graph, _VERBS, name=name), dtype=TEXT))
    matches = best_matches(groups, classes, max(1, min_verbs))
    if matches.is_empty():
        raise UsageError(f"No group of {against} has {min_verbs} verbs that '{name}' classifies.")
    if each:
        properties = classes.select("properties", nearest="id")
        return from_table(matches.join(properties, on="nearest", how="left", maintain_order="left"))
    counted = groups.join(matches.select(id="group"), on="id", how="semi")
    reverse = best_matches(within(classes, counted["verbs"].explode()), counted, 1)
    return from_table(
        matches.select(
            pl.lit(name).alias("classification"),
            pl.lit(against).alias("against"),
            pl.lit(classes.height).alias("classes"),
            pl.len().alias("groups"),
            pl.lit(counted["verbs"].explode().n_unique()).alias("verbs"),
            pl.col("precision", "recall", "f1").mean(),
            class_f1=pl.lit(reverse["f1"].mean(), pl.Float64),
        )
    )


def _only_one_for(store: Store, against: str) -> str | None:
    """The classification in a lexicon's language, if there is but one."""
    languages = reader.lexicons(store.graph).filter(name=against)["language"]
    names = [name for code in languages for name in column(store.graph, _NAMES, language=code)]
    return names[0] if len(names) == 1 else None


def _classes(store: Store, name: str) -> pl.DataFrame:
    found = store.graph.table(_CLASSES, {"name": name})
    return found.cast({"id": TEXT, "properties": TEXT, "verbs": TEXTS})


def _grouping(store: Store, name: str, language: str) -> pl.DataFrame:
    """`id` and `verbs` of a lexicon's groups or, failing that, of a classification's classes."""
    entries = reader.entries(store.graph, language, [name])
    pairs = entries.select(id="groups", verbs="verb").explode("id").drop_nulls()
    if pairs.height:
        return pairs.group_by("id").all()
    classifications = column(store.graph, _NAMES, language=language)
    if (bare := name.removeprefix("classes:")) in classifications:
        return _classes(store, bare)
    if entries.height:
        raise UsageError(f"{name} has no groups. Import it with --column group=HEADING.")
    known = [*reader.lexicons(store.graph, language)["name"], *classifications]
    remedy = "Name a classification in the grouping's language with --classification."
    raise unknown(f"lexicon or classification in '{language}' named", name, known, remedy)
