"""Which sheets of a file belong to the LADL verb tables, and which table each one is."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from lexgraph_loaders.errors import InputError
from lexgraph_loaders.spreadsheet import Row, first_rows, read_sheets
from lexgraph_loaders.text import plain_name
from lexgraph_loaders.words import check_lemmas

# The heading by which each kind of sheet is known.
TABLE, CLASSES = "<ENT>V", "LGLex"
FORMULAS, DESCRIPTIONS = "Construction de base", "Present name of the feature"
KINDS = (CLASSES, FORMULAS, DESCRIPTIONS, TABLE)
MAX_TITLE_ROWS = 30

ENTRY_COLUMNS = {
    "<ID>": "number",
    TABLE: "wording",
    "<ENT>Ppv": "clitic",
    "<OPT>": "example",
    "<ENGLISH>": "gloss",
}
DESCRIPTION_COLUMNS = {
    DESCRIPTIONS: "feature",
    "Value type": "value_type",
    "Description of the feature": "description",
    "Description de la propriété": "description_fr",
    "Example(s) illustrating the feature": "example",
}
FORMULA_COLUMNS = {
    "Table": "table",
    FORMULAS: "construction",
    "Conjonction de propriétés": "properties",
    "Conjonction de négations de propriétés": "negations",
    "Autre formule": "other",
    "Remarques informelles": "remarks",
    "Exemple": "example",
}
_SPELLINGS = {
    heading.casefold(): heading
    for heading in (*KINDS, *ENTRY_COLUMNS, *DESCRIPTION_COLUMNS, *FORMULA_COLUMNS)
} | {"<opt>exemple": "<OPT>"}

_VERB_TABLE_FILE = re.compile(r"(?i)V_\d\w*(\.lgt)?\.(csv|tsv|xls[xm]?|ods)")
_DATE = re.compile(r"(?<![\dA-Za-z])(\d{4}[-_.]?\d\d[-_.]?\d\d|\d\d[-_.]\d\d[-_.]\d{4})(?!\d)")
# An infinitive alone, or one in lower case with more words: a remark starts with a capital.
_INFINITIVE = re.compile(
    r"(?i:(se |s['’])?[\w-]+(er|[iï]r|re))|(se |s['’])?[a-zà-ÿ-]+(er|[iï]r|re) .*"
)


class Sheet(NamedTuple):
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
    """Whether the file is a table of verbs, or describes such tables."""
    if _VERB_TABLE_FILE.fullmatch(plain_name(path)):
        return True
    return any(_kind(row) and _is_of_verbs(row) for row in first_rows(path, MAX_TITLE_ROWS))


def why_skipped(path: Path) -> str | None:
    """What the file is, if it is a LADL table that `recognises` turns down."""
    if any(map(_kind, first_rows(path, MAX_TITLE_ROWS))) and not recognises(path):
        return "a LADL table of idioms, nouns or adverbs"
    return None


def sheets_of(path: Path) -> list[Sheet]:
    """The file's LADL sheets, each cut below its headings."""
    found, others = [], []
    for name, rows in read_sheets(path).items():
        for place, row in enumerate(rows[:MAX_TITLE_ROWS]):
            if not (kind := _kind(row)):
                continue
            if _is_of_verbs(row) or _VERB_TABLE_FILE.fullmatch(plain_name(path)):
                headings = _headings(row)
                body = [below for below in rows[place + 1 :] if not _is_aside(below, headings, row)]
                found.append(Sheet(path, name, kind, headings, body))
                check_lemmas(path, ((row.line, heading) for heading in headings))
            else:
                others.append(row.line)
            break
    if not found:
        remedy = "Give files such as V_32C.lgt.csv"
        if others:
            cause = "its headings are those of idioms, nouns or adverbs, not of a verb table"
            raise InputError(path, others[0], cause, remedy)
        cause = f"no row has the heading {TABLE}, so it is not a LADL verb table"
        raise InputError(path, None, cause, remedy)
    # A lone sheet goes by the name of its file.
    return found if len(found) > 1 else [found[0]._replace(name=path.name)]


def table_name(name: str) -> str:
    """32C for `V_32C.lgt.csv`, `v_32c (2).xlsx`, `table 32C` or `2026-03-01 32C.csv`."""
    undated = _DATE.sub("", name).lstrip(" _-")
    match = re.search(r"(?i)(?<![a-z])(?:V[_ ]|table[ _-]?)(\d[0-9a-z]*)", undated) or re.match(
        r"(?i)(\d[0-9a-z]*)", undated
    )
    return match[1].upper() if match else name.split(".")[0].removeprefix("V_")


def is_verb_table(heading: str) -> bool:
    """Whether a column of the table of classes is about a verb table."""
    return re.match(r"(?i)V[_ ]\d", heading) is not None


def tidy(heading: str) -> str:
    return " ".join(heading.replace("’", "'").split())


def _headings(row: Row) -> list[str]:
    return [
        _SPELLINGS.get(unicodedata.normalize("NFKC", heading).casefold(), heading)
        for heading in map(tidy, row.cells)
    ]


def _kind(row: Row) -> str | None:
    headings = _headings(row)
    return next((kind for kind in KINDS if kind in headings), None)


def _is_of_verbs(row: Row) -> bool:
    """The official release also has tables of idioms, with an <ENT> column for each fixed word."""
    headings = _headings(row)
    if CLASSES in headings:
        return any(map(is_verb_table, headings))
    return all(name in ENTRY_COLUMNS for name in headings if name.upper().startswith("<ENT>"))


def _is_aside(row: Row, headings: list[str], heading_row: Row) -> bool:
    """The headings again, or a remark that stands alone in a whole row. A lone verb is a row."""
    if not (len(row.cells) == len(headings) > 2 and row.cells.count("") == len(headings) - 1):
        return row.cells == heading_row.cells
    return not (TABLE in headings and _INFINITIVE.fullmatch(row.cells[headings.index(TABLE)]))
