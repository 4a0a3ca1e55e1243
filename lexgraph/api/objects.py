"""Object marking, and parsing raw text into a corpus."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexgraph.api.base import Base, data_frame
from lexgraph.errors import NotFoundError, UsageError, unknown
from lexgraph.graph.engine import Rows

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
        return self._about_objects("objects", verb=verb, **options)

    def object_nouns(self, verb: str, **options: Any) -> "pd.DataFrame":
        """A verb's most frequent objects. It takes the preset and the filters of `objects`."""
        return self._about_objects("object_nouns", verb=verb, **options)

    def object_examples(self, verb: str, **options: Any) -> "pd.DataFrame":
        """The sentences behind a verb's counts, of one `kind` or `noun` if given."""
        return self._about_objects("object_examples", verb=verb, **options)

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

    def parse(self, *paths: str | Path, model: str) -> Iterator[str]:
        """Parses text files with a spaCy pipeline, and yields each sentence in CoNLL-U."""
        from lexgraph.corpus.parsing import load_pipeline, parsed
        from lexgraph_loaders.text import read_text

        if not paths:
            raise UsageError("Give a text file to parse.")
        pipeline = load_pipeline(model)
        for path in map(Path, paths):
            text = read_text(path)
            with self._progress.step(f"Parsing {path.name}", len(text)) as advance:
                for number, sentence in enumerate(parsed(text, pipeline, advance), 1):
                    yield f"# sent_id = {'_'.join(path.name.split())}:{number}\n{sentence}"

    def _about_objects(self, query: str, **options: Any) -> "pd.DataFrame":
        if not self._graph.rows("MATCH (o:ObjectCount) RETURN o.id LIMIT 1").values:
            raise NotFoundError(
                "This lexicon has no corpus with partitive and total objects. "
                "Import a Finnish or Estonian one with `lexgraph import corpus FILE`."
            )
        for flag in _USUAL_TAGS:
            if (wanted := options.get(f"{flag}s")) is not None:
                options[f"{flag}s"] = self._attested(flag, self._value("texts", wanted))
        return self.query(query, **options)

    def _attested(self, flag: str, wanted: list[str]) -> list[str] | None:
        """Tags as the corpora spell them: a slip would otherwise just match nothing."""
        rows = self._graph.rows(f"MATCH (o:ObjectCount) RETURN DISTINCT o.{flag}").values
        tags = {tag.lower(): tag for tag in [*_USUAL_TAGS[flag], *(tag for [tag] in rows)] if tag}
        for tag in wanted:
            if tag.lower() not in tags:
                choices = sorted(tags.values())
                raise unknown(flag, tag, choices, f"Choose among {', '.join(choices)}.")
        return [tags[tag.lower()] for tag in wanted] or None
