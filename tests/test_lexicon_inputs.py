"""Lexicon files that were once misread, and their right results."""

import subprocess
import sys

import pytest
from conftest import SAMPLE

from lexgraph import Lexicon
from lexgraph.errors import InputError
from lexgraph_loaders import dicovalence, ladl, spreadsheet, verbnet, words


@pytest.fixture
def inputs(shared):
    return shared / "inputs/lexicons"


def table(tmp_path, text, name="V_4.csv"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return ladl.read([tmp_path / name])


def test_the_latin_1_dicovalence_is_the_utf_8_one(shared):
    latin = dicovalence.read(shared / "inputs/dicovalence_100625_iso.txt")
    utf8 = dicovalence.read(shared / "data/dicovalence/dicovalence_100625_utf8.txt")
    assert latin.entries.equals(utf8.entries)
    assert latin.links.equals(utf8.links)


def test_a_table_in_two_encodings_is_refused(inputs):
    with pytest.raises(InputError, match=r"line 2: 'Ã©tonner' is garbled: .* mixes two encodings"):
        ladl.read([inputs / "mixed/V_4.csv"])


@pytest.mark.parametrize(
    ("language", "lemma", "encoding"),
    [
        ("cs", "říkat", "cp1250"),
        ("pl", "czytać", "cp1250"),
        ("tr", "çalışmak", "cp1254"),
        ("ru", "читать", "cp1251"),
        ("ja", "読む", "shift_jis"),
    ],
)
def test_a_lemma_in_another_encoding_is_no_word(tmp_path, language, lemma, encoding):
    def check(saved_as):
        (file := tmp_path / "verbs.csv").write_text(f"verb\n{lemma}\n", saved_as)
        lemmas = [(line, cells[0]) for line, cells in spreadsheet.read_rows(file)]
        words.check_lemmas(file, lemmas, language)
        return lemmas[1][1]

    assert check("utf-8") == lemma
    with pytest.raises(InputError, match=r"line 2: .* is garbled"):
        check(encoding)


def test_a_verb_alone_is_a_row_with_nothing_coded(inputs):
    read = ladl.read([inputs / "verb-alone/V_4.csv"])
    assert read.entries["lemma"].to_list() == ["agacer", "zoomer"]
    assert read.cells.filter(row=1)["value"].to_list() == ["~", "~"]


def test_a_remark_in_the_column_of_verbs_is_no_row(tmp_path):
    lone = ["Zoomer", "s’énerver", "arrêter pas", "Vérifier ces lignes", "Total", "à vérifier"]
    read = table(tmp_path, "<ENT>V;a;b\n" + "".join(f"{cell};;\n" for cell in lone))
    assert read.entries["lemma"].to_list() == ["zoomer", "énerver", "arrêter"]


def test_ways_to_write_no(inputs):
    assert ladl.read([inputs / "marks/V_4.csv"]).cells["value"].to_list() == ["-"] * 4


def test_a_mark_that_is_also_a_word_is_read_by_its_column(tmp_path):
    read = table(tmp_path, "<ENT>V;N0 V;V-n\nfaucher;faux;faux\nscier;VRAI;scie\nlire;1;FAUX\n")
    assert read.cells["value"].to_list() == ["-", "faux", "+", "scie", "+", "-"]


def test_marks_are_no_clitics(shared):
    files = [shared / f"data/ladl/verbes/V_{name}.lgt.csv" for name in ("10", "38L1")]
    clitics = set(ladl.read(files).entries["clitic"])
    assert "s'" in clitics
    assert not clitics & {"~", "+"}


@pytest.mark.parametrize(
    "name",
    [
        "2026-03-01 V_32C.lgt.csv",
        "20260301_32C.csv",
        "01.03.2026 table 32c.xlsx",
        "2 V_32C.csv",
        "V_32C_2026-03-01.csv",
    ],
)
def test_a_date_is_no_name_of_a_table(name):
    assert ladl.table_name(name) == "32C"


def test_the_table_of_classes_may_have_lower_case_headings(inputs):
    expected = ladl.read([SAMPLE / "ladl/tdt-verbes/tdt-verbes.csv"]).constants
    assert expected.height == 54
    assert ladl.read([inputs / "lower-case-headings/tdt-verbes.csv"]).constants.equals(expected)


def test_a_lemma_in_capitals(inputs):
    assert dicovalence.read(inputs / "upper-lemma.txt").entries["lemma"].to_list() == ["agacer"]


@pytest.mark.parametrize("folder", ["ladl_idiom_row_without_verb", "ladl_idiom_table_beside_verbs"])
def test_idiom_tables_are_no_verb_tables(inputs, folder):
    idioms, verbs = sorted((inputs / folder).glob("*/*.csv"))
    assert (ladl.recognises(idioms), ladl.recognises(verbs)) == (False, True)
    assert "idioms" in ladl.why_skipped(idioms)
    assert ladl.read([verbs]).entries["lemma", "example"].rows() == [("casser", "Léa casse un bol")]
    with pytest.raises(InputError, match="line 1: its headings are those of idioms"):
        ladl.read([idioms])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux reports memory so")
@pytest.mark.parametrize(
    ("name", "cause"),
    [("V_5.ods", "reaches row 90,003 and column 1,000"), ("V_9.csv.gz", "5,000,000 lines")],
)
def test_a_small_file_that_unpacks_to_much_is_refused_in_little_memory(inputs, name, cause):
    program = """
import sys, pathlib
from lexgraph_loaders import errors, ladl
try:
    ladl.read([pathlib.Path(sys.argv[1])])
except errors.InputError as error:
    print(error, pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""
    said = subprocess.check_output([sys.executable, "-c", program, inputs / name], text=True)
    assert cause in said
    assert int(said.split()[-1]) < 300_000


def test_nested_restrictions_keep_their_brackets(shared):
    roles = verbnet.read([shared / "data/verbenet/send-11.1.xml"]).roles
    found = roles.filter(name="send-11.1", role="Destination")["restrictions"]
    assert found.to_list() == ["(-region & +location) | +animate"]


def test_a_double_object_and_inherited_roles(inputs):
    with Lexicon() as lexicon:
        lexicon.add("verbnet", inputs / "verbnet_double_object.xml")
        frame = lexicon.cypher("MATCH (f:VerbNetFrame) RETURN f.roles AS a, f.complements AS b")
        roles = lexicon.query("verbnet_classes", verb="hand")["roles"][0]
    assert dict(zip(*frame.iloc[0], strict=True)) == {
        "Agent": "SUJ:NP",
        "Recipient": "A-OBJ:NP",
        "Theme": "OBJ:NP",
    }
    assert roles == ["Agent", "Theme", "Recipient", "Asset"]


def test_a_guess_in_the_table_of_classes_is_no_feature_of_the_table(tmp_path):
    classes = "LGLex;table;V_4\nx;sure;+\nx;defining;++\nx;guessed;?+\n"
    (tmp_path / "tdt-verbes.csv").write_text(classes)
    with Lexicon() as lexicon:
        lexicon.add("ladl", tmp_path / "tdt-verbes.csv", SAMPLE / "ladl/verbes/V_4.lgt.csv")
        held = lexicon.cypher("MATCH (:LadlTable)-[:HAS_FEATURE]->(f:Feature) RETURN f.id AS id")
    assert set(held["id"]) == {"sure", "defining"}
