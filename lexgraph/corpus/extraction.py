"""Predicative structures from parsed sentences: the one function that every path runs."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import polars as pl

from lexgraph.corpus.case_frames import KIND, case_frames
from lexgraph.corpus.clauses import describe_clauses
from lexgraph.corpus.functions import NO_FUNCTION, PRT, Functions, find_functions
from lexgraph.corpus.markers import written_heads
from lexgraph.corpus.object_cases import describe_objects
from lexgraph.corpus.passives import passives, understood_patients
from lexgraph.corpus.pronouns import reflexives, subjects
from lexgraph.corpus.slots import Kind, describe_slots, patient_kind
from lexgraph.corpus.trees import NO_ROW, Mask, Rows, Trees
from lexgraph.valency.frames import IMPERSONAL
from lexgraph_loaders.conll import MAX_SENTENCE_WORDS

_NO_VERBS = pl.DataFrame(schema={"verb": pl.String})


@dataclass(frozen=True)
class Extraction:
    """Verb occurrences, in the order of the text.

    sentences: sentence, line, text, length; those that have a verb.
    structures: sentence, position, start, stop, verb, antecedent, sentence_length, frame,
        and the columns of `describe_clauses`.
    complements: sentence, position, start, stop, verb_position, verb, function, category, marker,
        head, words (the head as written), pos, detached (whether punctuation stands between it
        and the verb), object_case, quantity.
    auxiliaries: verb; a row for each word that is an auxiliary, and so no occurrence.
    """

    sentences: pl.DataFrame
    structures: pl.DataFrame
    complements: pl.DataFrame
    auxiliaries: pl.DataFrame = field(default_factory=_NO_VERBS.clone)

    @classmethod
    def concat(cls, parts: Iterable["Extraction"]) -> "Extraction":
        tables = ((p.sentences, p.structures, p.complements, p.auxiliaries) for p in parts)
        return cls(*map(pl.concat, zip(*tables, strict=True)))

    @cached_property
    def owners(self) -> Rows:
        """Each complement's row in `structures`."""
        sentence = pl.col("sentence") * (MAX_SENTENCE_WORDS + 1)
        verbs = self.structures.select(sentence + pl.col("position")).to_series()
        governors = self.complements.select(sentence + pl.col("verb_position")).to_series()
        return np.searchsorted(verbs.to_numpy(), governors.to_numpy())

    def shifted(self, lines: int, sentences: int) -> "Extraction":
        """Numbered within the file, given what comes before the block."""
        sentence = pl.col("sentence") + sentences
        return Extraction(
            self.sentences.with_columns(sentence, pl.col("line").cast(pl.Int64) + lines),
            self.structures.with_columns(sentence),
            self.complements.with_columns(sentence),
            self.auxiliaries,
        )


def extract(trees: Trees, sentences: pl.DataFrame) -> Extraction:
    """Every verb with its complements, as in the active. Questions do any filtering."""
    language, helpers = trees.language, trees.base.among("aux", "cop", "neg")
    # Neither concernant, 'about', nor the いる of ている is a use of the verb.
    is_structure = trees.is_verb & ~helpers & ~trees.base.among("cc", "mark", "case", "fixed")
    subject = subjects(trees)
    reflexive = reflexives(trees, subject)
    passive = passives(trees, reflexive) & is_structure
    functions = find_functions(trees, is_structure, passive, reflexive)
    verbs = np.flatnonzero(is_structure)
    lemmas = trees.lemmas(verbs)
    if language.separable_verbs:
        lemmas = _with_particles(trees, verbs, lemmas, functions)
    places = trees.words.select("sentence", "position", "start", "stop")
    sentence_row = np.searchsorted(sentences["sentence"], places["sentence"].gather(verbs))
    structures = places[verbs].with_columns(
        *describe_clauses(trees, verbs, passive),
        verb=lemmas,
        antecedent=_antecedents(trees, verbs),
        sentence_length=sentences["length"].gather(sentence_row),
    )
    heads, governors, slots = _complements(trees, functions, passive, reflexive, subject)
    owner = np.searchsorted(verbs, governors)
    marks = np.cumsum(trees.pos.among("PUNCT"))
    complements = places[heads].with_columns(
        *structures.select("verb", verb_position="position")[owner],
        *slots,
        head=trees.lemmas(heads),
        words=written_heads(trees, heads, sentences["text"].gather(sentence_row[owner])),
        pos=trees.pos.at(heads),
        detached=marks[heads] != marks[governors],
    )
    unsaid = np.searchsorted(verbs, _unsaid_patients(trees, passive, governors, slots))
    patients = _repeated(patient_kind(language), len(unsaid))
    impersonal = np.flatnonzero(trees.lemma.among(*language.impersonal_verbs)[verbs])
    slots = pl.concat([slots.select(KIND), patients, _repeated(IMPERSONAL, len(impersonal))])
    owner = np.concatenate([owner, unsaid, impersonal])
    structures = structures.with_columns(frame=case_frames(slots, owner, len(verbs), language))
    auxiliaries = trees.lemma.at(np.flatnonzero(trees.pos.among("AUX") | helpers & trees.is_verb))
    return Extraction(
        sentences[np.unique(sentence_row)], structures, complements, auxiliaries.to_frame("verb")
    )


