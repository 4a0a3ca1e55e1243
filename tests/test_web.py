"""The pages, over HTTP."""

import csv
import html
import io
import re
import threading
from itertools import pairwise
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest
from conftest import SAMPLE
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster import hierarchy
from web_server import serving

from lexgraph import Lexicon
from lexgraph.web.app import create_app
from lexgraph.web.dendrogram import draw
from lexgraph.web.guard import Guard

HERE = "http://127.0.0.1:8000"
MARKUP = "<img src=x onerror=alert(1)>"


def visit(db, host="127.0.0.1", names=()):
    return TestClient(create_app(db, Guard(host, names)), base_url=HERE)


def links(page):
    found = re.findall(r'<a [^>]*href="(/[^"]*)"[^>]*>([^<]*)', page.text)
    return [(html.unescape(address), text) for address, text in found]


def csv_rows(page):
    return list(csv.DictReader(io.StringIO(page.content.decode("utf-8-sig"))))


def test_every_kind_of_link_leads_to_a_page(sample):
    site, seen, waiting = visit(sample.address), set(), ["/", "/verb/irriter", "/verb/pitää"]
    while waiting:
        page = site.get(address := waiting.pop())
        assert page.status_code == 200, address
        for address, _ in links(page):
            parts = urlsplit(address)
            view = re.sub(r"^/(verb|class|senses|objects)/.*", r"\1", parts.path)
            kind = view, *(k + v * (k == "check") for k, v in parse_qsl(parts.query))
            if kind not in seen:
                seen.add(kind)
                waiting.append(address)
    assert {"verb", "class", "senses", "objects", "/report"} <= {kind[0] for kind in seen}


