"""Delimited text and workbooks as rows of strings."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice
from pathlib import Path
from typing import NamedTuple

from lexgraph_loaders import workbooks
from lexgraph_loaders.errors import InputError
from lexgraph_loaders.text import plain_name, read_head, read_text
from lexgraph_loaders.workbooks import MAX_SHEET_CELLS

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")

_DELIMITERS = ";\t,|"
# A quote that opens a cell and does not close it. At the very end, the file is rather cut off.
_LOOSE_QUOTE = re.compile(r'(?<![^\t\n])"(?:[^"\t\n]|"")*+(?:[\t\n]|"[^\t\n])')


class Row(NamedTuple):
    line: int
    cells: list[str]


def is_workbook(path: Path) -> bool:
    return plain_name(path).lower().endswith(WORKBOOK_SUFFIXES)


def read_sheets(path: Path) -> dict[str, list[Row]]:
    """The rows that hold something, by sheet. A text file is one sheet with no name."""
    found = workbooks.read(path) if is_workbook(path) else {"": _delimited(path, read_text(path))}
    sheets = {name: list(_filled(rows)) for name, rows in found.items()}
    if not any(sheets.values()):
        raise InputError(path, None, "every cell is empty", "Check that it was saved whole")
    return sheets


def read_rows(path: Path) -> list[Row]:
    """The rows of the file, or of a workbook's longest sheet."""
    return max(read_sheets(path).values(), key=len)


def first_rows(path: Path, count: int) -> Iterator[Row]:
    """The first rows of each sheet, to tell a format by. They stop where the file is no table."""
    try:
        if is_workbook(path):
            for rows in read_sheets(path).values():
                yield from rows[:count]
        else:
            yield from islice(_filled(_delimited(path, read_head(path))), count)
    except InputError:
        return


def _filled(rows: Iterable[tuple[int, Iterable[str]]]) -> Iterator[Row]:
    stripped = (Row(line, list(map(str.strip, cells))) for line, cells in rows)
    return (row for row in stripped if any(row.cells))


def _delimited(path: Path, text: str) -> Iterator[tuple[int, list[str]]]:
    # Excel's own hint, "sep=;", is no row of the table.
    text = re.sub(r"\Asep=.(?=\n)", "", text)
    delimiter = _delimiter(text)
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        quotechar=None if delimiter == "\t" and _quotes_are_text(text) else '"',
        strict=True,
        skipinitialspace=True,
    )
    line, size = 1, 0
    try:
        for cells in reader:
            if any(cells):
                size += len(cells)
                if size > MAX_SHEET_CELLS:
                    cause = f"it has more than {MAX_SHEET_CELLS:,} cells, the limit"
                    raise InputError(path, line, cause, "Delete its empty columns, or split it")
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        cause = f"a quoted cell is broken or cut off ({error})"
        raise InputError(path, line, cause, "Mend the quotes, or copy the file again") from error


def _quotes_are_text(text: str) -> bool:
    """Plain TSV has no quoting. It shows by a quote that wraps no cell, though no cell is split."""
    if not _LOOSE_QUOTE.search(text):
        return False
    tabs = (line.count("\t") for line in text.split("\n") if line.strip())
    return len(set(dropwhile(lambda count: not count, tabs))) == 1


def _delimiter(text: str) -> str:
    """The mark that most lines hold, and equally often. Frames hold commas, but not equally."""
    head = re.sub(r'"[^"]*"', "_", text[:30_000])
    lines = list(islice(filter(str.strip, head.split("\n")), 30)) or [""]

    def evidence(mark: str) -> tuple[int, int]:
        counts = Counter(line.count(mark) for line in lines if mark in line)
        usual, lines_alike = max(counts.items(), key=lambda item: item[::-1], default=(0, 0))
        return counts.total() + lines_alike, usual

    return max(_DELIMITERS, key=evidence)
