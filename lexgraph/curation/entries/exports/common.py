"""What the formats share."""

import re
from collections.abc import Iterable

from lexgraph.curation.entries.entry import Credit, Entry, Sense


def title(language: str) -> str:
    return f"Verb entries ({language})"


def credits(entries: Iterable[Entry]) -> list[Credit]:
    found = {credit for entry in entries for credit in entry.credits}
    return sorted(found, key=lambda credit: (credit.name, credit.kind, credit.licence))


def translation_languages(entries: Iterable[Entry]) -> list[str]:
    senses = (sense for entry in entries for sense in entry.senses)
    return sorted({language for sense in senses for language, _ in sense.equivalents})


def identifier(entry: Entry, sense: Sense | None = None) -> str:
    """A name that XML allows, and that stays when senses move: `fr.se_servir.1f0c93a2b7`."""
    # Validators differ on which letters beyond Latin-1 a name may have.
    safe = re.sub("[^A-Za-z0-9à-öø-ÿ ]", lambda sign: f"-{ord(sign[0]):x}-", entry.headword)
    name = f"{entry.language}.{safe.replace(' ', '_')}"
    return f"{name}.{sense.id}" if sense else name
