import shutil
from pathlib import Path

import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.browser.actions import upload_path
from tests.trap_files import get_sorted_rows, write_trap_photo
from wildsurvey.workflows.traps.results import load_study
from wildsurvey.workflows.traps.stations import change_deployments

MARKUP = "<img src=x> :red[fox]"


@pytest.fixture
def cards(tmp_path):
    for minutes in (0, 8, 20):
        write_trap_photo(tmp_path / f"cards/Ford/fox/{minutes}.JPG", minutes, ("fox", 50))
    write_trap_photo(tmp_path / "cards/Ridge/DCIM/100MEDIA/1.JPG", 60)
    return Path(shutil.make_archive(tmp_path / "cards", "zip", tmp_path / "cards"))


def test_trap_archive_is_imported_reviewed_and_exported(
    survey, open_page, address, cards, tmp_path
):
    table = tmp_path / "notes.csv"
    table.write_text(f"station,time,species\nFord,02/06/2025 05:00,{MARKUP}\n")
    with open_page(address, f"trap_cards?survey={survey.id}") as page:

        def navigate_to(title):
            page.get_by_test_id("stSidebarNav").get_by_role("link", name=title).click()

        page.set_viewport_size({"width": 1366, "height": 768})
        upload_path(page, cards)
        expect(page.get_by_text("Check the station of each folder")).to_be_visible()
        assert load_study(survey).photos.empty
        page.get_by_role("button", name="Add", exact=True).click()
        expect(page.get_by_text("Added 4 photos")).to_be_visible()
        expect(page.get_by_role("button", name="Download the models")).to_be_visible()

        page.get_by_label("Or name a folder").fill(str(table))
        page.get_by_role("button", name="Look at it").click()
        page.get_by_text("day-first", exact=True).click()
        page.get_by_role("button", name="Add", exact=True).click()
        expect(page.get_by_text("Added 1 photo.")).to_be_visible()

        navigate_to("Timeline")
        expect(page.get_by_text("3 visits. Click one")).to_be_visible()
        expect(page.locator(".legendtext", has_text=MARKUP).first).to_be_visible()
        page.get_by_role("spinbutton", name="Gap between visits").fill("12")
        page.keyboard.press("Enter")
        expect(page.get_by_text("2 visits. Click one")).to_be_visible()
        markers = page.get_by_test_id("stPlotlyChart").first.locator(".scatterlayer .point")
        expect(markers).to_have_count(2)
        markers.last.click(force=True)
        expect(page.get_by_role("heading", name="fox at Ford")).to_be_in_viewport()
        expect(page.get_by_test_id("stImage")).to_have_count(3)

        page.keyboard.press("Escape")

        navigate_to("Check visits")
        expect(page.get_by_text("Visit 1 of 1")).to_be_visible()
        page.get_by_role("combobox", name="Which").click()
        page.get_by_role("option", name="All, in order of time").click()
        expect(page.get_by_text("Visit 1 of 2")).to_be_visible()
        page.locator(".review .summary").click()

        def press_keys(*keys_by_visit):
            for key, item_index in keys_by_visit:
                page.wait_for_selector(f".review[data-shown='{item_index}']")
                page.keyboard.press(key)

        def read_saved_records(item_index):
            page.wait_for_selector(f".review[data-shown='{item_index}']")
            expect(page.get_by_text("All saved")).to_be_visible()
            records = load_study(survey).records.query("photo <= 3")
            return set(get_sorted_rows(records, "species", "reviewed"))

        press_keys(("n", 0))
        assert read_saved_records(1) == {("empty", True)}
        press_keys(("ArrowLeft", 1), ("Backspace", 0))
        assert read_saved_records(1) == {("fox", True)}
        press_keys(("z", 1))
        assert read_saved_records(0) == {("empty", True)}
        press_keys(("z", 0), ("ArrowUp", 0))
        page.get_by_role("button", name="female").click()
        page.keyboard.press("t")
        expect(page.get_by_label("Behaviour")).to_be_focused()
        page.keyboard.type("rooting, running\n")
        press_keys(("1", 0))
        assert read_saved_records(1) == {("wild boar", True)}
        assert "rooting|running" in load_study(survey).tagged_visits["behaviour"].tolist()

        navigate_to("Stations")
        # Select Ford's Start cell, and type a time with no seconds.
        grid = page.get_by_test_id("stDataFrame").first
        grid.click(position={"x": 30, "y": 50})
        for _ in range(4):
            page.keyboard.press("ArrowRight", delay=100)
        page.keyboard.press("Enter")
        page.locator("#portal textarea").fill("2025-05-30 09:15")
        page.keyboard.press("Enter")
        expect(page.get_by_test_id("glide-cell-4-0").first).to_have_text("2025-05-30 09:15")
        page.get_by_label("Time zone of the cameras with none").fill("UTC+2")
        page.get_by_role("button", name="Take the missing dates").click()
        expect(page.get_by_text("No start or no end")).to_have_count(0)
        ford = load_study(survey).deployments[1]
        assert (str(ford.start), ford.time_zone) == ("2025-05-30 09:15:00", "UTC+02:00")

        change_deployments(survey, {ford.name: {"latitude": -2.1, "longitude": 34.1}})
        page.reload()
        station_map = page.frame_locator("iframe").first
        expect(station_map.locator(".station")).to_have_text("Ford: 2")

        navigate_to("Figures")
        expect(page.get_by_text("too few visits").first).to_be_visible()
        navigate_to("Report")
        page.get_by_role("button", name="Tables").first.click()
        with page.expect_download() as download:
            page.get_by_role("button", name="visits.csv").click()
        visits = pd.read_csv(download.value.path())
    assert visits.loc[0, ["sex", "behaviour"]].tolist() == ["female", "rooting|running"]
    assert get_sorted_rows(visits, "species", "start", "group_size", "reviewed") == [
        (MARKUP, "2025-06-02T05:00:00", 1, False),
        ("wild boar", "2025-06-01T22:00:00", 2, True),
    ]
