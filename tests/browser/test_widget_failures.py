"""The widgets' handling of failed requests, in a browser whose every request goes to a mock."""

import json
from collections import defaultdict
from urllib.parse import parse_qs, urlsplit

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from wildsurvey.resources import STATIC

IMAGE_PNG = cv2.imencode(".png", np.zeros((8, 8, 3), np.uint8))[1].tobytes()
MOUNT_SCRIPT = """async ([path, data]) => {
  const { mount } = await import(`/static/${path}.js`);
  const setTriggerValue = (_, value) => (window.triggerValues ??= []).push(value);
  mount({ data, parentElement: document.body, setTriggerValue });
}"""
REVIEW_DATA = {
    "url": "/api",
    "queue": {"kind": "chosen"},
    "species": [{"name": "kob", "colour": "#f00"}],
}


def build_scene(item_id):
    """Return a scene that has the fields of both review widgets."""
    corners = [10, 10, 30, 30]
    box = {"id": item_id, "mark": str(item_id), "object_id": item_id, "box": corners}
    box |= {"found": corners, "review": "unreviewed", "species": "kob", "confidence": 0.5}
    scene = {"id": item_id, "focus": item_id, "image": item_id, "boxes": [box], "length_px": 20}
    scene |= {"size": [99, 99], "view": [0, 0, 99, 99], "window": [0, 0, 99, 99]}
    frame = {"photo": item_id, "second": 0, "count": 1, "sightings": []}
    return scene | {"hints": [], "rings": [], "frames": [frame], "species": "kob", "confidence": 1}


class MockApp:
    """Serves a widget. A route responds with `failures[route]`, a (status, text) pair, if set."""

    def __init__(self, page):
        self.page, self.failures, self.requests = page, {}, defaultdict(list)
        page.route("**", self.handle_request)

    def mount_widget(self, path, data):
        self.page.goto(f"http://localhost/static/{path}.html")
        self.page.evaluate(MOUNT_SCRIPT, [path, data])

    def handle_request(self, route):
        url = urlsplit(route.request.url)
        prefix, name, *_ = [*url.path[1:].split("/"), ""]
        if prefix == "static":
            path = STATIC / url.path.removeprefix("/static/")
            media_type = "text/javascript" if path.suffix == ".js" else "text/html"
            return route.fulfill(path=path, content_type=f"{media_type}; charset=utf-8")
        if name in self.failures:
            return route.fulfill(status=self.failures[name][0], body=self.failures[name][1])
        query = parse_qs(url.query)
        self.requests[name].append(route.request.post_data if name == "answers" else query)
        bodies = {
            "items": json.dumps({"ids": list(range(50)), "start": 0}),
            "scenes": json.dumps([build_scene(int(value)) for value in query.get("id", [])]),
            "images": IMAGE_PNG,
            "batches": f"batch {len(self.requests['batches'])}",
        }
        return route.fulfill(status=200 if name in bodies else 204, body=bodies.get(name, ""))


@pytest.fixture
def app(browser):
    with browser.new_page() as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield MockApp(page)
    assert errors == []


def wait_for_item(page, index):
    expect(page.locator(".review")).to_have_attribute("data-shown", str(index))


@pytest.mark.parametrize("widget", ["review", "visits"])
def test_key_press_retries_failed_queue_request_and_records_nothing(app, widget):
    app.failures["items"] = (401, "<form>Password</form>")
    app.mount_widget(f"review/{widget}", REVIEW_DATA)
    expect(app.page.locator(".message")).to_contain_text("You are signed out")
    app.failures.clear()
    app.page.keyboard.press("y")
    wait_for_item(app.page, 0)
    assert app.requests["answers"] == []


def test_failed_scene_request_skips_no_visit(app):
    app.mount_widget("review/visits", REVIEW_DATA)
    wait_for_item(app.page, 0)
    app.failures["scenes"] = (500, "")
    app.page.evaluate("document.querySelector('.review').widget.navigateTo(45)")
    app.page.keyboard.press("ArrowRight")
    expect(app.page.locator(".message")).to_contain_text("HTTP status 500")
    app.failures.clear()
    app.page.keyboard.press("ArrowRight")
    expect(app.page.locator(".position")).to_have_text("Visit 47 of 50")


def test_rejected_decision_stays_reported_after_later_decisions_are_saved(app):
    app.failures["answers"] = (422, "The box is invalid.")
    app.mount_widget("review/review", REVIEW_DATA)
    wait_for_item(app.page, 0)
    app.page.keyboard.press("y")
    expect(app.page.locator(".save-status")).to_contain_text("The box is invalid.")
    app.failures["answers"] = (503, "The disk is full.")
    app.page.keyboard.press("n")
    expect(app.page.locator(".save-status")).to_contain_text("kept in this browser. The disk")
    app.failures.clear()
    expect(app.page.locator(".save-status")).to_contain_text("A decision was not saved.")
    assert [json.loads(body)[0]["verdict"] for body in app.requests["answers"]] == ["rejected"]


def test_no_decision_is_recorded_for_unseen_herd_or_from_dialog(app):
    app.failures["images"] = (422, "The photo is missing.")
    app.mount_widget("review/review", REVIEW_DATA)
    expect(app.page.locator(".position")).to_have_text("Detection 1 of 50")
    app.page.evaluate("document.body.insertAdjacentHTML('beforeend', '<p role=dialog tabindex=0>')")
    app.page.locator("[role=dialog]").press("n")
    app.page.locator(".review").press("a")
    expect(app.page.locator(".message")).to_have_text("Wait until the image is shown.")
    expect(app.page.locator(".position")).to_have_text("Detection 1 of 50")
    assert app.requests["answers"] == []


def test_image_cache_evicts_by_pixel_count_but_keeps_required_images(app):
    app.mount_widget("review/review", REVIEW_DATA)
    script = """async () => {
      const { ImageCache } = await import("./image_cache.js");
      window.createImageBitmap = async () => ({ width: 5000, height: 4000, close() {} });
      const urls = [0, 1, 2, 3, 4].map((index) => `/api/images/${index}`);
      const cache = new ImageCache();
      for (const url of urls) {
        await new Promise((resolve) => {
          cache.onSettled = resolve;
          cache.setRequiredUrls([urls[0], url]);
        });
      }
      return urls.map((url) => Boolean(cache.getImage(url)));
    }"""
    wait_for_item(app.page, 0)
    assert app.page.evaluate(script) == [True, False, False, False, True]


def test_files_chosen_during_upload_are_uploaded_as_another_batch(app):
    app.mount_widget("upload", {"url": "/api", "subdirectory": ""})
    app.page.evaluate("""() => {
      const input = document.querySelector("input");
      for (const card of ["A", "B"]) {
        const transfer = new DataTransfer();
        transfer.items.add(new File([card], "1.JPG"));
        input.files = transfer.files;
        input.onchange();
      }
    }""")
    trigger_values = app.page.wait_for_function("window.triggerValues").json_value()
    assert trigger_values == [{"failures": []}]
    assert [query["batch"] for query in app.requests[""]] == [["batch 1"], ["batch 2"]]


def test_upload_failure_without_response_text_is_reported(app):
    app.failures[""] = (400, "")
    app.mount_widget("upload", {"url": "/api", "subdirectory": ""})
    file = {"name": "1.JPG", "mimeType": "image/jpeg", "buffer": b"A"}
    app.page.locator("input[name=imagery-files]").set_input_files(file)
    (result,) = app.page.wait_for_function("window.triggerValues").json_value()
    assert result["failures"] == [
        "1.JPG was not uploaded. The request failed with HTTP status 400."
    ]
