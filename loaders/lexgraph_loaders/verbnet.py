"""VerbNet XML: the English VerbNet, the French Verb∋Net, and classes exported in their form."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError
from xml.parsers import expat

import polars as pl
from defusedxml import DefusedXmlException, ElementTree

from lexgraph_loaders.errors import InputError
from lexgraph_loaders.text import plain_name, read_bytes, read_text

MAX_CLASS_DEPTH = 100
MAX_ELEMENTS = 2_000_000

# Attributes that only one of the two resources has.
_LANGUAGE_MARKS = {
    "fr": re.compile(r"<(VN\w*CLASS\s[^<>]*\b(ladl|lvf)|DESCRIPTION\s[^<>]*\bsyntax)\s*="),
    "en": re.compile(
        r"<(MEMBER\s[^<>]*\b(wn|grouping)|DESCRIPTION\s[^<>]*\bdescriptionNumber)\s*="
    ),
}
_REFLEXIVE = re.compile(r"^(?:se |s['’] ?)| (?:se|s['’])$")

_TEXT, _TEXTS = pl.String(), pl.List(pl.String)
_TERM = pl.Struct(
    {"tag": _TEXT, "role": _TEXT, "prepositions": _TEXTS, "function": _TEXT, "modifier": _TEXT}
)
_SCHEMAS: dict[str, dict[str, pl.DataType]] = {
    "classes": {
        "name": _TEXT,
        "parent": _TEXT,
        "top": _TEXT,
        "depth": pl.Int64(),
        "ladl": _TEXT,
        "tables": _TEXTS,
        "file": _TEXT,
    },
    "members": {"name": _TEXT, "lemma": _TEXT, "reflexive": pl.Boolean()},
    "roles": {"name": _TEXT, "role": _TEXT, "restrictions": _TEXT},
    "frames": {
        "name": _TEXT,
        "primary": _TEXT,
        "example": _TEXT,
        "semantics": _TEXT,
        "terms": pl.List(_TERM),
    },
}


@dataclass(frozen=True)
class VerbNet:
    """In each table `name` is the class. A subclass lists only what it adds to its parent."""

    classes: pl.DataFrame
    members: pl.DataFrame
    roles: pl.DataFrame
    frames: pl.DataFrame
    """`terms` has the elements of SYNTAX, each with the prepositions that stand before it."""


def recognises(path: Path) -> bool:
    if re.fullmatch(r"\w+-\d[\d.]*\.xml", plain_name(path)):
        return True
    head = read_bytes(path, 2**14).replace(b"\0", b"")
    return bool(re.match(rb"\W*<", head) and re.search(rb"<VNCLASS[\s>]", head))


def language_of(path: Path) -> str | None:
    """The language that the file declares, or that of the resource whose attributes it has."""
    text = read_text(path)
    if declared := re.search(r"""\bxml:lang\s*=\s*["']([A-Za-z]+)""", text):
        return declared[1].lower()
    return next((language for language, mark in _LANGUAGE_MARKS.items() if mark.search(text)), None)


def is_export(path: Path) -> bool:
    """Whether lexgraph wrote the file: it puts all its classes under one VERBNET element."""
    return b"<VERBNET" in read_bytes(path, 2**10).replace(b"\0", b"")


def read(paths: Iterable[Path]) -> VerbNet:
    rows: dict[str, list[tuple[Any, ...]]] = {table: [] for table in _SCHEMAS}
    owners: dict[str, Path] = {}
    for path in paths:
        for element, lineage in _classes(path):
            name = lineage[-1]
            if name in owners:
                cause = f"the class {name} is already defined in {owners[name]}"
                raise InputError(path, None, cause, "Keep one of the two")
            owners[name] = path
            ladl = " ".join(element.get("ladl", "").split())
            parent = lineage[-2] if lineage[1:] else None
            rows["classes"].append(
                (name, parent, lineage[0], len(lineage), ladl, _tables(ladl), plain_name(path))
            )
            for member in element.iterfind("MEMBERS/MEMBER"):
                written = " ".join(member.get("name", "").replace("_", " ").split())
                if lemma := _REFLEXIVE.sub("", written):
                    rows["members"].append((name, lemma, lemma != written))
            for role in element.iterfind("THEMROLES/THEMROLE"):
                label = _attribute(path, role, "type", name)
                rows["roles"].append((name, label, _restrictions(role)))
            rows["frames"] += [(name, *_frame(each)) for each in element.iterfind("FRAMES/FRAME")]
    return VerbNet(
        *(pl.DataFrame(rows[table], schema, orient="row") for table, schema in _SCHEMAS.items())
    )


