"""Notes in a stored lexicon: what they change, and all that they outlast."""

import re
import shutil
from datetime import UTC, datetime

import pytest
from conftest import SAMPLE

from lexgraph import Lexicon
from lexgraph.errors import LimitError, NotFoundError, StoreError, UsageError

TRANSITIVE, REFLEXIVE_DE = "SUJ:NP,OBJ:NP", "SUJ:NP,DE-OBJ:PP,REFL:CL"


def largest(lexicon, table, frame=TRANSITIVE):
    return lexicon.query("classes", tables=table, frames=frame).iloc[0]


def name_of(lexicon, class_id):
    return lexicon.query("class", **{"class": class_id})["name"][0]


def history(lexicon):
    return lexicon.cypher("MATCH (n:Note) RETURN n ORDER BY n.number")["n"].tolist()


def statuses(lexicon):
    notes = lexicon.notes(history=True)
    return dict(zip(notes["number"], notes["status"], strict=True))


def test_a_later_name_supersedes_and_undo_brings_the_earlier_one_back(editable):
    class_id = largest(editable, "4").id
    start = datetime.now(UTC).replace(microsecond=0)
    [first] = editable.name_class(class_id, "amuser", author="Zoé").to_dict("records")
    assert (first["number"], first["author"], first["class"]) == (1, "Zoé", class_id)
    assert start <= datetime.fromisoformat(first["time"]) <= datetime.now(UTC)

    awkward = "s'émouvoir \"}) $verb <b> \\ (n:Verb)"
    editable.name_class(class_id.upper(), awkward)
    assert name_of(editable, class_id) == awkward
    assert editable.notes(class_id=class_id)["note"].tolist() == [awkward]

    assert editable.undo(2, author="Léa")["undone_by"][0] == "Léa"
    assert name_of(editable, class_id) == "amuser"
    assert statuses(editable) == {1: "current", 2: "undone"}
    with pytest.raises(UsageError, match="Léa has already undone note 2"):
        editable.undo(2)


def test_pairs_feed_the_audit_at_once_and_the_next_classify(editable):
    def suggested():
        return editable.query("suggestions", verb="agacer")["frame"].tolist()

    def members():
        return set(largest(editable, "4", REFLEXIVE_DE).verbs)

    before = members()
    assert "agacer" not in before
    assert suggested()[0] == REFLEXIVE_DE
    editable.add_frame("agacer", "refl:cl, suj:np, de-obj:pp", reason="il s'agace de tout")
    editable.reject_frame("irriter", REFLEXIVE_DE)
    assert REFLEXIVE_DE not in suggested()
    assert REFLEXIVE_DE not in editable.audit_frames(50, verb="irriter")["frame"].tolist()
    outdated = editable.cypher("MATCH (a:Analysis) WHERE a.outdated RETURN a.id")["a.id"]
    assert set(outdated) == {"audit:default", "classes:default"}
    editable.classify()
    assert members() == before - {"irriter"} | {"agacer"}

    editable.undo(1)
    editable.undo(2)
    assert suggested()[0] == REFLEXIVE_DE
    editable.build()
    assert members() == before


def outdated(lexicon):
    return set(lexicon.cypher("MATCH (a:Analysis) WHERE a.outdated RETURN a.id AS id")["id"])


def test_an_accepted_frame_is_a_reading_until_it_is_undone(editable):
    edges = (
        "MATCH (:Verb {lemma: 'agacer'})-[:HAS_ENTRY]->(:Entry)-[:HAS_FRAME]->(f:Frame) "
        "RETURN f.id AS frame"
    )
    before = editable.query("readings", verb="agacer")
    editable.add_frame("agacer", REFLEXIVE_DE, reason="il s'agace de tout")
    added = editable.query("readings", verb="agacer").iloc[-1]
    assert (added.frames, added.example) == ([REFLEXIVE_DE], "il s'agace de tout")
    assert added.words == "s'agacer de qn/qch"
    assert REFLEXIVE_DE in set(editable.cypher(edges)["frame"])
    assert outdated(editable)

    editable.undo(1)
    assert editable.query("readings", verb="agacer").equals(before)
    assert REFLEXIVE_DE not in set(editable.cypher(edges)["frame"])
    assert not outdated(editable)


def test_a_frame_in_another_language_leaves_the_french_analyses_alone(editable):
    editable.add_frame("fi:lukea", "OBL:np<ela>, nsubj:NP")
    assert editable.query("readings", verb="fi:lukea")["frames"][0] == ["nsubj:NP,obl:NP<Ela>"]
    assert not outdated(editable)


