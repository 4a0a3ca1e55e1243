"""What the words of two entries say about their sense: glosses, examples, and their groups."""

import polars as pl

from lexgraph.analyses.matching.inventory import Inventory

# A group's own counts outweigh the lexicon's once this many of its verbs are expected with a trait.
_PRIOR = 1.0

_PAIR = ["first", "second"]


def shared_words(pairs: pl.DataFrame, words: pl.DataFrame) -> pl.Series:
    """For each pair, the words that both entries have; null where one of them has none."""
    lists = words.group_by("row").agg("stem")
    found = (
        pairs.select(_PAIR)
        .join(words, left_on="first", right_on="row")
        .join(words, left_on=["second", "stem"], right_on=["row", "stem"], how="semi")
        .group_by(_PAIR)
        .agg(pl.col("word").sort())
    )
    comparable = pl.all_horizontal(pl.col(_PAIR).is_in(lists["row"].implode()))
    joined = pairs.select(_PAIR).join(found, on=_PAIR, how="left", maintain_order="left")
    return joined.select(pl.when(comparable).then(pl.col("word").fill_null([]))).to_series()


def associations(
    inventory: Inventory, glosses: pl.DataFrame, examples: pl.DataFrame
) -> dict[str, tuple[pl.DataFrame, pl.DataFrame]]:
    """For each measure of `group_affinity`, its (row, group) and its (row, trait).

    The entries whose examples share a word are a group too: those with "wine" match "pour".
    """
    groups = inventory.entries.select("row", "groups").explode("groups").drop_nulls()
    groups = groups.select("row", group=pl.col("groups").rank("dense"))
    slots = inventory.slots_of_entries().filter(number=0).select("row", trait="slot").unique()
    glosses, examples = (
        words.select("row", trait=pl.col("stem").rank("dense")) for words in (glosses, examples)
    )
    return {
        "group_glosses": (groups, glosses),
        "group_slots": (groups, slots),
        "group_examples": (groups, examples),
        "example_glosses": (examples.rename({"trait": "group"}), glosses),
    }


def group_affinity(pairs: pl.DataFrame, groups: pl.DataFrame, traits: pl.DataFrame) -> pl.Series:
    """For each pair, how typical one entry's traits are of what the other's group is matched with.

    Most verbs of LADL's table 4 match an entry glossed "upset" or "astonish", and none one glossed
    "kill". `pairs` has the `verb` and the `weight` of each match so far. The measure is the mean
    log ratio of observed to expected weight, in which the verb's own matches are left out.
    """
    numbered = pairs.select(*_PAIR, "verb", "weight").with_row_index("pair")
    weight, sums = pl.col("weight"), []
    for grouped, described in (_PAIR, _PAIR[::-1]):
        cases = numbered.join(groups, left_on=grouped, right_on="row").join(
            traits, left_on=described, right_on="row"
        )
        totals = cases.group_by("group", "trait", "verb").agg(own=weight.sum())
        own = pl.col("own")
        in_cell, in_trait = own.sum().over("group", "trait"), own.sum().over("trait")
        expected = (
            (in_trait - own.sum().over("trait", "verb")) * own.sum().over("group") / own.sum()
        )
        ratios = totals.with_columns(ratio=((in_cell - own + _PRIOR) / (expected + _PRIOR)).log())
        sums.append(cases.join(ratios, on=["group", "trait", "verb"]).select("pair", "ratio"))
    means = pl.concat(sums).group_by("pair").agg(pl.col("ratio").mean())
    joined = numbered.select("pair").join(means, on="pair", how="left", maintain_order="left")
    return joined["ratio"].fill_nan(0).fill_null(0)
