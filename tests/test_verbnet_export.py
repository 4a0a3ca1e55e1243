"""`export verbnet` to a folder, against VerbNet's schema and NLTK's reader."""

import re

import nltk
import pytest
from conftest import SAMPLE
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from nltk.corpus.reader import VerbnetCorpusReader

from lexgraph import Lexicon
from lexgraph.analyses.classes.exports import LinkedClasses
from lexgraph.analyses.classes.verbnet_files import verbnet_files
from lexgraph.valency.frames import CATEGORIES, FUNCTIONS, Complement, frame_id
from lexgraph_loaders import verbnet


@pytest.fixture(scope="module")
def schema(shared):
    return etree.XMLSchema(etree.parse(shared / "schemas/vn_schema-3.xsd"))


def test_the_classes_are_valid_and_open_in_nltk(real_file, schema, tmp_path, monkeypatch):
    with Lexicon(real_file) as real:
        files = real.export_verbnet_folder(tmp_path / "classes")
        classes = real.query("subtree")
    assert len(files) == sum(not parents for parents in classes["parents"])
    for file in files:
        schema.assertValid(etree.parse(file))
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    reader = VerbnetCorpusReader(str(tmp_path / "classes"), r".*\.xml")
    assert len(reader.classids()) == len(classes) == 608
    assert len(reader.classids("irriter")) == sum("irriter" in verbs for verbs in classes["verbs"])
    shown = "".join(map(reader.pprint, reader.classids("irriter")))
    assert "NP[Stimulus] VERB NP[Experiencer]" in shown


def test_a_folder_reads_back_as_exported_classes(sample_file, cli, tmp_path):
    export = ("export", "verbnet", "--db", sample_file, "-o")
    cli(*export, "classes")
    files = sorted((tmp_path / "classes").iterdir())
    assert {(verbnet.is_export(file), verbnet.language_of(file)) for file in files} == {
        (True, "fr")
    }
    read = verbnet.read(files)
    with Lexicon(sample_file) as sample:
        expected = sample.query("subtree")["verbs"]
    members = read.members.group_by("name").agg("lemma")["lemma"]
    assert sorted(map(sorted, members)) == sorted(map(sorted, expected))
    tags = {tuple(term["tag"] for term in terms) for terms in read.frames["terms"]}
    assert {("NP", "SE"), ("NP", "VERB", "NP")} <= tags

    assert cli(*export, "classes").code == 0
    assert "not of this export" in cli(*export, "classes", "--table", "4").err
    cli(*export, "classes.xml")
    assert (tmp_path / "classes.xml").is_file()


@pytest.mark.slow
def test_frames_that_are_labels_get_their_usual_syntax(lexicon, schema):
    lexicon.add("verbnet", SAMPLE / "verbnet")
    lexicon.classify(lexicon=["verbnet-fr"], name="own", top=10)
    files = lexicon.export_verbnet_folder("classes", classification="own")
    for file in files:
        schema.assertValid(etree.parse(file))
    frames = [frame for file in files for frame in etree.parse(file).iter("FRAME")]
    syntax = {frame[0].get("secondary"): [term.tag for term in frame[2]] for frame in frames}
    assert syntax["NP V NP"] == ["NP", "VERB", "NP"]


TEXT = st.text('ab é-<>&"読\0', min_size=1)
COMPLEMENTS = st.builds(
    Complement,
    st.sampled_from(FUNCTIONS),
    st.sampled_from(CATEGORIES),
    st.sampled_from(["", "loc", "Refl", "à partir de", "Ela"]),
)


@settings(max_examples=60)
@given(
    name=st.none() | TEXT,
    verbs=st.lists(TEXT, min_size=1, max_size=2),
    frame=st.just("ADE_PART") | st.lists(COMPLEMENTS, min_size=1, max_size=5).map(frame_id),
    roles=st.lists(TEXT | st.sampled_from(["Cause", "agent", "Co-Theme"]), max_size=3),
    language=st.sampled_from(["fr", "fi", "xx"]),
)
def test_any_class_is_valid(schema, name, verbs, frame, roles, language):
    row = {"id": "x", "name": name, "tables": [], "features": verbs, "stability": 1.0}
    row |= {"verbs": verbs, "size": len(verbs), "frames": [frame], "parents": []}
    linked = {("x", frame): [tuple(enumerate(roles))]}
    [(file, text)] = verbnet_files(LinkedClasses([row], language, linked, {})).items()
    assert re.fullmatch(r"[a-z_]+-1\.xml", file)
    schema.assertValid(etree.fromstring(text.encode()))
