"""Commands that back a lexicon up, move it, and take it to Neo4j Browser."""

from pathlib import Path
from typing import Annotated

import typer

from lexgraph.cli.common import Db, Format, Output, messages, open_lexicon, show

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


@commands.command()
def browser(
    folder: Annotated[Path, typer.Argument(help="Where to write the files.")] = Path("browser"),
    table: Annotated[str, typer.Option(help="The table that the queries show.")] = "4",
    verb: Annotated[str, typer.Option(help="The verb that they show.")] = "toucher",
    db: Db = None,
) -> None:
    """Write a style sheet and saved queries for Neo4j Browser."""
    with open_lexicon(db) as lexicon:
        print(*lexicon.browser_files(folder, table=table, verb=verb), sep="\n")
    messages.print(
        "Open Neo4j Browser (http://127.0.0.1:7474 after `make neo4j`), sign in, and drag each "
        "file into its window. The .grass file sets captions and colours; for a .cypher file, "
        "choose Save to favorites."
    )
