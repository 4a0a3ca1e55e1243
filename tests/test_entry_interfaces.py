"""Writing an entry from the command line, and through the pages' forms."""

import shutil

import pytest
from fastapi.testclient import TestClient
from lxml import html

from lexgraph import Lexicon
from lexgraph.web.app import create_app
from lexgraph.web.guard import Guard

MARKUP = "<img src=x onerror=alert(1)>"
PAGE = "/entry/fi:pitää"


@pytest.fixture
def written(sample_file):
    with Lexicon(shutil.copy(sample_file, "lexicon.lexgraph")) as lexicon:
        lexicon.draft_entries("pitää")
        yield lexicon


@pytest.fixture
def client(written):
    with TestClient(create_app(None, Guard("127.0.0.1")), base_url="http://127.0.0.1") as opened:
        yield opened


def form_of(response):
    """What a browser would send of the entry's form, untouched."""
    [form] = html.fromstring(response.text).find_class("entry")
    return dict(form.form_values())


@pytest.mark.slow
def test_the_commands_compose(written, cli):
    def senses():
        rows = cli("entry", "pitää", "--format", "json").rows
        return [row for row in rows if row["section"] == "sense"]

    before = senses()
    assert cli("entry", "split", "pitää", "obj = puhe, ...").code == 0
    last = len(before) + 1
    assert senses()[-1]["label"] == "pitää puheen"
    key = cli("entry", "sentences", "pitää", 1, "--format", "json").rows[-1]["key"]
    edit = ["--label", "give", "--translation", "en: give", "--sentence", key, "--pin", key]
    edit += [
        "--clear",
        "frames",
        "--frame",
        "nsubj:NP=Agent",
        "--position",
        1,
        "--status",
        "checked",
    ]
    assert cli("entry", "edit", "pitää", last, *edit).code == 0
    first, second, *_ = senses()
    assert (first["label"], first["frames"]) == ("give", ["nsubj:NP = Agent"])
    assert second["count"] == before[0]["count"] - 1
    stale = cli("entry", "edit", "pitää", last, "--label", "hold", "--revision", 2)
    assert stale.code == 2 and "stored: give" in stale.err and "yours:  hold" in stale.err
    for command in (["merge", "pitää", 1, 2], ["delete", "pitää", 1], ["delete", "pitää"]):
        assert cli("entry", *command).code == 0
    assert "entry draft fi:pitää" in cli("entry", "pitää").err
    for _ in range(5):
        cli("entry", "undo", "pitää")
    assert [row | {"revision": 1} for row in senses()] == before
    assert "1. pitää jstak" in cli("entry", "pitää").out
    assert "lukea" in cli("entry", "progress").out
    assert "--label" in cli("entry", "edit", "pitää").err


def test_one_save_takes_in_the_whole_page_and_a_double_click_saves_once(written, client):
    drafted = written.entry("pitää")
    first, second, third, *_ = (sense.id for sense in drafted.senses)
    form = form_of(client.get(PAGE))
    client.post(PAGE, data=form)
    assert written.entry("pitää") == drafted
    form |= {
        f"{first}.definition": MARKUP,
        f"{first}.checked": "yes",
        f"{first}.drop": "0",
        f"{first}.example": "Pidän sinusta.",
        f"{first}.position": "3",
        f"{third}.fate": second,
        "pattern obj:NP = puhe, ...": ["new", ""],
    }
    for _ in range(2):
        page = client.post(PAGE, data=form)
        assert page.status_code == 200 and MARKUP not in page.text
    saved = written.entry("pitää")
    assert saved.revision == 2 and [sense.id for sense in saved.senses[:2]] == [second, first]
    assert (saved.sense(2).definition, saved.sense(2).status) == (MARKUP, "checked")
    assert [each.source for each in saved.sense(2).examples] == ["fi_sample", ""]
    assert saved.sense(1).examples == drafted.sense(2).examples
    assert set(drafted.sense(3).patterns) < set(saved.sense(1).patterns)
    assert saved.senses[-1].label == "pitää puheen"
    client.post("/entries/undo", data={"headword": saved.id, "revision": 2})
    assert written.entry("pitää").senses == drafted.senses


