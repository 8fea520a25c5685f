import pytest
from playwright.sync_api import expect

from tests.hand_flights import build_herd_survey, get_herd_detections


@pytest.fixture
def map_page(survey, open_page, address, tmp_path):
    """The map page for six cattle in three photos, and a rock that is a false positive in the first
    photo only.
    """

    def get_detections(photo_index):
        return get_herd_detections(photo_index) + [(280, 80, 0.45)] * (photo_index == 0)

    build_herd_survey(survey, tmp_path / "flight", get_detections=get_detections)
    with open_page(address, f"map?survey={survey.id}") as page:
        yield page


def test_map_supports_layers_photo_overlay_split_and_join(map_page):
    page, map_frame = map_page, map_page.frame_locator("iframe[title*=folium]")
    card, boxes = map_frame.locator(".animal-card"), map_frame.locator(".animal-box")

    def click_button(name):
        map_frame.get_by_role("button", name=name, exact=True).first.click()

    def expect_count(animal_count):
        expect(
            page.get_by_text(f"{animal_count} animals shown, from 18 detections")
        ).to_be_visible()
        expect(boxes).to_have_count(animal_count)

    def get_viewport():
        """Return the centre and zoom once any pan animation has ended."""
        expect(map_frame.locator(".leaflet-pan-anim")).to_have_count(0)
        return map_frame.locator("body").evaluate("() => [map.getCenter(), map.getZoom()]")

    expect_count(6)
    map_frame.get_by_label("Gaps in coverage").check()
    expect(map_frame.locator(".layer-toggles")).to_contain_text("none")
    map_frame.get_by_label("Photo footprints").check()
    expect(map_frame.locator(".footprint")).to_have_count(3)
    map_frame.get_by_label("Flight track").check()
    map_frame.locator(".track-point").first.click()
    expect(map_frame.locator(".overlay-banner")).to_contain_text("0.jpg")
    expect(map_frame.locator(".overlaid .leaflet-tile-loaded").first).to_be_attached()
    click_button("Take it off")
    expect(map_frame.locator(".overlaid")).to_have_count(0)

    boxes.first.click()
    expect(card.locator("img")).to_have_count(3)
    expect(card.locator("img").first).to_have_js_property("naturalWidth", 280)
    card.get_by_role("checkbox").last.check()
    before = get_viewport()
    click_button("Split off ticked")
    expect_count(7)
    expect(card.locator("img")).to_have_count(2)

    click_button("Join with another")
    expect(card).to_contain_text("0.0 m away")
    map_frame.locator(".animal-box:not(.selected)").last.dispatch_event("click")
    expect(card.get_by_role("status")).to_contain_text("so they are two animals")
    click_button("Join")
    expect_count(6)
    click_button("Undo my changes")
    expect(card).to_contain_text("3 detections, counted as one animal, unreviewed")
    assert get_viewport() == before

    page.get_by_text("Show what is not counted").click()
    expect(map_frame.locator(".animal-box.uncounted")).to_have_count(1)

    page.get_by_text("Single images", exact=True).click()
    expect(page.get_by_text("6 animals in this image, from 7 detections")).to_be_visible()
    expect(map_frame.locator(".layer-toggles")).to_have_count(0)
    boxes.first.click()
    expect(card.locator("img")).to_have_count(3)


def test_first_click_selects_animal_when_map_is_partly_outside_viewport(map_page):
    page, map_frame = map_page, map_page.frame_locator("iframe[title*=folium]")
    expect(map_frame.locator(".animal-box")).to_have_count(6)
    page.add_style_tag(content=".stMainBlockContainer { margin-top: 200px; }")
    frame_box = page.locator("iframe[title*=folium]").bounding_box()
    assert frame_box["y"] + frame_box["height"] > page.viewport_size["height"]
    # Locator.click would scroll the box into view first.
    boxes = [box.bounding_box() for box in map_frame.locator(".animal-box").all()]
    box = min(boxes, key=lambda box: box["y"])
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=100)
    expect(map_frame.locator(".animal-card img")).to_have_count(3)
