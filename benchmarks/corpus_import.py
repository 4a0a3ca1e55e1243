"""Times corpus import against udapi, which only reads the file, and queries on the result.

    LEXGRAPH_SHARED=... python benchmarks/corpus_import.py [--quick] [--neo4j] [--folder DIR]

Every job runs in a process of its own. udapi reads tree by tree, which is as fast as loading a
whole document with the garbage collector off, and fits in memory. CPU time and memory are those
of the command, without a Neo4j server's.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from timeit import repeat
from typing import NamedTuple

UDAPI = """
from udapi.block.read.conllu import Conllu
def job(file):
    reader = Conllu(files=file)
    reader.next_filehandle()
    while reader.read_tree() is not None:
        pass
"""
EXTRACTION = """
from pathlib import Path
from lexgraph.languages import language
from lexgraph.corpus.reading import Reader, local_workers
def job(file):
    with local_workers() as workers:
        for _ in Reader(language("fi"), workers).read(Path(file)):
            pass
"""
TIMED = """
import sys, time
start = time.perf_counter()
job(sys.argv[1])
print(time.perf_counter() - start)
"""
QUERIES = {
    "complements": {},
    "case_frames": {},
    "heads": {"complement": "obj:NP<Par>"},
    "sentences": {},
    "complement_sentences": {"complement": "obj:NP<Par>"},
    "complement_sentences of one head": {"complement": "obj:NP<Par>", "head": "asia"},
    "slot_sentences": {"slot": "obj"},
    "slot_sentences of one head": {"slot": "obj", "head": "asia"},
    "senses": {},
    "sketch": {},
    "objects": {},
    "object_nouns": {},
    "object_examples": {},
}


class Run(NamedTuple):
    seconds: float
    cpu: float
    gigabytes: float


def run(*arguments: object) -> tuple[Run, str]:
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command} failed.")
    seconds = time.perf_counter() - start
    gigabytes = usage.ru_maxrss / (2**30 if sys.platform == "darwin" else 2**20)
    return Run(seconds, usage.ru_utime + usage.ru_stime, gigabytes), output


def reading(job: str, file: Path) -> Run:
    """Without the time that Python takes to start and to import."""
    result, output = run("-c", job + TIMED, file)
    return result._replace(seconds=float(output))


def report(title: str, result: Run, remark: str = "") -> None:
    seconds, cpu, gigabytes = result
    print(f"{title:34}{seconds:7.1f} s {cpu:7.1f} s CPU {gigabytes:5.2f} GB  {remark}", flush=True)


def lexgraph(db: str, *arguments: object) -> Run:
    return run("-m", "lexgraph", *arguments, "--db", db)[0]


def query_times(db: str) -> dict[str, float]:
    """Milliseconds for the most frequent verb, at best of five."""
    from lexgraph import Lexicon

    with Lexicon(db) as lexicon:
        verb = lexicon.query("frequencies", limit=1)["verb"].item()
        return {
            title: 1000 * min(repeat(partial(lexicon.query, name, verb=verb, **given), number=1))
            for title, given in QUERIES.items()
            for name in title.split()[:1]
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--quick", action="store_true", help="0.3 and 3 million words")
    parser.add_argument("--neo4j", action="store_true", help="write to a Neo4j server")
    parser.add_argument("--folder", type=Path, help="keep the generated corpora here")
    options = parser.parse_args()
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = None
        if options.neo4j:
            import stores  # noqa: F401
            from neo4j_server import running_server

            server = stack.enter_context(running_server())

        def empty_store() -> str:
            if server:
                server.wipe()
                return str(server.address)
            (scratch / "store").unlink(missing_ok=True)
            return str(scratch / "store")

        imports, queries = [], []
        for millions in (0.3, 3) if options.quick else (3, 29):
            file = (options.folder or scratch) / f"fi_{millions}m.conllu"
            if not file.exists():
                run(Path(__file__).with_name("generate_corpus.py"), int(millions * 10**6), file)
            print(f"{millions} million words")
            report("  udapi reads", peer := reading(UDAPI, file))
            ours = reading(EXTRACTION, file)
            report("  read and extract", ours, f"{peer.seconds / ours.seconds:.1f}x (at least 4x)")
            imports.append(ours := lexgraph(empty_store(), "import", "corpus", file))
            report(
                "  import",
                ours,
                f"{peer.seconds / ours.seconds:.2f}x (large: at least 1.6x, in 4 GB)",
            )
            ours = lexgraph(empty_store(), "import", "corpus", file, "--max-per-verb", 1000)
            report("  import --max-per-verb 1000", ours, f"{peer.seconds / ours.seconds:.2f}x")
            ours = lexgraph(db := empty_store(), "build", file)
            ratio = ours.seconds / peer.seconds
            report("  build", ours, f"{ratio:.2f} of udapi's time (large: at most 2, 6 GB)")
            # A child's peak memory starts from its parent's, so this process stays small.
            with ProcessPoolExecutor(1) as child:
                queries.append(child.submit(query_times, db).result())
    print(f"Import time grows {imports[1].seconds / imports[0].seconds:.1f}-fold (at most 12)")
    print("The most frequent verb, small and large store (at most 3x, or 200 ms)")
    for name in QUERIES:
        small, large = (times[name] for times in queries)
        print(f"  {name:32}{small:7.0f} ms {large:6.0f} ms {large / small:5.1f}x")


if __name__ == "__main__":
    main()
