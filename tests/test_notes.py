"""Which notes are in force, without a database."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from lexgraph.curation.notes.note import CURRENT, SUPERSEDED, UNDONE, Note, settled

BASIC, MARKED = "SUJ:NP,P-OBJ:PP", "SUJ:NP,P-OBJ:PP<sur>"


def numbered(*notes):
    return [replace(note, number=number) for number, note in enumerate(notes, 1)]


def in_force(notes):
    return [note.number for note in settled(notes) if note.status == CURRENT]


def role(decision, name, frame="", class_id="a"):
    return Note("role", decision, class_id=class_id, frame=frame, complement="SUJ", role=name)


def pair(decision, frame, verb="fr:aller"):
    return Note("pair", decision, verb=verb, frame=frame)


histories = st.lists(
    st.builds(
        replace,
        st.one_of(
            st.builds(Note, st.sampled_from(["name", "comment"]), class_id=st.sampled_from("ab")),
            st.builds(pair, st.sampled_from(["add", "reject"]), st.sampled_from([BASIC, MARKED])),
            st.builds(role, st.sampled_from(["set", "reject"]), st.sampled_from(["Agent", "Goal"])),
        ),
        status=st.sampled_from([CURRENT, SUPERSEDED, UNDONE]),
    ),
    max_size=12,
).map(lambda notes: numbered(*notes))


@given(histories)
def test_an_undone_note_counts_as_never_made(notes):
    assert in_force(notes) == in_force(note for note in notes if note.status != UNDONE)


@given(histories)
def test_the_latest_note_is_in_force_and_nothing_contradicts_it(notes):
    standing = [note for note in settled(notes) if note.status == CURRENT]
    made = [note.number for note in notes if note.status != UNDONE]
    assert made[-1:] == [note.number for note in standing][-1:]
    for subjects in (
        [note.class_id for note in standing if note.kind == "name"],
        [note.frame for note in standing if note.kind == "pair"],
        [note.role for note in standing if note.kind == "role"],
        [note.complement for note in standing if note.decision == "set"],
    ):
        assert len(subjects) == len(set(subjects))


@given(histories)
def test_no_note_is_lost_and_their_stored_order_plays_no_part(notes):
    assert settled(reversed(notes)) == settled(notes)
    assert [replace(note, status="") for note in settled(notes)] == [
        replace(note, status="") for note in notes
    ]


def test_comments_add_up():
    assert in_force(numbered(*[Note("comment", class_id="a")] * 3)) == [1, 2, 3]


def test_rejected_roles_add_up_beside_the_one_that_is_set():
    notes = numbered(role("reject", "Agent"), role("reject", "Goal"), role("set", "Theme"))
    assert in_force(notes) == [1, 2, 3]
    assert in_force(numbered(*notes, role("set", "Agent"))) == [2, 4]


def test_a_role_leaves_other_frames_and_classes_alone():
    notes = [role("set", "Agent"), role("set", "Goal", BASIC), role("set", "Goal", class_id="b")]
    assert in_force(numbered(*notes)) == [1, 2, 3]


def test_rejecting_a_frame_overrules_its_added_prepositions_but_not_the_reverse():
    assert in_force(numbered(pair("add", MARKED), pair("reject", BASIC))) == [2]
    assert in_force(numbered(pair("reject", BASIC), pair("add", MARKED))) == [1, 2]
    assert in_force(numbered(pair("add", BASIC), pair("reject", BASIC, "fr:venir"))) == [1, 2]
