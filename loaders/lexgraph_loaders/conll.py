"""CoNLL-U (UD 1 and 2) and CoNLL-2009: a block of sentences as tables."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph_loaders.conll_plus import CONLLU
from lexgraph_loaders.conll_text import spell, unfinished

MAX_SENTENCE_WORDS = 10_000
MAX_WORD_BYTES = 10_000

_CONLL09 = (
    *("id", "form", "lemma", "plemma", "upos", "pupos"),
    *("feats", "pfeats", "head", "phead", "deprel", "pdeprel"),
)
_TAGS = ("lemma", "upos", "feats", "deprel")
_COMPRESSION_MARKS = (b"x", b"\x1f", b"(")
_SLICE_BYTES = 2**16
_PADDING = "\ufeff \x0c\x1a"
_ESCAPED_BYTE = r"\\x[89a-f][0-9a-f]"
_WORD_ROW = re.compile(rb"^\d+\t[^\n]*", re.MULTILINE)


@dataclass(frozen=True)
class Block:
    """The well-formed sentences of a block. Lines and sentences count from 1 within it.

    words: sentence, position, form, head, the categorical lemma, upos, feats and deprel, and
        the characters start:stop of the word in its sentence. DEPS and MISC are not kept.
    sentences: sentence, line, text, length (in words).
    problems: line, cause; one row for each sentence that was left out.
    """

    words: pl.DataFrame
    sentences: pl.DataFrame
    problems: pl.DataFrame
    line_count: int
    sentence_count: int


def parse(data: bytes) -> Block:
    """Reads whole sentences, as `read_blocks` cuts them."""
    if data.startswith(_COMPRESSION_MARKS):
        data = b" " + data  # or polars would unpack it, past every limit
    columns = _layout(data)
    lines = _read_lines(data, columns)
    words, others = _by_kind(lines)
    blank_lines = others.filter(pl.col("id") == "")["line"].to_numpy()
    opens = _opens_sentence(words, blank_lines)
    words = words.with_columns(sentence=np.cumsum(opens))
    problems = _problems(words, opens)
    if problems.height:
        words = words.join(problems, on="sentence", how="anti", maintain_order="left")
    words, sentences = spell(words, others)
    problems = problems.drop("sentence")
    # A sentence that is cut between two rows can still be a well-formed tree.
    line = None if data.endswith(b"\n\n") else unfinished(sentences, others)
    if line and not (problems["line"] > line).any():
        cause = "the file is cut off: the words stop before the end of this text"
        problems.vstack(pl.DataFrame([(line, cause)], problems.schema, orient="row"), in_place=True)
        words, sentences = (table.filter(pl.col("line") < line) for table in (words, sentences))
    words = words.select(
        *("sentence", "position", "form", "start", "stop"),
        pl.col("governor").alias("head"),
        # Categories of the block's own: shared ones would grow with the corpus.
        *(pl.col(name).cast(pl.Categorical(pl.Categories.random())) for name in _TAGS),
    )
    return Block(words, sentences, problems, lines.height, int(opens.sum()))


def _layout(data: bytes) -> tuple[str, ...]:
    """CoNLL-2009 has 12 columns or more, and features where CoNLL-U has its HEAD."""
    rows = (row[0].rstrip().split(b"\t") for row in islice(_WORD_ROW.finditer(data), 25))
    votes = [len(row) >= len(_CONLL09) and not row[6].isdigit() for row in rows]
    return _CONLL09 if 2 * sum(votes) > len(votes) else CONLLU


def _read_lines(data: bytes, columns: tuple[str, ...]) -> pl.DataFrame:
    escaped = _escaped(data)
    lines = pl.scan_csv(
        escaped,
        has_header=False,
        separator="\t",
        quote_char=None,
        schema=dict.fromkeys(columns, pl.String),
        missing_columns="insert",
        extra_columns="ignore",
        truncate_ragged_lines=True,
        empty_string_is_null=False,
    )
    last = pl.col(columns[-1])
    if columns is _CONLL09:
        lines = lines.with_columns(
            pl.when(pl.col(name) != "_").then(name).otherwise(f"p{name}").alias(name)
            for name in (*_TAGS, "head")
        )
    garbled = pl.any_horizontal(pl.col("form", "lemma").str.contains(_ESCAPED_BYTE))
    return (
        lines.select(
            *("id", "form", "head", *_TAGS),
            position=pl.col("id").cast(pl.Int64, strict=False),
            governor=pl.col("head").cast(pl.Int64, strict=False),
            spaced=~last.str.contains("SpaceAfter=No", literal=True),
            short=last == "",
            garbled=garbled if len(escaped) > len(data) else False,
        )
        .collect()
        .with_row_index("line", 1)
    )


def _escaped(data: bytes) -> bytes:
    r"""With `\xe4`, say, for each byte that is not UTF-8, so that only its sentence is refused."""

    # Small slices stay in the processor's cache, which makes decoding four times as fast.
    def texts() -> Iterator[str]:
        slices = (data[start : start + _SLICE_BYTES] for start in range(0, len(data), _SLICE_BYTES))
        return codecs.iterdecode(slices, "utf-8", "backslashreplace")

    has_escapes = any("\\" in text and "\\x" in text for text in texts())
    return b"".join(map(str.encode, texts())) if has_escapes else data


def _by_kind(lines: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Words, with every line that is nothing else; and comments, ranges, empty nodes, blanks."""
    label = pl.col("id")
    lines = _with_broken_comments_marked(lines)
    others = lines.filter(pl.col("position").is_null()).with_columns(
        label.str.strip_chars(_PADDING)
    )
    strays = others.filter(~label.str.contains(r"^(#|$|\d+[-.]\d+$)"))
    words = lines.filter(pl.col("position").is_not_null())
    if strays.height:
        mended = strays.with_columns(position=label.cast(pl.Int64, strict=False))
        words = pl.concat([words, mended]).sort("line")
    return words, others


