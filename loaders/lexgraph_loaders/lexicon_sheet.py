"""A linguist's own lexicon: a sheet with a row for each verb and frame."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from lexgraph_loaders.errors import InputError
from lexgraph_loaders.marks import column_signs
from lexgraph_loaders.spreadsheet import Row, read_sheets
from lexgraph_loaders.words import check_lemmas

FIELDS = ("verb", "frame", "id", "gloss", "example", "group", "roles")

# Titles and remarks may stand above the headings.
_ROWS_ABOVE_HEADINGS = 20
# What databases, R and spreadsheets write for an empty cell.
_NO_VALUE = ["NULL", "NA", "N/A", "#N/A", "NaN", "\\N"]


@dataclass(frozen=True)
class Sheet:
    rows: pl.DataFrame
    """`row`, which numbers them, `line`, and each of `FIELDS`, empty if the sheet lacks it."""
    cells: pl.DataFrame
    """row, feature, value: the cells of the other columns that hold a word, or yes as `+`."""
    verbless: list[int]
    """The lines that were passed over, as they have neither a verb nor a frame."""


def read(path: Path, columns: Mapping[str, str], language: str | None = None) -> Sheet:
    """`columns` gives the heading of each field that is not headed by its own name.

    Of a workbook, every sheet that has the verbs' heading is read.
    """
    sheets = read_sheets(path)
    wanted = _plain(columns.get("verb", "verb"))
    tables = [
        _table(path, rows[place:], columns)
        for rows in sheets.values()
        if (place := _place_of_headings(rows, wanted)) is not None
    ]
    if not tables:
        first = max(sheets.values(), key=len)[:_ROWS_ABOVE_HEADINGS]
        headings = max(first, key=lambda row: sum(map(bool, row.cells)))
        raise _no_heading(path, headings, "verb", columns.get("verb", "verb"))
    table = pl.concat(tables, how="diagonal").fill_null("").with_row_index("row")
    table = table.with_columns(
        *map(_without_point_zero, ("id", "group")), pl.col("verb").str.strip_chars_end(".,;: ")
    )
    has_verb = pl.col("verb").str.contains(r"\p{L}") & ~_is_row_of_totals()
    for line in table.filter(~has_verb, pl.col("frame") != "")["line"].head(1):
        remedy = "Write the verb in each of its rows, and not in merged cells"
        raise InputError(path, line, "this row has a frame and no verb", remedy)
    verbless, table = table.filter(~has_verb)["line"].to_list(), table.filter(has_verb)
    if table.is_empty():
        raise InputError(path, None, "no row has a verb", "Check the column of verbs")
    verbs = table.unique("verb", keep="first", maintain_order=True)
    check_lemmas(path, verbs["line", "verb"].iter_rows(), language)
    return Sheet(table.select("row", "line", *FIELDS), _cells(table), verbless)


def _is_row_of_totals() -> pl.Expr:
    """Total is also a verb, so the row must be the last, and lack the frame that others have."""
    is_framed = pl.col("frame") != ""
    is_named = pl.col("verb").str.contains("(?i)^(grand )?(totals?|totaux|sum|somme|summe)$")
    return is_named & (pl.col("row") == pl.len() - 1) & ~is_framed & is_framed.any()


def _without_point_zero(field: str) -> pl.Expr:
    """A column of whole numbers that has a gap is often saved as 1.0, 2.0."""
    cell = pl.col(field)
    is_whole = cell.str.contains(r"^(\d+([.,]0+)?)?$").all()
    return pl.when(is_whole).then(cell.str.replace(r"[.,]0+$", "")).otherwise(cell)


def _plain(heading: str) -> str:
    return " ".join(heading.casefold().split())


def _place_of_headings(rows: Sequence[Row], verb_heading: str) -> int | None:
    first = enumerate(rows[:_ROWS_ABOVE_HEADINGS])
    return next((place for place, row in first if verb_heading in map(_plain, row.cells)), None)


def _no_heading(path: Path, headings: Row, field: str, heading: str) -> InputError:
    found = ", ".join(f"'{cell[:40]}'" for cell in headings.cells[:60] if cell)
    cause = f"no column is headed '{heading}'. The headings are {found}"
    return InputError(
        path, headings.line, cause, f"Name the right one with --column {field}=HEADING"
    )


def _table(path: Path, rows: Sequence[Row], columns: Mapping[str, str]) -> pl.DataFrame:
    """One sheet. Its other columns get a leading space, which keeps them apart from the fields."""
    headings, *body = rows
    places = _places(path, headings, columns)
    named = {place for place, heading in enumerate(headings.cells) if heading}
    width = max(named) + 1
    for line, cells in body:
        if any(cells[width:]):
            cause = "this row has more cells than there are headings"
            remedy = (
                "Give the column a heading, or put quotes around a cell that holds the delimiter"
            )
            raise InputError(path, line, cause, remedy)
    for place in sorted(named - set(places.values())):
        name = f" {headings.cells[place]}"
        places[f"{name} ({place + 1})" if name in places else name] = place
    # Sheets that were pasted together repeat their headings.
    body = [row for row in body if row.cells != headings.cells]
    texts = {
        name: [cells[place] if place < len(cells) else "" for _, cells in body]
        for name, place in places.items()
    }
    return pl.DataFrame(texts, dict.fromkeys(texts, pl.String)).with_columns(
        pl.all().str.replace_all(r"[^\S\n]+", " ").replace(_NO_VALUE, ""),
        *(pl.lit("").alias(field) for field in FIELDS if field not in places),
        line=pl.Series([row.line for row in body], dtype=pl.Int64),
    )


def _places(path: Path, headings: Row, columns: Mapping[str, str]) -> dict[str, int]:
    """The column of each field that the sheet has."""
    plain = [_plain(cell) for cell in headings.cells]
    taken = set(map(_plain, columns.values()))
    places = {}
    for field in FIELDS:
        heading = columns.get(field, field)
        found = [place for place, cell in enumerate(plain) if cell == _plain(heading)]
        if field in columns and not found:
            raise _no_heading(path, headings, field, heading)
        if len(found) > 1:
            cause = f"{len(found)} columns are headed '{heading}'"
            raise InputError(path, headings.line, cause, "Rename all but one")
        if found and (field in columns or field not in taken):
            places[field] = found[0]
    return places


def _cells(table: pl.DataFrame) -> pl.DataFrame:
    found = [pl.DataFrame(schema={"row": table["row"].dtype, "feature": str, "value": str})]
    for name in table.columns:
        if name.startswith(" "):
            signs = column_signs(values := table[name].unique())
            # In a column of numbers or words, 1 and 0 are values like any other.
            if len(signs) < len(values):
                signs = {cell: sign for cell, sign in signs.items() if not re.search(r"\d", cell)}
            value = pl.col(name).replace(signs)
            cells = table.select("row", feature=pl.lit(name[1:]), value=value)
            found.append(cells.filter(~pl.col("value").is_in(["-", "~", "?"])))
    return pl.concat(found)
