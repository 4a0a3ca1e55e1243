"""Thematic roles: the paper's case studies, the rules one by one, and a lexicographer's word."""

import pytest
from conftest import SAMPLE

from lexgraph import Lexicon
from lexgraph.analyses.linking.alternations import across_link, read_example
from lexgraph.analyses.linking.labels import labels
from lexgraph.analyses.linking.votes import Vote, weigh
from lexgraph.errors import UsageError
from lexgraph.sources.lexicons.dicovalence_slots import whole_entry

TRANSITIVE, INTRANSITIVE, REFLEXIVE = "SUJ:NP,OBJ:NP", "SUJ:NP", "SUJ:NP,REFL:CL"


def roles_of_verb(lexicon, verb, table="4"):
    found = lexicon.query("verb_linking", verb=verb, table=table).dropna(subset="role")
    return {(row.reading, row.complement): row.role for row in found.itertuples()}


def class_with(lexicon, tables, *frames):
    """The largest class that has just these tables, and these frames among its own."""
    found = lexicon.query("classes").itertuples()
    return next(
        c.id for c in found if set(c.tables) == set(tables) and set(frames) <= set(c.frames)
    )


def linking(lexicon, class_id, table="4", **options):
    found = lexicon.query("class_linking", **{"class": class_id}, **options)
    places = {}
    for row in found[found["table"] == table].fillna("").itertuples():
        places.setdefault((row.frame, row.complement), []).append((row.role, row.status))
    return places


def check_case_studies(lexicon):
    irriter = roles_of_verb(lexicon, "irriter")
    assert irriter["irriter: P0 P1", "OBJ"] == "Experiencer"
    assert irriter["s'irriter: P0 (P3)", "SUJ"] == "Experiencer"
    assert irriter["s'irriter: P0 (P3)", "DE-OBJ"] == irriter["irriter: P0 P1", "SUJ"] == "Stimulus"
    # The skin that gets irritated is another reading.
    assert ("s'irriter: P0", "SUJ") not in irriter
    assert roles_of_verb(lexicon, "étouffer")["étouffer: P0", "SUJ"] == "Experiencer"

    ambiguous = lexicon.query("ambiguous_frames", table="4", frame=INTRANSITIVE)
    assert set(ambiguous["complement"]) == {"SUJ"}
    assert set(ambiguous["role"]) == {"Experiencer", "Stimulus"}
    assert "étouffer" in ambiguous[ambiguous["role"] == "Experiencer"]["verbs"].sum()

    for verb, marker, place in (("exaspérer", "<en>", "P-OBJ<en>"), ("animer", "<contre>", "OBJ")):
        roles = roles_of_verb(lexicon, verb).items()
        assert [c for (name, c), role in roles if marker in name and role == "Experiencer"] == [
            place
        ]

    toucher = roles_of_verb(lexicon, "toucher")
    assert [toucher["toucher: P0 P1", each] for each in ("SUJ", "OBJ")] == [
        "Stimulus",
        "Experiencer",
    ]
    grids = lexicon.query("class_grids", **{"class": class_with(lexicon, ["4", "32C"], TRANSITIVE)})
    assert grids.set_index("table")["roles"].to_dict() == {
        "32C": ["Agent", "Patient"],
        "4": ["Stimulus", "Experiencer"],
    }


def test_the_papers_case_studies_on_the_sample(sample):
    check_case_studies(sample)
    assert list(roles_of_verb(sample, "toucher", "32C").values()) == ["Agent", "Patient"]


def test_the_papers_case_studies_on_the_real_data(real):
    check_case_studies(real)
    entry = real.query("verb_linking", verb="étouffer", table="4").set_index("entry").loc["40390"]
    assert entry["basis"] == "link"
    assert "linked to 40370" in entry["evidence"]
    deciding = real.query("deciding_prepositions", table="4", role="Experiencer").explode("verbs")
    places = set(zip(deciding["verbs"], deciding["complement"], strict=True))
    assert {("exaspérer", "P-OBJ<en>"), ("animer", "OBJ")} <= places


def test_a_row_gives_no_roles_to_an_entry_of_another_sense(real):
    def roles(verb, example):
        found = real.query("verb_linking", verb=verb).dropna(subset="role")
        return set(found[found["example"].str.contains(example)]["role"])

    assert roles("tuer", "sa victime") == {"Agent", "Patient"}
    assert roles("donner", "sa voiture") == {"Agent", "Theme", "Recipient"}
    assert roles("casser", "vase") == {"Agent", "Patient"}
    for verb, example in (("perdre", "famille"), ("compter", "beurre")):
        assert not roles(verb, example) & {"Stimulus", "Experiencer"}
    sure = real.cypher("MATCH (r:EntryRole) WHERE r.role IS NOT NULL RETURN r.confidence AS c")["c"]
    assert sure.between(0.3, 1).all()


def test_the_linking_of_a_class_says_what_it_rests_on(sample):
    found = sample.query("class_linking", **{"class": class_with(sample, ["4"], REFLEXIVE)})
    [row] = found[found["frame"] == REFLEXIVE].itertuples()
    assert (row.role, row.status, row.support, row.basis) == (
        "Experiencer",
        "proposed",
        14,
        ["link"],
    )
    assert row.evidence == "14 of the 14 verbs, by links between entries (amuse-31.1)."


