import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph.valency import expressions, frames
from lexgraph.valency.frames import Complement, Slot
from lexgraph.valency.notation import (
    NotationError,
    notation_of,
    read_construction,
    to_common,
    to_french,
    typed_frame,
)
from lexgraph.valency.pronominal import has_reflexive_clitic, pronominal_form, split_pronominal
from lexgraph.valency.words import in_words

COMPLEMENTS = st.builds(
    Complement,
    st.sampled_from(frames.FUNCTIONS),
    st.sampled_from(["PP", "VPinf", "Ssub", "XP"]),
    st.sampled_from(["", "à", "jusqu'à", "à ce que", "mit+Dat", "a,b", "を"]),
)
SLOTS = st.builds(
    Slot,
    st.lists(COMPLEMENTS, min_size=1, max_size=3).map(tuple),
    st.booleans(),
    st.just(()),
    st.just(""),
    st.just(""),
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(SLOTS, min_size=1, max_size=4).map(tuple))
def test_a_construction_reads_back_and_each_of_its_frames_fills_its_slots(slots):
    text = frames.construction_id(slots)
    assert frames.slots_of(text) == read_construction(text) == slots
    for frame, numbers in frames.realisations(slots):
        assert typed_frame(frame) == frame
        for complement, number in zip(frames.complements_of(frame), numbers, strict=True):
            assert complement in slots[number].forms
        assert {n for n, slot in enumerate(slots) if not slot.is_optional} <= set(numbers)


@pytest.mark.parametrize(
    ("typed", "notation", "frame"),
    [
        ("obl : pp < SUR > , NSUBJ:np", "common", "nsubj:NP,obl:PP<sur>"),
        ("nsubj:NP,obl:np<ELA>,expl:NP<refl>", "common", "nsubj:NP,expl:NP<Refl>,obl:NP<Ela>"),
        ("obj:np, suj:np", "french", "SUJ:NP,OBJ:NP"),
        ("OBJ:NP", "french", "OBJ:NP"),
        ("obj:NP", "common", "obj:NP"),
    ],
)
def test_frames_are_read_as_people_type_them(typed, notation, frame):
    assert (notation_of(typed), typed_frame(typed)) == (notation, frame)


@pytest.mark.parametrize("text", ["", "ADE_PART", "nsubj:NP,ob:NP", "SUJ:NP,obl:PP", "?obj:NP"])
def test_what_is_not_one_frame_is_refused(text):
    with pytest.raises(NotationError):
        typed_frame(text)


@pytest.mark.parametrize("label", ["ADE_PART", "NP V NP", "1-nom V.subj[1] 2-acc", "X:nom"])
def test_a_label_has_no_complements(label):
    assert (notation_of(label), frames.complements_of(label)) == ("label", ())


@pytest.mark.parametrize(
    ("french", "common"),
    [
        ("SUJ:NP,OBJ:NP,A-OBJ:PP", "nsubj:NP,obj:NP,obl:PP<à>"),
        ("SUJ:NP,DE-OBJ:PP,REFL:CL", "nsubj:NP,expl:NP<Refl>,obl:PP<de>"),
        ("SUJ:Ssub,OBJ:NP", "csubj:Ssub,obj:NP"),
        ("SUJ:NP,OBJ:NP,A-OBJ:VPinf", "nsubj:NP,obj:NP,xcomp:VPinf<à>"),
        ("SUJ:NP,OBJ:NP,ATO:XP", "nsubj:NP,obj:NP,xcomp:XP"),
        ("SUJ:NP,P-OBJ:PP<contre>", "nsubj:NP,obl:PP<contre>"),
    ],
)
def test_the_two_notations_correspond(french, common):
    assert (to_common(french), to_french(common)) == (common, french)


@pytest.mark.parametrize(
    ("language", "lemma", "frame", "words"),
    [
        ("fr", "compter", "nsubj:NP,obl:PP<sur>", "compter sur qn/qch"),
        ("fr", "aller", "nsubj:NP,expl:NP<en>,expl:NP<Refl>", "s'en aller"),
        ("fr", "jurer", "nsubj:NP,?obl:PP<contre>|obl:PP<après>", "jurer (contre/après qn/qch)"),
        ("fr", "hâter", "SUJ:NP,DE-OBJ:VPinf,REFL:CL", "se hâter de faire qch"),
        ("fr", "agir", "SUJ:CL,DE-OBJ:PP,REFL:CL", "[il] s'agir de qn/qch"),
        ("fr", "amuser", "csubj:Ssub,obj:NP", "[que …] amuser qn/qch"),
        ("fr", "mettre", "nsubj:NP,obj:NP,obl:PP<loc>", "mettre qn/qch quelque part"),
        ("fi", "ottaa", "nsubj:NP,obj:NP<Par>,prt:XP<huomioon>", "ottaa jtak huomioon"),
        ("fi", "puhua", "nsubj:NP,obl:PP<kanssa+Gen>", "puhua jnk kanssa"),
        ("fi", "särkeä", "ADE_PART", "särkeä ADE_PART"),
        ("en", "give", "nsubj:NP,obj:NP,iobj:NP", "give sb sth"),
        ("de", "freuen", "nsubj:NP,expl:NP<Refl>,obl:PP<auf+Acc>", "sich auf jdn/etw freuen"),
        ("hu", "fél", "nsubj:NP,obl:NP<Abl>", "fél sb/sth-ABL"),
    ],
)
def test_frames_in_words(language, lemma, frame, words):
    assert in_words(lemma, frame, language) == words


@pytest.mark.parametrize(
    "form", ["s'irriter", "se servir", "s'habiller", "se heurter", "s'honorer", "se hisser"]
)
def test_a_pronominal_verb_is_split_and_put_together(form):
    lemma, is_pronominal = split_pronominal(form, "fr")
    assert is_pronominal
    assert pronominal_form(lemma, "fr") == form


def test_pronominal_markers_are_found_as_written_and_only_in_their_language():
    for typed in ("S’irriter", "irriter (s')", "(s')irriter", "irriter s'"):
        assert split_pronominal(typed) == ("irriter", True)
    assert split_pronominal("sentir", "fr") == ("sentir", False)
    assert split_pronominal("se", "fr") == ("se", False)
    assert split_pronominal("se on", "fi") == ("se on", False)
    clitics = ["se", "s’en", "ne s'", "les", "en", ""]
    column = pl.select(expressions.has_reflexive_clitic(pl.lit(pl.Series(clitics)), "fr"))
    expected = [True] * 3 + [False] * 3
    assert column.to_series().to_list() == expected
    assert [has_reflexive_clitic(each, "fr") for each in clitics] == expected
