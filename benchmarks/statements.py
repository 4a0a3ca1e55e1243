"""Times users' Cypher as whole commands, with the peak memory of both processes together.

    LEXGRAPH_SHARED=... python benchmarks/statements.py TITLE=DB [TITLE=DB ...]

The questions are the twelve of docs/cypher.md, and then the reference questions. To compare with
another release, write TITLE=DB=FOLDER, where FOLDER is a checkout of it.
"""

import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
from stores import real_data

ROUNDS = int(os.environ.get("ROUNDS", 3))


def questions():
    manual = (Path(__file__).parents[1] / "docs" / "cypher.md").read_text(encoding="utf-8")
    yield from re.findall(r"\n\n([^\n]+)\n\n```cypher\n(.*?)```", manual, re.DOTALL)
    reference = real_data("../reference/questions.cypher")[0].read_text(encoding="utf-8")
    yield from re.findall(r"// (.*)\n(.*);", reference)


def cpu_seconds():
    return os.times().children_user + os.times().children_system


def measured(question, db, checkout=None):
    """Seconds on the clock, seconds of CPU and gigabytes, or None if the question is refused."""
    path = {"PYTHONPATH": f"{checkout}{os.pathsep}{checkout}/loaders"} if checkout else {}
    command = [sys.executable, "-P", "-m", "lexgraph", "cypher", question, "--db", db]
    start, cpu, peak = time.perf_counter(), cpu_seconds(), 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with psutil.Popen(command, env=os.environ | path, **quiet) as process:
        both = []
        while process.poll() is None:
            with suppress(psutil.Error):
                both = both if len(both) > 1 else [process, *process.children()]
                peak = max(peak, sum(each.memory_info().rss for each in both))
            time.sleep(0.05)
    if process.returncode:
        return None
    return time.perf_counter() - start, cpu_seconds() - cpu, peak / 1e9


def cell(question, store):
    if None in (runs := [measured(question, *store) for _ in range(ROUNDS)]):
        return "refused"
    return "{:.2f} s ({:.2f} s of CPU), {:.1f} GB".format(*map(min, zip(*runs, strict=True)))


if __name__ == "__main__":
    stores = {title: store for title, *store in (each.split("=") for each in sys.argv[1:])}
    print("| Question |", " | ".join(stores), "|\n| --- |" + " ---: |" * len(stores))
    for title, text in questions():
        cells = [cell(text, store) for store in stores.values()]
        print(f"| {title} |", " | ".join(cells), "|", flush=True)
