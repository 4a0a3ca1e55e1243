"""One open ladybug file."""

import sys
from pathlib import Path
from typing import Any

import ladybug
import polars as pl

from lexgraph.graph.embedded.dialect import translated
from lexgraph.graph.engine import Parameters, Reader, Rows


class Database(Reader):
    """Each statement gets a connection of its own, so threads can share the database."""

    def __init__(self, path: Path, read_only: bool) -> None:
        file_size = path.stat().st_size if path.exists() else 0
        largest_file, buffer_pool = _reservations(file_size, read_only)
        self._database = ladybug.Database(
            path,
            read_only=read_only,
            max_db_size=largest_file,
            buffer_pool_size=buffer_pool,
            auto_checkpoint=False,  # a draft has one, at its end
        )

    def rows(self, cypher: str, parameters: Parameters | None = None) -> Rows:
        query = translated(cypher, parameters or {})
        with ladybug.Connection(self._database) as connection:
            result: Any = connection.execute(query.cypher, query.parameters)
            return Rows(result.get_column_names(), result.get_all()[query.skip :])

    def table(self, cypher: str, parameters: Parameters | None = None) -> pl.DataFrame:
        query = translated(cypher, parameters or {})
        with ladybug.Connection(self._database) as connection:
            # Not `query_as_arrow`: it is faster, but gives arbitrary values for nulls.
            result: Any = connection.execute(query.cypher, query.parameters)
            return pl.DataFrame(result.get_as_arrow(0)).slice(query.skip)

    def run_on_one_thread(self, cypher: str) -> None:
        with ladybug.Connection(self._database, num_threads=1) as connection:
            connection.execute(cypher)

    def close(self) -> None:
        self._database.close()


def _reservations(file_size: int, read_only: bool) -> tuple[int, int]:
    """Address space for the file (a power of two) and the buffer pool, within `ulimit -v`."""
    largest_file = 1 << (max(2 * file_size, 2**28) - 1).bit_length() if read_only else 2**40
    buffer_pool = max(2**31, file_size)
    if sys.platform != "win32":
        import resource

        limit, _ = resource.getrlimit(resource.RLIMIT_AS)
        if limit != resource.RLIM_INFINITY:
            share = 1 << ((limit // 8).bit_length() - 1)
            return min(largest_file, share), min(buffer_pool, share)
    return largest_file, buffer_pool


def literal(text: str) -> str:
    """A Cypher string, for the statements that take no parameters."""
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"
