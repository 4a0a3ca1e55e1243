"""Senses, families, sketches and comparisons in the graph, on both engines."""

import numpy as np
import pytest
from conftest import SAMPLE
from scipy.cluster.hierarchy import fcluster

from lexgraph import Lexicon
from lexgraph.corpus import stored
from lexgraph.errors import NotFoundError, UsageError

FINNISH = SAMPLE / "finnish/fi_sample.conllu"
SENTENCES = [block + "\n\n" for block in FINNISH.read_text("utf-8").strip().split("\n\n")]


def write(path, sentences):
    path.write_text("".join(sentences), encoding="utf-8")
    return path


def slots_of(senses):
    return [{slot["slot"]: slot["heads"] for slot in slots} for slots in senses["slots"]]


def occurrences_of(lexicon, sense, **filters):
    found = lexicon.query("sense_sentences", sense=sense, limit="all", **filters)
    return list(zip(found["text"], found["start"], strict=True))


def test_an_entry_has_slots_heads_and_examples(sample):
    senses = sample.senses("pitää")
    assert senses["count"].tolist() == [8, 6, 5, 5]
    like, consider, *others = slots_of(senses)
    assert list(like) == ["Ela", "nsubj"] and "kahvi" in like["Ela"]
    assert consider["Ess"][0] == "tärkeä"
    assert sorted(slots["obj"][0] for slots in others) == ["huoli", "puhe"]
    for sense, examples in zip(senses["sense"], senses["examples"], strict=True):
        assert len(examples) == 3
        assert set(examples) <= {text for text, _ in occurrences_of(sample, sense)}


def test_argumenthood_hides_slots_and_leaves_the_senses(sample):
    everything, arguments = (sample.senses("pitää", argumenthood=least) for least in (0, 1))
    assert everything["sense"].tolist() == arguments["sense"].tolist()
    assert {slot for slots in slots_of(everything) for slot in slots} >= {"Ela", "Ine"}
    assert not {slot for slots in slots_of(arguments) for slot in slots} & {"Ela", "Ine"}


@pytest.mark.slow
def test_the_cypher_cut_is_scipys_fcluster(sample):
    nodes = sample.query("sense_dendrogram", verb="pitää").set_index("sense")
    branches = sample.cypher(
        "MATCH (:Verb {id: 'fi:pitää'})-[:HAS_CLUSTER]->(a:Cluster)-[:MERGES]->(b:Cluster) "
        "RETURN a.id AS node, a.height AS height, collect(b.id) AS branches"
    )
    # Leaves first, and then each node after its branches, as scipy numbers them.
    order = nodes.assign(width=nodes["last"] - nodes["first"]).sort_values(["height", "width"])
    number = {sense: place for place, sense in enumerate(order.index)}
    rows = sorted(branches.values.tolist(), key=lambda row: number[row[0]])
    merges = np.array([[*map(number.get, both), height, 0] for _, height, both in rows])
    leaves = sorted(nodes.index[nodes["height"] == 0], key=number.get)
    members = {sense: set(occurrences_of(sample, sense)) for sense in nodes.index}
    for distance in [0, 0.15, 1, *merges[::3, 2]]:
        labels = fcluster(merges, distance, "distance")
        expected = {label: set() for label in labels}
        for leaf, label in zip(leaves, labels, strict=True):
            expected[label] |= members[leaf]
        found = [members[sense] for sense in sample.senses("pitää", distance)["sense"]]
        assert sorted(map(sorted, found)) == sorted(map(sorted, expected.values()))
    assert sorted(sample.senses("pitää", 0)["sense"]) == sorted(leaves)
    assert sample.senses("pitää", 1)["count"].tolist() == [24]


