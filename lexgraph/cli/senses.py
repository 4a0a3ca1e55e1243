"""Commands for what corpora tell: valency, senses, verb families, sketches and comparisons."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from lexgraph import formats
from lexgraph.cli.common import (
    Db,
    Format,
    Output,
    OutputFile,
    emit,
    export_commands,
    open_lexicon,
    show,
)

if TYPE_CHECKING:
    import pandas as pd

commands = typer.Typer()

Lemma = Annotated[str, typer.Argument(metavar="LEMMA", help="A verb, such as pitää or fi:pitää.")]
OneVerb = Annotated[str | None, typer.Argument(metavar="[LEMMA]", help="One verb only.")]
Language = Annotated[str | None, typer.Option(help="One language only, such as fi.")]
Heads = Annotated[int | None, typer.Option(help="The most heads to show in a slot.")]
_MEASURES = "The argumenthood measure: cues, or the paper's tfidf."


@commands.command()
def cluster(
    language: Language = None,
    measure: Annotated[str | None, typer.Option(help=_MEASURES)] = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Find argumenthood, senses, verb families and sketches in the corpora."""
    with open_lexicon(db) as lexicon:
        show(lexicon.cluster(language, measure), output)


@commands.command()
def valency(
    verb: OneVerb = None,
    language: Language = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Show the frames that the corpora establish. As CSV, they are a sheet for `import lexicon`."""
    with open_lexicon(db) as lexicon:
        answer = lexicon.valency(verb, language)
    if output is not Format.JSON:
        lines = ("\n" if output is Format.TABLE else " | ").join
        answer["heads"] = [
            lines(f"{slot} {words}" for slot, words in zip(*pair, strict=True) if words)
            for pair in zip(answer.pop("slots"), answer["heads"], strict=True)
        ]
    show(answer, output)


@commands.command()
def senses(
    verb: Lemma,
    distance: Annotated[
        float | None,
        typer.Option(help="0 gives every minimal frame, 1 a single sense."),
    ] = None,
    argumenthood: Annotated[
        float | None,
        typer.Option(help="Show the slots that score at least this, 0 to 1."),
    ] = None,
    source: Annotated[str | None, typer.Option(help="Count in this corpus only.")] = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Show a verb's senses, each with its slots, typical heads and examples."""
    with open_lexicon(db) as lexicon:
        answer = lexicon.senses(verb, distance, argumenthood, source)
    if output is not Format.JSON:
        lines = ("\n" if output is Format.TABLE else " | ").join
        answer["slots"] = [lines(map(_slot_line, slots)) for slots in answer["slots"]]
        answer["examples"] = [lines(examples) for examples in answer["examples"]]
    show(answer, output)


@commands.command()
def units(
    verb: OneVerb = None, language: Language = None, db: Db = None, output: Output = Format.TABLE
) -> None:
    """List the pronominal verbs, particle verbs and idioms of the corpora."""
    with open_lexicon(db) as lexicon:
        show(lexicon.units(verb, language), output)


@commands.command()
def families(
    verb: Annotated[
        str | None, typer.Argument(metavar="[LEMMA]", help="List this verb's nearest neighbours.")
    ] = None,
    distance: Annotated[
        float | None,
        typer.Option(help="0 leaves every verb alone, 1 gives one family."),
    ] = None,
    language: Language = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Show the families of verbs that take like complements, or a verb's neighbours."""
    with open_lexicon(db) as lexicon:
        if verb is None:
            show(lexicon.families(language, distance), output)
            return
        verb = verb if language is None or ":" in verb else f"{language}:{verb}"
        if output is Format.TABLE:
            show(lexicon.family(verb, distance), output, "Family")
        show(lexicon.neighbours(verb), output, "Nearest verbs")


@commands.command()
def sketch(verb: Lemma, heads: Heads = None, db: Db = None, output: Output = Format.TABLE) -> None:
    """Show a verb's or a unit's heads slot by slot, ranked by logDice."""
    with open_lexicon(db) as lexicon:
        answer = lexicon.sketch(verb, heads)
    show(_by_slot(answer) if output is Format.TABLE else answer, output)


@commands.command()
def compare(
    verb: Lemma,
    other: Annotated[str | None, typer.Argument(metavar="[OTHER]", help="A second verb.")] = None,
    source: Annotated[
        list[str] | None,
        typer.Option(help="A corpus. Give two to compare the first side's with the second's."),
    ] = None,
    heads: Heads = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Compare the slots and heads of two verbs, or of one verb in two corpora."""
    with open_lexicon(db) as lexicon:
        answer = lexicon.compare(verb, other, source or (), heads)
    first, second = (
        f"{side['verb']} in {side['source'] or 'all corpora'} ({side['occurrences']:,})"
        for side in answer.attrs["sides"]
    )
    show(answer, output, f"first: {first}; second: {second}")


@export_commands.command("complements")
def export_complements(
    language: Language = None,
    measure: Annotated[
        str | None, typer.Option(help=_MEASURES, show_default="that of the last `cluster`")
    ] = None,
    file: OutputFile = None,
    db: Db = None,
    output: Output = Format.CSV,
) -> None:
    """Every complement in the corpora, with its argumenthood."""
    with open_lexicon(db) as lexicon:
        answer = lexicon.export_complements(language, measure)
    if output is Format.TABLE and file is None:
        show(answer)
    else:
        emit(lexicon, (formats.to_json if output is Format.JSON else formats.to_csv)(answer), file)


def _slot_line(slot: dict[str, Any]) -> str:
    return f"{slot['slot']} ({slot['count']}) {', '.join(slot['heads'])}".strip()


def _by_slot(answer: "pd.DataFrame") -> "pd.DataFrame":
    """One row a slot, as a printed sketch has it."""
    slots = ["slot", "slot_count", "share", "argumenthood"]
    heads = [f"{head} {count}" for head, count in zip(answer["head"], answer["count"], strict=True)]
    grouped = answer.assign(heads=heads).groupby(slots, sort=False, dropna=False)
    return grouped["heads"].agg(", ".join).reset_index()
