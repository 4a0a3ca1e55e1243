"""A user's sheet and CLDF data: their import, their classes and their scores."""

import csv

import polars as pl
import pytest
from fastapi.testclient import TestClient
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph import InputError, Lexicon, UsageError
from lexgraph.analyses.classes.decisions import curated
from lexgraph.analyses.classes.scoring import best_matches
from lexgraph.web.app import create_app
from lexgraph.web.guard import Guard
from lexgraph_loaders import context

GIVE, MOVE = "nsubj:NP,obj:NP,?obl:PP<to>", "nsubj:NP,?obl:PP<loc>"
ROWS = [
    ["Verb", "Frame", "Group", "Roles", "Example", "Animate"],
    *(
        [verb, GIVE, "transfer of goods", "Agent, Theme, Recipient", f"They {verb} it.", "yes"]
        for verb in ("give", "hand", "lend", "sell")
    ),
    *([verb, MOVE, "motion", "Theme, -", "", "no"] for verb in ("run", "swim", "walk", "toucher")),
    ["run", "nsubj:NP,obj:NP", "control", "", "", ""],
    *([verb, "[NP _ S]", "speech", "", "", "yes"] for verb in ("say", "claim")),
    ["Total", "", "", "", "", "6"],
]


def sheet(rows, name="sheet.csv", delimiter=","):
    with open(name, "w", newline="", encoding="utf-8") as file:  # noqa: PTH123
        csv.writer(file, delimiter=delimiter).writerows(rows)
    return name


def classes_of(lexicon, name, **filters):
    found = lexicon.query("classes", classification=name, **filters)
    return {" ".join(row.verbs): (list(row.tables), list(row.frames)) for row in found.itertuples()}


@pytest.fixture
def alone():
    with Lexicon("alone.lexgraph") as lexicon:
        yield lexicon


@pytest.mark.slow
def test_a_sheet_is_classified_queried_and_scored_and_leaves_french_alone(editable):
    french = classes_of(editable, "default")
    editable.add("lexicon", sheet(ROWS), language="English", name="mine")
    editable.classify(lexicon="mine")
    editable.classify()
    assert classes_of(editable, "default") == french
    assert classes_of(editable, "mine") == {
        "give hand lend sell": (
            ["transfer of goods"],
            ["nsubj:NP,obj:NP", "nsubj:NP,obj:NP,obl:PP<to>"],
        ),
        "run swim toucher walk": (["motion"], ["nsubj:NP", "nsubj:NP,obl:PP<loc>"]),
        "claim say": (["speech"], ["[NP _ S]"]),
    }
    assert list(classes_of(editable, "mine", tables="transfer of goods")) == ["give hand lend sell"]
    assert list(classes_of(editable, "mine", frames="[NP _ S]")) == ["claim say"]

    def ask(query, **parameters):
        return editable.query(query, classification="mine", **parameters).to_numpy().tolist()

    assert ["control", 1, 0] in ask("classes_per_table")
    assert ask("table_verbs", table="control") == [["run", ["run"]]]
    [[class_id, *_]] = ask("verb_classes", verb="give")
    assert ask("members", **{"class": class_id})[0] == [
        "give",
        ["transfer of goods: They give it."],
    ]
    assert ask("uncovered_frames") == []
    [give] = editable.query("constructions", verb="give").itertuples()
    assert (give.words, give.roles[2]) == ("give sb/sth (to sb/sth)", "Recipient")
    assert editable.report(classification="mine")["stability"].min() == 0.75

    editable.classify(lexicon="mine", groups=False, name="bare", features="roles columns")
    [giving] = editable.query(
        "classes", classification="bare", frames=GIVE.replace("?", "")
    ).features
    assert {"[obl Recipient]", "[mine: Animate]"} <= set(giving)
    [score] = editable.score("mine", classification="bare").itertuples()
    assert (score.groups, score.verbs, score.f1) == (3, 10, 1)
    each = editable.score("classes:mine", classification="bare", each=True, min_verbs=3)
    assert list(each["shared"]) == [4, 4]

    editable.remove("mine")
    assert not {"mine", "bare"} & set(editable.query("classifications")["name"])