def test_notes_outlast_imports_removal_dump_and_copy(editable, tmp_path):
    class_id = largest(editable, "4").id
    editable.name_class(class_id, "first thought")
    editable.name_class(class_id, "amuser")
    editable.set_role(class_id, "obj", "experiencer")
    editable.add_frame("agacer", REFLEXIVE_DE)
    editable.comment("two lines\r\nof text", verb="toucher")
    editable.undo(5)
    written = history(editable)
    assert [note["name"] for note in written][2:] == [
        "OBJ is Experiencer",
        f"add {REFLEXIVE_DE}",
        "two lines\nof text",
    ]

    [original] = (SAMPLE / "dicovalence").iterdir()
    edited = tmp_path / "dicovalence.txt"
    edited.write_text(original.read_text("utf-8").replace("Nora", "Inès"), "utf-8")
    editable.add("dicovalence", edited)
    assert name_of(editable, class_id) == "amuser"
    assert "agacer" in largest(editable, "4", REFLEXIVE_DE).verbs

    editable.remove(*editable.sources()["name"])
    lost = editable.lost_notes()
    assert lost["number"].tolist() == [2, 3]
    assert lost["nearest"].isna().all()
    with pytest.raises(UsageError, match="no class is near it"):
        editable.move_note(2)

    editable.dump(tmp_path / "dump")
    editable.copy(tmp_path / "copy.lexgraph")
    with Lexicon(tmp_path / "copy.lexgraph") as copy:
        assert copy.notes(history=True).equals(editable.notes(history=True))
    editable.restore(tmp_path / "dump", replace=True)
    editable.build(SAMPLE / "dicovalence", SAMPLE / "ladl")
    assert history(editable) == written
    assert editable.lost_notes().empty
    assert name_of(editable, class_id) == "amuser"


def test_a_note_that_loses_its_class_is_listed_with_the_nearest_and_can_move(editable):
    gone = editable.query("classes", tables="4").sort_values(["stability", "id"]).iloc[0]
    editable.name_class(gone.id, "fragile")
    editable.comment("stays", class_id=largest(editable, "4").id)
    editable.classify(name="spare")
    editable.classify((gone.stability + 1) / 2)

    def f1(verbs):
        return 2 * len(set(verbs) & set(gone.verbs)) / (len(verbs) + len(gone.verbs))

    classes = editable.query("classes").set_index("id")["verbs"].map(f1)
    [lost] = editable.lost_notes().to_dict("records")
    assert (lost["number"], lost["class"], lost["classification"]) == (1, gone.id, "default")
    assert lost["properties"] == [*gone.tables, *gone.frames]
    assert lost["overlap"] == pytest.approx(classes.max()) == classes[lost["nearest"]]

    assert editable.move_note(1)["moved_from"][0] == 1
    assert name_of(editable, lost["nearest"]) == "fragile"
    assert editable.lost_notes().empty
    editable.undo(3)
    assert editable.lost_notes()["number"].tolist() == [1]
    editable.remove("classes:default")
    assert editable.lost_notes().empty, "the other classification still has the class"


