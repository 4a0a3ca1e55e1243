"""Argumenthood, minimal frames, dendrograms, families and sketches, without a database."""

from math import log2

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from polars.testing import assert_frame_equal
from scipy.cluster.hierarchy import cophenet, fcluster, linkage
from scipy.spatial.distance import pdist
from scipy.stats import power_divergence

from lexgraph.analyses.senses import entries
from lexgraph.analyses.senses.argumenthood import MEASURES, lexical_scores, score_complements
from lexgraph.analyses.senses.dendrogram import LINKAGES, dendrogram, node_table
from lexgraph.analyses.senses.evidence import Evidence
from lexgraph.analyses.senses.families import families
from lexgraph.analyses.senses.head_vectors import head_vectors, unit
from lexgraph.analyses.senses.minimal_frames import HEAD_FRAMES
from lexgraph.analyses.senses.senses import SenseModel
from lexgraph.analyses.senses.sketches import comparison, sketches
from lexgraph.analyses.senses.units import count_wordings
from lexgraph.languages import language

COMPLEMENT = {
    **dict.fromkeys(["structure", "position"], pl.Int64),
    **dict.fromkeys(["verb", "function", "marker", "head", "pos"], pl.String),
}


def corpus(clauses):
    """Tables for clauses such as 'give obj:book obl:All:child'. The head 'it' is a pronoun."""
    rows = []
    for number, clause in enumerate(clauses):
        verb, *words = clause.split()
        for position, word in enumerate(words, 2):
            function, *marker, head = word.split(":")
            pos = "PRON" if head == "it" else "NOUN"
            rows.append((number, position, verb, function, "".join(marker), head, pos))
    structures = pl.DataFrame({"verb": [clause.split()[0] for clause in clauses]}).with_columns(
        structure=pl.int_range(pl.len()),
        sentence_length=8,
        voice=pl.lit("Act"),
        form=pl.lit("Fin"),
        clause=pl.lit("root"),
        antecedent=pl.lit(None, pl.String),
    )
    complements = pl.DataFrame(rows, COMPLEMENT, orient="row")
    return structures, complements.with_columns(
        category=pl.lit("NP"), verb_position=1, detached=False, words="head"
    )


def senses_of(tables, code="en"):
    wordings = count_wordings(tables[1].with_columns(count=1))
    model = SenseModel(Evidence.from_occurrences(*tables), "cues", wordings, language(code))
    return model.senses(*tables)


def scored(tables, measure="cues"):
    evidence = Evidence.from_occurrences(*tables)
    types = evidence.heads.with_columns(lexical_scores(evidence, measure))
    return score_complements(tables[1], types, measure).sort("structure", "position")


def cut(nodes, distance):
    return nodes.filter(pl.col("height") <= distance, pl.col("parent_height") > distance)


def partition(labels):
    return {frozenset(np.flatnonzero(labels == label)) for label in set(labels)}


words = st.builds(
    "{}:{}".format,
    st.sampled_from(
        ["nsubj", "obj:Par", "obj:Gen", "obl:Ine", "obl:Ela", "obl", "ccomp", "expl:Refl", "prt:up"]
    ),
    st.sampled_from(["it", "cat", "dog", "house", "day", "-"]),
)
clause_lists = st.lists(
    st.builds("{} {}".format, st.sampled_from("ab"), st.lists(words, max_size=4).map(" ".join)),
    min_size=1,
    max_size=40,
)


