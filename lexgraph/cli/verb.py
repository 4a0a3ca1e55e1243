"""The command that shows one verb."""

from typing import Annotated

import typer

from lexgraph.cli.common import Db, Format, Output, open_lexicon, show
from lexgraph.formats import records

ROWS_IN_A_SECTION = 10

commands = typer.Typer()


@commands.command()
def verb(
    lemma: Annotated[str, typer.Argument(help="Such as toucher, or fr:toucher.")],
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Show all that is known about a verb."""
    import pandas as pd

    with open_lexicon(db) as lexicon:
        sections = lexicon.verb(lemma, limit=ROWS_IN_A_SECTION if output is Format.TABLE else None)
    if output is Format.TABLE:
        for title, answer in sections.items():
            show(answer, title=title.capitalize())
    else:
        rows = [
            {"section": title, **row} for title, each in sections.items() for row in records(each)
        ]
        show(pd.DataFrame(rows, dtype=object), output)
