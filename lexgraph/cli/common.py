"""The options and the output that all commands share."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console

from lexgraph import formats
from lexgraph.progress import Progress

if TYPE_CHECKING:
    import pandas as pd

    from lexgraph.lexicon import Lexicon

ITEMS_IN_A_CELL = 12
# Laying a table out takes a millisecond a row, and nobody reads this many in a terminal.
ROWS_IN_A_TABLE = 1000


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"


Db = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="LEXGRAPH_DB",
        show_default="lexicon.lexgraph",
        help="A file, or a bolt:// or neo4j:// address.",
    ),
]
Output = Annotated[Format, typer.Option("--format", help="JSON and CSV are never cut short.")]
OutputFile = Annotated[
    Path | None, typer.Option("--output", "-o", help="Write here, not to standard output.")
]

# `lexgraph export WHAT`: each topic adds its own formats.
export_commands = typer.Typer(help="Write results in open formats.", no_args_is_help=True)

messages = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


class TerminalProgress(Progress):
    def __init__(self, notices: bool = True) -> None:
        self._notices = notices
        self._said: set[str] = set()

    @contextmanager
    def step(self, title: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
        from rich import progress

        with progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TimeElapsedColumn(),
            console=messages,
            transient=True,
            disable=not messages.is_terminal,
        ) as bar:
            task = bar.add_task(title, total=total)
            yield lambda amount: bar.advance(task, amount)

    def notice(self, message: str) -> None:
        if self._notices and message not in self._said:
            self._said.add(message)
            messages.print(printable(message), style="yellow")


def open_lexicon(db: str | None, notices: bool = True) -> "Lexicon":
    from lexgraph.lexicon import Lexicon

    return Lexicon(db, TerminalProgress(notices))


def show(answer: "pd.DataFrame", output: Format = Format.TABLE, title: str | None = None) -> None:
    """Prints an answer. Only the table form has a title, and only it may be cut short."""
    if output is Format.JSON:
        sys.stdout.write(formats.to_json(answer))
    elif output is Format.CSV:
        sys.stdout.write(formats.to_csv(answer))
    else:
        _show_table(answer, title)


def emit(lexicon: "Lexicon", text: str, file: Path | None) -> None:
    """Writes an export to its file, or to standard output."""
    if file is None:
        sys.stdout.write(text)
    else:
        lexicon.save(file, text)


def printable(text: str) -> str:
    """Text without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)


def _show_table(answer: "pd.DataFrame", title: str | None) -> None:
    from rich import box
    from rich.table import Table

    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = max(console.width, 160)
    if title:
        console.print(printable(title), style="bold")
    if answer.empty:
        messages.print("No rows.")
        return
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    rows = formats.records(answer.head(ROWS_IN_A_TABLE))
    names = formats.telling_columns(rows) or list(rows[0])
    for name in names:
        is_number = all(isinstance(row[name], int | float | None) for row in rows)
        table.add_column(name, justify="right" if is_number else "left", overflow="fold")
    for row in rows:
        table.add_row(*(printable(_cell(row[name])) for name in names))
    console.print(table, "")
    if len(answer) > ROWS_IN_A_TABLE:
        messages.print(f"{ROWS_IN_A_TABLE:,} of {len(answer):,} rows. --format csv gives them all.")


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.6g}"
    if not isinstance(value, list):
        return formats.cell_text(value)
    items = [formats.cell_text(item) for item in value[:ITEMS_IN_A_CELL]]
    # Frames and sentences get a line each.
    text = ("\n" if any(re.search("[ ,]", item) for item in items) else ", ").join(items)
    return text if len(items) == len(value) else f"{text} … ({len(value)} in all)"
