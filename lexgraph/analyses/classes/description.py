"""Concepts in a lexicographer's terms: ids, captions, tables, frames and verbs."""

import hashlib

import numpy as np
import polars as pl

from lexgraph.analyses.classes.attributes import bare, is_feature, is_frame, is_group, is_ladl_table
from lexgraph.fca.bits import Flags, Integers
from lexgraph.fca.context import Context, named
from lexgraph.fca.stable import Concepts

# No letter that looks like a digit, and no e, which makes a spreadsheet see a number.
_DIGITS = np.frombuffer(b"0123456789abcdfghjkmnpqrstuvwxyz", np.uint8)
_ID_LENGTH = 10


def digest(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest())


def intent_ids(intents: Flags, attributes: pl.Series, language: str) -> pl.Series:
    """Hashes that depend on nothing but the language and the set of attribute names."""
    digests = np.array([digest(f"{language}:{name}") for name in attributes], np.uint64)
    sums = np.full(len(intents), digest(language), np.uint64)
    concept, attribute = np.divmod(np.flatnonzero(intents), len(attributes))
    np.add.at(sums, concept, digests[attribute])
    digits = _DIGITS[(sums.view(np.int64)[:, np.newaxis] >> 5 * np.arange(_ID_LENGTH)) & 31]
    return pl.Series(digits.view(f"S{_ID_LENGTH}").ravel()).cast(pl.String)


def class_table(context: Context, classes: Concepts, language: str) -> pl.DataFrame:
    """The properties of `VerbClass`, its `ladl_tables`, and its `parents` as row numbers."""
    covers = classes.covers()
    parents: list[list[int]] = [[] for _ in range(len(classes))]
    for general, specific in covers.tolist():
        parents[specific].append(general)
    intent, name = pl.col("intent"), pl.element()
    return pl.DataFrame(
        {
            "id": intent_ids(classes.intents, context.attributes, language),
            "intent": named(classes.intents, context.attributes),
            "verbs": named(classes.extents, context.objects),
            "stability": 1 - classes.instability,
            "parents": pl.Series(parents, dtype=pl.List(pl.Int64)),
            "depth": _depths(covers, len(classes)),
        }
    ).select(
        pl.exclude("intent"),
        tables=intent.list.eval(bare(name.filter(is_group(name)))),
        ladl_tables=intent.list.eval(bare(name.filter(is_ladl_table(name)))),
        frames=intent.list.eval(bare(name.filter(is_frame(name)))),
        features=intent.list.eval(name.filter(is_feature(name))),
        size=pl.col("verbs").list.len(),
    )


def _depths(covers: Integers, count: int) -> Integers:
    """The number of classes on the longest path down to each."""
    depths = np.ones(count, np.int64)
    while (depths[covers[:, 1]] <= depths[covers[:, 0]]).any():
        np.maximum.at(depths, covers[:, 1], depths[covers[:, 0]] + 1)
    return depths
