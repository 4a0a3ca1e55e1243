"""Formal contexts: Burmeister's .cxt, FIMI's .dat, and a sheet of crosses or of pairs."""

import re
from dataclasses import dataclass
from itertools import chain, dropwhile
from pathlib import Path

import numpy as np
import polars as pl

from lexgraph_loaders.errors import InputError
from lexgraph_loaders.marks import sign
from lexgraph_loaders.spreadsheet import WORKBOOK_SUFFIXES, Row, read_rows
from lexgraph_loaders.text import plain_name, read_head, read_text
from lexgraph_loaders.workbooks import MAX_SHEET_CELLS

# The line after B may hold a name, even one that is a number.
_BURMEISTER = re.compile(r"\s*B *\n(?:.*\n)?\s*?(\d{1,9}) *\n\s*?(\d{1,9}) *(?:\n|\Z)")
_PAIR_HEADINGS = re.compile(
    r"(?i)(obje[ck]?t|verbe?|lemm[ae]|item|source)s?\t(attribute?|frame|feature|property|target)s?"
)
_WHOLE = "Check that the file was saved whole"


@dataclass(frozen=True)
class CrossTable:
    objects: pl.Series
    attributes: pl.Series
    pairs: pl.DataFrame
    """object, attribute: the positions of each cross."""


def read(path: Path) -> CrossTable:
    name = plain_name(path).lower()
    if name.endswith((".cxt", ".ctx")) or _BURMEISTER.match(read_head(path)):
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
    if not (header := _BURMEISTER.match(text)):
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
    rows = _names_first(read_rows(path))
    filled = {place for row in rows for place, cell in enumerate(row.cells) if cell}
    first = min(filled)
    # A title has nothing to the right of the objects' names.
    rows = list(dropwhile(lambda row: not any(row.cells[first + 1 :]), rows))
    width = max(filled) + 1
    if len(rows) * width > MAX_SHEET_CELLS:
        cause = f"it spans more than {MAX_SHEET_CELLS:,} cells, the limit"
        raise InputError(path, None, cause, "Give it as pairs of an object and an attribute")
    cells = [(row.cells + [""] * (width - len(row.cells)))[first:width] for row in rows]
    if _is_bare_matrix(cells):
        crosses = b"".join(b"X" if sign(cell) == "+" else b"." for row in cells for cell in row)
        return _from_cells(_numbers(len(cells)), _numbers(len(cells[0])), crosses)
    if _are_pairs(cells):
        return _pairs(path, [Row(row.line, pair) for row, pair in zip(rows, cells, strict=True)])
    _check_names(path, cells)
    return _cross_table(path, rows, filled)


def _names_first(rows: list[Row]) -> list[Row]:
    """The rows, with the objects' names moved to the front if they alone are the last column."""
    body = [row.cells for row in rows[1:]]
    if body and all(
        len(row) > 2 and not sign(row[-1]) and all(map(sign, row[:-1])) for row in body
    ):
        return [Row(line, [cells[-1], *cells[:-1]]) for line, cells in rows]
    return rows


def _numbers(count: int) -> list[str]:
    return [str(number) for number in range(1, count + 1)]


def _is_bare_matrix(cells: list[list[str]]) -> bool:
    """One spelling of yes and one of no, and nothing else. With blanks, rows could be missing."""
    signs = [sign(cell) for cell in set(chain.from_iterable(cells))]
    return sorted(signs, key=str) in (["+"], ["-"], ["+", "-"])


def _are_pairs(cells: list[list[str]]) -> bool:
    """Two columns in which an object comes again, or in which the second holds no crosses."""
    if len(cells) < 2 or len(cells[0]) != 2 or not cells[0][0]:
        return False
    objects, (first, *attributes) = zip(*cells, strict=True)
    if not sign(first) and _is_bare_matrix([list(filter(None, attributes))]):
        return False
    words = [attribute for attribute in attributes if not sign(attribute)]
    return len(set(objects)) < len(objects) or 2 * len(words) > len(attributes)


def _pairs(path: Path, rows: list[Row]) -> CrossTable:
    """Each row names an object and one of its attributes."""
    if _PAIR_HEADINGS.fullmatch("\t".join(reversed(rows[0].cells))):
        rows = [Row(line, cells[::-1]) for line, cells in rows]
    line, (name, attribute) = rows[0]
    if _PAIR_HEADINGS.fullmatch(f"{name}\t{attribute}"):
        rows = [row for row in rows if row.cells != [name, attribute]]
    elif not any(name == cells[0] or attribute == cells[1] for _, cells in rows[1:]):
        cause = f"{name[:40]!r} and {attribute[:40]!r} may be headings, or the first pair"
        raise InputError(path, line, cause, "Make the first line: object,attribute")
    objects: dict[str, int] = {}
    attributes: dict[str, int] = {}
    pairs = []
    for line, (name, attribute) in rows:
        if not name or not attribute:
            raise InputError(path, line, "the pair lacks a half", "Fill it in, or delete the row")
        place = objects.setdefault(name, len(objects))
        pairs.append((place, attributes.setdefault(attribute, len(attributes))))
    return CrossTable(
        pl.Series(list(objects), dtype=pl.String),
        pl.Series(list(attributes), dtype=pl.String),
        pl.DataFrame(pairs, schema=["object", "attribute"], orient="row"),
    )


def _check_names(path: Path, cells: list[list[str]]) -> None:
    """Refuses a table whose first row or column is more crosses. Names such as x, y and 1 pass."""
    spellings = {cell for row in cells[1:] for cell in row[1:] if sign(cell)}

    def are_crosses(names: list[str]) -> bool:
        repeat = len(set(names)) < len(names) and all(map(sign, names))
        return repeat or (bool(cells[0][0]) and spellings.issuperset(names))

    if len(cells) < 2 or are_crosses(cells[0][1:]):
        cause = "it has no row of headings with rows of crosses below it"
        raise InputError(path, None, cause, "Name the objects in column 1, the attributes in row 1")
    if are_crosses([row[0] for row in cells[1:]]):
        cause = "its first column holds crosses, not names"
        raise InputError(path, None, cause, "Add a first column that names the objects")


def _cross_table(path: Path, rows: list[Row], filled: set[int]) -> CrossTable:
    """Attributes head the columns, and objects the rows. `filled` has the columns in use."""
    first = min(filled)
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
            mark = sign(cells[place]) if place < len(cells) else "~"
            if mark in (None, "?"):
                cause = f"the cell under {headings[place]!r} holds {cells[place][:40]!r}"
                raise InputError(path, line, cause, "Write X or 1 for a cross, else nothing or 0")
            crosses += b"X" if mark == "+" else b"."
    objects = [cells[first] for _, cells in body]
    if "" in objects:
        line = body[objects.index("")].line
        raise InputError(path, line, "the row names no object", "Name it, or delete the row")
    return _from_cells(objects, [headings[place] for place in columns], bytes(crosses))
