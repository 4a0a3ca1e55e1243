"""Commands that ask the lexicon questions."""

import sys
from typing import Annotated

import typer

from lexgraph.cli.common import Db, Format, Output, open_lexicon, show
from lexgraph.errors import UsageError
from lexgraph.statements import MAX_GIGABYTES, MAX_SECONDS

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
        from lexgraph.queries.catalogue import find_query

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
    write: Annotated[
        bool, typer.Option("--write", help="Let it change a lexicon on Neo4j.")
    ] = False,
    max_seconds: Annotated[float, typer.Option(help="Stop it after this long.")] = MAX_SECONDS,
    max_gigabytes: Annotated[
        float, typer.Option(help="Stop it when it needs more memory.")
    ] = MAX_GIGABYTES,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Run your own Cypher. It is read-only unless you say otherwise."""
    from lexgraph.statements.worker import start_early

    start_early(db or "")
    if text == "-":
        text = sys.stdin.buffer.read().decode("utf-8-sig", "surrogateescape")
    with open_lexicon(db) as lexicon:
        answer = lexicon.cypher(
            text, write=write, max_seconds=max_seconds, max_gigabytes=max_gigabytes
        )
    show(answer, output)


@commands.command()
def model(db: Db = None, output: Output = Format.TABLE) -> None:
    """List the labels and edges that Cypher can name, with their counts and properties."""
    with open_lexicon(db) as lexicon:
        show(lexicon.model(), output)


def _pairs(parameters: list[str] | None) -> dict[str, str]:
    """Each KEY=VALUE. A key that is given again adds to a list."""
    pairs: dict[str, str] = {}
    for parameter in parameters or []:
        key, equals, value = parameter.partition("=")
        if not equals:
            raise UsageError(f"Write a parameter as KEY=VALUE, such as table=4, not '{parameter}'.")
        pairs[key] = f"{pairs[key]} {value}" if key in pairs else value
    return pairs
