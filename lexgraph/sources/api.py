"""Importing and removing resources."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from lexgraph.errors import UsageError
from lexgraph.graph.engine import Rows
from lexgraph.languages import language as find_language
from lexgraph.progress import Progress
from lexgraph.sources.change import Change, changing_sources
from lexgraph.sources.contract import Options, Resource, check_name
from lexgraph.sources.finding import find_files, finder
from lexgraph.store.answers import data_frame
from lexgraph.store.context import Store

if TYPE_CHECKING:
    import pandas as pd

SAMPLE = Path(__file__).resolve().parents[1] / "sample"


def build(
    store: Store,
    *paths: str | Path,
    language: str | None = None,
    skip_bad: bool = False,
    max_per_verb: int | None = None,
    scheduler: str | None = None,
    replace: bool = False,
    allow_overlap: bool = False,
) -> "pd.DataFrame":
    """Imports all that it recognises, runs every analysis that applies, and lists the sources.

    With or without paths, it also brings up to date what is already there. The options are those
    of `add`.
    """
    options = Options(
        language, skip_bad, max_per_verb, scheduler, replace=replace, allow_overlap=allow_overlap
    )
    if not paths:
        store.graph.version()  # without a lexicon, say so and make none
    found = _find(paths, None, options, store.progress) if paths else {}
    with changing_sources(store) as change:
        _build(store, change, found, options)
    return sources(store)


def build_sample(store: Store) -> "pd.DataFrame":
    """Builds the bundled, model-written sample, in a store that holds nothing else."""
    found = _find([SAMPLE], None, Options(), Progress())
    with changing_sources(store) as change:
        imported = [source for source in change.sources.values() if source.files]
        if any(not Path(source.path).is_relative_to(SAMPLE) for source in imported):
            raise UsageError(f"{store.address} holds a lexicon. Give the sample a new file.")
        _build(store, change, found, Options())
    return sources(store)


def add(
    store: Store,
    kind: str,
    *paths: str | Path,
    language: str | None = None,
    skip_bad: bool = False,
    max_per_verb: int | None = None,
    scheduler: str | None = None,
    name: str | None = None,
    licence: str | None = None,
    columns: Mapping[str, str] | None = None,
    replace: bool = False,
    allow_overlap: bool = False,
) -> "pd.DataFrame":
    """Imports one kind: lexicon (a sheet), dicovalence, ladl, verbnet, valpal or corpus.

    A new version replaces the stored one, and the analyses that read it are rerun. A file that
    would drop most of a lexicon needs `replace`, or a `name` of its own. A corpus that repeats
    another needs `replace` or `allow_overlap`. `columns` has the heading of each field of a sheet.
    """
    if not paths:
        raise UsageError("Give a file or a folder to import.")
    if name is not None:
        check_name(name)
    if name and name.startswith("entries-"):
        raise UsageError("Names that begin with entries- are for your own entries. Take another.")
    if name and kind == "verbnet":
        raise UsageError("A VerbNet is named after its language, so it takes no --name.")
    if columns and kind != "lexicon":
        raise UsageError("--column is for a sheet of your own: `lexgraph import lexicon`.")
    options = Options(
        language,
        skip_bad,
        max_per_verb,
        scheduler,
        name,
        columns or {},
        replace,
        allow_overlap,
        licence,
    )
    found = _find(paths, kind, options, store.progress)
    with changing_sources(store) as change:
        _import(change, found, options)
    return sources(store)


def fetch(store: Store, *names: str, folder: str | Path | None = None) -> "pd.DataFrame":
    """Downloads the open resources, or the named ones, to `folder` or the user's cache."""
    from lexgraph.sources.downloads import catalogue, fetch

    root = Path(folder).expanduser() if folder else None
    rows = [
        [
            each.name,
            each.credit,
            each.licence,
            each.home,
            str(fetch(each, root, store.progress)),
        ]
        for each in catalogue(names)
    ]
    return data_frame(Rows(["resource", "credit", "licence", "home", "folder"], rows))


def sources(store: Store) -> "pd.DataFrame":
    """The imported resources."""
    return store.query("sources")


def remove(store: Store, *names: str) -> "pd.DataFrame":
    """Removes sources, LADL tables, VerbNet classes, or analyses such as `classes:draft`.

    What read them is rerun. A store file is written anew, so that none of their text stays in it.
    """
    from lexgraph.sources.removal import remove_named

    store.graph.version()
    with changing_sources(store) as change:
        remove_named(change, tuple(map(str, names)))
    return sources(store)


def _find(
    paths: Sequence[str | Path], kind: str | None, options: Options, progress: Progress
) -> dict[str, list[Resource]]:
    files = find_files([Path(path).expanduser() for path in paths], kind, progress)
    return {each: finder(each).resources(files[each], _for(each, options)) for each in files}


def _for(kind: str, options: Options) -> Options:
    """A lexicon needs only the language's code; a corpus may have it described in a file."""
    if not options.language:
        return options
    if kind == "corpus" and (file := Path(options.language).expanduser()).suffix == ".toml":
        return replace(options, language=str(file.resolve()))
    return replace(options, language=find_language(options.language).code)


def _import(change: Change, found: Mapping[str, list[Resource]], options: Options) -> None:
    from lexgraph.sources.lexicon_import import add_lexicon

    corpora = None
    if "corpus" in found:
        from lexgraph.sources.corpus_import import CorpusImport

        corpora = CorpusImport(change)
    for kind, resources in found.items():
        if corpora and kind == "corpus":
            corpora.add_all(resources, _for(kind, options))
        else:
            for resource in resources:
                add_lexicon(change, kind, resource, _for(kind, options))


def _build(
    store: Store, change: Change, found: Mapping[str, list[Resource]], options: Options
) -> None:
    from lexgraph.sources.refresh import refresh

    _import(change, found, options)
    refresh(change, options.scheduler)
    store.prepare(change.draft, change.schedule)
    change.schedule.complete()
