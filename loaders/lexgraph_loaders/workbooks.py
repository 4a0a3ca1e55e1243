"""The cells of Excel and OpenDocument workbooks, within limits on their size."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from xml.etree.ElementTree import ParseError

import polars as pl
from defusedxml import ElementTree

from lexgraph_loaders.errors import InputError
from lexgraph_loaders.text import MAX_FILE_BYTES, read_bytes

MAX_SHEET_CELLS = 20_000_000

_DAMAGE = (zipfile.BadZipFile, zlib.error, ParseError, EOFError, OSError, RuntimeError, ValueError)
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"


def read(path: Path) -> dict[str, Iterator[tuple[int, list[str]]]]:
    """The rows of each sheet that have a filled cell, with their numbers."""
    import fastexcel

    data = read_bytes(path)
    try:
        if data.startswith(b"PK"):
            _check_size(path, zipfile.ZipFile(io.BytesIO(data)))
        book = fastexcel.read_excel(data)
        return {
            name: _rows(
                book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string").to_polars()
            )
            for name in book.sheet_names
        }
    except BaseException as error:
        # A damaged .xls makes the reader panic, with a class of error that cannot be imported.
        is_panic = type(error).__name__ == "PanicException"
        if not is_panic and not isinstance(error, (fastexcel.FastExcelError, *_DAMAGE)):
            raise
        cause = "it is not a workbook, or it is damaged, cut off or locked by a password"
        raise InputError(path, None, cause, "Save it again as .xlsx or CSV") from error


def _rows(sheet: pl.DataFrame) -> Iterator[tuple[int, list[str]]]:
    if sheet.is_empty():
        return iter(())
    is_filled = sheet.select(pl.any_horizontal(pl.all().is_not_null())).to_series()
    cells = sheet.filter(is_filled).select(pl.all().fill_null("").str.normalize("NFC"))
    return zip(is_filled.arg_true() + 1, map(list, cells.iter_rows()), strict=True)


def _check_size(path: Path, archive: zipfile.ZipFile) -> None:
    """Refuses a workbook that would not fit in memory: a sheet is read as a full rectangle."""
    if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
        cause = f"it unpacks to more than {MAX_FILE_BYTES // 2**20} MB, the limit for a workbook"
        raise InputError(path, None, cause, "Save the table alone, as CSV")
    for height, width in _extents(archive):
        if height * width > MAX_SHEET_CELLS:
            cause = (
                f"a sheet reaches row {height:,} and column {width:,}, "
                f"past the limit of {MAX_SHEET_CELLS:,} cells"
            )
            raise InputError(path, None, cause, "Delete the stray cells outside the table")


def _extents(archive: zipfile.ZipFile) -> Iterator[tuple[int, int]]:
    """The last filled row and column of each sheet."""
    for name in archive.namelist():
        if name == "content.xml":
            with archive.open(name) as content:
                yield from _ods_extents(content)
        elif "worksheets/" in name and (places := _FILLED_CELL.findall(archive.read(name))):
            columns = {column for column, _ in places}
            yield max(int(row) for _, row in places), max(map(_column_number, columns))


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters)))


def _ods_extents(content: IO[bytes]) -> Iterator[tuple[int, int]]:
    """OpenDocument gives a cell no address: rows and cells say how often they are repeated."""
    rows = height = width = 0
    for _, element in ElementTree.iterparse(content):
        if element.tag == _ODS + "table-row":
            rows += int(element.get(_ODS + "number-rows-repeated", 1))
            columns = 0
            for cell in element:
                columns += int(cell.get(_ODS + "number-columns-repeated", 1))
                if len(cell) or _ODS_VALUE_TYPE in cell.attrib:
                    height, width = rows, max(width, columns)
            element.clear()
        elif element.tag == _ODS + "table":
            yield height, width
            rows = height = width = 0
