"""From counts of case frames to the frames that they establish, arguments only.

A frame is established if the verb has it more often than adjuncts and parser errors explain.
docs/learnt-frames.md has the formulas.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

import polars as pl
from scipy.special import gammaincc

from lexgraph.corpus.case_frames import TOTAL
from lexgraph.graph.schema import FLOAT, INTEGER, TEXT, TEXTS, Columns
from lexgraph.valency.frames import IMPERSONAL, Complement, complements_of, frame_id

# The five settings, which are the same for every language.
# Of a verb with n occurrences, a frame needs 1 + _ROOT * sqrt(n) + _SHARE * n beyond the noise.
_ROOT, _SHARE = 0.25, 0.002
# A frame with an oblique needs this part of that, as its uses are spread over several markers.
_OBLIQUE_FLOOR = 0.75
# A verb that does not select a slot may still have it at this many times the usual rate.
_MARGIN = 1.5
# The most often that a parser is taken to add a slot that is no oblique.
_ERROR_RATE = 0.2

# An oblique that most uses of a verb have is an argument, however common it is.
_MAJORITY = 0.5
_SUBJECT, _OBJECT, _BARE_OBLIQUE = (Complement(f, "NP") for f in ("nsubj", "obj", "obl"))
# A verb whose objects are total this often takes both cases, as `objects` has it by default.
_TOTAL_SHARE = 0.15
_SCHEMA: Columns = {
    "verb": TEXT,
    "frame": TEXT,
    "count": INTEGER,
    "share": FLOAT,
    "confidence": FLOAT,
    "case_frames": TEXTS,
}

Slots = frozenset[Complement]
Rates = Mapping[tuple[Complement, bool], float]


def learn(case_frames: pl.DataFrame) -> pl.DataFrame:
    """verb, frame, count, share, confidence, case_frames; each verb's commonest frame first.

    `case_frames` has the verb, frame and count of one language, from any number of corpora.
    """
    # A parser takes the odd dash or asterisk for a verb.
    words = case_frames.filter(pl.col("verb").str.contains(r"\p{L}"))
    summed = words.group_by("verb", "frame").agg(pl.col("count").sum()).sort("verb", "frame")
    verbs: dict[str, dict[str, int]] = defaultdict(dict)
    for verb, frame, count in summed.iter_rows():
        verbs[verb][frame] = count
    rates = _noise_rates(verbs.values())
    rows = [(verb, *row) for verb, frames in verbs.items() for row in _frames(frames, rates)]
    learnt = pl.DataFrame(rows, _SCHEMA, orient="row")
    return learnt.sort("verb", "count", "frame", descending=[False, True, False])


def evened(slot: Complement) -> Complement:
    """A slot without what varies from clause to clause: a conjunction, the case of an object."""
    if slot.function == "obj":
        return _OBJECT
    if slot.function == "nsubj":
        return _SUBJECT
    is_clause = slot.category == "Ssub" or slot.function == "csubj"
    return slot._replace(marker="") if is_clause else slot


@lru_cache(maxsize=2**16)
def _slots(frame: str) -> Slots:
    """A noun with no marker that is no object tells the time or a measure, so it is left out."""
    return frozenset(map(evened, complements_of(frame))) - {_BARE_OBLIQUE}


def _noise_rates(verbs: Iterable[Mapping[str, int]]) -> Rates:
    """How often a verb has each slot without selecting it, without and with an object.

    That is the slot's rate in the corpus, divided by how strongly verbs govern it: the mean
    factor by which the verbs that have it exceed that rate.
    """
    uses: dict[tuple[Complement, bool], list[tuple[int, int]]] = defaultdict(list)
    totals: Counter[bool] = Counter()
    for frames in verbs:
        sizes: Counter[bool] = Counter()
        own: Counter[tuple[Complement, bool]] = Counter()
        for frame, count in frames.items():
            slots = _slots(frame)
            sizes[_is_transitive(slots)] += count
            for slot in slots:
                own[slot, _is_transitive(slots)] += count
        totals += sizes
        for key, count in own.items():
            uses[key].append((count, sizes[key[1]]))
    rates: dict[tuple[Complement, bool], float] = defaultdict(float)
    for (slot, is_transitive), counts in uses.items():
        filled = sum(count for count, _ in counts)
        rate = filled / totals[is_transitive]
        # The occurrence in hand is left out, or a verb seen once would govern whatever it has.
        gains = (k * math.log(max((k - 1) / n / rate, 1)) for k, n in counts)
        rate /= math.exp(sum(gains) / filled)
        most = _MAJORITY if slot.function == "obl" else _ERROR_RATE
        rates[slot, is_transitive] = min(rate * _MARGIN, most)
    return rates


def _is_transitive(slots: Slots) -> bool:
    """Whether there is an object, or a clause or a predicative in its place."""
    return any(slot.function in ("obj", "xcomp", "ccomp") for slot in slots)


def _frames(
    case_frames: Mapping[str, int], rates: Rates
) -> Iterator[tuple[str, int, float, float, list[str]]]:
    """One verb's established frames, as the rows of `learn` without the verb."""
    size = sum(case_frames.values())
    floor = 1 + _ROOT * math.sqrt(size) + _SHARE * size
    slots = _with_one_predicative(case_frames)
    reduced = _without_stray_dummies(_tally(slots, case_frames), floor)
    slots = {frame: reduced[found] for frame, found in slots.items()}
    oblique_floor = max(floor * _OBLIQUE_FLOOR, 1)
    reduced = _without_adjuncts(_tally(slots, case_frames), rates, oblique_floor)
    slots = {frame: reduced[found] for frame, found in slots.items()}
    counts = _tally(slots, case_frames)
    members = defaultdict(list)
    for frame, found in slots.items():
        members[found].append(frame)
    for found, count in counts.items():
        bar = (floor if found == _core(found) else oblique_floor) + _noise(found, counts, rates)
        if count > bar:
            # The chance that a Poisson rate which gave this count is above the bar.
            confidence = round(float(gammaincc(count + 1, bar)), 3)
            frame = _written(found, {each: case_frames[each] for each in members[found]})
            yield frame, count, round(count / size, 4), confidence, members[found]


