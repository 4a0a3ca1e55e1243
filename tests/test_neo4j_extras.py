"""Neo4j Browser's files, the py2neo models and the compose file."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import networkx as nx
import pytest
from conftest import unavailable
from py2neo.ogm import Repository

from lexgraph.py2neo_models import Frame, Verb, VerbClass
from lexgraph.registry import MODEL

COMPOSE_FILE = Path(__file__).parents[1] / "docker" / "compose.yaml"


@pytest.mark.parametrize("engine", ["neo4j"])
def test_each_saved_query_draws_one_graph_of_readable_size(real, server, cli):
    done = cli("browser", "--db", real.address)
    assert "drag each file" in done.err
    style, *queries = map(Path, done.out.splitlines())
    assert all(f"node.{node.label} {{" in style.read_text() for node in MODEL.nodes)
    assert len(queries) == 4
    for query in queries:
        paths = server.run(query.read_text(encoding="utf-8"))
        graph = nx.Graph([edge.nodes for [path] in paths for edge in path])
        assert nx.is_connected(graph) and 5 <= len(graph) <= 60


@pytest.mark.parametrize("engine", ["neo4j"])
def test_py2neo_models_give_what_the_queries_give(sample, server):
    repository = Repository(server.address, auth=("neo4j", server.password))
    toucher = repository.get(Verb, "fr:toucher")
    classes = sample.query("verb_classes", verb="toucher")
    assert [each.id for each in toucher.classes] == sorted(classes.id)
    smallest = repository.get(VerbClass, classes.id[0])
    assert [verb.lemma for verb in smallest.members] == sorted(classes.verbs[0])
    assert [frame.id for frame in smallest.frames] == sorted(classes.frames[0])
    assert all(smallest in parent.subclasses for parent in smallest.superclasses)
    transitive = repository.get(Frame, "SUJ:NP,OBJ:NP")
    assert transitive in toucher.frames and toucher in transitive.verbs
    assert transitive.classes


def test_compose_needs_a_password_and_publishes_on_localhost_only():
    command = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    if not shutil.which(command[0]) or subprocess.run([*command, "version"]).returncode:
        unavailable("Docker Compose is not installed")

    def config(password):
        arguments = [*command, "--file", COMPOSE_FILE, "config", "--format", "json"]
        environment = os.environ | {"NEO4J_PASSWORD": password}
        return subprocess.run(arguments, env=environment, capture_output=True, text=True)

    assert "Set NEO4J_PASSWORD" in config("").stderr
    services = json.loads(config("long-enough").stdout)["services"]
    assert {port["host_ip"] for each in services.values() for port in each.get("ports", ())} == {
        "127.0.0.1"
    }
    assert services["neo4j"]["healthcheck"] and services["neo4j"]["volumes"]
    assert "check-password" in services["neo4j"]["depends_on"]
    check = [word.replace("$$", "$") for word in services["check-password"]["entrypoint"]]
    for password, message in [("long-enough", ""), ("long/enough", "has a /"), ("short", "8 char")]:
        done = subprocess.run(
            check, env=os.environ | {"NEO4J_PASSWORD": password}, capture_output=True, text=True
        )
        assert bool(done.returncode) == bool(message)
        assert message in done.stderr and password not in done.stderr