def _with_broken_comments_marked(lines: pl.DataFrame) -> pl.DataFrame:
    """Parsers copy a line break of the text into `# text`. What follows it is still comment."""
    label = pl.col("id").str.strip_chars(_PADDING)
    is_comment = label.str.starts_with("#")
    # Without tabs, and not a sentence of one word whose tabs became spaces.
    is_prose = (pl.col("form") == "") & ~label.str.contains(r"^(#|$|1(\s+\S+){9}$)")
    if lines.select("id", "form").filter(pl.col("form") == "").filter(is_prose).is_empty():
        return lines
    is_row = (pl.col("form") != "") & ~is_comment
    follows_comment = pl.when(is_comment | is_row).then(is_comment).forward_fill()
    leads_to_word_1 = pl.when(is_row).then(label.str.contains(r"^(1|1-\d+|0\.1)$")).backward_fill()
    continues = is_prose & follows_comment & leads_to_word_1
    return lines.with_columns(
        id=pl.when(continues).then(pl.lit("#")).otherwise("id"),
        position=pl.when(continues).then(None).otherwise("position"),
    )


def _opens_sentence(words: pl.DataFrame, blank_lines: NDArray[np.uint32]) -> NDArray[np.bool_]:
    """Word 1 opens a sentence. A blank line does so only where the numbering breaks too."""
    position = words["position"].fill_null(-1).to_numpy()
    opens: NDArray[np.bool_] = position == 1
    after_blank = np.searchsorted(words["line"].to_numpy(), blank_lines)
    after_blank = after_blank[after_blank < len(position)]
    opens[after_blank] |= position[after_blank] != position[after_blank - 1] + 1
    opens[:1] = True
    return opens


def _problems(words: pl.DataFrame, opens: NDArray[np.bool_]) -> pl.DataFrame:
    """The most telling fault of each faulty sentence."""
    first = np.flatnonzero(opens)
    length = np.diff(first, append=len(opens))
    rows = words.with_columns(
        length=np.repeat(length, length),
        expected=np.arange(1, len(opens) + 1) - np.repeat(first, length),
    )
    label, head = pl.col("id").str.head(30), pl.col("head").str.head(30)
    faults = [
        (pl.col("garbled"), pl.lit("the text is not UTF-8")),
        (pl.col("short"), pl.lit("the row has too few values separated by tabs")),
        (
            pl.col("position").ne_missing(pl.col("expected")),
            pl.format("the ID is '{}' where word {} should come", label, "expected"),
        ),
        (pl.col("governor").is_null(), pl.format("HEAD is '{}', not a word's number", head)),
        (
            ~pl.col("governor").is_between(0, pl.col("length")),
            pl.format("HEAD is {}, but the sentence has {} words", head, "length"),
        ),
        (
            pl.col("length") > MAX_SENTENCE_WORDS,
            pl.lit(f"the sentence has more than {MAX_SENTENCE_WORDS:,} words, the limit"),
        ),
        (
            pl.any_horizontal(pl.col("form", "lemma").str.len_bytes() > MAX_WORD_BYTES),
            pl.lit(f"the word is longer than {MAX_WORD_BYTES:,} bytes, the limit"),
        ),
    ]
    faulty = rows.filter(pl.any_horizontal(test for test, _ in faults))
    if faulty.is_empty():
        return faulty.select("sentence", "line", cause=pl.lit(""))
    return (
        pl.concat(faulty.filter(test).select("sentence", "line", cause=why) for test, why in faults)
        .unique("sentence", keep="first")
        .sort("line")
    )
