"""HTTP routes for the review of camera-trap visits."""

from pydantic import FiniteFloat, TypeAdapter
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute

from wildsurvey.imagery.patches import Patch
from wildsurvey.web.api.review_routes import create_submission_route, parse_ids
from wildsurvey.web.api.routes import create_image_response, create_survey_route, get_request_survey
from wildsurvey.web.traps import scenes
from wildsurvey.workflows.traps.rendering import read_trap_frame
from wildsurvey.workflows.traps.reviewing import TrapReviewUpdate, save_review_updates

_SECOND_ADAPTER: TypeAdapter[float] = TypeAdapter(FiniteFloat)


def _parse_queue(request: Request) -> scenes.VisitReviewQueue:
    """Return the visit queue that the request's query specifies."""
    return scenes.VisitReviewQueue.model_validate_json(request.query_params.get("queue", ""))


def _get_items(request: Request) -> Response:
    """Respond with the ids of the visits to review."""
    return JSONResponse(scenes.list_items(get_request_survey(request), _parse_queue(request)))


def _get_scenes(request: Request) -> Response:
    """Respond with the photos and boxes of the requested visits."""
    survey = get_request_survey(request)
    return JSONResponse(scenes.serialise_items(survey, _parse_queue(request), parse_ids(request)))


def _get_photo(request: Request) -> Response:
    """Respond with a trap photo, or a clip's frame at the requested second."""
    offset_seconds = _SECOND_ADAPTER.validate_python(request.query_params.get("second", 0))
    photo_id = request.path_params["photo"]
    return create_image_response(
        Patch(read_trap_frame(get_request_survey(request), photo_id, offset_seconds))
    )


TRAP_ROUTES: list[BaseRoute] = [
    create_survey_route("traps/items", _get_items),
    create_survey_route("traps/scenes", _get_scenes),
    create_survey_route("traps/images/{photo:int}", _get_photo),
    create_submission_route(
        "traps/answers", TypeAdapter(list[TrapReviewUpdate]), save_review_updates
    ),
]
