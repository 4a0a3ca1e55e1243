"""The first version of an entry, from the readings of its lexicons and the uses in its corpora."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from lexgraph.curation.entries import claims
from lexgraph.curation.entries.claims import Group, Occurrence, Unit, by_frequency
from lexgraph.curation.entries.entry import MAX_SENSES, Entry, Origin
from lexgraph.curation.entries.evidence import Evidence, with_corpus_sense, with_reading_sense
from lexgraph.curation.entries.frames import frame_line
from lexgraph.curation.entries.patterns import Pattern
from lexgraph.curation.entries.readings import Reading
from lexgraph.curation.entries.wording import usual_frame, usual_words
from lexgraph.valency.pronominal import split_pronominal

EXAMPLES = 2
# A corpus pattern is a sense of its own from this many occurrences, and this share of the verb's.
LEAST_COUNT, LEAST_SHARE = 3, 0.02
# A sentence of lower quality, or a fragment, is quoted only for a sense that has no example.
_GOOD = 0.5
# Two frames are one sense if the distributions of their objects overlap this much.
_SHARED_OBJECTS = 0.4


def drafted(entry: Entry, evidence: Evidence, units: Sequence[Unit] = ()) -> Entry:
    """`entry` is blank."""
    readings = evidence.readings_of(entry)[: MAX_SENSES // 2]
    least = max(LEAST_COUNT, LEAST_SHARE * evidence.coverage(entry).total)
    entry = _with_readings(entry, readings, least)
    origin: Origin = "unlisted" if readings else "corpus"
    if units and split_pronominal(entry.headword, entry.language)[0] == entry.lemma:
        entry = _with_units(entry, evidence, units, origin)
    framed: dict[int, Group] = {}
    for group in claims.by_frame(evidence.coverage(entry).uncovered):
        is_large = len(group.occurrences) >= least
        if number := _listing(entry, readings, group):
            entry = entry.claim(number, str(group.pattern))
        elif number := next((n for n, other in framed.items() if _is_like(group, other)), None):
            frame = [frame_line(usual_frame(group.pattern, group.occurrences))] * is_large
            entry = entry.edit(number, frames=[*entry.sense(number).frames, *frame])
            entry = entry.claim(number, str(group.pattern))
        elif is_large or not entry.senses:
            entry = with_corpus_sense(entry, group.pattern, group.occurrences, origin)
            framed[len(entry.senses)] = group
    if not entry.senses:
        return entry.add(label=entry.headword)
    claimed = evidence.coverage(entry).senses
    return by_frequency(_illustrated(entry, claimed), claimed)


def _with_units(entry: Entry, evidence: Evidence, units: Sequence[Unit], origin: Origin) -> Entry:
    """A sense for each idiom and particle verb, whichever way parsers have attached its word."""
    found = evidence.coverage(entry)
    own = [each for claimed in (*found.senses, found.uncovered) for each in claimed]
    by_word = defaultdict(list)
    for group in (*claims.by_frame(own), *claims.by_head(own)):
        *_, slot = group.pattern.slots
        if slot.forms[0].function == "prt" and not group.pattern.heads:
            by_word["particle", slot.forms[0].marker].append(group)
        elif slot.heads and slot.forms[0].function != "nsubj":
            by_word["idiom", slot.heads[0]].append(group)
            by_word["particle", usual_words(slot, group.occurrences)].append(group)
    for name, kind, head in units:
        groups = by_word[kind, name.split()[-1]] if kind == "particle" else by_word[kind, head][:1]
        taken = {pattern for sense in entry.senses for pattern in sense.patterns}
        if not groups or sum(len(group.occurrences) for group in groups) < LEAST_COUNT:
            continue
        if taken.isdisjoint(str(group.pattern) for group in groups):
            entry = with_corpus_sense(entry, groups[0].pattern, groups[0].occurrences, origin)
            entry = entry.edit(len(entry.senses), patterns=[str(each.pattern) for each in groups])
    return entry


def _is_like(group: Group, other: Group) -> bool:
    """Whether two frames differ only in obliques, and have much the same nouns as their objects."""
    cores = [
        {slot.forms for slot in each.pattern.slots if slot.forms[0].function != "obl"}
        for each in (group, other)
    ]
    if cores[0] != cores[1]:
        return False
    mine, theirs = (
        Counter(h for o in each.occurrences for form, h, _ in o.nouns if form.function == "obj")
        for each in (group, other)
    )
    shared = sum(
        min(n / mine.total(), theirs[head] / (theirs.total() or 1)) for head, n in mine.items()
    )
    return mine.total() > 1 and shared >= _SHARED_OBJECTS


def _with_readings(entry: Entry, readings: Sequence[Reading], least: float) -> Entry:
    """Each attested frame goes to the reading that most likely realises it.

    Every reading of the principal lexicon is a sense. Another lexicon's is one only if it wins a
    frame that the principal lexicon lacks.
    """
    principal = readings[0].lexicon if readings else None
    shares: dict[Pattern, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    allowed = set()
    for number, reading in enumerate(readings):
        for frame, count in reading.counts.items():
            arguments = reading.without_adjuncts(frame)
            shares[pattern := Pattern.of_frame(arguments)][number] += count
            if reading.allows(arguments):
                allowed.add((pattern, number))
    patterns = defaultdict(list)
    for pattern, counts in sorted(shares.items(), key=lambda item: -sum(item[1].values())):
        # A rare frame that fits a reading only loosely is more likely a parser's mistake.
        rivals = [n for n, count in counts.items() if (pattern, n) in allowed or count >= least]
        if rivals:
            winner = max(rivals, key=lambda n: (readings[n].lexicon == principal, counts[n]))
            if readings[winner].lexicon == principal or counts[winner] >= LEAST_COUNT:
                patterns[winner].append(str(pattern))
    for number, reading in enumerate(readings):
        if reading.lexicon == principal or patterns[number]:
            entry = with_reading_sense(entry, reading)
            entry = entry.edit(len(entry.senses), patterns=patterns[number])
    return entry


def _listing(entry: Entry, readings: Sequence[Reading], group: Group) -> int | None:
    """The first sense whose reading allows a group's frame, though no attestation says so."""
    arguments = group.occurrences[0].arguments
    allowing = {reading.ids for reading in readings if reading.allows(arguments)}
    numbers = (n for n, sense in enumerate(entry.senses, 1) if sense.readings in allowing)
    return next(numbers, None)


def _illustrated(entry: Entry, claimed: list[list[Occurrence]]) -> Entry:
    """Pins each sense's best sentences."""
    for number, (sense, occurrences) in enumerate(zip(entry.senses, claimed, strict=True), 1):
        if sense.examples:  # a verb with no complement has often lost one to the parser
            occurrences = [each for each in occurrences if len(each.arguments) > 1]
        best = claims.best(occurrences, EXAMPLES)
        good = [each for each in best if each.is_whole and each.quality >= _GOOD] or best[
            : not sense.examples
        ]
        if good:
            entry = entry.edit(
                number, examples=[*sense.examples, *(e.example(suggested=True) for e in good)]
            )
    return entry
