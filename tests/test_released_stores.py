"""A lexicon that a release has stored opens, whole, in every later one.

`released/` has, for each format, a store of the model-written sample with a note of each kind,
and what it held. Never write these files again: add the next format's beside them.
"""

import json
import lzma
from pathlib import Path

import pytest

from lexgraph import Lexicon
from lexgraph.formats import records
from lexgraph.registry import MODEL

RELEASED = Path(__file__).parent / "released"
FORMATS = (1,)


def declared():
    return {
        kind.title: {name: str(dtype) for name, dtype in kind.columns.items()}
        for kind in MODEL.types
    }


def contents(lexicon, folder):
    """With the number of rows of each table that the release had, less what a migration adds."""
    sizes = dict(lexicon.dump(folder).to_numpy().tolist())
    then = released(1)["contents"]["rows"]
    return {
        "rows": {title: min(sizes.get(title, 0), rows) for title, rows in then.items()},
        "notes": records(lexicon.notes(history=True)[["number", "kind", "note", "status"]]),
        "classes": records(lexicon.query("classes")[["id", "name", "size"]]),
        "senses": records(lexicon.senses("pitää")[["name", "count"]]),
    }


def released(number):
    return json.loads((RELEASED / f"format-{number}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("number", FORMATS)
def test_a_later_format_only_adds_to_a_released_one(number):
    then, now = released(number)["model"], declared()
    if number == MODEL.format:
        assert now == then
    for title, columns in then.items():
        assert columns.items() <= now[title].items()


@pytest.mark.parametrize("number", FORMATS)
def test_a_released_store_opens_whole_and_can_be_changed(number, lexicon):
    store = Path("released.lexgraph")
    store.write_bytes(lzma.decompress((RELEASED / f"format-{number}.lexgraph.xz").read_bytes()))
    expected = released(number)["contents"]
    assert contents(Lexicon(store), "opened") == expected
    Lexicon(store).copy(lexicon.address)
    assert contents(lexicon, "copied") == expected
    verbs = "MATCH (v:Verb {language: 'fr'}) RETURN v.lemma AS verb ORDER BY v.sort_key"
    in_order = list(lexicon.cypher(verbs)["verb"])
    assert in_order.index("donner") < in_order.index("étonner") < in_order.index("irriter")
    Lexicon(store).classify()
    assert contents(Lexicon(store), "changed")["notes"] == expected["notes"]
