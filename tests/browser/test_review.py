import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from benchmarks.true_boxes import store_boxes
from tests.files import write_raster
from tests.server import APP_COMMAND, serve_app
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.store.decisions import read_decisions
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import change_settings

MARKUP_NAME = "<b>pup</b> :smile:"


@pytest.fixture
def store_detections(survey, herd, tmp_path):
    """A function that stores boxes as detections on a mosaic, with decreasing confidence."""
    path = write_raster(tmp_path / "m.tif", herd[0])
    add_imagery(survey, [path])
    change_settings(survey, confidence=0.3, species=("seal", "sheep"))

    def store_and_match(boxes):
        table = pd.DataFrame(boxes, columns=BOX_COLUMNS).assign(path=path, species="seal")
        store_boxes(survey, table.assign(confidence=np.linspace(0.9, 0.4, len(table))))
        match_animals(survey)

    return store_and_match


def press_keys(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def wait_for_item(page, index):
    page.locator(f".review[data-shown='{index}']").wait_for()


def load_saved_detections(page, survey):
    expect(page.locator(".review .save-status")).to_have_text("All saved")
    return load_results(survey).detections.sort_index()


def to_screen_position(page, x, y):
    """Return the screen coordinates of image pixel (`x`, `y`)."""
    script = "(root, at) => root.widget.viewer.painter.toScreen(at)"
    left, top = page.locator(".review").evaluate(script, [float(x), float(y)])
    canvas = page.locator(".review .single").bounding_box()
    return canvas["x"] + left, canvas["y"] + top


def test_manual_review_then_audit_gives_corrected_estimate(
    survey, store_detections, open_page, address
):
    boxes = [(500, 380, 530, 410), *[(40 * n, 700, 40 * n + 30, 730) for n in range(1, 10)]]
    store_detections(boxes)
    with open_page(address, f"review?survey={survey.id}&mode=species") as page:
        page.get_by_role("textbox", name="Common name").fill(MARKUP_NAME)
        page.get_by_role("combobox", name="Class of").click()
        page.get_by_role("option", name="seal").click()
        page.get_by_role("button", name="Save species").click()
        expect(page.get_by_role("textbox", name="Common name")).to_be_empty()
        page.get_by_text("Review by choice").click()
        wait_for_item(page, 0)
        expect(page.locator(".review .species button").nth(2)).to_have_text(f"3{MARKUP_NAME}")

        page.mouse.move(*to_screen_position(page, 530, 410))
        page.mouse.down()
        page.mouse.move(*to_screen_position(page, 550, 420), steps=3)
        page.mouse.up()
        page.mouse.click(*to_screen_position(page, 450, 395))
        press_keys(page, "3", "y", "n", "u", "2", "n", "z")
        wait_for_item(page, 4)
        rows = load_saved_detections(page, survey)
        assert rows["review"].tolist()[:5] == [
            "confirmed",
            "rejected",
            "unsure",
            "confirmed",
            "unreviewed",
        ]
        assert rows[BOX_COLUMNS].iloc[0].tolist() == pytest.approx([500, 380, 550, 420], abs=1)
        assert rows["species"].iloc[[3, -1]].tolist() == ["sheep", MARKUP_NAME]
        assert rows[["x1", "x2"]].iloc[-1].mean() == pytest.approx(450, abs=1)

        other_page = page.context.new_page()
        other_page.goto(page.url)
        expect(other_page.locator(".review .position")).to_have_text("Detection 1 of 6")
        press_keys(other_page, "g", "n")
        expect(other_page.locator(".review figure.rejected")).to_have_count(1)
        assert (load_saved_detections(other_page, survey)["review"] == "rejected").sum() == 2
        other_page.close()
        page.reload()
        expect(page.locator(".review .position")).to_have_text("Detection 1 of 5")
        wait_for_item(page, 0)
        press_keys(page, "-", "a")
        expect(page.get_by_text("That was the last one")).to_be_visible()
        assert "unreviewed" not in set(load_saved_detections(page, survey)["review"])
        press_keys(page, "z")
        wait_for_item(page, 0)
        assert (load_saved_detections(page, survey)["review"] == "unreviewed").sum() == 5

        page.get_by_text("Check detections").click()
        page.get_by_role("button", name="Start the guided check").click()
        wait_for_item(page, 0)
        press_keys(page, "ArrowRight")
        expect(page.get_by_text("A check goes in its drawn order")).to_be_visible()
        press_keys(page, *"yyyyn")
        expect(page.get_by_text("Detections: 5 of 5")).to_be_visible()
        page.get_by_text("Check ground", exact=True).click()
        expect(page.locator(".review .position")).to_have_text(["Tile 1"])
        tiles = read_check(load_results(survey)).stored.tiles
        for index in tiles.index:
            wait_for_item(page, index)
            if index == 0:
                centre = tiles.at[0, "shape"].centroid
                page.mouse.click(*to_screen_position(page, centre.x, centre.y))
            press_keys(page, "Enter")
        expect(page.get_by_text("You can stop")).to_be_visible()

        page.get_by_role("link", name="Read the estimate").click()
        expect(
            page.get_by_text("Fit to quote, with the confidence interval: sheep")
        ).to_be_visible()
        # One seal is unsure, so the count is not exact, and there are too few to estimate.
        expect(page.get_by_test_id("stMetricValue")).to_have_text(["at least 7", "1"])
        page.get_by_label("Name of the result").fill(MARKUP_NAME)
        page.get_by_role("button", name="Freeze").click()
        page.get_by_text(", frozen ").click()
        page.get_by_role("button", name="Recompute").click()
        expect(page.get_by_text("Every figure came out the same")).to_be_visible()


def test_typed_text_undo_and_manual_count_record_only_intended_decisions(
    survey, store_detections, open_page, address
):
    store_detections([(100 * n, 380, 100 * n + 30, 410) for n in range(4, 8)])
    with open_page(address, f"review?survey={survey.id}&mode=chosen") as page:
        wait_for_item(page, 0)
        expect(page.get_by_text(", unreviewed")).to_be_visible()
        press_keys(page, "z")
        expect(page.get_by_text("Nothing to undo since this page was loaded")).to_be_visible()
        press_keys(page, "2")
        wait_for_item(page, 1)
        press_keys(page, "z")
        wait_for_item(page, 0)
        expect(page.locator(".review .species-to-add")).to_have_text("A click adds: seal")
        page.mouse.click(*to_screen_position(page, 415, 330))
        assert load_saved_detections(page, survey)["species"].tolist() == ["seal"] * 5

        page.locator(".review").evaluate("root => root.classList.add('unfiltered')")
        page.get_by_role("combobox", name="Species", exact=True).click()
        page.get_by_role("option", name="seal").click()
        expect(page.locator(".review.unfiltered")).to_have_count(0)
        wait_for_item(page, 0)
        page.keyboard.type("nyala")
        press_keys(page, "Escape")
        expect(page.get_by_text("Click the picture to use the keys")).to_be_visible()
        page.mouse.click(*to_screen_position(page, 470, 440))
        # The status is blank until the filtered queue sends a decision.
        expect(page.locator(".review .save-status")).to_have_text("")
        rows = load_results(survey).detections.sort_index()
        assert rows["review"].tolist() == ["unreviewed"] * 4 + ["confirmed"]

        page.get_by_text("Manual count", exact=True).click()
        page.get_by_role("button", name="Start the manual count").click()
        expect(page.locator(".review .position")).to_have_text(["Photo 1"])
        wait_for_item(page, 0)
        for x, y in ((515, 395), (200, 200)):
            page.mouse.click(*to_screen_position(page, x, y))
        press_keys(page, "Enter")
        expect(page.get_by_test_id("stMetricValue")).to_have_text("3")
        # The click on a detection confirmed it, and did not add a second animal.
        assert len(load_saved_detections(page, survey)) == 6


def test_rapid_input_and_server_kill_lose_no_decisions(
    survey, store_detections, open_page, tmp_path
):
    store_detections(
        [(x, y, x + 20, y + 20) for x in range(0, 1000, 50) for y in range(0, 750, 50)]
    )
    keys = np.random.default_rng(0).choice(list("ynu"), 205).tolist()
    expected = [{"y": "confirmed", "n": "rejected", "u": "unsure"}[key] for key in keys]
    first_server = serve_app(APP_COMMAND, tmp_path)
    review_path = f"review?survey={survey.id}&mode=chosen"
    with open_page(address := first_server.__enter__(), review_path) as page:
        try:
            wait_for_item(page, 0)
            press_keys(page, *keys[:200])
            wait_for_item(page, 200)
            load_saved_detections(page, survey)
        finally:
            first_server.__exit__(None, None, None)
        assert load_results(survey).detections["review"].tolist()[:200] == expected[:200]

        script = "keys => keys.map(key => dispatchEvent(new KeyboardEvent('keydown', {key})))"
        page.evaluate(script, keys[200:204])
        expect(page.locator(".review .save-status")).to_contain_text("kept in this browser")
        page.goto("about:blank")
        with serve_app(APP_COMMAND, tmp_path, int(address.rpartition(":")[2])):
            page.goto(f"{address}/{review_path}")
            expect(page.locator(".review .position")).to_have_text("Detection 1 of 96")
            press_keys(page, keys[204])
            wait_for_item(page, 1)
            assert load_saved_detections(page, survey)["review"].tolist()[:205] == expected
            page.goto("about:blank")
    with survey.connect() as db:
        assert len(read_decisions(db)) == 205
