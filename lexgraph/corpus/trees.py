"""The dependency trees of a block of sentences as arrays, with one entry a word."""

import re
from collections.abc import Collection

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.languages import Language

Mask = NDArray[np.bool_]
Rows = NDArray[np.int64]

VALUE = pl.col("value")
NO_ROW = -1

_UD1_RELATIONS = {
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dobj": "obj",
    "mwe": "fixed",
    "nsubjpass": "nsubj:pass",
}


class Column:
    """A column of few values, so that string work is done once a value and not once a word."""

    def __init__(self, values: pl.Series, codes: Rows) -> None:
        self._values, self._codes = values.alias("value"), codes

    @classmethod
    def of(cls, column: pl.Series) -> "Column":
        assert isinstance(column.dtype, pl.Categorical)
        codes = column.to_physical().to_numpy().astype(np.int64)
        # Eight times as fast as `categories.to_series()`.
        values = pl.Series(np.arange(codes.max(initial=-1) + 1, dtype=np.uint32))
        return cls(values.cat.to(column.dtype).cast(pl.String), codes)

    def map(self, change: pl.Expr) -> "Column":
        """The column after an expression in `VALUE`."""
        return Column(self._values.to_frame().select(change).to_series(), self._codes)

    def test(self, condition: pl.Expr) -> Mask:
        """Which words meet a condition on `VALUE`."""
        return self.map(condition.fill_null(False))._values.to_numpy().take(self._codes)

    def among(self, *values: str) -> Mask:
        chosen = self._values.is_in(values).to_numpy() if values else np.False_
        return chosen.take(self._codes) if chosen.any() else np.zeros(len(self._codes), bool)

    def place_in(self, values: tuple[str, ...], rows: Rows) -> Rows:
        """The index in `values` of each of these words' value, or `NO_ROW`."""
        places = {value: place for place, value in enumerate(values)}
        known = np.array([places.get(value, NO_ROW) for value in self._values], np.int64)
        return known.take(self._codes[rows])

    def at(self, rows: Rows) -> pl.Series:
        return self._values.gather(self._codes[rows])


class Trees:
    """Words in UD 2's terms, whichever version they were annotated in."""

    def __init__(self, words: pl.DataFrame, language: Language) -> None:
        self.words, self.language = words, language
        self.rows = np.arange(words.height)
        head = words["head"].to_numpy()
        self.attached: Mask = head > 0
        self.head: Rows = self.rows + self.attached * (head - words["position"].to_numpy())
        """The row of each word's head; a root's own."""
        self.pos = Column.of(words["upos"])
        self.feats = Column.of(words["feats"])
        self._found: dict[tuple[str, ...], Mask] = {}
        self.relation = Column.of(words["deprel"]).map(
            VALUE.str.to_lowercase().replace(_UD1_RELATIONS)
        )
        self.base = self.relation.map(VALUE.str.split(":").list.first())
        marks = re.escape(language.compound_marks or "\t")  # no lemma holds a tab
        self._spelt = Column.of(words["lemma"]).map(
            pl.when(VALUE.str.contains(f"^[^{marks}].*[{marks}].*[^{marks}]$"))
            .then(VALUE.str.replace_all(f"[{marks}]", ""))
            .otherwise(VALUE)
            .str.normalize("NFC")
        )
        self.lemma = self._spelt.map(VALUE.str.to_lowercase())
        self.is_verb = self.pos.among("VERB")

    def feature(self, name: str) -> Column:
        """A feature's value, the first if it has several (Case=Acc,Nom), or the empty string."""
        return self.feats.map(VALUE.str.extract(rf"(?:^|\|){name}=([^|,<>]+)").fill_null(""))

    def has(self, *features: str) -> Mask:
        """Which words have one of these features, each written as in Case=Par. Do not alter it."""
        if features not in self._found:
            pairs = (map(re.escape, each.partition("=")[::2]) for each in features)
            either = "|".join(f"{name}=(?:[^|]*,)?{value}" for name, value in pairs)
            pattern = rf"(?:^|\|)(?:{either})(?:$|[|,])"
            self._found[features] = self.feats.test(VALUE.str.contains(pattern))
        return self._found[features]

    def forms(self, rows: Rows) -> pl.Series:
        """Forms as a language's description writes them."""
        forms = self.words["form"].gather(rows).str.to_lowercase().str.strip_prefix("-")
        return forms.str.replace_all("\N{RIGHT SINGLE QUOTATION MARK}", "'", literal=True)

    def has_form(self, forms: Collection[str], among: Mask) -> Mask:
        rows = np.flatnonzero(among) if forms else self.rows[:0]
        return self.mask(rows[self.forms(rows).is_in(list(forms)).to_numpy()])

    def dependent(self, dependents: Mask) -> Rows:
        """The row of one of each word's dependents among these, or `NO_ROW`."""
        rows = np.flatnonzero(dependents & self.attached)
        found = np.full(len(self.rows), NO_ROW)
        found[self.head[rows]] = rows
        return found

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
        return lemmas.scatter(missing, self.words["form"].gather(rows[missing]))
