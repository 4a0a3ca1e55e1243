"""A corpus is known by its text: the same one, a new version, a repeat, or another."""

import gzip
import os
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from corpus_files import conllu, corpus, sizes
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import InputError, Lexicon, UsageError
from lexgraph.sources import fingerprints


def test_another_text_under_a_taken_name_or_path_is_kept_beside_it(lexicon, notices):
    lexicon.add("corpus", corpus("news/fi_corpus.conllu", range(10)))
    Path("news").rename("old news")
    lexicon.add("corpus", corpus("blogs/fi_corpus.conllu", range(10, 15)))
    lexicon.add("corpus", corpus("blogs/fi_corpus.conllu", range(20, 27)))
    lexicon.add("corpus", corpus("blogs/fi_corpus.conllu", range(30, 33)), language="et")
    assert sizes(lexicon) == {
        "fi_corpus": 10,
        "blogs/fi_corpus": 5,
        "fi_corpus_2": 7,
        "fi_corpus_3": 3,
    }
    assert "kept beside it, as fi_corpus_2" in notices
    lexicon.add("corpus", corpus("moved/fi_corpus.conllu", range(20, 29)))
    assert sizes(lexicon)["fi_corpus_2"] == 9 and len(sizes(lexicon)) == 4


def test_a_second_sampled_batch_from_one_folder_is_kept_too(lexicon):
    for batch in (0, 100):
        files = [corpus(f"all/fi_{n}.conllu", range(n, n + 10)) for n in (batch, batch + 50)]
        lexicon.add("corpus", *files, max_per_verb=2)
    assert sizes(lexicon) == {"fi_all": 20, "fi_all_2": 20}


def test_a_sampled_folder_may_have_two_languages_and_copies(lexicon, notices):
    for name, start in {"fi_a": 0, "fi_b": 10, "fi_copy": 0, "et_a": 20, "et_b": 30}.items():
        corpus(f"all/{name}.conllu", range(start, start + 10))
    lexicon.add("corpus", "all", max_per_verb=2)
    assert sizes(lexicon) == {"et_all": 20, "fi_all": 20}
    assert "fi_copy.conllu is left out, as a copy" in notices


def test_files_of_one_sample_may_not_repeat_each_other(lexicon):
    for name, numbers in {"a": range(10), "b": range(10, 20), "both": range(20)}.items():
        corpus(f"all/fi_{name}.conllu", numbers)
    with pytest.raises(UsageError, match=r"fi_both.conllu repeats .*fi_a.conllu"):
        lexicon.add("corpus", "all", max_per_verb=2)
    lexicon.add("corpus", "all", max_per_verb=2, allow_overlap=True)
    assert sizes(lexicon) == {"fi_all": 40}


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("elsewhere/fi_a.conllu.gz", gzip.compress),
        ("fi_windows.conllu", lambda data: data.replace(b"\n", b"\r\n")),
        ("fi_notepad.conllu", lambda data: b"\xef\xbb\xbf" + data.rstrip()),
    ],
)
def test_the_same_text_however_it_is_saved_changes_nothing(lexicon, notices, name, saved):
    lexicon.add("corpus", original := corpus("fi_a.conllu", range(10)))
    version = lexicon.version
    corpus(name, ()).write_bytes(saved(original.read_bytes()))
    lexicon.add("corpus", name)
    assert lexicon.version == version and "is already imported, as fi_a" in notices


def test_a_new_version_replaces_the_old_and_says_what_came_and_went(lexicon, notices):
    lexicon.add("corpus", file := corpus("fi_a.conllu", range(10)))
    lexicon.add("corpus", corpus(file, range(2, 15)))
    assert sizes(lexicon) == {"fi_a": 13} and "5 came and 2 went" in notices
    file.write_text(file.read_text("utf-8").replace("Case=Gen", "Case=Par"), "utf-8")
    lexicon.add("corpus", file)
    assert lexicon.objects(min_count=1)["partitive"].sum() == 13


def test_a_concatenation_is_refused_with_both_names_and_the_ways_on(lexicon):
    lexicon.add("corpus", corpus("fi_a.conllu", range(10)), corpus("fi_b.conllu", range(10, 99)))
    both = corpus("fi_both.conllu", range(99))
    with pytest.raises(UsageError, match=r"fi_both.* repeats .*fi_a.*--replace.*--allow-overlap"):
        lexicon.add("corpus", both)
    assert sizes(lexicon) == {"fi_a": 10, "fi_b": 89}
    lexicon.add("corpus", both, replace=True)
    assert sizes(lexicon) == {"fi_both": 99}
    with pytest.raises(UsageError, match="repeats the source fi_both"):
        lexicon.add("corpus", "fi_a.conllu")
    lexicon.add("corpus", "fi_a.conllu", allow_overlap=True)
    assert sizes(lexicon) == {"fi_a": 10, "fi_both": 99}