@pytest.mark.slow
def test_lexicons_in_two_notations_are_classified_in_the_common_one(editable):
    rows = [["verb", "frame"], ["s’ambiancer", "SUJ:NP,?DE-OBJ:PP"], ["googler", "nsubj:NP,obj:NP"]]
    editable.add("lexicon", sheet(rows, delimiter="\t"), language="fr", name="new")
    assert list(editable.query("readings", verb="ambiancer").words) == ["s'ambiancer (de qn/qch)"]
    editable.classify(lexicon=["new", "dicovalence"], features="preposition-kinds")
    shared = editable.query(
        "shared_concept", verbs="googler irriter", classification="dicovalence+new"
    )
    assert shared.intent[0] == ["nsubj:NP,obj:NP"]
    editable.add("lexicon", sheet([ROWS[0], ["pitää", "A"], ["olla", "A"]]), language="fi")
    editable.classify(lexicon="sheet")
    assert (
        editable._store.bound("verb_classes", {"verb": "pitää"})[1]["classification"] == "fi-corpus"
    )
    editable.classify(lexicon="dicovalence", top=50)
    assert "SUJ:NP,OBJ:NP" in set(
        editable.query("classes", classification="dicovalence").frames.sum()
    )
    editable.classify(features="roles", name="roles")
    features = editable.query("classes", classification="roles", tables="4").features.sum()
    assert "[obj Experiencer]" in features


def test_build_classifies_a_sheet_and_its_pages_open(alone):
    alone.add("lexicon", sheet(ROWS), language="en")
    alone.build()
    class_id = alone.query("verb_classes", verb="give").id[0]
    client = TestClient(
        create_app("alone.lexgraph", Guard("127.0.0.1", ())), base_url="http://127.0.0.1"
    )
    pages = {
        "/classes": "transfer of goods",
        "/classes?table=transfer of goods": "The classes of group transfer of goods",
        f"/class/{class_id}": "give sb/sth to sb/sth",
        "/report": "0.75",
    }
    for address, text in pages.items():
        assert text in client.get(address).text, address
    assert list(alone.query("lexicons")["verbs"]) == [10]
    assert "[NP _ S]" in alone.export_context()
    assert "motion" in alone.export_graphml()


def test_rows_with_one_id_are_one_entry_and_ids_outlast_a_sort(alone):
    rows = [["lemma", "n", "frame"], ["pitää", 1, "A"], ["pitää", 1, "B"], ["Pitää.", 2.0, "NULL"]]
    rows += [["olla", 1, "A"], ["olla", "", "C"]]
    found = []
    for name, body in (("a", rows[1:]), ("b", rows[:0:-1])):
        file = sheet([["My verbs"], rows[0], *body], delimiter=";")
        alone.add("lexicon", file, language="fi", name=name, columns={"verb": "LEMMA", "id": "n"})
        readings = [alone.query("readings", verb=verb, lexicon=name) for verb in ("pitää", "olla")]
        found.append(
            [(row.entry[2:], row.frames) for each in readings for row in each.itertuples()]
        )
    assert found[0] == found[1]
    assert found[0][:3] == [("pitää.1", ["A", "B"]), ("pitää.2", []), ("olla.1", ["A"])]


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ([["lemma", "cadre"], ["a", "b"]], {}, "headings are 'lemma', 'cadre'.*--column verb="),
        ([["verb", "cadre"], ["a", "b"]], {"columns": {"frame": "x"}}, "headed 'x'.*'cadre'"),
        ([["verb"], ["a"]], {"columns": {"verbe": "verb"}}, "Did you mean verb"),
        ([["verb", "frame"], ["a", "X"], ["", "Y"]], {}, "line 3.*no verb"),
        ([["verb", "frame"], ["a", "SUJ:NP", "OBJ:NP"]], {}, "line 2.*more cells"),
        ([["verb", "frame"], ["a", "SUJ:NP"], ["b", "SUJ:NP,OB:NP"]], {}, "line 3.*not a frame"),
        ([["verb", "frame", "roles"], ["a", "SUJ:NP", "A, B"]], {}, "line 2.*2 roles"),
        ([["verb", "Verb"], ["a", "b"]], {}, "2 columns"),
        ([["verb"], ["a"]], {"name": "ladl"}, "keeps the name"),
        ([["verb"], ["a"]], {"language": None}, "--language"),
    ],
)
def test_a_faulty_sheet_is_refused_with_its_cause(alone, rows, options, message):
    with pytest.raises((InputError, UsageError), match=message):
        alone.add("lexicon", sheet(rows), **{"language": "fr", **options})


def test_a_classification_has_one_language_and_needs_frames(alone):
    alone.add("lexicon", sheet(ROWS), language="en", name="english")
    alone.add("lexicon", sheet([["verb"], ["olla"]], "other.csv"), language="fi", name="finnish")
    for names, message in [
        (["english", "finnish"], "one language"),
        ("finnish", "has a frame"),
        ("englsh", "Did you mean english"),
    ]:
        with pytest.raises(UsageError, match=message):
            alone.classify(lexicon=names)