def _parse(path: Path) -> Element:
    text = read_text(path)
    if text.count("<") > 2 * MAX_ELEMENTS:
        cause = f"it has more than {MAX_ELEMENTS:,} XML elements, the limit for a file"
        raise InputError(path, None, cause, "Split it into several files")
    body = text.lstrip()
    try:
        root: Element = ElementTree.fromstring(body)
    except ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(body))
        cause = f"it is not well-formed XML ({expat.ErrorString(error.code)})"
        raise InputError(path, line, cause, "Mend it; if it is cut off, copy it again") from error
    except DefusedXmlException as error:
        cause = "it declares XML entities, which are not expanded"
        raise InputError(path, None, cause, "Write their text out in place") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def _classes(path: Path) -> Iterator[tuple[Element, tuple[str, ...]]]:
    """Each class and subclass, with the names from its top class down to itself."""
    pending: list[tuple[Element, tuple[str, ...]]]
    pending = [(top, ()) for top in _parse(path).iter("VNCLASS")]
    if not pending:
        cause = "it has no VNCLASS element, so it is not a VerbNet file"
        raise InputError(path, None, cause, "Give files such as amuse-31.1.xml")
    for element, above in pending:
        lineage = (*above, _attribute(path, element, "ID", above[-1] if above else "the file"))
        if len(lineage) > MAX_CLASS_DEPTH:
            cause = f"its subclasses nest more than {MAX_CLASS_DEPTH} deep, the limit"
            raise InputError(path, None, cause, "Check that it is the right file")
        yield element, lineage
        pending += [(below, lineage) for below in element.iterfind("SUBCLASSES/VNSUBCLASS")]


def _attribute(path: Path, element: Element, name: str, place: str) -> str:
    if value := " ".join(element.get(name, "").split()):
        return value
    raise InputError(path, None, f"a {element.tag} in {place} has no {name}", "Give it one")


def _tables(formula: str) -> list[str]:
    """36DT and 37E for `36DT[+N2 bénéficiaire] et 37E`."""
    return list(dict.fromkeys(re.findall(r"\b\d\w*", re.sub(r"\[[^\[\]]*\]", " ", formula))))


def _restrictions(role: Element) -> str:
    either = any(group.get("logic") == "or" for group in role.iter("SELRESTRS"))
    signed = (each.get("Value", "") + each.get("type", "") for each in role.iter("SELRESTR"))
    return (" | " if either else " & ").join(signed)


def _text(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())


def _frame(frame: Element) -> tuple[str, str, str, list[dict[str, Any]]]:
    predicates = [
        f"{'not ' if predicate.get('bool') == '!' else ''}{predicate.get('value', '')}"
        f"({', '.join(argument.get('value', '') for argument in predicate.iter('ARG'))})"
        for predicate in frame.iterfind("SEMANTICS/PRED")
    ]
    return (
        " ".join(each.get("primary", "") for each in frame.iterfind("DESCRIPTION")),
        " / ".join(map(_text, frame.iterfind("EXAMPLES/EXAMPLE"))),
        " ".join(predicates or map(_text, frame.iterfind("SEMANTICS"))),
        list(_terms(frame)),
    )


def _terms(frame: Element) -> Iterator[dict[str, Any]]:
    prepositions: list[str] = []
    for element in frame.iterfind("SYNTAX/*"):
        if element.tag == "PREP":
            prepositions = _prepositions(element)
            continue
        pronominal = element.get("pronominal") == "true"
        yield {
            "tag": "SE" if pronominal else element.tag,
            "role": element.get("value", "").strip(" ?"),
            "prepositions": prepositions,
            "function": element.get("function", ""),
            "modifier": element.get("modifier") or element.get("restr") or _syntactic(element),
        }
        prepositions = []


def _syntactic(element: Element) -> str:
    return " ".join(
        each.get("Value", "") + each.get("type", "") for each in element.iter("SYNRESTR")
    )


def _prepositions(element: Element) -> list[str]:
    """Words, or kinds such as `+loc`. VerbNet parts them by spaces and Verb∋Net by semicolons."""
    words = re.split(r"[\s|]+", element.get("value", ""))
    for each in element.iter("SELRESTR"):
        words += (each.get("Value", "") + each.get("type", "")).split(";")
    return [word.strip("{}? ").replace("_", " ") for word in words if word.strip("{}? ")] or ["any"]
