"""A query's answer as a page needs it: its rows, their links, and its other forms."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import pandas as pd
from markupsafe import Markup, escape

from lexgraph.formats import records, telling_columns
from lexgraph.queries.catalogue import find_query
from lexgraph.web import links

PAGE = 50
SHORT = 8
# Columns that only serve to link the others.
_HIDDEN = ("regularity", "position")


class Answer:
    """With `size`, the frame is one page and a row more, which tells that another follows."""

    def __init__(self, frame: pd.DataFrame, size: int | None = None) -> None:
        self.query = find_query(frame.attrs["query"])
        self.parameters: dict[str, Any] = frame.attrs["parameters"]
        self.cypher: str = frame.attrs["cypher"]
        self.language: str | None = None
        """That of its verbs, where neither a row nor a parameter tells."""
        self.rows = records(frame)
        self.more = size is not None and len(self.rows) > size
        self.rows = self.rows[:size]
        self.columns = [name for name in telling_columns(self.rows) if name not in _HIDDEN]

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def about_classes(self) -> bool:
        return self.query.takes("classification") and self.query.name != "shared_concept"

    def url(self, **changes: Any) -> str:
        """The address of the whole answer."""
        given = {name: v for name, v in self.parameters.items() if name not in links.PAGING}
        return links.url("/query/", self.query.name, **given | changes)

    def opens(self, row: Mapping[str, Any], column: str) -> str | None:
        return links.opened(self.query.name, self.parameters, row, column)

    def verb_url(self, row: Mapping[str, Any], verb: str) -> str:
        language = links.language(self.parameters, row) or self.language
        return links.url("/verb/", links.verb_id(verb, language))

    def entry_url(self, row: Mapping[str, Any]) -> str:
        return links.url("/entry/", links.verb_id(row["headword"], row.get("language")))

    def class_url(self, class_id: str) -> str:
        return links.url("/class/", class_id, classification=self.classification)

    @property
    def classification(self) -> str | None:
        """The one that it is about, unless that is the default."""
        name: str | None = self.parameters.get("classification")
        return None if name == "default" else name


def marked(row: Mapping[str, Any]) -> Markup:
    """A sentence with its verb in bold and the heads of its complements highlighted."""
    text = row["text"]
    starts = row.get("head_starts") or [row.get("head_start")]
    stops = row.get("head_stops") or [row.get("head_stop")]
    tags = {(start, stop): "mark" for start, stop in zip(starts, stops, strict=True) if stop}
    tags[row["start"], row["stop"]] = "b"
    pieces = []
    for start, stop in pairwise(sorted({0, len(text), *(end for span in tags for end in span)})):
        tag = tags.get((start, stop))
        piece = escape(text[start:stop])
        pieces.append(Markup("<{0}>{1}</{0}>").format(tag, piece) if tag else piece)
    return Markup().join(pieces)
