"""CoNLL-U Plus, whose `# global.columns` line names its columns, rewritten as CoNLL-U."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from lexgraph_loaders.errors import InputError

CONLLU = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
DECLARATION = re.compile(rb"# ?global\.columns *=([^\n]*)")

_NEEDED = ("id", "form", "lemma", "upos", "head", "deprel")


def in_standard_columns(path: Path, chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Chunks of whole lines, line for line. Joined files may each declare their own columns."""
    columns: tuple[str, ...] = CONLLU
    for chunk in chunks:
        first, *declared = DECLARATION.split(chunk) if b"global.columns" in chunk else [chunk]
        parts = [_rewritten(first, columns)]
        for names, rows in zip(declared[::2], declared[1::2], strict=True):
            columns = _columns(path, names)
            parts += [b"# global.columns =" + names, _rewritten(rows, columns)]
        yield b"".join(parts)


def _columns(path: Path, names: bytes) -> tuple[str, ...]:
    columns = tuple(names.decode("ascii", "replace").lower().split())
    if missing := [name.upper() for name in _NEEDED if name not in columns]:
        cause = f"its global.columns has no {' and no '.join(missing)}"
        raise InputError(path, None, cause, "Give a corpus that is lemmatised, tagged and parsed")
    return columns


def _rewritten(lines: bytes, columns: tuple[str, ...]) -> bytes:
    if columns[: len(CONLLU)] == CONLLU:
        return lines
    # A column that the file lacks takes the _ that is added after the last one.
    places = [columns.index(name) if name in columns else -1 for name in CONLLU]

    def row(line: bytes) -> bytes:
        cells = line.split(b"\t")
        if len(cells) < len(columns):
            # Of a short row, two cells are kept, so that the parser too finds it short.
            return line if line.startswith(b"#") else b"\t".join(cells[:2])
        if not line.strip():
            return line
        cells.append(b"_")
        return b"\t".join([cells[place] for place in places])

    return b"\n".join(map(row, lines.split(b"\n")))
