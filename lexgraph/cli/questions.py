"""Commands that ask the lexicon questions."""

import sys
from typing import Annotated

import typer

from lexgraph.cli.common import Db, Format, Output, open_lexicon, show
from lexgraph.errors import UsageError
from lexgraph.queries.catalogue import find_query

commands = typer.Typer()


@commands.command()
def query(
    name: Annotated[str | None, typer.Argument(help="Without it, list the questions.")] = None,
    parameters: Annotated[list[str] | None, typer.Argument(metavar="[KEY=VALUE]...")] = None,
    show_cypher: Annotated[
        bool, typer.Option("--show-cypher", "--show", help="Print the Cypher, not the answer.")
    ] = False,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """List or run the stored questions."""
    if name and show_cypher and not parameters:
        sys.stdout.write(find_query(name).text)
        return
    with open_lexicon(db) as lexicon:
        if name is None:
            show(lexicon.queries(), output)
        elif show_cypher:
            print(lexicon.query(name, **_pairs(parameters)).attrs["cypher"])
        else:
            show(lexicon.query(name, **_pairs(parameters)), output)


@commands.command()
def cypher(
    text: Annotated[str, typer.Argument(help="One statement; - reads it from standard input.")],
    write: Annotated[bool, typer.Option("--write", help="Let it change the lexicon.")] = False,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Run your own Cypher. It is read-only unless you say otherwise."""
    with open_lexicon(db) as lexicon:
        show(lexicon.cypher(sys.stdin.read() if text == "-" else text, write=write), output)


def _pairs(parameters: list[str] | None) -> dict[str, str]:
    """Each KEY=VALUE. A key that is given again adds to a list."""
    pairs: dict[str, str] = {}
    for parameter in parameters or []:
        key, equals, value = parameter.partition("=")
        if not equals:
            raise UsageError(f"Write a parameter as KEY=VALUE, such as table=4, not '{parameter}'.")
        pairs[key] = f"{pairs[key]} {value}" if key in pairs else value
    return pairs
