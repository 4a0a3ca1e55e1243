"""Writes that run side by side, unless they could lock the same nodes."""

import threading
from collections import deque
from collections.abc import Collection, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

# Most threads only wait their turn. Each open transaction takes some of the server's heap.
_THREADS, _TRANSACTIONS = 64, 4
_PENDING_ROWS = 1_000_000


class Lanes:
    """Jobs that share a lane run in order, so their transactions seldom deadlock and need a retry.

    A job is a generator that pauses after each transaction, where it can be stopped.
    """

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(_THREADS)
        self._room = threading.Semaphore(_TRANSACTIONS)
        self._last: dict[Hashable, Future[None]] = {}
        self._pending: deque[tuple[Future[None], int]] = deque()
        self._pending_rows = 0
        self._stopped = False

    def start(self, job: Iterator[None], lanes: Collection[Hashable], rows: int) -> None:
        """Returns at once, unless so many rows are pending that they would fill the memory."""
        earlier = [self._last[lane] for lane in lanes if lane in self._last]
        future = self._pool.submit(self._run, job, earlier)
        self._last |= dict.fromkeys(lanes, future)
        self._pending.append((future, rows))
        self._pending_rows += rows
        self.wait(_PENDING_ROWS)

    def wait(self, rows: int = 0) -> None:
        """Waits until no more than `rows` are pending, and raises what a job has raised."""
        while self._pending and (self._pending_rows > rows or self._pending[0][0].done()):
            self._pending[0][0].result()
            self._pending_rows -= self._pending.popleft()[1]

    def close(self) -> None:
        """Ends the jobs, and returns when none has a transaction open."""
        self._stopped = True
        self._pool.shutdown()

    def _run(self, job: Iterator[None], earlier: list[Future[None]]) -> None:
        for each in earlier:
            each.result()
        while True:
            with self._room:
                if self._stopped or next(job, StopIteration) is StopIteration:
                    return
