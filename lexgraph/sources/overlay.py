"""Sources of many files, of which any may be imported again alone."""

from collections.abc import Callable, Iterable
from pathlib import Path

import polars as pl

from lexgraph.errors import InputError
from lexgraph.graph.schema import EdgeType, GraphType, NodeType, Tables, conform


def by_key(files: Iterable[Path], key: Callable[[Path], str]) -> dict[str, Path]:
    """The files under the keys by which later versions replace them."""
    keyed: dict[str, Path] = {}
    for file in files:
        if (other := keyed.setdefault(key(file), file)) != file:
            cause = f"it and {other} are two versions of {key(file)}"
            raise InputError(file, None, cause, "Import only one of them")
    return keyed


def overlaid(new: Tables, earlier: Tables, replaced: dict[NodeType, pl.Series]) -> Tables:
    """`new`, with the earlier rows of its types that touch none of the `replaced` nodes."""

    def kept(kind: GraphType) -> pl.DataFrame:
        rows = earlier[kind]
        ends = (
            {"start": kind.start, "end": kind.end} if isinstance(kind, EdgeType) else {"id": kind}
        )
        for column, node in ends.items():
            if node in replaced:
                rows = rows.filter(~pl.col(column).is_in(replaced[node].implode()))
        return conform(kind, rows)

    return {
        kind: pl.concat([kept(kind), conform(kind, rows)]) if kind in earlier else rows
        for kind, rows in new.items()
    }
