"""The readings that the imported lexicons give a verb, as an entry needs them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lexgraph.curation.entries.patterns import SUBJECTS, Pattern, PatternSlot, read_pattern
from lexgraph.graph.engine import Reader
from lexgraph.valency.frames import Complement, Slot


@dataclass(frozen=True)
class Reading:
    """One meaning: `ids` are the aligned entries of all lexicons, the principal one first.

    `counts` says how often it is attested in each corpus frame. `rank` is lowest for the most
    principal lexicon.
    """

    ids: tuple[str, ...]
    words: str
    gloss: str
    examples: Mapping[str, str]
    slots: tuple[Slot, ...]
    counts: Mapping[str, float]
    rank: int

    @property
    def lexicon(self) -> str:
        return self.ids[0].partition(":")[0]

    @property
    def example(self) -> str:
        return self.examples[self.ids[0]]

    def allows(self, arguments: Sequence[Complement]) -> bool:
        slots = [slot for slot in self.slots if slot.forms[0].function not in (*SUBJECTS, "advmod")]
        pattern = Pattern(tuple(PatternSlot(slot.forms, (), slot.is_optional) for slot in slots))
        return bool(self.slots) and pattern.fit(dict.fromkeys(arguments, ()), arguments) is not None

    def is_within(self, scope: str) -> bool:
        forms = {form: () for slot in self.slots for form in slot.forms}
        return read_pattern(scope).fit(forms, ()) is not None


def by_verb(graph: Reader, verbs: Sequence[str]) -> dict[str, list[Reading]]:
    from lexgraph.sources.lexicons import reader

    found: dict[str, list[Reading]] = {}
    for language in {verb.partition(":")[0] for verb in verbs}:
        lemmas = [verb.partition(":")[2] for verb in verbs]
        basic = {
            r["entry"]: r
            for r in reader.constructions(graph, language, None, lemmas).filter(number=0).to_dicts()
        }
        for row in reader.entries(graph, language, None, lemmas).to_dicts():
            slots = reader.slots(basic[row["entry"]]) if row["entry"] in basic else ()
            found.setdefault(f"{language}:{row['verb']}", []).append(
                Reading(
                    (row["entry"],),
                    row["words"] or "",
                    row["gloss"] or "",
                    {row["entry"]: row["example"] or ""},
                    slots,
                    {},
                    len(found.get(f"{language}:{row['verb']}", [])),
                )
            )
    return found
