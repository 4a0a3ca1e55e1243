"""A real Neo4j server for the tests and the benchmarks."""

import os
import secrets
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import neo4j

from lexgraph.graph.server.local import server_command


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def _listens(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


class Server:
    def __init__(self, bolt_port, http_port, password):
        self.address = f"bolt://127.0.0.1:{bolt_port}"
        self.browser = f"http://127.0.0.1:{http_port}/browser/"
        self.password = password
        self.driver = neo4j.GraphDatabase.driver(
            self.address, auth=("neo4j", password), notifications_min_severity="OFF"
        )

    def run(self, cypher, **parameters):
        with self.driver.session() as session:
            return session.run(cypher, parameters).values()

    def wipe(self):
        self.run("MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS OF 5000 ROWS")

    def forget_plans(self):
        """Plans that were made for a few nodes may be very slow on many."""
        self.run("CALL db.clearQueryCaches()")


@contextmanager
def running_server(keeps_plans=False):
    """Starts a server on free ports, with its password in NEO4J_PASSWORD.

    The tests empty it hundreds of times; with `keeps_plans` it does not plan anew each time.
    """
    password = os.environ["NEO4J_PASSWORD"] = secrets.token_hex(12)
    ports = free_port(), free_port()
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "console.log")
        command = server_command(Path(folder), password, *ports)
        if keeps_plans:
            with Path(folder, "conf", "neo4j.conf").open("a") as settings:
                settings.write("dbms.cypher.min_replan_interval=1h\n")
                settings.write("server.memory.query_cache.per_db_cache_num_entries=5000\n")
        with log.open("w") as output:
            process = subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT)
        server = Server(*ports, password)
        try:
            deadline = time.monotonic() + 180
            while not _listens(ports[1]):  # HTTP opens last
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
            yield server
        finally:
            server.driver.close()
            process.kill()
            process.wait()
