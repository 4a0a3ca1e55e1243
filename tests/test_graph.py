"""The promises of the graph layer, on both engines."""

import gc
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import polars as pl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lexgraph.errors import StoreError
from lexgraph.graph import open_engine
from lexgraph.graph.core import VERB, verb_nodes
from lexgraph.graph.engine import NoLexiconError
from lexgraph.graph.server import scans, writer
from lexgraph.registry import MODEL
from lexgraph.sources.lexicons.model import ENTRY, HAS_ENTRY

READINGS = "MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry) RETURN e.part, v.lemma, e.example, e.fields"


@pytest.fixture
def graph(db):
    with closing(open_engine(db, MODEL)) as opened:
        yield opened


def put(draft, part, lemmas, example="x"):
    ids = [f"{part}:{lemma}" for lemma in lemmas]
    fields = [] if example is None else [example]
    entries = [{"id": i, "name": i, "example": example, "fields": fields} for i in ids]
    draft.drop([part])
    draft.add(
        part,
        {
            VERB: verb_nodes("fr", pl.Series(lemmas, dtype=pl.String)),
            ENTRY: pl.DataFrame(entries),
            HAS_ENTRY: pl.DataFrame({"start": [f"fr:{lemma}" for lemma in lemmas], "end": ids}),
        },
    )


def store(graph, part, lemmas):
    with graph.write() as draft:
        put(draft, part, lemmas)


def lemmas(graph):
    return sorted(lemma for [lemma] in graph.rows("MATCH (v:Verb) RETURN v.lemma").values)


def test_nothing_is_made_by_reading(graph, tmp_path):
    with pytest.raises(NoLexiconError, match="lexgraph build"):
        lemmas(graph)
    assert not list(tmp_path.iterdir())


change = st.tuples(
    st.sampled_from(["a", "l'autre", "c\\"]),
    st.lists(st.sampled_from(["aller", "être", "s'en} //", "voir"]), unique=True),
    st.text(max_size=20),
)


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(writes=st.lists(st.lists(change, min_size=1, max_size=3), min_size=1, max_size=3))
def test_the_store_holds_the_last_version_of_each_part(graph, writes):
    with graph.write() as draft:
        draft.drop(draft.parts)
        put(draft, "base", ["aller"])
    expected = {"base": (["aller"], "x")}
    for changes in writes:
        with graph.write() as draft:
            for part, verbs, example in changes:
                put(draft, part, verbs, example)
                expected[part] = verbs, example
            rows = sorted([p, v, e, [e]] for p, (verbs, e) in expected.items() for v in verbs)
            assert sorted(draft.rows(READINGS).values) == rows
        assert sorted(graph.rows(READINGS).values) == rows
        assert lemmas(graph) == sorted({row[1] for row in rows})


def test_nulls_and_empty_values_stay_apart_through_a_replacement(graph):
    entries = pl.DataFrame(
        {
            "id": ["1", "2", "3", "4"],
            "example": ["long enough to be stored apart", None, "", "x"],
            "fields": [["a", ""], None, [], ["b"]],
            "predicator": [True, None, False, None],
            "line": [1, None, 0, -(2**62)],
        }
    )
    with graph.write() as draft:
        draft.add("kept", {ENTRY: entries})
        put(draft, "other", ["aller"])
    store(graph, "other", ["voir"])
    returned = ", ".join(f"e.{name} AS {name}" for name in entries.columns)
    found = graph.table(f"MATCH (e:Entry {{part: 'kept'}}) RETURN {returned} ORDER BY id")
    assert found.equals(entries)


def test_a_prepared_copy_is_used_only_while_it_is_current(tmp_path):
    graph, other = open_engine(tmp_path / "store", MODEL), open_engine(tmp_path / "store", MODEL)
    store(graph, "a", ["aller"])
    graph.prepare_write()
    [spare] = tmp_path.glob(".store.spare*/work/*")
    prepared = spare.stat().st_ino
    store(other, "b", ["voir"])
    assert (tmp_path / "store").stat().st_ino == prepared
    graph.prepare_write()
    (tmp_path / "store").rename(tmp_path / "moved")
    store(other, "c", ["dire"])
    store(graph, "d", ["être"])
    assert lemmas(graph) == ["dire", "être"]
    graph.close()
    assert not list(tmp_path.glob(".store.spare*"))