def test_a_file_that_was_cut_short_replaces_its_corpus_only_on_request(lexicon):
    lexicon.add("corpus", file := corpus("fi_a.conllu", range(10)))
    with pytest.raises(UsageError, match="--replace"):
        lexicon.add("corpus", corpus(file, [3]))
    lexicon.add("corpus", corpus(file, [50]), replace=True)
    assert sizes(lexicon) == {"fi_a": 1}


def test_sentences_may_move_between_two_files_that_are_imported_together(lexicon):
    for cut in (20, 28):
        files = corpus("fi_a.conllu", range(cut)), corpus("fi_b.conllu", range(cut, 40))
        lexicon.add("corpus", *files)
    assert sizes(lexicon) == {"fi_a": 28, "fi_b": 12}


def test_what_a_corpus_really_repeats_counts_each_time(lexicon):
    first, second = [0, 0, 0, *range(1, 20)], [0, *range(20, 40)]
    lexicon.add("corpus", corpus("fi_a.conllu", first), corpus("fi_b.conllu", second))
    assert lexicon.query("frequencies")["count"].sum() == len(first) + len(second)


def test_a_small_corpus_is_found_inside_one_whose_fingerprint_is_a_sample(monkeypatch):
    monkeypatch.setattr(fingerprints, "SIZE", 64)
    lexicon = Lexicon()
    lexicon.add("corpus", corpus("fi_small.conllu", range(6)))
    with pytest.raises(UsageError, match="repeats the source fi_small"):
        lexicon.add("corpus", corpus("fi_large.conllu", range(2000)))


def test_sittings_of_a_parliament_are_no_repeats_but_another_annotation_is(shared):
    text = gzip.decompress(next((shared / "data/finnish").glob("fi_europarl*")).read_bytes())
    sentences = text.split(b"\n\n")
    for start in range(0, 4000, 400):
        Path(f"fi_{start}.conllu").write_bytes(b"\n\n".join(sentences[start : start + 400]))
    lexicon = Lexicon()
    lexicon.add("corpus", ".", *(shared / "data/finnish").glob("fi_tdt*dev*"))
    assert len(sizes(lexicon)) == 11
    with pytest.raises(UsageError, match="repeats the source fi_tdt"):
        lexicon.add("corpus", shared / "data/finnish-ud1")


def test_a_file_with_no_verb_is_named_and_its_folder_imported(lexicon, notices, shared):
    lexicon.add("corpus", shared / "inputs/corpora/folder_with_one_verbless_file")
    assert len(sizes(lexicon)) == 1 and "has no verb" in notices


def test_a_linked_folder_is_read_once_and_an_unreadable_one_is_named(monkeypatch):
    corpus("top/fi_a.conllu", range(5))
    corpus("outside/fi_b.conllu", range(5, 9))
    Path("top/linked").symlink_to(Path("outside").resolve())
    Path("outside/loop").symlink_to(Path("top").resolve())
    lexicon = Lexicon()
    lexicon.add("corpus", "top")
    assert sizes(lexicon) == {"fi_a": 5, "fi_b": 4}

    def scandir(path, real=os.scandir):  # root may read any folder
        if Path(path).name == "linked":
            raise PermissionError(13, "Permission denied", path)
        return real(path)

    monkeypatch.setattr(os, "scandir", scandir)
    with pytest.raises(InputError, match=r"linked.*cannot be read"):
        lexicon.add("corpus", "top")


def test_a_changed_description_of_the_language_takes_effect_at_the_next_build(lexicon, notices):
    def totals():
        return lexicon.cypher("MATCH (o:ObjectCount) RETURN count(o) AS n").n[0]

    mine, file = Path("mine.toml"), corpus("fi_a.conllu", range(9))
    mine.write_text("[fi]\ntotal_cases = []\n")
    lexicon.add("corpus", file, language=str(mine))
    assert totals() == 0
    mine.write_text('[fi]\ntotal_cases = ["Gen"]\n')
    lexicon.build()
    assert totals() == 3
    mine.write_text("[fi]\ntotal_cases = []\n")
    lexicon.build(file)
    assert totals() == 0
    mine.write_text('[fi]\ntotal_cases = ["Gen"]\n')
    file.unlink()
    lexicon.build()
    assert totals() == 0 and "fi_a.conllu is gone or has changed" in notices


@given(st.lists(st.integers(0, 300)), st.lists(st.integers(0, 300), min_size=1))
def test_a_text_has_one_digest_and_one_fingerprint_however_it_is_cut(numbers, cuts):
    data = conllu(numbers).encode()
    whole, cut = fingerprints.TextDigest(), fingerprints.TextDigest()
    whole.update(data)
    for start, stop in zip([0, *sorted(cuts)], [*sorted(cuts), len(data)], strict=True):
        cut.update(data[start:stop])
    assert cut.content == whole.content
    hashes = fingerprints.sentence_hashes(pl.Series(list(map(str, numbers)), dtype=pl.String))
    pieces = map(fingerprints.lowest, np.split(hashes, sorted(cuts)))
    assert fingerprints.lowest(*pieces).tolist() == sorted(set(hashes.tolist()))
