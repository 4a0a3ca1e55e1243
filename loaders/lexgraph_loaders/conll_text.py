"""The text of CoNLL sentences, spelt from their tokens so that each word's place is known."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

_TEXT_COMMENT = r"^#\s*(?:text\s*=|sentence-text:)\s*"


def spell(words: pl.DataFrame, others: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The words with `start` and `stop`, and the sentences. `others` has the remaining lines."""
    position = words["position"].to_numpy()
    first = np.flatnonzero(position == 1)
    lengths = np.diff(first, append=len(position))
    sentences = words.select("sentence", "line")[first].with_columns(length=lengths)
    tokens, token_of_word = _tokens(words, others)
    texts = _joined(tokens)
    # Looking for a combining mark costs an eighth of normalising.
    if texts.str.contains(r"\p{M}").any():
        composed = pl.col("form").str.normalize("NFC")
        words, tokens = words.with_columns(composed), tokens.with_columns(composed)
        texts = _joined(tokens)
    sentences = sentences.with_columns(text=texts)
    if (stated := _differing_texts(sentences, others)).height:
        tokens = _spaced_as(tokens, stated)
        respelt = _joined(tokens.filter(pl.col("sentence").is_in(stated["sentence"].implode())))
        sentences = sentences.with_columns(sentences["text"].scatter(stated["row"], respelt))
    size = tokens["form"].str.len_chars().cast(pl.Int64).to_numpy()
    stride = size + tokens["spaced"].to_numpy()
    start = (np.cumsum(stride) - stride)[token_of_word]
    start -= np.repeat(start[first], lengths)
    return words.with_columns(start=start, stop=start + size[token_of_word]), sentences


def _joined(tokens: pl.DataFrame) -> pl.Series:
    """Each sentence's text. One join and one split cost a quarter of a join a sentence."""
    forms = tokens["form"]
    last = np.diff(tokens["sentence"].to_numpy(), append=0) != 0
    # No form holds a tab or a line feed, so these can stand for "no space" and "the end".
    rows = np.flatnonzero(last | ~tokens["spaced"].to_numpy())
    marks = pl.Series(["\t", "\n"]).gather(last[rows].view(np.uint8))
    whole = forms.clone().scatter(rows, forms.gather(rows) + marks).str.join(" ")
    texts = whole.str.split("\n").explode().head(-1)
    return texts.str.strip_prefix(" ").str.replace_all("\t ", "", literal=True)


def _tokens(words: pl.DataFrame, others: pl.DataFrame) -> tuple[pl.DataFrame, NDArray[np.int64]]:
    """What is written, and each word's row in it: a range (du) stands for its words (de le)."""
    ranges = others.filter(pl.col("id").str.contains(r"^\d{1,9}-\d{1,9}$"))
    if ranges.is_empty():
        return words.select("sentence", "form", "spaced"), np.arange(words.height)
    bounds = pl.col("id").str.split("-").cast(pl.List(pl.Int64), strict=False)
    ranges = ranges.select(
        pl.col("line") + 1,
        position=bounds.list.first(),
        last=bounds.list.last(),
        written="form",
        gap="spaced",
    )
    marked = words.select("sentence", "line", "position", "form", "spaced").join(
        ranges, on=["line", "position"], how="left", maintain_order="left"
    )
    position, last = pl.col("position"), pl.col("last")
    covered = pl.when(position == 1).then(last.fill_null(0)).otherwise(last).forward_fill()
    written = last.is_not_null() | (position > covered)
    tokens = marked.filter(written).select(
        "sentence", form=pl.coalesce("written", "form"), spaced=pl.coalesce("gap", "spaced")
    )
    return tokens, marked.select(written.cast(pl.Int64).cum_sum() - 1).to_series().to_numpy()


def unfinished(sentences: pl.DataFrame, others: pl.DataFrame) -> int | None:
    """The line of the last `# text` comment, if the words stop short of its end."""
    comment = _stated_texts(others).tail(1)
    for line, stated in comment.select("line", pl.col("stated").str.normalize("NFC")).rows():
        spelt = "".join(sentences.filter(pl.col("line") > line)["text"]).split()
        whole, begun = "".join(stated.split()), "".join(spelt)
        if whole != begun and whole.startswith(begun):
            return int(line)
    return None


def _stated_texts(others: pl.DataFrame) -> pl.DataFrame:
    label = pl.col("id")
    comments = others.filter(label.str.contains(_TEXT_COMMENT))
    return comments.select("line", stated=label.str.replace(_TEXT_COMMENT, ""))


def _differing_texts(sentences: pl.DataFrame, others: pl.DataFrame) -> pl.DataFrame:
    """The `# text` comments that show other spacing than MISC does, as parsers' output may."""
    stated, text = pl.col("stated"), pl.col("text")
    return (
        sentences.with_row_index("row")
        .join_asof(_stated_texts(others), on="line", check_sortedness=False)
        .filter(stated != text)
        .with_columns(stated.str.normalize("NFC"))
        .filter(_unspaced(stated) == _unspaced(text))
    )


def _unspaced(text: pl.Expr) -> pl.Expr:
    return text.str.replace_all(" ", "", literal=True)


def _spaced_as(tokens: pl.DataFrame, stated: pl.DataFrame) -> pl.DataFrame:
    """A token is followed by a space if it ends where a stated run of characters ends."""
    rows = tokens["sentence"].is_in(stated["sentence"].implode()).arg_true()
    ends = tokens[rows].select(_unspaced(pl.col("form")).str.len_chars().cum_sum()).to_series()
    runs = stated["stated"].str.split(" ").explode().str.len_chars().cum_sum()
    return tokens.with_columns(tokens["spaced"].scatter(rows, ends.is_in(runs.implode())))