def _tally(slots: Mapping[str, Slots], case_frames: Mapping[str, int]) -> Counter[Slots]:
    counts: Counter[Slots] = Counter()
    for frame, found in slots.items():
        counts[found] += case_frames[frame]
    return counts


def _with_one_predicative(case_frames: Mapping[str, int]) -> dict[str, Slots]:
    """Each frame's slots. Parsers hesitate between obl and xcomp in 'pitää tärkeänä'."""
    counts: Counter[Complement] = Counter()
    for frame, count in case_frames.items():
        for slot in _slots(frame):
            if slot.marker and slot.function in ("obl", "xcomp") and slot.category != "VPinf":
                counts[slot] += count
    usual = {slot.marker: slot for slot in sorted(counts, key=lambda slot: (counts[slot], slot))}
    return {
        frame: frozenset(usual[slot.marker] if slot in counts else slot for slot in _slots(frame))
        for frame in case_frames
    }


def _core(slots: Slots) -> Slots:
    """The slots that are arguments by their function."""
    return frozenset(slot for slot in slots if slot.function != "obl")


def _cores(counts: Mapping[Slots, int]) -> Counter[Slots]:
    cores: Counter[Slots] = Counter()
    for slots, count in counts.items():
        cores[_core(slots)] += count
    return cores


def _without_stray_dummies(counts: Counter[Slots], floor: float) -> dict[Slots, Slots]:
    """Parsers take many a personal 'il' for a dummy. It stays only where it is too frequent."""
    cores, reduced = _cores(counts), {}
    for slots in counts:
        personal = slots - {IMPERSONAL}
        if not any(slot.function == "csubj" for slot in slots):
            personal |= {_SUBJECT}
        rival = cores[_core(personal)]
        is_stray = rival and cores[_core(slots)] <= floor + _ERROR_RATE * rival
        reduced[slots] = personal if is_stray else slots
    return reduced


def _without_adjuncts(counts: Counter[Slots], rates: Rates, floor: float) -> dict[Slots, Slots]:
    """Each frame with only the obliques that are arguments beside its other slots."""
    cores = _cores(counts)
    beside: Counter[tuple[Slots, Complement]] = Counter()
    for slots, count in counts.items():
        for oblique in slots - (core := _core(slots)):
            beside[core, oblique] += count
    excess = {
        (core, oblique): count - rates[oblique, _is_transitive(core)] * cores[core]
        for (core, oblique), count in beside.items()
    }
    reduced, joint = {}, Counter[Slots]()
    for slots, count in counts.items():
        core = _core(slots)
        reduced[slots] = core | {each for each in slots - core if excess[core, each] > floor}
        joint[reduced[slots]] += count
    for slots, kept in reduced.items():
        core = _core(slots)
        # Two arguments that seldom come together make no frame: the weaker one goes.
        if len(kept - core) > 1 and joint[kept] <= floor + _noise(kept, joint, rates):
            reduced[slots] = core | {max(kept - core, key=lambda each: (excess[core, each], each))}
    return reduced


def _noise(slots: Slots, counts: Counter[Slots], rates: Rates) -> float:
    """How often the verb's other frames would look like this one, with one slot added."""
    is_transitive = _is_transitive(slots)
    return math.fsum(rates[slot, is_transitive] * counts[slots - {slot}] for slot in slots)


def _written(slots: Slots, case_frames: Mapping[str, int]) -> str:
    """The frame's text, with the marker that its object usually has."""
    objects: Counter[Complement] = Counter()
    for frame, count in case_frames.items():
        for slot in complements_of(frame):
            if slot.function == "obj" and slot.marker:
                objects[slot] += count
    if not objects:
        return frame_id(slots)
    total = _OBJECT._replace(marker=TOTAL)
    usual = (
        total if objects[total] > _TOTAL_SHARE * objects.total() else objects.most_common(1)[0][0]
    )
    return frame_id(slots - {_OBJECT} | {usual})
