"""Scores every pair of a verb's entries in two lexicons, and keeps the likely matches."""

import math

import polars as pl

from lexgraph.analyses.alignment import meaning
from lexgraph.analyses.alignment.syntax import compare_syntax
from lexgraph.analyses.matching.inventory import Inventory
from lexgraph.analyses.matching.words import telling_words

# The scores from which an entry's best partner is proposed, any partner is, and a match is sure.
PROPOSED, LIKELY, CONFIDENT = 0.3, 0.5, 0.75
# A verb with more pairs of entries than this in two lexicons is left out. French has up to 2,000.
MAX_PAIRS = 100_000

# What each measure adds to the log odds of a pair, beside those of syntax.
_WEIGHTS = {
    "same_gloss": 2.5,
    "other_gloss": -1.0,
    "same_example": 0.9,
    "group_glosses": 1.6,
    "group_slots": 0.7,
    "group_examples": 0.6,
    "example_glosses": 1.5,
}
# The log odds of "no match", against which every entry's partners compete.
_NO_MATCH = -2.0
_PAIR = ["first", "second"]


def candidates(inventory: Inventory) -> pl.DataFrame:
    """first, second (rows of entries), verb and lexicons (a number for the two)."""
    entries = inventory.entries.select(
        "row",
        "verb",
        pl.col("lexicon").cast(pl.Enum(inventory.lexicons)).to_physical().cast(pl.Int64),
    )
    lists = entries.group_by("verb", "lexicon").agg("row")
    first, second = pl.col("row"), pl.col("row_right")
    return (
        lists.join(lists, on="verb")
        .filter(pl.col("lexicon") < pl.col("lexicon_right"))
        .filter(first.list.len().cast(pl.Int64) * second.list.len() <= MAX_PAIRS)
        .select(
            "verb",
            lexicons=pl.col("lexicon") * len(inventory.lexicons) + pl.col("lexicon_right"),
            first=first,
            second=second,
        )
        .explode("first")
        .explode("second")
        .sort(_PAIR)
    )


def measured(inventory: Inventory) -> pl.DataFrame:
    """The candidates with all their measures, and the words that they share."""
    pairs = compare_syntax(inventory, candidates(inventory))
    glosses = telling_words(inventory.entries, "gloss")
    examples = telling_words(inventory.entries, "example")
    gloss, example = pl.col("glosses").list.len(), pl.col("examples").list.len()
    pairs = pairs.with_columns(
        glosses=meaning.shared_words(pairs, glosses), examples=meaning.shared_words(pairs, examples)
    ).with_columns(
        same_gloss=(gloss > 0).fill_null(False),
        other_gloss=(gloss == 0).fill_null(False),
        same_example=(example > 0).fill_null(False),
    )
    associations = meaning.associations(inventory, glosses, examples)
    # What each group is matched with is learnt from a first round that goes without it.
    weighted = scored(pairs.with_columns(**dict.fromkeys(associations, 0.0)))
    weighted = weighted.with_columns(weight=pl.col("score") ** 2)
    return pairs.with_columns(
        meaning.group_affinity(weighted, *tables).alias(name)
        for name, tables in associations.items()
    )


def scored(pairs: pl.DataFrame) -> pl.DataFrame:
    """Adds `score`, an estimate of the chance that the two entries share a sense.

    A verb's pairs are solved together: each entry is shared out among its possible partners and
    "no match". The more entries the second lexicon has for the verb, the more are senses that the
    first one lacks. docs/alignment.md says how the coefficients were fitted.
    """
    terms = (pl.col(name) * weight for name, weight in _WEIGHTS.items())
    odds = pl.col("odds")
    of_first, of_second = (
        odds.exp() / (odds.exp().sum().over(side, "lexicons") + math.exp(_NO_MATCH))
        for side in _PAIR
    )
    senses = pl.len().over("first", "lexicons")
    logit = 0.25 * odds + 3.7 * of_second + 0.5 * of_first - senses.log()
    return pairs.with_columns(
        odds=pl.sum_horizontal("syntax", *terms).cast(pl.Float64).round(4)
    ).with_columns(score=(1 / (1 + (-logit).exp())).round(3))
