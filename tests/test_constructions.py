"""Entries whole, in the common notation and in words."""

import lzma
from pathlib import Path

import pytest

from lexgraph import Lexicon
from lexgraph.sources.lexicons import ladl_slots, reader
from lexgraph.sources.lexicons.dicovalence_slots import whole_entry
from lexgraph.valency.frames import construction_id
from lexgraph.valency.words import in_words


@pytest.mark.parametrize(
    ("valency", "vtype", "construction", "words"),
    [
        ("subj:pron|n:[hum], quant<>:pron|n:[]", "predicator", "nsubj:NP,obj:NP|obl:NP", "V tant"),
        (
            "subj:pron|n:[hum], objp<sur>:pron|n|inf:[abs]",
            "predicator",
            "nsubj:NP,obl:PP<sur>|xcomp:VPinf",
            "V sur qch | faire qch",
        ),
        (
            "subj:pron|n:[hum], pseudo_en, objà:pron|n:[hum]",
            "predicator simple pseudo_en",
            "nsubj:NP,expl:NP<en>,obl:PP<à>",
            "en V à qn",
        ),
        ("", "adjunct_verb:2 adjunct_prep:à", "nsubj:NP,xcomp:VPinf<à>", "V à faire qch"),
        ("", "copula", "nsubj:NP,xcomp:XP", "V ADJ/N"),
        ("subj:pron|n:[hum]", "copula augmenting", "nsubj:NP,obj:NP,xcomp:XP", "V qn/qch ADJ/N"),
        ("", "intro pseudo_se pseudo_il", "expl:NP,expl:NP<Refl>,ccomp:Ssub", "[il] se V que …"),
    ],
)
def test_dicovalence_gives_what_its_basic_frames_leave_out(valency, vtype, construction, words):
    slots = whole_entry(valency, vtype, False, "")
    assert (construction_id(slots), in_words("V", slots, "fr")) == (construction, words)


def test_a_ladl_row_has_its_prepositions_its_optional_slots_and_its_other_constructions():
    features = ["N1 =: Nhum", "Prép2 =: avec", "Prép2 =: de", "N0 V N1", "N2 V N1", "N2 =: N-hum"]
    cells = [(feature, "+") for feature in features]
    basic, other = ladl_slots.constructions("(N0 V N1 Prép N2)", cells, "", "")
    assert in_words("armer", basic.slots, "fr") == "armer qn (avec/de qch)"
    assert (other.name, [slot.position for slot in other.slots]) == ("N2 V N1", ["N2", "N1"])
    [row] = ladl_slots.constructions("(N0 V Prép N1)", [("Prép1", "sur+à")], "s'en", "")
    assert in_words("aller", row.slots, "fr") == "s'en aller sur/à qn/qch"
    assert ladl_slots.constructions("", cells, "", "") == []


def test_the_reader_gives_any_lexicon_alike(sample):
    graph = sample._store.graph
    names = reader.lexicons(graph).select("name", "language").rows()
    assert names == [("dicovalence", "fr"), ("ladl", "fr"), ("verbnet-fr", "fr")]
    rows = reader.constructions(graph, "fr", ["ladl"], ["irriter"]).filter(number=0).to_dicts()
    [psychological] = [row for row in rows if row["entry"].startswith("ladl:4:")]
    subject, patient = reader.slots(psychological)
    assert ("csubj:Ssub" in str(subject), patient.position) == (True, "N1")
    assert "hum" in patient.restrictions
    gives = reader.constructions(graph, "fr", ["verbnet-fr"], ["donner"])
    roles = {row["words"]: [slot.role for slot in reader.slots(row)] for row in gives.to_dicts()}
    assert roles["donner qn/qch à qn"] == ["Agent", "Theme", "Recipient"]
    assert "nsubj:NP,obj:NP,obl:PP<à>" in reader.common_frames(gives)["frame"]
    assert reader.entries(graph, "fr", ["verbnet-fr"], ["donner"])["groups"].to_list() == [
        ["give-13.1"]
    ]
    assert reader.entries(graph, "fr", verbs=[]).is_empty()


def test_every_real_entry_has_a_construction(real):
    entries = reader.entries(real._store.graph, "fr", ["dicovalence", "ladl"])
    assert entries["words"].null_count() == 0
    words = dict(entries.select("entry", "words").rows())
    assert words["dicovalence:60920"] == "peser tant"
    assert words["dicovalence:29370"] == "devenir ADJ/N"
    assert {"compter sur qn/qch", "commencer à faire qch"} <= set(words.values())


@pytest.mark.slow
def test_a_store_of_format_1_gets_constructions_without_its_files(sample_file):
    store = Path("released.lexgraph")
    released = Path(__file__).parent / "released" / "format-1.lexgraph.xz"
    store.write_bytes(lzma.decompress(released.read_bytes()))
    with Lexicon(store) as old, Lexicon(sample_file) as new:
        old.classify(name="again")
        for verb in ("irriter", "donner"):
            found, expected = (each.query("constructions", verb=verb) for each in (old, new))
            assert found.to_dict() == expected.to_dict()
        assert found["entry"].str.startswith("verbnet-fr:").any()
        assert old.query("classes_per_table").equals(new.query("classes_per_table"))
