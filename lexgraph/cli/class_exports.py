"""Commands that export verb classes."""

from typing import TYPE_CHECKING, Annotated

import typer

from lexgraph.cli.common import (
    Db,
    OutputFile,
    emit,
    open_lexicon,
)

if TYPE_CHECKING:
    pass

from lexgraph.cli.classes import Classification

exports = typer.Typer()

Table = Annotated[str | None, typer.Option(help="Only the classes of this LADL table.")]


@exports.command("verbnet")
def export_verbnet(
    table: Table = None,
    classification: Classification = None,
    file: OutputFile = None,
    db: Db = None,
) -> None:
    """The classes as VerbNet XML, which `import verbnet` reads back."""
    with open_lexicon(db) as lexicon:
        emit(lexicon, lexicon.export_verbnet(table, classification), file)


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
