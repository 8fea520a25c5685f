from playwright.sync_api import expect

from tests.hand_flights import build_herd_survey
from tests.server import APP_COMMAND, serve_app
from wildsurvey.workflows.results import load_results

PASSWORD = "kob by the river"


def test_team_user_signs_in_reviews_and_is_restricted_to_shared_directory(
    survey, open_page, tmp_path
):
    build_herd_survey(survey, tmp_path / "shared")
    team_options = ["--team", "localhost", "--root", "shared"]
    with (
        serve_app(
            APP_COMMAND, tmp_path, options=team_options, WILDSURVEY_PASSWORD=PASSWORD
        ) as address,
        open_page(address) as page,
    ):
        assert page.goto(f"{address}/review").status == 401
        page.get_by_label("password").fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        page.get_by_role("link", name="Survey", exact=True).click()
        page.get_by_label("Or name a folder").fill(str(tmp_path))
        page.get_by_role("button", name="Add", exact=True).click()
        expect(page.get_by_text("is outside the shared folder")).to_be_visible()
        page.goto(f"{address}/review?survey={survey.id}&mode=chosen")
        expect(page.locator(".review")).to_have_attribute("data-shown", "0")
        page.keyboard.press("n")
        expect(page.locator(".review .save-status")).to_have_text("All saved")
    assert len(load_results(survey).animals) == 5
