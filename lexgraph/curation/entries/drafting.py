"""The first version of an entry, from the readings of its lexicons and the uses in its corpora."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from lexgraph.curation.entries import claims
from lexgraph.curation.entries.entry import Entry, Origin
from lexgraph.curation.entries.evidence import Evidence, with_corpus_sense, with_reading_sense
from lexgraph.curation.entries.patterns import Pattern
from lexgraph.curation.entries.readings import Reading
from lexgraph.valency.frames import complements_of

EXAMPLES = 2
# A corpus pattern is a sense of its own from this many occurrences, and this share of the verb's.
LEAST_COUNT, LEAST_SHARE = 3, 0.02
# A sentence of lower quality is an example only of a sense that would have none.
_GOOD = 0.5


def drafted(entry: Entry, evidence: Evidence, units: Sequence[Pattern] = ()) -> Entry:
    """`entry` is blank. `units` are the patterns of the verb's idioms and particle verbs."""
    readings = evidence.readings_of(entry)
    entry = _with_readings(entry, readings)
    origin: Origin = "unlisted" if readings else "corpus"
    found = evidence.coverage(entry)
    least = max(LEAST_COUNT, LEAST_SHARE * found.total)
    own = [each for claimed in (*found.senses, found.uncovered) for each in claimed]
    for unit in units:
        if len(fitting := [each for each in own if each.fits(unit)]) >= LEAST_COUNT:
            entry = with_corpus_sense(entry, unit, fitting, origin)
    for group in claims.by_frame(evidence.coverage(entry).uncovered):
        if number := _listing(entry, readings, group):
            entry = entry.claim(number, str(group.pattern))
        elif len(group.occurrences) >= least or not entry.senses:
            entry = with_corpus_sense(entry, group.pattern, group.occurrences, origin)
    return _by_frequency(entry, evidence) if entry.senses else entry.add(label=entry.headword)


def _with_readings(entry: Entry, readings: Sequence[Reading]) -> Entry:
    """Each attested frame goes to the reading that most likely realises it.

    Every reading of the principal lexicon is a sense, and another's only if it wins a frame.
    """
    shares: dict[Pattern, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for number, reading in enumerate(readings):
        for frame, count in reading.counts.items():
            shares[Pattern.of_frame(complements_of(frame))][number] += count
    patterns = defaultdict(list)
    for pattern, counts in sorted(shares.items(), key=lambda item: -sum(item[1].values())):
        patterns[max(counts, key=counts.__getitem__)].append(str(pattern))
    principal = min(readings, key=lambda reading: reading.rank).lexicon if readings else None
    for number, reading in enumerate(readings):
        if reading.lexicon == principal or patterns[number]:
            entry = with_reading_sense(entry, reading)
            entry = entry.edit(len(entry.senses), patterns=patterns[number])
    return entry


def _listing(entry: Entry, readings: Sequence[Reading], group: claims.Group) -> int | None:
    """The first sense whose reading allows a group's frame, though no attestation says so."""
    arguments = group.occurrences[0].arguments
    allowing = {reading.ids for reading in readings if reading.allows(arguments)}
    numbers = (n for n, sense in enumerate(entry.senses, 1) if sense.readings in allowing)
    return next(numbers, None)


def _by_frequency(entry: Entry, evidence: Evidence) -> Entry:
    """Pins each sense's best sentences, and puts the most frequent sense first."""
    claimed = evidence.coverage(entry).senses
    for number, (sense, occurrences) in enumerate(zip(entry.senses, claimed, strict=True), 1):
        best = claims.best(occurrences, EXAMPLES)
        good = [each for each in best if each.quality >= _GOOD] or best[: not sense.examples]
        if good:
            entry = entry.edit(number, examples=[*sense.examples, *(e.example() for e in good)])
    order = sorted(range(len(claimed)), key=lambda position: -len(claimed[position]))
    return replace(entry, senses=tuple(entry.senses[position] for position in order))
