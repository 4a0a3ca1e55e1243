"""The addresses of views, and what each count opens."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, urlencode

from lexgraph.queries.catalogue import find_query

PAGING = ("skip", "limit")
# The columns that say what a row is about.
_KEYS = ("complement", "frame", "head", "language", "noun", "regularity", "sense", "slot", "source")

# (query, column) -> the query that lists what is counted. It gets each parameter that it takes
# from the row's keys or the first query, and those in the mapping from the column named there.
_OPENS: dict[tuple[str, str], tuple[str, dict[str, str]]] = {
    ("case_frames", "count"): ("sentences", {}),
    ("classes_per_table", "classes"): ("classes", {"tables": "ladl"}),
    ("classes_per_table", "verbs"): ("table_verbs", {"table": "ladl"}),
    ("classifications", "classes"): ("classes", {"classification": "name"}),
    ("clusterings", "verbs"): ("frequencies", {}),
    ("complements", "count"): ("complement_sentences", {}),
    ("corpora", "structures"): ("frequencies", {"source": "corpus"}),
    ("family_outline", "count"): ("sentences", {}),
    ("frequencies", "count"): ("sentences", {}),
    ("heads", "count"): ("complement_sentences", {}),
    ("implications", "evidence"): ("regularity_verbs", {}),
    ("linking_coverage", "ambiguous"): ("ambiguous_frames", {}),
    ("one_resource_verbs", "entries"): ("readings", {}),
    ("polysemous_verbs", "readings"): ("readings", {}),
    ("sense_outline", "count"): ("sense_sentences", {}),
    ("senses", "count"): ("sense_sentences", {}),
    ("sketch", "count"): ("slot_sentences", {}),
    ("sketch", "slot_count"): ("slot_sentences", {"head": ""}),
    ("suggestions", "evidence"): ("regularity_verbs", {}),
    ("suggestions", "count"): ("suggestion_sentences", {}),
    ("missing_frames", "count"): ("attested_sentences", {}),
    ("missing_verbs", "count"): ("sentences", {}),
    ("attested_frames", "frame_count"): ("attested_sentences", {}),
    ("unwritten_entries", "count"): ("sentences", {}),
    ("verb_usage", "count"): ("sentences", {}),
    **{
        (query, kind): ("object_examples", {"kind": "column"})
        for query in ("objects", "object_nouns")
        for kind in ("partitive", "total", "negated")
    },
}


def url(path: str, subject: str = "", /, **parameters: Any) -> str:
    """A view's address. Parameters without a value are left out."""
    given = {
        name: "; ".join(map(str, value)) if isinstance(value, list) else value
        for name, value in parameters.items()
        if value not in (None, "", [])
    }
    return path + quote(subject, safe=":") + (f"?{urlencode(given, safe=':,')}" if given else "")


def opened(query: str, given: Mapping[str, Any], row: Mapping[str, Any], column: str) -> str | None:
    """The address of what a cell counts, if it is a count."""
    if column == "size" and "id" in row and query != "shared_concept":
        target, renamed = "members", {"class": "id"}
    elif (query, column) in _OPENS and row[column]:
        target, renamed = _OPENS[query, column]
    else:
        return None
    known = {**given, **{name: row[name] for name in _KEYS if name in row}}
    known |= {name: {**row, "column": column}.get(other) for name, other in renamed.items()}
    if "verb" in row:
        known["verb"] = verb_id(row["verb"], language(given, row))
    names = [each.name for each in find_query(target).parameters if each.name not in PAGING]
    return url("/query/", target, **{name: known.get(name) for name in names})


def language(given: Mapping[str, Any], row: Mapping[str, Any]) -> str | None:
    """The language of the lemmas in a row, where the row or its question tells."""
    of_verb = (given.get("verb") or "").rpartition(":")[0]
    return row.get("language") or given.get("language") or of_verb or None


def verb_id(verb: str, language: str | None) -> str:
    return verb if language is None or verb.startswith(f"{language}:") else f"{language}:{verb}"
