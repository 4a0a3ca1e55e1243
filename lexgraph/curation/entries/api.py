"""The lexicographer's own entries: the functions that users call.

A verb is given as `compter`, `se servir`, `ottaa huomioon` or, with its language, `fr:googler`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Literal, get_args

from lexgraph.errors import NotFoundError, UsageError
from lexgraph.store.context import Store

if TYPE_CHECKING:
    import pandas as pd

    from lexgraph.curation.entries.entry import Entry
    from lexgraph.curation.entries.evidence import Evidence

Format = Literal["tei", "dmlex", "sheet", "page"]


def entry(store: Store, verb: str, *, revision: int | None = None) -> "Entry":
    """Your own entry for a verb, as it is or as it was after a revision.

    Its `add`, `edit`, `move`, `merge` and `delete` give a changed entry, for `save_entry`.
    """
    from lexgraph.curation.entries import lookup

    return lookup.entry(store.graph, verb, revision)


def draft_entries(
    store: Store,
    *verbs: str,
    top: int | None = None,
    language: str | None = None,
    author: str | None = None,
) -> "pd.DataFrame":
    """Writes first versions of entries from all the evidence, and leaves alone those that exist.

    `top` drafts that many of the most frequent verbs. A verb that no source has needs its
    language, as in `fr:googler`.
    """
    from lexgraph.curation.entries import batches

    if bool(verbs) == (top is not None) or (top is not None and top < 1):
        raise UsageError(
            "Name the verbs to draft, or say with --top how many of the most frequent."
        )
    return batches.draft(store, verbs, top, language, author)


def entry_evidence(store: Store, entry: "Entry") -> "Evidence":
    """The occurrences and readings of an entry's verb.

    Its `coverage(entry)` gives each sense's occurrences, and those left over. Its `claim`,
    `assign`, `pin` and `link` give a changed entry, for `save_entry`.
    """
    from lexgraph.curation.entries import lookup

    return lookup.evidence(store.graph, entry)


def save_entry(store: Store, entry: "Entry", *, author: str | None = None) -> "Entry":
    """Stores what you changed in an entry as one revision, and gives the stored entry.

    Others' changes since you read it are kept. If one is to the same field, nothing is saved, and
    a `ConflictError` has both values in `clashes`.
    """
    from lexgraph.curation.entries import saving

    if (saved := saving.save(store, entry, author)) is None:
        raise NotFoundError(f"The entry {entry.headword} has been deleted since you read it.")
    return saved


def delete_entry(store: Store, entry: "Entry", *, author: str | None = None) -> None:
    """Deletes an entry, unless it has changed since you read it. `undo_entry` brings it back."""
    from lexgraph.curation.entries import saving

    saving.save(store, entry, author, delete=True)


def undo_entry(
    store: Store, verb: str, revision: int | None = None, *, author: str | None = None
) -> "Entry | None":
    """Takes back a revision of an entry, by default the latest, and keeps the later ones."""
    from lexgraph.curation.entries import lookup, saving

    return saving.undo(store, lookup.headword_id(store.graph, verb), revision, author)


def entry_history(store: Store, verb: str) -> "pd.DataFrame":
    """Every change to an entry, with its author and time, the latest first."""
    from lexgraph.curation.entries import lookup

    return store.query("entry_changes", headword=lookup.headword_id(store.graph, verb), limit="all")


def entry_progress(store: Store) -> "pd.DataFrame":
    """For each language, its entries by status, and the share of its corpora's verb occurrences
    that checked senses cover."""
    from lexgraph.curation.entries import batches

    return store.kept("entry progress", lambda: batches.progress(store.graph)).copy()


def export_entries(store: Store, format: Format, *verbs: str, language: str | None = None) -> str:
    """Some entries, or all of a language, as `tei` (TEI Lex-0), `dmlex` (JSON), a CSV `sheet` or a
    `page` to print."""
    from lexgraph.curation.entries import lookup

    if format not in get_args(Format):
        raise UsageError(f"The formats are {', '.join(get_args(Format))}, and not '{format}'.")
    entries = lookup.chosen(store.graph, verbs, language)
    writer = import_module(f"lexgraph.curation.entries.exports.{format}")
    return str(writer.write(entries, entries[0].language))
