"""The kinds of noun that a slot selects: people, concrete things and abstractions."""

from collections.abc import Sequence

import numpy as np

from lexgraph.analyses.matching.pairing import Floats
from lexgraph.valency.frames import Slot

KINDS = ("hum", "nhum", "abs")
# The restriction on the subject of an entry such as "être condamné à".
RESULTATIVE = "resultative"
_MARGINAL = 0.4


def selected_kinds(slots: Sequence[Slot]) -> Floats:
    """Slots by kinds: 1, less for a marginal kind, or 0. A slot that names none has only zeros."""
    rows = [
        [
            (kind in slot.restrictions) or _MARGINAL * (f"?{kind}" in slot.restrictions)
            for kind in KINDS
        ]
        for slot in slots
    ]
    return np.array(rows, np.float32).reshape(len(slots), len(KINDS))