def test_a_refused_save_gives_back_all_that_was_typed(written, client):
    seen = written.entry("pitää")
    first, second = seen.sense(1).id, seen.sense(2).id
    form = form_of(client.get(PAGE)) | {f"{first}.definition": "mine", f"{second}.fate": "delete"}
    refused = client.post(PAGE, data=form | {f"{first}.patterns": "object"})
    assert refused.status_code == 400 and "Sense 1" in refused.text
    assert form_of(refused) == form | {f"{first}.patterns": "object"}

    written.save_entry(seen.edit(1, definition="theirs", label="like"), author="colleague")
    refused = client.post(PAGE, data=form)
    [notice] = html.fromstring(refused.text).find_class("notice")
    assert refused.status_code == 409
    assert all(word in notice.text_content() for word in ("colleague", "theirs", "mine"))
    client.post(PAGE, data=form_of(refused))
    saved = written.entry("pitää")
    assert (saved.sense(1).label, saved.sense(1).definition) == ("like", "mine")
    assert saved.number(second) is None


def test_sentences_are_pinned_and_moved_from_their_page(written, client):
    entry = written.entry("pitää")
    *_, aside, moved = written.entry_evidence(entry).coverage(entry).senses[0]
    page = client.get(
        "/entries/sentences", params={"headword": entry.id, "sense": entry.sense(1).id}
    )
    choices = {f"sentence {moved.key}": entry.sense(2).id, f"sentence {aside.key}": "aside"}
    assert choices.keys() < form_of(page).keys()
    client.post(PAGE, data=form_of(page) | choices | {"pin": moved.key})
    saved = written.entry("pitää")
    assert moved.example() in saved.sense(2).examples
    assert (saved.sense(2).sentences, saved.excluded) == ((moved.key,), (aside.key,))


def test_a_headword_is_drafted_listed_exported_and_deleted_in_the_pages(written, client):
    assert "Draft one" in client.get("/entry/fr:toucher").text
    page = client.post("/entries/draft", data={"verb": "Se Googler", "language": "fr"})
    assert page.url.path == "/entry/fr:se googler"
    assert "se googler" in client.get("/entries").text
    assert "<orth>se googler" in client.get("/entries/export?format=tei&language=fr").text
    page = client.post("/entries/delete", data={"headword": "fr:se googler", "revision": 1})
    assert "Deleted the entry" in page.text
    for bad in ({"verb": "x", "language": "../fr.toml"}, {"verb": "?"}, {}):
        assert client.post("/entries/draft", data=bad).status_code == 400
    assert client.post(PAGE, data={"entry": "{}"}).status_code == 400


def test_a_read_only_server_shows_an_entry_and_changes_none(written):
    with TestClient(create_app(None, Guard("0.0.0.0")), base_url="http://127.0.0.1") as client:
        page = client.get(PAGE)
        assert "pitää jstak" in page.text and "<button" not in page.text
        assert client.post(PAGE, data={}).status_code == 403


def test_a_long_entry_takes_numbers_in_place_of_menus(written, client):
    entry = written.entry("pitää")
    for number in range(30):
        entry = entry.add(label=str(number))
    entry = written.save_entry(entry)
    page = client.get(PAGE)
    assert "<select" not in page.text
    fates = {f"{entry.sense(2).id}.fate": " 1", f"{entry.sense(3).id}.fate": "Delete"}
    assert client.post(PAGE, data=form_of(page) | dict.fromkeys(fates, "99")).status_code == 400
    client.post(PAGE, data=form_of(page) | fates)
    assert written.entry("pitää").senses == entry.merge(1, 2).delete(2).senses
