"""The readers of Dicovalence, LADL and VerbNet files, on files as people save and break them."""

import csv
import gzip
import io
import unicodedata
import zipfile
from xml.sax.saxutils import escape

import pytest
from conftest import SAMPLE
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph.errors import InputError
from lexgraph_loaders import dicovalence, ladl, spreadsheet, verbnet, workbooks

DICOVALENCE = (SAMPLE / "dicovalence/dicovalence_sample.txt").read_text(encoding="utf-8")
TABLE = (SAMPLE / "ladl/verbes/V_32C.lgt.csv").read_text(encoding="utf-8")
CLASS = (SAMPLE / "verbnet/hit-18.1.xml").read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(TABLE), delimiter=";"))[1:-1]
FORMATS = {
    "lexicon.txt": (dicovalence, DICOVALENCE[: DICOVALENCE.index("VAL$\tagacer")]),
    "V_32C.lgt.csv": (ladl, TABLE),
    "hit.xml": (verbnet, CLASS),
}


def saved(folder, name, content):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


def read(loader, path):
    return loader.read(path if loader is dicovalence else [path])


def content(loader, path):
    assert loader.recognises(path)
    tables = vars(read(loader, path)).values()
    return [table.drop("file", "line", strict=False).rows() for table in tables]


def delimited(rows, delimiter=";", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    """A bare .xlsx. A sheet is a list of rows, or a map from cell addresses to values."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, cells in sheets.items():
            if isinstance(cells, list):
                rows = enumerate(cells, start=1)
                cells = {f"{chr(65 + c)}{r}": v for r, row in rows for c, v in enumerate(row)}
            xml = "".join(
                f'<row><c r="{place}"><v>{value}</v></c></row>'
                if value.isdigit()
                else f'<row><c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c></row>'
                for place, value in cells.items()
            )
            archive.writestr(
                f"xl/worksheets/{name}.xml", f"<worksheet><sheetData>{xml}</sheetData></worksheet>"
            )
        listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
        archive.writestr(
            "xl/workbook.xml",
            '<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/'
            f'relationships"><sheets>{listed}</sheets></workbook>',
        )
        schema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
        parts = {
            "xl/_rels/workbook.xml.rels": [(n, "worksheet", f"worksheets/{n}.xml") for n in sheets],
            "_rels/.rels": [("book", "officeDocument", "xl/workbook.xml")],
        }
        for part, targets in parts.items():
            links = "".join(
                f'<Relationship Id="{key}" Type="{schema}/{kind}" Target="{target}"/>'
                for key, kind, target in targets
            )
            archive.writestr(part, f"<Relationships>{links}</Relationships>")
    return data.getvalue()


SAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "byte-order marks": lambda text: ("\ufeff" + text.replace("\n", "\n\ufeff", 3)).encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "cp1252": lambda text: text.encode("cp1252"),
    "utf-16": lambda text: text.encode("utf-16"),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", FORMATS)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name, saving):
    loader, text = FORMATS[name]
    expected = content(loader, saved(tmp_path, name, text))
    variant = saved(tmp_path, name + ".gz" * (saving == "gzip"), SAVINGS[saving](text))
    assert content(loader, variant) == expected


PADDED = [["Table 32C", *[""] * 7], [], *ROWS[:5], [""] * 8, *ROWS[5:], ["Checked", *[""] * 7]]
SPREADSHEETS = {
    "V_32C.csv": delimited(PADDED, ","),
    "v_32c (2).txt": delimited(PADDED, "\t").encode("utf-16"),
    "table 32C.csv": "sep=;\n" + delimited(ROWS + ROWS[:1]).replace(";-;", ";–;"),
    "V_32C.xlsx": workbook(cover=[["My tables"]], Feuil1=[["", *row] for row in PADDED]),
}


@pytest.mark.parametrize("name", SPREADSHEETS)
def test_a_table_reads_the_same_from_a_spreadsheet(tmp_path, name):
    expected = content(ladl, SAMPLE / "ladl/verbes/V_32C.lgt.csv")
    assert content(ladl, saved(tmp_path, name, SPREADSHEETS[name])) == expected


def test_a_workbook_may_hold_a_table_on_each_sheet(tmp_path):
    read = ladl.read([saved(tmp_path, "mine.xlsx", workbook(V_4=ROWS[:3], V_32C=ROWS[:2]))])
    assert read.entries["table", "line"].rows() == [("4", 2), ("4", 3), ("32C", 2)]


def test_cells_headings_and_lemmas_of_a_table(tmp_path):
    rows = [
        ["<ID>", "<ENT>Ppv", "<ENT>V", "N0 V", "N0 V", "Prép1", "<OPT>"],
        ["7", "ne", "arrêter pas", "+", "~", "de", "Il n'arrête pas; jamais"],
        ["", "s’", "Abstenir", "?", "", "<E>", ""],
    ]
    read = ladl.read([saved(tmp_path, "V_1.lgt.csv", delimited(rows) + "\f\n")])
    assert read.entries["number", "lemma", "wording", "clitic"].rows() == [
        ("7", "arrêter", "arrêter pas", "ne"),
        ("abstenir-1", "abstenir", "Abstenir", "s'"),
    ]
    assert read.tables["features"].to_list() == [["N0 V", "N0 V (2)", "Prép1"]]
    assert read.cells["value"].to_list() == ["+", "~", "de", "?", "~", "<E>"]


def test_no_break_spaces_change_no_value(tmp_path):
    entry = ENTRY.replace("AUX", "RP$\tpassif être, se passif\nAUX").replace(" ", "\xa0")
    read = dicovalence.read(saved(tmp_path, "a.txt", entry)).entries
    assert read["name", "rp"].row(0) == ("lire: P0", "passif être, se passif")
    rows = "<ENT>Ppv;<ENT>V;Prép 1\nne se;gêner pas;auprès de\n".replace(" ", "\xa0")
    read = ladl.read([saved(tmp_path, "V_4.csv", rows)])
    assert read.entries["clitic", "wording"].row(0) == ("ne se", "gêner pas")
    assert read.cells["feature", "value"].row(0) == ("Prép 1", "auprès de")


ENTRY = (
    "VAL$\tlire: P0\nVTYPE$\tpredicator\nVERB$\tLIRE/lire\nNUM$\t10\nFRAME$\tsubj\nAUX$\tavoir\n"
)
SECOND = ENTRY.replace("10", "20")
ENTITIES = '<!DOCTYPE a [<!ENTITY e "ee"><!ENTITY f "&e;&e;">]><VNCLASS ID="&f;"/>'
NESTED = "".join(f'<SUBCLASSES><VNSUBCLASS ID="s{n}">' for n in range(101))


@pytest.mark.parametrize(
    ("loader", "text", "line", "cause"),
    [
        (dicovalence, " \n", None, "empty"),
        (dicovalence, TABLE, None, "not a Dicovalence file"),
        (dicovalence, ENTRY + SECOND[:-19], 11, "'FRAM' is not a field"),
        (dicovalence, ENTRY + SECOND[:-3], 7, "stops before the end"),
        (dicovalence, ENTRY + SECOND[:32], 7, "no VERB"),
        (dicovalence, ENTRY + ENTRY, 7, "earlier entry has this NUM"),
        (dicovalence, ENTRY + SECOND.partition("\n")[2], 7, "second VTYPE"),
        (dicovalence, ENTRY.replace("subj", "subj, ojb:n:[hum]"), 5, "'ojb:n:"),
        (dicovalence, ENTRY.replace("subj", "subj" + ", ?objp" * 14), 5, "combinations"),
        (dicovalence, ENTRY.replace("/lire", ""), 1, "no lemma"),
        (dicovalence, ENTRY.replace("/lire", "/Ã©lire"), 3, "'LIRE/Ã©lire' is garbled"),
        (dicovalence, ENTRY.encode("utf-16-le"), 1, "not text"),
        (ladl, "<ENT>V;N0 V\nlire;+/-\n", 2, "holds '\\+/-'"),
        (ladl, "<ENT>V;N0 V\nlire;#NOM ?\n", 2, "holds '#NOM"),
        (ladl, "<ENT>V;Prép1\n".encode() + "aller;à\n".encode("cp1252"), 1, "'PrÃ©p1' is garbled"),
        (
            verbnet,
            '<VNCLASS ID="a"><MEMBERS><MEMBER name="gÃªner"/></MEMBERS></VNCLASS>',
            None,
            "garb",
        ),
        (ladl, "LGLex;table;V_4\nx;;+\n", 2, "names no feature"),
        (ladl, DICOVALENCE, None, "not a LADL verb table"),
        (ladl, delimited(ROWS[:1]), None, "no verbs"),
        (ladl, TABLE[:-10], 29, "cut off"),
        (ladl, delimited([*ROWS[:2], ROWS[2][:4]]), 3, "8 headings: it has 4"),
        (ladl, delimited([ROWS[0], [*ROWS[1], "more"]]), 2, "it has 9"),
        (ladl, delimited([*ROWS[:2], ROWS[1]]), 3, "line 2 has the same <ID>"),
        (ladl, delimited(ROWS).replace("astiquer", "+"), 2, "no verb"),
        (verbnet, "\n" + CLASS[:-12], CLASS.count("\n"), "not well-formed"),
        (verbnet, "<html/>", None, "not a VerbNet file"),
        (verbnet, ENTITIES, None, "entities"),
        (verbnet, "<VNCLASS/>", None, "has no ID"),
        (verbnet, CLASS.replace("hit-18.1-1", "hit-18.1"), None, "already defined"),
        (
            verbnet,
            f'<VNCLASS ID="a">{NESTED}{"</VNSUBCLASS></SUBCLASSES>" * 101}</VNCLASS>',
            None,
            "nest",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_bad_file_is_refused_with_its_line_and_cause(tmp_path, loader, text, line, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(loader, saved(tmp_path, "bad", text))
    assert refusal.value.line == line


def test_workbooks_that_are_broken_or_too_large(tmp_path, monkeypatch):
    whole = workbook(V_4=ROWS)
    with pytest.raises(InputError, match="cut off"):
        spreadsheet.read_rows(saved(tmp_path, "cut.xlsx", whole[:-40]))
    stray = workbook(V_4={"A1": "<ENT>V", "XFD1048576": "x"})
    with pytest.raises(InputError, match="reaches row 1,048,576 and column 16,384"):
        spreadsheet.read_rows(saved(tmp_path, "stray.xlsx", stray))
    monkeypatch.setattr(workbooks, "MAX_FILE_BYTES", 2 * len(whole))
    with pytest.raises(InputError, match="unpacks to more than"):
        spreadsheet.read_rows(saved(tmp_path, "large.xlsx", whole))


@pytest.mark.parametrize("name", ["dicovalence_100625.txt", "V_4.lgt.csv", "amuse-31.1.xml"])
def test_an_empty_file_with_a_formats_name_is_not_passed_over(tmp_path, name):
    file = saved(tmp_path, name, "")
    assert sum(loader.recognises(file) for loader in (dicovalence, ladl, verbnet)) == 1


@pytest.mark.parametrize("delimiter", "\t;")
def test_the_commas_of_frames_are_no_delimiters(tmp_path, delimiter):
    rows = [["verb", "frame"], ["dire", "SUJ:NP,OBJ:NP,A-OBJ:PP"], ["lire", "a,b|c|d,e"]]
    file = saved(tmp_path, "a.csv", delimited(rows, delimiter))
    assert [row.cells for row in spreadsheet.read_rows(file)] == rows


@pytest.mark.parametrize("cell", ['"käydä tekemään" ("begin doing")', '"open', 'an inch"'])
def test_plain_tsv_has_no_quoting(tmp_path, cell):
    rows = [["verb", "note"], ["käydä", cell], ["olla", 'closed"']]
    file = saved(tmp_path, "a.tsv", "".join("\t".join(row) + "\n" for row in rows))
    assert [row.cells for row in spreadsheet.read_rows(file)] == rows


CELL = st.text(' aé+-;,\t"\n', min_size=1, max_size=6).map(lambda text: f"x{text}x")


@given(st.lists(st.lists(CELL, min_size=3, max_size=3), min_size=1), st.sampled_from(";,\t"))
def test_quoted_cells_come_back_as_written(tmp_path_factory, rows, delimiter):
    text = delimited(rows, delimiter, quoting=csv.QUOTE_ALL)
    file = saved(tmp_path_factory.mktemp("rows"), "rows.csv", text)
    assert [row.cells for row in spreadsheet.read_rows(file)] == rows


PIECES = [b"", b"\n", b'"', b";", b"$", b"<", b">", b",", b"\0", b"\xff", b"&", b"?", b"VAL$ x\n"]
EDITS = st.tuples(st.floats(0, 1), st.integers(0, 60), st.sampled_from(PIECES))


@pytest.mark.parametrize("name", [*FORMATS, "V_4.xlsx"])
@settings(max_examples=60)
@given(st.lists(EDITS, min_size=1, max_size=4))
def test_a_damaged_file_is_read_or_refused(tmp_path_factory, name, edits):
    loader, text = FORMATS.get(name, (ladl, ""))
    data = text.encode() or workbook(V_4=ROWS[:4])
    for share, length, piece in edits:
        start = int(share * len(data))
        data = data[:start] + piece + data[start + length :]
    file = saved(tmp_path_factory.mktemp("damaged"), name, data)
    try:
        found = read(loader, file)
    except InputError as error:
        assert str(error).startswith(str(file))
    else:
        assert all((found.members if loader is verbnet else found.entries)["lemma"])
