"""Commands that look for gaps and faults in the lexicon."""

from typing import Annotated

import typer

from lexgraph.cli.classes import Classification
from lexgraph.cli.common import Db, Format, Output, open_lexicon, show

commands = typer.Typer()
audit = typer.Typer(help="Look for gaps and faults in the lexicon.", no_args_is_help=True)
commands.add_typer(audit, name="audit")

Lexicons = Annotated[
    list[str] | None,
    typer.Option(
        "--lexicon",
        help="A lexicon to audit; repeat it for several of one language.",
        show_default="Dicovalence with the LADL tables, or the only one",
    ),
]


@audit.command()
def frames(
    top: Annotated[int, typer.Option(min=1, help="How many frames to suggest a verb.")] = 3,
    verb: Annotated[str | None, typer.Option(help="Only this verb.")] = None,
    names: Lexicons = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """List the frames that verbs probably lack, those that matter most first."""
    with open_lexicon(db) as lexicon:
        show(lexicon.audit_frames(top, verb=verb, lexicon=names), output)


@audit.command()
def evidence(
    verb: str, frame: str, names: Lexicons = None, db: Db = None, output: Output = Format.TABLE
) -> None:
    """List the verbs that the evidence for a verb's frame counts."""
    with open_lexicon(db) as lexicon:
        answer = lexicon.audit_evidence(verb, frame, lexicon=names)
        show(answer, output, answer.attrs["evidence"])


@audit.command()
def sentences(verb: str, frame: str, db: Db = None, output: Output = Format.TABLE) -> None:
    """List the corpus sentences that have a suggested frame."""
    with open_lexicon(db) as lexicon:
        show(lexicon.query("suggestion_sentences", verb=verb, frame=frame), output)


@audit.command()
def implications(
    confidence: Annotated[float, typer.Option(help="The share that must obey a rule.")] = 0.9,
    min_verbs: Annotated[int, typer.Option(min=1, help="The fewest verbs a rule is about.")] = 20,
    names: Lexicons = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """List the rules that nearly all verbs obey, with their exceptions."""
    with open_lexicon(db) as lexicon:
        show(lexicon.audit_implications(confidence, min_verbs, lexicon=names), output)


@audit.command()
def uncovered_verbs(
    classification: Classification = None, db: Db = None, output: Output = Format.TABLE
) -> None:
    """List the verbs that were classified and are in no class."""
    with open_lexicon(db) as lexicon:
        show(lexicon.query("uncovered_verbs", classification=classification), output)


@audit.command()
def uncovered_frames(
    classification: Classification = None, db: Db = None, output: Output = Format.TABLE
) -> None:
    """List the frames that verbs have and no class has."""
    with open_lexicon(db) as lexicon:
        show(lexicon.query("uncovered_frames", classification=classification), output)


@audit.command()
def one_resource(db: Db = None, output: Output = Format.TABLE) -> None:
    """List the verbs that only Dicovalence has, or only the LADL tables."""
    with open_lexicon(db) as lexicon:
        show(lexicon.query("one_resource_verbs"), output)


@audit.command()
def links(db: Db = None, output: Output = Format.TABLE) -> None:
    """List the links to entries that do not exist."""
    with open_lexicon(db) as lexicon:
        show(lexicon.query("dangling_links"), output)