def test_without_evidence_there_is_no_role(sample):
    assert linking(sample, class_with(sample, ["31H"]), "31H") == {
        (INTRANSITIVE, "SUJ"): [("", "open")]
    }
    assert sample.query("linking_coverage").values.tolist() == [["default", 25, 23, 1, 1, 0.92]]


def test_a_verb_that_verbenet_lacks_takes_the_roles_of_its_table(sample):
    found = sample.query("verb_linking", verb="navrer")
    assert found[["role", "basis"]].values.tolist() == [
        ["Stimulus", "table"],
        ["Experiencer", "table"],
    ]


def test_where_a_role_is_realised(sample):
    found = sample.query("role_realisations", role="patient", table="32RA")
    assert found[["frame", "complement", "classes"]].values.tolist() == [
        [INTRANSITIVE, "SUJ", 1],
        [TRANSITIVE, "OBJ", 1],
    ]


@pytest.mark.parametrize(
    ("known", "new", "example", "pairs"),
    [
        ("subj, obj", "subj", "je le casse, il casse", "OBJ>SUJ"),
        ("subj, obj", "subj", "je mange ça, je mange", "SUJ>SUJ"),
        ("subj, obj", "pseudo_se, subj", "il le lave, il se lave", ""),
        ("subj, obj", "subj, objde", "ça me lasse, je me lasse de ça", "OBJ>SUJ SUJ>DE-OBJ"),
        ("subj, obj", "subj, ?loc<>", "je le promène, il se promène", "OBJ>SUJ"),
        ("subj, obj, objde", "subj, obj", "je l'en couvre, ça le couvre", "DE-OBJ>SUJ OBJ>OBJ"),
        ("subj, loc<>", "subj, obj", "j'habite là, je l'habite", "SUJ>SUJ P-OBJ>OBJ"),
        ("subj, obj, loc<>", "subj, obj, objde", "je le charge là, je l'en charge", "SUJ>SUJ"),
    ],
)
def test_slots_that_a_link_pairs(known, new, example, pairs):
    known, new = whole_entry(known, "", "", ""), whole_entry(new, "", "", "")
    old, own = labels((), known, "fr"), labels((), new, "fr")
    found = across_link(known, new, read_example("LC", example, known, new))
    assert [
        f"{old[k]}>{own[n]}".replace("<loc>", "") for n, k in sorted(found.items())
    ] == pairs.split()


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ({"N1 Theme": 2}, [("open", None)]),
        ({"N1 Theme": 6, "N1 Patient": 5}, [("proposed", "Theme")]),
        ({"N1 Theme": 5, "N1 Patient": 5}, [("open", None)]),
        ({"N0 Agent": 9, "N1 Patient": 1}, [("proposed", "Agent")]),
        ({"N0 Agent": 9, "N1 Patient": 2}, [("ambiguous", "Agent"), ("ambiguous", "Patient")]),
    ],
)
def test_how_the_verbs_of_a_class_decide(counts, expected):
    votes = [
        Vote(*key.split(), [f"{key}{n}" for n in range(count)], ["link"], ["hit-18.1"])
        for key, count in counts.items()
    ]
    assert [verdict[:2] for verdict in weigh(votes, 20, is_variant=False)] == expected


def test_a_lexicographers_roles_beat_proposals_and_pass_down(editable):
    top = class_with(editable, ["4"])
    middle = class_with(editable, ["4"], INTRANSITIVE)
    bottom = class_with(editable, ["4"], "SUJ:Ssub")
    both = class_with(editable, ["4", "32C"])

    editable.set_role(top, "OBJ", "Theme", author="Nora")
    editable.set_role(middle, "OBJ", "Recipient", frame=TRANSITIVE)
    assert linking(editable, bottom)[TRANSITIVE, "OBJ"] == [("Recipient", "set")]
    assert linking(editable, bottom)["SUJ:Ssub,OBJ:NP", "OBJ"] == [("Theme", "set")]
    assert linking(editable, both)[TRANSITIVE, "OBJ"] == [("Theme", "set")]
    assert linking(editable, both, "32C")[TRANSITIVE, "OBJ"] == [("Patient", "proposed")]
    row = editable.query("verb_linking", verb="toucher", table="4").iloc[1]
    assert (row["role"], row["basis"]) == ("Theme", "note")
    assert row["evidence"] == f"Set by Nora on the superclass {top} (note 1)."

    editable.reject_role(middle, "SUJ", "Stimulus", frame=INTRANSITIVE)
    assert linking(editable, middle)[INTRANSITIVE, "SUJ"] == [("Experiencer", "proposed")]
    assert linking(editable, bottom)[INTRANSITIVE, "SUJ"] == [("", "rejected")]
    editable.undo(1)
    assert linking(editable, both)[TRANSITIVE, "OBJ"] == [("Experiencer", "proposed")]


def role_table(lexicon, verb):
    found = lexicon.query("verb_linking", verb=verb).fillna({"role": "", "table": ""})
    return {(row.table, row.id, row.complement): row.role for row in found.itertuples()}