def test_every_count_opens_as_many_sentences(sample):
    for sense in sample.senses("pitää", argumenthood=0).to_dict("records"):
        assert len(occurrences_of(sample, sense["sense"])) == sense["count"]
        for slot in sense["slots"]:
            assert len(occurrences_of(sample, sense["sense"], slot=slot["slot"])) == slot["count"]
    for row in sample.sketch("pitää", heads=1).to_dict("records"):
        where = {"verb": "pitää", "slot": row["slot"]}
        assert len(sample.query("slot_sentences", **where)) == row["slot_count"]
        found = sample.query("slot_sentences", head=row["head"], **where)
        assert found["head"].tolist() == [row["head"]] * row["count"]


def test_families_cover_the_frequent_verbs(sample):
    [verbs] = sample.families(distance=1)["verbs"]
    assert verbs[:2] == ["pitää", "lukea"]
    assert sample.families("fi", distance=0)["verbs"].tolist() == [[verb] for verb in verbs]
    family = sample.query("verb_family", verb="lukea", distance=0.5).iloc[0]
    assert family["verbs"] in sample.families(distance=0.5)["verbs"].tolist()
    tree = sample.query("family_dendrogram", language="fi", family=family["family"])
    assert sorted(tree["name"][tree["height"] == 0]) == sorted(family["verbs"])
    near = sample.neighbours("lukea")
    assert sorted(near["verb"]) == sorted(set(verbs) - {"lukea", *sample.units()["unit"]})
    assert near["distance"].is_monotonic_increasing


def test_an_idiom_has_its_own_count_sense_sketch_and_family(sample):
    [unit] = sample.units("pitää").to_dict("records")
    assert (unit["unit"], unit["kind"], unit["count"]) == ("pitää huolta", "idiom", 5)
    assert sample.senses("Pitää  huolta")[["name", "count"]].values.tolist() == [
        ["pitää huolta", 5]
    ]
    sketch = sample.sketch("fi:pitää huolta")
    assert dict(sketch[["slot", "slot_count"]].values)["Ela"] == 5
    assert "obj" not in set(sketch["slot"])
    assert sample.family("pitää huolta", 0)["verbs"].tolist() == [["pitää huolta"]]
    assert "pitää" in sample.neighbours("pitää huolta")["verb"].tolist()
    found = sample.query("unit_sentences", unit="fi:pitää huolta")
    assert len(found) == 5 and all("huolta" in text for text in found["text"])


def test_an_id_from_before_a_change_is_said_to_be_gone(sample):
    with pytest.raises(NotFoundError, match="gone"):
        sample.query("sense_sentences", sense="fi:pitää/12")


def test_two_verbs_compare_slot_by_slot(sample):
    rows = sample.compare("pitää", "lukea", heads=1)
    assert [side["occurrences"] for side in rows.attrs["sides"]] == [24, 12]
    slots = rows[rows["head"].isna()].set_index("slot")
    assert slots.loc["Ela", ["first", "second"]].tolist() == [13, 0]
    assert slots.loc["Ela", "log_ratio"] > 0 > slots.loc["obj", "log_ratio"]


@pytest.mark.slow
def test_results_do_not_depend_on_files_order_batches_or_engine(
    lexicon, sample_file, tmp_path, monkeypatch
):
    monkeypatch.setattr(stored, "_BATCH", 40)
    lexicon.add("corpus", write(tmp_path / "fi_b.conllu", SENTENCES[::2][::-1]))
    lexicon.cluster()
    lexicon.add("corpus", write(tmp_path / "fi_a.conllu", SENTENCES[1::2]))
    with Lexicon(sample_file) as whole:
        for name in ("sense_dendrogram", "sketch", "neighbours"):
            assert lexicon.query(name, verb="pitää").equals(whole.query(name, verb="pitää"))
        assert slots_of(lexicon.senses("lukea")) == slots_of(whole.senses("lukea"))
        assert lexicon.families().equals(whole.families())
    apart = {source: lexicon.senses("pitää", source=source) for source in ("fi_a", "fi_b")}
    assert sum(senses["count"].sum() for senses in apart.values()) == 24
    for sense in apart["fi_a"].to_dict("records"):
        found = occurrences_of(lexicon, sense["sense"], source="fi_a")
        assert len(found) == sense["count"]
        assert set(sense["examples"]) <= {text for text, _ in found}
        for slot in sense["slots"]:
            found = occurrences_of(lexicon, sense["sense"], source="fi_a", slot=slot["slot"])
            assert len(found) == slot["count"]
    rows = lexicon.compare("pitää", sources=["fi_a", "fi_b"], heads=0).set_index("slot")
    for side, source in (("first", "fi_a"), ("second", "fi_b")):
        found = lexicon.query("slot_sentences", verb="pitää", slot="Ela", source=source)
        assert len(found) == rows.loc["Ela", side] > 0


