"""Times the web pages and slider moves of a built lexicon, alone and with 20 clients at once.

    python benchmarks/pages.py DB

DB holds the real build. Verbs, classes, tables and slider positions are drawn at random.
"""

import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import numpy as np
from stores import seconds

# isort: split
from web_server import serving

from lexgraph import Lexicon

VISITS, CLIENTS, LOAD_SECONDS = 40, 20, 30


def views(db):
    """For each kind of view, a function that draws one of its addresses."""
    with Lexicon(db) as lexicon:
        french = list(lexicon.query("polysemous_verbs", limit=1000).verb)
        finnish = list(lexicon.query("frequencies", language="fi", limit=100).verb)
        classes = list(lexicon.query("classes").id)
        tables = list(lexicon.query("classes_per_table").ladl)
    pick = random.Random(0).choice

    def share():
        return pick(range(101)) / 100

    return {
        "home": lambda: "/",
        "search": lambda: f"/search?q={pick(french)[: pick([1, 2, 3, 4])]}",
        "French verb": lambda: f"/verb/fr:{pick(french)}",
        "Finnish verb": lambda: f"/verb/fi:{pick(finnish)}",
        "object sliders": lambda: f"/objects?total={0.5 + share() / 2}&min_count=10",
        "a verb's objects": lambda: f"/objects/fi:{pick(finnish)}",
        "sense sliders": lambda: (
            f"/senses/fi:{pick(finnish)}?distance={share()}&argumenthood={share()}"
        ),
        "family slider": lambda: f"/families?distance={share()}",
        "tables": lambda: "/classes",
        "class diagram": lambda: f"/classes?table={pick(tables)}",
        "class": lambda: f"/class/{pick(classes)}",
        "sentences": lambda: f"/query/sentences?verb=fi:{pick(finnish)}",
        "report": lambda: "/report",
        "audit": lambda: f"/audit?skip={50 * pick(range(5))}",
        "notes": lambda: "/notes",
    }


def page_times(site, draws, visits):
    """Milliseconds for each visit of each kind of view, after a few to warm up."""
    with httpx.Client(base_url=site, timeout=300) as client:

        def get(address):
            client.get(address).raise_for_status()

        return {
            kind: [1000 * seconds(get, draw()) for _ in range(visits + 3)][3:]
            for kind, draw in draws.items()
        }


def statuses_under_load(site, draws):
    deadline = time.monotonic() + LOAD_SECONDS

    def browse(seed):
        pick, statuses = random.Random(seed).choice, []
        with httpx.Client(base_url=site, timeout=60) as client:
            while time.monotonic() < deadline:
                statuses.append(client.get(pick(list(draws.values()))()).status_code)
        return statuses

    with ThreadPoolExecutor(CLIENTS) as pool:
        return [status for statuses in pool.map(browse, range(CLIENTS)) for status in statuses]


def main(db):
    draws = views(db)
    with serving(db) as site:
        times = page_times(site, draws, VISITS)
        times["all"] = [each for kind in times.values() for each in kind]
        print(f"{'':18} median  95th percentile (target 100 ms)")
        for kind, each in times.items():
            print(f"{kind:18} {np.median(each):6.0f} {np.percentile(each, 95):6.0f}")
        statuses = statuses_under_load(site, draws)
    errors = sum(status != 200 for status in statuses)
    print(f"{CLIENTS} clients for {LOAD_SECONDS} s: {len(statuses):,} pages, {errors} errors")


if __name__ == "__main__":
    main(*sys.argv[1:])
