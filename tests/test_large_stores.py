"""The ways in which a store file is changed when it is large give the same lexicon."""

import shutil
from pathlib import Path

import pytest
from conftest import SAMPLE, edit_file, manifest

from lexgraph import Lexicon, StoreError, UsageError
from lexgraph.graph.embedded import draft
from lexgraph.graph.embedded.database import Database

pytestmark = pytest.mark.slow

SMALL = SAMPLE / "finnish" / "fi_sample.conllu"


@pytest.fixture
def statements(monkeypatch):
    """All that is said to the engine."""
    said, rows = [], Database.rows
    monkeypatch.setattr(
        Database, "rows", lambda self, text, *more: said.append(text) or rows(self, text, *more)
    )
    return said


def test_a_small_corpus_comes_and_grows_without_remaking_the_large_one(real_file, statements):
    lexicon = Lexicon(shutil.copy(real_file, "lexicon.lexgraph"))
    before = manifest(lexicon, "before")
    small, whole = Path("fi_small.conllu"), SMALL.read_text("utf-8")
    for text in ("\n\n".join(whole.split("\n\n")[:30]), whole):
        small.write_text(text, "utf-8")
        lexicon.add("corpus", small)
    assert not any(text.startswith("COPY (MATCH (n:Structure)") for text in statements)
    assert lexicon.copy("counted.lexgraph").equals(lexicon.dump("read"))
    lexicon.remove("fi_small")
    assert manifest(lexicon, "after") == before


def test_columns_that_are_added_after_the_load_change_nothing(sample_file, monkeypatch, statements):
    monkeypatch.setattr(draft, "MANY_EDGES", 0)
    expected = manifest(Lexicon(sample_file), "expected")
    lexicon = Lexicon()
    lexicon.build(*(SAMPLE / kind for kind in ("dicovalence", "ladl", "verbnet")))
    lexicon.build(SMALL)
    assert any(text.startswith("ALTER TABLE HAS_COMPLEMENT ADD `") for text in statements)
    assert manifest(lexicon, "built") == expected
    lexicon.remove("dicovalence", "fi_sample")
    lexicon.build(SAMPLE)
    assert manifest(lexicon, "rebuilt") == expected
    lexicon.restore("expected", replace=True)
    assert manifest(lexicon, "restored") == expected


def indexed(lexicon):
    names = set(lexicon._store.graph.table("CALL show_indexes() RETURN table_name")["table_name"])
    return names & {"Sentence", "Structure"}


def test_a_large_first_load_has_no_key_index_until_one_is_needed(sample_file, monkeypatch):
    second = Path("fi_second.conllu")
    second.write_text("\n\n".join(SMALL.read_text("utf-8").split("\n\n")[:30]), "utf-8")
    usual = Lexicon(shutil.copy(sample_file, "usual.lexgraph"))
    alone = manifest(usual, "alone")
    sense = usual.cypher("MATCH (c:Cluster) RETURN c.id AS id ORDER BY c.count DESC, id")["id"][0]
    sentences = usual.query("sense_sentences", sense=sense)
    usual.add("corpus", second, allow_overlap=True)
    both = manifest(usual, "both")

    monkeypatch.setattr(draft, "MANY_NODES", 0)
    lexicon = Lexicon()
    lexicon.add("corpus", SMALL)
    assert indexed(lexicon) == set()
    lexicon.build(SAMPLE)
    assert indexed(lexicon) == {"Structure"} and manifest(lexicon, "built") == alone
    assert len(sentences) and lexicon.query("sense_sentences", sense=sense).equals(sentences)
    lexicon.add("corpus", second, allow_overlap=True)
    assert indexed(lexicon) == {"Sentence", "Structure"} and manifest(lexicon, "added") == both
    lexicon.restore("both", replace=True)
    assert indexed(lexicon) == {"Structure"} and manifest(lexicon, "restored") == both
    monkeypatch.setattr(draft, "LARGER_BY", 1)
    lexicon.remove("fi_second")
    assert manifest(lexicon, "removed") == alone
    assert lexicon.query("sense_sentences", sense=sense).equals(sentences)
    lexicon.add("corpus", second, allow_overlap=True)
    assert manifest(lexicon, "again") == both


def test_keys_without_an_index_are_still_found_and_unique(monkeypatch):
    monkeypatch.setattr(draft, "MANY_NODES", 0)
    lexicon = Lexicon()
    lexicon.add("corpus", SMALL)
    [[key, name]] = lexicon.cypher("MATCH (s:Sentence) RETURN s.key, s.id LIMIT 1").values
    find = f"MATCH (s:Sentence {{key: {key}}}) RETURN s.id"
    assert not indexed(lexicon) and lexicon.cypher(find).values.tolist() == [[name]]
    with pytest.raises(StoreError, match="duplicated primary key"):
        edit_file(lexicon, f"CREATE (:Sentence {{key: {key}, id: 'mine'}})")
    edit_file(lexicon, f"MERGE (s:Sentence {{key: {key}}}) SET s.id = 'mine'")
    assert lexicon.cypher(find).values.tolist() == [["mine"]]


def test_a_file_that_loses_most_of_its_nodes_shrinks_and_keeps_the_rest(sample_file, shared):
    file = Path(shutil.copy(sample_file, "lexicon.lexgraph"))
    file.chmod(0o640)
    lexicon = Lexicon(file)
    lexicon.comment("Mine", verb="toucher")
    edit_file(
        lexicon,
        "MATCH (v:Verb {id: 'fr:toucher'}) CREATE (v)-[:HAS_ENTRY]->(:Entry {id: 'mine'})",
    )
    lexicon.build()
    before = manifest(lexicon, "before")
    lexicon.add("corpus", shared / "data" / "finnish")
    large = file.stat().st_size
    [[text]] = lexicon.cypher(
        "MATCH (s:Sentence {number: 1}) WHERE s.part <> 'corpus:fi_sample' RETURN min(s.text)"
    ).values
    assert text.encode() in file.read_bytes()
    lexicon.dump("large")
    lexicon.restore("large", replace=True)
    assert file.stat().st_size < 1.1 * large

    sources = lexicon.sources()
    lexicon.remove(*set(sources[sources["kind"] == "corpus"]["name"]) - {"fi_sample"})
    assert file.stat().st_size < large / 2 and file.stat().st_mode & 0o777 == 0o640
    assert text.encode() not in file.read_bytes()
    assert manifest(lexicon, "after") == before


def test_a_file_is_copied_to_a_new_file_as_it_is(sample_file):
    original = Path(shutil.copy(sample_file, "original.lexgraph"))
    original.chmod(0o440)
    lexicon = Lexicon(original)
    assert lexicon.copy("new.lexgraph").equals(lexicon.dump("dumped"))
    assert Path("new.lexgraph").read_bytes() == original.read_bytes()
    assert Path("new.lexgraph").stat().st_mode & 0o777 == 0o640
    with pytest.raises(UsageError, match="--replace"):
        lexicon.copy("new.lexgraph")
    Path("junk.lexgraph").write_text("no lexicon")
    with pytest.raises(StoreError, match="not a lexicon"):
        Lexicon("junk.lexgraph").copy("other.lexgraph")
    assert not Path("other.lexgraph").exists()
