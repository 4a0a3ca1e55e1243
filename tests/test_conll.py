"""The CoNLL reader on files as people have them."""

import gzip
import io
import sys
import unicodedata
from pathlib import Path
from types import SimpleNamespace

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph.corpus.reading import extract_file
from lexgraph.errors import InputError
from lexgraph_loaders import conll, conll_blocks

FIRST = """\
# text = Äiti löysi "#".
1	Äiti	äiti	NOUN	_	Case=Nom	2	nsubj	_	_
2	löysi	löytää	VERB	_	Mood=Ind|Voice=Act	0	root	_	_
3	"	"	PUNCT	_	_	4	punct	_	SpaceAfter=No
4	#	#	SYM	_	Case=Gen	2	obj	_	SpaceAfter=No
5	"	"	PUNCT	_	_	4	punct	_	SpaceAfter=No
6	.	.	PUNCT	_	_	2	punct	_	_

"""
SECOND = """\
# text = Ettei syö pää\u2028ruokaa
0.1	_	_	_	_	_	_	_	_	_
1-2	Ettei	_	_	_	_	_	_	_	_
1	Ett	että	SCONJ	_	_	3	mark	_	_
2	ei	ei	AUX	_	Polarity=Neg	3	aux	_	_
3	syö	syödä	VERB	_	Connegative=Yes|Mood=Ind	0	root	_	_
3.1	syö	syödä	VERB	_	_	_	_	3:conj	_
4	pää\u2028ruokaa	pää#ruoka	NOUN	_	Case=Par	3	obj	_	1.1

"""
CLEAN = FIRST + SECOND
TEN = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC"
SHUFFLED = "FORM ID PARSEME:MWE LEMMA UPOS HEAD DEPREL MISC FEATS"


def plus(text, columns):
    """The text as CoNLL-U Plus with these columns."""

    def row(line):
        cells = dict(zip(TEN.split(), line.split("\t"), strict=False))
        return "\t".join(cells.get(name, "*") for name in columns.split()) if "\t" in line else line

    return f"# global.columns = {columns}\n" + "\n".join(map(row, text.split("\n")))


def found_in(data, name="fi_x.conllu"):
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    found = extract_file(Path(name), "fi")
    return found.sentences.drop("line").rows(), found.structures.rows(), found.complements.rows()


