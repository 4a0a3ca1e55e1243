"""Reading again the sources that an earlier release, or other language settings, have read."""

from pathlib import Path

from lexgraph.errors import InputError, UsageError
from lexgraph.languages import language
from lexgraph.sources import corpus, lexicon_import
from lexgraph.sources.change import Change
from lexgraph.sources.contract import Options, Resource
from lexgraph.sources.corpus_import import CorpusImport
from lexgraph.sources.finding import files_below, finder
from lexgraph.store.source import PIPED, Source
from lexgraph_loaders.text import reading, sha256


def refresh(change: Change, scheduler: str | None) -> None:
    """Only from the very files that were imported, so that no text comes or goes unasked."""
    corpora = None
    for source in [each for each in change.sources.values() if each.files]:
        given = {"language": source.language, **source.options}
        # The files are the same, so a faulty sentence in them is one that was skipped before.
        options = Options(**given, skip_bad=True, scheduler=scheduler)
        try:
            if source.kind != corpus.KIND:
                if source.reader != lexicon_import.VERSION:
                    lexicon_import.read_again(change, source, _lexicon(source, options), options)
            elif source.reader != corpus.reader_version(language(given["language"])):
                files = dict(zip((file.key for file in source.files), _files(source), strict=True))
                resource = Resource(source.name, source.language, files, settings=source.settings)
                corpora = corpora or CorpusImport(change)
                corpora.read_again(source, resource, options)
        except (InputError, UsageError) as error:
            change.progress.notice(
                f"{source.name} was read by an earlier release or with other language settings, "
                f"and stays so until you import it again. {error}"
            )
        else:
            if change.sources[source.id] is not source:
                change.progress.notice(f"Read {source.name} again, from {source.path}.")


def _lexicon(source: Source, options: Options) -> Resource:
    for resource in finder(source.kind).resources(_files(source), options):
        if resource.name == source.name:
            return resource
    raise UsageError("Its files no longer give a source of that name.")


def _files(source: Source) -> list[Path]:
    """Format 1 recorded only the folder of a lexicon's files, so they are found by content."""
    if source.path == PIPED:
        raise UsageError("It came through a pipe.")
    paths = [Path(file.path) for file in source.files]
    candidates = [path for path in paths if path.is_absolute()]
    if len(candidates) < len(paths):
        candidates += files_below(Path(source.path))
    found: dict[str, Path] = {}
    for candidate in filter(Path.is_file, candidates):
        with reading(candidate):
            found.setdefault(sha256(candidate), candidate)
    for file in source.files:
        if file.checksum not in found:
            raise UsageError(f"{file.path or file.key} is gone or has changed.")
    return [found[file.checksum] for file in source.files]
