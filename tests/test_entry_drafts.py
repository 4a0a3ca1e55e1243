"""First versions of entries, from the real lexicons and corpora."""

import shutil

import pytest

from lexgraph import Lexicon


@pytest.fixture(scope="module")
def drafts(real_file, shared, tmp_path_factory):
    with Lexicon(shutil.copy(real_file, tmp_path_factory.mktemp("drafts"))) as lexicon:
        lexicon.add("corpus", shared / "data" / "french")
        lexicon.draft_entries("ottaa", "servir", "se servir", "prendre en compte")
        yield lexicon


def counted(lexicon, verb):
    entry = lexicon.entry(verb)
    found = lexicon.entry_evidence(entry).coverage(entry)
    return entry, list(map(len, found.senses)), found


def test_a_corpus_verb_gets_its_idioms_by_frequency_with_short_whole_examples(drafts):
    entry, counts, found = counted(drafts, "ottaa")
    labels = [sense.label for sense in entry.senses]
    assert "huomioon" in labels[0] and {"ottaa kantaa jhk", "ottaa yhteyttä"} < set(labels)
    assert counts == sorted(counts, reverse=True) and found.share(found.covered) > 0.85
    for sense, claimed in zip(entry.senses[:8], found.senses, strict=False):
        assert set(sense.examples) <= {each.example() for each in claimed}
        text = sense.examples[0].text
        assert text[0].isupper() and text[-1] in ".!?" and len(text.split()) < 25


def test_a_lexicon_verb_gets_its_readings_with_their_matches_roles_and_credits(drafts):
    plain, pronominal = drafts.entry("servir"), drafts.entry("se servir")
    assert pronominal.sense(1).readings[0] == "dicovalence:78310"
    assert not any("Refl" in frame for sense in plain.senses for frame in sense.frames)
    [serve] = (sense for sense in plain.senses if "dicovalence:78300" in sense.readings)
    assert "ladl:36DT:246" in serve.readings and "Recipient" in serve.frames[0]
    assert serve.translations == ("en: serve",)
    assert {"dicovalence", "ladl", "verbnet-fr"} < {credit.name for credit in plain.credits}
    assert all(credit.licence for credit in plain.credits if credit.kind == "lexicon")


def test_a_multiword_headword_has_only_its_own_sentences(drafts):
    entry, _, found = counted(drafts, "prendre en compte")
    assert entry.scope == "obl:PP<en> = compte, ..."
    assert found.total and all("en compte" in each.text for each in found.senses[0])
