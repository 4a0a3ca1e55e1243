"""A lexicon as a folder of Parquet files and a manifest, the same from either engine."""

import json
import tempfile
from pathlib import Path
from typing import Any

import polars as pl
import polars.selectors as cs

from lexgraph.errors import InputError, UsageError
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
    """Writes the dump, which appears whole or not at all, and gives its tables' sizes."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{folder} already exists. Name a new folder for the dump.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    tables: dict[str, dict[str, Any]] = {}
    with (
        tempfile.TemporaryDirectory(dir=folder.parent, prefix=".dump-") as scratch,
        progress.step("Writing the dump", len(dumped(model))) as advance,
    ):
        draft = Path(scratch, "dump")
        draft.mkdir()
        for kind in dumped(model):
            table = _in_order(kind, graph.stored(kind))
            file = _file(draft, kind)
            table.rechunk().write_parquet(file)
            tables[kind.title] = {"rows": table.height, "sha256": sha256(file)}
            advance(1)
        manifest = {"format": model.format, "tables": tables}
        (draft / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
        draft.replace(folder)
    return {title: table["rows"] for title, table in tables.items()}


def check_dump(folder: Path, model: Model) -> dict[str, int]:
    """The sizes of the dump's tables, once it is known to be complete and consistent."""
    try:
        manifest = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
        check_format(manifest["format"], model, str(folder))
        checksums = {kind: manifest["tables"][kind.title]["sha256"] for kind in dumped(model)}
    except (OSError, ValueError, KeyError, TypeError) as error:
        cause = f"it has no readable {MANIFEST} ({error})"
        raise InputError(folder, None, cause, "Name a folder made by `lexgraph dump`") from error
    sizes = {}
    for kind, checksum in checksums.items():
        file = _file(folder, kind)
        if not file.is_file() or sha256(file) != checksum:
            cause = "it is missing, or differs from the file that was dumped"
            raise InputError(file, None, cause, _ANOTHER_COPY)
        if fault := _inconsistency(folder, kind):
            raise InputError(file, None, fault, _ANOTHER_COPY)
        sizes[kind.title] = pl.scan_parquet(file, glob=False).select(pl.len()).collect().item()
    return sizes


def load_dump(draft: Draft, folder: Path, progress: Progress) -> None:
    """Loads a checked dump into an empty draft."""
    model = draft.model
    shared = [kind for kind in dumped(model) if kind.shared]
    draft.add(None, {kind: _read(folder, kind) for kind in shared})
    with progress.step("Restoring", len(dumped(model)) - len(shared)) as advance:
        for kind in dumped(model):
            if not kind.shared:
                draft.add(None, {kind: _read(folder, kind)})
                advance(1)


def _in_order(kind: GraphType, table: pl.DataFrame) -> pl.DataFrame:
    if isinstance(kind, NodeType):
        return table.sort(kind.key)
    return table.sort(cs.all())


def _inconsistency(folder: Path, kind: GraphType) -> str | None:
    try:
        schema = pl.scan_parquet(_file(folder, kind), glob=False).collect_schema()
    except pl.exceptions.PolarsError:
        return "it is not a Parquet file"
    if dict(schema) != kind.columns:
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
