"""The frame and the name that a corpus suggests for a pattern."""

from collections.abc import Sequence
from statistics import mode

from lexgraph.curation.entries.claims import Occurrence
from lexgraph.curation.entries.entry import Entry
from lexgraph.curation.entries.frames import frame_in_words, with_fixed_words
from lexgraph.curation.entries.patterns import SUBJECT, SUBJECTS, Pattern, PatternSlot, general
from lexgraph.curation.entries.typed import printable
from lexgraph.valency.frames import IMPERSONAL, Complement, Slot, in_frame_order

_USUAL_CATEGORIES = {
    "xcomp": "VPinf",
    "ccomp": "Ssub",
    "csubj": "Ssub",
    "prt": "XP",
    "advmod": "XP",
}


def usual_frame(pattern: Pattern, occurrences: Sequence[Occurrence]) -> tuple[Slot, ...]:
    """The commonest frame of a pattern's occurrences, with a head as it is most often written."""
    forms = (
        mode(_named_and_governed(pattern, each) for each in occurrences)
        if occurrences
        else tuple(slot.forms[0] for slot in pattern.slots)
    )
    if not any(form.function in SUBJECTS or form == IMPERSONAL for form in forms):
        forms = (SUBJECT, *forms)
    slots = []
    for form in forms:
        slot = Slot((_whole(form),))
        for named in pattern.slots:
            if len(named.heads) == 1 and named.takes(form, named.heads):
                slot = with_fixed_words(slot, usual_words(named, occurrences))
        slots.append(slot)
    return in_frame_order(slots)


def pattern_in_words(entry: Entry, pattern: Pattern, occurrences: Sequence[Occurrence]) -> str:
    """`ottaa kantaa jhk`, for `obj = kanta, ...`."""
    return printable(frame_in_words(entry.lemma, usual_frame(pattern, occurrences), entry.language))


def _named_and_governed(pattern: Pattern, each: Occurrence) -> tuple[Complement, ...]:
    return tuple(
        form
        for form, heads in each.heads.items()
        if form in each.arguments or any(slot.takes(form, heads) for slot in pattern.slots)
    )


def usual_words(slot: PatternSlot, occurrences: Sequence[Occurrence]) -> str:
    written = [
        words.lower()
        for each in occurrences
        for complement, head, words in each.nouns
        if slot.takes(complement, [head])
    ]
    return printable(mode(written or slot.heads))


def _whole(form: Complement) -> Complement:
    """A frame needs the category that a pattern may leave out."""
    if form.category and general(form).category:
        return form
    marker = "" if form.category else form.marker
    is_adposition = form.function == "obl" and not marker[:1].isupper()
    category = "PP" if is_adposition else _USUAL_CATEGORIES.get(form.function, "NP")
    return Complement(form.function, category, marker)
