"""An entry as the terminal shows it, and as rows."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from lexgraph.cli.common import Format, printable, show

if TYPE_CHECKING:
    import pandas as pd

    from lexgraph.curation.entries.claims import Coverage
    from lexgraph.curation.entries.entry import Entry, Sense
    from lexgraph.curation.entries.evidence import Evidence

GROUPS_SHOWN = 10


def show_entry(entry: "Entry", evidence: "Evidence", output: Format) -> None:
    import pandas as pd

    found = evidence.coverage(entry)
    left = list(_uncovered(entry, found))
    if output is not Format.TABLE:
        rows = [
            _row(entry, number, len(claimed), found.share(len(claimed)))
            for number, claimed in enumerate(found.senses, 1)
        ]
        show(
            pd.DataFrame(rows + [{"section": "uncovered"} | g for g in left], dtype=object), output
        )
        return
    console = Console(markup=False, highlight=False, emoji=False)
    covered = f", {found.share(found.covered):.0%} of {found.total:,} occurrences covered"
    about = f"  {entry.language}, {entry.status}, revision {entry.revision}"
    console.print(Text.assemble((entry.headword, "bold"), about, covered * bool(found.total)))
    for number, (sense, claimed) in enumerate(zip(entry.senses, found.senses, strict=True), 1):
        count = [f"{len(claimed):,}, {found.share(len(claimed)):.0%}"] * bool(found.total)
        marks = [*count, sense.status, *["not in the lexicons"] * (sense.origin == "unlisted")]
        console.print(
            Text.assemble((f"\n{number}. {sense.label}", "bold"), f"  ({'; '.join(marks)})")
        )
        for text, style in _lines(entry, sense):
            if text:
                console.print(Padding(Text(printable(text), style), (0, 0, 0, 3), expand=False))
    console.print()
    for headword, taken in found.elsewhere.items():
        console.print(f"See {headword} for {len(taken):,} more occurrences.")
    if left:
        title = f"Not covered: {len(found.uncovered):,}"
        show(pd.DataFrame(left[:GROUPS_SHOWN]).drop(columns="share"), title=title)


def sentences(entry: "Entry", evidence: "Evidence", number: int | None) -> "pd.DataFrame":
    import pandas as pd

    from lexgraph.curation.entries.claims import ranked

    found = evidence.coverage(entry)
    if number is not None:
        entry.sense(number)
    listed = ranked(found.uncovered if number is None else found.senses[number - 1])
    columns = ["key", "text", "start", "stop", "source", "place"]
    return pd.DataFrame(
        [[getattr(each, name) for name in columns] for each in listed], columns=columns
    )


def _lines(entry: "Entry", sense: "Sense") -> Iterator[tuple[str, str]]:
    yield sense.definition, ""
    yield sense.translation_line, ""
    for frame in sense.frames:
        yield f"Frame: {entry.in_words(frame)}   {frame}", ""
    for example in sense.examples:
        yield example.text + f" ({example.source})" * bool(example.source), "italic"
    for title, items in (("Patterns", sense.patterns), ("Readings", sense.readings)):
        yield f"{title}: {'; '.join(items)}" * bool(items), "dim"


def _row(entry: "Entry", number: int, count: int, share: float) -> dict[str, Any]:
    sense = entry.sense(number)
    lists = ("translations", "frames", "patterns", "readings")
    return {
        "section": "sense",
        "headword": entry.id,
        "revision": entry.revision,
        "sense": number,
        "label": sense.label,
        "count": count,
        "share": round(share, 3),
        "definition": sense.definition,
        **{name: list(getattr(sense, name)) for name in lists},
        "examples": [example.text for example in sense.examples],
        "sources": [example.source for example in sense.examples],
        "status": sense.status,
        "origin": sense.origin,
    }


def _uncovered(entry: "Entry", found: "Coverage") -> Iterator[dict[str, Any]]:
    from lexgraph.curation.entries.claims import best, by_frame
    from lexgraph.curation.entries.wording import pattern_in_words

    for group in by_frame(found.uncovered):
        yield {
            "label": pattern_in_words(entry, group.pattern, group.occurrences),
            "count": len(group.occurrences),
            "share": round(found.share(len(group.occurrences)), 3),
            "patterns": [str(group.pattern)],
            "examples": [each.text for each in best(group.occurrences, 1)],
        }
