"""Lexical acquisition from corpora: argumenthood, senses, verb families and sketches."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.analyses.senses.argumenthood import (
    MEASURES,
    lexical_scores,
    score_complements,
    with_odds,
)
from lexgraph.analyses.senses.evidence import Evidence
from lexgraph.analyses.senses.model import TYPES
from lexgraph.analyses.senses.sketches import comparison
from lexgraph.corpus import stored
from lexgraph.corpus.api import corpus_codes, explain_absence
from lexgraph.errors import NotFoundError, UsageError, unknown
from lexgraph.graph.engine import Reader, Rows
from lexgraph.graph.schema import Tables
from lexgraph.progress import Progress
from lexgraph.queries.units import stored_unit
from lexgraph.store.answers import data_frame, from_table
from lexgraph.store.context import Store
from lexgraph.store.schedule import Analysis, Job, stored_jobs
from lexgraph.store.source import corpus_languages
from lexgraph.valency.pronominal import split_pronominal

if TYPE_CHECKING:
    import pandas as pd

KIND = "senses"
_COMPARED_HEADS = 10
_EXPORTED = ("file", "sentence", "position", "verb", "function", "marker", "head", "argumenthood")


def _run(graph: Reader, job: Job, progress: Progress) -> Iterable[Tables]:
    from lexgraph.analyses.senses.run import cluster

    return cluster(graph, job.name, job.parameters["measure"], progress)


def _job(language: str, measure: str = MEASURES[0]) -> Job:
    return Job(KIND, language, {"measure": measure})


ANALYSES = (
    Analysis(
        KIND,
        "cluster",
        _run,
        # A lexicon of the language has a say in argumenthood.
        reads=lambda job, source: job.name == source.language,
        defaults=lambda sources: map(_job, corpus_languages(sources)),
        types=TYPES,
        method=2,
    ),
)


def cluster(
    store: Store, language: str | None = None, measure: str | None = None
) -> "pd.DataFrame":
    """Finds the senses, units, families and sketches of one language's verbs, or of all.

    `measure` is the argumenthood measure: "cues", the default, or the paper's "tfidf".
    """
    measure = measure or MEASURES[0]
    _check_measure(measure)
    store.analyse(*(_job(code, measure) for code in corpus_codes(store, language)))
    return store.query("clusterings")


def senses(
    store: Store,
    verb: str,
    distance: float | None = None,
    argumenthood: float | None = None,
    source: str | None = None,
) -> "pd.DataFrame":
    """A verb's senses, the most frequent first, each with its slots and examples.

    `distance` goes from 0 (every minimal frame) to 1 (a single sense); a slot is shown
    if its argumenthood in the sense is at least `argumenthood`. With `source`, the counts, heads
    and examples are those of that corpus. A unit, such as "se trouver", gives its own senses.
    """
    lemma, unit = _verb_or_unit(store, verb)
    given = {"verb": lemma, "distance": distance, "argumenthood": argumenthood}
    answer = store.query("senses", unit=unit and unit.partition(":")[2], **given)
    if source is None:
        return _explained(store, answer, lemma, "occurrence")
    from lexgraph.analyses.senses.by_source import senses_in

    values = {name: answer.attrs["parameters"][name] for name in given}
    rows = senses_in(store.graph, source=store.value("source", source), **values)
    wanted = set(answer["sense"])
    found = data_frame(Rows(list(answer.columns), [row for row in rows if row[0] in wanted]))
    return _explained(store, found, lemma, f"occurrence in {source}")


def units(store: Store, verb: str | None = None, language: str | None = None) -> "pd.DataFrame":
    """Pronominal verbs, particle verbs and idioms, the most frequent first: of one verb, or all."""
    answer = store.query("units", verb=verb, language=language)
    return answer if verb is None else _explained(store, answer, verb, "multiword unit")


def family(store: Store, verb: str, distance: float | None = None) -> "pd.DataFrame":
    """The family that a verb or a unit is in. A rare one has none."""
    lemma, unit = _verb_or_unit(store, verb)
    if unit:
        return store.query("unit_family", unit=unit, distance=distance)
    return store.query("verb_family", verb=lemma, distance=distance)


def families(
    store: Store, language: str | None = None, distance: float | None = None
) -> "pd.DataFrame":
    """The families of verbs that take like complements, the most frequent first."""
    [code, *others] = corpus_codes(store, language)
    return store.query("families", language=None if others else code, distance=distance)


def neighbours(store: Store, verb: str) -> "pd.DataFrame":
    """The verbs that are used most like this verb or unit, the nearest first."""
    lemma, unit = _verb_or_unit(store, verb)
    answer = (
        store.query("unit_neighbours", unit=unit) if unit else store.query("neighbours", verb=lemma)
    )
    if answer.empty:
        store.progress.notice(f"The corpora have too little on '{verb}' to find its like.")
    return answer


def sketch(store: Store, verb: str, heads: int | None = None) -> "pd.DataFrame":
    """A verb's or a unit's slots, the most frequent first, with their best `heads` by logDice."""
    if heads == 0:
        raise UsageError("heads must be 1 or more.")
    lemma, unit = _verb_or_unit(store, verb)
    if unit:
        return store.query("unit_sketch", unit=unit, heads=heads)
    return _explained(store, store.query("sketch", verb=lemma, heads=heads), lemma, "complement")


def compare(
    store: Store,
    verb: str,
    other: str | None = None,
    sources: Sequence[str] = (),
    heads: int | None = None,
) -> "pd.DataFrame":
    """The slots and heads of two verbs side by side, or of one verb in two `sources`.

    A row with no head is the whole slot. `attrs["sides"]` has the verb, source and number
    of occurrences behind the columns `first` and `second`.
    """
    if len(sources) > 2 or (other is None and len(sources) < 2):
        raise UsageError("Give two verbs, or one verb and two corpora.")
    heads = _COMPARED_HEADS if heads is None else heads
    if heads < 0:
        raise UsageError(f"heads must be 0 or more, not {heads}.")
    verbs = [store.value("verb", name) for name in (verb, other or verb)]
    for name, id_ in zip((verb, other or verb), verbs, strict=True):
        if stored_unit(store.graph, name):
            store.progress.notice(f"A comparison takes whole verbs, so '{name}' is all of {id_}.")
    parts = [store.value("source", name) for name in sources] or [None]
    sides, counts = [], []
    for name, id_, part in zip(("first", "second"), verbs, (parts[0], parts[-1]), strict=True):
        usage, table = (
            read(store.graph, *id_.split(":", 1)).filter(part is None or pl.col("source") == part)
            for read in (stored.usage, stored.slot_counts)
        )
        total = int(usage["count"].sum())
        if not total:
            raise NotFoundError(f"{id_} does not occur in {part or 'any corpus'}.")
        sides.append({"verb": id_, "source": part, "occurrences": total})
        counts.append(table.rename({"count": name}))
    first, second = (side["occurrences"] for side in sides)
    rows = comparison(pl.concat(counts, how="diagonal"), first, second, heads)
    answer = from_table(rows)
    answer.attrs["sides"] = sides
    return answer


def export_complements(
    store: Store, language: str | None = None, measure: str | None = None
) -> "pd.DataFrame":
    """Every stored complement with its argumenthood, in the order of the text.

    The `measure` is by default the one that `cluster` last used for the language.
    """
    from lexgraph.analyses.attestation.arguments import lexicon_odds

    used = {job.name: job.parameters for job in stored_jobs(store.graph) if job.kind == KIND}
    tables = []
    for code in corpus_codes(store, language):
        chosen = measure or used.get(code, _job(code).parameters)["measure"]
        _check_measure(chosen)
        evidence = Evidence.read(store.graph, code)
        types = evidence.heads.with_columns(lexical_scores(evidence, chosen))
        odds = lexicon_odds(store.graph, code)
        for batch in stored.batches(store.graph, code):
            scored = score_complements(with_odds(*batch.occurrences(), odds), types, chosen)
            scored = scored.join(batch.places(), on="structure")
            tables.append(scored.select(*_EXPORTED, "structure"))
    rows = pl.concat(tables).sort("file", "sentence", "position", "structure")
    return rows.drop("structure").to_pandas()


def _verb_or_unit(store: Store, text: str) -> tuple[str, str | None]:
    """The id of the verb that a user means, and that of the unit if they named one."""
    text = store.value("text", text)
    if found := stored_unit(store.graph, text):
        return found
    verb = store.value("verb", text)
    language, _, lemma = verb.partition(":")
    if split_pronominal(text.rpartition(":")[2], language)[1]:
        store.progress.notice(f"The corpora have too little on '{text}'. This is all of '{lemma}'.")
    return verb, None


def _explained(store: Store, answer: "pd.DataFrame", verb: str, what: str) -> "pd.DataFrame":
    """The answer, with the reason if it is empty."""
    if answer.empty:
        explain_absence(store, KIND, verb, f"no {what}")
    return answer


def _check_measure(measure: str) -> None:
    if measure not in MEASURES:
        raise unknown("argumenthood measure", measure, MEASURES, f"Use {' or '.join(MEASURES)}.")
