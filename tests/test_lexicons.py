"""Dicovalence, the LADL tables and the VerbNets in the graph, and the rules for frames."""

import shutil

import pytest
from conftest import SAMPLE
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import Lexicon
from lexgraph.errors import InputError, UsageError
from lexgraph.graph.schema import conform
from lexgraph.progress import Progress
from lexgraph.sources.contract import Options, Task
from lexgraph.sources.lexicons import dicovalence, model
from lexgraph.sources.lexicons.dicovalence_frames import basic_slots
from lexgraph.valency.frames import realisations
from lexgraph.valency.notation import typed_frame


def rows(lexicon, cypher):
    return sorted(map(tuple, lexicon.cypher(cypher).values.tolist()))


def stored(lexicon):
    tables = {kind.title: lexicon._store.graph.stored(kind) for kind in model.TYPES}
    return {title: sorted(map(repr, table.rows())) for title, table in tables.items()}


@pytest.mark.parametrize(
    ("valency", "expected"),
    [
        ("subj:pron|n:[hum], ?obj:pron|n:[hum]", "SUJ:NP SUJ:NP,OBJ:NP"),
        ("subj:de_inf|compl, objà:à_inf", "SUJ:Ssub,A-OBJ:VPinf SUJ:VPinf,A-OBJ:VPinf"),
        ("pseudo_se, subj, internal_cause<de>", "SUJ:NP,DE-OBJ:PP,REFL:CL"),
        ("subj, obj:indirq, px<>:n:[]", "SUJ:NP,OBJ:Ssub,ATO:XP"),
        ("subj, attr<>, quant<de>:n:[], pseudo_en", "SUJ:NP,ATS:XP"),
        ("subj, px<de>:n:[], px<dans>:n:[]", "SUJ:NP,DE-OBJ:PP,P-OBJ:PP<dans>"),
        (
            "subj, loc<>, objp<à,avec>:inf",
            "SUJ:NP,P-OBJ:PP<loc>,P-OBJ:VPinf<avec> SUJ:NP,P-OBJ:PP<loc>,P-OBJ:VPinf<à>",
        ),
        ("pseudo_il", "SUJ:CL"),
        ("", ""),
    ],
)
def test_the_frames_of_an_entry(valency, expected):
    found = realisations(basic_slots(valency, "predicator simple"))
    assert sorted(frame for frame, _ in found) == expected.split()


def test_an_optional_se_gives_frames_with_and_without_it():
    found = realisations(basic_slots("pseudo_se, subj", "predicator pseudo_se_opt"))
    assert {frame for frame, _ in found} == {"SUJ:NP", "SUJ:NP,REFL:CL"}


@given(st.permutations(["refl:cl", " SUJ : np", "p-obj:pp<Auprès de>", "obj:vpinf "]))
def test_a_frame_may_be_typed_in_any_order_and_case(terms):
    assert typed_frame(",".join(terms)) == "SUJ:NP,OBJ:VPinf,P-OBJ:PP<auprès de>,REFL:CL"


@pytest.mark.parametrize("text", ["", "SUJ", "SUBJ:NP", "SUJ:NP,OBJ:N"])
def test_what_is_not_a_frame(text):
    with pytest.raises(UsageError, match="is not a frame"):
        typed_frame(text)


def test_a_dicovalence_entry_is_stored_whole(sample):
    [entry] = sample.cypher(
        "MATCH (e:Entry) WHERE e.example = 'la laine irrite la peau' "
        "RETURN e.gloss AS gloss, e.passives AS passives, e.fields AS fields, e.line AS line"
    ).itertuples()
    lines = (SAMPLE / "dicovalence/dicovalence_sample.txt").read_text("utf-8").split("\n")
    written = lines[entry.line - 1 : lines.index("", entry.line)]
    assert entry.fields == [line.replace("\t", " ") for line in written]
    assert (entry.gloss, entry.passives) == ("inflame", ["passive"])


def test_links_between_entries(sample):
    assert rows(
        sample,
        "MATCH (:Verb {lemma: 'toucher'})-[:HAS_ENTRY]->(:Entry)-[l:LINKED_TO]->(e:Entry) "
        "RETURN l.kind, l.mapping, e.predicator",
    ) == [("LCRES", "P1/P0 P0/P3", False)]
    assert rows(sample, "MATCH (e:Entry) WHERE size(e.missing) > 0 RETURN e.name") == [
        ("fatiguer: P0 (P1)",)
    ]


