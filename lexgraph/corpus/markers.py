"""The adposition or conjunction that introduces a complement, and the words of the complement."""

import numpy as np
import polars as pl

from lexgraph.corpus.trees import Mask, Rows, Trees

# An adposition or an article belongs to a head's `words` if it stands this near.
_REACH = 3


def adpositions(trees: Trees, heads: Rows, clausal: Mask, whole_clause: Mask) -> pl.Series:
    """The adposition or conjunction of each head, with its fixed parts (à partir de), or ''."""
    language = trees.language
    # In 'that it is under the table', under does not mark the clause.
    adposition = trees.base.among("case") & (~whole_clause | trees.is_verb)[trees.head]
    conjunction = trees.base.among("mark") & clausal[trees.head]
    conjunction &= ~trees.governs(adposition)[trees.head]
    first = (adposition | conjunction) & trees.mask(heads)[trees.head] & trees.attached
    first &= ~trees.pos.among("PUNCT", "SYM")
    first &= ~trees.has_form(language.clitics, among=first & trees.pos.among("PRON"))
    focus = trees.lemma.among(*language.focus_particles)
    first &= ~focus | ~trees.governs(first & ~focus)[trees.head]
    fixed = trees.base.among("fixed") & first[trees.head] & ~focus
    rows = np.flatnonzero(first | fixed)
    owner = np.where(fixed[rows], trees.head[trees.head[rows]], trees.head[rows])
    forms = trees.forms(rows)
    # The last word changes with what follows (de, d', du), so it gets one spelling.
    inflects = ~fixed[rows] | trees.pos.among("ADP", "DET", "SCONJ")[rows]
    lemmas = trees.lemma.at(rows)
    by_lemma = pl.Series(inflects & (not language.markers_as_written)) & (lemmas != "_")
    usual = lemmas.zip_with(by_lemma, forms)
    usual = usual.replace(language.same_markers).zip_with(pl.Series(inflects), usual)
    words = pl.DataFrame({"slot": np.searchsorted(heads, owner), "form": forms, "usual": usual})
    markers = _joined(words, trees)
    return pl.repeat("", len(heads), eager=True).scatter(markers["slot"], markers["marker"])


def _joined(words: pl.DataFrame, trees: Trees) -> pl.DataFrame:
    """slot, marker. A word that a speaker repeats counts once."""
    slot, usual = pl.col("slot"), pl.col("usual")
    is_last = slot.ne_missing(slot.shift(-1))
    words = (
        words.sort("slot", maintain_order=True)
        .filter(is_last | usual.ne_missing(usual.shift(-1)))
        .select(
            "slot",
            marker=pl.when(is_last).then(usual).otherwise("form"),
            is_alone=is_last & slot.ne_missing(slot.shift(1)),
        )
    )
    phrases = (
        words.filter(is_alone=False)
        .group_by("slot")
        .agg(pl.col("marker").str.join(trees.language.word_separator))
    )
    markers = pl.concat([words.filter("is_alone").drop("is_alone"), phrases])
    spellings = {marker: _written(marker, trees) for marker in markers["marker"].unique()}
    return markers.with_columns(pl.col("marker").replace(spellings)).sort("slot")


def _written(marker: str, trees: Trees) -> str:
    """A marker as it is written, without the signs that the notation of frames reserves."""
    words = " ".join(marker.translate({ord(sign): " " for sign in ",<>"}).split())
    words = f" {words} "
    for apart, together in trees.language.contractions.items():
        words = words.replace(f" {apart} ", f" {together} ")
    return words.replace("' ", "'").strip()


def written_heads(trees: Trees, heads: Rows, texts: pl.Series) -> pl.Series:
    """Each head as its text writes it, with its adposition and article: en compte, l'air."""
    start, stop = trees.words["start"].to_numpy().copy(), trees.words["stop"].to_numpy().copy()
    rows = np.flatnonzero(trees.base.among("case", "det"))
    rows = rows[np.abs(trees.head[rows] - rows) <= _REACH]
    np.minimum.at(start, trees.head[rows], start[rows])
    np.maximum.at(stop, trees.head[rows], stop[rows])
    return texts.str.slice(pl.Series(start[heads]), pl.Series(stop[heads] - start[heads]))
