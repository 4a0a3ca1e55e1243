"""What the benchmarks of whole lexicons share. Importing it puts the tests' servers in reach."""

import os
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))


def real_data(*folders):
    if "LEXGRAPH_SHARED" not in os.environ:
        print("Skipped: LEXGRAPH_SHARED does not name the folder of real data.")
        sys.exit()
    folders = folders or ("dicovalence", "ladl", "verbenet", "verbnet", "finnish")
    return [Path(os.environ["LEXGRAPH_SHARED"], "data", folder).resolve() for folder in folders]


def seconds(job, *arguments, **options):
    start = time.perf_counter()
    job(*arguments, **options)
    return time.perf_counter() - start
