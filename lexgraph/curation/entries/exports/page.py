"""One HTML page that prints like a dictionary, in two columns."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import jinja2

from lexgraph.curation.entries.entry import Entry
from lexgraph.curation.entries.exports import common
from lexgraph.curation.entries.frames import read_frame


@cache
def style() -> str:
    return Path(__file__).with_name("page.css").read_text(encoding="utf-8")


def write(entries: Sequence[Entry], language: str) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("page.html").render(
        title=common.title(language),
        style=style(),
        entries=entries,
        credits=common.credits(entries),
        identifier=common.identifier,
        roles=lambda frame: [slot.role for slot in read_frame(frame) if slot.role],
    )
