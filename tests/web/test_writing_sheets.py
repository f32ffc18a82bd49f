"""A teacher makes a write-in sheet and a bingo from the page's own controls."""

import pytest
from playwright.sync_api import expect

from tests.web.steps import DRAFT, downloaded, pdf_text, saved_spec
from tests.worksheets.lists import GERMAN


@pytest.mark.slow
def test_sides_help_and_a_free_centre_are_chosen_and_printed(open_page):
    page = open_page(f"{GERMAN}{DRAFT}worksheets: [{{type: bingo, players: 1}}]")
    page.get_by_role("tab", name="Worksheets").click()
    page.locator(".sheet-type", has_text="Write it").click()
    written, bingo = (page.get_by_role("group", name=name) for name in ("Write it", "Bingo"))
    expect(written.get_by_label("Side 2")).to_have_value("de")
    written.get_by_label("Side 1").select_option(label="English")
    written.get_by_label("Help for pupils").select_option(label="Word bank")
    bingo.get_by_text("More options").click()
    bingo.get_by_label("Free centre square").check()
    (pdf,) = downloaded(page, "mine-worksheets.pdf")
    assert all(text in pdf_text(pdf) for text in ("Free", "What to write: German", "obwohl"))
    assert saved_spec(page)["worksheets"][1]["sides"] == ["en", "de"]
