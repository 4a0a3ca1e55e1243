"""Times the FCA kernels against pyfim and caspailleur, in one process, on one core each.

    LEXGRAPH_SHARED=path python benchmarks/lattice.py [--quick]

It needs: pip install pyfim caspailleur 'scikit-learn<1.6'
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import caspailleur
import fim
import numpy as np
import pandas as pd

from lexgraph.fca.context import Context
from lexgraph.fca.lattice import Lattice
from lexgraph.fca.stable import StableSearch
from lexgraph_loaders import context as context_files


def read(path):
    return Context.from_positions(**vars(context_files.read(path)))


def best(work, runs):
    """The shortest of some runs, in seconds, and the result."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def compare(job, ours, peer, theirs, target=None):
    goal = f" (target {target}x)" if target else ""
    print(f"{job}: {ours:.3f} s; {peer} {theirs:.3f} s; {theirs / ours:.1f}x{goal}", flush=True)


def concepts_alone(name, incidence, runs, target=None):
    transactions = [np.flatnonzero(row).tolist() for row in incidence]
    ours, lattice = best(lambda: Lattice(incidence), runs)
    # pyfim's two fastest miners; the better one counts.
    theirs, closed = min(
        best(lambda mine=mine: mine(transactions, target="c", supp=-1, zmin=0), runs)
        for mine in (fim.eclat, fim.fpgrowth)
    )
    assert len(closed) == len(lattice) - 2  # pyfim leaves out the top and the bottom
    compare(f"{name}, {len(lattice):,} concepts", ours, "pyfim", theirs, target)


def command(*arguments):
    """Runs lexgraph on a new store. Returns its peak memory in GB."""
    process = subprocess.Popen(
        [sys.executable, "-m", "lexgraph", *map(str, arguments)], stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_maxrss / (2**30 if sys.platform == "darwin" else 2**20)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="skip caspailleur's whole lattice")
    quick = parser.parse_args().quick
    shared = Path(os.environ["LEXGRAPH_SHARED"])
    french = read(shared / "reference/french.cxt")
    incidence = french.incidence
    table = pd.DataFrame(incidence, french.objects.to_list(), french.attributes.to_list())

    concepts_alone("french", incidence, 10, target=2)

    tables = french.attributes.str.starts_with("LADL:").to_numpy()
    ours, classes = best(lambda: StableSearch(incidence, [tables, ~tables]).at_least(0.9995), 10)
    theirs, _ = best(
        lambda: caspailleur.mine_concepts(table, ["intent"], min_delta_stability=11), 3
    )
    expected = pd.read_csv(shared / "reference/french-classes.tsv", sep="\t")["verbs"]
    found = [sorted(french.objects.filter(extent)) for extent in classes.extents]
    assert sorted(found) == sorted(sorted(verbs.split()) for verbs in expected)
    compare(f"french, direct search for {len(classes)} classes", ours, "caspailleur", theirs, 10)

    whole, order = best(lambda: Lattice(incidence).order(), 10)
    with tempfile.TemporaryDirectory() as folder:
        stores = [Path(folder, f"{run}.lexgraph") for run in range(3)]
        resources = shared / "data/dicovalence", shared / "data/ladl"
        runs = iter(stores)
        build, _ = best(lambda: command("build", *resources, "--db", next(runs)), len(stores))
        richest = "--prepositions", "--with", "passive,middle,restrictions,columns"
        seconds, memory = best(lambda: command("classify", *richest, "--db", stores[0]), 1)
    print(f"richest context, whole process: {seconds:.1f} s, {memory:.2f} GB (target 4 GB)")

    job = f"french, concepts, {len(order.covers):,} covers and stability"
    if quick:
        print(f"{job}: {whole:.3f} s\nfrench, whole build: {build:.1f} s")
        return
    theirs, _ = best(lambda: caspailleur.mine_concepts(table, ["intent", "previous_concepts"]), 1)
    compare(job, whole, "caspailleur, without stability", theirs, 300)
    compare("french, whole build", build, "that caspailleur run", theirs, 10)

    mushroom = read(shared / "data/contexts/mushroom.cxt").incidence
    concepts_alone("mushroom", mushroom, 3)
    seconds, order = best(lambda: Lattice(mushroom).order(), 3)
    print(f"mushroom, concepts, {len(order.covers):,} covers and stability: {seconds:.3f} s")


if __name__ == "__main__":
    main()
