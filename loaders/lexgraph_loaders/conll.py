"""CoNLL-U (UD 1 and 2) and CoNLL-2009: a block of sentences as tables."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

import numpy as np
import polars as pl

from lexgraph_loaders.cells import Cells
from lexgraph_loaders.columns import VALUE, Column, Mask, Rows
from lexgraph_loaders.conll_text import spell, unfinished

MAX_SENTENCE_WORDS = 10_000
MAX_WORD_BYTES = 10_000

_CONLLU = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
_CONLL09 = (
    *("id", "form", "lemma", "plemma", "upos", "pupos"),
    *("feats", "pfeats", "head", "phead", "deprel", "pdeprel"),
)
_TAGS = ("lemma", "upos", "feats", "deprel")
_WORD_ROW = re.compile(rb"^\d+\t[^\n]*", re.MULTILINE)
_NO_NUMBER = -(2**62)
_NUMBER = VALUE.cast(pl.Int64, strict=False).fill_null(_NO_NUMBER)


@dataclass(frozen=True)
class Block:
    """The well-formed sentences of a block. Lines and sentences count from 1 within it.

    words: sentence, position, head, and the characters start:stop of the word in its sentence.
    columns: the words' form, lemma, upos, feats and deprel. DEPS and MISC are not kept.
    sentences: sentence, line, text, length (in words).
    problems: line, cause; one row for each sentence that was left out.
    """

    words: pl.DataFrame
    columns: Mapping[str, Column]
    sentences: pl.DataFrame
    problems: pl.DataFrame
    line_count: int
    sentence_count: int


def parse(data: bytes) -> Block:
    """Reads whole sentences, as `read_blocks` cuts them."""
    cells, layout = Cells(data), _layout(data)
    label = cells.columns({"id": 0}, np.arange(cells.line_count))["id"]
    label = label.map(VALUE.str.strip_chars("\ufeff \x0c\x1a"))
    # Besides words there are comments, blank lines, ranges and empty nodes.
    is_word = ~label.test(VALUE.str.contains(r"^(#|$|\d+[-.]\d+$)"))
    rows, other_rows = np.flatnonzero(is_word), np.flatnonzero(~is_word)
    others = pl.DataFrame({"line": other_rows + 1, "id": label.at(other_rows)})
    columns = {"id": label[rows], **_read_columns(cells, layout, rows)}
    position = columns["id"].numbers(_NUMBER)
    opens = _opens_sentence(position, rows, np.flatnonzero(label.among("")))
    words = pl.DataFrame(
        {
            "sentence": np.cumsum(opens),
            "line": rows + 1,
            "position": position,
            "head": columns["head"].numbers(_NUMBER),
            "form": columns["form"].codes,
            "spaced": _spaced(columns["last"]),
        }
    )
    problems = _problems(words, columns, opens, len(layout), cells.lossy)
    words = words.with_row_index("row")
    if problems.height:
        words = words.join(problems, on="sentence", how="anti", maintain_order="left")
    ranges, forms = _ranges(cells, layout, others, columns["form"].values)
    words, forms, sentences = spell(words, ranges, forms, others)
    problems = problems.drop("sentence")
    # A sentence that is cut between two rows can still be a well-formed tree.
    line = None if data.endswith(b"\n\n") else unfinished(sentences, others)
    if line and not (problems["line"] > line).any():
        cause = "the file is cut off: the words stop before the end of this text"
        problems.vstack(pl.DataFrame([(line, cause)], problems.schema, orient="row"), in_place=True)
        words, sentences = (table.filter(pl.col("line") < line) for table in (words, sentences))
    kept = {"form": Column(forms, columns["form"].codes)} | {tag: columns[tag] for tag in _TAGS}
    if words.height < len(rows):
        kept = {name: column[words["row"].to_numpy()] for name, column in kept.items()}
    words = words.select("sentence", "position", "head", "start", "stop")
    return Block(words, kept, sentences, problems, cells.line_count, int(opens.sum()))


def _layout(data: bytes) -> tuple[str, ...]:
    """CoNLL-2009 has 12 columns or more, and features where CoNLL-U has its HEAD."""
    rows = (row[0].rstrip().split(b"\t") for row in islice(_WORD_ROW.finditer(data), 25))
    votes = [len(row) >= len(_CONLL09) and not row[6].isdigit() for row in rows]
    return _CONLL09 if 2 * sum(votes) > len(votes) else _CONLLU


def _read_columns(cells: Cells, layout: tuple[str, ...], rows: Rows) -> dict[str, Column]:
    annotated = (*_TAGS, "head")
    predicted = {name: f"p{name}" for name in annotated if f"p{name}" in layout}
    places = {name: layout.index(name) for name in ("form", *annotated, *predicted.values())}
    columns = cells.columns({**places, "last": len(layout) - 1}, rows)
    for name, other in predicted.items():
        columns[name] = columns[name].replaced(columns[name].among("_"), columns[other])
    return columns


def _spaced(last: Column) -> Mask:
    return ~last.test(VALUE.str.contains("SpaceAfter=No", literal=True))


def _ranges(
    cells: Cells, layout: tuple[str, ...], others: pl.DataFrame, forms: pl.Series
) -> tuple[pl.DataFrame, pl.Series]:
    """The tokens that stand for several words, and the forms with theirs added."""
    ranges = others.filter(pl.col("id").str.contains(r"^[0-9]{1,9}-[0-9]{1,9}$"))
    read = cells.columns({"form": 1, "last": len(layout) - 1}, ranges["line"].to_numpy() - 1)
    bounds = pl.col("id").str.split("-").cast(pl.List(pl.Int64))
    ranges = ranges.select(
        "line",
        position=bounds.list.first(),
        last=bounds.list.last(),
        form=read["form"].codes + len(forms),
        spaced=_spaced(read["last"]),
    )
    return ranges, pl.concat([forms, read["form"].values], rechunk=True)


def _opens_sentence(position: Rows, rows: Rows, blank_rows: Rows) -> Mask:
    """Word 1 opens a sentence. A blank line does so only where the numbering breaks too."""
    opens: Mask = position == 1
    after_blank = np.searchsorted(rows, blank_rows)
    after_blank = after_blank[after_blank < len(position)]
    opens[after_blank] |= position[after_blank] != position[after_blank - 1] + 1
    opens[:1] = True
    return opens


def _problems(
    words: pl.DataFrame, columns: Mapping[str, Column], opens: Mask, width: int, lossy: bool
) -> pl.DataFrame:
    """The most telling fault of each faulty sentence."""
    first = np.flatnonzero(opens)
    lengths = np.diff(first, append=len(opens))
    length = np.repeat(lengths, lengths)
    expected = np.arange(1, len(opens) + 1) - np.repeat(first, lengths)
    head = words["head"].to_numpy()

    def in_word(condition: pl.Expr) -> Mask:
        return columns["form"].test(condition) | columns["lemma"].test(condition)

    faults = [
        (in_word(VALUE.str.contains("\ufffd", literal=True) & lossy), "the text is not UTF-8"),
        (columns["last"].among(""), f"the row has fewer than {width} values separated by tabs"),
        (
            words["position"].to_numpy() != expected,
            "the ID is '{id}' where word {expected} should come",
        ),
        (head == _NO_NUMBER, "HEAD is '{head}', not a word's number"),
        ((head < 0) | (head > length), "HEAD is {head}, but the sentence has {length} words"),
        (
            length > MAX_SENTENCE_WORDS,
            f"the sentence has more than {MAX_SENTENCE_WORDS:,} words, the limit",
        ),
        (
            in_word(VALUE.str.len_bytes() > MAX_WORD_BYTES),
            f"the word is longer than {MAX_WORD_BYTES:,} bytes, the limit",
        ),
    ]
    found = [words.clear().select("sentence", "line", cause=pl.lit(""))]
    for faulty, cause in faults:
        if len(rows := np.flatnonzero(faulty)):
            shown = {name: columns[name].at(rows).str.head(30) for name in ("id", "head")}
            table = words[rows].with_columns(**shown, expected=expected[rows], length=length[rows])
            found.append(table.select("sentence", "line", cause=pl.format(cause)))
    return pl.concat(found).unique("sentence", keep="first").sort("line")
