"""`lexgraph serve` as its own process, for the tests and the benchmarks."""

import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def serving(db, *options):
    """Yields the address of the pages."""
    command = [sys.executable, "-m", "lexgraph", "serve", "--port", "0", "--db", str(db), *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            announcement = process.stderr.readline()
            assert announcement.startswith("Serving"), announcement + process.stderr.read()
            yield re.search(r"http://\S+(?=/)", announcement)[0]
        finally:
            process.terminate()
