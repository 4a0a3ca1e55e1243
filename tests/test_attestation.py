"""Which entries a corpus attests, on a small lexicon and corpus whose right answers are known."""

import runpy
import shutil
from pathlib import Path

import pytest
from conftest import SAMPLE

from lexgraph import Lexicon
from lexgraph.errors import NotFoundError
from lexgraph.formats import records

SHEET = """id\tverb\tframe\tgloss\texample
rely\tcompter\tnsubj:NP,obl:PP<sur>\trely\t
count\tcompter\tnsubj:NP,obj:NP\tcount\til compte les moutons
include\tcompter\tnsubj:NP,obj:NP\tinclude\tle livre compte dix chapitres
among\tcompter\tnsubj:NP,obl:PP<parmi>\trank\t
wash\tlaver\tnsubj:NP,obj:NP\twash\t
use\tutiliser\tnsubj:NP,obj:NP,obl:PP<pour>\tuse\t
sleep\tdormir\tnsubj:NP\tsleep\t
"""
# How often each corpus has a verb with these dependents: a noun, or a preposition and a noun.
CORPORA = {
    "fr_news": [
        (6, "compter", "sur ami"),
        (2, "compter", "sur ami", "pendant nuit"),
        (4, "compter", "mouton"),
        (4, "compter", "euro"),
        (12, "utiliser", "outil"),
        (3, "laver", "se"),
        (1, "dormir", "sieste"),
        (3, "googler", "mot"),
    ],
    "fr_tales": [(9, "compter", "chapitre"), (1, "dormir")],
}


def sentence(number, verb, *dependents):
    words = [("Léa", "PROPN", "_", 2, "nsubj"), (verb, "VERB", "VerbForm=Fin", 0, "root")]
    for *markers, noun in map(str.split, dependents):
        words += [(marker, "ADP", "_", len(words) + 2, "case") for marker in markers]
        kind = ("PRON", "Reflex=Yes") if noun == "se" else ("NOUN", "_")
        words.append((noun, *kind, 2, "obl" if markers else "obj"))
    words.append((f"({number})", "PUNCT", "_", 2, "punct"))
    lines = [
        f"{n}\t{word}\t{word}\t{pos}\t_\t{features}\t{head}\t{relation}\t_\t_"
        for n, (word, pos, features, head, relation) in enumerate(words, 1)
    ]
    return "\n".join(lines) + "\n\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("attested")
    (folder / "own.tsv").write_text(SHEET, encoding="utf-8")
    for name, uses in CORPORA.items():
        clauses = [clause for count, *clause in uses for _ in range(count)]
        text = "".join(sentence(number, *clause) for number, clause in enumerate(clauses))
        (folder / f"{name}.conllu").write_text(text, encoding="utf-8")
    with Lexicon(folder / "built.lexgraph") as lexicon:
        lexicon.add("lexicon", folder / "own.tsv", language="fr", name="own")
        lexicon.build(*folder.glob("*.conllu"))
    return folder


@pytest.fixture
def attested(folder):
    with Lexicon(folder / "built.lexgraph") as lexicon:
        yield lexicon


def counts(lexicon, verb, **options):
    found = lexicon.query("reading_frequencies", verb=verb, **options)
    return dict(zip(found["gloss"], found["count"], strict=True))


def test_a_frame_is_shared_out_among_the_entries_that_fit_it(attested):
    found = counts(attested, "compter", source="fr_news")
    assert (found["rely"], found["rank"]) == (8, 0)
    assert found["count"] + found["include"] == pytest.approx(8, abs=0.01)
    # The sheep are in one entry's example, and nothing tells whose the euros are.
    assert 5.5 < found["count"] < 7
    assert counts(attested, "compter", source="fr_tales")["include"] > 8
    frames = attested.query("attested_frames", verb="compter")
    assert frames.groupby("frame")["share"].sum().to_dict() == pytest.approx(
        {"nsubj:NP,obj:NP": 1, "nsubj:NP,obl:PP<sur>": 1}, abs=0.001
    )


def test_se_can_be_the_object_but_an_object_needs_a_slot(attested):
    assert counts(attested, "laver") == {"wash": 3}
    assert counts(attested, "dormir") == {"sleep": 1}
    unfit = attested.query("attested_frames", verb="dormir").iloc[1]
    assert (unfit["frame"], unfit["frame_count"], unfit["count"]) == ("nsubj:NP,obj:NP", 1, 0)


def test_what_each_side_lacks(attested):
    unseen = attested.query("unattested_entries", min_count=20)
    assert unseen["gloss"].tolist() == ["rank"]
    assert attested.query("unattested_entries").empty
    gaps = attested.query("missing_frames")
    assert gaps[["verb", "frame", "count"]].values.tolist() == [["utiliser", "nsubj:NP,obj:NP", 12]]
    assert attested.query("missing_verbs")["verb"].tolist() == ["googler"]


def test_two_corpora_are_compared(attested):
    corpora = {"first": "fr_news", "second": "fr_tales"}
    readings = attested.query("compare_readings", verb="compter", **corpora)
    assert readings["gloss"].tolist() == ["rely", "count", "include"]
    assert readings["keyness"].iloc[0] > 2 > -2 > readings["keyness"].iloc[-1]
    frames = attested.query("compare_frames", min_count=1, **corpora)
    assert frames[["reading", "first", "second_verb"]].values.tolist() == [
        ["compter sur qn/qch", 8, 9]
    ]


