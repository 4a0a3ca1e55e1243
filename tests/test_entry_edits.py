"""Entries as values: patterns, edits, history, and two editors' changes combined."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import LimitError, NotFoundError, UsageError
from lexgraph.curation.entries import revisions
from lexgraph.curation.entries.claims import Occurrence, best, by_frame, by_head, coverage
from lexgraph.curation.entries.drafting import drafted
from lexgraph.curation.entries.entry import Entry
from lexgraph.curation.entries.evidence import Evidence
from lexgraph.curation.entries.patterns import read_pattern
from lexgraph.curation.entries.readings import Reading
from lexgraph.valency.frames import complements_of, slots_of

BLANK = Entry("fr", "servir", "servir")


def occurrence(text, *slots):
    """Each slot is a complement and its head. An adjunct is in brackets."""
    parsed = [(*complements_of(slot), slot.strip("()").split()[1]) for slot in slots]
    heads = {form: (head,) for form, head in parsed}
    arguments = tuple(f for (f, _), slot in zip(parsed, slots, strict=True) if slot[0] != "(")
    nouns = [(form, head, head) for form, head in parsed if form.function != "expl"]
    return Occurrence(text, 3, 7, "novel", "", len(text.split()), True, heads, arguments, nouns)


TEA = occurrence("On sert le thé.", "nsubj:NP on", "obj:NP thé")
MORE_TEA = occurrence("On sert le thé au lit.", "nsubj:NP on", "obj:NP thé", "(obl:PP<à> lit)")
KING = occurrence("Il sert le roi.", "nsubj:NP il", "obj:NP roi")
KNIFE = occurrence("Se sert d'un couteau.", "nsubj:NP il", "expl:NP<Refl> se", "obl:PP<de> couteau")
DESK = occurrence("Ça sert de bureau.", "nsubj:NP ça", "obl:PP<de> bureau")
PLAIN = occurrence("Ça sert.", "nsubj:NP ça")
ALL = [TEA, MORE_TEA, KING, KNIFE, DESK, PLAIN]


@pytest.mark.parametrize(
    ("pattern", "claimed"),
    [
        ("obj", [TEA, MORE_TEA, KING]),
        ("nsubj:NP, OBJ:np = Thé/café", [TEA, MORE_TEA]),
        ("obj, obl<à>", [MORE_TEA]),
        ("nsubj:NP", [PLAIN]),
        ("nsubj = il, ...", [KING, KNIFE]),
        ("obl:PP<de>", [DESK]),
        ("obl<de>, …", [KNIFE, DESK]),
        ("expl<Refl>, ?obl<de>", [KNIFE]),
        ("?obj|obl<de>", [TEA, MORE_TEA, KING, DESK, PLAIN]),
        ("expl:NP, ...", []),
    ],
)
def test_a_pattern_claims_its_slots_and_no_other_argument(pattern, claimed):
    assert coverage(BLANK.add(patterns=pattern), ALL).senses == [claimed]
    assert read_pattern(str(read_pattern(pattern))) == read_pattern(pattern)


def test_the_closest_pattern_wins_and_a_moved_sentence_beats_it():
    entry = BLANK.add(patterns="...").add(patterns="obj").add(patterns="obj = thé, ...")
    assert coverage(entry, ALL).senses == [[KNIFE, DESK, PLAIN], [KING], [TEA, MORE_TEA]]
    moved = entry.assign(2, TEA.key).assign(0, PLAIN.key)
    found = coverage(moved, ALL)
    assert found.senses == [[KNIFE, DESK], [TEA, KING], [MORE_TEA]]
    assert (found.excluded, found.total) == ([PLAIN], 5)
    assert moved.assign(None, TEA.key).assign(None, PLAIN.key) == entry


def test_a_pronominal_entry_takes_its_uses_from_the_plain_one():
    pronominal = Entry("fr", "se servir", "servir", "expl:NP<Refl>, ...")
    assert coverage(pronominal, ALL).uncovered == [KNIFE]
    found = coverage(BLANK, ALL, [pronominal])
    assert found.elsewhere == {"se servir": [KNIFE]} and found.total == 5


def test_each_group_is_claimed_by_its_own_pattern_and_the_largest_is_first():
    groups = [*by_frame(ALL), *by_head(ALL)]
    assert [str(group.pattern) for group in (groups[0], groups[4])] == [
        "obj:NP",
        "obj:NP = thé, ...",
    ]
    for group in groups:
        assert coverage(BLANK.add(patterns=str(group.pattern)), ALL).senses == [group.occurrences]


def test_a_split_names_the_new_sense_and_takes_the_pinned_example_along():
    evidence = Evidence(ALL, [])
    entry = evidence.pin(evidence.pin(BLANK.add(patterns="obj"), TEA.key, 1), KING.key, 1)
    first, second = evidence.claim(entry, "obj = roi").senses
    assert (first.examples, second.examples) == ((TEA.example(),), (KING.example(),))
    assert (second.label, second.frames) == ("servir roi", ('nsubj:NP, obj:NP["roi"]',))
    assert entry.claim(1, "obj=a").claim(1, "obj=b").sense(1).patterns == ("obj", "obj = a/b")


def test_a_whole_short_sentence_is_the_best_example():
    texts = [
        "et il sert le thé",
        "Il sert (voir p. 12) le « thé » ; puis, plus rien…",
        "Il sert " + "très " * 60 + "bien.",
        "Il sert le thé à ses invités dans le grand salon.",
    ]
    [chosen] = best([occurrence(text, "obj:NP thé") for text in texts], 1)
    assert chosen.text == texts[-1]


def test_a_merge_keeps_all_that_both_senses_had():
    entry = BLANK.add(label="a", definition="One", translations="en: serve; help", patterns="obj")
    entry = entry.add(label="b").add(
        definition="Two", translations="de: dienen", examples="Ça sert."
    )
    merged = entry.merge(1, 3).sense(1)
    assert (merged.label, merged.definition) == ("a", "One; Two")
    assert merged.translations == ("en: serve", "en: help", "de: dienen")
    assert (merged.patterns, merged.examples[0].text) == (("obj",), "Ça sert.")
    assert [sense.label for sense in entry.move(3, 1).delete(2).senses] == ["", "b"]


def test_a_frame_is_typed_in_either_notation_with_its_roles():
    entry = BLANK.add(frames=["SUJ:NP=Agent, ? OBJ:NP [hum] = Patient"])
    assert entry.sense(1).frames == ("nsubj:NP = Agent, ?obj:NP[hum] = Patient",)
    assert entry.in_words(entry.sense(1).frames[0]) == "servir (qn)"


@pytest.mark.parametrize(
    ("values", "error", "cause"),
    [
        ({"patterns": "object"}, UsageError, "is not a slot"),
        ({"frames": "qn sur qch"}, UsageError, "is not a frame"),
        ({"translations": "serve"}, UsageError, "language first"),
        ({"status": "done"}, UsageError, "draft or checked"),
        ({"label": "a\x00"}, UsageError, "control character"),
        ({"label": 3}, UsageError, "A text"),
        ({"gloss": "a"}, UsageError, "has no gloss"),
        ({"definition": "a" * 20_001}, LimitError, "past the limit"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(values, error, cause):
    with pytest.raises(error, match=cause):
        BLANK.add(**values)
    with pytest.raises(NotFoundError, match="no sense 0"):
        BLANK.add().edit(0, label="a")


@given(st.lists(st.sampled_from([*'<>:,|=?/[] .é"', "obj", "obl", "NP", "PP"])).map("".join))
def test_whatever_is_typed_is_refused_or_reads_back_the_same(text):
    for name in ("patterns", "frames"):
        try:
            entry = BLANK.add(**{name: text})
        except UsageError:
            continue
        assert entry.edit(1, **{name: getattr(entry.sense(1), name)}) == entry


START = BLANK.add(label="a").add(label="b", examples="x").add(label="c", patterns="obj")
NUMBERS, WORDS = st.integers(1, 4), st.sampled_from(["p", "q", "r"])
EDITS = st.one_of(
    st.builds(lambda w: lambda e: e.add(label=w), WORDS),
    st.builds(lambda n, w: lambda e: e.edit(n, definition=w), NUMBERS, WORDS),
    st.builds(lambda n, w: lambda e: e.edit(n, examples=[*e.sense(n).examples, w]), NUMBERS, WORDS),
    st.builds(lambda n, w: lambda e: e.claim(n, f"obj = {w}"), NUMBERS, WORDS),
    st.builds(lambda n, w: lambda e: e.assign(n - 1, w), NUMBERS, WORDS),
    st.builds(lambda n, m: lambda e: e.move(n, m), NUMBERS, NUMBERS),
    st.builds(lambda n, m: lambda e: e.merge(n, m), NUMBERS, NUMBERS),
    st.builds(lambda n: lambda e: e.delete(n), NUMBERS),
)


def edited(entry, edits):
    for edit in edits:
        try:
            entry = edit(entry)
        except UsageError:
            continue
    return entry


@given(st.lists(st.none() | st.lists(EDITS, max_size=3), max_size=8))
def test_every_version_is_rebuilt_from_the_history(saves):
    versions, changes = [None], []
    for number, edits in enumerate([[], *saves], 1):
        new = (
            None
            if edits is None
            else replace(edited(versions[-1] or START, edits), revision=number)
        )
        replaced = revisions.replaced_values(versions[-1], new)
        changes.append(revisions.Change(START.id, number, "", "", "", replaced))
        versions.append(new)
    assert [revisions.version(versions[-1], changes, n) for n in range(len(versions))] == versions


@given(st.lists(EDITS, max_size=3), st.lists(EDITS, max_size=3))
def test_two_changes_that_do_not_clash_both_stand(my_edits, their_edits):
    mine, theirs = edited(START, my_edits), edited(START, their_edits)
    merged, clashes = revisions.combined(START, mine, theirs)
    assert bool(clashes) == bool(revisions.combined(START, theirs, mine)[1])
    assert revisions.combined(START, mine, mine) == (mine, [])
    before, after = ({sense.id: sense for sense in each.senses} for each in (START, merged))
    assert len(after) == len(merged.senses)
    for side in [] if clashes else (mine, theirs):
        assert all(side.number(key) for key in after.keys() & before.keys())
        for sense in side.senses:
            old = before.get(sense.id)
            if old is None or sense.definition != old.definition:
                assert after[sense.id].definition == sense.definition
            if added := set(sense.examples) - set(old.examples if old else ()):
                assert added <= set(after[sense.id].examples)


def test_a_frequent_pattern_that_the_lexicon_lacks_is_marked():
    slots = slots_of("nsubj:NP,obj:NP")
    serve = Reading(("dicovalence:1",), "servir qch", "serve", {"dicovalence:1": ""}, slots, {})
    entry = drafted(BLANK, Evidence([*[DESK] * 4, TEA, KING, KNIFE], [serve]))
    assert [(sense.patterns, sense.origin) for sense in entry.senses] == [
        (("obl:PP<de>",), "unlisted"),
        (("obj:NP",), "lexicon"),
    ]
