"""Classifying the sample, and the questions about its classes."""

import networkx as nx
import polars as pl
import pytest
from conftest import SAMPLE
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import Lexicon
from lexgraph.errors import NotFoundError, UsageError
from lexgraph.fca.comparison import nearest
from lexgraph.spelling import in_dictionary_order

TRANSITIVE = "SUJ:NP,OBJ:NP"


def one(lexicon, **filters):
    """The largest class that has these tables and frames."""
    return lexicon.query("classes", **filters).iloc[0]


def about(lexicon, query, row, **parameters):
    return lexicon.query(query, **{"class": row["id"]}, **parameters)


def rows_of_context(lexicon):
    rows = lexicon.cypher(
        "MATCH (v:Verb)-[r:CLASSIFIED_IN]->(:Classification {id: 'default'}) "
        "RETURN v.lemma AS verb, r.attributes AS attributes"
    )
    return {verb: set(attributes) for verb, attributes in rows.itertuples(index=False)}


def test_classes_are_the_verbs_with_their_tables_and_frames(sample):
    context = rows_of_context(sample)
    assert "pleuvoir" not in context  # in no table
    classes = sample.query("classes")
    assert classes["size"].is_monotonic_decreasing
    assert len(classes) > 5
    for row in classes.itertuples():
        intent = {*row.frames, *(f"LADL:{table}" for table in row.tables)}
        assert row.verbs == in_dictionary_order((v for v in context if intent <= context[v]), "fr")
        assert intent == set.intersection(*(context[verb] for verb in row.verbs))
    assert list(sample.query("classes", skip=2, limit=3)["id"]) == list(classes["id"][2:5])


def test_classes_by_table_frame_and_verb(sample):
    assert sample.query("classes", tables="4 32c")["tables"].tolist() == [["32C", "4"]]
    giving = sample.query("classes", frames=[TRANSITIVE, f"{TRANSITIVE},A-OBJ:PP"])
    assert sorted(giving["tables"]) == [["36DT"], ["9"]]
    assert sample.query("verb_classes", verb="toucher")["tables"].tolist() == [
        ["32C", "4"],
        ["32C"],
        ["4"],
    ]


def test_the_hierarchy(sample):
    both, psychological = one(sample, tables="4 32C"), one(sample, tables="4")
    assert about(sample, "superclasses", both)["tables"].tolist() == [["4"], ["32C"]]
    assert both["id"] in list(about(sample, "subclasses", psychological)["id"])
    assert about(sample, "class", both)[["size", "depth"]].iloc[0].tolist() == [both["size"], 2]
    parents = sample.query("subtree", table=4).set_index("id")["parents"]
    assert (parents[psychological["id"]], parents[both["id"]]) == ([], [psychological["id"]])
    assert len(sample.query("subtree").set_index("id")["parents"][both["id"]]) == 2


def test_polysemy_shows_each_reading(sample):
    [joined] = sample.query("polysemy", table=4, verb="toucher").itertuples()
    assert [example.split(":")[0] for example in joined.examples] == ["32C", "4"]
    assert all("touch" in example for example in joined.examples)
    members = about(sample, "members", {"id": joined.id}).set_index("verb")["examples"]
    assert (list(members.index), members["toucher"]) == (joined.verbs, joined.examples)
    assert sample.query("polysemy", table="31H").empty
    verbs = sample.query("polysemous_verbs", limit="all").set_index("verb")
    assert (verbs["tables"]["toucher"], verbs["table_count"].min()) == (["32C", "4"], 2)
    readings = sample.query("readings", verb="toucher")
    assert readings["ladl"].dropna().tolist() == ["32C", "4"]
    assert TRANSITIVE in readings["frames"][0]


def test_linking_candidates(sample):
    plain = [row for row in sample.query("classes").itertuples() if len(row.tables) == 1]
    varied = [row.id for row in plain if len(row.frames) >= 3]
    assert varied and list(sample.query("linking_candidates")["id"]) == varied
    of_table = [row.id for row in plain if row.tables == ["4"]]
    assert list(sample.query("linking_candidates", table=4, min_frames=1)["id"]) == of_table


