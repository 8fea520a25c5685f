"""HTTP routes for the review widget."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from wildsurvey.errors import WildSurveyError
from wildsurvey.io.validation_errors import format_field_error
from wildsurvey.store.decisions import Box, Decision
from wildsurvey.store.surveys import Survey
from wildsurvey.web.api import scenes
from wildsurvey.web.api.routes import (
    create_image_response,
    create_results_route,
    get_request_survey,
)
from wildsurvey.web.api.windows import ReviewWindow, serialise_windows
from wildsurvey.workflows.imagery.rendering import render_window
from wildsurvey.workflows.results import Results, load_raw_results
from wildsurvey.workflows.reviewing import TileReview, save_reviews

_PixelCoordinate = Annotated[float, Field(ge=0, le=5e6)]
_WINDOW_ADAPTER: TypeAdapter[Box] = TypeAdapter(
    tuple[_PixelCoordinate, _PixelCoordinate, _PixelCoordinate, _PixelCoordinate]
)
_SIDE_PX_ADAPTER: TypeAdapter[int] = TypeAdapter(Annotated[int, Field(ge=1, le=4096)])
_IDS_ADAPTER: TypeAdapter[list[int]] = TypeAdapter(Annotated[list[int], Field(max_length=200)])
_RESPONSES_ADAPTER = TypeAdapter(list[Decision | TileReview])


def parse_ids(request: Request) -> list[int]:
    """Return the `id` query parameters. Raise `ValidationError` for a non-
    integer or more than 200.
    """
    return _IDS_ADAPTER.validate_python(request.query_params.getlist("id"))


def _parse_queue(request: Request) -> scenes.ReviewQueue:
    """Return the review queue that the request's query specifies."""
    return scenes.ReviewQueue.model_validate_json(request.query_params.get("queue", ""))


def _parse_window(request: Request) -> Box:
    """Return the pixel box that the request's query specifies."""
    return _WINDOW_ADAPTER.validate_python(request.query_params.get("window", "").split(","))


def _get_items(results: Results, request: Request) -> Response:
    """Respond with the ids of the review queue's items."""
    return JSONResponse(scenes.list_items(results, _parse_queue(request)))


def _get_scenes(results: Results, request: Request) -> Response:
    """Respond with the image windows and boxes of the requested review items."""
    return JSONResponse(scenes.serialise_items(results, _parse_queue(request), parse_ids(request)))


def _get_boxes(results: Results, request: Request) -> Response:
    """Respond with the boxes in one window of an image."""
    is_manual = request.query_params.get("manual") == "true"
    window = ReviewWindow(request.path_params["image"], _parse_window(request), is_manual=is_manual)
    return JSONResponse(serialise_windows(results, [window])[0])


def _get_window_image(results: Results, request: Request) -> Response:
    side_px = _SIDE_PX_ADAPTER.validate_python(request.query_params.get("side", ""))
    return create_image_response(
        render_window(results, request.path_params["image"], _parse_window(request), side_px)
    )


def create_submission_route[Submission](
    path: str,
    adapter: TypeAdapter[list[Submission]],
    save: Callable[[Survey, list[Submission]], object],
) -> Route:
    """Create a POST route that validates the JSON body with `adapter` and passes it to `save`.

    Status 422 makes the widget discard the submission. It retries after any other failure.
    """

    async def endpoint(request: Request) -> Response:
        """Save the submissions. Respond with 422 if invalid, or 503 if they should be resent."""
        try:
            submissions = adapter.validate_json(await request.body())
            await run_in_threadpool(lambda: save(get_request_survey(request), submissions))
        except ValidationError as error:
            return PlainTextResponse(format_field_error(error), 422)
        except WildSurveyError as error:
            return PlainTextResponse(str(error), 503)
        except ClientDisconnect:
            return Response(status_code=400)
        return Response(status_code=204)

    return Route(f"/api/surveys/{{survey}}/{path}", endpoint, methods=["POST"])


REVIEW_ROUTES: list[BaseRoute] = [
    create_results_route("review/items", _get_items),
    create_results_route("review/scenes", _get_scenes),
    create_results_route("review/boxes/{image:int}", _get_boxes),
    create_results_route("review/images/{image:int}", _get_window_image, load=load_raw_results),
    create_submission_route("review/answers", _RESPONSES_ADAPTER, save_reviews),
]
