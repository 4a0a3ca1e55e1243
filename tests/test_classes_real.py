"""The classes of the real French resources, against results computed separately."""

from collections import Counter
from xml.etree import ElementTree

import pandas as pd
import pytest

from lexgraph.spelling import in_dictionary_order


@pytest.fixture
def reference(shared):
    """Each class's verbs and stability, by its tables and frames."""
    rows = pd.read_csv(shared / "reference/french-classes.tsv", sep="\t", dtype={"tables": str})
    return {
        (frozenset(row.tables.split()), frozenset(row.frames.split())): row
        for row in rows.itertuples()
    }


def test_the_context(real, shared):
    assert real.export_context() == (shared / "reference/french.cxt").read_text(encoding="utf-8")


def test_the_stored_lattice(real):
    def count(pattern):
        return real.cypher(f"MATCH {pattern} RETURN count(*) AS n")["n"][0]

    concept = "(:Concept {classification: 'default'})"
    assert count(concept) == 61_909
    assert count(f"{concept}-[:SUBSUMES]->(:Concept)") == 275_747
    assert count(f"(:Verb)-[:HAS_CONCEPT]->{concept}") == 3594
    assert count("(:VerbClass {classification: 'default'})-[:SUBCLASS_OF]->(:VerbClass)") == 959


def test_the_classes(real, reference):
    classes = real.query("classes")
    assert len(classes) == len(reference) == 608
    for row in classes.itertuples():
        expected = reference[frozenset(row.tables), frozenset(row.frames)]
        assert (row.verbs, row.size) == (
            in_dictionary_order(expected.verbs.split(), "fr"),
            expected.size,
        )
        assert row.stability == pytest.approx(expected.stability, abs=1e-11)


def test_each_class_is_the_concept_with_its_id(real):
    pairs = real.cypher(
        "MATCH (c:VerbClass {classification: 'default'}), (k:Concept {id: c.id}) "
        "RETURN c.size = k.size AND abs(c.stability - k.stability) < 0.000000001 AS same"
    )
    assert pairs["same"].tolist() == [True] * 608


def test_the_report(real):
    report = real.report().set_index("classification")
    columns = ["stability", "classes", "min_verbs", "mean_verbs", "max_verbs"]
    columns += ["verb_coverage", "frame_coverage", "pair_coverage"]
    assert report.loc["default", columns].to_numpy().tolist() == [
        [0.9999, 463, 20, 72.62, 590, 95.66, 12.79, 80.62],
        [0.9995, 608, 16, 64.22, 590, 96.47, 13.37, 83.09],
        [0.999, 681, 16, 61.04, 590, 96.66, 13.95, 83.73],
    ]
    assert report.loc["VerbNet (en)", ["classes", "verbs", "max_depth"]].tolist() == [609, 4580, 4]


def test_table_4(real):
    assert len(real.query("subtree", table=4)) == 51
    assert len(real.query("polysemy", table=4)) == 25
    assert len(real.query("linking_candidates", table=4)) == 16
    toucher = real.query("verb_classes", verb="toucher")
    intents = zip(toucher["tables"], toucher["frames"], strict=True)
    assert (["32C", "4"], ["SUJ:NP,OBJ:NP"]) in list(intents)
    drawn = Counter(each.get("class") for each in ElementTree.fromstring(real.export_svg("4")))
    assert (drawn["polysemous"], drawn["linking"], drawn["plain"]) == (25, 16, 10)


def test_classes_per_table(real, reference):
    counts = real.query("classes_per_table").set_index("ladl")["classes"]
    assert len(counts) == 67
    assert counts[counts > 0].to_dict() == Counter(t for tables, _ in reference for t in tables)


def test_the_papers_example_is_a_concept_too_small_to_be_a_class(real):
    [concept] = real.query("shared_concept", verbs="blanchir bleuir pâlir rougir").itertuples()
    assert concept.intent == ["LADL:32RA", "LADL:8", "SUJ:NP", "SUJ:NP,OBJ:NP"]
    assert (concept.size, concept.is_class) == (8, False)


def test_a_finnish_verb_gets_the_classes_of_its_corpus(real):
    classes = real.query("verb_classes", verb="antaa")
    assert ["nsubj:NP,obj:NP<Tot>,obl:NP<All>"] in classes["frames"].tolist()
    members = real.query("members", **{"class": classes["id"][0]})
    assert members["verb"].tolist() == classes["verbs"][0]