@pytest.mark.parametrize(
    "address",
    [
        "/verb/ymmärtää",
        "/verb/irriter",
        "/senses/käyttää?distance=0.3",
        "/objects/ymmärtää?moods=Ind&moods=Cnd",
        "/objects/lukea?preset=paper",
        "/report",
    ],
)
def test_a_count_opens_as_many_rows_as_it_counts(real_file, address):
    site = visit(real_file)
    counts = [
        (target, int(text.replace(",", "")))
        for target, text in links(site.get(address))
        if re.fullmatch(r"[\d,]+", text) and target.startswith("/query/")
    ]
    assert counts
    for target, count in counts[:: len(counts) // 12 + 1]:
        assert len(csv_rows(site.get(f"{target}&format=csv"))) == count, target


def test_a_long_answer_comes_in_pages_and_downloads_whole(real_file):
    site = visit(real_file)
    address, classes = "/query/classes?tables=4", []
    while address:
        page = site.get(address)
        classes += [text for target, text in links(page) if target.startswith("/class/")]
        address = next((target for target, text in links(page) if text.startswith("Later")), None)
    whole = csv_rows(site.get("/query/classes?tables=4&format=csv"))
    assert len(classes) == 51 and classes == [row["id"] for row in whole]


def test_the_cypher_of_a_table_runs_as_shown(sample):
    page = visit(sample.address).get("/query/readings?verb=toucher")
    [cypher] = re.findall(r"<pre[^>]*>(.*?)</pre>", page.text, re.DOTALL)
    assert sample.cypher(html.unescape(cypher)).equals(sample.query("readings", verb="toucher"))


@pytest.mark.parametrize(
    ("address", "status", "advice"),
    [
        ("/verb/tucher", 404, 'href="/verb/toucher"'),
        ("/senses/pitää?distance=2", 400, "from 0 to 1"),
        ("/objects?min_count=many", 400, "whole number"),
        ("/objects?preset=mine", 400, "default or paper"),
        ("/query/classes?skip=-1", 400, "whole number"),
        ("/query/classes?format=xml", 400, "csv or html"),
        ("/query/readings?cypher=RETURN+1", 404, "no parameter"),
        ("/query/MATCH (n) RETURN n", 404, "no query"),
        ("/classes?table=99", 404, "no LADL table"),
        ("/class/none", 404, "no class"),
        ("/search?go=perhaps", 400, "go:"),
        ("/elsewhere", 404, "Check the address"),
    ],
)
def test_a_bad_address_gets_a_helpful_page(sample_file, address, status, advice):
    page = visit(sample_file).get(address)
    assert page.status_code == status and advice in page.text


def test_an_empty_store_says_what_to_do(db):
    page = visit(db).get("/")
    assert page.status_code == 200 and "lexgraph build" in page.text


def test_other_sites_and_other_machines_change_nothing(editable):
    note = {"verb": "toucher", "text": "A remark"}
    local = visit(editable.address)
    assert local.get("/", headers={"Host": "rebound.example"}).status_code == 403
    for headers in ({"Origin": "http://127.0.0.1:9"}, {"Origin": "null"}, {"Sec-Fetch-Site": "x"}):
        assert local.post("/edit/comment", data=note, headers=headers).status_code == 403
    for public in (visit(editable.address, "0.0.0.0"), visit(editable.address, names=["lab"])):
        assert public.post("/edit/comment", data=note).status_code == 403
        assert "/edit/" not in public.get("/verb/toucher").text
        assert public.get("/", headers={"Host": "rebound.example"}).status_code == 403
    assert public.get("/", headers={"Host": "lab:8000"}).status_code == 200
    assert editable.notes().empty
    assert local.post("/edit/comment", data=note, headers={"Origin": HERE}).status_code == 200
    assert list(editable.notes().text) == ["A remark"]


def test_markup_and_formulas_stay_text(tmp_path):
    corpus = (SAMPLE / "finnish" / "fi_sample.conllu").read_text(encoding="utf-8")
    corpus = corpus.replace("\tpitää\t", f"\t{MARKUP}\t").replace("# text = ", f"# text = {MARKUP}")
    (tmp_path / "fi_markup.conllu").write_text(corpus, encoding="utf-8")
    lexicon = Lexicon()
    lexicon.build(tmp_path / "fi_markup.conllu", SAMPLE / "dicovalence", SAMPLE / "ladl")
    named = lexicon.query("classes", tables="4").id[0]
    lexicon.name_class(named, MARKUP)
    lexicon.comment(f"=1+1 {MARKUP}", verb=MARKUP)
    site = visit(lexicon.address)
    views = ("/verb/", "/verb/x", "/senses/", "/search?q=", "/query/sentences?verb=")
    for address in (*(view + MARKUP for view in views), "/classes?table=4", f"/class/{named}"):
        text = site.get(address).text
        assert "&lt;img" in text and "<img" not in text, address
    assert csv_rows(site.get("/query/notes?format=csv"))[0]["text"].startswith("'=1+1")


def test_an_accepted_suggestion_reaches_the_classes(editable):
    site, best = visit(editable.address), editable.query("suggestions").iloc[0]
    decision = {"verb": best.verb, "frame": best.frame, "decision": "accept"}
    page = site.post("/edit/frame", data=decision, headers={"Referer": f"{HERE}/classes"})
    assert "Bring them up to date" in page.text
    site.post("/edit/update")
    assert "up to date" not in site.get("/classes").text
    assert any(best.frame in each for each in editable.query("verb_classes", verb=best.verb).frames)


def test_pages_keep_coming_while_the_lexicon_is_rebuilt(lexicon):
    lexicon.build(SAMPLE / "dicovalence")
    with serving(lexicon.address) as site:
        assert httpx.get(f"{site}/verb/pitää").status_code == 404
        builder = threading.Thread(target=lexicon.build, args=[SAMPLE])
        builder.start()
        statuses = []
        while builder.is_alive():
            statuses.append(httpx.get(f"{site}/verb/toucher", timeout=60).status_code)
        assert set(statuses) == {200}
        assert "pitää" in httpx.get(f"{site}/search?q=PITAA").text


def test_the_drawn_dendrograms_have_the_most_frequent_leaves_at_their_true_heights(real_file):
    lexicon = Lexicon(real_file)
    for kind, subject in (("sense", {"verb": "tehdä"}), ("family", {"language": "fi"})):
        tree = lexicon.query(f"{kind}_dendrogram", **subject)
        leaves = tree[tree.height == 0].nlargest(20, "count").sort_values("first")
        joins = [
            tree.height[(tree["first"] <= upper) & (tree["last"] >= lower)].min()
            for upper, lower in pairwise(leaves["first"])
        ]
        outline = lexicon.query(f"{kind}_outline", leaves=20, **subject)
        assert list(outline["count"]) == list(leaves["count"])
        assert list(outline.height) == [*joins, 0]


@given(st.lists(st.integers(0, 10**6), min_size=2, max_size=12, unique=True), st.floats(0, 1))
def test_the_drawn_groups_are_the_cut_of_the_dendrogram(points, distance):
    places = sorted(point / 10**6 for point in points)
    gaps = [b - a for a, b in pairwise(places)]
    tree = hierarchy.linkage([[place] for place in places], "single", "cityblock")
    expected = hierarchy.fcluster(tree, distance, "distance")
    groups = [leaf.group for leaf in draw([*gaps, 0], distance).leaves]
    assert [groups.index(each) for each in groups] == [list(expected).index(e) for e in expected]
