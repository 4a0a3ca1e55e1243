"""The command that proposes thematic roles."""

import typer

from lexgraph.cli.common import Db, Format, Output, open_lexicon, show

commands = typer.Typer()


@commands.command()
def link(db: Db = None, output: Output = Format.TABLE) -> None:
    """Propose a role for each complement of each class, and show how many frames are linked.

    Read the result with `query class_linking`, `verb_linking`, `grids`, `role_realisations`,
    `ambiguous_frames` and `deciding_prepositions`.
    """
    with open_lexicon(db) as lexicon:
        show(lexicon.link(), output)
