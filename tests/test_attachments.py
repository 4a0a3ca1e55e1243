"""What users attach on Neo4j outlasts imports, analyses and notes."""

import shutil
from pathlib import Path

import pytest
from conftest import SAMPLE

pytestmark = pytest.mark.parametrize("engine", ["neo4j"])

RETIRED = "MATCH (n) WHERE any(l IN labels(n) WHERE l STARTS WITH 'Retired') RETURN n.name"
[DICOVALENCE] = (SAMPLE / "dicovalence").iterdir()


def change_dicovalence(lexicon, old, new):
    Path("changed.txt").write_text(DICOVALENCE.read_text("utf-8").replace(old, new), "utf-8")
    lexicon.add("dicovalence", "changed.txt")


def test_a_users_edges_and_edge_properties_pass_to_the_new_nodes(editable, server):
    pair = "MATCH (a:Entry {resource: 'dicovalence'})<--(:Verb {lemma: 'irriter'}), "
    pair += "(b:Entry {resource: 'dicovalence'})<--(:Verb {lemma: 'agacer'}) "
    first = "WITH a, b ORDER BY a.id, b.id LIMIT 1 "
    server.run(f"{pair}{first}CREATE (a)-[:LINKED_TO {{kind: 'LC'}}]->(b), (a)-[:`ODD``ONE`]->(a)")
    server.run("MATCH (:Verb {lemma: 'irriter'})-[r:MEMBER_OF|HAS_ENTRY]->() SET r.`my note` = 1")
    questions = [
        f"{pair}MATCH (a)-[r:LINKED_TO]->(b) RETURN a.id, b.id, properties(r)",
        "MATCH (a:Entry)-[:`ODD``ONE`]->(a) RETURN a.id",
        "MATCH (:Verb)-[r {`my note`: 1}]->(n) RETURN type(r), n.id ORDER BY n.id",
    ]
    before = list(map(server.run, questions))
    assert all(before)
    change_dicovalence(editable, "/toucher", "/tâter")
    editable.add("dicovalence", DICOVALENCE)
    editable.classify()
    assert list(map(server.run, questions)) == before
    assert server.run(RETIRED) == []


def test_a_table_or_a_note_leaves_the_others_annotations_in_place(editable, server):
    editable.comment("First", verb="toucher")
    server.run("MATCH (n:Note) SET n:Discussed, n.answer = 'yes'")
    server.run(
        "MATCH (e:Entry {name: 'ravir (4)'}) SET e.checked = true CREATE (:Task)-[:ABOUT]->(e)"
    )
    editable.add("ladl", shutil.copy(SAMPLE / "ladl/verbes/V_9.lgt.csv", "V_99.csv"))
    editable.comment("Second", verb="toucher")
    assert server.run("MATCH (n:Note:Discussed) RETURN n.text, n.answer") == [["First", "yes"]]
    assert server.run("MATCH (:Task)-->(e:Entry) RETURN e.name, e.checked") == [["ravir (4)", True]]
    assert server.run(RETIRED) == []


def test_what_has_no_successor_is_retired_until_one_comes(editable, server):
    server.run("MATCH (:Verb)-[r:HAS_ENTRY]->(e:Entry {name: 'ravir (4)'}) SET r.sure = true")
    editable.remove("4")
    assert ["ravir (4)"] in server.run(RETIRED)
    editable.add("ladl", SAMPLE / "ladl")
    assert server.run("MATCH (:Verb)-[{sure: true}]->(e:Entry) RETURN e.name") == [["ravir (4)"]]
    assert server.run(RETIRED) == []
