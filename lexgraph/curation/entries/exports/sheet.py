"""A CSV sheet with a row for each frame of each sense, as `import lexicon` reads it."""

from collections.abc import Sequence

import pandas as pd

from lexgraph.curation.entries.entry import Entry
from lexgraph.curation.entries.frames import read_frame
from lexgraph.formats import to_csv
from lexgraph.valency.frames import Slot, construction_id

_FIELDS = ("verb", "frame", "id", "gloss", "example", "roles")
_OTHERS = ("headword", "label", "definition", "translations", "status", "sources")


def write(entries: Sequence[Entry], language: str) -> str:
    rows = [
        [
            entry.lemma,
            construction_id(slots),
            f"{entry.headword} {number}",
            sense.gloss,
            sense.examples[0].text if sense.examples else "",
            _roles(slots),
            *(entry.headword, sense.label, sense.definition, sense.translation_line),
            sense.status,
            list(map(str, entry.credits)),
        ]
        for entry in entries
        for number, sense in enumerate(entry.senses, 1)
        for slots in list(map(read_frame, sense.frames)) or [()]
    ]
    return to_csv(pd.DataFrame(rows, columns=[*_FIELDS, *_OTHERS], dtype=object))


def _roles(slots: Sequence[Slot]) -> str:
    roles = [slot.role for slot in slots if slot.is_argument]
    return ", ".join(role or "-" for role in roles) if any(roles) else ""
