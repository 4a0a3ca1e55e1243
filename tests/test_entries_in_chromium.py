"""The editor of an entry, as a person uses it."""

import shutil

from playwright.sync_api import expect
from test_web_in_chromium import chromium, page  # noqa: F401
from web_server import serving

from lexgraph import Lexicon


def test_an_entry_is_finished_in_the_pages_alone(page, real_file):  # noqa: F811
    with serving(shutil.copy(real_file, "lexicon.lexgraph")) as site:
        page.goto(f"{site}/entries?language=fi")
        page.get_by_role("button", name="Draft käydä").click()
        groups = page.locator("#uncovered select")
        for number in range(min(groups.count(), 10)):
            groups.nth(number).select_option("new")
        page.get_by_label("Definition").first.fill("Poiketa <jossakin>.")
        page.get_by_role("button", name="Save").dblclick()
        expect(page.locator("#history tr")).to_have_count(2)
        assert int(page.locator("#coverage b").inner_text().rstrip("%")) >= 90

        asked = []
        page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
        page.get_by_label("all checked").check()
        page.get_by_role("link", name="Classes").click(no_wait_after=True)
        page.keyboard.press("Control+s")
        expect(page.locator("h1")).to_contain_text("checked")
        assert asked == ["beforeunload"]
        page.get_by_role("link", name="Print").click()
        expect(page.locator("article")).to_contain_text("Poiketa <jossakin>.")
        expect(page.locator("main")).to_have_css("column-count", "2")
    with Lexicon() as lexicon:
        assert lexicon.entry("käydä").revision == 3
