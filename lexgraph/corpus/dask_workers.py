"""Extraction on a Dask cluster. Blocks travel to the workers, which need no shared disk."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager

from lexgraph.corpus.reading import Workers
from lexgraph.errors import UsageError, missing_extra

WAIT_SECONDS = 10


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """The workers of a running scheduler, which gives a lost worker's blocks to another."""
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise missing_extra("dask", "--scheduler") from error
    try:
        client = Client(address, timeout=WAIT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(
            f"No Dask scheduler answers at {address}. Start one with `dask scheduler`."
        ) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=WAIT_SECONDS)
        except TimeoutError as error:
            raise UsageError(
                f"The scheduler has no workers. Start some with `dask worker {address}`."
            ) from error
        threads = sum(client.nthreads().values())
        try:
            yield Workers(client.get_executor(pure=False), 2 * threads)
        except (KilledWorker, CancelledError, ModuleNotFoundError) as error:
            raise UsageError(
                f"The cluster at {address} could not finish ({error!r}). Check that it is running "
                "and that each worker has this release of lexgraph and 1 GB of memory."
            ) from error
