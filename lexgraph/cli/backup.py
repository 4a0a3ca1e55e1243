"""Commands that back a lexicon up and move it."""

from pathlib import Path
from typing import Annotated

import typer

from lexgraph.cli.common import Db, Format, Output, open_lexicon, show

commands = typer.Typer()

Replace = Annotated[bool, typer.Option("--replace", help="Discard the lexicon that is there.")]


@commands.command()
def dump(
    folder: Annotated[Path, typer.Argument(help="A new folder.")],
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Write the lexicon as Parquet files and a manifest."""
    with open_lexicon(db) as lexicon:
        show(lexicon.dump(folder), output)


@commands.command()
def restore(
    folder: Annotated[Path, typer.Argument(help="A folder made by dump.")],
    replace: Replace = False,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Check a dump, then load it."""
    with open_lexicon(db) as lexicon:
        show(lexicon.restore(folder, replace=replace), output)


@commands.command()
def copy(
    to: Annotated[str, typer.Option(help="A file, or a bolt:// or neo4j:// address.")],
    replace: Replace = False,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Copy the lexicon to another file or server."""
    with open_lexicon(db) as lexicon:
        show(lexicon.copy(to, replace=replace), output)
