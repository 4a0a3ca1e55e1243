"""Outputs, permissions, and what stays on the disk."""

import os
import shutil
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

import pytest
from conftest import SAMPLE, manifest
from corpus_files import corpus, text_of

from lexgraph import Lexicon, OutOfDateWarning, UsageError

only_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as another user")


@pytest.fixture
def store(sample_file):
    return Path(shutil.copy(sample_file, "lexicon.lexgraph"))


def hidden():
    return [path for path in Path().rglob(".*") if path.suffix != ".lock"]


def test_no_export_replaces_a_store_a_source_or_a_dump(store, cli):
    table = Path(shutil.copy(SAMPLE / "ladl/verbes/V_4.lgt.csv", "V_99.csv"))
    Lexicon().build(text := corpus("fi_a.conllu", range(3)), table)
    Lexicon().dump("dump")
    Path("link.svg").symlink_to(store)
    other = Path(shutil.copy(store, "other.db"))
    for file in (store, other, text, table, Path("link.svg"), Path("dump/manifest.json")):
        before = file.read_bytes()
        for command in (["export", "svg", "-o"], ["report", "--plot"]):
            done = cli(*command, file)
            assert done.code == 2 and "is not overwritten" in done.err
        assert file.read_bytes() == before


def test_an_export_is_written_whole_or_not_at_all(store):
    def failing():
        yield "half"
        raise UsageError("The rest failed.")

    file = Path("classes.cxt")
    file.write_text("earlier")
    file.chmod(0o600)
    with pytest.raises(UsageError, match="rest failed"):
        Lexicon().save(file, failing())
    assert file.read_text() == "earlier" and not hidden()
    Lexicon().save(file, "later")
    assert file.read_text() == "later" and file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("how", ["remove", "new version"])
def test_text_that_leaves_the_lexicon_leaves_the_file(store, how):
    lexicon = Lexicon()
    lexicon.build(file := corpus("fi_licensed.conllu", [1, 2, 777]))
    lexicon.prepare_write()
    assert text_of(777).encode() in store.read_bytes()
    if how == "remove":
        Lexicon().remove("fi_licensed")
    else:
        Lexicon().add("corpus", corpus(file, [1, 2]))
    lexicon.copy("copy.lexgraph")
    file.unlink()
    for path in filter(Path.is_file, Path().rglob("*")):
        assert text_of(777).encode() not in path.read_bytes()
    lexicon.close()


def test_a_dump_keeps_its_folders_permissions_even_in_the_working_folder(sample_file, monkeypatch):
    Path("private").mkdir(mode=0o700)
    monkeypatch.chdir("private")
    Lexicon(sample_file).dump(".")
    assert Path("manifest.json").exists() and not hidden()
    assert Path().stat().st_mode & 0o777 == 0o700


@only_root
def test_a_write_by_root_leaves_the_store_to_its_owner(store):
    os.chown(store, 1234, 5678)
    Lexicon().comment("Mine", verb="toucher")
    assert (store.stat().st_uid, store.stat().st_gid) == (1234, 5678)


# The first note loads all the code, which the other user may not be allowed to read.
COLLEAGUE = """
import os, sys
from lexgraph import Lexicon

_, store, made_by = sys.argv
Lexicon(store if made_by == "this release" else None).comment("Mine", verb="toucher")
os.setgroups([5678])
os.setgid(1234)
os.setuid(1234)
Lexicon(store).comment("Theirs", verb="toucher", author="A colleague")
"""


@only_root
@pytest.mark.parametrize("made_by", ["this release", "a strict umask"])
def test_a_colleagues_lock_file_blocks_nobody(store, made_by):
    with tempfile.TemporaryDirectory() as folder:  # pytest's own are closed to other users
        shared_store = Path(shutil.copy(store, folder))
        if made_by == "a strict umask":
            Path(folder, ".lexicon.lexgraph.lock").touch(mode=0o600)
        for path in (shared_store, shared_store.parent):
            os.chown(path, 0, 5678)
            path.chmod(0o770)
        done = subprocess.run(
            [sys.executable, "-c", COLLEAGUE, shared_store, made_by], capture_output=True
        )
        assert done.returncode == 0, done.stderr
        assert "Theirs" in list(Lexicon(shared_store).notes()["note"])
        assert shared_store.stat().st_gid == 5678


KILLED = """
import os, sys
from lexgraph import Lexicon, Progress

class Killing(Progress):
    def step(self, *arguments):
        os._exit(9)

lexicon = Lexicon(progress=Killing())
lexicon.prepare_write()
eval(sys.argv[1])
"""


@pytest.mark.parametrize("job", ["os._exit(9)", "lexicon.classify()", "lexicon.dump('dump')"])
def test_the_next_command_clears_what_a_killed_one_left(store, job):
    assert subprocess.run([sys.executable, "-c", KILLED, job]).returncode == 9
    assert hidden()
    Lexicon().dump("another")
    assert not hidden()


def test_a_folder_that_is_in_use_is_not_cleared(store):
    with Lexicon() as serving:
        serving.prepare_write()
        Lexicon().sources()
        assert list(Path().glob(".*/work/store-*"))
    assert not hidden()


@pytest.mark.parametrize("engine", ["neo4j"])
def test_a_server_is_dumped_and_copied_without_writing(sample, server):
    def last_transaction():
        [[number]] = server.run("SHOW DATABASE neo4j YIELD lastCommittedTxn")
        return number, server.run("MATCH (s:LexgraphStore) RETURN s.writer")

    before = last_transaction()
    sample.copy("copy.lexgraph")
    assert manifest(sample, "dump") == manifest(Lexicon("copy.lexgraph"), "copied")
    assert last_transaction() == before


@pytest.mark.parametrize("engine", ["neo4j"])
def test_a_dump_that_a_write_overlaps_is_made_again(editable, db, notices):
    step, writes = notices.step, ["Meanwhile"]

    def overlapped(*arguments):
        with Lexicon(db) as other:
            while writes:
                other.comment(writes.pop(), verb="toucher")
        return step(*arguments)

    notices.step = overlapped
    assert manifest(editable, "overlapped") == manifest(editable, "quiet") and not writes


def test_an_answer_that_is_out_of_date_says_so_in_python(editable):
    with warnings.catch_warnings(action="error", category=OutOfDateWarning):
        assert editable.query("classes").attrs["outdated"] is False
    editable.add_frame("toucher", "SUJ:NP,OBJ:Ssub")
    for ask in (lambda: editable.query("classes"), editable.report):
        with pytest.warns(OutOfDateWarning, match="lexgraph build"):
            assert ask().attrs["outdated"] is True
    editable.undo(1)
    assert editable.query("classes").attrs["outdated"] is False
