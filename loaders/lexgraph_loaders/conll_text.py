"""The text of CoNLL sentences, spelt from their tokens so that each word's place is known."""

import numpy as np
import polars as pl
import pyarrow as pa
from numpy.typing import NDArray

_TEXT_COMMENT = r"^#\s*(?:text\s*=|sentence-text:)\s*"


def spell(
    words: pl.DataFrame, ranges: pl.DataFrame, forms: pl.Series, others: pl.DataFrame
) -> tuple[pl.DataFrame, pl.Series, pl.DataFrame]:
    """The words with `start` and `stop`, the forms in NFC, and the sentences.

    The `form` of a word or a range is its row in `forms`. `others` has the lines that are no words.
    """
    # Looking for a combining mark costs an eighth of normalising.
    if forms.str.contains(r"\p{M}").any():
        forms = forms.str.normalize("NFC")
    position = words["position"].to_numpy()
    first = np.flatnonzero(position == 1)
    lengths = np.diff(first, append=len(position))
    sentences = words.select("sentence", "line")[first].with_columns(length=lengths)
    tokens, token_of_word = _tokens(words, ranges)
    sentences = sentences.with_columns(text=_joined(tokens, forms))
    if (stated := _differing_texts(sentences, others)).height:
        tokens = _spaced_as(tokens, forms, stated)
        sentences = sentences.with_columns(text=_joined(tokens, forms))
    size = forms.str.len_chars().cast(pl.Int64).to_numpy().take(tokens["form"].to_numpy())
    stride = size + tokens["spaced"].to_numpy()
    start = (np.cumsum(stride) - stride)[token_of_word]
    start -= np.repeat(start[first], lengths)
    return words.with_columns(start=start, stop=start + size[token_of_word]), forms, sentences


def _joined(tokens: pl.DataFrame, forms: pl.Series) -> pl.Series:
    """Each sentence's text. Arrow lays the tokens end to end, which leaves only to cut them."""
    last = np.diff(tokens["sentence"].to_numpy(), append=0) != 0
    spaced = tokens["spaced"].to_numpy() & ~last
    spellings = pl.concat([forms, forms + " "]).to_arrow(compat_level=pl.CompatLevel.oldest())
    _, bounds, text = spellings.take(tokens["form"].to_numpy() + spaced * len(forms)).buffers()
    cuts = np.frombuffer(bounds, np.int64).take(np.flatnonzero(np.append(True, last)))
    buffers = [None, pa.py_buffer(cuts), text]
    return pl.Series(pa.Array.from_buffers(pa.large_string(), len(cuts) - 1, buffers))


def _tokens(words: pl.DataFrame, ranges: pl.DataFrame) -> tuple[pl.DataFrame, NDArray[np.int64]]:
    """What is written, and each word's row in it: a range (du) stands for its words (de le)."""
    if ranges.is_empty():
        return words.select("sentence", "form", "spaced"), np.arange(words.height)
    ranges = ranges.select(pl.col("line") + 1, "position", "last", written="form", gap="spaced")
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
        sentences.join_asof(_stated_texts(others), on="line", check_sortedness=False)
        .filter(stated != text)
        .with_columns(stated.str.normalize("NFC"))
        .filter(_unspaced(stated) == _unspaced(text))
    )


def _unspaced(text: pl.Expr) -> pl.Expr:
    return text.str.replace_all(" ", "", literal=True)


def _spaced_as(tokens: pl.DataFrame, forms: pl.Series, stated: pl.DataFrame) -> pl.DataFrame:
    """A token is followed by a space if it ends where a stated run of characters ends."""
    rows = tokens["sentence"].is_in(stated["sentence"].implode()).arg_true()
    sizes = pl.select(_unspaced(pl.lit(forms)).str.len_chars()).to_series()
    ends = sizes.gather(tokens["form"].gather(rows)).cum_sum()
    runs = stated["stated"].str.split(" ").explode().str.len_chars().cum_sum()
    return tokens.with_columns(tokens["spaced"].scatter(rows, ends.is_in(runs.implode())))
