"""Any lexicon's entries, frames and slots as tables, whatever format it came in.

Each function takes a language, and may be narrowed to some lexicons and to some bare lemmas.
"""

from collections.abc import Collection, Mapping
from typing import Any

import polars as pl

from lexgraph.graph.engine import Reader, column
from lexgraph.graph.schema import BOOLEAN, INTEGER, INTEGERS, TEXT, TEXTS
from lexgraph.valency.frames import Slot, realisations, slots_of

Names = Collection[str] | None
Fields = Mapping[str, tuple[str, pl.DataType]]

_ENTRIES = "MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)"
_LEXICONS = f"""{_ENTRIES} RETURN e.resource AS name, v.language AS language,
    count(e) AS entries, count(e.words) > 0 AS has_constructions,
    sum(CASE WHEN size(e.roles) > 0 THEN 1 ELSE 0 END) > 0 AS has_roles"""
_KEYS: Fields = {
    "entry": ("e.id", TEXT),
    "lexicon": ("e.resource", TEXT),
    "verb": ("v.lemma", TEXT),
}


def lexicons(graph: Reader, language: str | None = None) -> pl.DataFrame:
    """name, language, entries, has_constructions, has_roles."""
    columns = {"name": TEXT, "language": TEXT, "entries": INTEGER}
    columns |= {"has_constructions": BOOLEAN, "has_roles": BOOLEAN}
    found = graph.table(_LEXICONS).cast(pl.Schema(columns)).drop_nulls("name").sort("name")
    return found.filter(language=language) if language else found


def verbnets(graph: Reader) -> list[str]:
    """The names of the lexicons that are VerbNets, whose entries are members of classes."""
    return sorted(column(graph, "MATCH (s:Source {kind: 'verbnet'}) RETURN s.name"))


def entries(
    graph: Reader, language: str, lexicons: Names = None, verbs: Names = None
) -> pl.DataFrame:
    """entry, lexicon, verb, name, words, gloss, example, and the lists groups and roles."""
    fields: Fields = {
        **{name: (f"e.{name}", TEXT) for name in ("name", "words", "gloss", "example")},
        **{name: (f"e.`{name}`", TEXTS) for name in ("groups", "roles")},
    }
    found = _select(graph, "", fields, language, lexicons, verbs).sort("entry")
    return found.with_columns(pl.col("groups", "roles").fill_null([]))


def constructions(
    graph: Reader, language: str, lexicons: Names = None, verbs: Names = None
) -> pl.DataFrame:
    """entry, lexicon, verb, number, name, words, construction, and what `slots` reads."""
    fields: Fields = {
        "number": ("r.number", INTEGER),
        "name": ("r.name", TEXT),
        "words": ("r.words", TEXT),
        "construction": ("c.id", TEXT),
        **{name: (f"r.{name}", TEXTS) for name in ("roles", "restrictions", "positions")},
    }
    path = "-[r:HAS_CONSTRUCTION]->(c:Construction)"
    return _select(graph, path, fields, language, lexicons, verbs).sort("entry", "number")


def slots(row: Mapping[str, Any]) -> tuple[Slot, ...]:
    """The slots of one row of `constructions`."""
    described = zip(
        slots_of(row["construction"]),
        row["restrictions"],
        row["roles"],
        row["positions"],
        strict=True,
    )
    return tuple(
        Slot(slot.forms, slot.is_optional, tuple(kinds.split(",")) if kinds else (), role, position)
        for slot, kinds, role, position in described
    )


def common_frames(constructions: pl.DataFrame) -> pl.DataFrame:
    """entry, lexicon, verb, number, frame, slots: each frame that each construction allows."""
    allowed = pl.DataFrame(
        [
            (construction, frame, list(numbers))
            for construction in constructions["construction"].unique()
            for frame, numbers in realisations(slots_of(construction))
        ],
        schema={"construction": TEXT, "frame": TEXT, "slots": INTEGERS},
        orient="row",
    )
    return (
        constructions.select(*_KEYS, "number", "construction")
        .join(allowed, on="construction", maintain_order="left_right")
        .drop("construction")
    )


def own_frames(
    graph: Reader, language: str, lexicons: Names = None, verbs: Names = None
) -> pl.DataFrame:
    """entry, lexicon, verb, frame, marked: the frames in the lexicon's own notation, or labels."""
    fields: Fields = {"frame": ("f.id", TEXT), "marked": ("r.marked", TEXTS)}
    found = _select(graph, "-[r:HAS_FRAME]->(f:Frame)", fields, language, lexicons, verbs)
    return found.sort("entry", "frame")


def features(
    graph: Reader, language: str, lexicons: Names = None, verbs: Names = None
) -> pl.DataFrame:
    """entry, lexicon, verb, feature, value: the cells that hold `+` or a word."""
    fields: Fields = {"feature": ("f.name", TEXT), "value": ("r.value", TEXT)}
    found = _select(graph, "-[r:HAS_FEATURE]->(f:Feature)", fields, language, lexicons, verbs)
    return found.sort("entry", "feature", "value")


def _select(
    graph: Reader, path: str, fields: Fields, language: str, lexicons: Names, verbs: Names
) -> pl.DataFrame:
    conditions = ["v.language = $language"]
    values: dict[str, Any] = {"language": language}
    if lexicons is not None:
        conditions.append("e.resource IN $lexicons")
        values["lexicons"] = sorted(lexicons)
    if verbs is not None:
        conditions.append("v.id IN $verbs")
        values["verbs"] = sorted(f"{language}:{lemma}" for lemma in verbs)
    fields = {**_KEYS, **fields}
    schema = pl.Schema({name: dtype for name, (_, dtype) in fields.items()})
    if [] in values.values():
        return pl.DataFrame(schema=schema)
    returned = ", ".join(f"{value} AS `{name}`" for name, (value, _) in fields.items())
    cypher = f"{_ENTRIES}{path} WHERE {' AND '.join(conditions)} RETURN {returned}"
    return graph.table(cypher, values).cast(schema)
