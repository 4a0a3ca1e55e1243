"""The run behind `cluster`: from a language's corpora to senses, units, families and sketches."""

from collections.abc import Iterator

import polars as pl

from lexgraph.analyses.attestation.arguments import lexicon_odds
from lexgraph.analyses.senses import tables
from lexgraph.analyses.senses.argumenthood import with_odds
from lexgraph.analyses.senses.evidence import Evidence
from lexgraph.analyses.senses.families import families
from lexgraph.analyses.senses.senses import SenseModel
from lexgraph.analyses.senses.sketches import sketches
from lexgraph.analyses.senses.units import count_wordings, split_evidence
from lexgraph.corpus import stored
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import Tables
from lexgraph.languages import language as find_language
from lexgraph.progress import Progress


def cluster(graph: Reader, language: str, measure: str, progress: Progress) -> Iterator[Tables]:
    with progress.step(f"Learning from the {language} corpora"):
        batches = list(stored.batches(graph, language))
        counts = stored.slot_counts(graph, language)
        evidence = Evidence.from_counts(stored.usage(graph, language), counts)
        wordings = count_wordings(stored.noun_wordings(graph, language))
        model = SenseModel(evidence, measure, wordings, find_language(language))
        odds = lexicon_odds(graph, language)
    # Nothing is handed over until all is read: a draft loads what it holds before each read.
    parts, units, unit_counts = [], [], []
    with progress.step(f"Clustering {language} verbs", evidence.total) as advance:
        for batch in batches:
            structures, complements = batch.occurrences(with_words=True)
            senses = model.senses(structures, with_odds(structures, complements, odds))
            parts.append(tables.of_senses(senses, language))
            units.append(senses.units.table)
            unit_counts.append(senses.unit_counts)
            advance(batch.size)
    whole = {kind: pl.concat(each[kind] for each in parts) for kind in parts[0]}
    yield tables.of_sketches(sketches(evidence), whole, language)
    yield whole
    found, unit_slots = pl.concat(units), pl.concat(unit_counts)
    split = split_evidence(evidence, counts, found, unit_slots)
    yield tables.of_units(found, sketches(split), unit_slots, language)
    if kin := families(split, model.space):
        yield tables.of_families(kin, found, language)