def _complements(
    trees: Trees, functions: Functions, passive: Mask, reflexive: Mask, subject: Rows
) -> tuple[Rows, Rows, pl.DataFrame]:
    """The rows of the complements' heads and of their verbs, and what the complements are."""
    language, heads = trees.language, np.flatnonzero(functions.function != NO_FUNCTION)
    slots = describe_slots(trees, heads, functions, passive, reflexive)
    slots = slots.hstack(describe_objects(trees, heads))
    verbs, patients = understood_patients(trees, passive, subject)
    # The case of an understood patient is not the one that this verb gives it.
    kinds = pl.concat(_repeated(patient_kind(language, case), 1) for case in ("", "Nom"))
    has_case = ~trees.feature("Case").among("")[patients]
    understood = kinds[has_case.view(np.uint8)].with_columns(
        object_case=pl.lit(""), quantity=pl.lit("")
    )
    governors = np.concatenate([trees.head[heads], verbs])
    heads = np.concatenate([heads, patients])
    order = np.argsort(heads, kind="stable")
    return heads[order], governors[order], pl.concat([slots, understood])[order]


def _unsaid_patients(trees: Trees, passive: Mask, governors: Rows, slots: pl.DataFrame) -> Rows:
    """Passives whose patient the sentence leaves out. Their frame has an object all the same."""
    if trees.language.impersonal_passive:
        return trees.rows[:0]
    is_dative = (pl.col("category") == "NP") & (pl.col("marker") == "Dat")  # ihm wird geholfen
    said = slots.select(pl.col("function").is_in(["obj", "ccomp"]) | is_dative).to_series()
    # 'Il est procédé à' and 'il est prévu de' have a dummy or a clause for a subject.
    impersonal = trees.governs(trees.base.among("expl", "csubj"))
    return np.flatnonzero(passive & ~impersonal & ~trees.mask(governors[said.to_numpy()]))


def _repeated(kind: Kind, times: int) -> pl.DataFrame:
    return pl.DataFrame([tuple(kind)], KIND, orient="row")[np.zeros(times, np.int64)]


def _with_particles(
    trees: Trees, verbs: Rows, lemmas: pl.Series, functions: Functions
) -> pl.Series:
    """Lemmas with their separated particles, which are then no complements any more."""
    particles = functions.function == PRT
    particle = trees.dependent(particles)[verbs]
    parted = np.flatnonzero(particle != NO_ROW)
    prefixes, stems = trees.forms(particle[parted]), lemmas.gather(parted)
    # Some treebanks have joined them already.
    joined = pl.select(pl.lit(stems).str.starts_with(pl.lit(prefixes))).to_series()
    functions.function[particles] = NO_FUNCTION
    return lemmas.scatter(parted, stems.zip_with(joined, prefixes + stems))


def _antecedents(trees: Trees, verbs: Rows) -> pl.Series:
    """The noun that a participle or a relative clause modifies, or null."""
    nouns = trees.head[verbs]
    modifies = trees.base.among("acl")[verbs] & trees.pos.among("NOUN", "PROPN")[nouns]
    absent = pl.repeat(None, len(verbs), dtype=pl.String, eager=True)
    return absent.scatter(np.flatnonzero(modifies), trees.lemmas(nouns[modifies]))
