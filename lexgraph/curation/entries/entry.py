"""An entry and its senses. They are values: an edit gives a new entry, which can then be saved."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from itertools import groupby
from typing import Any, Literal, Self

from lexgraph.curation.entries import typed
from lexgraph.curation.entries.frames import frame_in_words, read_frame
from lexgraph.curation.entries.patterns import read_pattern, with_pattern
from lexgraph.errors import LimitError, NotFoundError, UsageError
from lexgraph.spelling import sort_key

MAX_SENSES = 300

Status = Literal["draft", "checked"]
# Where a sense came from. `unlisted` is a corpus pattern that the verb's lexicons lack.
Origin = Literal["author", "lexicon", "corpus", "unlisted"]


@dataclass(frozen=True)
class Example:
    """A copy of a sentence, whose verb is `text[start:stop]`. One that was typed has no source.

    It is `suggested` if lexgraph chose it, and not the lexicographer.
    """

    text: str
    source: str = ""
    place: str = ""
    start: int = 0
    stop: int = 0
    suggested: bool = field(default=False, compare=False)

    @property
    def around_verb(self) -> tuple[str, str, str]:
        return self.text[: self.start], self.text[self.start : self.stop], self.text[self.stop :]


@dataclass(frozen=True)
class Credit:
    """A source that an entry drew on. It is kept with the entry, as the source may be removed."""

    name: str
    kind: Literal["lexicon", "corpus"]
    licence: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.licence or 'licence not stated'})"


@dataclass(frozen=True)
class Sense:
    """`id` stays when the sense moves. `sentences` are the keys of those moved here one by one."""

    id: str
    label: str = ""
    definition: str = ""
    translations: tuple[str, ...] = ()
    frames: tuple[str, ...] = ()
    patterns: tuple[str, ...] = ()
    examples: tuple[Example, ...] = ()
    readings: tuple[str, ...] = ()
    sentences: tuple[str, ...] = ()
    status: Status = "draft"
    origin: Origin = "author"

    @property
    def equivalents(self) -> list[tuple[str, str]]:
        """The language and the text of each translation."""
        pairs = (translation.partition(": ") for translation in self.translations)
        return [(language, text) for language, _, text in pairs]

    @property
    def translation_line(self) -> str:
        """As one would type them: `en: raise; bring up; de: ansprechen`."""
        runs = groupby(self.equivalents, key=lambda each: each[0])
        return "; ".join(f"{code}: {'; '.join(text for _, text in run)}" for code, run in runs)

    @property
    def gloss(self) -> str:
        """The meaning in a few words, as a lexicon gives it."""
        return ", ".join(text for _, text in self.equivalents) or self.definition or self.label


SENSE_FIELDS = tuple(each.name for each in fields(Sense) if each.name != "id")
EDITABLE = tuple(name for name in SENSE_FIELDS if name not in ("origin", "sentences"))


@dataclass(frozen=True)
class Entry:
    """Senses are named by their numbers, from 1.

    `lemma` is the bare verb. `scope` is the pattern that tells a pronominal or multiword headword
    from the lemma's other uses. `excluded` has the keys of sentences that are no use of the verb.
    `revision` is the stored version that this one was made from.
    """

    language: str
    headword: str
    lemma: str
    scope: str = ""
    senses: tuple[Sense, ...] = ()
    excluded: tuple[str, ...] = ()
    credits: tuple[Credit, ...] = ()
    revision: int = 0

    @property
    def id(self) -> str:
        return f"{self.language}:{self.headword}"

    @property
    def verb(self) -> str:
        return f"{self.language}:{self.lemma}"

    @property
    def sort_key(self) -> str:
        """`se servir` follows `servir`."""
        return f"{sort_key(self.lemma, self.language)}  {self.headword if self.scope else ''}"

    @property
    def status(self) -> Status:
        """An entry is checked when all its senses are."""
        return "checked" if {sense.status for sense in self.senses} == {"checked"} else "draft"

    def in_words(self, frame: str) -> str:
        """One of a sense's frames as a reader knows it: compter sur qn/qch."""
        return frame_in_words(self.lemma, read_frame(frame), self.language)

    def sense(self, number: int) -> Sense:
        if not 1 <= number <= len(self.senses):
            raise NotFoundError(
                f"The entry {self.headword} has no sense {number}. It has {len(self.senses)}."
            )
        return self.senses[number - 1]

    def number(self, sense_id: str) -> int | None:
        return next((n for n, sense in enumerate(self.senses, 1) if sense.id == sense_id), None)

    def add(self, **values: Any) -> Self:
        """Adds a last sense, with the fields that `edit` takes."""
        if len(self.senses) >= MAX_SENSES:
            raise LimitError(f"An entry may have {MAX_SENSES} senses. Split off a headword.")
        # An id from the content makes the same addition, sent twice, one sense.
        sense = Sense(short_key(repr((self.revision, [s.id for s in self.senses], values))))
        return replace(self, senses=(*self.senses, sense)).edit(len(self.senses) + 1, **values)

    def edit(self, number: int, **values: Any) -> Self:
        """Sets a sense's `label`, `definition` or `status`, or one of its lists.

        The lists are `translations`, `frames`, `patterns`, `examples` and `readings`.
        """
        if unknown := values.keys() - set(EDITABLE):
            raise UsageError(f"A sense has no {min(unknown)}. It has {', '.join(EDITABLE)}.")
        sense = self.sense(number)
        values = {name: _checked(sense, name, value) for name, value in values.items()}
        return self._with(replace(sense, **values))

    def move(self, number: int, position: int) -> Self:
        """Makes a sense the first, the second, and so on."""
        moved, _ = self.sense(number), self.sense(position)
        senses = [sense for sense in self.senses if sense is not moved]
        senses.insert(position - 1, moved)
        return replace(self, senses=tuple(senses))

    def delete(self, *numbers: int) -> Self:
        """Removes senses. Their occurrences go to whichever other sense fits them."""
        gone = {self.sense(number).id for number in numbers}
        return replace(self, senses=tuple(s for s in self.senses if s.id not in gone))

    def merge(self, number: int, *others: int) -> Self:
        """Gives the first sense all that the others have, and removes them. It keeps its label.

        If it has examples, those that were only suggested for the others are let go.
        """
        others = tuple(other for other in others if other != number)
        if not others:
            raise UsageError("Name two different senses to merge.")
        senses = [self.sense(each) for each in (number, *others)]
        for place, sense in enumerate(senses):
            if place and senses[0].examples:
                chosen = tuple(each for each in sense.examples if not each.suggested)
                senses[place] = replace(sense, examples=chosen)
        lists: dict[str, Any] = {
            name: _unique(item for sense in senses for item in getattr(sense, name))
            for name in SENSE_FIELDS
            if isinstance(getattr(senses[0], name), tuple)
        }
        merged = replace(
            senses[0],
            label=next((sense.label for sense in senses if sense.label), ""),
            definition="; ".join(_unique(s.definition for s in senses if s.definition)),
            origin="lexicon" if lists["readings"] else senses[0].origin,
            **lists,
        )
        return self._with(merged).delete(*others)

    def claim(self, number: int, pattern: str) -> Self:
        """Gives a sense a pattern, which any other sense then loses."""
        target, pattern = self.sense(number), str(read_pattern(typed.line(pattern)))
        senses = tuple(replace(s, patterns=_without(s.patterns, pattern)) for s in self.senses)
        claiming = replace(target, patterns=with_pattern(target.patterns, pattern))
        return replace(self, senses=senses)._with(claiming)

    def assign(self, number: int | None, sentence: str) -> Self:
        """Moves one sentence, by its key, to a sense, whatever the patterns say.

        Sense 0 sets it aside as no use of this verb, and None leaves it to the patterns again.
        """
        entry = replace(
            self,
            senses=tuple(
                replace(s, sentences=_without(s.sentences, sentence)) for s in self.senses
            ),
            excluded=_without(self.excluded, sentence) + (sentence,) * (number == 0),
        )
        if not number:
            return entry
        sense = entry.sense(number)
        return entry._with(replace(sense, sentences=(*sense.sentences, sentence)))

    def checked(self) -> Self:
        """The entry with every field checked, as one that was not made by these edits needs."""
        if len({sense.id for sense in self.senses}) < len(self.senses):
            raise UsageError("Two senses have one id. Add a sense with `add`.")
        entry = replace(self, scope=self.scope and str(read_pattern(self.scope)))
        for number, sense in enumerate(self.senses, 1):
            entry = entry.edit(number, **{name: getattr(sense, name) for name in EDITABLE})
        return entry

    def _with(self, sense: Sense) -> Self:
        return replace(self, senses=tuple(sense if s.id == sense.id else s for s in self.senses))


def short_key(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=5).hexdigest()


def _checked(sense: Sense, name: str, value: Any) -> Any:
    if isinstance(getattr(sense, name), str):
        return typed.TEXT_FIELDS[name](value)
    items: list[Any] = [value] if isinstance(value, str | Example) else list(value)
    if name != "examples":
        return _unique(typed.LIST_FIELDS[name](items))
    # The text of an example that the sense has keeps its source.
    pinned = {example.text: example for example in sense.examples}
    examples = (
        replace(item, text=typed.printable(item.text))
        if isinstance(item, Example)
        else pinned.get(item) or Example(typed.paragraph(item))
        for item in items
    )
    return _unique(example for example in examples if example.text)


def _unique(items: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(dict.fromkeys(items))


def _without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    return tuple(each for each in items if each != item)
