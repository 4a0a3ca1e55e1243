"""Commands that make and measure verb classes."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexgraph.analyses.classes.settings import FEATURES, MIN_GROUP_VERBS
from lexgraph.cli.common import (
    Db,
    Format,
    Output,
    TerminalProgress,
    emit,
    open_lexicon,
    show,
)
from lexgraph.formats import records

if TYPE_CHECKING:
    import pandas as pd

commands = typer.Typer()

Top = Annotated[int | None, typer.Option(help="Keep this many, the most stable, instead.")]
Classification = Annotated[
    str | None, typer.Option("--classification", "--name", help="Another than the main one.")
]


@commands.command()
def classify(
    stability: Annotated[
        float | None,
        typer.Option(help="The least stability of a class, if not the paper's or a fitted one."),
    ] = None,
    top: Top = None,
    name: Annotated[
        str | None, typer.Option(help="Keep it beside the main classification, under this name.")
    ] = None,
    prepositions: Annotated[
        bool, typer.Option("--prepositions", help="Frames keep their prepositions.")
    ] = False,
    features: Annotated[
        list[str] | None,
        typer.Option("--with", help=f"More attributes: {', '.join(FEATURES)}."),
    ] = None,
    subtables: Annotated[
        bool, typer.Option("--subtables", help="Divide each LADL table by its columns.")
    ] = False,
    corpus: Annotated[
        str | None,
        typer.Option(metavar="LANGUAGE", help="Classify a corpus's verbs by their learnt frames."),
    ] = None,
    lexicons: Annotated[
        list[str] | None,
        typer.Option(
            "--lexicon", metavar="NAME", help="Classify this lexicon; repeat it for more."
        ),
    ] = None,
    groups: Annotated[
        bool | None,
        typer.Option(help="Whether a class needs a group. A VerbNet's count only if asked."),
    ] = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Build the concept lattice, and select its stable concepts as verb classes."""
    with open_lexicon(db) as lexicon:
        answer = lexicon.classify(
            stability,
            name=name,
            top=top,
            prepositions=prepositions,
            features=" ".join(features or ()),
            subtables=subtables,
            corpus=corpus,
            lexicon=" ".join(lexicons or ()),
            groups=groups,
        )
        show(answer, output)


@commands.command()
def report(
    stability: Annotated[
        list[float] | None,
        typer.Option(help="A threshold in place of the paper's; repeat it for more."),
    ] = None,
    classification: Classification = None,
    plot: Annotated[
        Path | None, typer.Option(help="Also draw the sizes of the classes, in this SVG file.")
    ] = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Measure the classes at several thresholds, beside VerbNet's."""
    with open_lexicon(db) as lexicon:
        answer = lexicon.report(*(stability or ()), classification=classification)
        if plot:
            emit(lexicon, lexicon.report_plot(classification), plot)
        if output is not Format.TABLE:
            show(answer, output)
            return
        show(_upright(answer))
        tables = lexicon.query("classes_per_table", classification=classification)
        if not tables.empty:
            counts = tables.groupby("classes")["ladl"].agg(tables=list).reset_index()
            show(counts, title="Classes per table, in the stored classification")


@commands.command()
def score(
    against: Annotated[str, typer.Argument(help="A lexicon with groups, or a classification.")],
    classification: Classification = None,
    min_verbs: Annotated[
        int, typer.Option(min=1, help="Leave out groups with fewer classified verbs.")
    ] = MIN_GROUP_VERBS,
    each: Annotated[
        bool, typer.Option("--each", help="List each group with its nearest class.")
    ] = False,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Score the classes against a VerbNet, a sheet's groups or other classes."""
    with open_lexicon(db) as lexicon:
        answer = lexicon.score(
            against, classification=classification, min_verbs=min_verbs, each=each
        )
        show(answer, output)


def _upright(answer: "pd.DataFrame") -> "pd.DataFrame":
    """The report with a row for each measure, as the paper prints it."""
    import pandas as pd

    rows = records(answer)
    headings = [f"{row.pop('classification')} {row.pop('stability') or ''}".strip() for row in rows]
    cells = [[name.replace("_", " "), *(row[name] for row in rows)] for name in rows[0]]
    return pd.DataFrame(cells, columns=["", *headings], dtype=object)


@commands.command()
def lattice(
    file: Annotated[Path, typer.Argument(help="A .cxt or .dat file, or a cross table.")],
    stability: Annotated[
        float | None, typer.Option(help="Only concepts this stable; the others are never built.")
    ] = None,
    top: Top = None,
    concepts: Annotated[
        bool, typer.Option("--concepts", help="List the concepts, not their counts.")
    ] = False,
    db: Annotated[str | None, typer.Option(hidden=True)] = None,
    output: Output = Format.TABLE,
) -> None:
    """Find the concepts and covers of any formal context."""
    from lexgraph.lexicon import Lexicon

    with TerminalProgress().step(f"Finding the concepts of {file.name}"):
        answer = Lexicon.lattice(file, stability=stability, top=top, concepts=concepts)
    show(answer, output)
