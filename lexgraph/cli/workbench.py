"""The two ways in for a newcomer: the tour, and the web pages."""

import shlex
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from lexgraph.cli.common import Db, Format, messages, open_lexicon, show
from lexgraph.cli.entry_text import show_entry

# Each stop: what it shows, its query and parameters, and the columns that fit a terminal.
_TOUR: tuple[tuple[str, str, dict[str, str], list[str]], ...] = (
    ("The classes of table 4", "classes", {"tables": "4"}, ["tables", "frames", "verbs"]),
    ("Classes with two readings", "polysemy", {"table": "4"}, ["tables", "size", "examples"]),
    ("The readings of a verb", "readings", {"verb": "toucher"}, ["ladl", "frames", "example"]),
    ("Who feels what", "verb_linking", {"verb": "irriter"}, ["example", "complement", "role"]),
    ("Frames that may be missing", "suggestions", {"limit": "3"}, ["verb", "frame", "evidence"]),
    (
        "Finnish object marking",
        "objects",
        {"min_count": "3"},
        ["verb", "partitive", "total", "category"],
    ),
    ("The senses of a verb", "senses", {"verb": "pitää"}, ["name", "count", "examples"]),
)

commands = typer.Typer()


@commands.command()
def demo(
    db: Annotated[
        str | None, typer.Option(help="Keep the sample lexicon here, to explore it further.")
    ] = None,
) -> None:
    """Build the bundled sample, and show a tour of answers."""
    from lexgraph.graph.scratch import scratch_folder

    messages.print("Building the model-written sample. The first run also compiles the kernels.")
    with (
        scratch_folder(Path(tempfile.gettempdir(), "lexgraph-demo-")) as folder,
        open_lexicon(db or str(Path(folder, "demo.lexgraph")), notices=False) as lexicon,
    ):
        show(lexicon.build_sample()[["name", "kind", "language"]], title="Sources")
        for title, query, parameters, columns in _TOUR:
            typed = " ".join(f"{name}={value}" for name, value in parameters.items())
            answer = lexicon.query(query, **parameters)[columns]
            show(answer, title=f"{title}: lexgraph query {query} {typed}")
        lexicon.draft_entries("pitää", author="lexgraph demo")
        messages.print(
            "A first version of your own entry: lexgraph entry draft pitää", style="bold"
        )
        drafted = lexicon.entry("pitää")
        show_entry(drafted, lexicon.entry_evidence(drafted), Format.TABLE)
    # As it was started, since its environment may not be active.
    program = shlex.quote(sys.argv[0]) if Path(sys.argv[0]).name == "lexgraph" else "lexgraph"
    kept = shlex.quote(db or "demo.lexgraph")
    first = "" if db else f"{program} demo --db {kept} && "
    messages.print(f"To see it in a browser: {first}{program} serve --db {kept}")


@commands.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    host: Annotated[
        str, typer.Option(help="On any but a loopback address, the pages are read-only.")
    ] = "127.0.0.1",
    names: Annotated[
        list[str] | None, typer.Option("--name", help="A host name that visitors will use.")
    ] = None,
    db: Db = None,
) -> None:
    """Open the lexicon as web pages."""
    from lexgraph.web.app import run

    run(db, host, port, names or [], announce=messages.print)
