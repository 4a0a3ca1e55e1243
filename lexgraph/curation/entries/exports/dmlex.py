"""DMLex 1.0, the OASIS model of dictionaries, as JSON with its crosslingual module.

DMLex has no place for valency, so frames, readings and the status are labels, each of its type.
"""

import json
from collections.abc import Sequence
from typing import Any

from lexgraph.curation.entries.entry import Entry, Example, Sense
from lexgraph.curation.entries.exports import common

_LABEL_TYPES = {
    "frame": "A valency frame, with its roles, in the relations of Universal Dependencies",
    "reading": "A reading of a source lexicon that the sense covers",
    "status": "How far the sense has been checked",
    "origin": "Where the sense came from",
}


def write(entries: Sequence[Entry], language: str) -> str:
    labels = {
        label["tag"]: label for e in entries for sense in e.senses for label in _labels(sense)
    }
    resource = _filled(
        title=common.title(language),
        langCode=language,
        # The module wants a language even of entries that have no translation yet.
        translationLanguages=common.translation_languages(entries) or ["und"],
        entries=list(map(_entry, entries)),
        partOfSpeechTags=[{"tag": "verb"}],
        labelTags=list(labels.values()),
        labelTypeTags=[{"tag": tag, "description": text} for tag, text in _LABEL_TYPES.items()],
        sourceIdentityTags=list(
            {
                c.name: {"tag": c.name, "description": str(c)} for c in common.credits(entries)
            }.values()
        ),
    )
    return json.dumps(resource, ensure_ascii=False, indent=2) + "\n"


def _entry(entry: Entry) -> dict[str, Any]:
    senses = [
        _filled(
            id=common.identifier(entry, sense),
            indicator=sense.label,
            labels=list(dict.fromkeys(label["tag"] for label in _labels(sense))),
            definitions=[{"text": sense.definition}] if sense.definition else [],
            headwordTranslations=[{"langCode": code, "text": t} for code, t in sense.equivalents],
            examples=list(map(_example, {each.text: each for each in sense.examples}.values())),
        )
        for sense in entry.senses
    ]
    identifier = common.identifier(entry)
    return _filled(id=identifier, headword=entry.headword, partsOfSpeech=["verb"], senses=senses)


def _labels(sense: Sense) -> list[dict[str, Any]]:
    labels = [{"tag": frame, "typeTag": "frame"} for frame in sense.frames]
    labels += [{"tag": reading, "typeTag": "reading"} for reading in sense.readings]
    if sense.origin == "unlisted":
        labels.append({"tag": "not in the lexicons", "typeTag": "origin"})
    return [*labels, {"tag": sense.status, "typeTag": "status"}]


def _example(example: Example) -> dict[str, Any]:
    verb = {"startIndex": example.start, "endIndex": example.stop}
    return _filled(
        text=example.text,
        sourceIdentity=example.source,
        sourceElaboration=example.place,
        headwordMarkers=[verb] if example.stop else [],
    )


def _filled(**values: Any) -> dict[str, Any]:
    """The schema allows no empty text."""
    return {name: value for name, value in values.items() if value}
