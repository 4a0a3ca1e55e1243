"""Lexicon-Grammar (LADL) verb tables, and the three files of `tdt-verbes` that describe them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import polars as pl

from lexgraph_loaders.errors import InputError
from lexgraph_loaders.spreadsheet import Row, is_workbook, read_sheets
from lexgraph_loaders.text import plain_name, read_bytes

# The heading by which each kind of sheet is known.
_TABLE, _CLASSES = "<ENT>V", "LGLex"
_FORMULAS, _DESCRIPTIONS = "Construction de base", "Present name of the feature"
_KINDS = (_CLASSES, _FORMULAS, _DESCRIPTIONS, _TABLE)
_MAX_TITLE_ROWS = 30

_ENTRY_COLUMNS = {
    "<ID>": "number",
    _TABLE: "wording",
    "<ENT>Ppv": "clitic",
    "<OPT>": "example",
    "<ENGLISH>": "gloss",
}
_DESCRIPTION_COLUMNS = {
    _DESCRIPTIONS: "feature",
    "Value type": "value_type",
    "Description of the feature": "description",
    "Description de la propriété": "description_fr",
    "Example(s) illustrating the feature": "example",
}
_FORMULA_COLUMNS = {
    "Table": "table",
    _FORMULAS: "construction",
    "Conjonction de propriétés": "properties",
    "Conjonction de négations de propriétés": "negations",
    "Autre formule": "other",
    "Remarques informelles": "remarks",
    "Exemple": "example",
}
_SPELLINGS = {
    heading.casefold(): heading
    for heading in (*_KINDS, *_ENTRY_COLUMNS, *_DESCRIPTION_COLUMNS, *_FORMULA_COLUMNS)
}
# What word processors and spreadsheets make of a minus sign.
_DASHES = {"–": "-", "—": "-", "−": "-"}


@dataclass(frozen=True)
class Ladl:
    tables: pl.DataFrame
    """table, features (its headings, in order), file."""
    entries: pl.DataFrame
    """table, number, lemma, wording, clitic, example, gloss, file, line; `row` numbers them."""
    cells: pl.DataFrame
    """row, feature, value: `+`, `-`, `~`, `?`, `<E>` or a word. A blank cell is `~`."""
    constants: pl.DataFrame
    """table, feature, value: the table of classes."""
    formulas: pl.DataFrame
    """table, construction, properties, negations, other, remarks, example."""
    descriptions: pl.DataFrame
    """feature, value_type, description, description_fr, example."""


class _Sheet(NamedTuple):
    path: Path
    name: str
    kind: str
    headings: list[str]
    rows: list[Row]

    def column(self, heading: str) -> list[str]:
        if heading not in self.headings:
            return [""] * len(self.rows)
        place = self.headings.index(heading)
        return [cells[place] if place < len(cells) else "" for _, cells in self.rows]


def recognises(path: Path) -> bool:
    if re.fullmatch(r"V_\d\w*(\.lgt)?\.(csv|tsv|xlsx?)", plain_name(path)):
        return True
    if is_workbook(path):
        try:
            return bool(_sheets(path))
        except InputError:
            return False
    head = read_bytes(path, 2**14).replace(b"\0", b"").lower()
    marks = b"|".join(re.escape(kind.lower().encode()) for kind in _KINDS)
    return bool(re.search(rb'(?:^\W*|[;,\t|\r\n] *"?)(?:%s) *"? *[;,\t|\r\n]' % marks, head))


def read(paths: Iterable[Path]) -> Ladl:
    sheets: dict[str, list[_Sheet]] = {kind: [] for kind in _KINDS}
    for path in paths:
        if not (found := _sheets(path)):
            cause = f"no row has the heading {_TABLE}, so it is not a LADL verb table"
            raise InputError(path, None, cause, "Give files such as V_32C.lgt.csv")
        for sheet in found:
            sheets[sheet.kind].append(sheet)
    return Ladl(
        *_verb_tables(sheets[_TABLE]),
        constants=pl.DataFrame(
            [cell for sheet in sheets[_CLASSES] for cell in _constants(sheet)],
            schema=dict.fromkeys(["table", "feature", "value"], pl.String),
            orient="row",
        ),
        formulas=_columns(sheets[_FORMULAS], _FORMULA_COLUMNS).filter(pl.col("table") != ""),
        descriptions=_columns(sheets[_DESCRIPTIONS], _DESCRIPTION_COLUMNS).with_columns(
            pl.col("feature").map_elements(_tidy, pl.String)
        ),
    )


def _sheets(path: Path) -> list[_Sheet]:
    """The file's LADL sheets, each cut below its headings."""
    found = []
    for name, rows in read_sheets(path).items():
        for place, row in enumerate(rows[:_MAX_TITLE_ROWS]):
            headings = [_SPELLINGS.get(name.casefold(), name) for name in map(_tidy, row.cells)]
            if kind := next((kind for kind in _KINDS if kind in headings), None):
                body = [below for below in rows[place + 1 :] if not _is_aside(below, row)]
                found.append(_Sheet(path, name, kind, headings, body))
                break
    # A lone sheet goes by the name of its file.
    return found if len(found) > 1 else [sheet._replace(name=path.name) for sheet in found]


