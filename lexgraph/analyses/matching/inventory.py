"""The entries of a language's lexicons, numbered so that arrays can compare them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.graph.engine import Reader
from lexgraph.sources.lexicons import reader
from lexgraph.valency.frames import Construction, Slot

Slots = tuple[Slot, ...]
Numbers = NDArray[np.intp]

# Slots past this many are not compared. No real construction has so many.
MAX_SLOTS = 8

_PATTERN = ["construction", "roles", "restrictions", "positions"]


class Entry(NamedTuple):
    """An entry of any lexicon. Its first construction is the basic one; a label gives it none."""

    id: str
    lexicon: str
    verb: str
    words: str | None
    gloss: str | None
    example: str | None
    groups: list[str]
    constructions: list[Construction]

    @property
    def slots(self) -> Slots:
        return self.constructions[0].slots if self.constructions else ()


@dataclass(frozen=True)
class Inventory:
    """entries: row (its own place), and the columns of `reader.entries`, by lexicon and file order.
    constructions: row (the entry's), number, name, pattern (a place in `patterns`), derived.
    layout: for each pattern the places of its slots in `slots`, padded with -1.
    slots: the distinct slots, without roles and positions.
    """

    language: str
    lexicons: list[str]
    entries: pl.DataFrame
    constructions: pl.DataFrame
    patterns: list[Slots]
    layout: Numbers
    slots: list[Slot]

    @classmethod
    def of(
        cls,
        language: str,
        lexicons: Sequence[str],
        entries: pl.DataFrame,
        constructions: pl.DataFrame,
    ) -> Self:
        """Takes the tables of the neutral reader, and the lexicons in order of precedence."""
        entries = entries.sort(
            pl.col("lexicon").cast(pl.Enum(lexicons)), pl.col("entry").str.len_chars(), "entry"
        ).with_row_index("row")
        key = pl.concat_list(_PATTERN).list.join("\n")
        constructions = (
            constructions.join(entries.select("entry", "row"), on="entry")
            .sort("row", "number")
            .with_columns(pattern=key.rank("dense") - 1)
        )
        # Only a lexicon that names positions derives one construction from another: N1 V.
        is_derived = (pl.col("number") > 0) & (pl.col("positions").list.join("") != "")
        distinct = constructions.unique("pattern").sort("pattern")
        patterns = [reader.slots(row)[:MAX_SLOTS] for row in distinct.iter_rows(named=True)]
        places: dict[Slot, int] = {}
        numbered = [
            [places.setdefault(slot._replace(role="", position=""), len(places)) for slot in slots]
            for slots in patterns
        ]
        return cls(
            language,
            list(lexicons),
            entries,
            constructions.select("row", "number", "name", "pattern", derived=is_derived),
            patterns,
            padded(numbered),
            list(places),
        )

    def listed(self) -> list[Entry]:
        columns = ["entry", *Entry._fields[1:-1]]
        found = [Entry._make([*row, []]) for row in self.entries.select(columns).iter_rows()]
        for row, name, pattern in self.constructions["row", "name", "pattern"].iter_rows():
            found[row].constructions.append(Construction(name, self.patterns[pattern]))
        return found

    def slots_of_entries(self) -> pl.DataFrame:
        """row, verb, number (of the construction) and slot, for each slot of each entry."""
        own = self.constructions
        return (
            own.select("row", "number", slot=pl.Series(self.layout[own["pattern"].to_numpy()]))
            .explode("slot")
            .filter(pl.col("slot") >= 0)
            .join(self.entries.select("row", "verb"), on="row")
        )


def padded(lists: Sequence[Sequence[int]]) -> Numbers:
    """The lists as the rows of an array, with -1 after the end of each."""
    width = max([1, *map(len, lists)])
    rows = [[*each, *[-1] * (width - len(each))] for each in lists]
    return np.array(rows, np.intp).reshape(len(lists), width)


def notes_lexicon(language: str) -> str:
    """The name of the lexicon that holds the frames which notes have added."""
    return f"notes-{language}"


def lexicons_by_precedence(graph: Reader, language: str) -> list[str]:
    """A reading is shown as its entry in the first of these lexicons that has it.

    Dictionaries describe a reading for itself, so they precede the lexicons that only assign it
    to a table or a class.
    """
    name = pl.col("name")
    # Neither what notes have added nor lexgraph's own exported classes are evidence.
    found = reader.lexicons(graph, language).filter(
        name != notes_lexicon(language), ~name.str.contains("^verbnet-.*-exported$")
    )
    # The lexicographer's own entries come last, since they are drafted from the others.
    later = name.str.starts_with("entries-"), name.str.starts_with("verbnet"), name == "ladl"
    found = found.sort(*later, -pl.col("entries"), name)
    return found["name"].to_list()


def read_inventory(
    graph: Reader, language: str, lexicons: Sequence[str] | None = None, verbs: reader.Names = None
) -> Inventory:
    """All the lexicons of a language, or the given ones in their order; maybe of some lemmas."""
    if lexicons is None:
        lexicons = lexicons_by_precedence(graph, language)
    return Inventory.of(
        language,
        lexicons,
        reader.entries(graph, language, lexicons, verbs),
        reader.constructions(graph, language, lexicons, verbs),
    )
