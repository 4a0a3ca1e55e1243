"""What the sources say about a headword, and the edits to an entry that rest on it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from lexgraph.curation.entries import claims, typed
from lexgraph.curation.entries.claims import Coverage, Occurrence
from lexgraph.curation.entries.entry import Credit, Entry, Example, Origin
from lexgraph.curation.entries.frames import frame_line
from lexgraph.curation.entries.patterns import Pattern, read_pattern
from lexgraph.curation.entries.readings import Reading
from lexgraph.curation.entries.wording import pattern_in_words, usual_frame
from lexgraph.errors import NotFoundError

# The lexicons whose glosses are English translations. Another's gloss is taken for a definition.
_GLOSSED_IN_ENGLISH = ("dicovalence", "ladl")


@dataclass(frozen=True)
class Evidence:
    """The occurrences and the readings of a lemma, and its `others`: the entries beside this one.

    Like an entry's own edits, these give a new entry and save nothing.
    """

    occurrences: Sequence[Occurrence]
    readings: Sequence[Reading]
    others: Sequence[Entry] = ()

    def coverage(self, entry: Entry) -> Coverage:
        """The occurrences of each sense, and those that no sense covers."""
        return claims.coverage(entry, self.occurrences, self.others)

    def readings_of(self, entry: Entry) -> list[Reading]:
        """A pronominal reading is the pronominal headword's, if that has an entry."""
        if entry.scope:
            return [each for each in self.readings if each.is_within(entry.scope)]
        scopes = [other.scope for other in self.others if other.scope]
        return [each for each in self.readings if not any(map(each.is_within, scopes))]

    def by_frequency(self, entry: Entry) -> Entry:
        """Puts the most frequent sense first."""
        return claims.by_frequency(entry, self.coverage(entry).senses)

    def sentence(self, key: str) -> Occurrence:
        """The occurrence that has this key."""
        for each in self.occurrences:
            if each.key == key:
                return each
        raise NotFoundError(
            f"The verb has no sentence {key}. `lexgraph entry sentences` gives the keys."
        )

    def claim(self, entry: Entry, pattern: str, number: int | None = None) -> Entry:
        """Gives a pattern to a sense, or to a new one. This is how a sense is split.

        A new sense is named, and gets a frame and an example. Pinned examples move with their
        sentences.
        """
        before, parsed = self.coverage(entry), read_pattern(typed.line(pattern))
        if number is not None:
            return self._followed(entry.claim(number, pattern), before, number)
        fitting = [each for each in self.occurrences if each.fits(parsed)]
        entry = with_corpus_sense(entry, parsed, fitting, "author")
        number = len(entry.senses)
        entry = self._followed(entry.claim(number, pattern), before, number)
        chosen = [each for each in entry.sense(number).examples if not each.suggested]
        best = claims.best(self.coverage(entry).senses[-1], 1)
        return entry.edit(
            number, examples=chosen or [each.example(suggested=True) for each in best]
        )

    def assign(self, entry: Entry, key: str, number: int | None) -> Entry:
        """Moves one sentence as `Entry.assign` does, and with it the example, if it is pinned."""
        self.sentence(key)
        moved = entry.assign(number, key)
        return self._followed(moved, self.coverage(entry), number) if number else moved

    def pin(self, entry: Entry, key: str, number: int) -> Entry:
        """Copies a sentence into a sense's examples."""
        examples = (*entry.sense(number).examples, self.sentence(key).example())
        return entry.edit(number, examples=examples)

    def link(self, entry: Entry, reading: str, number: int | None = None) -> Entry:
        """Makes a sense, or a new one, cover a reading and those that are aligned with it."""
        found = next((each for each in self.readings if reading in each.ids), None)
        if found is None:
            listed = ", ".join(key for each in self.readings for key in each.ids) or "none"
            raise NotFoundError(f"{entry.lemma} has no reading {reading}. It has {listed}.")
        if number is None:
            return with_reading_sense(entry, found)
        return entry.edit(number, readings=(*entry.sense(number).readings, *found.ids))

    def _followed(self, entry: Entry, before: Coverage, number: int) -> Entry:
        """Moves to a sense the pinned examples of the occurrences that it has just taken."""
        taken = set(self.coverage(entry).senses[number - 1])
        for loser, had in enumerate(before.senses, 1):
            lost = {each.example() for each in had if each in taken and loser != number}
            examples = entry.sense(loser).examples
            if moving := [each for each in examples if each in lost]:
                entry = entry.edit(loser, examples=[e for e in examples if e not in lost])
                entry = entry.edit(number, examples=[*entry.sense(number).examples, *moving])
        return entry


def with_reading_sense(entry: Entry, reading: Reading) -> Entry:
    """Adds a sense that says what the reading says."""
    gloss = typed.printable(reading.gloss)
    number = reading.ids[0].partition(":")[2]
    is_english = reading.lexicon in _GLOSSED_IN_ENGLISH
    entry = entry.add(
        label=typed.printable(reading.words) or entry.headword,
        definition="" if is_english else gloss,
        translations=[f"en: {each}" for each in _equivalents(gloss) if is_english],
        frames=[frame_line(reading.slots)] if reading.slots else [],
        examples=[Example(reading.example, reading.lexicon, number, suggested=True)],
        readings=reading.ids,
    )
    if reading.role_source and reading.role_source not in (each.name for each in entry.credits):
        entry = replace(entry, credits=(*entry.credits, Credit(reading.role_source, "lexicon")))
    return _of_origin(entry, "lexicon")


def with_corpus_sense(
    entry: Entry, pattern: Pattern, occurrences: Sequence[Occurrence], origin: Origin
) -> Entry:
    """Adds a sense that is named after a pattern, and has its frame."""
    entry = entry.add(
        label=pattern_in_words(entry, pattern, occurrences),
        frames=[frame_line(usual_frame(pattern, occurrences))],
        patterns=[str(pattern)],
    )
    return _of_origin(entry, origin)


def _of_origin(entry: Entry, origin: Origin) -> Entry:
    return replace(entry, senses=(*entry.senses[:-1], replace(entry.senses[-1], origin=origin)))


def _equivalents(gloss: str) -> list[str]:
    """The items of `serve (to, for), be helpful`, without remarks such as `<only>`."""
    items = re.findall(r"(?:\([^)]*\)|[^,;])+", gloss)
    return [item.strip() for item in items if item.strip() and not item.strip().startswith("<")]
