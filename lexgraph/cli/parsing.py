"""The command that parses raw text."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from lexgraph.cli.common import OutputFile, open_lexicon
from lexgraph.errors import UsageError

commands = typer.Typer()


@commands.command()
def parse(
    paths: Annotated[list[Path], typer.Argument(help="Text files.")],
    model: Annotated[str, typer.Option(help="An installed spaCy pipeline, or a folder with one.")],
    file: OutputFile = None,
) -> None:
    """Parse raw text into CoNLL-U, ready for `import corpus`."""
    if file and file.resolve() in [path.resolve() for path in paths]:
        raise UsageError(f"{file} is the text to parse. Give another --output.")
    with open_lexicon(None) as lexicon:
        sentences = lexicon.parse(*paths, model=model)
        if file is None:
            sys.stdout.writelines(sentences)
            return
        # A run that fails must not leave half a corpus, nor cost an earlier one.
        partial = file.with_name(f".{file.name}.partial")
        try:
            with partial.open("w", encoding="utf-8", newline="\n") as stream:
                stream.writelines(sentences)
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)
