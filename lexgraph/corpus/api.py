"""Parsing raw text into a corpus, and what all questions about corpora share."""

from collections.abc import Iterator
from pathlib import Path

from lexgraph.errors import NotFoundError, UsageError, unknown
from lexgraph.graph.engine import column
from lexgraph.languages import language as find_language
from lexgraph.store.context import Store
from lexgraph.store.schedule import MissingInputError
from lexgraph.store.source import corpus_languages, stored_sources


def parse(store: Store, *paths: str | Path, model: str) -> Iterator[str]:
    """Parses text files with a spaCy pipeline, and yields each sentence in CoNLL-U."""
    from lexgraph.corpus.parsing import load_pipeline, parsed
    from lexgraph_loaders.text import read_text

    if not paths:
        raise UsageError("Give a text file to parse.")
    pipeline = load_pipeline(model)
    for path in map(Path, paths):
        text = read_text(path)
        with store.progress.step(f"Parsing {path.name}", len(text)) as advance:
            for number, sentence in enumerate(parsed(text, pipeline, advance), 1):
                yield f"# sent_id = {'_'.join(path.name.split())}:{number}\n{sentence}"


def corpus_codes(store: Store, language: str | None) -> list[str]:
    """The code of the given language, which must have a corpus, or else of all that have one."""
    known = corpus_languages(stored_sources(store.graph))
    if not known:
        raise MissingInputError(
            "This lexicon has no corpus. Add one with `lexgraph import corpus PATH`."
        )
    if language is None:
        return known
    if (code := find_language(language).code) not in known:
        raise unknown("corpus in", language, known, f"There are some in {', '.join(known)}.")
    return [code]


def explain_absence(store: Store, kind: str, verb: str, scarcity: str) -> None:
    """Says why an analysis of the corpora has nothing on a verb that the lexicon knows."""
    language, _, lemma = store.value("verb", verb).partition(":")
    if language not in [job.name for job in store.require(kind)]:
        corpus_codes(store, language)
        command = next(each.command for each in store.analyses if each.kind == kind)
        raise NotFoundError(f"The {language} corpora have no {kind} yet. Run `lexgraph {command}`.")
    uses, as_auxiliary = (
        column(
            store.graph,
            f"MATCH (n:{label} {{verb: $lemma, language: $language}}) RETURN n.count",
            lemma=lemma,
            language=language,
        )
        for label in ("Usage", "Auxiliary")
    )
    if uses:
        store.progress.notice(f"The corpora have {scarcity} of '{lemma}'.")
    elif as_auxiliary:
        store.progress.notice(f"The corpora have '{lemma}' only as an auxiliary.")
    else:
        store.progress.notice(f"The corpora have no occurrence of '{lemma}'.")