def _tidy(heading: str) -> str:
    return " ".join(heading.replace("’", "'").split())


def _is_aside(row: Row, headings: Row) -> bool:
    """The headings again, or a remark that stands alone in a whole row."""
    width = len(headings.cells)
    return row.cells == headings.cells or (
        len(row.cells) == width > 2 and row.cells.count("") == width - 1
    )


def table_name(name: str) -> str:
    """32C for `V_32C.lgt.csv`, `v_32c (2).xlsx`, `table 32C` or `32C.csv`."""
    match = re.search(r"(?i)(?:(?<![a-z])(?:V_|table[ _-]?)|^)(\d[0-9a-z]*)", name)
    return match[1].upper() if match else name.split(".")[0].removeprefix("V_")


def _columns(sheets: list[_Sheet], names: dict[str, str]) -> pl.DataFrame:
    return pl.DataFrame(
        {
            name: [cell for sheet in sheets for cell in sheet.column(heading)]
            for heading, name in names.items()
        },
        schema=dict.fromkeys(names.values(), pl.String),
    )


def _constants(sheet: _Sheet) -> Iterator[tuple[str, str, str]]:
    features = list(map(_tidy, sheet.column("Table")))
    for heading in sheet.headings:
        if heading.startswith("V_"):
            table = table_name(heading)
            for feature, value in zip(features, sheet.column(heading), strict=True):
                yield table, feature, value


def _verb_tables(sheets: list[_Sheet]) -> tuple[pl.DataFrame, pl.DataFrame, pl.DataFrame]:
    owners: dict[str, _Sheet] = {}
    features: list[list[str]] = []
    values: list[str] = []
    for sheet in sheets:
        name = table_name(sheet.name)
        if owners.setdefault(name, sheet) is not sheet:
            cause = f"table {name} is also in {owners[name].path}"
            raise InputError(sheet.path, None, cause, "Import only one of the two")
        _check_rows(sheet)
        is_feature = [bool(h) and h not in _ENTRY_COLUMNS for h in sheet.headings]
        features.append(_told_apart(compress(sheet.headings, is_feature)))
        for row in sheet.rows:
            values.extend(compress(row.cells, is_feature))
    tables = pl.DataFrame(
        [list(owners), features, [sheet.path.name for sheet in sheets]],
        schema={"table": pl.String, "features": pl.List(pl.String), "file": pl.String},
        orient="col",
    )
    places = pl.DataFrame(
        [(name, row.line) for name, sheet in owners.items() for row in sheet.rows],
        schema={"table": pl.String, "line": pl.Int64},
        orient="row",
    )
    lemma = pl.col("wording").str.to_lowercase().str.extract(r"^(?:se\s+|s['’]\s*)?(\S+)")
    # A row added without an <ID> is named after its verb, so its id outlives a sort.
    unnumbered = pl.format("{}-{}", "lemma", pl.col("line").cum_count().over("table", "lemma"))
    entries = (
        places.hstack(_columns(sheets, _ENTRY_COLUMNS))
        .join(tables, on="table", maintain_order="left")
        .with_columns(
            pl.col("clitic").replace("<E>", "").str.replace_all("’", "'"),
            pl.col("gloss").replace(["?", "<E>"], ""),
            lemma=lemma,
        )
        .with_columns(number=pl.when(pl.col("number") == "").then(unnumbered).otherwise("number"))
        .with_row_index("row")
    )
    cells = (
        entries.select("row", feature="features")
        .explode("feature")
        .drop_nulls()
        .with_columns(value=pl.Series(values, dtype=pl.String).replace({"": "~"} | _DASHES))
    )
    return tables, entries.drop("features"), cells


def _told_apart(names: Iterable[str]) -> list[str]:
    """The names, with a number added to each repeat."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[name] += 1
        distinct.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return distinct


def _check_rows(sheet: _Sheet) -> None:
    if not sheet.rows:
        cause = "the table has headings but no verbs"
        raise InputError(sheet.path, None, cause, "Check that it was saved whole")
    width = max(place for place, heading in enumerate(sheet.headings, start=1) if heading)
    lines: dict[str, int] = {}
    for (line, cells), verb, number in zip(
        sheet.rows, sheet.column(_TABLE), sheet.column("<ID>"), strict=True
    ):
        if len(cells) < width or any(cells[width:]):
            cause = f"the row does not fit the {width} headings: it has {len(cells)} cells"
            remedy = "Mend the row, quoting cells that hold the delimiter, or copy the file again"
        elif not verb[:1].isalpha():
            cause = f"the {_TABLE} cell holds '{verb}', which is no verb"
            remedy = "Fill it in, or delete the row"
        elif number and lines.setdefault(number, line) != line:
            cause = f"line {lines[number]} has the same <ID>, {number}"
            remedy = "Give one of them a new number, or none"
        else:
            continue
        raise InputError(sheet.path, line, cause, remedy)
