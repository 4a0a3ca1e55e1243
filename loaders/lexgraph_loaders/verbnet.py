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
from lexgraph_loaders.text import plain_name, read_head, read_text
from lexgraph_loaders.words import check_lemmas

MAX_DEPTH = 100
MAX_ELEMENTS = 2_000_000

# Attributes that only one of the two resources has.
_LANGUAGE_MARKS = {
    "fr": re.compile(r"<(VN\w*CLASS\s[^<>]*\b(ladl|lvf)|DESCRIPTION\s[^<>]*\bsyntax)\s*="),
    "en": re.compile(
        r"<(MEMBER\s[^<>]*\b(wn|grouping)|DESCRIPTION\s[^<>]*\bdescriptionNumber)\s*="
    ),
}
_EXPORTED = re.compile(r"<VERBNET|<!-- Exported by lexgraph")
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
    "all_roles": {"name": _TEXT, "roles": _TEXTS},
}


@dataclass(frozen=True)
class VerbNet:
    """In each table `name` is the class. A subclass lists only what it adds to its parent."""

    classes: pl.DataFrame
    members: pl.DataFrame
    roles: pl.DataFrame
    frames: pl.DataFrame
    """`terms` has the elements of SYNTAX, each with the prepositions that stand before it."""
    all_roles: pl.DataFrame
    """name, roles: every role of the class, the inherited ones first."""


def recognises(path: Path) -> bool:
    if re.fullmatch(r"\w+-\d[\d.]*\.xml", plain_name(path)):
        return True
    head = read_head(path)
    return bool(re.match(r"\W*<", head) and re.search(r"<VNCLASS[\s>]", head))


def language_of(path: Path) -> str | None:
    """The language that the file declares, or that of the resource whose attributes it has."""
    text = read_text(path)
    if declared := re.search(r"""\bxml:lang\s*=\s*["']([A-Za-z]+)""", text):
        return declared[1].lower()
    return next((language for language, mark in _LANGUAGE_MARKS.items() if mark.search(text)), None)


def is_export(path: Path) -> bool:
    """Whether lexgraph wrote the file, by its VERBNET element or its opening comment."""
    return _EXPORTED.search(read_head(path)[:1024]) is not None


def read(paths: Iterable[Path]) -> VerbNet:
    rows: dict[str, list[tuple[Any, ...]]] = {table: [] for table in _SCHEMAS}
    owners: dict[str, Path] = {}
    roles: dict[str | None, list[str]] = {}
    for path in paths:
        for element, lineage in _classes(path):
            name = lineage[-1]
            if name in owners:
                cause = f"the class {name} is already defined in {owners[name]}"
                raise InputError(path, None, cause, "Keep one of the two")
            owners[name] = path
            ladl = " ".join(element.get("ladl", "").split())
            parent = lineage[-2] if lineage[1:] else None
            declared: dict[str, Element] = {}
            for role in element.iterfind("THEMROLES/THEMROLE"):
                declared.setdefault(_attribute(path, role, "type", name), role)
            roles[name] = list(dict.fromkeys([*roles.get(parent, []), *declared]))
            place = (name, parent, lineage[0], len(lineage))
            rows["classes"].append((*place, ladl, _tables(ladl), plain_name(path)))
            rows["all_roles"].append((name, roles[name]))
            rows["members"] += [(name, *member) for member in _members(path, element)]
            rows["roles"] += [
                (name, label, _restrictions(path, role)) for label, role in declared.items()
            ]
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
        _check_depth(path, "subclasses", len(lineage))
        yield element, lineage
        pending += [(below, lineage) for below in element.iterfind("SUBCLASSES/VNSUBCLASS")]


def _check_depth(path: Path, what: str, depth: int) -> None:
    if depth > MAX_DEPTH:
        cause = f"its {what} nest more than {MAX_DEPTH} deep, the limit"
        raise InputError(path, None, cause, "Check that it is the right file")


def _attribute(path: Path, element: Element, name: str, place: str) -> str:
    if value := " ".join(element.get(name, "").split()):
        return value
    raise InputError(path, None, f"a {element.tag} in {place} has no {name}", "Give it one")


def _tables(formula: str) -> list[str]:
    """36DT and 37E for `36DT[+N2 bénéficiaire] et 37E`."""
    return list(dict.fromkeys(re.findall(r"\b\d\w*", re.sub(r"\[[^\[\]]*\]", " ", formula))))


def _members(path: Path, element: Element) -> Iterator[tuple[str, bool]]:
    """Each member's lemma, and whether it is reflexive."""
    for member in element.iterfind("MEMBERS/MEMBER"):
        written = " ".join(member.get("name", "").replace("_", " ").split())
        check_lemmas(path, [(None, written)])
        if lemma := _REFLEXIVE.sub("", written):
            yield lemma, lemma != written


def _restrictions(path: Path, group: Element, depth: int = 0) -> str:
    """Such as `(-region & +location) | +animate`."""
    _check_depth(path, "restrictions", depth)
    if group.tag == "SELRESTR":
        return group.get("Value", "") + group.get("type", "")
    terms = list(filter(None, (_restrictions(path, each, depth + 1) for each in group)))
    if len(terms) > 1:
        terms = [f"({term})" if re.search(" [&|] ", term) else term for term in terms]
    return (" | " if group.get("logic") == "or" else " & ").join(terms)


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
    after_se = False
    for element in frame.iterfind("SYNTAX/*"):
        if element.tag == "PREP":
            prepositions = _prepositions(element)
            continue
        if element.tag == "LEX" and element.get("value") == "se":
            after_se = True
            continue
        pronominal = element.get("pronominal") == "true" or (after_se and element.tag == "VERB")
        yield {
            "tag": "SE" if pronominal else element.tag,
            "role": _role(element.get("value", "")),
            "prepositions": prepositions,
            "function": element.get("function", ""),
            "modifier": element.get("modifier") or element.get("restr") or _syntactic(element),
        }
        prepositions = []


def _role(value: str) -> str:
    """VerbNet writes NP for a phrase with no role, and ? before one that may be left out."""
    return "" if value == "NP" else value.strip(" ?")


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
