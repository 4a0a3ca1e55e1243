"""Commands that record a lexicographer's decisions."""

from typing import TYPE_CHECKING, Annotated

import typer

from lexgraph.cli.common import Db, Format, Output, open_lexicon, show

if TYPE_CHECKING:
    import pandas as pd

commands = typer.Typer()
note = typer.Typer(help="Record names, comments, roles, frames and matches.", no_args_is_help=True)
commands.add_typer(note, name="note")

Author = Annotated[
    str | None,
    typer.Option(envvar="LEXGRAPH_AUTHOR", show_default="your login name", help="Who decides."),
]
Reason = Annotated[str, typer.Option(help="Why, or an example.")]
ClassId = Annotated[str, typer.Argument(metavar="CLASS", help="The id of a class.")]
OnClass = Annotated[str | None, typer.Option("--class", help="The id of a class.")]
OnVerb = Annotated[str | None, typer.Option("--verb", help="A verb.")]
Complement = Annotated[str, typer.Argument(help="Such as SUJ, OBJ or 'P-OBJ<contre>'.")]
Frame = Annotated[str, typer.Argument(help="Such as SUJ:NP,DE-OBJ:PP or 'nsubj:NP,obl:PP<de>'.")]
Subject = Annotated[
    str, typer.Argument(metavar="CLASS", help="The id of a class, or that of one entry.")
]
EntryId = Annotated[str, typer.Argument(help="The id of an entry, such as ladl:4:672.")]
InTable = Annotated[str | None, typer.Option("--table", help="In this table of the class only.")]
InFrame = Annotated[str | None, typer.Option("--frame", help="In this frame only.")]
Number = Annotated[int, typer.Argument(help="As `lexgraph note list` gives it.")]


@note.command()
def name(
    class_id: ClassId,
    name: str,
    author: Author = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Name a class."""
    with open_lexicon(db) as lexicon:
        _show(lexicon.name_class(class_id, name, author=author), output)


@note.command()
def add(
    text: str,
    class_id: OnClass = None,
    verb: OnVerb = None,
    author: Author = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Add a comment to a class or to a verb."""
    with open_lexicon(db) as lexicon:
        _show(lexicon.comment(text, class_id=class_id, verb=verb, author=author), output)


@note.command()
def set_role(
    class_id: Subject,
    complement: Complement,
    role: str,
    frame: InFrame = None,
    table: InTable = None,
    new: Annotated[bool, typer.Option("--new", help="The role is one of your own.")] = False,
    reason: Reason = "",
    author: Author = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Give a complement a role, in a class and its subclasses or in one entry."""
    with open_lexicon(db) as lexicon:
        answer = lexicon.set_role(
            class_id,
            complement,
            role,
            frame=frame,
            table=table,
            new=new,
            reason=reason,
            author=author,
        )
        _show(answer, output)


@note.command()
def reject_role(
    class_id: Subject,
    complement: Complement,
    role: str,
    frame: InFrame = None,
    table: InTable = None,
    reason: Reason = "",
    author: Author = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Rule a role out for a complement, in a class and its subclasses or in one entry."""
    with open_lexicon(db) as lexicon:
        answer = lexicon.reject_role(
            class_id, complement, role, frame=frame, table=table, reason=reason, author=author
        )
        _show(answer, output)


@note.command("reject-frame", help="Say that a verb lacks a listed or a suggested frame.")
@note.command("add-frame", help="Say that a verb has a frame.")
def decide_frame(
    context: typer.Context,
    verb: str,
    frame: Frame,
    reason: Reason = "",
    author: Author = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    with open_lexicon(db) as lexicon:
        decide = lexicon.add_frame if context.info_name == "add-frame" else lexicon.reject_frame
        _show(decide(verb, frame, reason=reason, author=author), output)


@note.command("reject-match", help="Say that two entries describe different senses.")
@note.command("confirm-match", help="Say that entries of two lexicons describe one sense.")
def decide_match(
    context: typer.Context,
    first: EntryId,
    second: EntryId,
    reason: Reason = "",
    author: Author = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    with open_lexicon(db) as lexicon:
        confirms = context.info_name == "confirm-match"
        decide = lexicon.confirm_match if confirms else lexicon.reject_match
        _show(decide(first, second, reason=reason, author=author), output)


@note.command()
def undo(
    number: Number, author: Author = None, db: Db = None, output: Output = Format.TABLE
) -> None:
    """Take a note back, and bring back the one that it replaced."""
    with open_lexicon(db) as lexicon:
        _show(lexicon.undo(number, author=author), output)


@note.command("list")
def list_(
    class_id: OnClass = None,
    verb: OnVerb = None,
    history: Annotated[
        bool, typer.Option("--history", help="Also the superseded and the undone.")
    ] = False,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """List the notes in force, the latest first."""
    with open_lexicon(db) as lexicon:
        _show(lexicon.notes(verb=verb, class_id=class_id, history=history), output)


@note.command()
def lost(db: Db = None, output: Output = Format.TABLE) -> None:
    """List the notes whose class has gone, each with the nearest class."""
    with open_lexicon(db) as lexicon:
        show(lexicon.lost_notes(), output)


@note.command()
def move(
    number: Number,
    to: Annotated[str | None, typer.Option(help="A class other than the nearest.")] = None,
    author: Author = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Move a lost note to the nearest class, or any note to another class."""
    with open_lexicon(db) as lexicon:
        _show(lexicon.move_note(number, to, author=author), output)


def _show(notes: "pd.DataFrame", output: Format) -> None:
    """The columns after `status` spell out `note`, which a terminal has no room for."""
    show(notes.loc[:, :"status"] if output is Format.TABLE else notes, output)
