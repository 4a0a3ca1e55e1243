"""What release 0.2.2 itself has written, as a file, a server and a dump, gives the same answers."""

import json
import lzma
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from conftest import REAL_FOLDERS, SAMPLE, manifest, unavailable
from corpus_files import corpus, sizes

from lexgraph import Lexicon, UsageError
from lexgraph.formats import records

RELEASE = "e957973"
ROOT = Path(__file__).parents[1]

WRITE = """
import json, sys
from pathlib import Path
from lexgraph import Lexicon
from lexgraph.formats import records
from lexgraph.queries import find_query
from query_cases import CASES, parameters

lexicon = Lexicon("old.lexgraph")
lexicon.build(*sys.argv[1:])
[verb_class, *_] = lexicon.query("classes", tables="4").id
lexicon.name_class(verb_class, "Feelings")
lexicon.set_role(verb_class, "OBJ", "Experiencer")
lexicon.add_frame("toucher", "SUJ:NP,OBJ:Ssub")
lexicon.comment("To check", verb="pitää")
lexicon.classify(0.999, name="finer")
lexicon.build()
lexicon.dump("dump")
answers = []
CASES["notes"] = {}
for name in CASES:
    given = parameters(name, lexicon)
    if find_query(name).takes("limit"):
        given |= {"skip": 0, "limit": "all"}
    if not name.startswith("browser_"):
        answers.append([name, given, records(lexicon.query(name, **given))])
Path("answers.json").write_text(json.dumps(answers))
"""


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """Runs Python with the release's own code, taken from the repository's history."""
    code = tmp_path_factory.mktemp("release")
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        unavailable(f"this checkout has no commit {RELEASE}")
    subprocess.run(["tar", "-x", "-C", code], input=archive.stdout, check=True)

    def run(*arguments, cwd="."):
        path = os.pathsep.join(str(code / folder) for folder in ("", "loaders", "tests"))
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=cwd, env=os.environ | {"PYTHONPATH": path}, capture_output=True
        )
        assert not done.returncode, done.stderr.decode()

    return run


