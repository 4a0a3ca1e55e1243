"""Lexicon-Grammar (LADL) verb tables, and the three files of `tdt-verbes` that describe them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from lexgraph_loaders.errors import InputError
from lexgraph_loaders.ladl_sheets import (
    CLASSES,
    DESCRIPTION_COLUMNS,
    DESCRIPTIONS,
    ENTRY_COLUMNS,
    FORMULA_COLUMNS,
    FORMULAS,
    KINDS,
    TABLE,
    Sheet,
    is_verb_table,
    recognises,
    sheets_of,
    table_name,
    tidy,
    why_skipped,
)
from lexgraph_loaders.marks import column_signs, sign
from lexgraph_loaders.words import check_lemmas

__all__ = ["Ladl", "read", "recognises", "table_name", "why_skipped"]

_EMPTY = "<E>"
# Signs alone, such as +/-, or a spreadsheet's error, such as #NAME?.
_NO_WORD = re.compile(r"\W+|#.*[?!]|Err ?:\d+")


@dataclass(frozen=True)
class Ladl:
    tables: pl.DataFrame
    """table, features (its headings, in order), file."""
    entries: pl.DataFrame
    """table, number, lemma, wording, clitic, example, gloss, file, line; `row` numbers them."""
    cells: pl.DataFrame
    """row, feature, value: `+`, `-`, `~`, `?`, `<E>` or a word. A blank cell is `~`."""
    constants: pl.DataFrame
    """table, feature, value: the table of classes. `+` and `++` hold for every row of the table,
    `o` is coded row by row, and `?+` is only a guess."""
    formulas: pl.DataFrame
    """table, construction, properties, negations, other, remarks, example."""
    descriptions: pl.DataFrame
    """feature, value_type, description, description_fr, example."""


def read(paths: Iterable[Path]) -> Ladl:
    sheets: dict[str, list[Sheet]] = {kind: [] for kind in KINDS}
    for path in paths:
        for sheet in sheets_of(path):
            sheets[sheet.kind].append(sheet)
    return Ladl(
        *_verb_tables(sheets[TABLE]),
        constants=pl.DataFrame(
            [cell for sheet in sheets[CLASSES] for cell in _constants(sheet)],
            schema=dict.fromkeys(["table", "feature", "value"], pl.String),
            orient="row",
        ),
        formulas=_columns(sheets[FORMULAS], FORMULA_COLUMNS).filter(pl.col("table") != ""),
        descriptions=_columns(sheets[DESCRIPTIONS], DESCRIPTION_COLUMNS).with_columns(
            pl.col("feature").map_elements(tidy, pl.String)
        ),
    )


def _columns(sheets: list[Sheet], names: dict[str, str]) -> pl.DataFrame:
    return pl.DataFrame(
        {
            name: [cell for sheet in sheets for cell in sheet.column(heading)]
            for heading, name in names.items()
        },
        schema=dict.fromkeys(names.values(), pl.String),
    )


def _constants(sheet: Sheet) -> Iterator[tuple[str, str, str]]:
    features = list(map(tidy, sheet.column("Table")))
    columns = {
        table_name(heading): sheet.column(heading)
        for heading in filter(is_verb_table, sheet.headings)
    }
    for place, (feature, row) in enumerate(zip(features, sheet.rows, strict=True)):
        if not feature and any(cells[place] for cells in columns.values()):
            cause = "the row names no feature under the heading 'table'"
            raise InputError(sheet.path, row.line, cause, "Name it, or delete the row")
    for table, cells in columns.items():
        for feature, value in zip(features, cells, strict=True):
            if feature:
                yield table, feature, sign(value) or value


def _verb_tables(sheets: list[Sheet]) -> tuple[pl.DataFrame, pl.DataFrame, pl.DataFrame]:
    owners: dict[str, Sheet] = {}
    features: list[list[str]] = []
    values: list[str] = []
    for sheet in sheets:
        name = table_name(sheet.name)
        if owners.setdefault(name, sheet) is not sheet:
            cause = f"table {name} is also in {owners[name].path}"
            raise InputError(sheet.path, None, cause, "Import only one of the two")
        _check_rows(sheet)
        columns = [place for place, name in enumerate(sheet.headings) if _is_feature(name)]
        features.append(_told_apart(sheet.headings[place] for place in columns))
        for row in zip(*(_values(sheet, place) for place in columns), strict=True):
            values.extend(row)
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
        places.hstack(_columns(sheets, ENTRY_COLUMNS))
        .join(tables, on="table", maintain_order="left")
        .with_columns(
            # The column also holds marks, such as ~, which are no clitics.
            pl.col("clitic")
            .str.to_lowercase()
            .str.replace_all("’", "'")
            .str.replace_all(r"\s+", " ")
            .str.replace(r"^(<e>|\P{L}+)$", ""),
            pl.col("wording").str.replace_all(r"\s+", " "),
            pl.col("gloss").replace(["?", _EMPTY], ""),
            lemma=lemma,
        )
        .with_columns(number=pl.when(pl.col("number") == "").then(unnumbered).otherwise("number"))
        .with_row_index("row")
    )
    cells = (
        entries.select("row", feature="features")
        .explode("feature")
        .drop_nulls()
        .with_columns(value=pl.Series(values, dtype=pl.String))
    )
    return tables, entries.drop("features"), cells


def _is_feature(heading: str) -> bool:
    return bool(heading) and heading not in ENTRY_COLUMNS


def _values(sheet: Sheet, place: int) -> list[str]:
    """A feature's column, with its marks spelt one way."""
    cells = [row.cells[place].replace("\xa0", " ") for row in sheet.rows]
    spellings: dict[str, str] = {**column_signs(cells), _EMPTY.lower(): _EMPTY}
    for cell in dict.fromkeys(cells):
        if cell not in spellings and _NO_WORD.fullmatch(cell):
            cause = f"the cell under '{sheet.headings[place]}' holds '{cell[:40]}'"
            line = sheet.rows[cells.index(cell)].line
            raise InputError(sheet.path, line, cause, f"Write +, -, ~, ?, {_EMPTY} or a word")
    return [spellings.get(cell, cell) for cell in cells]


def _told_apart(names: Iterable[str]) -> list[str]:
    """The names, with a number added to each repeat."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[name] += 1
        distinct.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return distinct


def _check_rows(sheet: Sheet) -> None:
    if not sheet.rows:
        cause = "the table has headings but no verbs"
        raise InputError(sheet.path, None, cause, "Check that it was saved whole")
    check_lemmas(
        sheet.path, zip((row.line for row in sheet.rows), sheet.column(TABLE), strict=True), "fr"
    )
    width = max(place for place, heading in enumerate(sheet.headings, start=1) if heading)
    lines: dict[str, int] = {}
    for (line, cells), verb, number in zip(
        sheet.rows, sheet.column(TABLE), sheet.column("<ID>"), strict=True
    ):
        if len(cells) < width or any(cells[width:]):
            cause = f"the row does not fit the {width} headings: it has {len(cells)} cells"
            remedy = "Mend the row, quoting cells that hold the delimiter, or copy the file again"
        elif not verb[:1].isalpha():
            cause = f"the {TABLE} cell holds '{verb}', which is no verb"
            remedy = "Fill it in, or delete the row"
        elif number and lines.setdefault(number, line) != line:
            cause = f"line {lines[number]} has the same <ID>, {number}"
            remedy = "Give one of them a new number, or none"
        else:
            continue
        raise InputError(sheet.path, line, cause, remedy)
