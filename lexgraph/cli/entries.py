"""Commands that draft, show, edit and export the lexicographer's own entries."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

from lexgraph.cli import entry_text
from lexgraph.cli.common import Db, Format, Output, OutputFile, emit, messages, open_lexicon, show
from lexgraph.cli.curation import Author
from lexgraph.errors import UsageError

if TYPE_CHECKING:
    from lexgraph.curation.entries.entry import Entry
    from lexgraph.curation.entries.evidence import Evidence


class _ShowByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        is_verb = args and args[0] not in (*self.commands, "--help")
        return super().parse_args(ctx, ["show", *args] if is_verb else args)


class Status(StrEnum):
    DRAFT = "draft"
    CHECKED = "checked"


class ListField(StrEnum):
    TRANSLATIONS = "translations"
    FRAMES = "frames"
    PATTERNS = "patterns"
    EXAMPLES = "examples"
    READINGS = "readings"


commands, exports = typer.Typer(), typer.Typer()
entry = typer.Typer(
    cls=_ShowByDefault,
    help="Write your own entries. `lexgraph entry VERB` shows one.",
    no_args_is_help=True,
)
commands.add_typer(entry, name="entry")

Verb = Annotated[str, typer.Argument(help="Such as compter, 'se servir' or fr:googler.")]
Verbs = Annotated[list[str] | None, typer.Argument(help="Such as compter or 'se servir'.")]
Language = Annotated[str | None, typer.Option(help="The language of the verbs.")]
Revision = Annotated[
    int | None,
    typer.Option(help="The revision that you saw, so that no newer change is overwritten."),
]


def _several(meaning: str) -> Any:
    return typer.Option(help=f"{meaning} May be repeated.", show_default=False)


@entry.command("show")
def show_entry(
    verb: Verb,
    revision: Annotated[int | None, typer.Option(help="As it was after this revision.")] = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Show an entry, with each sense's frequency and what no sense covers."""
    with open_lexicon(db) as lexicon:
        found = lexicon.entry(verb, revision=revision)
        entry_text.show_entry(found, lexicon.entry_evidence(found), output)


