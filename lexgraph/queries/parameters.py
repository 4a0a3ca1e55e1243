"""A query's parameters: from what a user typed to what the graph holds."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from lexgraph.errors import NotFoundError, UsageError, unknown
from lexgraph.graph.engine import Reader, column
from lexgraph.queries.catalogue import Query
from lexgraph.queries.classifications import main_classification
from lexgraph.queries.lookups import LOOKUPS
from lexgraph.queries.units import find_unit
from lexgraph.queries.verbs import find_language, find_verb, split_verbs
from lexgraph.valency.notation import typed_frame

ALL_ROWS = 2**31 - 1
# An empty list of these filters nothing out.
_FILTERS = ("moods", "voices", "clauses")


def bind(graph: Reader, query: Query, given: Mapping[str, Any]) -> dict[str, Any]:
    """A checked value for each of the query's parameters and lookups. None counts as not given."""
    names = [parameter.name for parameter in query.parameters]
    usage = f"Usage: {query.name} {' '.join(map(str, query.parameters))}".strip()
    for name in given.keys() - names:
        raise unknown(f"parameter of {query.name} named", name, names, usage)
    values: dict[str, Any] = {}
    for parameter in query.parameters:
        value = given.get(parameter.name)
        value = parameter.default if value is None else value
        if value is None and parameter.required:
            raise UsageError(f"{query.name} needs {parameter.name}: {parameter.meaning}. {usage}")
        try:
            values[parameter.name] = (
                None if value is None else convert(graph, parameter.kind, value)
            )
        except ValueError as error:
            raise UsageError(f"{parameter.name} must be {error}, not '{value}'.") from None
        if parameter.kind in _FILTERS and not values[parameter.name]:
            values[parameter.name] = None
    if values.get("classification", "") is None:
        values["classification"] = main_classification(graph, values)
    return values | {name: LOOKUPS[name](graph, values) for name in query.lookups}


def convert(graph: Reader, kind: str, value: Any) -> Any:
    """The value of one kind. A kind in the plural is a list, typed with spaces between items."""
    if "|" in kind:
        return _choice(_text(value), kind.split("|"))
    if kind in _SCALARS:
        return _SCALARS[kind](_text(value))
    if kind in _LOOKUPS:
        return _LOOKUPS[kind](graph, _text(value))
    if kind == "verbs" and isinstance(value, str):
        value = split_verbs(value)
    # Frames have commas in them, and labels and groups may have spaces.
    separators = r"\s*;\s*|\s+(?=[\w-]+:)" if kind == "frames" else r"[\s;,]+"
    if kind == "tables" and isinstance(value, str):
        with suppress(NotFoundError):
            return [_table(graph, _text(value))] if value else []
        separators = r"\s*;\s*" if ";" in value else separators
    items = re.split(separators, value) if isinstance(value, str) else _listed(value)
    converted = [convert(graph, _singular(kind), item) for item in items if item != ""]
    return list(dict.fromkeys(converted))


def _singular(kind: str) -> str:
    return "class" if kind == "classes" else kind.removesuffix("s")


def _listed(value: Any) -> list[Any]:
    return list(value) if hasattr(value, "__iter__") else [value]


def _text(value: object) -> str:
    text = unicodedata.normalize("NFC", str(value)).strip()
    # Python gives the bytes of an argument that are not UTF-8 as surrogates.
    if re.search("[\ud800-\udfff]", text):
        raise UsageError(f"{text!a} is not UTF-8. Check your terminal's encoding.")
    return text


def _choice(text: str, choices: list[str]) -> str:
    if text.lower() not in choices:
        raise ValueError(" or ".join(choices))
    return text.lower()


def _count(text: str) -> int:
    if text == "all":
        return ALL_ROWS
    if not (text.isascii() and text.isdigit()):
        raise ValueError("a whole number, 0 or more")
    return int(text) if len(text) < 10 else ALL_ROWS


