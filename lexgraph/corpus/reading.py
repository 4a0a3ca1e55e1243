"""Runs the extraction over a corpus file, block by block, on threads or on a cluster."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from lexgraph.corpus.extraction import Extraction, extract
from lexgraph.corpus.passives import adjectival_passives
from lexgraph.corpus.relations import TOLERATED_SHARE, foreign_relations, not_ud
from lexgraph.corpus.trees import Trees
from lexgraph.errors import InputError
from lexgraph.languages import Language, language
from lexgraph_loaders import conll
from lexgraph_loaders.conll_blocks import read_blocks

# Beyond this, one thread cannot read and unpack fast enough to feed them.
_MAX_THREADS = 8


@dataclass(frozen=True)
class Workers:
    """Where blocks are extracted, and how many may be in memory at once."""

    executor: Executor
    backlog: int


@contextmanager
def local_workers() -> Iterator[Workers]:
    """Threads are enough: polars, numpy and zlib all work outside the interpreter's lock."""
    threads = min(os.cpu_count() or 1, _MAX_THREADS)
    with ThreadPoolExecutor(threads) as executor:
        yield Workers(executor, threads + 1)


@dataclass(frozen=True)
class _Result:
    extraction: Extraction
    problems: pl.DataFrame
    lines: int
    sentences: int
    sound_sentences: int
    words: int
    lemmatised: bool
    foreign: pl.DataFrame
    adjectival_passives: int


def _extract_block(data: bytes, language: Language) -> _Result:
    block = conll.parse(data)
    trees = Trees(block.words, language)
    return _Result(
        extract(trees, block.sentences),
        block.problems,
        block.line_count,
        block.sentence_count,
        block.sentences.height,
        block.words.height,
        block.words.select((pl.col("lemma") != "_").any()).item(),
        foreign_relations(trees, block.sentences),
        adjectival_passives(trees),
    )


@dataclass
class Reader:
    """Reads the files of one corpus, and counts what it has read."""

    language: Language
    workers: Workers
    skip: Callable[[InputError], None] | None = None
    """Is told of each malformed sentence. Without it, the first one is an error."""
    advance: Callable[[float], None] = lambda size: None
    notice: Callable[[str], None] = lambda text: None
    """Is told of verbs that a file has and lexgraph cannot use."""
    words: int = 0
    sentences: int = 0
    skipped: int = 0

    def read(
        self, path: Path, text_seen: Callable[[bytes], None] = lambda data: None
    ) -> Iterator[Extraction]:
        """`text_seen` is given the unpacked text of each block."""
        lines = sentences = words = foreign = adjectival = 0
        lemmatised = False
        for result in self._results(path, text_seen):
            for line, cause in result.problems.iter_rows():
                remedy = "Mend it, or leave out such sentences with --skip-bad"
                error = InputError(path, lines + line, cause, remedy)
                if self.skip is None:
                    raise error
                self.skip(error)
                self.skipped += 1
            words += result.words
            foreign += int(result.foreign["count"].sum())
            if foreign > TOLERATED_SHARE * words:
                line = lines + min(result.foreign["line"])
                cause = not_ud(result.foreign["relation"].to_list())
                raise InputError(path, line, cause, "Convert it to UD, or use a UD parser")
            yield result.extraction.shifted(lines, sentences)
            lines += result.lines
            sentences += result.sentences
            adjectival += result.adjectival_passives
            lemmatised |= result.lemmatised
            self.sentences += result.sound_sentences
        if not words:
            raise InputError(path, None, "it holds no sentence", "Check that it is CoNLL-U")
        if not lemmatised:
            raise InputError(path, None, "its words have no lemmas", "Lemmatise it first")
        if adjectival:
            self.notice(
                f"Left out {adjectival:,} passive{'s' * (adjectival > 1)} of {path.name}: it tags "
                "such participles as adjectives, so their lemma is an adjective's and no verb's."
            )
        self.words += words

    def _results(self, path: Path, text_seen: Callable[[bytes], None]) -> Iterator[_Result]:
        pending: deque[Future[_Result]] = deque()
        try:
            for data in read_blocks(path, lambda stored: self.advance(len(stored))):
                text_seen(data)
                pending.append(self.workers.executor.submit(_extract_block, data, self.language))
                if len(pending) > self.workers.backlog:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()


def extract_file(path: Path, code: str) -> Extraction:
    """A whole file's extraction at once, for files that fit in memory."""
    with local_workers() as workers:
        return Extraction.concat(Reader(language(code), workers).read(path))
