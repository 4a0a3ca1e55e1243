"""Formal contexts: Burmeister's .cxt, FIMI's .dat, and cross tables from a spreadsheet."""

import re
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path

import numpy as np
import polars as pl

from lexgraph_loaders.errors import InputError
from lexgraph_loaders.spreadsheet import WORKBOOK_SUFFIXES, read_rows
from lexgraph_loaders.text import plain_name, read_text

_CROSSES = {"x", "×", "1", "1.0", "1,0", "+", "y", "yes", "true", "vrai", "oui", "✓"}
_MARKS = _CROSSES | {"", ".", "0", "0.0", "0,0", "-", "n", "no", "false", "faux", "non"}
_WHOLE = "Check that the file was saved whole"


@dataclass(frozen=True)
class CrossTable:
    objects: pl.Series
    attributes: pl.Series
    pairs: pl.DataFrame
    """object, attribute: the positions of each cross."""


def read(path: Path) -> CrossTable:
    name = plain_name(path).lower()
    if name.endswith(".cxt"):
        return _burmeister(path)
    if name.endswith(".dat"):
        return _transactions(path)
    if name.endswith((".csv", ".tsv", ".txt", *WORKBOOK_SUFFIXES)):
        return _spreadsheet(path)
    cause = "its name does not say what kind of context it is"
    raise InputError(path, None, cause, "Give a .cxt, .dat, .csv, .tsv or .xlsx file")


def _from_cells(objects: list[str], attributes: list[str], crosses: bytes) -> CrossTable:
    """`crosses` has a byte for each cell, row by row: X where there is a cross."""
    places = np.flatnonzero(np.frombuffer(crosses, np.uint8) == ord("X"))
    rows, columns = np.divmod(places, max(1, len(attributes)))
    return CrossTable(
        pl.Series(objects, dtype=pl.String),
        pl.Series(attributes, dtype=pl.String),
        pl.DataFrame({"object": rows, "attribute": columns}),
    )


def _burmeister(path: Path) -> CrossTable:
    text = read_text(path)
    # The line after B may hold a name, even one that is a number.
    header = re.match(r"\s*B *\n(?:.*\n)?\s*?(\d{1,9}) *\n\s*?(\d{1,9}) *(?:\n|\Z)", text)
    if not header:
        cause = "it does not start with a line B and the counts of objects and attributes"
        raise InputError(path, 1, cause, "Check that it is a context in Burmeister's format")
    height, width = int(header[1]), int(header[2])
    numbered = enumerate(text[header.end() :].split("\n"), start=header[0].count("\n") + 1)
    lines = [(number, line.strip()) for number, line in numbered]
    expected = height + width + (height if width else 0)
    if len(filled := [line for line in lines if line[1]]) != expected:
        # Blank lines are padding, unless it takes those in between as names to reach the count.
        while lines and not lines[-1][1]:
            lines.pop()
        if len(lines) != expected + 1 or lines[0][1]:
            cause = (
                f"{height:,} objects and {width:,} attributes take {expected:,} lines "
                f"of names and rows, but there are {len(filled):,}"
            )
            raise InputError(path, None, cause, f"{_WHOLE}, and that its counts are right")
        filled = lines[1:]
    names, rows = [name for _, name in filled[: height + width]], filled[height + width :]
    for number, row in rows:
        if len(row) != width:
            cause = f"the row has {len(row):,} cells for {width:,} attributes"
            raise InputError(path, number, cause, _WHOLE)
        if stray := row.strip("Xx."):
            cause = f"a cell holds {stray[0]!r}"
            raise InputError(path, number, cause, "Write X for a cross and . for none")
    crosses = "".join(row for _, row in rows).upper().encode()
    return _from_cells(names[:height], names[height:], crosses)


def _transactions(path: Path) -> CrossTable:
    """Each line is an object, and lists its attributes by number."""
    lines = pl.DataFrame({"line": read_text(path).split("\n")}).with_row_index("number", 1)
    lines = lines.with_columns(pl.col("line").str.strip_chars()).filter(pl.col("line") != "")
    items = (
        lines.with_row_index("object")
        .select("object", "number", item=pl.col("line").str.extract_all(r"[^\s,;]+"))
        .explode("item")
        .drop_nulls()
        .with_columns(value=pl.col("item").cast(pl.UInt64, strict=False))
    )
    for number, item in items.filter(pl.col("value").is_null())["number", "item"].head(1).rows():
        cause = f"{item[:40]!r} is not the number of an attribute"
        raise InputError(path, number, cause, "List each object's attributes on one line")
    return CrossTable(
        lines["number"].cast(pl.String),
        items["value"].unique().sort().cast(pl.String),
        items.select("object", attribute=pl.col("value").rank("dense") - 1),
    )


def _spreadsheet(path: Path) -> CrossTable:
    """Attributes head the columns, and objects the rows."""
    rows = read_rows(path)
    filled = {place for row in rows for place, cell in enumerate(row.cells) if cell}
    first = min(filled)
    # A title has nothing to the right of the objects' names.
    rows = list(dropwhile(lambda row: not any(row.cells[first + 1 :]), rows))
    if len(rows) < 2 or _are_marks(rows[0].cells[first + 1 :]):
        cause = "it has no row of headings with rows of crosses below it"
        raise InputError(path, None, cause, "Name the objects in column 1, the attributes in row 1")
    headings = rows[0].cells
    body = [row for row in rows[1:] if row.cells != headings]
    if all(len(row.cells) == len(headings) + 1 for row in body) and len(headings) in filled:
        headings = ["", *headings]  # As R writes a table: no heading over the names.
    *others, last = (len(row.cells) for row in body or rows)
    if others and last < min(others) == len(headings):
        raise InputError(path, body[-1].line, "the last row is shorter than all others", _WHOLE)
    columns = [place for place, heading in enumerate(headings) if heading and place > first]
    crosses, unnamed = bytearray(), filled - {first, *columns}
    for line, cells in body:
        if any(cells[place] for place in unnamed if place < len(cells)):
            cause = "a cell is filled in a column with no heading"
            raise InputError(path, line, cause, "Name that attribute, or clear the cell")
        for place in columns:
            cell = cells[place].casefold() if place < len(cells) else ""
            if cell not in _MARKS:
                cause = f"the cell under {headings[place]!r} holds {cells[place][:40]!r}"
                raise InputError(path, line, cause, "Write X or 1 for a cross, else nothing or 0")
            crosses += b"X" if cell in _CROSSES else b"."
    objects = [cells[first] for _, cells in body]
    if _are_marks(objects):
        cause = "its first column holds crosses, not names"
        raise InputError(path, None, cause, "Add a first column that names the objects")
    if "" in objects:
        line = body[objects.index("")].line
        raise InputError(path, line, "the row names no object", "Name it, or delete the row")
    return _from_cells(objects, [headings[place] for place in columns], bytes(crosses))


def _are_marks(names: list[str]) -> bool:
    """Whether what should be names are crosses and blanks. Names such as x and y do not repeat."""
    return len(set(names)) < len(names) and _MARKS.issuperset(map(str.casefold, names))