def test_a_sample_of_structures_keeps_exact_argumenthood_and_sketches(lexicon, sample_file):
    lexicon.add("corpus", FINNISH, max_per_verb=6)
    with pytest.raises(NotFoundError, match="lexgraph cluster"):
        lexicon.senses("pitää")
    lexicon.cluster()
    assert lexicon.senses("pitää")["count"].sum() == 6
    with Lexicon(sample_file) as whole:
        sketch, exact = (
            each.sketch("pitää").drop(columns="argumenthood") for each in (lexicon, whole)
        )
        assert sketch.equals(exact)
        some, every = (
            set(map(tuple, each.export_complements().values)) for each in (lexicon, whole)
        )
        assert some < every
    cues = lexicon.export_complements()
    lexicon.cluster(measure="tfidf")
    assert not lexicon.export_complements().equals(cues)
    assert lexicon.export_complements(measure="cues").equals(cues)


def test_verbs_without_complements_still_have_a_sense(lexicon, tmp_path):
    rains = "1\tSataa\tsataa\tVERB\t_\t_\t0\troot\t_\t_\n\n"
    lexicon.build(write(tmp_path / "fi_rain.conllu", [rains] * 6))
    [sense] = lexicon.senses("sataa").to_dict("records")
    assert (sense["count"], sense["slots"], sense["examples"]) == (6, [], ["Sataa"])
    assert lexicon.families().empty and lexicon.sketch("sataa").empty
    assert lexicon.export_complements().empty and lexicon.units().empty
    assert lexicon.senses("sataa", source="fi_rain").equals(lexicon.senses("sataa"))
    assert lexicon.valency("sataa")[["frame", "count"]].values.tolist() == [["nsubj:NP", 6]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda lexicon: lexicon.senses("pitaa"), "Did you mean pitää"),
        (lambda lexicon: lexicon.senses("pitää", 1.5), "from 0 to 1"),
        (lambda lexicon: lexicon.senses("amuser"), "no corpus in 'fr'"),
        (lambda lexicon: lexicon.cluster(measure="tf-idf"), "Did you mean tfidf"),
        (lambda lexicon: lexicon.cluster("ja"), "no corpus in 'ja'"),
        (lambda lexicon: lexicon.compare("pitää"), "two verbs, or one verb and two corpora"),
        (lambda lexicon: lexicon.compare("pitää", "amuser"), "does not occur in any corpus"),
    ],
)
def test_mistakes_are_explained(sample, call, message):
    with pytest.raises(UsageError, match=message):
        call(sample)


def test_commands(cli, sample_file):
    def run(*arguments):
        return cli(*arguments, "--db", sample_file)

    assert "Ela (8) kahvi" in run("senses", "pitää").out
    assert "pitää huolta" in run("units").out
    assert "pitää huolta" in run("families", "pitää huolta").out
    assert len(run("senses", "pitää", "--distance", 1, "--format", "json").rows) == 1
    assert "huoli 5" in run("sketch", "pitää").out
    assert "fi:lukea in all corpora (12)" in run("compare", "pitää", "lukea").out
    assert run("families", "--distance", 1, "--format", "json").rows[0]["verbs"][0] == "pitää"
    assert "Nearest verbs" in run("families", "lukea").out
    header, first, *_ = run("export", "complements").out.splitlines()
    assert header == "file,sentence,position,verb,function,marker,head,argumenthood"
    assert first.startswith("fi_sample.conllu,1,1,pitää,nsubj,Nom,")