def _integer(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise ValueError("a whole number")
    return int(text)


def _number(text: str) -> float:
    try:
        if math.isfinite(number := float(text)):
            return number
    except ValueError:
        pass
    raise ValueError("a number")


def _fraction(text: str) -> float:
    if not 0 <= (number := _number(text)) <= 1:
        raise ValueError("a number from 0 to 1")
    return number


def _flag(text: str) -> bool:
    if text.lower() not in {"true", "false", "yes", "no"}:
        raise ValueError("true or false")
    return text.lower() in {"true", "yes"}


def _node(
    label: str, what: str, tidy: Callable[[str], str] = str, gone: str = ""
) -> Callable[[Reader, str], str]:
    """`gone` is the command that lists nodes whose id is a digest of their content."""

    def lookup(graph: Reader, text: str) -> str:
        for spelling in dict.fromkeys([text, tidy(text)]):
            if column(graph, f"MATCH (n:{label} {{id: $id}}) RETURN n.id LIMIT 1", id=spelling):
                return spelling
        if gone:
            remedy = f"It may be gone since the corpora changed. `lexgraph {gone}` has today's."
            raise unknown(what, text, [], remedy)
        raise unknown(what, text, column(graph, f"MATCH (n:{label}) RETURN n.id AS id"))

    return lookup


def _among(what: str, cypher: str, usual: Sequence[str] = ()) -> Callable[[Reader, str], str]:
    """One of the values that `cypher` gives, or a `usual` one: a slip would just match nothing."""

    def lookup(graph: Reader, text: str) -> str:
        known = {*usual, *filter(None, column(graph, cypher))}
        for value in [text] if text in known else sorted(known):
            if value.lower() == text.lower():
                return value
        remedy = f"Choose among {', '.join(sorted(known))}." if usual else ""
        raise unknown(what, text, known, remedy)

    return lookup


def _tag(flag: str, usual: str) -> Callable[[Reader, str], str]:
    return _among(flag, f"MATCH (o:ObjectCount) RETURN DISTINCT o.{flag}", usual.split())


def _source(graph: Reader, text: str) -> str:
    sources = graph.rows("MATCH (s:Source) RETURN s.id, s.name").values
    for source_id, name in sorted(sources):
        if text in (source_id, name):
            return str(source_id)
    raise unknown("source", text, [name for _, name in sources], "`lexgraph sources` lists them.")


def _table(graph: Reader, text: str) -> str:
    """A LADL table, or a group of another lexicon."""
    ladl = "MATCH (t:LadlTable) RETURN t.id AS id"
    if text in (tables := column(graph, ladl)):
        return text
    groups = column(graph, "MATCH (e:Entry) UNWIND e.groups AS name RETURN DISTINCT name")
    for spelling in (text, text.upper().removeprefix("V_")):
        if spelling in groups or spelling in tables:
            return spelling
    raise unknown("LADL table" if tables else "group", text, [*tables, *groups])


def _frame_spelling(text: str) -> str:
    try:
        return typed_frame(text)
    except UsageError:
        return text


_SCALARS: dict[str, Callable[[str], Any]] = {
    "text": str,
    "count": _count,
    "integer": _integer,
    "number": _number,
    "fraction": _fraction,
    "flag": _flag,
}
_LOOKUPS: dict[str, Callable[[Reader, str], str]] = {
    "verb": find_verb,
    "language": find_language,
    "source": _source,
    "lexicon": _among("lexicon", "MATCH (e:Entry) RETURN DISTINCT e.resource AS name"),
    "table": _table,
    "frame": _node("Frame", "frame", _frame_spelling),
    "class": _node("VerbClass", "class", str.lower),
    "classification": _node("Classification", "classification"),
    "sense": _node("Cluster", "sense", gone="senses"),
    "family": _node("Family", "family", gone="families"),
    "unit": find_unit,
    "role": _node("Role", "role", str.capitalize),
    "complement": _among("complement", "MATCH (c:Complement) RETURN c.id AS id"),
    "mood": _tag("mood", "Ind Cnd Imp Pot"),
    "voice": _tag("voice", "Act Pass"),
    "clause": _tag("clause", "root ccomp xcomp csubj advcl acl conj parataxis"),
}
