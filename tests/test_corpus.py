"""Corpora in the graph: importing, sampling, and the questions about a verb."""

import gzip
import io
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import polars as pl
import pytest
from conftest import SAMPLE
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph.corpus import counts, sampling
from lexgraph.corpus.extraction import Extraction
from lexgraph.corpus.reading import extract_file
from lexgraph.errors import InputError, NotFoundError, UsageError

FINNISH = SAMPLE / "finnish/fi_sample.conllu"
TEXT = FINNISH.read_text("utf-8")


def test_complements_and_their_heads(sample):
    found = sample.query("complements", verb="pitää").set_index("complement")
    assert found.loc["obl:NP<Ela>"].tolist() == ["obl", "Ela", 13, 13 / 24]
    heads = sample.query("heads", verb="pitää", complement="obj:NP<Par>", limit=2)
    assert heads.values.tolist() == [["huoli", 5], ["ehdotus", 2]]
    with pytest.raises(NotFoundError, match="Did you mean obl:NP<Ela>"):
        sample.query("heads", verb="pitää", complement="obl:NP<Elat>")
    assert sample.query("frequencies", limit=1).values.tolist() == [["pitää", "fi", 24]]


def test_every_count_opens_as_many_sentences(sample):
    frames = sample.query("case_frames", verb="pitää")
    assert frames.values.tolist()[0] == ["nsubj:NP,obl:NP<Ela>", 8, 8 / 24]
    for frame, count in zip(frames["frame"], frames["count"], strict=True):
        assert len(sample.query("sentences", verb="pitää", frame=frame)) == count
    for row in sample.query("complements", verb="lukea").to_dict("records"):
        found = sample.query("complement_sentences", verb="lukea", complement=row["complement"])
        assert len(found) == row["count"]


def test_sentences_mark_the_verb_and_its_complements(sample):
    [row] = sample.query("sentences", verb="pitää", skip=14, limit=1).to_dict("records")
    text = row["text"]
    assert (text, row["sentence"]) == ("Äiti pitää huolta lapsesta.", 15)
    assert TEXT.split("\n")[row["line"] - 1].startswith("1\tÄiti")
    assert text[row["start"] : row["stop"]] == "pitää"
    spans = zip(row["head_starts"], row["head_stops"], strict=True)
    assert [text[start:stop] for start, stop in spans] == ["Äiti", "huolta", "lapsesta"]
    found = sample.query(
        "complement_sentences", verb="pitää", complement="obl:NP<Ela>", head="talo"
    )
    [row] = found.to_dict("records")
    assert row["text"][row["head_start"] : row["head_stop"]] == "talosta"


def test_a_verb_without_complements_has_its_sentence(sample):
    found = sample.query("sentences", verb="lukea", frame="nsubj:NP")
    assert found[["text", "heads"]].values.tolist() == [["En lue enkä kirjoita kirjaa.", []]]


def test_a_fault_changes_nothing_unless_it_is_skipped(lexicon, db, cli):
    lexicon.add("corpus", FINNISH)
    Path("fi_bad.conllu").write_text(TEXT.replace("\t2\tobl", "\t9\tobl", 2), encoding="utf-8")
    with pytest.raises(InputError, match=r"fi_bad.conllu, line 6: HEAD is 9"):
        lexicon.add("corpus", "fi_bad.conllu")
    assert lexicon.sources()["name"].tolist() == ["fi_sample"]
    run = cli("import", "corpus", "fi_bad.conllu", "--skip-bad", "--allow-overlap", "--db", db)
    assert "line 6: HEAD is 9" in run.err
    assert "line 13: HEAD is 9" in run.err
    bad, whole = lexicon.query("corpora").to_dict("records")
    assert (bad["skipped"], bad["sentences"]) == (2, whole["sentences"] - 2)
    first = lexicon.query("sentences", verb="pitää", source="fi_bad", limit=1)
    assert first["sentence"].tolist() == [3]


