"""The order of a dictionary."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph.spelling import in_dictionary_order, sort_key


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("fr", "dire ébahir écrire effacer être oeiller œuvrer offrir ôter zoomer"),
        ("fr", "contredire contre-indiquer contrer pecher pécher pêcher pécheresse"),
        ("fi", "ajaa sanoa syödä säästää yrittää zoomata äänestää öljytä"),
        ("et", "sõita sööma šokeerima zoomima tulema võtma õppima ärkama öelda ütlema"),
        ("de", "ändern anrufen maßen mästen üben umgehen"),
        ("es", "anudar añadir apagar"),
        ("en", "feather fedex FedEx feed"),
        ("ru", "поить пойти показать"),
    ],
)
def test_words_stand_as_in_a_dictionary_of_their_language(language, words):
    assert in_dictionary_order(reversed(words.split()), language) == words.split()


@given(st.sets(st.text("aAäeéÉèœoz -'")), st.sampled_from(["fr", "fi"]))
def test_keys_leave_no_ties(words, language):
    assert len({sort_key(word, language) for word in words}) == len(words)


@pytest.mark.parametrize("query", ["members", "table_verbs", "uncovered_verbs", "alignment"])
def test_queries_list_verbs_in_this_order(real, query):
    largest = real.query("subtree", table="4").iloc[0]
    given = {"members": {"class": largest["id"]}, "table_verbs": {"table": "4"}}.get(query, {})
    verbs = [verb.removeprefix("fr:") for verb in real.query(query, **given)["verb"]]
    for listed in (verbs, largest["verbs"]):
        assert listed == in_dictionary_order(listed, "fr") != sorted(listed)
