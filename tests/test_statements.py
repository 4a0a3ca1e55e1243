"""What a user's Cypher may do, how it is stopped, and how its mistakes are explained."""

import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph import LexgraphError, LimitError, NotFoundError, StoreError, UsageError
from lexgraph.formats import records
from lexgraph.registry import MODEL
from lexgraph.statements import checks, view, worker
from lexgraph.statements.selection import Selection

on_file = pytest.mark.parametrize("engine", ["embedded"])
on_server = pytest.mark.parametrize("engine", ["neo4j"])

ENDLESS = (
    "UNWIND range(1, 1000) AS a RETURN max(reduce(x = 0, b IN range(1, 10000) | "
    "reduce(y = x, c IN range(1, 10000) | (y * 3 + a + b + c) % 1000)))"
)
# Neo4j checks for the end of a transaction between rows, and not inside reduce.
ENDLESS_JOIN = (
    "MATCH (a:Entry), (b:Entry), (c:Entry), (d:Entry) "
    "WHERE a.line * b.line + c.line * d.line < -1 RETURN count(*)"
)
DELETE_ROWS = (
    "MATCH (:Verb {id: 'fr:toucher'})-[:HAS_ENTRY]->(e:Entry {resource: 'ladl'}) DETACH DELETE e"
)


@pytest.mark.parametrize(
    "statement",
    [
        "MATCH (v:Verb) DETACH DELETE v",
        "MATCH (v:Verb) SET v.lemma = 'x'",
        "CREATE (:Role {id: 'x'})",
        "RETURN 1; MATCH (v:Verb) SET v.lemma = 'x'",
        "/* a */ COPY (RETURN 1) TO 'written.csv'",
        "PROFILE copy (RETURN 1) TO 'written.csv'",
        "DROP TABLE Note",
    ],
)
def test_nothing_changes_without_write(sample, statement, tmp_path):
    census = "MATCH (v:Verb) WHERE v.lemma <> 'x' RETURN count(v) AS n"
    before = records(sample.cypher(census))
    with pytest.raises(UsageError):
        sample.cypher(statement)
    assert records(sample.cypher(census)) == before
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "statement",
    [
        "LOAD CSV FROM '{uri}' AS row RETURN row",
        "CALL {{ load /* */ csv FROM '{uri}' AS row RETURN row }} RETURN row",
        "LOAD FROM '{path}' RETURN *",
        "WITH 1 AS x LOAD FROM '{path}' RETURN *",
    ],
)
def test_no_file_is_read(sample, statement, tmp_path):
    file = tmp_path / "own.csv"
    file.write_text("private\n")
    with pytest.raises(UsageError) as refused:
        sample.cypher(statement.format(uri=file.as_uri(), path=file))
    assert "private" not in str(refused.value)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("MATCH (v:Verb RETURN v", "is missing"),
        ("MATCH (v:Verb) RETRUN v", "failed"),
        ("MATCH (v:Verb) RETURN w", "`w`|'w'"),
        ("MATCH (v:Verb {id: $verb}) RETURN v", r"needs a value for \$verb"),
        ("MATCH (v:Verb {lemma: toucher}) RETURN v", "`toucher`|'toucher'"),
        ("MATCH (v:Verb) RETURN {verb: v.lemma, n: count(*)}", "column"),
        ("RETURN 'a", "not closed"),
        ("// nothing", "one Cypher statement"),
        ("RETURN '\udcff'", "UTF-8"),
    ],
)
def test_a_mistake_is_explained(sample, statement, message):
    with pytest.raises(UsageError, match=message):
        sample.cypher(statement)


@pytest.mark.parametrize(
    ("statement", "suggestion"),
    [
        ("MATCH (v:verb) RETURN v", "Verb"),
        ("MATCH (v) WHERE v:Entri RETURN v", "Entry"),
        ("MATCH (:Verb)-[:HAS_ENTRIES]->(e) RETURN e", "HAS_ENTRY"),
        ("MATCH (v:Verb {lema: 'toucher'}) RETURN v", "lemma"),
        ("MATCH (:Verb)-[:HAS_ENTRY]->(e) RETURN e.glos", "gloss"),
        ("MATCH ()-[h:HAS_FEATURE]->() WHERE h.values = '+' RETURN count(*)", "value"),
        ("MATCH (v:Verb) RETURN collect(v)[0].langauge", "language"),
    ],
)
def test_an_unknown_name_gets_a_suggestion(sample, statement, suggestion):
    with pytest.raises(NotFoundError, match="Did you mean") as error:
        sample.cypher(statement)
    assert error.value.suggestions[0] == suggestion


