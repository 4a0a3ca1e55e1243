"""Parsing raw text into a corpus."""

from collections.abc import Iterator
from pathlib import Path

from lexgraph.errors import UsageError
from lexgraph.store.context import Store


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