def test_an_entry_has_its_own_sentences(attested):
    [rely] = attested.query("readings", verb="compter").query("gloss == 'rely'")["entry"]
    found = attested.query("attested_sentences", verb="compter", entry=rely)
    assert len(found) == 3
    assert all("sur ami" in row.text for row in found.itertuples())
    assert {row.text[row.start : row.stop] for row in found.itertuples()} == {"compter"}


def test_every_occurrence_is_exported_with_its_likeliest_entry(attested, cli):
    rows = cli("export", "occurrences", "--db", attested.address, "--format", "json").rows
    assert len(rows) == sum(count for uses in CORPORA.values() for count, *_ in uses)
    assert rows[6] == {
        "file": "fr_news.conllu",
        "sentence": 7,
        "position": 2,
        "verb": "compter",
        "frame": "nsubj:NP,obl:PP<pendant>,obl:PP<sur>",
        "valency": "nsubj:NP,obl:PP<sur>",
        "entry": rows[0]["entry"],
        "share": 1,
    }
    assert {row["verb"] for row in rows if row["entry"] is None} == {"dormir", "googler"}
    with pytest.raises(NotFoundError, match="own"):
        attested.export_occurrences(lexicon="onw")


def test_without_a_lexicon_the_export_has_no_entries(sample_file):
    with Lexicon(sample_file) as sample:
        found = sample.export_occurrences()
        assert len(found) == sample.query("corpora")["stored"].sum()
    assert found["entry"].isna().all()


@pytest.mark.slow
def test_counts_stay_exact_in_a_sample(folder):
    with Lexicon() as lexicon:
        lexicon.add("lexicon", folder / "own.tsv", language="fr", name="own")
        lexicon.build(folder / "fr_news.conllu", max_per_verb=1)
        found = counts(lexicon, "compter")
    assert found["rely"] == 8
    assert sum(found.values()) == pytest.approx(16, abs=0.01)


def test_the_verb_shows_each_reading_once_and_the_rest_on_request(attested, cli):
    def verb(*options):
        return cli("verb", "compter", "--db", attested.address, *options)

    brief = verb().out
    assert brief.count("compter sur qn/qch") == 1
    assert brief.index("include") < brief.index("rely") < brief.index("rank")
    assert "Case frames" not in brief
    assert "Case frames" in verb("--all").out
    readings = [row for row in verb("--format", "json").rows if row["section"] == "readings"]
    assert len(readings) == 4
    assert readings[0].keys() >= {"entry", "ladl", "frames", "gloss", "example"}


def test_the_audit_of_a_sheet_takes_the_corpus_for_and_against(attested):
    best = attested.query("suggestions").iloc[0]
    assert (best.verb, best.frame, best["count"]) == ("utiliser", "nsubj:NP,obj:NP", 12)
    sentences = attested.query("suggestion_sentences", verb=best.verb, frame=best.frame)
    assert sentences["text"].str.contains("utiliser outil").tolist() == [True] * 12


@pytest.mark.parametrize("engine", ["neo4j"])
def test_both_engines_give_the_same_answers(attested, lexicon, folder):
    lexicon.add("lexicon", folder / "own.tsv", language="fr", name="own")
    lexicon.build(*folder.glob("*.conllu"))
    verb, corpora = {"verb": "compter"}, {"first": "fr_news", "second": "fr_tales"}
    for name, parameters in (
        ("reading_frequencies", verb),
        ("reading_frequencies", verb | {"source": "fr_tales", "lexicon": "own"}),
        ("attested_frames", verb),
        ("attested_frames", {"verb": "dormir"}),
        ("attested_sentences", verb),
        ("unattested_entries", {"min_count": 1}),
        ("missing_frames", {}),
        ("missing_verbs", {}),
        ("compare_readings", corpora),
        ("compare_frames", corpora),
        ("suggestions", {}),
        ("suggestion_sentences", {"verb": "utiliser", "frame": "nsubj:NP,obj:NP"}),
    ):
        expected = records(attested.query(name, **parameters))
        assert expected and records(lexicon.query(name, **parameters)) == expected, name
    assert lexicon.export_occurrences().equals(attested.export_occurrences())
    assert lexicon.verb("compter")["overview"].equals(attested.verb("compter")["overview"])


@pytest.mark.slow
def test_removing_a_corpus_takes_its_counts_away(folder):
    shutil.copy(folder / "built.lexgraph", "lexicon.lexgraph")
    with Lexicon() as lexicon:
        lexicon.remove("fr_news")
        assert sum(counts(lexicon, "compter").values()) == pytest.approx(9, abs=0.01)


def test_real_corpora_meet_the_targets(shared, tmp_path):
    benchmark = runpy.run_path(Path(__file__).parents[1] / "benchmarks" / "attestation.py")
    figures = benchmark["on_sequoia"](shared, tmp_path)
    figures |= benchmark["on_examples"](shared, tmp_path)
    assert all(figures[name] >= target for name, target in benchmark["TARGETS"].items()), figures


def test_a_resultative_takes_no_active_clause(tmp_path):
    (tmp_path / "fr_active.conllu").write_text(sentence(1, "toucher"), encoding="utf-8")
    with Lexicon() as lexicon:
        lexicon.add("dicovalence", SAMPLE / "dicovalence")
        lexicon.add("corpus", tmp_path / "fr_active.conllu")
        words = lexicon.query("readings", verb="toucher").set_index("entry")["words"]
        assert words.str.startswith("être").any()
        assert words[lexicon.export_occurrences()["entry"].item()].startswith("toucher")