def test_an_edge_in_the_wrong_direction_is_pointed_out(editable, notices):
    assert len(editable.cypher("MATCH (v:Verb)-[:HAS_ENTRY]->(e) RETURN e.id"))
    assert not notices.said
    assert editable.cypher("MATCH (v:Verb)<-[:HAS_ENTRY]-(e) RETURN v.id").empty
    assert "no edges like (v:Verb)<-[:HAS_ENTRY]-(e)" in notices


def test_the_keys_of_a_map_are_not_taken_for_unknown_properties(sample):
    answer = sample.cypher(
        "MATCH (v:Verb {id: $row.id}) WITH {lema: v.lemma} AS v RETURN v.lema AS a, $row.nam AS b",
        row={"id": "fr:toucher", "nam": 1},
    )
    assert records(answer) == [{"a": "toucher", "b": 1}]


@on_file
@pytest.mark.parametrize(
    ("statement", "advice"),
    [
        ("MATCH (v:Verb) RETURN 1.0 / COUNT { (v)-[:HAS_ENTRY]->() }", "nullIf"),
        ("RETURN log(0)", "WHERE or CASE"),
        ("MATCH (v:Verb) RETURN sum(v.lemma)", "toInteger"),
        ("RETURN 'ab' =~ '(?!x).*'", "AND and NOT"),
        ("MATCH (a:Verb)((x)-->(y)){1,2}(b) RETURN b", r"\*1\.\.2"),
        ("MATCH (a:!Verb) RETURN a", "in WHERE"),
        ("CALL db.labels()", "lexgraph model"),
        ("MATCH (v:Verb) RETURN degree(v)", "no function 'degree'"),
        ("UNWIND [1] AS a RETURN [x IN [a] | COLLECT { RETURN x }]", "in a WITH"),
        ("MATCH (v:Verb) RETURN v.gloss", "It has id, language, lemma"),
    ],
)
def test_a_refusal_says_what_to_write(sample, statement, advice):
    with pytest.raises(UsageError, match=advice):
        sample.cypher(statement)


def test_nodes_come_as_maps_and_text_is_left_alone(sample):
    answer = sample.cypher(
        "MATCH (v:Verb {id: $verb}) RETURN v, '$verb; LOAD CSV' AS text;", verb="fr:toucher"
    )
    assert answer.v[0]["_label"] == "Verb" and answer.v[0]["lemma"] == "toucher"
    assert answer.text[0] == "$verb; LOAD CSV"


def test_parameters_may_come_from_numpy_and_pandas(sample):
    lemmas = sample.search("irrit").verb
    answer = sample.cypher(
        "MATCH (v:Verb) WHERE v.lemma IN $lemmas RETURN count(v) * $a AS n, 1-$b AS rest",
        lemmas=lemmas,
        a=np.int64(100),
        b=-400,
    )
    assert records(answer) == [{"n": 100 * len(lemmas), "rest": 401}]


def test_the_model_is_listed_with_its_counts(sample, cli):
    rows = {
        row["pattern"]: row for row in cli("model", "--db", sample.address, "--format", "json").rows
    }
    assert len(rows) == len(MODEL.types) and "lemma" in rows["(:Verb)"]["properties"]
    for pattern in ("(:Verb)", "(:Entry)-[:IN_TABLE]->(:LadlTable)"):
        assert rows[pattern]["count"] == sample.cypher(f"MATCH {pattern} RETURN count(*) AS n").n[0]


def test_a_statement_is_stopped_at_its_time_limit(sample, engine):
    with pytest.raises(LimitError, match="--max-seconds"):
        sample.cypher(ENDLESS if engine == "embedded" else ENDLESS_JOIN, max_seconds=3)
    assert sample.cypher("RETURN 1 AS one").one[0] == 1
    deadline = time.monotonic() + 20
    while engine == "neo4j" and len(sample.cypher("SHOW TRANSACTIONS YIELD status")) > 1:
        assert time.monotonic() < deadline


@on_file
@pytest.mark.slow
def test_a_statement_is_stopped_at_its_memory_limit(sample):
    greedy = (
        "UNWIND range(1, 1500) AS a UNWIND range(1, 1000) AS b RETURN size(collect([a, b])) AS n"
    )
    with pytest.raises(LimitError, match="--max-gigabytes"):
        sample.cypher(greedy, max_gigabytes=0.3)
    assert sample.cypher(greedy).n[0] == 1_500_000


@on_file
def test_a_crash_of_the_engine_is_an_error(sample):
    with worker.borrowed("os") as child, pytest.raises(StoreError, match="crashed"):
        child.call("os:abort", (), 60, 4)
    with pytest.raises(LimitError, match="deep"):
        sample.cypher(f"RETURN {'(' * 5000}1{')' * 5000}")
    assert sample.cypher("RETURN 1 AS one").one[0] == 1


