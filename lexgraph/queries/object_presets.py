"""Which objects count in object marking, under each preset. docs/corpora.md compares them."""

from collections.abc import Callable, Mapping
from typing import Any

from lexgraph.graph.engine import Reader

# `quantities` and `negations` are values of those properties; a `kept_` list of None keeps all.
_PRESETS: Mapping[str, Mapping[str, Any]] = {
    "default": {
        "quantities": [""],
        "negations": ["verb", "auxiliary", "governor"],
        "keeps_uninflected": True,
        "keeps_doubtful": False,
        "kept_moods": None,
        "kept_voices": None,
        "kept_clauses": None,
    },
    "paper": {
        "quantities": ["", "quantifier"],
        "negations": ["verb"],
        "keeps_uninflected": False,
        "keeps_doubtful": True,
        "kept_moods": ["Ind", "Cnd"],
        "kept_voices": ["Act"],
        "kept_clauses": ["root", "ccomp", "xcomp"],
    },
}


def _lookup(name: str) -> Callable[[Reader, Mapping[str, Any]], Any]:
    """The user's `moods`, `voices` and `clauses` go before the preset's."""
    return lambda _, given: given.get(name.removeprefix("kept_")) or _PRESETS[given["preset"]][name]


PRESET_LOOKUPS = {name: _lookup(name) for name in _PRESETS["default"]}
