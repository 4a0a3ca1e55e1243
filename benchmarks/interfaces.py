"""Times every command, API call and page on each of the given lexicons, as a Markdown table.

    LEXGRAPH_SHARED=... python benchmarks/interfaces.py [--reads] TITLE=DB [TITLE=DB ...]

Each lexicon holds the real French resources and a Finnish corpus. Give copies: unless --reads is
given, notes and analyses are written. A command is a whole process; an API call is made warm.
"""

import shlex
import statistics
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

from pages import page_times, views
from stores import real_data, seconds

# isort: split
from web_server import serving

from lexgraph import Lexicon
from lexgraph.api.sources import SAMPLE

SLOW_SECONDS = 3


def reads(verb, folder):
    context = real_data("contexts")[0] / "bob-ross.cxt"
    return {
        "sources": lambda x: x.sources(),
        "query classes": lambda x: x.query("classes"),
        "query polysemy table=4": lambda x: x.query("polysemy", table=4),
        "cypher 'RETURN 1'": lambda x: x.cypher("RETURN 1"),
        "verb toucher": lambda x: x.verb("toucher"),
        f"verb {verb}": lambda x: x.verb(verb),
        "report": lambda x: x.report(),
        f"lattice {context}": lambda x: x.lattice(context),
        "audit frames": lambda x: x.audit_frames(),
        "audit evidence irriter SUJ:NP": lambda x: x.audit_evidence("irriter", "SUJ:NP"),
        "audit implications": lambda x: x.audit_implications(),
        "note list": lambda x: x.notes(),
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


def writes(folder):
    corpus, number = SAMPLE / "finnish", count()
    return {
        "note add --verb toucher Checked": lambda x: x.comment("Checked", verb="toucher"),
        "note add-frame toucher SUJ:NP": lambda x: x.add_frame("toucher", "SUJ:NP"),
        "classify": lambda x: x.classify(),
        "link": lambda x: x.link(),
        "cluster": lambda x: x.cluster(),
        "export complements": lambda x: x.export_complements(),
        f"import corpus {corpus}": None,
        "remove fi_sample": None,
        "dump dumped": lambda x: x.dump(Path(folder, f"dump{next(number)}")),
        "restore dumped --replace": None,
    }


def typical(job, *arguments, **options):
    """The time of one slow run, or the median of three more if it is quick."""
    first = seconds(job, *arguments, **options)
    if first > SLOW_SECONDS:
        return first
    return statistics.median(seconds(job, *arguments, **options) for _ in range(3))


def measure(db, reads_only):
    times = {}
    with tempfile.TemporaryDirectory() as folder, Lexicon(db) as lexicon:

        def command(text):
            arguments = [sys.executable, "-m", "lexgraph", *shlex.split(text)]
            arguments += [] if text.startswith("lattice") else ["--db", db]
            subprocess.run(arguments, cwd=folder, check=True, capture_output=True)

        verb = lexicon.query("frequencies", language="fi", limit=1).verb[0]
        jobs = reads(verb, folder) | ({} if reads_only else writes(folder))
        for text, call in jobs.items():
            whole = seconds(command, text)
            title = " ".join(Path(word).name for word in text.replace(verb, "VERB").split())
            is_timed = call and whole < 10 * SLOW_SECONDS
            times[f"`{title}`"] = f"{whole:.1f} s" + (
                f" / {1000 * typical(call, lexicon):,.0f} ms" if is_timed else ""
            )
    draws = views(db)
    draws |= {
        f"{view} of VERB": lambda view=view: f"/{view}/{verb}"
        for view in ("verb", "senses", "objects")
    }
    with serving(db) as site:
        for kind, each in page_times(site, draws, 5).items():
            times[f"Page: {kind}"] = f"{statistics.median(each):,.0f} ms"
    return times


def main(*arguments):
    stores = dict(each.split("=", 1) for each in arguments if each != "--reads")
    columns = [measure(db, "--reads" in arguments) for db in stores.values()]
    print("| Command / API call |", " | ".join(stores), "|")
    print("| --- |" + " ---: |" * len(stores))
    for row in columns[0]:
        print(f"| {row} |", " | ".join(column[row] for column in columns), "|")


if __name__ == "__main__":
    main(*sys.argv[1:])