@given(st.integers(0, 10**6), st.integers(2, 25), st.floats(0, 1))
def test_a_cut_is_scipys(seed, size, distance):
    random = np.random.default_rng(seed)
    # Few values make ties and duplicates.
    vectors = unit(random.integers(-1, 3, (size, 4)) + 0.1)
    tree = dendrogram(vectors @ vectors.T)
    nodes = node_table(tree.nodes(random.integers(1, 9, size).tolist()))
    places = nodes.filter(height=0).sort("node")["first"].to_numpy()
    for at in (0, distance, tree.merges[size // 2 - 1, 2], 1):
        ours = np.searchsorted(cut(nodes, at)["first"].sort(), places, side="right")
        assert partition(ours) == partition(fcluster(tree.merges, at, "distance"))
    assert (cut(nodes, 0).height, cut(nodes, 1).height) == (size, 1)


@pytest.mark.parametrize("seed", range(10))
def test_the_linkage_has_the_best_cophenetic_correlation(seed):
    vectors = unit(np.random.default_rng(seed).normal(size=(12, 3)))
    distances = pdist(vectors, "cosine")
    fits = {method: cophenet(linkage(distances, method), distances)[0] for method in LINKAGES}
    tree = dendrogram(vectors @ vectors.T)
    assert tree.correlation == pytest.approx(max(fits.values()), abs=1e-4)
    assert tree.correlation == pytest.approx(fits[tree.linkage], abs=1e-4)


@pytest.mark.slow
@settings(max_examples=30)
@given(clause_lists, st.integers(0, 100))
def test_any_corpus_gives_whole_nested_cuts_whatever_its_order(clauses, seed):
    tables = corpus(clauses)
    found = senses_of(tables)
    assert sorted(found.frames["structures"].explode()) == list(range(len(clauses)))
    for (verb,), nodes in found.clusters.group_by("verb"):
        assert nodes["height"].is_between(0, 1).all()
        assert cut(nodes, 0).height == found.frames.filter(verb=verb).height
        assert cut(nodes, 1).height == 1
        coarser = set()
        for distance in nodes["height"].unique().sort(descending=True):
            senses = cut(nodes, distance)
            assert senses["count"].sum() == tables[0].filter(verb=verb).height
            assert coarser <= set(senses["first"])
            coarser = set(senses["first"])
    again = senses_of([table.sample(fraction=1, shuffle=True, seed=seed) for table in tables])
    assert_frame_equal(again.clusters, found.clusters, check_exact=True)
    for describe in (entries.fillers, entries.examples):
        assert_frame_equal(describe(again), describe(found), check_exact=True)


@settings(max_examples=30)
@given(clause_lists, st.sampled_from(MEASURES))
def test_argumenthood_is_between_0_and_1_and_core_complements_have_1(clauses, measure):
    tables = corpus(clauses)
    found = scored(tables, measure)
    assert found.height == tables[1].height
    assert found["argumenthood"].is_between(0, 1).all(ignore_nulls=False)
    assert (found.filter(pl.col("function") != "obl")["argumenthood"] == 1).all()


@pytest.mark.parametrize("measure", MEASURES)
def test_a_selected_oblique_outscores_a_time_that_goes_with_any_verb(measure):
    clauses = [f"rely obl:Ill:friend{i} obl:Ess:monday" for i in range(8)]
    clauses += [f"verb{i} obj:friend{i} obl:Ess:monday" for i in range(8)]
    clauses += [f"verb{i} obj:friend{i}" for i in range(30)]
    found = scored(corpus(clauses), measure).filter(verb="rely")
    selected, time = (found.filter(marker=case)["argumenthood"] for case in ("Ill", "Ess"))
    assert selected.min() > time.max()


def test_a_pronoun_does_not_chain_frames_together():
    clauses = ["keep nsubj:it obj:promise", "keep nsubj:it obj:it obl:Ess:good"] * 3
    clauses += ["see nsubj:it obj:it"] * 10
    frames = senses_of(corpus(clauses)).frames.filter(verb="keep")
    assert dict(frames["key", "count"].rows()) == {"obj promise": 3, "Ess good": 3}


def test_the_noun_that_a_clause_modifies_fills_its_gap():
    structures, complements = corpus(["make obj:choice", "make", "make obj:it", "make", "make"])
    structures = structures.with_columns(
        antecedent=pl.Series([None, "choice", "choice", "choice", None]),
        form=pl.Series(["Fin", "Part", "Fin", "Inf", "Part"]),
        voice=pl.lit("Pass"),
    )
    frames = senses_of((structures, complements.with_columns(verb_position=9))).frames
    assert dict(frames["key", "structures"].rows()) == {"obj choice": [0, 1, 2], "other": [3, 4]}


TAKE = [
    *["take obj:care obl:of:cat", "take obj:care"] * 3,
    *["take prt:off:off obj:hat", "take obl:off", "take prt:off:off"],
    *["take expl:Refl:it", "take expl:Refl:it obj:cat"],
    *(f"{verb} obj:thing{i}" for verb in ("take", "see") for i in range(9)),
    *["take obj:hat"] * 4 + ["see obj:hat"] * 40,
]


def test_an_idiom_is_a_wording_that_other_verbs_lack():
    units = senses_of(corpus(TAKE)).units.table.filter(verb="take")
    assert units["unit", "kind", "count"].rows() == [
        ("take care", "idiom", 6),
        ("take off", "particle", 3),
        ("take oneself", "pronominal", 2),
    ]


def test_a_unit_is_one_sense_whatever_its_annotation_and_no_other_buries_it():
    clusters = senses_of(corpus(TAKE)).clusters.filter(verb="take")
    for distance in (0, 0.25):
        assert {("take care", 6), ("take off", 3)} < set(
            cut(clusters, distance)["name", "count"].rows()
        )


def test_a_sense_keeps_its_id_only_while_it_means_the_same():
    before, after = (
        senses_of(corpus(clauses)).clusters.filter(verb="take")
        for clauses in (TAKE, [*TAKE, "take obj:aim", "take obj:care"])
    )
    assert not before["digest"].is_duplicated().any()
    kept = before.join(after, on="digest")
    assert "take care" in kept["name"]
    assert (kept["last"] - kept["first"] == kept["last_right"] - kept["first_right"]).all()
    assert cut(before, 1)["digest"][0] not in after["digest"]


def test_a_sketch_does_not_lead_with_a_word_seen_once():
    clauses = ["drink obj:mead"] + ["drink obj:tea"] * 2 + ["see obj:tea"] * 50
    found = sketches(Evidence.from_occurrences(*corpus(clauses))).filter(verb="drink")
    assert found["heads"].to_list() == [["tea", "mead"]]


def test_frames_are_bounded_however_many_heads_there_are():
    clauses = [f"use obl:Case{i % 40}:tool{i % 1500}" for i in range(6000)]
    frames = senses_of(corpus(clauses)).frames
    assert HEAD_FRAMES < frames.height <= 192
    assert frames["count"].sum() == 6000


def test_verbs_with_like_complements_are_neighbours():
    clauses = [f"{verb} obj:food{i}" for verb in ("eat", "cook") for i in range(6)]
    clauses += [f"{verb} obl:Ill:town{i}" for verb in ("go", "run") for i in range(6)]
    evidence = Evidence.from_occurrences(*corpus([*clauses, "nap"]))
    found = families(evidence, head_vectors(evidence))
    assert sorted(cut(found.clusters, 0.35)["verbs", "slots"].rows()) == [
        (["cook", "eat"], ["obj"]),
        (["go", "run"], ["Ill"]),
    ]
    assert found.neighbours.filter(node=0)["verb"].to_list() == ["eat", "go", "run"]


def test_log_dice_prefers_the_head_that_is_the_verbs_own():
    clauses = ["drink obj:Par:tea"] * 2 + ["drink obj:Gen:it"] * 3 + ["see obj:it"] * 20
    [row] = sketches(Evidence.from_occurrences(*corpus(clauses))).filter(verb="drink").to_dicts()
    assert (row["heads"], row["counts"], row["count"]) == (["tea", "it"], [2, 3], 5)
    assert row["scores"] == pytest.approx([14 + log2(4 / 7), 14 + log2(6 / 28)], abs=0.01)
    assert row["complements"] == ["obj:NP<Gen>", "obj:NP<Par>"]


def test_keyness_is_the_log_likelihood_ratio():
    counts = pl.DataFrame({"head": ["tea", "milk"], "first": [30, 4], "second": [5, 8]})
    counts = counts.with_columns(function=pl.lit("obj"), category=pl.lit("NP"), marker=pl.lit(""))
    whole, tea = comparison(counts, 100, 200, heads_in_a_slot=1).to_dicts()
    assert (whole["head"], whole["first"], whole["second"], tea["head"]) == (None, 34, 13, "tea")
    expected = power_divergence([30, 5], [35 / 3, 70 / 3], lambda_="log-likelihood").statistic
    assert tea["keyness"] == pytest.approx(expected, abs=0.01)
