"""The command that shows one verb."""

from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.text import Text

from lexgraph.cli.common import Db, Format, Output, messages, open_lexicon, printable, show
from lexgraph.formats import records

if TYPE_CHECKING:
    import pandas as pd

ROWS_IN_A_SECTION = 10
# What stands beside the readings without --all, and how many rows of it.
_BRIEF = {"missing frames": 3, "suggestions": 3, "notes": ROWS_IN_A_SECTION}
_BRIEF_COLUMNS = {
    "missing frames": ["reading", "frame", "count", "listed_in"],
    "suggestions": ["words", "frame", "score", "count"],
    "notes": ["number", "note", "author", "time"],
}

commands = typer.Typer()


@commands.command()
def verb(
    lemma: Annotated[str, typer.Argument(help="Such as toucher, or fr:toucher.")],
    everything: Annotated[
        bool, typer.Option("--all", help="Also the frames, classes, sketch and similar verbs.")
    ] = False,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Show each reading of a verb once, with its roles, frequency and examples."""
    import pandas as pd

    with open_lexicon(db) as lexicon:
        sections = lexicon.verb(lemma, limit=ROWS_IN_A_SECTION if output is Format.TABLE else None)
    if output is not Format.TABLE:
        rows = [
            {"section": title, **row} for title, each in sections.items() for row in records(each)
        ]
        show(pd.DataFrame(rows, dtype=object), output)
    elif everything or "overview" not in sections:
        for title, answer in sections.items():
            show(answer, title=title.capitalize())
    else:
        _show_briefly(sections)


def _show_briefly(sections: dict[str, "pd.DataFrame"]) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = max(console.width, 160)
    readings = records(sections["overview"])
    for place, (lexicon, rows) in enumerate(groupby(readings, lambda row: row["lexicon"])):
        title = f"Further readings in {lexicon}" if place else f"Readings in {lexicon}"
        console.print(printable(title), style="bold")
        for row in rows:
            for line in [_one_line(row)] if place else _lines(row):
                console.print(line, no_wrap=True, overflow="ellipsis")
        console.print()
    # Where no entry can be counted, the corpus's own frames tell how the verb is used.
    if "valency" in sections and all(row["count"] is None for row in readings):
        show(sections["valency"][["frame", "count", "share", "example"]], title="Valency")
    for title, size in _BRIEF.items():
        if title in sections:
            show(sections[title][_BRIEF_COLUMNS[title]].head(size), title=title.capitalize())
    if rest := [title for title in sections if title not in ("overview", "readings", *_BRIEF)]:
        messages.print(f"--all adds: {', '.join(rest)}.", style="dim")


def _lines(row: dict[str, Any]) -> list[Text]:
    """A reading of the principal lexicon. = marks a sure match, and ≈ a likely one."""
    count = "" if row["count"] is None else f"{row['count']:,.0f}"
    count = "<1" if count == "0" and row["count"] else count
    roles = f"[{', '.join(row['roles'])}]" if row["roles"] else None
    signs = {"=": row["aligned"], "≈": row["likely"]}
    partners = [f"{sign} {', '.join(entries)}" for sign, entries in signs.items() if entries]
    examples = [each for each in (row["example"], *row["sentences"][:1]) if each]
    lines = [
        _line(count, (row["words"], "bold"), (row["gloss"], ""), (roles, "cyan")),
        _line("", (row["entry"], "dim"), *((each, "dim") for each in partners)),
    ]
    return [*lines, _line("", (" | ".join(examples), "italic"))] if examples else lines


def _one_line(row: dict[str, Any]) -> Text:
    described = (row["words"], "bold"), (row["gloss"], ""), (row["example"], "italic")
    return _line("", (row["entry"], "dim"), *described)


def _line(count: str, *pieces: tuple[str | None, str]) -> Text:
    shown = [Text(printable(" ".join(text.split())), style) for text, style in pieces if text]
    return Text("  ").join([Text(f"{count:>5}"), *shown])
