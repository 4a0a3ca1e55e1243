"""The kernels against the definitions, worked out by brute force."""

from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from lexgraph.errors import LimitError
from lexgraph.fca.lattice import Lattice
from lexgraph.fca.stable import StableSearch


@st.composite
def contexts(draw):
    """Small contexts; repeating their columns spreads some over several words and blocks."""
    shape = draw(st.tuples(st.integers(0, 9), st.integers(0, 7)))
    matrix = draw(arrays(bool, shape, elements=st.booleans(), fill=st.nothing()))
    return matrix.repeat(draw(st.sampled_from([1, 1, 13, 50])), axis=1)


def as_set(flags):
    return frozenset(np.flatnonzero(flags).tolist())


def by_definition(matrix):
    """For each intent, its extent and its stability as a fraction."""
    generators = {}
    for size in range(len(matrix) + 1):
        for subset in combinations(range(len(matrix)), size):
            generators.setdefault(as_set(matrix[list(subset)].all(axis=0)), []).append(subset)
    return {
        intent: (frozenset(subsets[-1]), Fraction(len(subsets), 2 ** len(subsets[-1])))
        for intent, subsets in generators.items()
    }


def covers_among(intents):
    return {
        (general, specific)
        for general in intents
        for specific in intents
        if general < specific and not any(general < other < specific for other in intents)
    }


@given(contexts())
@example(np.zeros((0, 0), bool))
@example(np.zeros((0, 3), bool))
@example(np.zeros((3, 0), bool))
@example(np.zeros((3, 3), bool))
@example(np.ones((3, 3), bool))
@example(np.array([[True, False]]))
@example(~np.eye(6, dtype=bool))
@settings(deadline=None, max_examples=200)
def test_lattice_follows_the_definitions(matrix):
    expected = by_definition(matrix)
    lattice = Lattice(matrix)
    order = lattice.order()
    intents = [as_set(intent) for intent in lattice.intents()]
    assert len(intents) == len(expected)
    assert dict(zip(intents, zip(lattice.sizes, order.stability, strict=True), strict=True)) == {
        intent: (len(extent), stability) for intent, (extent, stability) in expected.items()
    }
    covers = [(intents[general], intents[specific]) for general, specific in order.covers]
    assert len(covers) == len(set(covers))
    assert set(covers) == covers_among(intents)
    assert [intents[concept] for concept in order.object_concepts] == list(map(as_set, matrix))


@given(contexts(), st.sampled_from([0, 0.1, 0.25, 0.5, 0.6, 0.75, 0.9, 1]), st.integers(0, 7))
@example(np.ones((2, 3), bool), 1, 1)
@example(np.zeros((0, 3), bool), 0.5, 1)
@settings(deadline=None, max_examples=300)
def test_direct_search_follows_the_definitions(matrix, threshold, split):
    first = np.arange(matrix.shape[1]) < split
    kinds = [first, ~first] if split else [~first]
    expected = {
        intent: (extent, stability)
        for intent, (extent, stability) in by_definition(matrix).items()
        if extent and stability >= threshold and all(intent & as_set(kind) for kind in kinds)
    }
    found = StableSearch(matrix, kinds).at_least(threshold)
    intents = [as_set(intent) for intent in found.intents]
    assert len(intents) == len(expected)
    for intent, extent, instability in zip(intents, found.extents, found.instability, strict=True):
        assert (as_set(extent), 1 - instability) == expected[intent]
    assert {(intents[a], intents[b]) for a, b in found.covers()} == covers_among(intents)


@pytest.mark.parametrize("seed", range(4))
def test_direct_search_agrees_with_the_lattice_on_large_extents(seed):
    random = np.random.default_rng(seed)
    matrix = random.random((400, 12)) < random.uniform(0.1, 0.9, 12)
    lattice = Lattice(matrix)
    stability = dict(zip(map(as_set, lattice.intents()), lattice.order().stability, strict=True))
    search = StableSearch(matrix, [np.ones(12, bool)])
    found = search.at_least(0.99)
    ours = dict(zip(map(as_set, found.intents), 1 - found.instability, strict=True))
    sizes = dict(zip(stability, lattice.sizes, strict=True))
    expected = {
        key: value for key, value in stability.items() if key and sizes[key] and value >= 0.99
    }
    assert len(ours) > 50
    assert ours == pytest.approx(expected, abs=1e-11)
    assert np.array_equal(search.best(40).intents, found.intents[:40])


def test_best_returns_all_when_there_are_fewer():
    assert len(StableSearch(~np.eye(4, dtype=bool), [np.ones(4, bool)]).best(100)) == 14


def test_a_lattice_with_many_covers_per_concept():
    lattice = Lattice(~np.eye(14, dtype=bool))
    assert (len(lattice), len(lattice.order().covers)) == (2**14, 14 * 2**13)


def test_limits_are_exact():
    matrix = ~np.eye(5, dtype=bool)
    assert len(Lattice(matrix, limit=32)) == 32
    with pytest.raises(LimitError, match="more than 31 concepts"):
        Lattice(matrix, limit=31)
    with pytest.raises(LimitError, match="More than 29 concepts"):
        StableSearch(matrix, [np.ones(5, bool)]).at_least(0, limit=29)


def test_a_search_that_could_not_finish_is_refused():
    search = StableSearch(~np.eye(60, dtype=bool), [np.ones(60, bool)], budget=10**6)
    with pytest.raises(LimitError, match="limit of steps"):
        search.at_least(0.5)


def test_best_steps_back_from_too_many():
    random = np.random.default_rng(0)
    search = StableSearch(random.random((3000, 10)) < 0.8, [np.ones(10, bool)])
    assert np.array_equal(search.best(200, limit=215).intents, search.best(200).intents)
    with pytest.raises(LimitError, match="More than 100"):
        search.best(200, limit=100)
