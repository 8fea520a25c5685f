"""Locators and user actions that several browser tests share.

Long waits use `Locator.wait_for`, because each failed poll of `expect` builds an accessibility
snapshot of the whole page.
"""

from playwright.sync_api import expect


def get_button(page, name):
    return page.get_by_role("button", name=name)


def navigate_to(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    page.get_by_role("heading", name=f"{name}: ").wait_for()


def upload_path(page, path):
    """Upload a file or directory once the component's script has attached its change handler."""
    file_input = page.locator(f"input[name=imagery-{'folder' if path.is_dir() else 'files'}]")
    page.wait_for_function("input => input.onchange !== null", arg=file_input.element_handle())
    file_input.set_input_files(path)


def run_detection_in_app(page, image_count):
    get_button(page, f"Find animals in {image_count} image").click()
    page.get_by_text(f"{image_count} of {image_count}", exact=True).wait_for()
    expect(get_button(page, "Cancel")).to_have_count(0)


def get_map_frame(page):
    return page.frame_locator("iframe[title*=folium]")


def assert_image_loaded(image):
    expect(image).to_have_js_property("complete", True)
    assert image.evaluate("image => image.naturalWidth") > 200