def test_shared_concept_and_similar_verbs(sample):
    context = rows_of_context(sample)
    shared = context["irriter"] & context["toucher"]
    [concept] = sample.query("shared_concept", verbs="irriter toucher").itertuples()
    assert concept.intent == sorted(shared)
    assert concept.verbs == in_dictionary_order((v for v in context if shared <= context[v]), "fr")
    assert (concept.id, concept.is_class) == (one(sample, tables="4")["id"], True)
    assert sample.query("shared_concept", verbs="dormir donner").empty

    own = context.pop("irriter")
    jaccard = {verb: len(own & row) / len(own | row) for verb, row in context.items() if own & row}
    similar = sample.query("similar_verbs", verb="irriter", limit="all")
    assert list(similar["verb"]) == sorted(jaccard, key=lambda verb: (-jaccard[verb], verb))
    assert list(similar["similarity"]) == pytest.approx(sorted(jaccard.values(), reverse=True))


def test_report(sample, cli, tmp_path):
    classes = sample.query("classes")
    strict, usual, verbnet = sample.report(0.9995, 1).to_dict("records")
    assert (strict["classes"], strict["verb_coverage"]) == (0, 0)
    assert (usual["classes"], usual["min_depth"], usual["max_depth"]) == (len(classes), 1, 3)
    assert usual["mean_verbs"] == round(classes["size"].mean(), 2)
    assert verbnet["classification"] == "VerbNet (fr)"
    counts = sample.query("classes_per_table").set_index("ladl")["classes"]
    assert counts.to_dict() == classes["tables"].explode().value_counts().to_dict()
    printed = cli("report", "--db", sample.address, "--plot", tmp_path / "sizes.svg")
    assert "pair coverage" in printed.out
    assert f"default ({len(classes)} classes)" in (tmp_path / "sizes.svg").read_text("utf-8")


def test_classifications_stand_side_by_side(editable, cli):
    before = editable.query("classes")
    [few] = cli(
        "classify", "--top", 3, "--name", "few", "--db", editable.address, "--format", "json"
    ).rows
    best = editable.query("classes", classification="few")
    assert (few["classes"], few["stability"]) == (3, best["stability"].min())
    assert set(best["id"]) < set(before["id"])
    assert editable.query("classes").equals(before)

    compared = editable.query("compare_classifications", first="default", second="few")
    verbs = dict(zip(before["id"], map(set, before["verbs"]), strict=True))
    assert len(compared) == len(before)
    for row in compared.itertuples():
        mine = verbs[row.id]
        scores = [2 * len(mine & verbs[key]) / (len(mine) + len(verbs[key])) for key in best["id"]]
        assert row.overlap == pytest.approx(max(scores))

    editable.classify(corpus="fi", top=4)
    finnish = editable.query("classes", classification="fi-corpus")
    assert finnish["tables"].tolist() == [[]] * 4
    verb = finnish["verbs"][0][0]
    assert finnish["id"][0] in list(editable.query("verb_classes", verb=verb)["id"])

    strangers = editable.query("compare_classifications", first="fi-corpus", second="few")
    assert strangers["overlap"].tolist() == [0] * 4 and strangers["nearest"].isna().all()
    editable.classify(stability=1.0, name="none")
    assert editable.query("compare_classifications", first="none", second="few").empty
    unmatched = editable.query("compare_classifications", first="few", second="none")
    assert unmatched["overlap"].tolist() == [0] * 3


CLASSES = st.dictionaries(st.text("abc", min_size=1), st.sets(st.sampled_from("uvwxyz")))


@given(CLASSES, CLASSES)
def test_the_nearest_class_has_the_best_f1_and_then_the_first_id(first, second):
    def table(classes):
        columns = {"id": list(classes), "verbs": list(map(sorted, classes.values()))}
        return pl.DataFrame(columns, {"id": pl.String, "verbs": pl.List(pl.String)})

    def best(mine):
        scores = [
            (-2 * len(mine & verbs) / (len(mine) + len(verbs)), key)
            for key, verbs in second.items()
            if mine & verbs
        ]
        score, key = min(scores, default=(0, ""))
        return key, -score

    expected = [(key, *best(verbs)) for key, verbs in first.items()]
    assert nearest(table(first), table(second)).rows() == expected


