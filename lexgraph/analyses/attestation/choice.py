"""Shares each occurrence out among the entries that fit its frame, by the nouns that it has."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl

from lexgraph.analyses.attestation.fit import Fits, compared, fit
from lexgraph.analyses.attestation.nouns import admitted_kinds, learn_kinds
from lexgraph.analyses.matching.inventory import Inventory, Numbers
from lexgraph.analyses.matching.kinds import KINDS, RESULTATIVE
from lexgraph.analyses.matching.pairing import Floats, per_item
from lexgraph.analyses.matching.words import stem, telling_words
from lexgraph.valency.frames import REFLEXIVE

# An entry whose syntax is this far behind the best of its lexicon, in log odds, is not weighed.
_OUT_OF_REACH = 4.0
# What an entry gains if its own example has the noun, and loses for its place in the verb's list.
_IN_EXAMPLE, _LATER = 2.5, -0.25
# What a resultative entry gains in a passive clause, and in an active one.
_RESULTATIVE = (4.0, -8.0)
# How far a slot that takes every kind of noun is behind one that names just the right kind.
_SPECIFICITY = 0.5


@dataclass(frozen=True)
class Chooser:
    """types: type (its own place), verb, frame. fits: with `lexicon`, in order of type and entry.
    heads: head, number, stem. affinity: heads by selections, in log odds.
    selections: for each fit and complement, the column of `affinity` for its slot.
    in_examples: entry row * stems + stem, for the words of each entry's example.
    """

    types: pl.DataFrame
    fits: Fits
    heads: pl.DataFrame
    affinity: Floats
    selections: Numbers
    in_examples: Numbers

    @classmethod
    def of(cls, inventory: Inventory, frames: pl.DataFrame, fillers: pl.DataFrame) -> Self:
        """`frames` has verb and frame, and `fillers` verb, complement and head."""
        types = frames.select("verb", "frame").unique().sort("verb", "frame").with_row_index("type")
        fits = _within_reach(inventory, fit(inventory, types))
        heads = learn_kinds(inventory, fillers).with_row_index("number")
        heads = heads.with_columns(text=stem(pl.col("head"))).with_columns(
            stem=pl.col("text").rank("dense").cast(pl.Int64) - 1
        )
        admitted, selection = np.unique(
            admitted_kinds(inventory.slots), axis=0, return_inverse=True
        )
        cues = telling_words(inventory.entries, "example").select("row", text="stem")
        cues = cues.join(heads.select("text", "stem").unique(), on="text")
        return cls(
            types,
            fits,
            heads.select("head", "number", "stem"),
            _affinity(heads.select(KINDS).to_numpy(), admitted),
            np.append(selection, -1)[_selecting_slots(inventory, types, fits)],
            (cues["row"].cast(pl.Int64) * heads.height + cues["stem"]).to_numpy(),
        )

    def shares(self, occurrences: pl.DataFrame, complements: pl.DataFrame) -> pl.DataFrame:
        """occurrence (a row of `occurrences`), row (an entry), lexicon, share, and whether the
        entry is the `likeliest` of its lexicon.

        `occurrences` has structure, type and passive; `complements` structure, complement, head.
        An occurrence's shares add up to 1 in each lexicon of which an entry fits.
        """
        table, of_type = self.fits.table, occurrences["type"].to_numpy()
        first = table["type"].to_numpy().searchsorted(of_type, "left")
        sizes = table["type"].to_numpy().searchsorted(of_type, "right") - first
        occurrence = np.repeat(np.arange(len(sizes)), sizes)
        rival = np.arange(len(occurrence)) - np.repeat(sizes.cumsum() - sizes - first, sizes)
        row, lexicon, score = (
            table[name].to_numpy()[rival] for name in ("row", "lexicon", "score")
        )
        is_passive = occurrences["passive"].to_numpy()[occurrence]
        score += table["resultative"].to_numpy()[rival] * np.where(is_passive, *_RESULTATIVE)
        stems = self.heads["stem"].to_numpy()
        for column, heads in enumerate(self._heads(occurrences, complements).T):
            known = np.flatnonzero(heads[occurrence] >= 0)
            head, selection = heads[occurrence[known]], self.selections[rival[known], column]
            score[known] += self.affinity[head, selection]
            cue = pl.Series(row[known].astype(np.int64) * len(stems) + stems[head])
            is_cue = cue.is_in(pl.Series(self.in_examples).implode()).to_numpy()
            score[known] += _IN_EXAMPLE * (is_cue & (selection >= 0))
        odds = np.exp(score.astype(float))
        opens = (np.diff(occurrence, prepend=-1) != 0) | (np.diff(lexicon, prepend=-1) != 0)
        group = opens.cumsum() - 1
        share = odds / np.bincount(group, odds)[group]
        tops = np.flatnonzero(share == np.maximum.reduceat(share, opens.nonzero()[0])[group])
        likeliest = np.zeros(len(share), bool)
        likeliest[tops[np.diff(group[tops], prepend=-1) != 0]] = True
        columns = {"occurrence": occurrence, "row": row, "lexicon": lexicon, "share": share}
        return pl.DataFrame({**columns, "likeliest": likeliest})

    def _heads(self, occurrences: pl.DataFrame, complements: pl.DataFrame) -> Numbers:
        """Occurrences by complements of their frame: the number of the head, or -1."""
        columns = (
            self.types.select("type", place=pl.col("frame").str.split(","))
            .explode("place")
            .with_columns(_place("place"), column=pl.int_range(pl.len()).over("type"))
            .filter(pl.col("column") < self.selections.shape[1])
        )
        found = (
            complements.join(occurrences.select("structure", "type").with_row_index(), "structure")
            .with_columns(place=_place("complement"))
            .join(columns, on=["type", "place"])
            .join(self.heads, on="head")
            .group_by("index", "column")
            .agg(pl.col("number").min())
        )
        heads = np.full((occurrences.height, self.selections.shape[1]), -1)
        heads[found["index"].to_numpy(), found["column"].to_numpy()] = found["number"].to_numpy()
        return heads


def _place(complement: str) -> pl.Expr:
    """Frames even out the case of subjects and objects, so these are known by their function."""
    return pl.col(complement).str.replace(r"^(nsubj|i?obj):.*", "$1")


def _within_reach(inventory: Inventory, fits: Fits) -> Fits:
    entries = inventory.entries.select(
        "row",
        pl.col("lexicon").cast(pl.Enum(inventory.lexicons)).to_physical().cast(pl.Int64),
        later=pl.int_range(pl.len()).over("lexicon", "verb").log1p(),
    )
    is_resultative = per_item([RESULTATIVE in slot.restrictions for slot in inventory.slots])
    score = pl.col("score")
    reach = score + _RESULTATIVE[0] * pl.col("resultative")
    # "Il compte" is no evidence of "compter parmi", since another entry needs nothing more.
    is_whole, best = pl.col("whole"), score.max().over("type", "lexicon")
    is_active = ~pl.col("resultative")
    suffices = (is_whole & is_active & (score >= best - 1)).any().over("type", "lexicon")
    kept = (
        fits.table.with_row_index("fit")
        .with_columns(resultative=is_resultative[fits.slots].sum(axis=1) > 0)
        .with_columns(pl.col("exact") & is_active)
        .join(entries, on="row", maintain_order="left")
        .filter(((reach >= best - _OUT_OF_REACH) & (is_whole | ~suffices)) | pl.col("exact"))
        .with_columns(score + _LATER * pl.col("later"))
    )
    return Fits(kept.drop("fit", "later"), fits.slots[kept["fit"].to_numpy()])


def _selecting_slots(inventory: Inventory, types: pl.DataFrame, fits: Fits) -> Numbers:
    """The slot whose restrictions each complement must meet.

    Where se fills the object's slot, the subject is that object: il se lave, le livre se vend.
    """
    clitics = {
        frame: compared(frame).index(REFLEXIVE)
        for frame in types["frame"].unique()
        if REFLEXIVE in compared(frame) and frame.startswith("nsubj")
    }
    of_type = types["frame"].replace_strict(clitics, default=-1, return_dtype=pl.Int64)
    column = of_type.to_numpy()[fits.table["type"].to_numpy()]
    slots, rows = fits.slots.copy(), np.flatnonzero(column >= 0)
    filled = slots[rows, column[rows]]
    is_object = np.array([slot.forms[0].function == "obj" for slot in inventory.slots])[filled]
    slots[rows[is_object], 0] = filled[is_object]
    slots[rows, column[rows]] = -1
    return slots


def _affinity(kinds: Floats, admitted: Floats) -> Floats:
    """The last column, for a complement that has no slot, is all zeros."""
    breadth = admitted.mean(axis=1) ** _SPECIFICITY
    return np.pad(np.log(kinds @ admitted.T / breadth), ((0, 0), (0, 1)))