def test_the_french_context_as_a_sheet_gives_the_reference_classes(alone, shared):
    french = context.read(shared / "reference" / "french.cxt")
    pairs = french.pairs.select(
        verb=french.objects.gather(french.pairs["object"]),
        name=french.attributes.gather(french.pairs["attribute"]),
    )
    is_frame = pl.col("name").str.contains("SUJ:|OBJ:|REFL:|AT[SO]:")
    frames, tables = pairs.filter(is_frame), pairs.filter(~is_frame)
    frames.rename({"name": "frame"}).join(tables.rename({"name": "group"}), on="verb").write_csv(
        "fr.csv"
    )
    alone.add("lexicon", "fr.csv", language="fr")
    alone.classify(lexicon="fr")
    found = {frozenset(verbs) for verbs in alone.query("classes")["verbs"]}
    expected = pl.read_csv(shared / "reference" / "french-classes.tsv", separator="\t")
    assert len(found) == 608
    assert found == {frozenset(verbs.split()) for verbs in expected["verbs"]}


def test_two_finnish_sheets_come_in_by_their_headings(alone, shared):
    data = shared / "data"
    columns = {"frame": "valency_pattern", "gloss": "predicate_label_en", "example": "sentence"}
    alone.add(
        "lexicon", data / "bivaltyp/Finnish_data.csv", language="fi", name="b", columns=columns
    )
    columns = {"verb": "base", "id": "number", "gloss": "description"}
    senses = data / "finnish-propbank-frames/pb-defs.tsv"
    alone.add("lexicon", senses, language="fi", name="p", columns=columns)
    readings = {row.gloss: row for row in alone.query("readings", verb="pitää").itertuples()}
    assert (readings["hold"].frames, readings["like"].frames) == (["NOM_PART"], ["NOM_ELA"])
    assert readings["Hold on, grasp"].entry == "p:pitää.2"


def test_valpal_gives_a_lexicon_with_classes_by_alternations(alone, shared):
    alone.add("valpal", shared / "data" / "valpal", language="en")
    [load] = alone.query("constructions", verb="load").itertuples()
    assert (load.construction, load.roles[1]) == ("nsubj:NP,obj:NP,obl:PP<loc>", "loaded thing")
    alone.build()
    assert alone.sources()[["name", "licence"]].to_numpy().tolist() == [["valpal-en", "CC BY 3.0"]]
    dative = alone.query("shared_concept", verbs="give send show")
    assert "Dative" in dative.intent[0]
    assert "break" not in dative.verbs[0]
    assert len(alone.query("classes")) >= 10


@pytest.mark.parametrize(
    ("listed", "decision", "frame", "expected"),
    [
        ("nsubj:NP", "add", "SUJ:NP,A-OBJ:PP", "nsubj:NP nsubj:NP,obl:PP<à>"),
        ("SUJ:NP", "add", "nsubj:NP,obl:PP<sur>", "SUJ:NP SUJ:NP,P-OBJ:PP<sur>"),
        (
            "nsubj:NP,obl:PP<sur> nsubj:NP,obl:PP<à>",
            "reject",
            "SUJ:NP,P-OBJ:PP",
            "nsubj:NP,obl:PP<à>",
        ),
        ("TR INTR", "reject", "TR", "INTR"),
        ("TR", "add", "SUJ:NP", "TR"),
        ("SUJ:NP", "add", "TR", "SUJ:NP"),
    ],
)
def test_a_note_counts_in_the_notation_of_the_lexicon(listed, decision, frame, expected):
    frames = pl.DataFrame({"verb": "aller", "frame": listed.split()})
    note = pl.DataFrame({"verb": ["aller"], "frame": [frame], "decision": [decision]})
    assert sorted(curated(frames, note)["frame"]) == expected.split()


SETS = st.lists(st.sets(st.sampled_from("abcdefg"), min_size=1), min_size=1, max_size=4)


@settings(max_examples=40)
@given(SETS, SETS)
def test_a_group_scores_its_best_class_among_the_grouped_verbs(groups, classes):
    def table(sets):
        return pl.DataFrame(
            {"id": list(map(str, range(len(sets)))), "verbs": list(map(list, sets))}
        )

    counted = [verbs & set().union(*groups) for verbs in classes]
    for row in best_matches(table(groups), table(classes), 1).iter_rows(named=True):
        group = groups[int(row["group"])]
        best = max(2 * len(group & verbs) / (len(group) + len(verbs)) for verbs in counted)
        assert row["f1"] == pytest.approx(best)
        assert row["f1"] * (row["precision"] + row["recall"]) == pytest.approx(
            2 * row["precision"] * row["recall"]
        )
