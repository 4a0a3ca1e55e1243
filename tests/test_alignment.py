"""Which entries of two lexicons are matched, and a lexicographer's word on it."""

import runpy
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph.analyses.matching.pairing import agreement, pair_up
from lexgraph.valency.frames import complements_of


def matches(lexicon, verb):
    found = lexicon.query("alignment", verb=verb)
    return {(row.first, row.second): row.confident for row in found.itertuples()}


def sheet(folder, name, *rows):
    file = folder / f"{name}.tsv"
    file.write_text("\n".join(["id\tverb\tframe\tgloss", *rows]), encoding="utf-8")
    return file


@pytest.mark.parametrize(
    ("one", "other", "agrees"),
    [
        ("obj:NP<Par>", "obj:NP", True),
        ("ccomp:Ssub<que>", "ccomp:Ssub", True),
        ("obl:PP<dans>", "obl:PP<loc>", True),
        ("obl:PP<avec>", "obl:PP<loc>", False),
        ("obl:PP<avec>", "obl:PP", True),
        ("obl:NP", "obl:PP", False),
        ("obl:PP<sur>", "obl:PP<dans>", False),
        ("obl:PP<auf+Acc>", "obl:PP<auf>", True),
        ("obl:PP<auf+Acc>", "obl:PP<auf+Dat>", False),
        ("obl:PP<comme>", "xcomp:XP<comme>", True),
        ("xcomp:XP", "xcomp:VPinf", False),
        ("expl:NP<Refl>", "expl:NP<en>", False),
    ],
)
def test_complements_that_can_be_one_slot(one, other, agrees):
    [one], [other] = complements_of(one), complements_of(other)
    assert agreement(one, other, "fr") == agreement(other, one, "fr")
    assert (agreement(one, other, "fr") > 0) == agrees


rows = st.lists(st.integers(-1, 3), min_size=3, max_size=3)


@given(
    st.lists(st.tuples(rows, rows), min_size=1, max_size=5),
    st.lists(st.integers(0, 3), min_size=16, max_size=16),
)
def test_a_pairing_is_one_to_one_and_leaves_no_gain_unused(pairs, values):
    gains = np.array(values, np.float32).reshape(4, 4)
    left, right = (np.array(side) for side in zip(*pairs, strict=True))
    for own, other, partners in zip(left, right, pair_up(left, right, gains), strict=True):
        taken = [column for column in partners if column >= 0]
        assert len(taken) == len(set(taken))
        for item, column in zip(own, partners, strict=True):
            if column >= 0:
                assert min(item, other[column]) >= 0 < gains[item, other[column]]
            elif item >= 0:
                free = [each for n, each in enumerate(other) if n not in taken and each >= 0]
                assert not gains[item, free].any()


def test_each_row_finds_its_own_reading_and_says_why(sample):
    found = sample.query("alignment", verb="toucher", confident=True)
    rows = found[found["second"].str.startswith("ladl")].set_index("second")
    assert rows["first"].to_dict() == {
        "ladl:32C:27": "dicovalence:1840",
        "ladl:4:66": "dicovalence:1830",
    }
    assert "both glosses have “touch”" in rows["evidence"]["ladl:32C:27"]
    edges = sample.cypher(
        "MATCH (a:Alignment)-[:ALIGNS]->(e:Entry) WHERE e.id IN [a.first, a.second] RETURN e.id"
    )
    assert len(edges) == 2 * len(sample.query("alignment"))


def test_any_two_lexicons_align_and_no_match_is_an_answer(lexicon, tmp_path):
    first = sheet(
        tmp_path,
        "a",
        "1\tpitää\tnsubj:NP,obl:NP<Ela>\tlike",
        "2\tpitää\tnsubj:NP,obj:NP\thold, keep",
        "3\tpitää\tnsubj:NP,obj:NP,obl:NP<Ess>\tconsider",
        "4\tpitää\tnsubj:NP,obj:NP\twear",
    )
    second = sheet(
        tmp_path,
        "b",
        "1\tpitää\tnsubj:NP,obl:NP<Ela>\t",
        "2\tpitää\tNOM_PART\tto wear",
        "3\tpitää\texpl:NP,xcomp:VPinf\tmust",
    )
    for file in (first, second):
        lexicon.add("lexicon", file, language="fi", name=file.stem)
    lexicon.build()
    assert set(matches(lexicon, "pitää")) == {
        ("a:pitää.1", "b:pitää.1"),
        ("a:pitää.4", "b:pitää.2"),
    }


@pytest.mark.slow
def test_a_note_confirms_or_rejects_a_match_and_the_roles_follow(editable):
    def tables():
        found = editable.query("verb_linking", verb="toucher")
        return set(found[found["entry"] == "1840"]["table"])

    before = matches(editable, "toucher")
    editable.confirm_match("ladl:4:66", "dicovalence:1840", author="Nora")
    [row] = editable.query("alignment", verb="toucher").query("score == 1").itertuples()
    assert (row.first, row.confident) == ("dicovalence:1840", True)
    assert row.evidence == "Confirmed by Nora (note 1)."
    assert tables() == {"4", "32C"}

    editable.reject_match("dicovalence:1840", "ladl:4:66")
    assert editable.notes()["note"].tolist() == ["dicovalence:1840 is not ladl:4:66"]
    assert matches(editable, "toucher") == before
    editable.reject_match("dicovalence:1830", "ladl:4:66")
    assert ("dicovalence:1830", "ladl:4:66") not in matches(editable, "toucher")


def test_real_matches_agree_with_the_labels(real, shared):
    benchmark = runpy.run_path(Path(__file__).parents[1] / "benchmarks" / "alignment.py")
    figures = benchmark["evaluate"](real, benchmark["labelled_rows"](shared))
    assert all(figures[name] >= target for name, target in benchmark["TARGETS"].items())
