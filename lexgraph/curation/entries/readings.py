"""The readings that the imported lexicons give a verb, as an entry needs them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lexgraph.analyses.matching.inventory import Entry
from lexgraph.analyses.readings import read_readings
from lexgraph.curation.entries.patterns import SUBJECTS, Pattern, PatternSlot, read_pattern
from lexgraph.curation.entries.publishing import KIND
from lexgraph.graph.engine import Reader
from lexgraph.sources.lexicons import reader
from lexgraph.valency.frames import ANY_LOCATIVE, Complement, Slot, complements_of


@dataclass(frozen=True)
class Reading:
    """One meaning: `ids` are the aligned entries of all lexicons, the principal one first.

    `counts` says how often it is attested in each corpus frame. `role_source` is the VerbNet that
    named its roles. `resembles` is a reading that it is aligned with, but not for sure.
    """

    ids: tuple[str, ...]
    words: str
    gloss: str
    examples: Mapping[str, str]
    slots: tuple[Slot, ...]
    counts: Mapping[str, float]
    role_source: str = ""
    resembles: str = ""

    @property
    def lexicon(self) -> str:
        return self.ids[0].partition(":")[0]

    @property
    def example(self) -> str:
        return self.examples[self.ids[0]]

    @cached_property
    def pattern(self) -> Pattern:
        """Its frame as a pattern, in which a place may have any preposition."""
        slots = [
            PatternSlot(
                tuple(f._replace(marker="") if f.marker == ANY_LOCATIVE else f for f in slot.forms),
                is_optional=slot.is_optional,
            )
            for slot in self.slots
            if slot.forms[0].function not in (*SUBJECTS, "advmod")
        ]
        return Pattern(tuple(slots))

    def allows(self, arguments: Sequence[Complement]) -> bool:
        functions = {each.function for each in arguments}
        if not self.slots or not self.pattern.may_fit(functions, functions):
            return False
        return self.pattern.fit(dict.fromkeys(arguments, ()), arguments) is not None

    def without_adjuncts(self, frame: str) -> list[Complement]:
        """A corpus frame without the obliques that this reading has no slot for."""
        return [
            each
            for each in complements_of(frame)
            if each.function != "obl" or any(slot.takes(each, ()) for slot in self.pattern.slots)
        ]

    def is_within(self, scope: str) -> bool:
        forms = {form: () for slot in self.slots for form in slot.forms}
        return read_pattern(scope).fit(forms, ()) is not None


def by_verb(graph: Reader, verbs: Sequence[str]) -> dict[str, list[Reading]]:
    """The principal lexicon's readings come first, and the most frequent of those first."""
    own = {f"{KIND}-{verb.partition(':')[0]}" for verb in verbs}
    verbnets = reader.verbnets(graph)
    found = defaultdict(list)
    for verb, readings in read_readings(graph, verbs, without=own).items():
        for each in readings:
            named = zip(each.entry.slots, each.roles, strict=True)
            slots = tuple(slot._replace(role=role or "") for slot, role in named)
            verbnet = f"verbnet-{verb.partition(':')[0]}"
            is_linked = slots != each.entry.slots and verbnet in verbnets
            reading = _reading([each.entry, *each.aligned], slots, each.frames)
            found[verb].append(replace(reading, role_source=verbnet * is_linked))
            likely = (_reading([other], other.slots, {}) for other in each.likely)
            found[verb] += [replace(other, resembles=each.entry.id) for other in likely]
    return found


def _reading(
    entries: Sequence[Entry], slots: tuple[Slot, ...], counts: Mapping[str, float]
) -> Reading:
    examples = {entry.id: entry.example or "" for entry in entries}
    words, gloss = entries[0].words or "", entries[0].gloss or ""
    return Reading(tuple(examples), words, gloss, examples, slots, counts)
