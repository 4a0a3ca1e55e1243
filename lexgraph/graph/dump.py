"""A lexicon as a folder of Parquet files and a manifest, the same from either engine."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import polars as pl
import polars.selectors as cs

from lexgraph.errors import InputError
from lexgraph.graph.core import PART
from lexgraph.graph.engine import Draft, Reader, check_format
from lexgraph.graph.schema import EdgeType, GraphType, Model, NodeType
from lexgraph.progress import Progress
from lexgraph_loaders.text import sha256

MANIFEST = "manifest.json"
_ANOTHER_COPY = "Restore from another copy of the dump"


def dumped(model: Model) -> list[GraphType]:
    """Parts are left out, as they follow from the nodes."""
    return [kind for kind in model.types if kind is not PART]


def write_dump(graph: Reader, model: Model, folder: Path, progress: Progress) -> dict[str, int]:
    """Writes the dump's files in a folder, and gives its tables' sizes."""
    tables: dict[str, dict[str, Any]] = {}
    with progress.step("Writing the dump", len(dumped(model))) as advance:
        for kind in dumped(model):
            table = stored_in_order(graph, kind)
            file = _file(folder, kind)
            table.rechunk().write_parquet(file)
            tables[kind.title] = {"rows": table.height, "sha256": sha256(file)}
            advance(1)
    manifest = {"format": model.format, "tables": tables}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
    return {title: table["rows"] for title, table in tables.items()}


def checked_dump(folder: Path, model: Model) -> Callable[[GraphType], pl.DataFrame]:
    """A way to read the dump's tables, once it is known to be complete and consistent."""
    try:
        manifest = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
        check_format(manifest["format"], model, str(folder))
        is_old, listed = manifest["format"] < model.format, manifest["tables"]
        kinds = [kind for kind in dumped(model) if kind.title in listed or not is_old]
        checksums = {kind: listed[kind.title]["sha256"] for kind in kinds}
    except (OSError, ValueError, KeyError, TypeError) as error:
        cause = f"it has no readable {MANIFEST} ({error})"
        raise InputError(folder, None, cause, "Name a folder made by `lexgraph dump`") from error
    for kind, checksum in checksums.items():
        file = _file(folder, kind)
        if not file.is_file() or sha256(file) != checksum:
            cause = "it is missing, or differs from the file that was dumped"
            raise InputError(file, None, cause, _ANOTHER_COPY)
        if fault := _inconsistency(folder, kind, is_old):
            raise InputError(file, None, fault, _ANOTHER_COPY)
    return lambda kind: (
        _read(folder, kind) if kind in checksums else pl.DataFrame(schema=dict(kind.columns))
    )


def load(
    draft: Draft, table_of: Callable[[GraphType], pl.DataFrame], progress: Progress
) -> dict[str, int]:
    """Loads a whole lexicon of any format into an empty draft, and gives its tables' sizes."""
    kinds = dumped(draft.model)
    sizes = dict.fromkeys((kind.title for kind in kinds), 0)
    # An edge between shared nodes is only added along with its start node.
    groups = [[kind for kind in kinds if kind.shared], *([k] for k in kinds if not k.shared)]
    with progress.step("Loading the lexicon", len(groups)) as advance:
        for group in groups:
            tables = {kind: table_of(kind) for kind in group}
            draft.add(None, tables)
            sizes |= {kind.title: table.height for kind, table in tables.items()}
            advance(1)
    draft.model.migrate(draft)
    return sizes


def stored_in_order(graph: Reader, kind: GraphType) -> pl.DataFrame:
    table = graph.stored(kind)
    if isinstance(kind, NodeType):
        return table.sort(kind.key)
    return table.sort(cs.all())


def _inconsistency(folder: Path, kind: GraphType, is_old: bool) -> str | None:
    try:
        schema = pl.scan_parquet(_file(folder, kind), glob=False).collect_schema()
    except pl.exceptions.PolarsError:
        return "it is not a Parquet file"
    expected = {name: type_ for name, type_ in kind.columns.items() if name in schema or not is_old}
    if dict(schema) != expected:
        return f"its columns are not those of {kind.title}"
    if isinstance(kind, EdgeType):
        for end, node in (("start", kind.start), ("end", kind.end)):
            keys = _read(folder, node, node.key).to_series().implode()
            if not _read(folder, kind, end).to_series().is_in(keys).all(ignore_nulls=False):
                return f"an edge's {end} is no {node.label} of the dump"
    else:
        keys = _read(folder, kind, kind.key).to_series()
        if keys.has_nulls() or keys.n_unique() < len(keys):
            return f"a node's {kind.key} is missing or repeated"
    return None


def _file(folder: Path, kind: GraphType) -> Path:
    return folder / f"{kind.title}.parquet"


def _read(folder: Path, kind: GraphType, *columns: str) -> pl.DataFrame:
    return pl.read_parquet(_file(folder, kind), columns=list(columns) or None, glob=False)
