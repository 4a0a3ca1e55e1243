"""How long drafts take, and whether a save slows down as the dictionary grows.

    LEXGRAPH_SHARED=path python benchmarks/entries.py [--store BUILT_FILE] [--neo4j]

It uses the real build with the French novels. The full dictionary is 5,000 drafts with ten
changes each; the changes are made as a save makes them, and stored in one write.
"""

import argparse
import shutil
import statistics
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from stores import real_data, seconds

from lexgraph import Lexicon
from lexgraph.curation.entries import saving, storage

ENTRIES, CHANGES, SAVES = 5_000, 50_000, 9
VERBS = ("compter", "servir", "ottaa", "käydä", "faire")
FOLDERS = ("dicovalence", "ladl", "verbenet", "verbnet", "finnish", "french-novels")


def fill(lexicon):
    """Drafts every verb that it takes to have ENTRIES, and gives each its share of CHANGES."""
    lexicon.draft_entries(top=1_500, language="fi")
    written = len(lexicon.query("entries", limit="all"))
    lacking = lexicon.cypher(
        "MATCH (v:Verb {language: 'fr'}) WHERE v.lemma =~ '[a-zéè]+' "
        "AND NOT EXISTS { MATCH (v)-[:HAS_HEADWORD]->(:Headword) } "
        "RETURN v.lemma AS lemma ORDER BY lemma"
    )
    lexicon.draft_entries(*lacking.lemma[: ENTRIES - written], language="fr")
    with lexicon._store.graph.write() as draft:
        entries, changes = storage.read(draft, "language", ["fi", "fr"]), []
        for key, entry in entries.items():
            for _ in range(CHANGES // ENTRIES - 1):
                old, revision = entry, entry.revision + 1
                text = (
                    f"A definition of the usual length, as it was reworded in revision {revision}."
                )
                entry = replace(old.edit(1, definition=text), revision=revision)
                changes.append(saving.change(old, entry, key, revision, "benchmark"))
            entries[key] = entry
        storage.write(draft, entries, changes)


def saves(lexicons):
    """The median time of a save in each lexicon, taken in turns so that a busy machine is fair."""
    times = [[] for _ in lexicons]
    for number in range(SAVES):
        for lexicon, taken in zip(lexicons, times, strict=True):
            edited = lexicon.entry("compter").edit(1, definition=f"Definition {number}")
            taken.append(seconds(lexicon.save_entry, edited))
    return [statistics.median(taken) for taken in times]


def report(engine, empty, full):
    print(
        f"{engine}: a save takes {empty:.3f} s alone, {full:.3f} s among all: {full / empty:.2f}x"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--store", type=Path, help="a file with the build, to save making it")
    parser.add_argument("--neo4j", action="store_true", help="also time the saves on a server")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if not (built := options.store):
            with Lexicon(built := folder / "built") as lexicon:
                lexicon.build(*real_data(*FOLDERS))
        single, empty, full = (
            stack.enter_context(Lexicon(shutil.copy(built, folder / name)))
            for name in ("single", "empty", "full")
        )
        empty.draft_entries("donner")  # the first use imports the code
        processor = time.process_time()
        empty.draft_entries("compter")
        processor = time.process_time() - processor
        times = {verb: seconds(single.draft_entries, verb) for verb in VERBS}
        print(f"Drafting compter took {processor:.2f} s of processor time")
        print("One draft:", ", ".join(f"{verb} {taken:.2f} s" for verb, taken in times.items()))
        many, one = (
            seconds(full.draft_entries, top=1_000, language="fr"),
            statistics.median(times.values()),
        )
        print(f"1,000 drafts: {many:.1f} s, {many / one:.1f} times the median draft", flush=True)
        fill(full)
        counts = (
            full.cypher(f"MATCH (n:{n}) RETURN count(*) AS n").n[0] for n in ("Headword", "Change")
        )
        print("Stored: {:,} entries and {:,} changes".format(*counts))
        report("Embedded", *saves([empty, full]))
        if options.neo4j:
            on_server(stack, [empty, full])


def on_server(stack, lexicons):
    """Only the entries are copied: a save on a server touches nothing else."""
    from neo4j_server import running_server

    server, times = stack.enter_context(running_server()), []
    for lexicon in lexicons:
        server.wipe()
        graph = lexicon._store.graph
        with Lexicon(server.address) as served:
            with served._store.graph.write() as draft:
                entries = storage.read(graph, "language", ["fi", "fr"])
                storage.add(draft, entries.values(), [])
                draft.add(None, {storage.model.CHANGE: graph.stored(storage.model.CHANGE)})
            saves([served])  # the server compiles its plans
            times += saves([served])
    report("Neo4j", *times)


if __name__ == "__main__":
    main()