@pytest.mark.slow
def test_a_role_for_one_table_leaves_the_others_alone(editable):
    both = class_with(editable, ["4", "32C"])

    def objects():
        return [linking(editable, both, table)[TRANSITIVE, "OBJ"] for table in ("4", "32C")]

    # Only table 4 proposes this role, so it is accepted for that table.
    assert editable.set_role(both, "OBJ", "Experiencer")["tables"][0] == ["4"]
    assert objects() == [[("Experiencer", "set")], [("Patient", "proposed")]]
    editable.set_role(both, "OBJ", "Theme", table="32c")
    assert objects() == [[("Experiencer", "set")], [("Theme", "set")]]
    assert role_table(editable, "toucher")["32C", "dicovalence:1840", "OBJ"] == "Theme"
    editable.set_role(both, "OBJ", "Recipient")
    assert objects() == [[("Recipient", "set")]] * 2
    assert editable.notes()["number"].tolist() == [3]
    with pytest.raises(UsageError, match=r"has the tables .*, not 9"):
        editable.set_role(both, "OBJ", "Theme", table="9")


def test_rejecting_a_role_removes_that_role_only(editable):
    def subjects():
        found = editable.cypher(
            "MATCH (r:EntryRole {ladl_table: '4', complement: 'SUJ'})-[:OF_ENTRY]->(e:Entry) "
            "OPTIONAL MATCH (r)<-[o:OVERRULES]-(:Linking) RETURN r.role AS role, o.evidence AS why"
        )
        return set(found.dropna(subset="why")["role"])

    before = role_table(editable, "étouffer")
    editable.reject_role(class_with(editable, ["4"]), "SUJ", "Stimulus")
    assert subjects() == {"Stimulus"}
    after = role_table(editable, "étouffer")
    assert "Experiencer" in [role for key, role in after.items() if key[2] == "SUJ"]
    assert after == {key: "" if role == "Stimulus" else role for key, role in before.items()}


@pytest.mark.slow
def test_a_role_on_one_entry_beats_its_class_and_needs_no_proposal(editable):
    before = role_table(editable, "toucher")
    editable.set_role("dicovalence:1830", "obj", "Recipient", author="Nora")
    editable.set_role(class_with(editable, ["4"]), "OBJ", "Theme")
    assert role_table(editable, "toucher") == before | {
        ("4", "dicovalence:1830", "OBJ"): "Recipient"
    }
    [row] = editable.query("readings", verb="pleuvoir").head(1).itertuples()
    with pytest.raises(UsageError, match="OBJ is not just one of them"):
        editable.set_role(row.entry, "OBJ", "Theme")
    editable.set_role("ladl:4:66", "SUJ", "Agent")
    assert role_table(editable, "toucher")["4", "ladl:4:66", "SUJ"] == "Agent"


@pytest.mark.slow
def test_roles_on_corpus_classes_and_in_a_sheet(lexicon, tmp_path):
    sheet = tmp_path / "own.csv"
    rows = [f'{verb},"nsubj:NP,obj:NP",Agent;Theme' for verb in ("lukea", "ostaa", "myydä")]
    sheet.write_text("\n".join(["verb,frame,roles", *rows, "nukkua,nsubj:NP,"]), encoding="utf-8")
    lexicon.add("lexicon", sheet, language="fi", name="own")
    lexicon.build(SAMPLE / "finnish")
    assert list(role_table(lexicon, "lukea").values()) == ["Agent", "Theme"]
    lexicon.classify(corpus="fi", top=5, name="used")
    classes = lexicon.query("classes", classification="used").explode("frames")
    chosen = classes[classes["frames"].str.contains("obj")].iloc[0]
    lexicon.set_role(chosen["id"], "OBJ", "Theme")
    found = lexicon.query("class_linking", classification="used", **{"class": chosen["id"]})
    assert set(found[found["status"] == "set"]["complement"].str[:3]) == {"obj"}


def test_link_says_what_it_lacks_and_follows_imports(cli):
    cli("import", "dicovalence", SAMPLE / "dicovalence")
    assert "Linking needs Dicovalence and the LADL tables" in cli("link").err
    cli("build", SAMPLE / "ladl/verbes")
    without = cli("link", "--format", "json")
    assert "import verbnet" in without.err
    assert without.rows[0]["linked"] == 0
    # Without their definitions, the rows are matched by their glosses and examples.
    cli("import", "verbnet", SAMPLE / "verbnet")
    assert cli("query", "linking_coverage", "--format", "json").rows[0]["linked"] == 22


def test_exported_classes_are_no_evidence(sample_file, tmp_path):
    with Lexicon(sample_file) as sample:
        (tmp_path / "classes.xml").write_text(sample.export_verbnet(), encoding="utf-8")
    with Lexicon() as lexicon:
        lexicon.build(SAMPLE / "dicovalence", SAMPLE / "ladl", tmp_path / "classes.xml")
        assert "verbnet-fr-exported" in set(lexicon.sources()["name"])
        assert lexicon.link()["linked"][0] == 0
