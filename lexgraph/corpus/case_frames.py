"""The case frame of a verb occurrence, written as lexicon frames are: nsubj:NP,obl:NP<Ela>."""

import numpy as np
import polars as pl

from lexgraph.corpus.slots import FUNCTIONS, OBJECTS
from lexgraph.corpus.trees import Rows
from lexgraph.languages import Language

_SUBJECT = "nsubj:NP"

COMPLEMENT_ID = pl.concat_str(
    "function",
    pl.lit(":"),
    "category",
    pl.when(pl.col("marker") != "").then("<" + pl.col("marker") + ">").otherwise(pl.lit("")),
)


def case_frames(slots: pl.DataFrame, owner: Rows, count: int, language: Language) -> pl.Series:
    """The frames of `count` structures, given their complements and the owner of each.

    What the clause decides is evened out: a subject is there even if dropped, whatever its
    case, and the cases of a total object are one marker, Tot.
    """
    function, marker = pl.col("function"), pl.col("marker")
    total = function.is_in(OBJECTS) & marker.is_in(language.total_cases)
    kinds = (
        slots.select("function", "category", "marker", owner=owner)
        .filter(function != "nsubj")
        .group_by("function", "category", "marker")
        .agg("owner")
        .with_columns(marker=pl.when(total).then(pl.lit("Tot")).otherwise(marker))
        .select("owner", order=function.cast(pl.Enum(FUNCTIONS)), slot=COMPLEMENT_ID)
        .sort("order", "slot")
        .with_columns(kind=pl.col("slot").rle_id().cast(pl.Int64))
    )
    names = kinds["slot"].unique(maintain_order=True)
    pairs = kinds.select("owner", "kind").explode("owner")
    # Every frame opens with kind 0, which begins a line and gives the subject.
    width = len(names) + 1
    filled = pairs["owner"].to_numpy() * width + pairs["kind"].to_numpy() + 1
    keys = np.sort(np.concatenate([np.arange(count) * width, filled]))
    keys = keys[np.diff(keys, prepend=-1) != 0]
    pieces = pl.concat([pl.Series([f"\n{_SUBJECT}"]), "," + names]).gather(keys % width)
    whole = pieces.str.join().str.replace_all(f"\n{_SUBJECT},csubj", "\ncsubj", literal=True)
    return whole.str.split("\n").explode().slice(1)
