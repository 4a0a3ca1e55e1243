"""Raw text to CoNLL-U, with any spaCy pipeline that was trained on Universal Dependencies."""

from collections.abc import Callable, Iterator
from typing import Any

from lexgraph.corpus.relations import is_foreign, not_ud
from lexgraph.errors import UsageError, missing_extra

# spaCy's parser needs about 1 GB for 100,000 characters.
MAX_PASSAGE = 10_000
_BATCH = 32
# A UD parser may have an odd label from its treebank; spaCy's English one has many.
_TOLERATED_LABELS = 0.1


def load_pipeline(name: str) -> Any:
    """An installed pipeline, or one in a folder. Nothing is downloaded."""
    try:
        import spacy
    except ImportError as error:
        raise missing_extra("parse", "Parsing") from error
    try:
        pipeline = spacy.load(name.replace("-", "_") if spacy.util.is_package(name) else name)
    except (OSError, ValueError, ImportError) as error:
        installed = ", ".join(sorted(spacy.util.get_installed_models())) or "none"
        reason = str(error).strip().partition("\n")[0]
        raise UsageError(
            f"The spaCy pipeline '{name}' cannot be loaded: {reason} "
            f"Installed pipelines: {installed}."
        ) from error
    relations = pipeline.pipe_labels.get("parser", [])
    foreign = list(filter(is_foreign, relations))
    if len(foreign) > _TOLERATED_LABELS * len(relations):
        raise UsageError(
            f"The spaCy pipeline '{name}' cannot be used: {not_ud(foreign)}. "
            "Choose one that was trained on a UD treebank."
        )
    return pipeline


def passages(text: str) -> Iterator[str]:
    """The lines of a text, but a line that goes on in lower case belongs to the one before."""
    lines: list[str] = []
    for line in (" ".join(line.split()) for line in f"{text}\n".split("\n")):
        if not (line[:1].islower() or (line and lines and lines[-1].endswith(","))):
            yield from _shortened(" ".join(lines))
            lines = []
        if line:
            lines.append(line)


def _shortened(passage: str) -> Iterator[str]:
    start = 0
    while len(passage) - start > MAX_PASSAGE:
        window = passage[start : start + MAX_PASSAGE]
        size = window.rfind(". ") + 1 or window.rfind("。") + 1 or window.rfind(" ") + 1
        if piece := window[: size or None].strip():
            yield piece
        start += size or MAX_PASSAGE
    if rest := passage[start:].strip():
        yield rest


def parsed(text: str, pipeline: Any, advance: Callable[[float], None]) -> Iterator[str]:
    """Each sentence in CoNLL-U, but for its `sent_id`. `advance` is told of the characters."""
    for document in pipeline.pipe(passages(text), batch_size=_BATCH):
        if not document.has_annotation("DEP"):
            raise UsageError("The spaCy pipeline has no dependency parser. Choose another.")
        for sentence in document.sents:
            rows = "".join(_row(token, sentence.start) for token in sentence)
            yield f"# text = {sentence.text}\n{rows}\n"
        advance(len(document.text) + 1)


def _row(token: Any, first: int) -> str:
    is_root = token.head.i == token.i
    is_glued = not token.whitespace_ and token.i + 1 < len(token.doc)
    cells = (
        *(token.i - first + 1, token.text, token.lemma_, token.pos_, token.tag_, token.morph),
        *((0, "root") if is_root else (token.head.i - first + 1, token.dep_)),
        "",
        "SpaceAfter=No" if is_glued else "",
    )
    return "\t".join(str(cell) or "_" for cell in cells) + "\n"
