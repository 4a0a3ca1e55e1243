"""The command for object marking."""

from typing import Annotated, Any

import typer

from lexgraph.cli.common import Db, Format, Output, open_lexicon, show
from lexgraph.errors import UsageError

commands = typer.Typer()

Tags = list[str] | None
Share = float | None


@commands.command()
def objects(
    verb: Annotated[str | None, typer.Argument(help="One verb, with nouns and examples.")] = None,
    preset: Annotated[
        str | None,
        typer.Option(help="default: every affirmative clause. paper: the paper's filters."),
    ] = None,
    min_count: Annotated[
        int | None, typer.Option(min=0, help="Only verbs with at least this many objects.")
    ] = None,
    partitive: Annotated[Share, typer.Option(help="The share that makes a verb partitive.")] = None,
    total: Annotated[Share, typer.Option(help="The share that makes a verb total.")] = None,
    mood: Annotated[Tags, typer.Option(help="Only these moods: Ind, Cnd, Imp, Pot.")] = None,
    voice: Annotated[Tags, typer.Option(help="Only these voices: Act, Pass.")] = None,
    clause: Annotated[Tags, typer.Option(help="Only these clauses: root, ccomp, advcl…")] = None,
    category: Annotated[str | None, typer.Option(help="Only partitive, total or mixed.")] = None,
    source: Annotated[str | None, typer.Option(help="Count in one corpus only.")] = None,
    language: Annotated[str | None, typer.Option(help="Only this language's verbs.")] = None,
    summary: Annotated[
        bool, typer.Option("--summary", help="Count each category's verbs: the paper's Table 1.")
    ] = False,
    nouns: Annotated[bool, typer.Option("--nouns", help="List all the verb's objects.")] = False,
    examples: Annotated[
        bool, typer.Option("--examples", help="List all the verb's sentences.")
    ] = False,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Sort verbs by the case of their objects: partitive, total or mixed."""
    if summary + nouns + examples > 1:
        raise UsageError("Give only one of --summary, --nouns and --examples.")
    filters: dict[str, Any] = {"preset": preset, "source": source}
    for name, tags in {"moods": mood, "voices": voice, "clauses": clause}.items():
        filters[name] = " ".join(tags) if tags else None
    sorting: dict[str, Any] = {
        "partitive": partitive,
        "total": total,
        "category": category,
        "language": language,
    }
    with open_lexicon(db) as lexicon:
        if summary:
            rows: dict[str, Any] = {} if min_count is None else {"min_counts": [min_count]}
            show(lexicon.object_summary(**rows, verb=verb, **filters, **sorting), output)
        elif nouns or examples:
            if verb is None:
                raise UsageError("--nouns and --examples need a verb: lexgraph objects VERB.")
            listing = lexicon.object_nouns if nouns else lexicon.object_examples
            show(listing(verb, limit="all", **filters), output)
        else:
            show(lexicon.objects(verb, min_count=min_count, **filters, **sorting), output)
            if verb and output is Format.TABLE:
                show(lexicon.object_nouns(verb, limit=10, **filters), title="Frequent objects")
                for kind in ("partitive", "total"):
                    found = lexicon.object_examples(verb, kind=kind, limit=5, **filters)
                    show(found[["noun", "text"]], title=f"With a {kind} object")