def test_a_role_passes_down_unless_a_subclass_overrides_it(editable):
    top, below = largest(editable, "4").id, largest(editable, "4", REFLEXIVE_DE).id

    def object_role(class_id):
        linking = editable.query("class_linking", **{"class": class_id})
        return set(linking.query("frame == @TRANSITIVE and complement == 'OBJ'")["role"].dropna())

    proposed = object_role(below)
    editable.set_role(top, "OBJ:NP", "Feeler", new=True)
    assert object_role(top) == object_role(below) == {"Feeler"}
    editable.set_role(below, "OBJ", "Theme", frame=TRANSITIVE)
    assert (object_role(top), object_role(below)) == ({"Feeler"}, {"Theme"})
    editable.undo(2)
    editable.undo(1)
    assert object_role(below) == proposed == {"Experiencer"}
    editable.reject_role(top, "OBJ", "Experiencer")
    assert "Experiencer" not in object_role(below)


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        (lambda on, c: on.name_class(c, " \n"), UsageError, "name is empty"),
        (lambda on, c: on.name_class(c, "x" * 201), LimitError, "limit of 200"),
        (lambda on, c: on.name_class(c[:-1] + "e", "x"), NotFoundError, "Did you mean"),
        (lambda on, c: on.comment("caf\udce9", class_id=c), UsageError, "UTF-8"),
        (lambda on, c: on.comment("x"), UsageError, "either a class or a verb"),
        (lambda on, c: on.comment("x", class_id=c, verb="toucher"), UsageError, "either"),
        (lambda on, c: on.comment("", verb="toucher"), UsageError, "comment is empty"),
        (lambda on, c: on.set_role(c, "OBJ", "Experiencr"), NotFoundError, "Experiencer.*--new"),
        (lambda on, c: on.set_role(c, "OBJ", "a b", new=True), UsageError, "one word"),
        (lambda on, c: on.set_role(c, "ATO", "Theme"), UsageError, "OBJ.*not ATO"),
        (lambda on, c: on.set_role(c, "the object", "Theme"), UsageError, "not a complement"),
        (lambda on, c: on.set_role(c, "OBJ", "Theme", frame="SUJ:NP"), UsageError, "SUJ, not OBJ"),
        (lambda on, c: on.set_role(c, "SUJ", "Theme", frame="SUJ:CL"), UsageError, "not SUJ:CL"),
        (lambda on, c: on.add_frame("agacr", "SUJ:NP"), NotFoundError, "Did you mean agacer"),
        (lambda on, c: on.add_frame("agacer", "NP V NP"), UsageError, "not a frame"),
        (lambda on, c: on.add_frame("fi:lukea", "SUJ:NP"), UsageError, "for French verbs"),
        (lambda on, c: on.set_role("ladl:4:999", "OBJ", "Theme"), NotFoundError, "no entry"),
        (lambda on, c: on.confirm_match("ladl:4:66", "ladl:32C:27"), UsageError, "two lexicons"),
        (lambda on, c: on.reject_match("ladl:4:1", "dicovalence:1830"), UsageError, "one verb"),
        (lambda on, c: on.undo(7), NotFoundError, "no note 7"),
        (lambda on, c: on.move_note(7), NotFoundError, "no note 7"),
    ],
)
def test_a_slip_is_refused_and_nothing_is_stored(sample, change, error, message):
    with pytest.raises(error, match=message):
        change(sample, largest(sample, "4").id)
    assert sample.notes(history=True).empty


def test_a_note_makes_no_lexicon(tmp_path):
    with Lexicon(tmp_path / "none.lexgraph") as lexicon, pytest.raises(StoreError, match="no lex"):
        lexicon.undo(1)
    assert not list(tmp_path.iterdir())


def test_the_commands(cli, sample_file, monkeypatch):
    shutil.copy(sample_file, "lexicon.lexgraph")
    monkeypatch.setenv("LEXGRAPH_AUTHOR", "Zoé")
    classes = cli("query", "classes", "tables=4", "--format", "json").rows
    top, weakest = classes[0]["id"], min(classes, key=lambda row: row["stability"])
    for arguments in (
        ("name", weakest["id"], "=1+1"),
        ("add", "see the guide", "--verb", "toucher", "--author", "Léa"),
        ("set-role", top, "OBJ", "Experiencer"),
        ("reject-role", top, "SUJ", "Agent", "--frame", TRANSITIVE, "--reason", "no volition"),
        ("add-frame", "agacer", REFLEXIVE_DE),
    ):
        assert cli("note", *arguments).code == 0
    assert "Note 5 is now superseded" in cli("note", "reject-frame", "agacer", REFLEXIVE_DE).err
    assert "Note 5 is now current" in cli("note", "undo", 6).err
    assert "is about a verb" in cli("note", "move", 5).err
    rows = cli("note", "list", "--format", "json").rows
    assert [(row["note"], row["author"]) for row in rows] == [
        (f"add {REFLEXIVE_DE}", "Zoé"),
        (f"SUJ in {TRANSITIVE} is not Agent: no volition", "Zoé"),
        ("OBJ is Experiencer", "Zoé"),
        ("see the guide", "Léa"),
        ("=1+1", "Zoé"),
    ]
    assert not re.search(r"(^|,)\"?=1", cli("note", "list", "--format", "csv").out)
    assert len(cli("note", "list", "--history", "--verb", "agacer", "--format", "json").rows) == 2

    assert "class has gone: 1" in cli("classify", "--top", 1).err
    assert [row["nearest"] for row in cli("note", "lost", "--format", "json").rows] == [top]
    assert cli("note", "move", 1, "--to", top, "--format", "json").rows[0]["class"] == top
