"""A verb and a language are found as people type them."""

import re

import pytest
from fastapi.testclient import TestClient

from lexgraph import Lexicon
from lexgraph.errors import NotFoundError, UsageError
from lexgraph.queries.verbs import find_language, split_verbs
from lexgraph.web.app import create_app
from lexgraph.web.guard import Guard

ENGLISH = """<VNCLASS ID="a-1" xml:lang="en"><MEMBERS>
<MEMBER name="toucher"/><MEMBER name="FedEx"/><MEMBER name="give_up"/></MEMBERS></VNCLASS>"""
FRENCH = """<VNCLASS ID="a-1" xml:lang="fr"><MEMBERS>
<MEMBER name="toucher"/><MEMBER name="oeuvrer"/><MEMBER name="aller"/></MEMBERS></VNCLASS>"""


def found(lexicon, text):
    return lexicon.query("verbnet_classes", verb=text).attrs["parameters"]["verb"]


def test_a_verb_as_people_type_it(sample):
    typed = ["IRRITER", "s'irriter", "S’irriter", "s' irriter", "irriter (s')", "fr:irriter"]
    typed += ["FR: s’irriter", "fra:irriter", "fre:irriter", "French:irriter", "ne s'en irriter"]
    assert {text: found(sample, text) for text in typed} == dict.fromkeys(typed, "fr:irriter")
    assert found(sample, "se blesser") == "fr:blesser"
    assert found(sample, "fin:Pitää") == "fi:pitää"


def test_what_is_only_near_a_verb_is_suggested(sample):
    for text, advice in [
        ("s'iriter", "Did you mean irriter"),
        ("pitää kiinni", r"Did you mean pitää\?"),
        ("se blesser à", r"Did you mean blesser\?"),
        ("fi:irriter", "no verb 'fi:irriter'"),
        ("ei", r"'ei' is only an auxiliary in the corpora \(\d+ times\)"),
    ]:
        with pytest.raises(NotFoundError, match=advice):
            found(sample, text)


def test_a_lemma_of_two_languages(tmp_path):
    for name, text in {"en.xml": ENGLISH, "fr.xml": FRENCH}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    with Lexicon() as lexicon:
        lexicon.add("verbnet", tmp_path / "en.xml", tmp_path / "fr.xml")
        with pytest.raises(UsageError, match="Write en:toucher or fr:toucher"):
            found(lexicon, "Toucher")
        typed = ["se toucher", "to toucher", "fedex", "give_up", "œuvrer", "s’en aller"]
        assert [found(lexicon, text) for text in typed] == [
            *("fr:toucher", "en:toucher", "en:FedEx", "en:give up", "fr:oeuvrer", "fr:aller")
        ]


def test_a_list_of_verbs():
    assert split_verbs("se servir toucher fr:se laver") == ["se servir", "toucher", "fr:se laver"]
    assert split_verbs("give up, s'irriter ; ") == ["give up", "s'irriter"]


def test_a_language_by_its_name_or_either_code(sample, tmp_path):
    graph = sample._store.graph
    assert {find_language(graph, text) for text in ("fi", "FI", "fin", "Finnish")} == {"fi"}
    (tmp_path / "fi.toml").write_text("[fi]")
    for text in ("sv", "Klingonese", str(tmp_path / "fi.toml")):
        with pytest.raises(NotFoundError, match="It has fi, fr"):
            find_language(graph, text)


@pytest.mark.parametrize(
    ("text", "verb", "match"),
    [
        ("se blesser", "blesser", "whole"),
        ("s’etonner", "étonner", "whole"),
        ("fr:toucher", "toucher", "whole"),
        ("pitää kiinni", "pitää", "whole"),
        ("s'irri", "irriter", "part"),
        ("iriter", "irriter", "similar"),
    ],
)
def test_search(sample_file, text, verb, match):
    with Lexicon(sample_file) as sample:
        assert sample.search(text)[["verb", "match"]].iloc[0].tolist() == [verb, match]


def test_the_search_page_says_how_many_there_are(sample_file):
    with Lexicon(sample_file) as sample:
        total = len(sample.search("er", 10_000))
        assert sample.search("zzz").empty
    with TestClient(
        create_app(str(sample_file), Guard("127.0.0.1", [])), "http://127.0.0.1"
    ) as web:
        page = web.get("/search?q=er").text
        assert f"The first 20 of {total} verbs" in page
        more = re.search(r'href="([^"]*)">Show more', page)[1].replace("&amp;", "&")
        assert web.get(more).text.count('<li><a href="/verb/') == total
        assert "Did you mean" in web.get("/search?q=iriter&go=true").text
        gone = web.get("/search?q=s’irriter&go=true", follow_redirects=False)
        assert gone.headers["location"].endswith("irriter")
