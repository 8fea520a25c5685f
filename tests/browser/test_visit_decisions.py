"""The visit widget's decision logic, run in a browser against a real survey but with no server."""

import pandas as pd
import pytest

from tests.trap_files import get_sorted_rows
from wildsurvey.store.traps.sightings import write_proposals
from wildsurvey.store.traps.study import open_trap_transaction
from wildsurvey.web.api.routes import STATIC_DIRECTORY
from wildsurvey.web.traps import scenes
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study
from wildsurvey.workflows.traps.reviewing import TrapReviewUpdate, save_review_updates

SOURCE = (STATIC_DIRECTORY / "review/visit_decisions.js").read_text("utf-8").replace("export ", "")
APPLY_CHANGES_SCRIPT = f"""([scene, changes]) => {{
  {SOURCE}
  const decisions = new VisitDecisions(scene);
  const resolve = (change) => (change === "confirm" ? {{ name: decisions.proposedName }} : change);
  const apply = (change) => decisions.applyState({{ ...decisions.state, ...change }});
  return changes.map((change) => apply(resolve(change)));
}}"""


@pytest.fixture
def decide(browser, survey, tmp_path):
    """A function that applies state changes to a queue's only visit, and returns the records."""
    (tmp_path / "a.csv").write_text(
        "file,station,time,species,x1,y1,x2,y2\n"
        "1.JPG,Ford,2025-06-01 22:00,animal,0.1,0.1,0.3,0.3\n"
        "1.JPG,Ford,2025-06-01 22:00,animal,0.5,0.1,0.7,0.3\n"
    )
    add_traps(survey, [tmp_path / "a.csv"])

    def apply_changes(queue_type, *changes):
        queue = scenes.VisitReviewQueue(kind=queue_type, opened=str(load_study(survey).revision))
        (scene,) = scenes.serialise_items(survey, queue, scenes.list_items(survey, queue)["ids"])
        payloads = page.evaluate(APPLY_CHANGES_SCRIPT, [scene, list(changes)])
        save_review_updates(survey, [TrapReviewUpdate(**payload) for payload in payloads])
        return get_sorted_rows(load_study(survey).tagged_records, "species", "count", "reviewed")

    with browser.new_page() as page:
        yield apply_changes


def test_rejected_visit_can_be_renamed_or_reopened_later(decide):
    assert decide("all", {"name": "empty"}) == [("empty", 0, True)]
    assert decide("empty", {"name": "fox"}) == [("fox", 2, True)]
    assert decide("reviewed", {"size": 5}, {"name": "person"}) == [("person", 5, True)]
    assert decide("people", {"isReopened": True}) == [("animal", 2, False)]


def test_animal_beside_rejected_boxes_is_added_without_them(decide, survey):
    assert decide("all", {"boxes": {"1": "empty", "2": "empty"}}) == [("empty", 0, False)]
    changes = [{"size": 3}, {"name": "badger"}, {"tags": {"sex": "male"}}]
    assert decide("empty", *changes) == [("badger", 3, True)]
    assert decide("all", {"isReopened": True}, {"isReopened": False}) == [("badger", 3, True)]
    assert load_study(survey).tagged_visits["sex"].tolist() == ["male"]
    assert decide("all", {"isReopened": True}) == [("empty", 0, False)]


def test_confirming_accepts_suggested_species(decide, survey):
    proposals = pd.DataFrame({"proposed": "fox", "chance": 0.4, "is_confident": False}, [1, 2])
    with open_trap_transaction(survey) as db:
        write_proposals(db, proposals)
    assert decide("unsure", "confirm") == [("fox", 2, True)]
