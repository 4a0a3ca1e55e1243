"""The dependency trees of a block of sentences as arrays, with one entry a word."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from lexgraph.corpus.languages import Language
from lexgraph_loaders.columns import VALUE, Column, Mask, Rows

if TYPE_CHECKING:
    from lexgraph_loaders.conll import Block

_UD1_RELATIONS = {
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dobj": "obj",
    "mwe": "fixed",
    "nsubjpass": "nsubj:pass",
}


class Trees:
    """Words in UD 2's terms, whichever version they were annotated in."""

    def __init__(self, block: "Block", language: Language) -> None:
        words, columns = block.words, block.columns
        self.language, self.form = language, columns["form"]
        self.rows = np.arange(words.height)
        head = words["head"].to_numpy()
        self.attached: Mask = head > 0
        self.head: Rows = self.rows + self.attached * (head - words["position"].to_numpy())
        """The row of each word's head; a root's own."""
        self.pos = columns["upos"]
        self.feats = columns["feats"]
        self._delimited = self.feats.map("|" + VALUE + "|")
        self.relation = columns["deprel"].map(VALUE.str.to_lowercase().replace(_UD1_RELATIONS))
        self.base = self.relation.map(VALUE.str.split(":").list.first())
        marks = language.compound_marks
        self._spelt = columns["lemma"].map(
            pl.when(VALUE.str.contains(f"^[^{marks}].*[{marks}].*[^{marks}]$"))
            .then(VALUE.str.replace_all(f"[{marks}]", ""))
            .otherwise(VALUE)
            .str.normalize("NFC")
        )
        self.lemma = self._spelt.map(VALUE.str.to_lowercase())
        self.is_verb = self.pos.among("VERB")

    def feature(self, name: str) -> Column:
        """A feature's value, or the empty string."""
        return self.feats.map(VALUE.str.extract(rf"(?:^|\|){name}=([^|]+)").fill_null(""))

    def has(self, *features: str) -> Mask:
        """Which words have one of these features, each written as in Case=Par."""
        return self._delimited.test(VALUE.str.contains_any([f"|{each}|" for each in features]))

    def has_form(self, forms: Sequence[str], among: Mask) -> Mask:
        rows = np.flatnonzero(among)
        spellings = [*forms, *(form.capitalize() for form in forms)]
        return self.mask(rows[self.form.at(rows).is_in(spellings).to_numpy()])

    def governs(self, dependents: Mask) -> Mask:
        """Which words have one of these dependents."""
        return self.mask(self.head[dependents & self.attached])

    def mask(self, rows: Rows) -> Mask:
        chosen = np.zeros(len(self.rows), bool)
        chosen[rows] = True
        return chosen

    def lemmas(self, rows: Rows) -> pl.Series:
        """Lemmas in lower case, but for names. A word without one gives its form."""
        lemmas = self.lemma.at(rows)
        names = np.flatnonzero(self.pos.among("PROPN")[rows])
        lemmas.scatter(names, self._spelt.at(rows[names]))
        missing = lemmas.is_in(["_", ""]).arg_true().to_numpy()
        return lemmas.scatter(missing, self.form.at(rows[missing]))
