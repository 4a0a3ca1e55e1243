"""The words of glosses and examples that tell one sense from another."""

import polars as pl

# Words are compared by their first letters, which stands in for stemming in any language.
_STEM = 5
# A word in more than this share of a lexicon's entries, such as "to" or "Max", tells nothing.
_COMMON_SHARE, _COMMON_COUNT = 0.01, 5


def stem(word: pl.Expr) -> pl.Expr:
    return word.str.strip_chars_end("sx").str.head(_STEM)


def telling_words(entries: pl.DataFrame, column: str) -> pl.DataFrame:
    """row, stem, word: the words of a text column, without the verb's own and the commonest."""
    words = (
        entries.select(
            "row",
            "lexicon",
            "verb",
            limit=(pl.len().over("lexicon") * _COMMON_SHARE).clip(_COMMON_COUNT),
            word=pl.col(column).str.to_lowercase().str.extract_all(r"\p{L}{3,}"),
        )
        .explode("word")
        .drop_nulls("word")
        .with_columns(stem=stem(pl.col("word")))
        .unique(["row", "stem"], keep="first", maintain_order=True)
        .filter(pl.len().over("lexicon", "stem") <= pl.col("limit"))
    )
    if column == "example":
        root = pl.col("verb").str.head((pl.col("verb").str.len_chars() - 3).clip(2, _STEM))
        words = words.filter(~pl.col("word").str.starts_with(root))
    return words.select("row", "stem", "word")
