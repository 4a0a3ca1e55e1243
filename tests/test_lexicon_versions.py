"""What a lexicon's file may replace, and removing one table or class."""

import shutil
from pathlib import Path

import pytest
from conftest import SAMPLE, manifest
from corpus_files import corpus, sizes

from lexgraph import Lexicon, UsageError
from lexgraph.formats import records

pytestmark = pytest.mark.slow

TABLE_4 = SAMPLE / "ladl/verbes/V_4.lgt.csv"
ONE_CLASS = '<VNCLASS ID="{}" xml:lang="fr"><MEMBERS><MEMBER name="{}"/></MEMBERS></VNCLASS>'


@pytest.fixture
def inputs(shared):
    return shared / "inputs/lexicons"


def rows(lexicon, table):
    cypher = "MATCH (e:Entry)-[:IN_TABLE]->(:LadlTable {id: $id}) RETURN count(e) AS n"
    return lexicon.cypher(cypher, id=table).n[0]


def classes(lexicon):
    return set(lexicon.cypher("MATCH (c:VerbNetClass) RETURN c.top AS top").top)


def entries(lexicon):
    cypher = "MATCH (e:Entry) RETURN e.resource AS resource, count(e) AS n"
    return dict(lexicon.cypher(cypher).values.tolist())


def test_a_supplement_is_refused_or_kept_beside_the_lexicon(editable, inputs):
    before, classified = entries(editable), records(editable.query("classes"))
    with pytest.raises(
        UsageError, match=rf"of the {before['dicovalence']} entries.*--replace.*--name"
    ):
        editable.add("dicovalence", inputs / "my_additions.txt")
    with pytest.raises(UsageError, match=r"of the 66 entries of table 4, and leave it 1\."):
        editable.build(inputs / "V_4_ajouts.csv")
    assert entries(editable) == before
    editable.add("dicovalence", inputs / "my_additions.txt", name="additions")
    assert entries(editable) == before | {"additions": 1}
    assert records(editable.query("classes")) == classified
    editable.add("ladl", inputs / "V_4_ajouts.csv", name="4B")
    assert (rows(editable, "4"), rows(editable, "4B")) == (66, 1)


def test_the_good_file_restores_what_a_bad_version_dropped(editable, inputs, notices):
    # The workbook also has table 9, whose rows then name it as their file.
    naming_files = ["Source", "Entry"]
    before = manifest(editable, "before", naming_files)
    editable.add("ladl", inputs / "essai.xlsx", replace=True)
    assert rows(editable, "4") == 3 and "0 came and" in notices
    editable.add("ladl", TABLE_4)
    assert rows(editable, "4") == 66
    assert manifest(editable, "after", naming_files) == before


@pytest.mark.parametrize("engine", ["neo4j"])
def test_importing_again_restores_what_a_statement_deleted(editable):
    before = manifest(editable, "before")
    for label in ("Entry", "Structure"):
        editable.cypher(f"MATCH (n:{label} ) WITH n LIMIT 5 DETACH DELETE n", write=True)
    editable.build(SAMPLE)
    assert manifest(editable, "after") == before


def test_a_lexicon_saved_in_another_way_changes_nothing(editable, notices):
    [original] = (SAMPLE / "dicovalence").iterdir()
    Path("copy.txt").write_bytes(b"\r\n" + original.read_bytes().replace(b"\n", b"\r\n"))
    version = editable.version
    editable.build("copy.txt", shutil.copy(TABLE_4, "V_4 (2).csv"), SAMPLE / "verbnet/hit-18.1.xml")
    assert editable.version == version and "already imported, as dicovalence" in notices


def test_a_class_is_replaced_by_its_name_and_not_by_its_files(lexicon):
    for folder, verb in (("mine", "lever"), ("yours", "poser")):
        Path(folder).mkdir()
        Path(folder, "classes.xml").write_text(ONE_CLASS.format(f"{folder}-1", verb))
        lexicon.add("verbnet", Path(folder, "classes.xml"))
    assert classes(lexicon) == {"mine-1", "yours-1"}
    with pytest.raises(UsageError, match="no source"):
        lexicon.remove("classes")
    lexicon.remove("mine/classes.xml")
    assert classes(lexicon) == {"yours-1"}
    lexicon.remove("yours-1")
    assert lexicon.sources().empty


@pytest.mark.parametrize("name", ["V_99.csv", "99"])
def test_removing_one_table_leaves_all_else_as_it_was(editable, name):
    before = manifest(editable, "before")
    Path("V_99.csv").write_bytes(TABLE_4.read_bytes().replace(b"[passif par]", b"own column"))
    editable.add("ladl", "V_99.csv")
    assert rows(editable, "99") == 66
    editable.remove(name)
    assert manifest(editable, "after") == before


def test_a_removed_table_or_class_comes_back_whole(editable):
    before = manifest(editable, "before")
    editable.remove("V_4", "hit-18.1.xml")
    assert rows(editable, "4") == 0 < rows(editable, "32C")
    assert len(classes(editable)) == 5
    editable.build(SAMPLE)
    assert manifest(editable, "after") == before


def test_classifications_and_their_options_outlast_their_input(editable):
    editable.classify(0.5)
    editable.classify(top=3, name="few", prepositions=True)
    before = manifest(editable, "before")
    editable.remove("ladl")
    assert list(editable.query("classifications").name) == ["fi-corpus"]
    editable.add("ladl", SAMPLE / "ladl")
    assert manifest(editable, "after") == before
    editable.remove("ladl")
    editable.remove("classes:few")
    editable.build(SAMPLE)
    assert "few" not in list(editable.query("classifications").name)


def test_a_name_that_fits_two_sources_removes_neither(sample_file):
    lexicon = Lexicon(shutil.copy(sample_file, "lexicon.lexgraph"))
    lexicon.add("corpus", corpus("fi_a.conllu", range(3)), name="ladl")
    with pytest.raises(UsageError, match="corpus:ladl or ladl:ladl"):
        lexicon.remove("ladl")
    lexicon.remove("corpus:ladl")
    assert list(sizes(lexicon)) == ["fi_sample"] and rows(lexicon, "4") == 66
