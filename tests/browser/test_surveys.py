from playwright.sync_api import expect

from tests.browser.actions import get_button
from tests.hand_flights import build_herd_survey
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import list_surveys, read_settings
from wildsurvey.workflows.traps.results import load_study

LONG_NAME = "Queen Elizabeth National Park, Ishasha sector, dry season 2026"


def test_user_removes_image_then_creates_renames_and_deletes_trap_survey(
    survey, open_page, address, tmp_path
):
    build_herd_survey(survey, tmp_path / "flight")
    with open_page(address, f"survey?survey={survey.id}") as page:
        menu = page.get_by_test_id("stSidebarNav")
        expect(menu.get_by_role("link", name="Flights")).to_be_visible()
        expect(menu.get_by_role("link", name="Cards")).to_have_count(0)
        # The table is a canvas, on which this is the first row's check box.
        page.locator(".dvn-scroller").click(position={"x": 16, "y": 52}, delay=100)
        get_button(page, "Remove 1 image from the survey").click()
        expect(page.get_by_text("Remove 1 image and 6 detections?")).to_be_visible()
        assert len(load_results(survey).images) == 3
        get_button(page, "Yes, remove").click()
        expect(page.get_by_text("2 of 2", exact=True)).to_be_visible()

        page.goto(f"{address}/trap_visits?survey={survey.id}")
        get_button(page, "New survey").click()
        page.get_by_role("textbox", name="Name", exact=True).fill(
            read_settings(survey).name.swapcase()
        )
        get_button(page, "Create").click()
        expect(page.get_by_text("already exists")).to_be_visible()
        page.get_by_role("textbox", name="Name", exact=True).fill("Boar traps")
        page.get_by_role("combobox", name="Species at the cameras").fill("wild boar")
        page.get_by_role("option", name="wild boar", exact=True).click()
        page.keyboard.press("Tab")
        get_button(page, "Create").click()
        expect(page.get_by_role("heading", name="Cards: Boar traps")).to_be_visible()
        expect(menu.get_by_role("link", name="Flights")).to_have_count(0)
        trap_survey = list_surveys()[0]
        assert load_study(trap_survey).settings.species == {"wild boar": "Sus scrofa"}

        get_button(page, "Boar traps").click()
        page.get_by_role("link", name="All surveys").click()
        row = page.locator(f".st-key-row-{trap_survey.id}")
        get_button(row, "Rename").click()
        page.get_by_role("textbox", name="Name", exact=True).fill(LONG_NAME)
        get_button(page, "Save").click()
        label = get_button(page, LONG_NAME).locator("p")
        expect(label).to_be_visible()
        assert label.evaluate("label => label.scrollWidth <= label.clientWidth")
        assert read_settings(trap_survey).name == LONG_NAME

        get_button(row, "Delete").click()
        get_button(page, "Yes, delete").click()
        expect(row).to_have_count(0)
        assert not trap_survey.directory.exists()