@pytest.mark.parametrize(("stop", "code"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
@pytest.mark.slow
def test_a_statement_ends_with_its_command(sample_file, stop, code):
    command = [sys.executable, "-m", "lexgraph", "cypher", ENDLESS, "--db", sample_file]
    with psutil.Popen(command, stderr=subprocess.DEVNULL) as process:
        while not (children := process.children()) or children[0].cpu_times().user < 1.5:
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(stop)
        assert process.wait(10) == code
    _, alive = psutil.wait_procs(children, timeout=3)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in alive)


@on_file
def test_threads_get_their_own_answers(sample):
    with ThreadPoolExecutor(2) as threads:
        answers = threads.map(lambda n: sample.cypher("RETURN $n AS n", n=n).n[0], range(6))
    assert list(answers) == list(range(6))


WORDS = """MATCH OPTIONAL WHERE WITH RETURN UNWIND ORDER BY CALL UNION AS IN CASE END COUNT COLLECT
EXISTS DISTINCT v v.id :Verb (v) () [] {} {a} {1,} [1] [*] -- --> - < > * + / =~ . .. , | : 1 'a'
(v:Verb) -[:HAS_ENTRY]-> count(*) round() p= shortestPath(()) {(v)} (WHERE) {MATCH}"""


@settings(max_examples=200)
@given(
    st.sampled_from(["MATCH (v:Role) RETURN", "MATCH"]),
    st.lists(st.sampled_from(WORDS.split()), max_size=6),
    st.sampled_from(["", "RETURN 1"]),
)
def test_nonsense_gets_an_answer_or_a_message(sample_file, start, words, end):
    try:
        outline = checks.outlined(" ".join([start, *words, end]) + " LIMIT 1", MODEL, {})
        checks.check_for_file(outline)
        assert view.answer(sample_file, outline).columns
    except LexgraphError as error:
        assert not isinstance(error, StoreError)


@on_file
def test_only_what_a_statement_can_match_is_loaded(sample):
    statement = (
        "MATCH (v:Verb)<-[:OF_VERB]-(s) WHERE v.id = 'fi:pitää' "
        "MATCH (s)-[:IN_SENTENCE]->(t) RETURN count(DISTINCT t.text) AS n"
    )
    selection = Selection(sample._store.graph, checks.outlined(statement, MODEL, {}), False)
    nodes = {kind.label: table for kind, table in selection.nodes()}
    assert nodes.keys() == {"Verb", "Structure", "Sentence"}
    assert nodes["Structure"].shape == (len(sample.query("sentences", verb="pitää")), 1)
    assert nodes["Sentence"].shape == (sample.cypher(statement).n[0], 2)


@on_file
def test_a_store_file_refuses_a_write_and_names_what_lasts(editable, db):
    before = Path(db).read_bytes()
    with pytest.raises(UsageError, match=r"lexgraph note.*import lexicon.*Neo4j"):
        editable.cypher(DELETE_ROWS, write=True)
    assert len(editable.cypher("MATCH (r:Role) RETURN r", write=True))
    assert Path(db).read_bytes() == before


@on_server
def test_after_a_write_the_analyses_are_outdated_until_the_next_build(editable, db, cli):
    classed = len(editable.query("verb_classes", verb="toucher"))
    editable.cypher(DELETE_ROWS, write=True)
    assert "Run `lexgraph build`" in cli("query", "classes", "--db", db).err
    editable.build()
    assert classed > 0 == len(editable.query("verb_classes", verb="toucher"))
    assert not editable.query("analyses").outdated.any()


@on_server
def test_a_write_that_is_cut_short_has_marked_the_analyses_and_changed_nothing(editable):
    with pytest.raises(LimitError):
        editable.cypher(f"{DELETE_ROWS} WITH 1 AS one {ENDLESS_JOIN}", write=True, max_seconds=3)
    assert editable.query("analyses").outdated.all()
    editable.build()
    assert len(editable.query("verb_classes", verb="toucher"))


@on_server
def test_an_index_or_a_mistake_outdates_nothing(editable):
    editable.cypher("CREATE INDEX own FOR (e:Entry) ON (e.gloss)", write=True)
    assert "own" in list(editable.cypher("SHOW INDEXES YIELD name").name)
    editable.cypher("DROP INDEX own", write=True)
    with pytest.raises(UsageError, match="failed"):
        editable.cypher("MATCH (v:Verb) DELETE w", write=True)
    assert not editable.query("analyses").outdated.any()


@on_server
def test_a_server_may_have_names_of_the_users_own(editable, notices):
    assert editable.cypher("MATCH (n:Mine) RETURN count(n) AS n").n[0] == 0
    assert "no label 'Mine'" in notices
    editable.cypher("MATCH (v:Verb {lemma: 'toucher'}) SET v:Verbs, v.lemmas = 2", write=True)
    assert list(editable.cypher("MATCH (v:Verb:Verbs) RETURN v.lemmas AS n").n) == [2]
