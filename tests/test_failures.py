"""Kills, interrupts, full disks, damaged files and servers that refuse."""

import os
import random
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from conftest import SAMPLE
from neo4j_server import free_port

from lexgraph import Lexicon
from lexgraph.formats import records

# Says when the writing starts, so that no kill is wasted on Python's start-up.
ANNOUNCING = """
from lexgraph.cli import run
from lexgraph.graph.engine import Draft

drop = Draft.drop
Draft.drop = lambda *given, **named: (print(flush=True), drop(*given, **named))[1]
run()
"""


def start_writing(*arguments, **options):
    command = [sys.executable, "-c", ANNOUNCING, *map(str, arguments)]
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options
    )
    process.stdout.readline()
    return process


def answers(db):
    with Lexicon(db) as lexicon:
        concepts = "MATCH (:Concept)-[r:SUBSUMES]->(:Concept) RETURN count(r) AS n"
        questions = ("sources", "analyses", "classes", "polysemous_verbs")
        return [records(lexicon.cypher(concepts)), *(records(lexicon.query(q)) for q in questions)]


@pytest.mark.slow
@pytest.mark.parametrize("job", ["import", "classify"])
def test_ten_kills_leave_whole_answers_and_the_next_run_succeeds(job, editable, db, tmp_path):
    [original] = (SAMPLE / "dicovalence").iterdir()
    changed = tmp_path / original.name
    changed.write_text(original.read_text("utf-8").replace("/toucher", "/tâter"), "utf-8")
    commands = {
        "import": [["import", "dicovalence", file] for file in (changed, original)],
        "classify": [["classify", "--stability", stability] for stability in ("0.5", "0.9995")],
    }[job]
    states = []
    for command in commands:
        process = start_writing(*command, "--db", db)
        started = time.monotonic()
        process.communicate()
        duration = time.monotonic() - started
        states.append(answers(db))
    assert states[0] != states[1]
    moments = random.Random(job)
    interrupted = 0
    for _ in range(10):
        other = 1 - states.index(answers(db))
        process = start_writing(*commands[other], "--db", db)
        time.sleep(duration * moments.random() ** 2)
        process.kill()
        process.communicate()
        # The write had begun, as the process had said so, and it did not reach its commit.
        interrupted += process.returncode == -signal.SIGKILL and answers(db) != states[other]
        assert answers(db) in states
    assert interrupted >= 2
    process = start_writing(*commands[0], "--db", db)
    process.communicate()
    assert process.returncode == 0 and answers(db) == states[0]


def test_ctrl_c_says_so_and_loses_nothing(editable, db):
    before = answers(db)
    process = start_writing("classify", "--stability", "0.5", "--db", db)
    process.send_signal(signal.SIGINT)
    _, messages = process.communicate()
    assert process.returncode == 130
    assert "Interrupted" in messages and "Traceback" not in messages
    assert answers(db) == before


@pytest.mark.parametrize("room", [0.5, 1.01])
def test_a_disk_that_fills_up_loses_nothing(sample_file, shared, room):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(sample_file.stat().st_size * room),) * 2)

    shutil.copy(sample_file, "lexicon.lexgraph")
    process = start_writing("build", shared / "data" / "finnish", preexec_fn=limit_file_size)
    _, messages = process.communicate()
    assert process.returncode == 1
    assert "Cannot write lexicon.lexgraph" in messages and "Traceback" not in messages
    assert Path("lexicon.lexgraph").read_bytes() == sample_file.read_bytes()
    assert not list(Path().glob(".lexicon.lexgraph.draft*"))


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"My thesis, which is no lexicon.\n" * 500,
        lambda data: data[: len(data) // 2],
        lambda data: bytes(4096) + data[4096:],
        lambda data: data[:8192] + random.Random(0).randbytes(len(data) - 8192),
    ],
    ids=["empty", "text", "cut off", "no header", "noise"],
)
def test_a_damaged_store_is_named_and_left_alone(sample_file, damage):
    damaged = damage(sample_file.read_bytes())
    Path("lexicon.lexgraph").write_bytes(damaged)
    for command in (["query", "classes"], ["build", SAMPLE]):
        done = subprocess.run(
            [sys.executable, "-m", "lexgraph", *command], capture_output=True, text=True
        )
        assert done.returncode == 1
        assert "is not a lexicon, or is damaged" in done.stderr and "Traceback" not in done.stderr
    assert Path("lexicon.lexgraph").read_bytes() == damaged


def test_a_missing_openssl_is_not_taken_for_a_damaged_store(sample_file):
    Path("libssl.so.3").touch()  # found first, and no library
    environment = os.environ | {"LD_LIBRARY_PATH": str(Path.cwd())}
    for command in (["sources", "--db", sample_file], ["build", SAMPLE / "ladl"]):
        done = subprocess.run(
            [sys.executable, "-m", "lexgraph", *command],
            capture_output=True,
            text=True,
            env=environment,
        )
        assert done.returncode == 1 and "It needs OpenSSL 3" in done.stderr
        assert "damaged" not in done.stderr and "Traceback" not in done.stderr


def test_a_server_that_refuses_gets_one_message_without_the_password(server, cli, monkeypatch):
    down = f"bolt://127.0.0.1:{free_port()}"
    with_password = server.address.replace("//", f"//neo4j:{server.password}@")
    for address, variables, message in [
        (down, {}, "Cannot reach Neo4j"),
        (server.address, {"NEO4J_PASSWORD": "not-the-password"}, "NEO4J_PASSWORD"),
        (server.address, {"NEO4J_DATABASE": "elsewhere"}, "no database 'elsewhere'"),
        (server.address.replace("bolt", "bolt+s"), {}, "not with TLS"),
        (f"bolt://{urlsplit(server.browser).netloc}", {}, "speaks HTTP"),
        (with_password, {}, "Leave the user and the password out"),
        (server.address.replace("bolt", "http"), {}, "neither a file path nor"),
    ]:
        with monkeypatch.context() as patch:
            for name, value in variables.items():
                patch.setenv(name, value)
            for command in (["sources"], ["build", SAMPLE / "finnish"]):
                done = cli(*command, "--db", address)
                [line] = done.err.splitlines()
                assert done.code and message in line
                assert server.password not in line and "not-the-password" not in line


LOAD_ACCENTED_KEYS = """
import polars as pl
from lexgraph.graph import open_engine
from lexgraph.registry import MODEL
from lexgraph.analyses.senses.model import CLUSTER

for attempt in range(6):
    with (graph := open_engine(f"{attempt}.lexgraph", MODEL)).write() as draft:
        for batch in range(4):
            ids = pl.format(f"fi:{batch}/{{}}pitää", pl.int_range(100_000))
            draft.add("a", {CLUSTER: pl.select(id=ids)})
    print(*graph.rows("MATCH (c:Cluster) RETURN count(c)").values[0])
"""


@pytest.mark.slow
def test_loading_many_accented_keys_does_not_deadlock():
    command = [sys.executable, "-c", LOAD_ACCENTED_KEYS]
    done = subprocess.run(command, capture_output=True, text=True, check=True, timeout=300)
    assert done.stdout.split() == ["400000"] * 6
