"""Object marking."""

import pandas as pd
import pytest
from conftest import SAMPLE

from lexgraph.errors import NotFoundError, UsageError


def counts(lexicon, verb, **options):
    return lexicon.objects(verb, **options)[["partitive", "total", "negated"]].values.tolist()


def test_the_paper_preset_gives_the_reference(real, shared):
    found = real.objects(preset="paper", source="fi_europarl-sample")
    expected = pd.read_csv(shared / "reference/europarl-objects.tsv", sep="\t")
    assert sorted(found[list(expected)].values.tolist()) == sorted(expected.values.tolist())


def test_ymmartaa_is_total_and_its_counts_open_their_sentences(real):
    [row] = real.objects("ymmärtää", source="fi_europarl-sample").to_dict("records")
    assert row["category"] == "total"
    for preset in ("default", "paper"):
        [expected] = counts(real, "ymmärtää", preset=preset)
        kinds = real.object_examples("ymmärtää", preset=preset, limit="all")["kind"].tolist()
        nouns = real.object_nouns("ymmärtää", preset=preset, limit="all")
        assert [kinds.count(kind) for kind in ("partitive", "total", "negated")] == expected
        assert nouns[["partitive", "total", "negated"]].sum().tolist() == expected


def test_the_sample_has_all_three_categories(sample):
    categories = sample.objects().set_index("verb")["category"]
    assert categories[["rakastaa", "ymmärtää", "lukea"]].tolist() == ["partitive", "total", "mixed"]


def test_negation_is_counted_apart_and_quantities_not_at_all(sample):
    assert counts(sample, "lukea") == [[3, 4, 2]]
    negated = [sample.object_examples(verb, kind="negated") for verb in ("lukea", "kirjoittaa")]
    assert sorted(pd.concat(negated)["text"]) == [
        "En halua lukea kirjaa.",
        "En lue enkä kirjoita kirjaa.",
        "En ole lukenut kirjaa.",
    ]
    # The paper takes finite verbs alone, and knows numerals but no other quantifiers.
    assert counts(sample, "lukea", preset="paper") == [[4, 2, 0]]
    assert counts(sample, "ymmärtää", preset="paper") == [[1, 4, 1]]


def test_clause_filters(sample):
    assert counts(sample, "auttaa", moods="imp") == [[1, 0, 0]]
    assert counts(sample, "auttaa", preset="paper") == [[4, 0, 0]]
    assert counts(sample, "auttaa", preset="paper", moods=["Ind", "Imp"]) == [[5, 0, 0]]
    assert counts(sample, "löytää", voices="Pass") == [[0, 1, 0]]
    assert counts(sample, "lukea", clauses="xcomp") == [[0, 1, 1]]
    with pytest.raises(NotFoundError, match="Did you mean Cnd"):
        sample.objects(moods="Cond")


def test_a_share_at_a_threshold_meets_it(sample):
    def category(**thresholds):
        return sample.objects("antaa", **thresholds)["category"].item()

    assert counts(sample, "antaa") == [[1, 4, 0]]
    assert (category(total=0.8), category(total=0.81)) == ("total", "mixed")
    assert category(partitive=0.2, total=0.9) == "partitive"
    assert sample.objects(min_count=7)["verb"].tolist() == ["pitää", "lukea"]
    assert sample.objects(category="partitive")["verb"].tolist() == [
        "auttaa",
        "odottaa",
        "rakastaa",
    ]


def test_the_summary_counts_verbs_by_category(sample):
    rows = sample.object_summary([6, 100]).values.tolist()
    assert rows[0][:8] == [6, 4, 2, 0, 2, 50.0, 0.0, 50.0]
    assert rows[1][:5] == [100, 0, 0, 0, 0]


@pytest.mark.parametrize("option", [{"preset": "papr"}, {"partitive": 85}, {"category": "all"}])
def test_a_bad_option_is_refused(sample, option):
    with pytest.raises(UsageError):
        sample.objects(**option)


def test_a_language_without_object_cases(lexicon):
    lexicon.add("corpus", SAMPLE / "finnish", language="de")
    with pytest.raises(NotFoundError, match="no corpus with partitive"):
        lexicon.objects()


def test_the_command(sample, cli):
    def run(*arguments):
        return cli("objects", *arguments, "--db", sample.address)

    [row] = run("--mood", "Imp", "--mood", "Cnd", "--format", "json").rows
    assert list(row.items())[:4] == [
        *{"verb": "auttaa", "partitive": 1, "total": 0, "category": "partitive"}.items()
    ]
    assert "Ymmärrän kysymyksen." in run("ymmärtää").out
    assert run("lukea", "--nouns", "--format", "json").rows[0]["noun"] == "kirja"
    assert len(run("lukea", "--examples", "--format", "json").rows) == 9
    assert [r["min_count"] for r in run("--summary", "--format", "json").rows] == [1, 20, 50, 100]
    assert "need a verb" in run("--nouns").err