def test_a_draft_is_private_and_an_error_discards_it(graph, db):
    store(graph, "a", ["aller"])
    with pytest.raises(ZeroDivisionError), graph.write() as draft:
        put(draft, "a", ["voir"])
        assert [row[1] for row in draft.rows(READINGS).values] == ["voir"]
        assert lemmas(graph) == ["aller"]
        raise ZeroDivisionError
    assert [row[1] for row in graph.rows(READINGS).values] == ["aller"]


def test_an_open_reader_sees_the_next_state(graph, db):
    store(graph, "a", ["aller"])
    assert lemmas(graph) == ["aller"]
    with closing(open_engine(db, MODEL)) as other:
        store(other, "a", ["voir"])
    assert lemmas(graph) == ["voir"]


def test_a_second_writer_is_told_to_wait(graph, db):
    store(graph, "a", ["aller"])
    with graph.write() as draft, closing(open_engine(db, MODEL)) as other:
        put(draft, "b", ["voir"])
        with pytest.raises(StoreError, match="Another process is writing"):
            store(other, "c", ["être"])
    assert lemmas(graph) == ["aller", "voir"]


def test_a_later_format_is_refused(graph, db, request):
    store(graph, "a", ["aller"])
    raise_format = "MATCH (s:LexgraphStore) SET s.format = 99"
    if "://" in db:
        request.getfixturevalue("server").run(raise_format)
    else:
        with graph.write() as draft:
            draft.changed = True
            draft.rows(raise_format)
    for attempt in (lambda: lemmas(graph), lambda: store(graph, "a", ["voir"])):
        with pytest.raises(StoreError, match=r"format 99.*Upgrade lexgraph"):
            attempt()


def test_a_file_name_stays_a_name(tmp_path):
    folder = tmp_path / "l'été [1] *?"
    folder.mkdir()
    graph = open_engine(folder / "my 'words' [a].lexgraph", MODEL)
    store(graph, "a", ["aller"])
    store(graph, "b", ["voir"])
    store(graph, "a", ["être"])
    assert lemmas(graph) == ["voir", "être"]


