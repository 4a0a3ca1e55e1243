"""The export of the entries that a corpus's occurrences realise."""

from typing import Annotated

import typer

from lexgraph import formats
from lexgraph.cli.common import Db, Format, Output, OutputFile, emit, open_lexicon, show

exports = typer.Typer()


@exports.command()
def occurrences(
    language: Annotated[str | None, typer.Option(help="Only this language's corpora.")] = None,
    lexicon: Annotated[
        str | None,
        typer.Option(
            help="The lexicon of the entries.", show_default="the first in which one fits"
        ),
    ] = None,
    file: OutputFile = None,
    db: Db = None,
    output: Output = Format.CSV,
) -> None:
    """Every occurrence of a verb, with its frames and its likeliest entry."""
    with open_lexicon(db) as opened:
        answer = opened.export_occurrences(language, lexicon)
    if output is Format.TABLE and file is None:
        show(answer)
    else:
        emit(opened, (formats.to_json if output is Format.JSON else formats.to_csv)(answer), file)