@pytest.mark.slow
def test_richer_attributes(editable):
    features = ["passive", "middle", "restrictions", "columns"]
    editable.classify(0.5, name="rich", prepositions=True, features=features)
    rich = editable.query("classes", classification="rich")
    assert {"[passive]", "[OBJ hum]", "[4: N0 =: Nhum]"} <= set(rich["features"].explode())
    assert any("P-OBJ:PP<" in frame for frame in rich["frames"].explode())

    editable.classify(name="rich", subtables=True)
    subtables = editable.query("classes", classification="rich")
    assert len(subtables) > 6
    assert editable.report(classification="rich")["classes"][0] == len(subtables)

    editable.classify(name="rich", subtables=True, top=6)
    few = editable.query("classes", classification="rich")
    assert set(few["id"]) < set(subtables["id"])
    assert (len(few), few["tables"].explode().nunique()) == (6, 6)  # no near copies


@pytest.mark.slow
def test_notes_name_classes_and_feed_the_next_run(editable):
    giving = one(editable, tables="36DT")
    editable.name_class(giving["id"], "Giving <script>")
    editable.reject_frame("donner", f"{TRANSITIVE},A-OBJ:PP")
    editable.add_frame("dormir", "SUJ:NP,P-OBJ:PP<sur>")
    editable.classify()
    after = about(editable, "class", giving).iloc[0]
    assert after["name"] == "Giving <script>"
    assert set(giving["verbs"]) - set(after["verbs"]) == {"donner"}
    assert "SUJ:NP,P-OBJ:PP" in rows_of_context(editable)["dormir"]
    for text in (editable.export_svg(), editable.export_graphml(), editable.export_verbnet()):
        assert "Giving &lt;script&gt;" in text


def test_exports_read_back(sample, tmp_path):
    classes = sample.query("subtree").set_index("id")
    hierarchy = nx.parse_graphml(sample.export_graphml())
    assert {key: sorted(hierarchy[key]) for key in hierarchy} == classes["parents"].to_dict()

    (tmp_path / "context.cxt").write_text(sample.export_context(), encoding="utf-8")
    stored = sample.query("classifications").iloc[0]
    counts = Lexicon.lattice(tmp_path / "context.cxt").iloc[0]
    assert list(counts[["objects", "concepts", "covers"]]) == list(
        stored[["verbs", "concepts", "covers"]]
    )

    (tmp_path / "classes.xml").write_text(sample.export_verbnet(), encoding="utf-8")
    with Lexicon(tmp_path / "other.lexgraph") as other:
        other.add("verbnet", tmp_path / "classes.xml")
        members = other.cypher(
            "MATCH (v:Verb {language: 'fr'})-[:MEMBER_OF]->(c:VerbNetClass) "
            "RETURN c.name AS id, v.lemma AS verb"
        )
        frames = other.cypher(
            "MATCH (c:VerbNetClass)-[:SUBCLASS_OF*0..5]->(:VerbNetClass)"
            "-[:HAS_SYNTAX]->(f:VerbNetFrame) RETURN DISTINCT c.name AS id, f.name AS frame"
        )
        roles = other.cypher("MATCH (f:VerbNetFrame) RETURN f.name AS frame, f.roles AS roles")
    assert "Experiencer" in [
        each[-1] for each in roles[roles["frame"] == TRANSITIVE]["roles"] if each
    ]
    assert members.groupby("id")["verb"].agg(set).to_dict() == classes["verbs"].map(set).to_dict()
    assert frames.groupby("id")["frame"].agg(sorted).to_dict() == classes["frames"].to_dict()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"stability": 99.95}, "from 0 to 1"),
        ({"stability": float("nan")}, "from 0 to 1"),
        ({"top": 0}, "1 or more"),
        ({"top": 5, "stability": 0.9}, "not both"),
        ({"features": ["pasive"]}, "Did you mean passive"),
        ({"corpus": "fi", "subtables": True}, "do not go with --corpus"),
        ({"corpus": "et"}, "no corpus in the language 'et'"),
        ({"name": "my classes"}, "A name is"),
    ],
)
def test_bad_parameters_change_nothing(sample_file, options, message):
    before = sample_file.read_bytes()
    with Lexicon(sample_file) as lexicon, pytest.raises(UsageError, match=message):
        lexicon.classify(**options)
    assert sample_file.read_bytes() == before


def test_one_lexicon_is_not_enough(lexicon):
    lexicon.add("dicovalence", SAMPLE / "dicovalence")
    with pytest.raises(UsageError, match="import ladl"):
        lexicon.classify()
    with pytest.raises(NotFoundError, match="lexgraph classify"):
        lexicon.report()