@pytest.mark.parametrize("engine", ["neo4j"])
class TestOnAServer:
    def test_other_data_is_neither_seen_nor_touched(self, graph, server):
        server.run(
            "CREATE (:Verb {id: 'fr:aller', lemma: 'mine'})-[:HAS_ENTRY]->(:Entry {part: 'a'}), "
            "(:Verb {id: 'fr:aller', lemma: 'mine'}), (:StagedEntry), (:RetiredEntry:Outgoing)"
        )
        foreign = (
            "MATCH (n) WHERE none(l IN labels(n) WHERE l STARTS WITH 'Lexgraph') "
            "RETURN labels(n), properties(n), COUNT { (n)--() } ORDER BY elementId(n)"
        )
        store(graph, "a", ["aller", "voir", "être"])
        server.run("MATCH (e:Entry {id: 'a:voir'}) CREATE (:Todo)-[:ABOUT]->(e)")
        server.run("MATCH (v:Verb {id: 'fr:être'}) SET v.checked = true")
        before = server.run(foreign)
        store(graph, "a", ["aller"])
        assert lemmas(graph) == ["aller"]
        assert server.run(foreign) == before
        assert server.run("MATCH (:Todo)-->(e:RetiredEntry) RETURN e.id") == [["a:voir"]]
        assert server.run("MATCH (v {checked: true}) RETURN v.lemma") == [["être"]]

    def test_what_was_sent_is_freed_without_the_garbage_collector(self, graph):
        many = [f"verbe{number}" for number in range(2000)]
        store(graph, "a", ["aller"])
        gc.collect()
        gc.set_debug(gc.DEBUG_SAVEALL)
        try:
            store(graph, "a", many)
            store(graph, "a", ["aller"])
            gc.collect()
            longest = max(len(each) for each in gc.garbage if isinstance(each, list))
        finally:
            gc.set_debug(0)
            gc.garbage.clear()
        assert longest < len(many)

    def test_a_first_write_that_dies_leaves_no_lexicon_and_is_cleared_away(self, graph, server):
        with pytest.raises(KeyboardInterrupt), graph.write() as draft:
            put(draft, "a", ["aller", "voir"])
            assert len(draft.rows(READINGS).values) == 2
            raise KeyboardInterrupt
        with pytest.raises(NoLexiconError):
            lemmas(graph)
        store(graph, "b", ["aller", "dire"])
        assert sorted(row[:2] for row in graph.rows(READINGS).values) == [
            ["b", "aller"],
            ["b", "dire"],
        ]
        assert lemmas(graph) == ["aller", "dire"]

    def test_a_lexicon_whose_store_node_was_deleted_is_not_taken_for_leftovers(self, graph, server):
        store(graph, "a", ["aller"])
        server.run("MATCH (s:LexgraphStore) DELETE s")
        for lemma in ("dire", "voir"):
            with pytest.raises(KeyboardInterrupt), graph.write() as draft:
                put(draft, "b", [lemma])
                raise KeyboardInterrupt
        store(graph, "b", ["dire"])
        assert lemmas(graph) == ["aller", "dire"]

    def test_a_new_writer_waits_for_the_old_one_s_commit_and_then_shuts_it_out(
        self, graph, server, monkeypatch
    ):
        store(graph, "a", ["aller"])
        old, new = (writer.Writer(graph._connection) for _ in range(2))
        old.take_over()
        checked, may_commit, run = threading.Event(), threading.Event(), writer.run

        def pause_after_the_check(transaction, cypher, *parameters):
            rows = run(transaction, cypher, *parameters)
            if cypher.endswith("RETURN s.writer") and not checked.is_set():
                checked.set()
                may_commit.wait(30)
            return rows

        monkeypatch.setattr(writer, "run", pause_after_the_check)
        stage = "CREATE (:StagedEntry:Lexgraph)"
        with ThreadPoolExecutor(2) as pool:
            pool.submit(old.run, stage, lane=ENTRY)
            assert checked.wait(30)
            taken = pool.submit(new.take_over)
            with pytest.raises(TimeoutError):
                taken.result(1)
            may_commit.set()
            taken.result()
        with pytest.raises(StoreError, match="Another writer took over"):
            old.run(stage, lane=ENTRY)
        assert server.run("MATCH (n:StagedEntry) RETURN count(n)") == [[1]]

    def test_a_write_that_fails_in_the_background_fails_the_change(self, graph, server):
        store(graph, "a", ["aller"])
        unique = "FOR (e:StagedEntry) REQUIRE e.example IS UNIQUE"
        server.run(f"CREATE CONSTRAINT obstacle {unique}")
        try:
            with pytest.raises(StoreError, match="already exists"):
                store(graph, "a", ["dire", "voir"])
        finally:
            server.run("DROP CONSTRAINT obstacle")
        assert lemmas(graph) == ["aller"]
        assert server.run("MATCH (n:StagedVerb|StagedEntry|Outgoing) RETURN count(n)") == [[0]]

    @pytest.mark.parametrize("nodes_in_a_record", [1, 2, 3, 4])
    def test_a_table_is_whole_however_it_is_cut(self, graph, monkeypatch, nodes_in_a_record):
        monkeypatch.setattr(scans, "_NODES_IN_A_RECORD", nodes_in_a_record)
        with graph.write() as draft:
            put(draft, "a", ["aller", "dire"], example=None)
            put(draft, "b", ["dire", "voir"])
        assert graph.table(READINGS).sort("e.part", "v.lemma").rows() == [
            ("a", "aller", None, []),
            ("a", "dire", None, []),
            ("b", "dire", "x", ["x"]),
            ("b", "voir", "x", ["x"]),
        ]

    def test_a_reader_finishes_the_switch_of_a_writer_that_died(self, graph, monkeypatch):
        store(graph, "a", ["aller", "voir"])
        monkeypatch.setattr(writer, "NODES_IN_A_SWITCH", 2)
        transact = writer.Writer.transact

        def die_after_one_switch(self, *arguments):
            result = transact(self, *arguments)
            if result is False:
                monkeypatch.setattr(writer.Writer, "transact", transact)
                raise KeyboardInterrupt
            return result

        monkeypatch.setattr(writer.Writer, "transact", die_after_one_switch)
        with pytest.raises(KeyboardInterrupt):
            store(graph, "a", ["dire", "faire", "être"])
        assert lemmas(graph) == ["dire", "faire", "être"]
        assert len(graph.rows(READINGS).values) == 3
