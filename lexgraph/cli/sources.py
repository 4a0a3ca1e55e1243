"""Commands that fill and empty the lexicon."""

from pathlib import Path
from typing import Annotated

import typer

from lexgraph.cli.common import Db, Format, Output, messages, open_lexicon, show
from lexgraph.errors import UsageError

commands = typer.Typer()

Language = Annotated[
    str | None,
    typer.Option(help="A code, a name or a .toml description, if the files do not tell."),
]
SkipBad = Annotated[
    bool, typer.Option("--skip-bad", help="Leave out faulty sentences, and list them.")
]
MaxPerVerb = Annotated[
    int | None,
    typer.Option(min=1, help="Keep a sample of this many occurrences a verb. Counts stay exact."),
]
Scheduler = Annotated[
    str | None, typer.Option(help="The address of a Dask scheduler to read corpora on.")
]
Replace = Annotated[
    bool,
    typer.Option("--replace", help="Replace what is stored, even if most of it is then gone."),
]
AllowOverlap = Annotated[
    bool, typer.Option("--allow-overlap", help="Take a corpus though it repeats another.")
]


@commands.command()
def build(
    paths: Annotated[list[Path] | None, typer.Argument(help="Files or folders.")] = None,
    fetch: Annotated[
        bool, typer.Option("--fetch", help="Download the open resources, and import them too.")
    ] = False,
    language: Language = None,
    skip_bad: SkipBad = False,
    max_per_verb: MaxPerVerb = None,
    scheduler: Scheduler = None,
    replace: Replace = False,
    allow_overlap: AllowOverlap = False,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Import all that is recognised, and run every analysis that applies."""
    with open_lexicon(db) as lexicon:
        if fetch:
            from lexgraph.sources.downloads import catalogue

            fetched = lexicon.fetch(*(each.name for each in catalogue() if each.in_build))
            for row in fetched.itertuples():
                messages.print(f"{row.credit}: {row.licence}, {row.home}")
            paths = [*map(Path, fetched.folder.unique()), *(paths or [])]
        answer = lexicon.build(
            *(paths or []),
            language=language,
            skip_bad=skip_bad,
            max_per_verb=max_per_verb,
            scheduler=scheduler,
            replace=replace,
            allow_overlap=allow_overlap,
        )
        show(answer, output)
        if output is Format.TABLE:
            for found in map(lexicon.query, ("classifications", "corpora")):
                if len(found):
                    show(found)


@commands.command("import")
def import_(
    kind: Annotated[
        str, typer.Argument(help="lexicon (a sheet), dicovalence, ladl, verbnet, valpal or corpus.")
    ],
    paths: Annotated[list[Path], typer.Argument(help="Files or folders; - is standard input.")],
    language: Language = None,
    name: Annotated[
        str | None, typer.Option(help="The name of the lexicon, LADL table or corpus.")
    ] = None,
    licence: Annotated[
        str | None, typer.Option(help="Its licence, which the exports of entries state.")
    ] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option(
            "--column",
            metavar="FIELD=HEADING",
            help="Where a sheet has its verb, frame, id, gloss, example, group or roles.",
        ),
    ] = None,
    skip_bad: SkipBad = False,
    max_per_verb: MaxPerVerb = None,
    scheduler: Scheduler = None,
    replace: Replace = False,
    allow_overlap: AllowOverlap = False,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Import one kind of resource, and rerun the stored analyses that read it."""
    with open_lexicon(db) as lexicon:
        answer = lexicon.add(
            kind,
            *paths,
            name=name,
            licence=licence,
            columns=dict(map(_field_and_heading, columns or ())),
            language=language,
            skip_bad=skip_bad,
            max_per_verb=max_per_verb,
            scheduler=scheduler,
            replace=replace,
            allow_overlap=allow_overlap,
        )
        show(answer, output)


@commands.command()
def fetch(
    names: Annotated[list[str] | None, typer.Argument(help="Without names, all.")] = None,
    folder: Annotated[
        Path | None,
        typer.Option("--to", show_default="the user's cache", help="Where to put them."),
    ] = None,
    output: Output = Format.TABLE,
) -> None:
    """Download the open resources, and show each one's credit, licence and home."""
    show(open_lexicon(None).fetch(*(names or []), folder=folder), output)


@commands.command()
def sources(db: Db = None, output: Output = Format.TABLE) -> None:
    """List the imported resources."""
    with open_lexicon(db) as lexicon:
        show(lexicon.sources(), output)


@commands.command()
def remove(
    names: Annotated[
        list[str],
        typer.Argument(help="Sources, tables, classes, or analyses such as classes:draft."),
    ],
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Remove sources or parts of them, and rerun the analyses that read them. Notes stay."""
    with open_lexicon(db) as lexicon:
        show(lexicon.remove(*names), output)


def _field_and_heading(column: str) -> tuple[str, str]:
    field, equals, heading = column.partition("=")
    if not equals:
        raise UsageError(f"Write --column as FIELD=HEADING, such as verb=Lemma, not '{column}'.")
    return field.strip().lower(), heading