@pytest.mark.slow
def test_a_sample_caps_a_folder_and_keeps_counts_exact(lexicon):
    def counted():
        questions = [("complements", "pitää"), ("case_frames", "pitää"), ("objects", None)]
        return [lexicon.query(name, verb=verb).values.tolist() for name, verb in questions]

    lexicon.add("corpus", FINNISH)
    exact = counted()
    lexicon.remove("fi_sample")
    Path("shards").mkdir()
    cut = TEXT.index("# sent_id = 12\n")
    Path("shards/a.conllu").write_text(TEXT[:cut], encoding="utf-8")
    Path("shards/b.conllu.gz").write_bytes(gzip.compress(TEXT[cut:].encode()))
    lexicon.add("corpus", "shards", language="fi", max_per_verb=3)
    assert counted() == exact
    kept = lexicon.cypher("MATCH (s:Structure) RETURN s.name AS verb")["verb"]
    usage = lexicon.query("frequencies")
    assert Counter(kept) == dict(zip(usage["verb"], usage["count"].clip(upper=3), strict=True))
    assert lexicon.query("corpora")[["corpus", "stored"]].values.tolist() == [
        ["fi_shards", len(kept)]
    ]
    assert all(lexicon.query("sentences", verb="pitää")["heads"].map(len))


def test_a_corpus_in_another_tag_set_is_refused(lexicon):
    Path("fi_old.conllu").write_text(TEXT.replace("\tVERB\t", "\tV\t"), encoding="utf-8")
    with pytest.raises(InputError, match="part of speech VERB"):
        lexicon.add("corpus", "fi_old.conllu")


@pytest.fixture(scope="module")
def whole():
    return extract_file(FINNISH, "fi")


@settings(max_examples=10)
@given(size=st.integers(1, 8), cuts=st.sets(st.integers(1, 95), max_size=4))
def test_samples_and_counts_do_not_depend_on_the_blocks(whole, size, cuts):
    def gathered(cuts, size):
        sample, tally = sampling.Sample(size), counts.Counts()
        for low, high in zip([0, *cuts], [*cuts, 1000], strict=True):
            inside = pl.col("sentence").is_between(low, high, closed="left")
            tables = (whole.sentences, whole.structures, whole.complements)
            block = Extraction(*(table.filter(inside) for table in tables))
            sample.add(0, block)
            tally.add(block)
        tables = [*vars(sample.of_file(0)).values(), tally.slots(), tally.objects()]
        return [table.rows() for table in tables]

    at_once = gathered([], size)
    assert set(at_once[1]) < set(gathered([], size + 1)[1])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sampling, "_MIN_BACKLOG", 0)
        patch.setattr(counts, "_MIN_BACKLOG", 0)
        assert gathered(sorted(cuts), size) == at_once


def test_a_sample_lets_go_of_the_text_that_it_leaves_out(whole):
    def held(found):
        texts = found.sentences["text"].to_arrow(compat_level=pl.CompatLevel.newest())
        return texts.get_total_buffer_size()

    padded = whole.sentences.with_columns(pl.col("text") + " " * 10_000)
    block = Extraction(padded, whole.structures, whole.complements)
    sample = sampling.Sample(1)
    sample.add(0, block)
    kept = sample.of_file(0)
    assert held(kept) < held(block) * 1.2 * kept.sentences.height / padded.height < held(block)


def test_a_stream_is_kept_beside_earlier_ones_unless_it_repeats_one(lexicon, monkeypatch):
    sentences = TEXT.split("\n\n")
    first, second = ("\n\n".join(part) + "\n\n" for part in (sentences[:30], sentences[30:60]))

    def pipe(data, **options):
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(data)))
        lexicon.add("corpus", "-", language="fi", **options)
        return lexicon.cypher("MATCH (c:Corpus) RETURN c.name, c.sentences ORDER BY c.name")

    pipe(first.encode())
    both = [["fi_stdin", 30], ["fi_stdin_2", 30]]
    assert pipe(second.encode()).values.tolist() == both
    assert pipe(gzip.compress(first.replace("\n", "\r\n").encode())).values.tolist() == both
    with pytest.raises(UsageError, match="counted twice"):
        pipe(first.encode(), max_per_verb=1)
    assert list(lexicon.sources()["name"]) == ["fi_stdin", "fi_stdin_2"]


def test_an_import_says_that_it_left_out_a_passive_tagged_as_an_adjective(cli, shared):
    run = cli("import", "corpus", shared / "inputs/corpora/cs_passive_participle_tagged_adj.conllu")
    assert not run.code
    assert "Left out 1 passive of" in run.err


def test_a_file_that_describes_the_language_decides_the_frames(cli):
    Path("mine.toml").write_text('[fin]\nparticles = ["kahvista"]')
    assert not cli("build", FINNISH, "--language", "mine.toml").code
    rows = cli("query", "case_frames", "verb=fi:pitää", "--format", "json").rows
    assert "nsubj:NP,prt:XP<kahvista>" in [row["frame"] for row in rows]
