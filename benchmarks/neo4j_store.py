"""Times writing to Neo4j against py2neo's bulk operations, and queries against `RETURN 1`.

    LEXGRAPH_SHARED=... python benchmarks/neo4j_store.py

Both write the same French graph into an emptied, warm server that has the indexes they need.
A change of indexes empties the server's cache of plans, so each writes several times in a turn.
"""

import statistics
import tempfile
from pathlib import Path

import polars as pl
import py2neo
from py2neo import bulk
from stores import real_data, seconds

# isort: split
from neo4j_server import running_server
from query_cases import CASES, parameters

from lexgraph import Lexicon
from lexgraph.graph.dump import dumped
from lexgraph.graph.schema import NodeType
from lexgraph.queries.catalogue import find_query
from lexgraph.registry import MODEL

TURNS, ROUNDS = 2, 3
BATCH = 10_000


def write_with_py2neo(server, dump):
    graph = py2neo.Graph(server.address, auth=("neo4j", server.password))
    for kind in dumped(MODEL):
        table = pl.read_parquet(dump / f"{kind.title}.parquet")
        for rows in (batch.rows() for batch in table.iter_slices(BATCH)):
            if isinstance(kind, NodeType):
                bulk.create_nodes(graph.auto(), rows, labels={kind.label}, keys=table.columns)
            else:
                bulk.create_relationships(
                    graph.auto(),
                    [(start, list(values), end) for start, end, *values in rows],
                    kind.name,
                    start_node_key=(kind.start.label, kind.start.key),
                    end_node_key=(kind.end.label, kind.end.key),
                    keys=list(kind.properties),
                )


def compare_writes(server, lexicon, dump):
    nodes = [kind for kind in dumped(MODEL) if isinstance(kind, NodeType)]
    unindexed = [node for node in nodes if node.key not in node.indexed]
    edges = set()

    def rounds(write, *arguments):
        times = []
        for _ in range(ROUNDS):
            server.wipe()
            times.append(seconds(write, *arguments))
            edges.add(server.run("MATCH ()-[r]->() RETURN count(r)")[0][0])
        return times

    ours, theirs = [], []
    for _ in range(TURNS):
        ours.append(rounds(lexicon.restore, dump))
        for node in unindexed:
            server.run(f"CREATE INDEX peer_{node.label} FOR (n:{node.label}) ON (n.{node.key})")
        server.run("CALL db.awaitIndexes()")
        theirs.append(rounds(write_with_py2neo, server, dump))
        for node in unindexed:
            server.run(f"DROP INDEX peer_{node.label}")
    [written] = edges
    print(f"Writing {written:,} edges and their nodes, in seconds:")
    for name, turns in (("lexgraph", ours), ("py2neo", theirs)):
        print(f"  {name:9}", " | ".join(", ".join(f"{t:.1f}" for t in turn) for turn in turns))
    for title, chosen in (("Warm", slice(1, None)), ("With no cached plan", slice(1))):
        own, peer = (min(t for turn in turns for t in turn[chosen]) for turns in (ours, theirs))
        print(f"  {title}, at best: {own:.1f} and {peer:.1f} s, {peer / own:.2f}x (target 2x)")


def compare_queries(server, lexicon):
    def typical(job, *arguments, **options):
        times = [seconds(job, *arguments, **options) for _ in range(60)]
        return 1000 * statistics.median(times[30:])

    round_trip = typical(server.run, "RETURN 1")
    limit = max(5 * round_trip, 20)
    print(f"RETURN 1 takes {round_trip:.1f} ms, so the limit is {limit:.0f} ms. Medians:")
    print(f"  {'':24} Cypher  API call")
    for name in sorted(CASES):
        query = find_query(name)
        if any(each.required and each.kind in ("verb", "class") for each in query.parameters):
            given = parameters(name, lexicon)
            cypher = typical(
                lexicon._store.graph.rows, query.cypher, lexicon._store.bound(name, given)[1]
            )
            whole = typical(lexicon.query, name, **given)
            print(f"  {name:24} {cypher:6.1f} {whole:9.1f}{'  over' * (cypher > limit)}")


def main():
    french, everything = real_data("dicovalence", "ladl"), real_data()
    with tempfile.TemporaryDirectory() as folder, running_server() as server:
        embedded, lexicon = Lexicon(Path(folder, "real.lexgraph")), Lexicon(server.address)
        embedded.build(*french)
        embedded.dump(Path(folder, "french"))
        compare_writes(server, lexicon, Path(folder, "french"))
        server.wipe()
        embedded.build(*everything)
        embedded.copy(server.address)
        compare_queries(server, lexicon)
        lexicon.close()


if __name__ == "__main__":
    main()
