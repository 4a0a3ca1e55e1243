"""Finding a verb, and gathering all that is known about it."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

import polars as pl

from lexgraph.api.analyses import stored_jobs
from lexgraph.api.base import Base, from_table
from lexgraph.graph.model.core import VERB
from lexgraph.queries import find_query
from lexgraph.spelling import fold

if TYPE_CHECKING:
    import pandas as pd

# Each section of a verb's article, with its query. A group applies if its first has rows.
_SECTIONS = (
    {
        "readings": "readings",
        "linking": "verb_linking",
        "similar": "similar_verbs",
        "suggestions": "suggestions",
    },
    {
        "occurrences": "verb_usage",
        "sketch": "sketch",
        "objects": "objects",
        "case frames": "case_frames",
        "neighbours": "neighbours",
    },
    {"classes": "verb_classes"},
    {"verbnet": "verbnet_classes"},
    {"notes": "notes"},
)


class Verbs(Base):
    _spellings: tuple[Hashable, pl.DataFrame] | None = None

    def verb(self, lemma: str, *, limit: int | None = None) -> dict[str, "pd.DataFrame"]:
        """All that is known about a verb: a table for each section that has rows.

        `limit` shortens the long lists: classes, case frames and similar verbs.
        """
        verb = self._value("verb", lemma)
        stored = {None, *(job.kind for job in stored_jobs(self._graph))}
        sections = {}
        for group in _SECTIONS:
            for position, (title, name) in enumerate(group.items()):
                query = find_query(name)
                if query.needs not in stored:
                    continue
                shorter = {"limit": limit} if query.takes("limit") else {}
                if len(answer := self.query(name, verb=verb, **shorter)):
                    sections[title] = answer
                elif position == 0:
                    break
        return sections

    def search(self, text: str, limit: int = 20) -> "pd.DataFrame":
        """The verbs that have `text` in them, whatever its case and accents, the closest first."""
        if self._spellings is None or self._spellings[0] != self.version:
            version, verbs = self.version, self._graph.stored(VERB)
            folded = pl.Series([fold(lemma) for lemma in verbs["lemma"]], dtype=pl.String)
            self._spellings = version, verbs.with_columns(folded=folded)
        typed, folded_lemma = self._value("text", text), pl.col("folded")
        found = (
            self._spellings[1]
            .filter(folded_lemma.str.contains(fold(typed), literal=True))
            .sort(
                pl.col("lemma") != typed,
                ~folded_lemma.str.starts_with(fold(typed)),
                folded_lemma.str.len_chars(),
                "folded",
                "id",
            )
        )
        return from_table(found.head(limit).select("id", "language", verb="lemma"))
