"""A child process for statements, so that a limit, a crash or Ctrl-C ends only that process.

It is kept for the next statement, and ends when its standard input closes.
"""

import atexit
import gc
import importlib
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

import psutil

from lexgraph.errors import LexgraphError, LimitError, StoreError

_WATCH_SECONDS = 0.01
# A child that has grown past this is not kept, as it would hold on to the memory.
_IDLE_BYTES = 700_000_000
_idle: list["Worker"] = []


class Worker:
    def __init__(self, module: str) -> None:
        """Starts a child, which imports `module` while the caller goes on."""
        # numpy would start threads that are never used.
        settings = {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
        self._process = psutil.Popen(
            [sys.executable, "-P", "-m", __name__, module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | settings,
            start_new_session=True,  # Ctrl-C at a Python prompt would end an idle child
        )

    def call(self, function: str, arguments: Any, seconds: float, gigabytes: float) -> Any:
        """The result of `function`, which is named as `module:name`."""
        request = pickle.dumps((dict(os.environ), pickle.dumps((function, arguments))))
        replies: list[tuple[Any, Any]] = []
        exchange = threading.Thread(target=self._exchange, args=(request, replies), daemon=True)
        try:
            exchange.start()
            self._watch(exchange, seconds, gigabytes)
        except BaseException:
            self.stop()
            raise
        if not replies:
            self.stop()
            raise StoreError("The statement crashed the engine. The lexicon is as it was.")
        result, failure = replies[0]
        if failure:
            kind, message, fields = failure
            error = kind.__new__(kind, message)  # some kinds compose their message in __init__
            vars(error).update(fields)
            raise error
        return result

    def memory(self) -> int | None:
        """Bytes in use, or None once it has ended. On Windows, Python is a launcher's child."""
        with suppress(psutil.Error):
            if self._process.poll() is None:
                children = self._process.children() if sys.platform == "win32" else []
                return sum(each.memory_info().rss for each in [self._process, *children])
        return None

    def stop(self) -> None:
        with suppress(psutil.Error):
            self._process.kill()
        with suppress(OSError), self._process:  # closes the pipes and waits
            pass

    def _exchange(self, request: bytes, replies: list[tuple[Any, Any]]) -> None:
        with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
            self._process.stdin.write(request)
            self._process.stdin.flush()
            replies.append(pickle.load(self._process.stdout))

    def _watch(self, exchange: threading.Thread, seconds: float, gigabytes: float) -> None:
        deadline = time.monotonic() + seconds
        while exchange.is_alive():
            if time.monotonic() > deadline:
                _past_limit(f"ran for over {seconds:g} seconds", "--max-seconds")
            if (self.memory() or 0) > gigabytes * 1e9:
                _past_limit(f"needed over {gigabytes:g} GB of memory", "--max-gigabytes")
            exchange.join(_WATCH_SECONDS)


def _past_limit(what: str, option: str) -> NoReturn:
    raise LimitError(f"The statement {what}, and was stopped. Narrow it, or raise {option}.")


def module_for(address: str) -> str:
    return f"lexgraph.statements.{'server' if '://' in address else 'view'}"


def start_early(address: str) -> None:
    """Lets a child load its libraries while this process loads its own."""
    with borrowed(module_for(address)):
        pass


@contextmanager
def borrowed(module: str) -> Iterator[Worker]:
    """A worker for the block alone, so that threads can run statements side by side."""
    try:
        while (worker := _idle.pop()).memory() is None:
            worker.stop()
    except IndexError:
        worker = Worker(module)
    try:
        yield worker
    finally:
        if not _idle and (memory := worker.memory()) is not None and memory < _IDLE_BYTES:
            _idle.append(worker)
        else:
            worker.stop()


@atexit.register
def _stop_idle() -> None:
    while _idle:
        _idle.pop().stop()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_idle.clear)


def _serve() -> None:
    gc.set_threshold(100_000)  # libraries and answers make many objects, and few cycles
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)  # also in mid-statement, if the parent was killed

    # What a library prints must not get among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    threading.Thread(target=listen, daemon=True).start()
    with suppress(ImportError):  # the first call reports it
        importlib.import_module(sys.argv[1])
    while True:
        replies.write(_reply(*requests.get()))
        replies.flush()


def _reply(environment: dict[str, str], request: bytes) -> bytes:
    os.environ.clear()
    os.environ.update(environment)
    try:
        function, arguments = pickle.loads(request)
        module, name = function.split(":")
        return pickle.dumps((getattr(importlib.import_module(module), name)(*arguments), None))
    except (LexgraphError, MemoryError) as error:
        return pickle.dumps((None, (type(error), str(error), vars(error))))
    except Exception:
        return pickle.dumps((None, (RuntimeError, traceback.format_exc(), {})))


if __name__ == "__main__":
    _serve()
