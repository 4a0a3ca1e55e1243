"""Argumenthood and senses on real treebanks, scored as the benchmark scores them."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import polars as pl
import pytest

from lexgraph import Lexicon

quality = SimpleNamespace(
    **runpy.run_path(str(Path(__file__).parents[1] / "benchmarks/sense_quality.py"))
)


@pytest.mark.parametrize(
    ("files", "target"),
    [(("fi", quality.PROPBANK, quality.FINNISH), 0.76), (("fr", quality.SEQUOIA), 0.85)],
)
def test_argumenthood_tells_arguments_from_adjuncts(shared, files, target):
    auc, _ = quality.argumenthood_auc(quality.read(shared / "data", *files))
    assert auc["cues"] >= target > auc["tfidf"] > 0.6


def test_purity_is_that_of_a_worked_example():
    # ((a a b) (a)) (b): of the a's, one pair meets at 2/3 and two at 3/4; the b's meet at 2/5.
    rows = [(0, 3, 0, 0), (1, 3, 1, 1), (2, 4, 2, 2), (3, 4, 0, 1), (4, None, 0, 2)]
    tree = pl.DataFrame(rows, ["node", "parent", "first", "last"], orient="row")
    members = pl.DataFrame({"place": [0, 0, 0, 1, 2], "label": list("aabab")})
    purity = quality.dendrogram_purity(*(table.with_columns(verb=0) for table in (tree, members)))
    assert purity == pytest.approx((2 / 3 + 2 * 3 / 4 + 2 / 5) / 4)


def test_merged_verbs_come_apart(shared):
    corpus = quality.read(shared / "data", "fi", [], [quality.EUROPARL])
    draws = [quality.pseudo_verb_purity(corpus, seed) for seed in range(4)]
    purity, plain, chance = np.mean(draws, axis=0)
    assert purity >= 0.72 > plain > chance


def test_senses_agree_with_english_propbank(shared):
    corpus = quality.read(shared / "data", "en", quality.ENGLISH)
    assert quality.adjusted_rand(corpus, quality.default_distance(), "en")[0] >= 0.25


def test_idioms_are_named_in_real_words_and_come_whole(real):
    senses = real.senses("fi:ottaa")["name"].tolist()
    assert senses[0] == "ottaa huomioon"
    assert {"ottaa yhteyttä", "ottaa osaa", "ottaa kantaa"} < set(senses)
    assert sum("aikaan" in name for name in real.senses("fi:saada")["name"]) == 1


def test_the_senses_of_pitaa_come_apart(real):
    def sense_of(slot, head=None, without=None):
        senses = real.senses("fi:pitää")
        assert len(senses) < 18
        found = [{each["slot"]: each for each in slots} for slots in senses["slots"]]
        return next(
            number
            for number, slots in enumerate(found)
            if slots.get(slot, {"count": 0})["count"] > 0.8 * senses["count"][number]
            and head in (None, *slots[slot]["heads"][:1])
            and not set(without or ()) & set(slots)
        )

    like = sense_of("Ela", without=["Ess", "prt<kiinni>"])
    assert len({like, sense_of("Ess"), sense_of("obj", "huoli"), sense_of("prt<kiinni>")}) == 4


def test_french_and_japanese_take_the_same_path(shared):
    with Lexicon("two.lexgraph") as lexicon:
        lexicon.add("corpus", shared / "data/french", shared / "data/japanese")
        assert lexicon.cluster()["language"].tolist() == ["fr", "ja"]
        for verb, slot in (("agir", "de"), ("成る", "に")):
            senses = lexicon.senses(verb)
            assert slot in [each["slot"] for slots in senses["slots"] for each in slots]
        assert "s'agir" not in lexicon.family("se produire")["verbs"][0]
        assert "penser" in lexicon.neighbours("estimer")["verb"].tolist()