def test_the_values_of_ladl_cells_are_told_apart(sample):
    row = "MATCH (e:Entry {{name: '{}'}})"
    assert rows(
        sample, row.format("balayer (32C)") + "-[h:HAS_FEATURE]->(f:Feature) RETURN f.id, h.value"
    ) == [("V-n instrument (forme V-n)", "balai")]
    lists = " RETURN e.uncoded, e.doubtful, e.unfilled"
    assert rows(sample, row.format("ronger (32C)") + lists) == [
        ([], ["N1 =: Nhum"], ["V-n instrument (forme V-n)"])
    ]
    assert rows(sample, row.format("ravir (4)") + lists) == [(["N1 se V de ce Qu P"], [], [])]
    assert rows(
        sample,
        "MATCH (t:LadlTable {id: '31H'})-[h:HAS_FEATURE]->(f:Feature {id: 'N0 V'}) "
        "RETURN t.formula, h.value, f.example",
    ) == [("(N0 =: Nhum) et non (N0 =: N-hum)", "++", "Le bruit fatigue")]


def test_a_verbnet_subclass(sample):
    assert rows(
        sample,
        "MATCH (f:VerbNetFrame)<-[:HAS_SYNTAX]-(s:VerbNetClass)-[:SUBCLASS_OF]->(c:VerbNetClass) "
        "RETURN s.id, c.tables, c.roles, f.complements, f.roles",
    ) == [
        (
            "fr:hit-18.1-1",
            ["32C"],
            ["Agent", "Patient", "Instrument"],
            ["SUJ:NP", "OBJ:NP", "P-OBJ:PP<avec>"],
            ["Agent", "Patient", "Instrument"],
        )
    ]


def test_files_imported_one_by_one_give_what_their_folder_gives(lexicon, tmp_path):
    folder = tmp_path / "mine"
    for kind in ("ladl", "verbnet"):
        shutil.copytree(SAMPLE / kind, folder / kind)
    lexicon.add("ladl", folder / "ladl/verbes")
    lexicon.add("ladl", folder / "ladl/tdt-verbes")
    lexicon.add("verbnet", folder / "verbnet")
    table, hit = folder / "ladl/verbes/V_32RA.lgt.csv", folder / "verbnet/hit-18.1.xml"
    table.write_bytes(table.read_bytes().replace(b"verdir", b"mollir").replace(b"N1 V", b"N1 V W"))
    hit.write_bytes(hit.read_bytes().replace(b"hit-18.1-1", b"hit-18.1-2"))
    lexicon.build(table, hit)
    with Lexicon(tmp_path / "whole.lexgraph") as whole:
        whole.build(folder)
        assert stored(lexicon) == stored(whole)
    assert rows(
        lexicon,
        "MATCH (e:Entry {resource: 'ladl'}) WHERE e.wording IN ['verdir', 'mollir'] RETURN e.name",
    ) == [("mollir (32RA)",)]


def test_two_versions_of_a_table_are_refused(tmp_path):
    for name in ("V_4.lgt.csv", "V_4 (copy).csv"):
        shutil.copy(SAMPLE / "ladl/verbes/V_4.lgt.csv", tmp_path / name)
    with Lexicon() as lexicon, pytest.raises(InputError, match="two versions of 4"):
        lexicon.add("ladl", tmp_path)


def test_the_language_of_a_verbnet(tmp_path):
    bare, english = tmp_path / "bare.xml", tmp_path / "english.xml"
    member = '<VNCLASS ID="{}"><MEMBERS><MEMBER name="{}" {}/></MEMBERS></VNCLASS>'
    bare.write_text(member.format("bare-1", "se lever", ""))
    english.write_text(member.format("rise-1", "get_up", 'wn=""'))
    with Lexicon() as lexicon:
        with pytest.raises(InputError, match="Give --language"):
            lexicon.add("verbnet", bare)
        lexicon.add("verbnet", bare, language="fr")
        lexicon.add("verbnet", english, language="fi")
        found = rows(
            lexicon, "MATCH (v:Verb)-[m:MEMBER_OF]->(:VerbNetClass) RETURN v.id, m.reflexive"
        )
    assert found == [("en:get up", False), ("fr:lever", True)]


def test_the_real_resources_are_all_there(real):
    assert rows(real, "MATCH (e:Entry) RETURN e.resource, count(*)") == [
        ("dicovalence", 8334),
        ("ladl", 13872),
        ("verbnet-en", 6738),
        ("verbnet-fr", 4144),
    ]
    assert rows(
        real,
        "MATCH (c:VerbNetClass) "
        "RETURN c.language, count(CASE WHEN c.depth = 1 THEN 1 END), count(*)",
    ) == [("en", 329, 609), ("fr", 229, 326)]
    assert rows(real, "MATCH (t:LadlTable) WHERE t.construction <> '' RETURN count(*)") == [(67,)]


def test_the_latin_1_edition_gives_the_same_graph(shared):
    def graph(file):
        [resource] = dicovalence.resources([file], Options())
        return [
            conform(kind, table).drop("file", strict=False).rows()
            for tables in dicovalence.tables(Task(resource, "", Options(), Progress()))
            for kind, table in tables.items()
        ]

    utf_8 = graph(shared / "data/dicovalence/dicovalence_100625_utf8.txt")
    assert graph(shared / "inputs/dicovalence_100625_iso.txt") == utf_8