def test_text_and_spans_follow_ranges_and_spacing():
    block = conll.parse(CLEAN.encode())
    assert block.sentences["text"].to_list() == ['Äiti löysi "#".', "Ettei syö pää\u2028ruokaa"]
    assert block.sentences["line"].to_list() == [2, 12]
    placed = block.words.join(block.sentences, on="sentence", maintain_order="left")
    written = [text[a:b] for text, a, b in placed.select("text", "start", "stop").rows()]
    assert written == ["Äiti", "löysi", *'"#".', "Ettei", "Ettei", "syö", "pää\u2028ruokaa"]


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(CLEAN.replace("\n", "\r\n"), id="crlf"),
        pytest.param(CLEAN.replace("\n", "\r"), id="cr"),
        pytest.param(CLEAN.replace("\n", "\r\r\n"), id="crlf twice"),
        pytest.param(f"\ufeff{FIRST}\ufeff{SECOND}", id="marks after cat"),
        pytest.param(SECOND.join(["\ufeff" + FIRST.partition("\n")[2], ""]), id="mark on a word"),
        pytest.param(CLEAN.rstrip(), id="no final newline"),
        pytest.param(unicodedata.normalize("NFD", CLEAN), id="decomposed"),
        pytest.param(gzip.compress(FIRST.encode()) + gzip.compress(SECOND.encode()), id="gzip"),
        pytest.param(CLEAN.replace("\n\n", "\n"), id="no blank lines"),
        pytest.param("\n" + CLEAN.replace("\n\n", "\n\n \n\t\t\n"), id="more blank lines"),
        pytest.param(CLEAN.replace("\n", "\t\t\t\n"), id="trailing tabs"),
        pytest.param(CLEAN.replace("SpaceAfter=No", "_"), id="spacing in the comment alone"),
        pytest.param(CLEAN.replace("Äiti löysi", "Äiti\nlöysi"), id="line break in the text"),
        pytest.param(CLEAN.replace("Ettei syö ", "\n\n2020\nEttei\nsyö "), id="several of them"),
        pytest.param(plus(CLEAN, SHUFFLED), id="plus"),
        pytest.param(plus(FIRST, SHUFFLED) + plus(SECOND, TEN + " NE"), id="plus, joined"),
        pytest.param(CLEAN.replace("# text =", "#\tnote\t"), id="no text"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert found_in(saved) == found_in(CLEAN)


@pytest.mark.parametrize("extra", [0, 2, 5])
@pytest.mark.parametrize("gold", [False, True])
def test_conll_2009_prefers_gold_columns_to_predicted_ones(extra, gold):
    def converted(row):
        number, form, lemma, pos, _, feats, head, relation = row.split("\t")[:8]
        pairs = [(v, "9") if gold and v != "_" else ("_", v) for v in (lemma, pos, feats, head)]
        cells = [number, form, *sum(pairs, ()), "_", relation.replace("root", "ROOT")]
        return "\t".join(cells + ["_"] * extra) + "\n"

    rows = FIRST.split("\n")[1:7]
    assert found_in(FIRST.split("\n")[0] + "\n" + "".join(map(converted, rows))) == found_in(FIRST)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("\t3\tobj\t_\t1.1", "\t3\tobj\t_", 16, "too few values"),
        ("2\tei\tei\t", "2 ei ei ", 13, "too few values"),
        ("\t3\tmark", "\t_\tmark", 12, "HEAD is '_'"),
        ("\t3\tmark", "\t5\tmark", 12, "HEAD is 5, but the sentence has 4 words"),
        ("\t3\tmark", "\t-1\tmark", 12, "HEAD is -1"),
        ("2\tei", "3\tei", 13, "the ID is '3' where word 2"),
        ("1\tEtt\t", "2\tEtt\t", 12, "the ID is '2' where word 1"),
        ("\tEtt\t", f"\t{'a' * 10_001}\t", 12, "longer than 10,000 bytes"),
        ("\tettä", "\tett\udce4", 12, "not UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_faulty_sentence_is_named_and_its_neighbours_are_kept(old, new, line, cause):
    data = (FIRST + SECOND.replace(old, new) + FIRST).encode(errors="surrogateescape")
    with pytest.raises(InputError, match=f"fi_x.conllu, line {line}: .*{cause}.*--skip-bad"):
        found_in(data)
    assert conll.parse(data).sentences["sentence"].to_list() == [1, 3]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no sentence"),
        (b"# a comment\n\n", "no sentence"),
        (plus(CLEAN, "ID FORM LEMMA UPOS").encode(), "global.columns has no HEAD and no DEPREL"),
        (plus(CLEAN, SHUFFLED).replace("\t*\täiti", "").encode(), "line 3: the row has too few"),
        (("# text = Hei\n1 Hei hei INTJ _ _ 0 root _ _\n\n" + CLEAN).encode(), "line 2: the row"),
        (b"Plain prose.\n", "too few values"),
        (b"x^ is how zlib data begins\n", "too few values"),
        (CLEAN.encode("utf-16"), "UTF-16"),
        (CLEAN.encode()[:-30], "line 16"),
        (CLEAN[: CLEAN.index("3.1")].encode(), "line 9: the file is cut off"),
        (CLEAN[: CLEAN.index("syö ")].encode(), "line 9: the file is cut off"),
        (gzip.compress(CLEAN.encode())[:-20], "cut off"),
        (gzip.compress(b"\n" * 2**25, 1), "unpacks to over|no sentence begins"),
        (b"1\tsyo\t_\tVERB\t_\t_\t0\troot\t_\t_\n", "no lemmas"),
        (b"".join(b"%d\ta\ta\tX\t_\t_\t0\tdep\t_\t_\n" % n for n in range(1, 10_002)), "10,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_corpus_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        found_in(data)


def test_a_replacement_character_that_the_file_itself_holds_is_kept():
    sentences, _, _ = found_in(CLEAN.replace("Äiti", "\ufffditi"))
    assert any("\ufffditi löysi" in str(value) for value in sentences[0])


@pytest.mark.parametrize("name", ["conllu_plus_seven_columns", "text_comment_with_line_break"])
def test_unusual_files_of_parsers(shared, name):
    [data] = conll_blocks.read_blocks(shared / f"inputs/corpora/en_{name}.conllu")
    block = conll.parse(data)
    assert block.problems.is_empty()
    assert block.sentences["sentence", "text"].rows() == [
        (1, "Cats chase mice ."),
        (2, "Dogs chase cats into barns"),
    ]
    assert block.words["deprel"].to_list()[:3] == ["nsubj", "root", "obj"]


@pytest.mark.parametrize("size", [1, 50, 300])
def test_columns_and_broken_comments_carry_over_blocks(size):
    Path("x.cupt").write_text(plus(CLEAN.replace("Äiti l", "Äiti\n\nl") * 3, SHUFFLED), "utf-8")
    blocks = [conll.parse(data) for data in conll_blocks.read_blocks(Path("x.cupt"), size=size)]
    assert len(blocks) > 1
    assert sum(block.problems.height for block in blocks) == 0
    assert sum(block.sentence_count for block in blocks) == 6


def test_gzip_may_not_expand_without_bound():
    Path("big.gz").write_bytes(gzip.compress(FIRST.encode() * 400_000, 6))
    with pytest.raises(InputError, match="unpacks to over 200 times"):
        list(conll_blocks.read_blocks(Path("big.gz")))


def test_standard_input_may_be_compressed(monkeypatch):
    piped = SimpleNamespace(buffer=io.BytesIO(gzip.compress(CLEAN.encode())))
    monkeypatch.setattr(sys, "stdin", piped)
    assert b"".join(conll_blocks.read_blocks(Path("-"))) == CLEAN.encode()


def test_a_corpus_is_recognised_by_name_or_content():
    for name, text in {"a.CONLLU": "", "b.txt": CLEAN, "c.txt": "1\tshort\trow\n"}.items():
        Path(name).write_text(text, encoding="utf-8")
    recognised = [conll_blocks.recognises(Path(name)) for name in ("a.CONLLU", "b.txt", "c.txt")]
    assert recognised == [True, True, False]


@settings(max_examples=25)
@given(st.integers(1, 700), st.sampled_from(["\n", "\r\n"]), st.booleans())
def test_blocks_of_any_size_hold_whole_sentences(tmp_path_factory, size, line_end, blank_lines):
    text = (CLEAN if blank_lines else CLEAN.replace("\n\n", "\n")) * 2
    file = tmp_path_factory.mktemp("blocks") / "x"
    file.write_bytes(text.replace("SpaceAfter=No", "_").replace("\n", line_end).encode())
    blocks = [conll.parse(data) for data in conll_blocks.read_blocks(file, size=size)]
    assert sum(block.line_count for block in blocks) == text.count("\n")
    texts = pl.concat(block.sentences["text"] for block in blocks)
    assert texts.equals(conll.parse(text.encode()).sentences["text"])


PIECES = [b"\t", b"\n", b"\r", b"_", b"0", b"1", b"4", b"1-9", b"#", b" ", b"\xff", b"\0", b""]


@settings(max_examples=120)
@given(
    st.lists(st.tuples(st.integers(0, 560), st.integers(0, 9), st.sampled_from(PIECES)), max_size=4)
)
def test_a_damaged_file_is_read_or_refused_but_never_crashes(tmp_path_factory, edits):
    data = bytearray(CLEAN.encode())
    for place, length, piece in edits:
        data[place : place + length] = piece
    try:
        sentences, structures, _ = found_in(bytes(data), tmp_path_factory.mktemp("fuzz") / "x")
    except InputError as error:
        assert error.cause
    else:
        assert {row[0] for row in sentences} == {row[0] for row in structures}
