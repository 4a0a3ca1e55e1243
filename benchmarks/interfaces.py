"""Times every command, API call and page on each of the given lexicons, as a Markdown table.

    LEXGRAPH_SHARED=... python benchmarks/interfaces.py TITLE=DB [TITLE=DB ...]

Each lexicon holds the real French resources, Verb∋Net and a Finnish corpus. Give copies: notes and
analyses are written. A command is a whole process; an API call is made warm, if under 10 s.
"""

import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

import httpx
from pages import page_times, views
from stores import real_data, seconds

# isort: split
from web_server import serving

from lexgraph import Lexicon
from lexgraph.sources.api import SAMPLE

SLOW_SECONDS = 2


def reads(verb, folder):
    context = real_data("contexts")[0] / "bob-ross.cxt"
    return {
        "sources": lambda x: x.sources(),
        "query classes": lambda x: x.query("classes"),
        "query polysemy table=4": lambda x: x.query("polysemy", table=4),
        "cypher 'RETURN 1'": lambda x: x.cypher("RETURN 1"),
        "verb toucher": lambda x: x.verb("toucher"),
        f"verb {verb}": lambda x: x.verb(verb),
        "query compare_classifications first=default second=default": lambda x: x.query(
            "compare_classifications", first="default", second="default"
        ),
        "report": lambda x: x.report(),
        f"lattice {context}": lambda x: x.lattice(context),
        "audit frames": lambda x: x.audit_frames(),
        "audit evidence irriter SUJ:NP": lambda x: x.audit_evidence("irriter", "SUJ:NP"),
        "audit implications": lambda x: x.audit_implications(),
        "audit uncovered-verbs": lambda x: x.query("uncovered_verbs"),
        "audit uncovered-frames": lambda x: x.query("uncovered_frames"),
        "audit one-resource": lambda x: x.query("one_resource_verbs"),
        "audit links": lambda x: x.query("dangling_links"),
        "note list": lambda x: x.notes(),
        "note lost": lambda x: x.lost_notes(),
        "objects": lambda x: x.objects(),
        f"objects {verb} --nouns": lambda x: x.object_nouns(verb),
        f"query sentences verb={verb}": lambda x: x.query("sentences", verb=verb),
        f"senses {verb}": lambda x: x.senses(verb),
        f"sketch {verb}": lambda x: x.sketch(verb),
        f"compare {verb} ottaa": lambda x: x.compare(verb, "ottaa"),
        "families": lambda x: x.families(),
        "export verbnet": lambda x: x.export_verbnet(),
        "export context": lambda x: x.export_context(),
        "export graphml": lambda x: x.export_graphml(),
        "export svg --table 4": lambda x: x.export_svg("4"),
        "browser": lambda x: x.browser_files(folder),
    }


def calls_without_a_command(verb):
    return {
        "search": lambda x: x.search("tou"),
        "neighbours": lambda x: x.neighbours(verb),
        "object_examples": lambda x: x.object_examples(verb),
        "object_summary": lambda x: x.object_summary(),
        "report_plot": lambda x: x.report_plot(),
    }


def writes(lexicon, folder):
    corpus, number = SAMPLE / "finnish", count()
    first, second = lexicon.query("classes", tables="4").id[:2]
    moved, undone = (lexicon.comment("To revise", class_id=first).number[0] for _ in range(2))
    return {
        "note add --verb toucher Checked": lambda x: x.comment("Checked", verb="toucher"),
        "note add-frame toucher SUJ:NP": lambda x: x.add_frame("toucher", "SUJ:NP"),
        "note reject-frame toucher SUJ:NP": lambda x: x.reject_frame("toucher", "SUJ:NP"),
        f"note name {first} Name": lambda x: x.name_class(first, "Name"),
        f"note move {moved} --to {second}": None,
        f"note undo {undone}": None,
        f"note set-role {first} SUJ Agent": lambda x: x.set_role(first, "SUJ", "Agent"),
        f"note reject-role {first} SUJ Agent": lambda x: x.reject_role(first, "SUJ", "Agent"),
        "classify": lambda x: x.classify(),
        "link": lambda x: x.link(),
        "build": lambda x: x.build(),
        "cluster": lambda x: x.cluster(),
        "export complements": lambda x: x.export_complements(),
        f"import corpus {corpus}": None,
        "remove fi_sample": None,
        "dump dumped": lambda x: x.dump(Path(folder, f"dump{next(number)}")),
        "copy --to copied.lexgraph": None,
        "restore dumped --replace": None,
    }


def typical(job, *arguments, **options):
    """The time of one slow run, or the median of three more if it is quick."""
    first = seconds(job, *arguments, **options)
    if first > SLOW_SECONDS:
        return first
    return statistics.median(seconds(job, *arguments, **options) for _ in range(3))


def page_rows(db, verb):
    draws = views(db) | {
        f"{view} of VERB": lambda view=view: f"/{view}/{verb}"
        for view in ("verb", "senses", "objects")
    }
    with serving(db) as site:
        times = page_times(site, draws, 5)
        with httpx.Client(base_url=site, headers={"Origin": site}, timeout=300) as client:

            def save():
                form = {"verb": "toucher", "text": "Checked"}
                assert client.post("/edit/comment", data=form).status_code == 303

            times["saving a note"] = []
            for _ in range(3):
                time.sleep(3)  # the writer types
                times["saving a note"].append(1000 * seconds(save))
    for kind, each in times.items():
        yield f"Page: {kind}", f"{statistics.median(each):,.0f} ms"


def measure(db):
    with tempfile.TemporaryDirectory() as folder, Lexicon(db) as lexicon:

        def command(text):
            arguments = [sys.executable, "-m", "lexgraph", *shlex.split(text)]
            arguments += [] if text.startswith("lattice") else ["--db", db]
            subprocess.run(arguments, cwd=folder, check=True, capture_output=True)

        def warm(call):
            return f"{1000 * typical(call, lexicon):,.0f} ms"

        def command_rows(jobs):
            for text, call in jobs.items():
                whole = seconds(command, text)
                title = " ".join(Path(word).name for word in text.replace(verb, "VERB").split())
                title = re.sub(r"\b(move|undo) \d+", r"\1 N", title)
                title = re.sub(r"(note name|-role|--to) \w{10}\b", r"\1 CLASS", title)
                by_call = f" / {warm(call)}" if call and whole < 10 else ""
                yield f"`{title}`", f"{whole:.1f} s{by_call}"

        verb = lexicon.query("frequencies", language="fi", limit=1).verb[0]
        yield from command_rows(reads(verb, folder))
        for name, call in calls_without_a_command(verb).items():
            yield f"`Lexicon.{name}`", warm(call)
        yield from page_rows(db, verb)
        yield from command_rows(writes(lexicon, folder))


def main(*arguments):
    columns = {}
    for title, db in (each.split("=", 1) for each in arguments):
        columns[title] = {}
        for row, cell in measure(db):
            print(title, row, cell, sep=" | ", file=sys.stderr, flush=True)
            columns[title][row] = cell
    print("| Command / API call |", " | ".join(columns), "|")
    print("| --- |" + " ---: |" * len(columns))
    for row in next(iter(columns.values())):
        print(f"| {row} |", " | ".join(column[row] for column in columns.values()), "|")


if __name__ == "__main__":
    main(*sys.argv[1:])
