"""The case frame of a verb occurrence, written as lexicon frames are: nsubj:NP,obl:NP<Ela>."""

import numpy as np
import polars as pl

from lexgraph.corpus.functions import FUNCTIONS
from lexgraph.corpus.trees import Mask, Rows
from lexgraph.languages import Language

TOTAL = "Tot"
KIND = ("function", "category", "marker")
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
    total = (function == "obj") & marker.is_in(language.total_cases)
    kinds = (
        slots.select(*KIND, owner=owner)
        .group_by(KIND)
        .agg("owner")
        .with_columns(marker=pl.when(total).then(pl.lit(TOTAL)).otherwise(marker))
        .select("owner", "function", order=function.cast(pl.Enum(FUNCTIONS)), slot=COMPLEMENT_ID)
        .sort("order", "slot")
    )

    def having(condition: pl.Expr) -> Mask:
        found = np.zeros(count, bool)
        for owners in kinds.filter(condition)["owner"]:
            found[owners.to_numpy()] = True
        return found

    has_subject = having(function == "nsubj") | ~having(pl.col("slot") == "expl:NP")
    has_subject &= ~having(function == "csubj")
    kinds = kinds.filter(function != "nsubj")
    # Every frame opens with kind 0 or 1, which begin a line without and with the subject.
    kinds = kinds.with_columns(kind=pl.col("slot").rle_id().cast(pl.Int64) + 2)
    pieces = pl.concat(
        [pl.Series(["\n", "\nnsubj:NP"]), "," + kinds["slot"].unique(maintain_order=True)]
    )
    pairs, width = kinds.select("owner", "kind").explode("owner"), len(pieces)
    filled = pairs["owner"].to_numpy() * width + pairs["kind"].to_numpy()
    keys = np.sort(np.concatenate([np.arange(count) * width + has_subject, filled]))
    keys = keys[np.diff(keys, prepend=-1) != 0]
    whole = pieces.gather(keys % width).str.join().str.replace_all("\n,", "\n", literal=True)
    return whole.str.split("\n").explode().slice(1)
