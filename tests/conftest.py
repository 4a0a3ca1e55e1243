"""Lexicons on both engines: empty, built from the sample, and built from the real data."""

import json
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings
from neo4j_server import running_server

from lexgraph import Lexicon, Progress
from lexgraph.cli import main
from lexgraph.graph.server.local import missing_tools
from lexgraph.sources.api import SAMPLE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

REAL_FOLDERS = ("dicovalence", "ladl", "verbenet", "verbnet", "finnish")


def unavailable(reason):
    """Skips a test that needs what this machine lacks, except in CI, which must run them all."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def manifest(lexicon, folder, without=()):
    """The checksum of each table that a lexicon holds, from a dump into a new folder."""
    lexicon.dump(folder)
    tables = json.loads(Path(folder, "manifest.json").read_text())["tables"]
    return {title: table for title, table in tables.items() if title not in without}


@pytest.hookimpl(tryfirst=True)
def edit_file(lexicon, cypher):
    """Changes a store file as `cypher --write` did up to release 0.2."""
    with lexicon._store.graph.write() as draft:
        draft.changed = True
        draft.flushed().rows(cypher)


def pytest_collection_modifyitems(items):
    for item in items:
        given = getattr(item, "callspec", None)
        on_server = "server" in item.fixturenames or (
            given and given.params.get("engine") == "neo4j"
        )
        if on_server:  # one worker runs them all, so that one server does
            item.add_marker(pytest.mark.xdist_group("neo4j"))
        if on_server or {"shared", "chromium", "release"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)

    # Neo4j Community has one database, so tests that want the same content run together.
    def content(item):
        return [name in item.fixturenames for name in ("real", "sample", "curated", "db")]

    items.sort(key=content)


@pytest.fixture(autouse=True)
def _own_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("LEXGRAPH_DB", raising=False)


@pytest.fixture(scope="session")
def shared():
    """The folder of real resources and expected results."""
    if not SHARED:
        unavailable("LEXGRAPH_SHARED does not name the folder of real data")
    return SHARED


SHARED = os.environ.get("LEXGRAPH_SHARED") and Path(os.environ["LEXGRAPH_SHARED"]).resolve()


@pytest.fixture(scope="session")
def server():
    if missing := missing_tools():
        unavailable(f"the Neo4j tests need {' and '.join(missing)}")
    with running_server(keeps_plans=True) as running:
        running.holds = None
        yield running


@pytest.fixture(params=["embedded", "neo4j"])
def engine(request):
    return request.param


@pytest.fixture
def db(engine, request, tmp_path):
    """The address of an empty store."""
    if engine == "embedded":
        return str(tmp_path / "test.lexgraph")
    server = request.getfixturevalue("server")
    server.wipe()
    server.holds = None
    return server.address


@pytest.fixture
def lexicon(db, notices):
    """An empty lexicon."""
    with Lexicon(db, notices) as opened:
        yield opened


@pytest.fixture(scope="session")
def sample_file(tmp_path_factory):
    return _built(tmp_path_factory, [SAMPLE])


@pytest.fixture(scope="session")
def real_file(tmp_path_factory, shared):
    return _built(tmp_path_factory, [shared / "data" / folder for folder in REAL_FOLDERS])


@pytest.fixture
def sample(engine, request, sample_file):
    """The built sample, to read only."""
    with _on_engine(engine, request, sample_file, [SAMPLE]) as opened:
        yield opened


@pytest.fixture
def real(engine, request, real_file, shared):
    """The built real resources, to read only."""
    folders = [shared / "data" / folder for folder in REAL_FOLDERS]
    with _on_engine(engine, request, real_file, folders) as opened:
        yield opened


class Notices(Progress):
    def __init__(self):
        self.said = []

    def notice(self, message):
        self.said.append(message)

    def __contains__(self, words):
        return any(words in message for message in self.said)


@pytest.fixture
def notices():
    """What the `lexicon` has told its user."""
    return Notices()


@pytest.fixture
def editable(engine, db, lexicon, sample_file):
    """The built sample, to change at will."""
    if engine == "embedded":
        shutil.copy(sample_file, db)
    else:
        with Lexicon(sample_file) as original:
            original.copy(db)
    return lexicon


@pytest.fixture
def cli(capsys):
    """Runs a command in this process. `rows` is its output, if that is JSON."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        rows = json.loads(out) if "json" in arguments and not stop.value.code else None
        return SimpleNamespace(code=stop.value.code, out=out, err=err, rows=rows)

    return run


def _built(tmp_path_factory, paths):
    file = tmp_path_factory.mktemp("built") / "built.lexgraph"
    with Lexicon(file) as lexicon:
        lexicon.build(*paths)
    return file


def _on_engine(engine, request, file, paths):
    if engine == "embedded":
        return Lexicon(file)
    server = request.getfixturevalue("server")
    lexicon = Lexicon(server.address)
    if server.holds != file:
        server.wipe()
        server.forget_plans()
        lexicon.build(*paths)
        server.forget_plans()
        server.holds = file
    return lexicon
