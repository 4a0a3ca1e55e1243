"""The pages as a person uses them, in headless Chromium and by keyboard."""

import re
import shutil

import pytest
from conftest import unavailable
from playwright.sync_api import expect, sync_playwright
from web_server import serving

from lexgraph import Lexicon


@pytest.fixture(scope="module")
def chromium():
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        unavailable("the browser tests need chromium on the PATH")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(chromium):
    """A page that fails its test on any script error or breach of the content policy."""
    opened, problems = chromium.new_page(), []
    opened.on("pageerror", lambda error: problems.append(error))
    opened.on("console", lambda message: problems.append(message.text))
    yield opened
    opened.close()
    assert problems == []


@pytest.fixture(scope="module")
def site(real_file):
    with serving(real_file) as address:
        yield address


def test_search_forgives_accents_and_case(page, site):
    page.goto(site)
    page.get_by_role("searchbox").press_sequentially("ETONN")
    expect(page.locator("#matches a").first).to_have_text("étonner fr")
    page.wait_for_load_state("networkidle")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("étonner")


def test_both_sliders_regroup_the_entry_and_the_address_keeps_them(page, site):
    page.goto(f"{site}/senses/pitää")
    senses, slots, cut = (page.locator(each) for each in (".senses > li", ".slot", ".cut"))
    assert senses.count() > 3
    cut_before = cut.get_attribute("x1")
    page.get_by_label("Distance").press("End")
    expect(senses).to_have_count(1)
    assert cut.get_attribute("x1") != cut_before
    page.get_by_label("Argumenthood").press("Home")
    expect(page).to_have_url(re.compile(r"distance=1&argumenthood=0$"))
    with_adjuncts = slots.count()
    page.get_by_label("Argumenthood").press("End")
    expect(page).to_have_url(re.compile(r"distance=1&argumenthood=1$"))
    arguments = slots.count()
    assert 0 < arguments < with_adjuncts
    page.reload()
    assert (senses.count(), slots.count()) == (1, arguments)


def test_a_threshold_moves_a_verb_and_the_verb_opens_marked_examples(page, site):
    page.goto(f"{site}/objects")
    expect(page.locator("section.total")).to_contain_text("ymmärtää")
    page.get_by_label("Total from").press("End")
    page.locator("section.mixed").get_by_role("link", name="ymmärtää").press("Enter")
    expect(page.locator(".sentence b").first).to_contain_text(re.compile("ymmär", re.IGNORECASE))
    assert page.locator(".sentence mark").count() == page.locator(".sentence").count()


def test_a_class_is_reached_from_the_diagram_and_its_note_outlasts_a_restart(page, editable):
    with serving(editable.address) as site:
        page.goto(f"{site}/classes?table=4")
        page.locator(".diagram a").last.focus()
        page.keyboard.press("Enter")
        page.get_by_label("The name of the class").fill("Verbs of vexing")
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("Verbs of vexing")
        page.get_by_label("The role of SUJ").first.fill("Agent")
        page.keyboard.press("Enter")
        expect(page.locator("#linking .of-role").first).to_have_text("Agent")
        page.get_by_label("A new note").fill("Check <b>agacer</b>")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.locator("#notes")).to_contain_text("Check <b>agacer</b>")
        path = page.url.removeprefix(site)
    with serving(editable.address) as site:
        page.goto(site + path)
        expect(page.locator("#notes")).to_contain_text("Check <b>agacer</b>")
        page.get_by_label("Undo note 1").press("Enter")
        expect(page.locator("h1")).to_contain_text("Class ")


def test_no_page_is_wider_than_a_phone(page, site, real_file):
    verb_class = Lexicon(real_file).query("linking_candidates", table=4).id[0]
    page.set_viewport_size({"width": 375, "height": 700})
    for path in (
        *("/", "/verb/toucher", "/verb/tehdä", "/objects", "/objects/tehdä", "/senses/tehdä"),
        *("/families", "/classes", "/classes?table=4", f"/class/{verb_class}", "/report"),
        *("/audit", "/notes", "/query", "/query/sentences?verb=tehdä"),
    ):
        page.goto(site + path)
        assert page.evaluate("document.documentElement.scrollWidth") == 375, path
