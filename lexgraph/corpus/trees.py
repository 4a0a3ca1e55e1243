"""The dependency trees of a block of sentences as arrays, with one entry a word."""

import re
from collections.abc import Collection
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.languages import Language

Mask = NDArray[np.bool_]
Rows = NDArray[np.int64]

VALUE = pl.col("value")
NO_ROW = -1
# Up to these sizes, a Python loop beats a call to polars, and comparing codes beats a look-up.
_FEW_VALUES, _FEW_CODES = 200, 10

_CURLY_APOSTROPHE = "\N{RIGHT SINGLE QUOTATION MARK}"
_UD1_RELATIONS = {
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dobj": "obj",
    "mwe": "fixed",
    "nsubjpass": "nsubj:pass",
}


class Column:
    """A column of few values, so that string work is done once a value and not once a word."""

    def __init__(self, values: pl.Series, codes: Rows, short_codes: NDArray[Any]) -> None:
        """`short_codes` are the codes in as few bytes as they need."""
        self._values, self._codes, self._short_codes = values.alias("value"), codes, short_codes

    @classmethod
    def of(cls, column: pl.Series) -> "Column":
        assert isinstance(column.dtype, pl.Categorical)
        codes = column.to_physical().to_numpy()
        size = int(codes.max()) + 1 if len(codes) else 0
        # Eight times as fast as `categories.to_series()`.
        values = pl.Series(np.arange(size, dtype=np.uint32)).cat.to(column.dtype).cast(pl.String)
        return cls(values, codes.astype(np.int64), codes.astype(np.min_scalar_type(size)))

    def map(self, change: pl.Expr) -> "Column":
        """The column after an expression in `VALUE`."""
        changed = self._values.to_frame().select(change).to_series()
        return Column(changed, self._codes, self._short_codes)

    def test(self, condition: pl.Expr) -> Mask:
        """Which words meet a condition on `VALUE`."""
        return self._spread(self.map(condition.fill_null(False))._values.to_numpy())

    def among(self, *values: str) -> Mask:
        if len(self._values) < _FEW_VALUES or not values:
            listed = self.values if values else []
            return self._spread(np.array([value in values for value in listed], bool))
        return self._spread(self._values.is_in(values).to_numpy())

    @cached_property
    def values(self) -> list[str]:
        return self._values.to_list()

    def _spread(self, chosen: Mask) -> Mask:
        """Which words have one of the chosen values."""
        codes = np.flatnonzero(chosen).tolist()
        if len(codes) > _FEW_CODES:
            return chosen.take(self._codes)
        found = np.zeros(len(self._codes), bool)
        for code in codes:
            found |= self._short_codes == code
        return found

    def place_in(self, values: tuple[str, ...]) -> NDArray[np.int8]:
        """The index in `values` of each word's value, or `NO_ROW`."""
        places = {value: place for place, value in enumerate(values)}
        return np.array([places.get(each, NO_ROW) for each in self.values], np.int8).take(
            self._codes
        )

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
        distinct = self.words["form"].gather(rows).cast(pl.Categorical(pl.Categories.random()))
        tidy = (
            VALUE.str.to_lowercase().str.strip_prefix("-").str.replace_all(_CURLY_APOSTROPHE, "'")
        )
        return Column.of(distinct).map(tidy).at(self.rows[: len(rows)])

    def has_form(self, forms: Collection[str], among: Mask) -> Mask:
        """Spelling out the few listed forms is much faster than tidying each word's."""
        if not forms:
            return self.mask(self.rows[:0])
        spellings = [
            hyphen + cased.replace("'", apostrophe)
            for form in forms
            for cased in (form, form.capitalize(), form.upper())
            for hyphen, apostrophe in product(("", "-"), ("'", _CURLY_APOSTROPHE))
        ]
        rows = np.flatnonzero(among)
        return self.mask(rows[self.words["form"].gather(rows).is_in(spellings).to_numpy()])

    def dependent(self, dependents: Mask) -> Rows:
        """The row of one of each word's dependents among these, or `NO_ROW`."""
        rows = np.flatnonzero(dependents & self.attached)
        found = np.full(len(self.rows), NO_ROW)
        found[self.head[rows]] = rows
        return found

    def governs(self, dependents: Mask) -> Mask:
        """Which words have one of these dependents."""
        return self.mask(self.head.take(np.flatnonzero(dependents & self.attached)))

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