@pytest.fixture(scope="module")
def old(release, shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("old")
    release("-c", WRITE, *(shared / "data" / name for name in REAL_FOLDERS), cwd=folder)
    answers = json.loads((folder / "answers.json").read_text())
    return SimpleNamespace(file=folder / "old.lexgraph", dump=folder / "dump", answers=answers)


def differing(lexicon, old):
    """The queries whose rows differ in the release's fields. Verbs are sorted otherwise now."""

    def plain(value):
        if isinstance(value, list):
            return sorted(map(json.dumps, map(plain, value)))
        if isinstance(value, dict):
            return {key: plain(value[key]) for key in sorted(value)}
        return round(value, 6) if isinstance(value, float) else value

    found = {}
    for name, given, rows in old.answers:
        now = [{key: row[key] for key in rows[0]} for row in records(lexicon.query(name, **given))]
        # A frame that a note has added now shows among the verb's readings.
        now = [row for row in now if row.get("entry") != "notes-fr:3"]
        if plain(now) != plain(rows):
            found[name] = (
                sorted(set(plain(rows)) - set(plain(now)))[:1],
                sorted(set(plain(now)) - set(plain(rows)))[:1],
            )
    return found


def test_a_store_file_and_a_dump_give_the_same_answers_and_become_the_same(old):
    file, restored = Lexicon(shutil.copy(old.file, "file.lexgraph")), Lexicon("restored.lexgraph")
    restored.restore(old.dump)
    assert len(old.answers) > 55 and differing(file, old) == {}
    assert manifest(file, "of file") == manifest(restored, "of dump")


@pytest.mark.parametrize("engine", ["neo4j"])
def test_a_server_gives_the_same_answers_and_is_not_migrated_by_a_copy(
    old, release, lexicon, server
):
    server.forget_plans()
    release("-m", "lexgraph", "restore", old.dump, "--db", lexicon.address)
    server.forget_plans()
    lexicon.copy("copy.lexgraph")
    assert server.run("MATCH (s:LexgraphStore) RETURN s.format") == [[1]]
    assert differing(lexicon, old) == {}
    assert server.run("MATCH (s:LexgraphStore) RETURN s.format") == [[2]]
    assert manifest(lexicon, "of server") == manifest(Lexicon("copy.lexgraph"), "of file")


def test_build_redoes_what_the_release_read_if_the_files_are_there(release, notices):
    files = Path(shutil.copytree(SAMPLE, "files"))
    gone, sampled = corpus("fi_gone.conllu", range(9)), corpus("fi_sampled.conllu", range(9, 30))
    release("-m", "lexgraph", "build", files, gone)
    release("-m", "lexgraph", "import", "corpus", sampled, "--max-per-verb", 2)
    gone.unlink()
    lexicon = Lexicon(progress=notices)
    lexicon.build()
    assert "fi_gone.conllu is gone or has changed" in notices and sizes(lexicon)["fi_gone"] == 9
    with pytest.raises(UsageError, match="repeats the source fi_gone"):
        lexicon.add("corpus", corpus("fi_part.conllu", range(7)))
    lexicon.remove("fi_gone")
    fresh = Lexicon("fresh.lexgraph")
    fresh.add("corpus", sampled, max_per_verb=2)
    fresh.build(files)
    # An analysis keeps its stored parameters, which lack those that have come since.
    assert manifest(lexicon, "redone", ["Analysis"]) == manifest(fresh, "fresh", ["Analysis"])


def test_one_table_of_an_old_store_is_removed_alone(release):
    shutil.copy(SAMPLE / "ladl/verbes/V_9.lgt.csv", "V_99.csv")
    for path in (SAMPLE / "ladl", "V_99.csv"):
        release("-m", "lexgraph", "import", "ladl", path)
    Lexicon().remove("V_99.csv")
    tables = Lexicon().cypher("MATCH (:Entry)-->(t:LadlTable) RETURN DISTINCT t.id AS id").id
    assert sorted(tables) == ["31H", "32C", "32RA", "36DT", "4", "9"]


@pytest.fixture
def small(tmp_path):
    """A store of format 1 with a note of each kind."""
    file = tmp_path / "small.lexgraph"
    file.write_bytes(lzma.decompress((ROOT / "tests/released/format-1.lexgraph.xz").read_bytes()))
    return file


def test_an_old_store_that_cannot_be_written_is_read_and_left_alone(small, monkeypatch):
    before = small.read_bytes()
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # root may write anything
    with Lexicon(small) as lexicon:
        assert len(lexicon.notes()) and len(lexicon.query("classes"))
    assert small.read_bytes() == before


MIGRATE = """
import sys
from lexgraph import Lexicon
from lexgraph.graph.engine import Draft

begin = Draft.__init__
Draft.__init__ = lambda *given: (print(flush=True), begin(*given))[1]
Lexicon(sys.argv[1]).version
print(flush=True)
"""


def test_kills_during_a_migration_lose_nothing(small, release, engine, db, request):
    release("-m", "lexgraph", "dump", "old dump", "--db", small)
    original = small.read_bytes()

    def is_old():
        if engine == "embedded":
            return Path(db).read_bytes() == original
        return request.getfixturevalue("server").run("MATCH (s:LexgraphStore) RETURN s.format") == [
            [1]
        ]

    def start(reset):
        if reset and engine == "embedded":
            Path(db).write_bytes(original)
        elif reset:
            request.getfixturevalue("server").wipe()
            release("-m", "lexgraph", "restore", "old dump", "--db", db)
        process = subprocess.Popen([sys.executable, "-c", MIGRATE, db], stdout=subprocess.PIPE)
        process.stdout.readline()
        return process

    process, started = start(reset=True), time.monotonic()
    process.stdout.readline()
    duration = time.monotonic() - started
    process.communicate()
    with Lexicon(db) as lexicon:
        expected = manifest(lexicon, "expected")
    moments, interrupted = random.Random(1), 0
    for attempt in range(6):
        process = start(reset=not is_old())
        time.sleep(duration * moments.random() ** 2)
        process.kill()
        process.communicate()
        interrupted += is_old()
        if attempt % 2:  # the others start from what a kill has left
            with Lexicon(db) as lexicon:
                assert len(lexicon.notes())
                assert manifest(lexicon, f"after {attempt}") == expected
    assert interrupted >= 2
