"""The frames that are learnt from counts, and how the graph holds them."""

import runpy
from pathlib import Path

import polars as pl
import pytest
from conftest import SAMPLE
from hypothesis import given
from hypothesis import strategies as st

from lexgraph.analyses.valency.learning import learn
from lexgraph.valency.frames import complements_of, frame_id

BENCHMARK = runpy.run_path(str(Path(__file__).parents[1] / "benchmarks/valency.py"))
# Twenty verbs that have a place in one use of five, and a dummy subject by the parser's mistake.
BACKGROUND = [
    (f"v{number}", frame, count)
    for number in range(20)
    for frame, count in [("nsubj:NP", 150), ("nsubj:NP,obl:PP<dans>", 40), ("expl:NP", 10)]
]


def learnt(rows):
    return learn(pl.DataFrame(rows, ["verb", "frame", "count"], orient="row"))


def frames_of(counts):
    found = learnt(BACKGROUND + [("x", *each) for each in counts.items()])
    return dict(found.filter(verb="x")["frame", "count"].rows())


def test_an_oblique_that_all_verbs_have_is_an_adjunct():
    counts = {"nsubj:NP,obl:PP<sur>": 80, "nsubj:NP,obl:PP<dans>,obl:PP<sur>": 20}
    assert frames_of(counts) == {"nsubj:NP,obl:PP<sur>": 100}
    assert set(learnt(BACKGROUND)["frame", "count", "share"].rows()) == {("nsubj:NP", 200, 1)}


def test_the_same_oblique_is_an_argument_of_a_verb_that_selects_it():
    counts = {"nsubj:NP,obl:PP<dans>": 80, "nsubj:NP": 20}
    assert frames_of(counts) == counts


def test_a_dummy_subject_stays_where_it_is_the_rule():
    counts = {"expl:NP,ccomp:Ssub<que>": 50, "expl:NP,ccomp:Ssub": 5, "nsubj:NP,obj:NP": 1}
    assert frames_of(counts) == {"expl:NP,ccomp:Ssub": 55}


@pytest.mark.parametrize(("total", "marker"), [(5, "Par"), (30, "Tot")])
def test_an_object_is_partitive_only_if_it_nearly_always_is(total, marker):
    counts = {"nsubj:NP,obj:NP<Par>": 60, "nsubj:NP,obj:NP<Tot>": total, "nsubj:NP,obj:NP": 3}
    assert frames_of(counts) == {f"nsubj:NP,obj:NP<{marker}>": 63 + total}


SLOTS = ["obj:NP", "obl:PP<à>", "obl:PP<de>", "obl:NP", "xcomp:XP<de>", "expl:NP<Refl>"]
FRAMES = st.sets(st.sampled_from(SLOTS)).map(
    lambda slots: frame_id(complements_of(",".join(["nsubj:NP", *slots])))
)


@given(st.lists(st.tuples(st.sampled_from("abc"), FRAMES, st.integers(1, 40)), min_size=1))
def test_counts_add_up_whatever_the_order_of_the_rows(rows):
    found = learnt(rows)
    assert found.equals(learnt(rows[::-1]))
    assert not found["verb", "frame"].is_duplicated().any()
    assert not found["verb", "case_frames"].explode("case_frames").is_duplicated().any()
    for verb, _, count, _, confidence, members in found.rows():
        assert count == sum(n for lemma, frame, n in rows if lemma == verb and frame in members) > 1
        assert 0.5 < confidence <= 1


def test_each_learnt_frame_opens_its_sentences(sample):
    frames = sample.valency("pitää")
    like = frames.set_index("frame").loc["nsubj:NP,obl:NP<Ela>"]
    assert (like["count"], like["words"]) == (8, "pitää jstak")
    assert "kahvi" in like["heads"][1]
    for row in frames.to_dict("records"):
        found = sample.query("valency_sentences", verb="pitää", frame=row["frame"])
        assert len(found) == row["count"]
        assert row["example"] in found["text"].tolist()
    assert frames.equals(sample.valency().query("verb == 'pitää'").reset_index(drop=True))


def test_the_learnt_lexicon_is_a_sheet_that_can_be_imported(cli, sample_file):
    Path("learnt.csv").write_text(
        cli("valency", "--format", "csv", "--db", sample_file).out, "utf-8"
    )
    run = cli("import", "lexicon", "learnt.csv", "--language", "fi", "--name", "learnt")
    assert not run.code, run.err
    assert not cli("build", SAMPLE / "finnish").code
    rows = cli("valency", "puhua", "--format", "json").rows
    assert [(row["frame"], len(row["entries"])) for row in rows] == [("nsubj:NP,obl:NP<Ela>", 1)]


def test_a_dash_is_no_verb():
    assert learnt([("-", "nsubj:NP", 9)]).is_empty()


def test_an_auxiliary_is_answered_with_that_reason(cli, sample_file):
    assert "only an auxiliary" in cli("valency", "ei", "--db", sample_file).err


def test_real_frames_beat_a_plain_threshold(shared):
    learnt, threshold, _ = (f1 for *_, f1 in BENCHMARK["french_scores"](shared / "data").values())
    assert learnt > 0.66 > threshold
