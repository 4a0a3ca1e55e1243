"""Commands that export verb classes."""

from pathlib import Path
from typing import Annotated

import typer

from lexgraph.cli.classes import Classification
from lexgraph.cli.common import Db, OutputFile, emit, messages, open_lexicon

exports = typer.Typer()

Table = Annotated[str | None, typer.Option(help="Only the classes of this LADL table.")]


@exports.command("verbnet")
def export_verbnet(
    table: Table = None,
    classification: Classification = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            help="A file, or a folder: one that exists, or a new name without a suffix.",
        ),
    ] = None,
    db: Db = None,
) -> None:
    """The classes as VerbNet XML. A folder gets a file for each top class, as NLTK reads them."""
    with open_lexicon(db) as lexicon:
        if output and (output.is_dir() or not (output.exists() or output.suffix)):
            files = lexicon.export_verbnet_folder(output, table, classification)
            messages.print(f"Top classes written to {output}: {len(files)}")
        else:
            emit(lexicon, lexicon.export_verbnet(table, classification), output)


@exports.command("context")
def export_context(
    classification: Classification = None, file: OutputFile = None, db: Db = None
) -> None:
    """The verbs and their attributes as a .cxt file, for other FCA tools."""
    with open_lexicon(db) as lexicon:
        emit(lexicon, lexicon.export_context(classification), file)


@exports.command("graphml")
def export_graphml(
    table: Table = None,
    classification: Classification = None,
    file: OutputFile = None,
    db: Db = None,
) -> None:
    """The hierarchy of the classes as GraphML, for Gephi, yEd or networkx."""
    with open_lexicon(db) as lexicon:
        emit(lexicon, lexicon.export_graphml(table, classification), file)


@exports.command("svg")
def export_svg(
    table: Table = None,
    classification: Classification = None,
    file: OutputFile = None,
    db: Db = None,
) -> None:
    """The hierarchy of the classes as a diagram."""
    with open_lexicon(db) as lexicon:
        emit(lexicon, lexicon.export_svg(table, classification), file)