@entry.command()
def draft(
    verbs: Verbs = None,
    top: Annotated[int | None, typer.Option(help="This many of the most frequent verbs.")] = None,
    language: Language = None,
    author: Author = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """Write first versions from all the evidence. An entry that exists is left alone."""
    with open_lexicon(db) as lexicon:
        show(lexicon.draft_entries(*verbs or (), top=top, language=language, author=author), output)


@entry.command()
def edit(
    verb: Verb,
    sense: Annotated[int | None, typer.Argument(help="Its number; none adds a sense.")] = None,
    label: Annotated[str | None, typer.Option(help="The sense's name.")] = None,
    definition: Annotated[str | None, typer.Option(help="Its meaning.")] = None,
    status: Annotated[Status | None, typer.Option(help="Whether it is finished.")] = None,
    position: Annotated[int | None, typer.Option(help="Its new number.")] = None,
    translation: Annotated[list[str] | None, _several("Adds one: 'en: count on'.")] = None,
    frame: Annotated[list[str] | None, _several("Adds one: 'nsubj:NP=Agent,obj:NP'.")] = None,
    pattern: Annotated[list[str] | None, _several("Claims what fits: 'obl<sur>=ami'.")] = None,
    example: Annotated[list[str] | None, _several("Adds one that you type.")] = None,
    reading: Annotated[list[str] | None, _several("Covers this entry of a lexicon.")] = None,
    pin: Annotated[list[str] | None, _several("Quotes the sentence with this key.")] = None,
    sentence: Annotated[list[str] | None, _several("Claims the sentence with this key.")] = None,
    clear: Annotated[list[ListField] | None, _several("Empties a list first.")] = None,
    revision: Revision = None,
    author: Author = None,
    db: Db = None,
) -> None:
    """Change a sense, or add one."""
    with _editing(verb, revision, author, db) as work:
        changed = work.entry.add(label=label or "") if sense is None else work.entry
        number = len(changed.senses) if sense is None else sense
        changed = changed.edit(number, **{str(name): () for name in clear or ()})
        texts = {"label": label, "definition": definition, "status": status and str(status)}
        added = {"translations": translation, "frames": frame, "examples": example}
        old = changed.sense(number)
        changed = changed.edit(
            number,
            **{name: text for name, text in texts.items() if text is not None},
            **{name: (*getattr(old, name), *items) for name, items in added.items() if items},
        )
        for each in pattern or ():
            changed = work.evidence.claim(changed, each, number)
        for each in reading or ():
            changed = work.evidence.link(changed, each, number)
        for key in sentence or ():
            changed = work.evidence.assign(changed, key, number)
        for key in pin or ():
            changed = work.evidence.pin(changed, key, number)
        if sense is None and changed == work.entry.add(label=""):
            raise UsageError("Give the number of a sense, or a --label for a new one.")
        work.entry = changed if position is None else changed.move(number, position)


@entry.command()
def split(
    verb: Verb,
    pattern: Annotated[str, typer.Argument(help="Such as 'obj = yhteys, ...'.")],
    revision: Revision = None,
    author: Author = None,
    db: Db = None,
) -> None:
    """Make a new sense of the occurrences that a pattern describes."""
    with _editing(verb, revision, author, db) as work:
        work.entry = work.evidence.claim(work.entry, pattern)


@entry.command()
def merge(
    verb: Verb,
    senses: Annotated[list[int], typer.Argument(help="Their numbers; the first takes the rest.")],
    revision: Revision = None,
    author: Author = None,
    db: Db = None,
) -> None:
    """Make several senses one."""
    with _editing(verb, revision, author, db) as work:
        work.entry = work.entry.merge(*senses)


@entry.command()
def delete(
    verb: Verb,
    senses: Annotated[list[int] | None, typer.Argument(help="Their numbers.")] = None,
    revision: Revision = None,
    author: Author = None,
    db: Db = None,
) -> None:
    """Delete senses or, if none is named, the entry. `entry undo` brings them back."""
    if senses:
        with _editing(verb, revision, author, db) as work:
            work.entry = work.entry.delete(*senses)
        return
    with open_lexicon(db) as lexicon:
        lexicon.delete_entry(lexicon.entry(verb, revision=revision), author=author)
        show(lexicon.entry_history(verb).head(1))


@entry.command()
def sentences(
    verb: Verb,
    sense: Annotated[int | None, typer.Argument(help="Its number.")] = None,
    db: Db = None,
    output: Output = Format.TABLE,
) -> None:
    """List the sentences of a sense, or those that none covers, the best examples first."""
    with open_lexicon(db) as lexicon:
        found = lexicon.entry(verb)
        show(entry_text.sentences(found, lexicon.entry_evidence(found), sense), output)


@entry.command()
def history(verb: Verb, db: Db = None, output: Output = Format.TABLE) -> None:
    """List the changes to an entry, the latest first."""
    with open_lexicon(db) as lexicon:
        show(lexicon.entry_history(verb), output)


@entry.command()
def undo(
    verb: Verb,
    revision: Annotated[int | None, typer.Argument(help="By default the latest.")] = None,
    author: Author = None,
    db: Db = None,
) -> None:
    """Take back a change, and keep the later ones."""
    with open_lexicon(db) as lexicon:
        lexicon.undo_entry(verb, revision, author=author)
        show(lexicon.entry_history(verb).head(1))


@entry.command()
def progress(db: Db = None, output: Output = Format.TABLE) -> None:
    """Count the entries by status, and give the share of the corpora that checked senses cover."""
    with open_lexicon(db) as lexicon:
        show(lexicon.entry_progress(), output)
        if output is Format.TABLE:
            title = "The most frequent verbs without an entry"
            show(lexicon.query("unwritten_entries", limit=15), title=title)


@exports.command("page", help="Your entries as an HTML page that prints like a dictionary.")
@exports.command("sheet", help="Your entries as a CSV sheet that `import lexicon` reads.")
@exports.command("dmlex", help="Your entries as DMLex JSON.")
@exports.command("tei", help="Your entries as TEI Lex-0.")
def export(
    context: typer.Context,
    verbs: Verbs = None,
    language: Language = None,
    file: OutputFile = None,
    db: Db = None,
) -> None:
    with open_lexicon(db) as lexicon:
        form: Any = context.info_name
        emit(lexicon, lexicon.export_entries(form, *verbs or (), language=language), file)


@dataclass
class _Work:
    entry: "Entry"
    evidence: "Evidence"


@contextmanager
def _editing(
    verb: str, revision: int | None, author: str | None, db: str | None
) -> Iterator[_Work]:
    """Reads an entry, and saves what the block makes of it."""
    with open_lexicon(db) as lexicon:
        found = lexicon.entry(verb, revision=revision)
        yield (work := _Work(found, lexicon.entry_evidence(found)))
        saved = lexicon.save_entry(work.entry, author=author)
        if saved.revision == found.revision:
            messages.print("That changes nothing.")
        else:
            show(lexicon.entry_history(saved.id).head(1))
