"""Delimited text and Excel workbooks as rows of strings."""

import csv
import io
import re
import statistics
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lexgraph_loaders.errors import InputError
from lexgraph_loaders.text import MAX_FILE_BYTES, plain_name, read_bytes, read_text

MAX_SHEET_CELLS = 20_000_000
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")

_DELIMITERS = ";\t,|"
_ARCHIVE_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')


class Row(NamedTuple):
    line: int
    cells: list[str]


def is_workbook(path: Path) -> bool:
    return plain_name(path).lower().endswith(WORKBOOK_SUFFIXES)


def read_sheets(path: Path) -> dict[str, list[Row]]:
    """The rows that hold something, by sheet. A text file is one sheet with no name."""
    sheets = _workbook(path) if is_workbook(path) else {"": _delimited(path)}
    if not any(sheets.values()):
        raise InputError(path, None, "every cell is empty", "Check that it was saved whole")
    return sheets


def read_rows(path: Path) -> list[Row]:
    """The rows of the file, or of a workbook's longest sheet."""
    return max(read_sheets(path).values(), key=len)


def _filled(rows: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    stripped = (Row(line, list(map(str.strip, cells))) for line, cells in rows)
    return [row for row in stripped if any(row.cells)]


def _delimited(path: Path) -> list[Row]:
    # Excel's own hint, "sep=;", is no row of the table.
    text = re.sub(r"\Asep=.(?=\n)", "", read_text(path))
    reader = csv.reader(
        io.StringIO(text), delimiter=_delimiter(text), strict=True, skipinitialspace=True
    )
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        cause = f"a quoted cell is broken or cut off ({error})"
        raise InputError(path, line, cause, "Mend the quotes, or copy the file again") from error
    return _filled(rows)


def _delimiter(text: str) -> str:
    """The delimiter that splits a typical line into the most cells."""
    head = re.sub(r'"[^"]*"', "_", text[:30_000])
    lines = list(islice(filter(str.strip, head.split("\n")), 30)) or [""]
    return max(
        _DELIMITERS, key=lambda mark: statistics.median_high(line.count(mark) for line in lines)
    )


def _workbook(path: Path) -> dict[str, list[Row]]:
    import fastexcel

    data = read_bytes(path)
    try:
        if data.startswith(b"PK"):
            _check_expansion(path, data)
        book = fastexcel.read_excel(data)
        sheets = {
            name: book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string").to_polars()
            for name in book.sheet_names
        }
    except BaseException as error:
        # A damaged .xls makes the reader panic, with a class of error that cannot be imported.
        is_panic = type(error).__name__ == "PanicException"
        if not is_panic and not isinstance(error, (fastexcel.FastExcelError, *_ARCHIVE_ERRORS)):
            raise
        cause = "it is not an Excel workbook, or it is damaged, cut off or locked by a password"
        raise InputError(path, None, cause, "Save it again as .xlsx or CSV") from error
    return {
        name: _filled(
            (line, (unicodedata.normalize("NFC", cell or "") for cell in cells))
            for line, cells in enumerate(sheet.iter_rows(), start=1)
        )
        for name, sheet in sheets.items()
    }


def _check_expansion(path: Path, data: bytes) -> None:
    """Refuse a workbook that would not fit in memory: a sheet is read as a full rectangle."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
        cause = f"it unpacks to more than {MAX_FILE_BYTES // 2**20} MB, the limit for a workbook"
        raise InputError(path, None, cause, "Save the table alone, as CSV")
    for name in archive.namelist():
        places = _FILLED_CELL.findall(archive.read(name)) if "worksheets/" in name else []
        if not places:
            continue
        letters = max({column for column, _ in places}, key=lambda column: (len(column), column))
        width = sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters)))
        height = max(int(row) for _, row in places)
        if width * height > MAX_SHEET_CELLS:
            cause = (
                f"a sheet reaches {letters.decode()}{height}, "
                f"past the limit of {MAX_SHEET_CELLS:,} cells"
            )
            raise InputError(path, None, cause, "Delete the stray cells outside the table")
