"""What holds for every file in cypher/."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from query_cases import CASES, parameters

from lexgraph import Lexicon, NotFoundError, UsageError
from lexgraph.formats import records
from lexgraph.graph.hints import with_hints
from lexgraph.graph.server.connection import relabel
from lexgraph.queries.catalogue import find_query, query_names

# A plain build has no notes.
ABOUT_NOTES = ("notes", "lost_notes")
# Nor has it entries; tests/test_entry_storage.py compares the engines on these.
ABOUT_ENTRIES = ("entries", "entry_changes")
# Nor a lexicon and a corpus in one language; tests/test_attestation.py compares on these.
ABOUT_ATTESTATION = (
    *("reading_frequencies", "attested_frames", "attested_sentences", "unattested_entries"),
    *(
        "missing_frames",
        "missing_verbs",
        "compare_readings",
        "compare_frames",
        "suggestion_sentences",
    ),
)
ANCHORS = {"verb", "class", "sense"}


def rounded(value):
    """The engines add floats up in different orders."""
    if isinstance(value, float):
        return round(value, 9)
    if isinstance(value, dict):
        return {key: rounded(item) for key, item in value.items()}
    return [rounded(item) for item in value] if isinstance(value, list) else value


def operators(plan):
    yield plan["operatorType"].split("@")[0], plan["args"].get("Details", ""), plan.get("dbHits", 0)
    for child in plan.get("children", []):
        yield from operators(child)


def test_every_query_has_a_case():
    assert sorted([*CASES, *ABOUT_NOTES, *ABOUT_ENTRIES, *ABOUT_ATTESTATION]) == query_names()


@pytest.mark.parametrize("name", query_names())
def test_the_header_describes_the_query_and_its_parameters(name):
    query = find_query(name)
    assert query.answers.endswith(".") and "$" not in query.answers[:1]
    declared = {*(each.name for each in query.parameters), *query.lookups}
    looked_up_with = {"slot"} if "slot_complements" in query.lookups else set()
    if query.takes("preset"):
        looked_up_with |= {"preset", "moods", "voices", "clauses"}
    assert set(re.findall(r"\$(\w+)", query.cypher)) == declared - looked_up_with


@pytest.mark.parametrize("engine", ["embedded"])
@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("sentences", {}),
        *(("slot_sentences", {"slot": "obj", "head": head}) for head in (None, "asia")),
        *(
            ("complement_sentences", {"complement": "obj:NP<Par>", "head": head})
            for head in (None, "asia")
        ),
    ],
)
def test_a_frequent_verbs_join_order_changes_no_row(real, name, given):
    given = {"verb": "koskea", **given}
    query, values = real._store.bound(name, given)
    assert with_hints(query.cypher, values).count("HINT") == 1
    answer = real.query(name, **given)
    assert len(answer) and "HINT" not in answer.attrs["cypher"]
    assert records(real.cypher(answer.attrs["cypher"])) == records(answer)
    assert records(real.query(name, **answer.attrs["parameters"])) == records(answer)


@pytest.mark.parametrize("engine", ["neo4j"])
@pytest.mark.parametrize("name", sorted(CASES))
def test_both_engines_give_the_same_rows_in_the_same_order(name, real, real_file):
    embedded = Lexicon(real_file)
    given = parameters(name, embedded)
    expected = rounded(records(embedded.query(name, **given)))
    answer = real.query(name, **given)
    assert expected
    assert rounded(records(answer)) == expected
    for lexicon in (real, embedded):
        assert rounded(records(lexicon.cypher(answer.attrs["cypher"]))) == expected


@pytest.mark.parametrize("engine", ["neo4j"])
def test_both_engines_give_the_same_notes(editable):
    for verb_class in editable.query("classes").tail(2).id:
        editable.name_class(verb_class, f"Class {verb_class}")
    editable.classify(top=2)
    editable.copy("embedded.lexgraph")
    for name in ABOUT_NOTES:
        expected = rounded(records(Lexicon("embedded.lexgraph").query(name)))
        assert expected and rounded(records(editable.query(name))) == expected


@pytest.mark.parametrize("engine", ["neo4j"])
@pytest.mark.parametrize(
    "name",
    [
        name
        for name in sorted(CASES)
        if any(each.required and each.kind in ANCHORS for each in find_query(name).parameters)
    ],
)
def test_a_question_about_one_verb_or_class_starts_from_an_index(name, real, server):
    query, values = real._store.bound(name, parameters(name, real))
    with server.driver.session() as session:
        plan = session.run("PROFILE " + relabel(query.cypher), values).consume().profile
    steps = list(operators(plan))
    assert any("IndexSeek" in operator for operator, _, _ in steps)
    scans = [step for step in steps if "Scan" in step[0] and ":Note" not in step[1]]
    assert [step for step in scans if step[2] > 100] == []


@pytest.mark.parametrize(
    ("name", "given", "error", "message"),
    [
        ("polysemi", {}, NotFoundError, "Did you mean polysemy"),
        ("readings", {"verb": "tucher"}, NotFoundError, "Did you mean toucher"),
        ("readings", {"verb": "etonner"}, NotFoundError, "Did you mean étonner"),
        ("readings", {"verb": "x'}) DETACH DELETE v //"}, NotFoundError, "no verb"),
        ("readings", {}, UsageError, "readings needs verb"),
        ("polysemy", {"tabel": 4}, NotFoundError, "Did you mean table"),
        ("polysemy", {"table": 99}, NotFoundError, "no LADL table '99'"),
        ("polysemy", {"limit": -1}, UsageError, "limit must be a whole number"),
    ],
)
def test_a_bad_parameter_is_explained(sample, name, given, error, message):
    with pytest.raises(error, match=message):
        sample.query(name, **given)


def test_no_parameter_crashes_the_engine(real_file):
    fuzzer = Path(__file__).with_name("fuzz_queries.py")
    done = subprocess.run([sys.executable, fuzzer, real_file, "6"], capture_output=True, text=True)
    assert done.returncode == 0, f"{done.stdout.splitlines()[-1:]}\n{done.stderr}"


@pytest.mark.parametrize("engine", ["embedded"])
@pytest.mark.parametrize(("name", "given"), [("frequencies", {}), ("sentences", {"verb": "olla"})])
def test_a_page_is_a_slice_of_the_whole_answer(real, name, given):
    whole = records(real.query(name, **given, limit="all"))
    for skip in (0, 7, len(whole) - 3, 20_000):
        assert records(real.query(name, **given, skip=skip, limit=51)) == whole[skip : skip + 51]


def test_the_lookups_behind_a_verb_and_a_table(sample):
    assert list(sample.query("verb_usage", verb="pitää")["count"]) == [
        len(sample.query("sentences", verb="pitää", limit="all"))
    ]
    assert "amuse-31.1" in list(sample.query("verbnet_classes", verb="irriter").verbnet)
    assert {"Experiencer", "Stimulus"} <= set(sample.query("roles").role)
    assert "N0 V N1" in sample.query("ladl_table", table="v_32c").construction[0]
    listed = sample.query("table_verbs", table="32C").set_index("verb")
    assert listed.examples["toucher"] == ["L'enfant touche la vitrine"]


def test_a_verb_is_found_however_it_is_typed(sample):
    expected = records(sample.query("readings", verb="étonner"))
    for typed in ("e\u0301tonner", " Étonner ", "fr:étonner"):
        assert records(sample.query("readings", verb=typed)) == expected
