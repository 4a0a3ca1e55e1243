"""Runs every stored query with extreme and malformed parameters.

    python tests/fuzz_queries.py DB ROUNDS

Each call is printed before it runs, so that the last line names the one that crashed.
"""

import contextlib
import random
import sys

from query_cases import CASES, parameters

from lexgraph import Lexicon, UsageError
from lexgraph.queries.catalogue import find_query, query_names

EXTREMES = {
    "count": [0, 1, 51, 2048, 5000, 20_000, 999_999_999, 10**30, "all"],
    "integer": [0, -1, 127, 128, 2**31, 10**18 - 1, 1 - 10**18],
    "number": [0, -0.0, -1, 1e308, -1e308, 5e-324],
    "fraction": [0, 1, 5e-324, 0.5],
    "flag": [True, False],
}
MALFORMED = [
    *("", " ", "'", '"', "`", "\\", "\0", "a\0b", "\udcff", "😀", "$skip", "//", "%", "(", "[a]"),
    *("{a: 1}", "null", "nan", "-1", "1e999", "2020-01-01", "x" * 5000, "a " * 3000, [], [[]]),
]


def fuzzed(parameter, chance):
    if parameter.kind in EXTREMES and chance.random() < 0.9:
        return chance.choice(EXTREMES[parameter.kind])
    if "|" in parameter.kind and chance.random() < 0.9:
        return chance.choice(parameter.kind.split("|"))
    return chance.choice(MALFORMED)


def fuzz(lexicon, name, rounds):
    chance, declared = random.Random(name), find_query(name).parameters
    usual = parameters(name, lexicon) if name in CASES else {}
    calls = [{"skip": 20_000, "limit": 51}] if find_query(name).takes("skip") else []
    for _ in range(rounds if declared else 0):
        changed = chance.sample(declared, min(len(declared), chance.randint(1, 3)))
        calls.append({each.name: fuzzed(each, chance) for each in changed})
    for given in calls:
        print(name, ascii(given)[:200], flush=True)
        with contextlib.suppress(UsageError):
            lexicon.query(name, **usual | given)


if __name__ == "__main__":
    with Lexicon(sys.argv[1]) as opened:
        for query_name in query_names():
            fuzz(opened, query_name, int(sys.argv[2]))
