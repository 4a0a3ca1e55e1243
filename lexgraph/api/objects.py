"""Object marking: which verbs take partitive objects, and which total ones."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from lexgraph.api.base import Base, data_frame
from lexgraph.errors import NotFoundError, unknown
from lexgraph.graph.engine import Rows
from lexgraph.queries import Query

if TYPE_CHECKING:
    import pandas as pd

_CATEGORIES = ("total", "partitive", "mixed")
# A filter may name these even where no corpus has them.
_USUAL_TAGS = {
    "mood": ("Ind", "Cnd", "Imp", "Pot"),
    "voice": ("Act", "Pass"),
    "clause": ("root", "ccomp", "xcomp", "csubj", "advcl", "acl", "conj", "parataxis"),
}


class Objects(Base):
    def objects(self, verb: str | None = None, **options: Any) -> "pd.DataFrame":
        """Each verb's partitive and total objects, and its category: partitive, total or mixed.

        The options are those of `query("objects")`: `preset` ("default" or "paper"), `min_count`,
        the shares `partitive` and `total`, `moods`, `voices`, `clauses`, `category`, `source`.
        """
        answer = self.query("objects", verb=verb, **options)
        if answer.empty and not self._graph.rows("MATCH (o:ObjectCount) RETURN 1 LIMIT 1").values:
            raise NotFoundError(
                "This lexicon has no corpus with partitive and total objects. "
                "Import a Finnish or Estonian one with `lexgraph import corpus FILE`."
            )
        return answer

    def object_nouns(self, verb: str, **options: Any) -> "pd.DataFrame":
        """A verb's most frequent objects. It takes the preset and the filters of `objects`."""
        return self.query("object_nouns", verb=verb, **options)

    def object_examples(self, verb: str, **options: Any) -> "pd.DataFrame":
        """The sentences behind a verb's counts, of one `kind` or `noun` if given."""
        return self.query("object_examples", verb=verb, **options)

    def object_summary(
        self, min_counts: Sequence[int] = (1, 20, 50, 100), **options: Any
    ) -> "pd.DataFrame":
        """How many verbs each category has among those with at least so many objects."""
        verbs = self.objects(**options)
        rows: list[list[Any]] = []
        for least in min_counts:
            found = list(verbs["category"][verbs["partitive"] + verbs["total"] >= least])
            counts = [found.count(category) for category in _CATEGORIES]
            shares = [round(100 * count / len(found), 1) if found else None for count in counts]
            rows.append([least, len(found), *counts, *shares])
        columns = ["min_count", "verbs", *_CATEGORIES, *(f"{c}_percent" for c in _CATEGORIES)]
        summary = data_frame(Rows(columns, rows))
        summary.attrs = verbs.attrs
        return summary

    def _bound(self, name: str, given: dict[str, Any]) -> tuple[Query, dict[str, Any]]:
        """Checks tags and complements, since a slip in one would just match nothing."""
        query, values = super()._bound(name, given)
        for flag, usual in _USUAL_TAGS.items():
            if f"{flag}s" in values:
                cypher = f"MATCH (o:ObjectCount) RETURN DISTINCT o.{flag}"
                tags = [self._among(flag, tag, cypher, usual) for tag in values[f"{flag}s"] or ()]
                values[f"{flag}s"] = tags or None
        if name in ("heads", "complement_sentences"):
            cypher = "MATCH (c:Complement) RETURN c.id AS id"
            values["complement"] = self._among("complement", values["complement"], cypher)
        return query, values

    def _among(self, what: str, text: str, cypher: str, usual: Sequence[str] = ()) -> str:
        """The text as it is spelt in a query's answer."""
        known = {*usual, *(value for [value] in self._graph.rows(cypher).values if value)}
        if text in known:
            return text
        for value in sorted(known):
            if value.lower() == text.lower():
                return value
        remedy = f"Choose among {', '.join(sorted(known))}." if usual else ""
        raise unknown(what, text, known, remedy)
