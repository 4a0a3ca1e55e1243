"""Extraction on a real Dask scheduler with two worker processes."""

import os
import signal
import socket
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from conftest import SAMPLE

from lexgraph import Lexicon
from lexgraph.corpus import dask_workers, reading
from lexgraph.corpus import model as corpus
from lexgraph.errors import UsageError
from lexgraph.graph import open_engine
from lexgraph.progress import Progress
from lexgraph.registry import MODEL

distributed = pytest.importorskip("distributed")

FINNISH = SAMPLE / "finnish/fi_sample.conllu"


@pytest.fixture(scope="module")
def client():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as workers,
        distributed.Client(workers, set_as_default=False) as connected,
    ):
        yield connected


def imported(name, progress=None, **options):
    with Lexicon(name, progress) as lexicon:
        lexicon.add("corpus", FINNISH, **options)
    graph = open_engine(Path(name), MODEL)
    tables = {kind.title: sorted(graph.stored(kind).rows(), key=str) for kind in corpus.TYPES}
    graph.close()
    return tables


class Killer(Progress):
    """Kills a worker of the test's own cluster while it has blocks in hand."""

    def __init__(self, client):
        self.client, self.processes, self.killed = client, client.run(os.getpid), None

    @contextmanager
    def step(self, title, total=None):
        yield self.advance

    def advance(self, amount):
        busy = [worker for worker, tasks in self.client.processing().items() if tasks]
        if busy and not self.killed:
            self.killed = self.processes[busy[0]]
            os.kill(self.killed, signal.SIGKILL)


def test_a_cluster_gives_the_local_graph_even_if_a_worker_is_killed(client, monkeypatch):
    expected = imported("local")
    monkeypatch.setattr(reading, "read_blocks", partial(reading.read_blocks, size=3000))
    address = client.scheduler.address
    assert imported("cluster", scheduler=address) == expected
    killer = Killer(client)
    assert imported("killed", killer, scheduler=address) == expected
    assert killer.killed


def test_a_scheduler_that_does_not_answer(monkeypatch):
    monkeypatch.setattr(dask_workers, "WAIT_SECONDS", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(UsageError, match="No Dask scheduler answers"):
            imported("none", scheduler=f"tcp://127.0.0.1:{closed.getsockname()[1]}")
