"""The command line."""

import gc
import io
import sys
import warnings
from importlib.metadata import version
from typing import Annotated, NoReturn

import typer

from lexgraph.cli import (
    attestation,
    audit,
    backup,
    class_exports,
    classes,
    curation,
    entries,
    linking,
    objects,
    parsing,
    questions,
    senses,
    sources,
    verb,
    workbench,
)
from lexgraph.cli.common import export_commands, messages, printable
from lexgraph.cli.interrupts import caused_by_ctrl_c, repeat_swallowed_ctrl_c
from lexgraph.errors import LexgraphError, OutOfDateWarning, UsageError

app = typer.Typer(
    help="A verb lexicon in a graph database. Start with `lexgraph demo`.",
    no_args_is_help=True,
    # The locals of a traceback could hold a password.
    pretty_exceptions_enable=False,
)
# `--help` lists the commands under the task that they serve.
_TASKS = {
    "Start": (workbench,),
    "Bring in lexicons and corpora": (sources, parsing),
    "Ask": (verb, questions),
    "Find classes and roles": (classes, linking),
    "Study a corpus": (senses, objects),
    "Write and check": (entries, curation, audit),
    "Take out and back up": (backup,),
}
for task, topics in _TASKS.items():
    for topic in topics:
        for command in (*topic.commands.registered_commands, *topic.commands.registered_groups):
            command.rich_help_panel = task
        app.add_typer(topic.commands)
export_commands.add_typer(class_exports.exports)
export_commands.add_typer(entries.exports)
export_commands.add_typer(attestation.exports)
app.add_typer(export_commands, name="export", rich_help_panel="Take out and back up")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"lexgraph {version('lexgraph')}")
        raise typer.Exit


@app.callback()
def _global_options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def run() -> None:
    """The `lexgraph` program."""
    # Importing the libraries makes many lasting objects, which are not worth searching for
    # cycles: neither every 700 allocations, nor at the exit.
    gc.set_threshold(100_000)
    sys.unraisablehook = repeat_swallowed_ctrl_c
    try:
        main()
    finally:
        gc.freeze()


def main(arguments: list[str] | None = None) -> None:
    """Runs a command. What the user can put right ends in one message, never a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        # The commands and the pages show it as a notice.
        with warnings.catch_warnings(action="ignore", category=OutOfDateWarning):
            app(arguments, prog_name="lexgraph")
    except BaseException as error:
        if caused_by_ctrl_c(error):
            _stop("Interrupted. No change was left half made.", 130)
        if isinstance(error, MemoryError):
            _stop("Error: out of memory. The lexicon is as it was.", 1)
        if isinstance(error, LexgraphError | OSError):
            _stop(f"Error: {error}", 2 if isinstance(error, UsageError) else 1)
        raise


def _stop(message: str, code: int) -> NoReturn:
    messages.print(printable(message), style="red")
    sys.exit(code)
