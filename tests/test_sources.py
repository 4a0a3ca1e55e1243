"""Importing again, replacing and removing."""

import gzip
import hashlib
import shutil
from pathlib import Path

import pytest
from conftest import SAMPLE, manifest

from lexgraph import Lexicon, NotFoundError

CORPUS = SAMPLE / "finnish" / "fi_sample.conllu"
SENTENCES = CORPUS.read_text(encoding="utf-8").split("\n\n")


def corpus(path, sentences):
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n\n".join(SENTENCES[:sentences]) + "\n\n", encoding="utf-8")
    return path


def count(lexicon, label):
    return lexicon.cypher(f"MATCH (n:{label}) RETURN count(n) AS n").n[0]


def test_the_same_files_again_change_nothing(sample_file, tmp_path):
    store = Path(shutil.copy(sample_file, tmp_path))
    before = store.stat()
    Lexicon(store).build(SAMPLE)
    Lexicon(store).add("corpus", shutil.copy(CORPUS, tmp_path / "fi_copy.conllu"))
    assert (store.stat().st_ino, store.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_a_changed_file_gives_what_a_fresh_build_gives(lexicon, tmp_path):
    files = Path(shutil.copytree(SAMPLE, tmp_path / "files"))
    lexicon.build(files)
    assert len(lexicon.query("verb_classes", verb="toucher"))
    [dicovalence] = (files / "dicovalence").iterdir()
    dicovalence.write_text(dicovalence.read_text("utf-8").replace("/toucher", "/tâter"), "utf-8")
    lexicon.add("dicovalence", dicovalence)
    lexicon.add("corpus", corpus(files / "finnish" / CORPUS.name, 60))
    assert lexicon.query("verb_classes", verb="toucher").empty
    fresh = Lexicon(tmp_path / "fresh.lexgraph")
    fresh.build(files)
    assert manifest(lexicon, "updated") == manifest(fresh, "fresh")


def test_removing_a_source_removes_what_rested_on_it(editable):
    editable.remove("dicovalence")
    assert count(editable, "Entry {resource: 'dicovalence'}") == 0
    assert "classes:default" not in list(editable.query("analyses").id)
    assert len(editable.objects(min_count=1))
    editable.remove(*editable.sources().name)
    labels = ("Verb", "Frame", "Complement", "Role", "Concept", "Cluster", "Analysis")
    assert [count(editable, label) for label in labels] == [0] * len(labels)
    with pytest.raises(NotFoundError, match="no classes yet"):
        editable.query("classes")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["build", "nowhere"], "nowhere: no such file"),
        (["build", CORPUS, "nowhere"], "nowhere: no such file"),
        (["build", "empty"], "holds no"),
        (["build", "notes.txt"], "it is not a"),
        (["build", "fi_empty.conllu"], "empty"),
        (["build", "fi_good.conllu", "fi_cut.conllu"], "fi_cut.conllu, line"),
        (["import", "ladl", CORPUS], CORPUS.name),
        (["import", "dicovalence", "notes.txt"], "notes.txt"),
        (["import", "corpsu", CORPUS], "Did you mean corpus"),
        (["remove", "ladl", "dicovalense"], "Did you mean dicovalence"),
        (["classify", "--stability", "1.5"], "from 0 to 1"),
    ],
)
def test_bad_input_gets_one_message_and_changes_nothing(
    cli, sample_file, tmp_path, arguments, message
):
    Path("empty").mkdir()
    Path("notes.txt").write_text("To do: read the papers.\n")
    Path("fi_empty.conllu").touch()
    Path("fi_cut.conllu").write_bytes(corpus(tmp_path / "fi_good.conllu", 9).read_bytes()[:-25])
    shutil.copy(sample_file, "lexicon.lexgraph")
    done = cli(*arguments)
    assert done.code and not done.out
    assert message in done.err.splitlines()[-1]
    assert Path("lexicon.lexgraph").read_bytes() == sample_file.read_bytes()


def test_a_failed_first_build_leaves_no_store(cli):
    Path("fi_empty.conllu").touch()
    assert cli("build", "fi_empty.conllu").code == cli("classify").code == 1
    assert not Path("lexicon.lexgraph").exists()


@pytest.mark.parametrize(
    ("name", "pack"), [("fi_a.conllu", bytes), ("fi_a.conllu.gz", gzip.compress)]
)
def test_a_first_corpus_gets_the_checksum_of_its_file_as_it_is_read(name, pack):
    file = Path(name)
    file.write_bytes(pack(CORPUS.read_bytes().replace(b"\n", b"\r\n")))
    lexicon = Lexicon()
    lexicon.add("corpus", file)
    [[checksums]] = lexicon.cypher("MATCH (s:Source) RETURN s.checksums").values
    assert checksums == [hashlib.sha256(file.read_bytes()).hexdigest()]
    version = lexicon.version
    lexicon.add("corpus", file)
    assert lexicon.version == version
