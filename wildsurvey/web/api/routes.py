"""HTTP routes for maps and uploads. Surveys, images and detections are
addressed by ID, never path.
"""

import threading
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

import cv2
import numpy as np
from pydantic import TypeAdapter, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from wildsurvey import resources
from wildsurvey.errors import SurveyError, WildSurveyError
from wildsurvey.imagery.patches import Patch
from wildsurvey.io.validation_errors import format_field_error
from wildsurvey.web.api import cards, features, layers
from wildsurvey.workflows import regrouping
from wildsurvey.workflows.imagery import rendering
from wildsurvey.workflows.imagery.uploads import (
    TRAP_UPLOAD_DIRECTORY,
    create_upload_batch,
    receive_upload,
)
from wildsurvey.workflows.results import Results, load_results
from wildsurvey.workflows.sample.catalogue import find_sample_background
from wildsurvey.workflows.surveys import Survey, list_surveys, read_settings

STATIC_DIRECTORY = resources.STATIC
STATIC_URL = "/api/static"
MAX_ZOOM = 26
SAMPLE_IMPORT_MESSAGE = (
    "This survey is simulated, so it takes no other photos. For your own, press New survey."
)
_REVISION_ADAPTER: TypeAdapter[int | None] = TypeAdapter(int | None)
_IDS_ADAPTER = TypeAdapter(list[int])
# An image URL includes the survey's revision, so the response is cacheable.
_IMAGE_HEADERS = {"Cache-Control": "private, max-age=600"}
_mutation_lock = threading.Lock()
"""Serialises mutations across browser tabs, so that each reads the results of the previous one."""


class _RevalidatedStaticFiles(StaticFiles):
    """Static files that browsers revalidate, so that no cached script outlives an upgrade."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "no-cache"
        return response


def get_survey_url(survey: Survey) -> str:
    """Return the URL prefix of the survey's API routes."""
    return f"/api/surveys/{survey.id}"


def get_request_survey(request: Request) -> Survey:
    """Return the survey whose ID is the `survey` path parameter, or raise HTTP 404."""
    for survey in list_surveys():
        if survey.id == request.path_params["survey"]:
            return survey
    raise HTTPException(404, "There is no such survey.")


def create_results_route(
    path: str,
    handler: Callable[[Results, Request], Response],
    method: str = "GET",
    load: Callable[[Survey, int | None], Results] = load_results,
) -> Route:
    """Create a survey route whose `handler` receives the results from `load` and the request.

    A GET may select a revision with the `r` query parameter. Other methods use the latest revision
    and run under a lock.
    """

    def endpoint(request: Request) -> Response:
        """Load the requested revision's results, and pass them to `handler`."""
        requested_revision = request.query_params.get("r") if method == "GET" else None
        with nullcontext() if method == "GET" else _mutation_lock:
            return handler(
                load(
                    get_request_survey(request),
                    _REVISION_ADAPTER.validate_python(requested_revision),
                ),
                request,
            )

    return create_survey_route(path, endpoint, method)


def create_survey_route(
    path: str, handler: Callable[[Request], Response], method: str = "GET"
) -> Route:
    """Create a route at `path` under the survey's URL prefix.

    `KeyError` becomes HTTP 404. `WildSurveyError` and `ValidationError` become HTTP 422 with the
    error message.
    """

    def endpoint(request: Request) -> Response:
        """Call `handler`, converting its exceptions to HTTP errors."""
        try:
            return handler(request)
        except KeyError as error:
            raise HTTPException(404, "The survey no longer holds that. Reload the page.") from error
        except ValidationError as error:
            raise HTTPException(422, format_field_error(error)) from error
        except WildSurveyError as error:
            raise HTTPException(422, str(error)) from error

    return Route(f"/api/surveys/{{survey}}/{path}", endpoint, methods=[method])


def _create_mutation_route(path: str, mutate: Callable[[Results, Request], None]) -> Route:
    """Create a POST route that calls `mutate` and responds with the resulting revision."""

    def handler(results: Results, request: Request) -> Response:
        """Call `mutate`, and respond with the new revision."""
        mutate(results, request)
        return JSONResponse({"revision": load_results(results.survey).revision})

    return create_results_route(path, handler, "POST")


def _parse_tile_coordinates(request: Request) -> tuple[int, int, int]:
    """Return (level, x, y). `x` may be outside the world's bounds for a survey
    on the antimeridian.
    """
    try:
        level, x, y = (int(request.path_params[name]) for name in ("level", "x", "y"))
    except ValueError as error:
        raise HTTPException(404) from error
    if not 0 <= level <= MAX_ZOOM or max(abs(x), abs(y)) > 2 ** (MAX_ZOOM + 1):
        raise HTTPException(404)
    return level, x, y


def create_image_response(patch: Patch | None) -> Response:
    """Encode `patch` as JPEG, or as PNG if it has blank pixels. None gives one
    transparent pixel.
    """
    patch = patch or Patch(np.zeros((1, 1, 3), np.uint8), np.ones((1, 1), bool))
    channels, image_format = patch.pixels[..., ::-1], "jpeg"
    if patch.nodata_mask is not None and patch.nodata_mask.any():
        channels, image_format = np.dstack([channels, ~patch.nodata_mask * np.uint8(255)]), "png"
    content = cv2.imencode(f".{image_format}", channels)[1].tobytes()
    return Response(content, headers=_IMAGE_HEADERS, media_type=f"image/{image_format}")


def _get_map_tile(results: Results, request: Request) -> Response:
    image_id = request.path_params.get("image")
    return create_image_response(
        rendering.render_map_tile(results, *_parse_tile_coordinates(request), image_id)
    )


def _get_image_tile(results: Results, request: Request) -> Response:
    level, x, y = _parse_tile_coordinates(request)
    image_id = request.path_params["image"]
    is_in_bounds = min(x, y) >= 0
    return create_image_response(
        rendering.render_image_tile(results, image_id, 2**level, x, y) if is_in_bounds else None
    )


def _get_crop(results: Results, request: Request) -> Response:
    """Respond with an image of one detection."""
    return create_image_response(
        Patch(rendering.render_crop(results, request.path_params["detection"]))
    )


def _get_background(request: Request) -> Response:
    """Respond with the sample survey's background image."""
    if (background := find_sample_background(get_request_survey(request))) is None:
        raise HTTPException(404, "The survey has no background image.")
    return FileResponse(background[0], headers=_IMAGE_HEADERS)


def _get_animals(results: Results, request: Request) -> Response:
    """Respond with the animals in the map's viewport."""
    view = features.MapView.model_validate_json(request.query_params.get("view", ""))
    return JSONResponse(features.serialise_visible_animals(results, view))


def _get_layer(results: Results, request: Request) -> Response:
    """Respond with the features of the named map layer in the viewport."""
    build_layer = layers.LAYER_BUILDERS[request.path_params["layer"]]
    view = features.Extent.model_validate_json(request.query_params.get("view", ""))
    return JSONResponse(build_layer(results, view))


def _create_json_handler(
    serialise: Callable[..., object], *parameter_names: str
) -> Callable[[Results, Request], Response]:
    """Return a handler that responds with `serialise` of the results and path parameters."""

    def handler(results: Results, request: Request) -> Response:
        """Respond with the JSON of `serialise`."""
        return JSONResponse(
            serialise(results, *(request.path_params[name] for name in parameter_names))
        )

    return handler


def _split_animal(results: Results, request: Request) -> None:
    regrouping.split_views(
        results, _IDS_ADAPTER.validate_python(request.query_params.getlist("view"))
    )


def _merge_animals(results: Results, request: Request) -> None:
    ids = request.path_params
    regrouping.join_animals(results, ids["detection"], ids["other"])


def _reset_grouping(results: Results, request: Request) -> None:
    """Undo the user's splits and joins of the requested detection's animal."""
    regrouping.reset_grouping(results, request.path_params["detection"])


def _parse_upload_target(request: Request) -> tuple[Survey, str]:
    """Return the survey and upload subdirectory. Raises SurveyError for a simulated survey."""
    survey = get_request_survey(request)
    if read_settings(survey).simulated:
        raise SurveyError(SAMPLE_IMPORT_MESSAGE)
    is_trap_upload = request.query_params.get("subdirectory") == TRAP_UPLOAD_DIRECTORY
    return survey, TRAP_UPLOAD_DIRECTORY if is_trap_upload else ""


def _create_batch(request: Request) -> Response:
    """Create an upload directory, and respond with its name."""
    return PlainTextResponse(create_upload_batch(*_parse_upload_target(request)))


async def _handle_upload(request: Request) -> Response:
    """Stream the request's body into a file of an upload batch."""
    batch, name = request.query_params.get("batch", ""), request.query_params.get("name", "")
    size = int(request.headers.get("content-length", 0))
    try:
        survey, upload_subdirectory = _parse_upload_target(request)
        with receive_upload(survey, batch, name, size, upload_subdirectory) as file:
            async for chunk in request.stream():
                file.write(chunk)
    except WildSurveyError as error:
        return PlainTextResponse(str(error), 422)
    except ClientDisconnect:
        return Response(status_code=400)
    return Response(status_code=204)


ROUTES: list[BaseRoute] = [
    create_results_route("tiles/{level}/{x}/{y}", _get_map_tile),
    create_results_route("overlaid/{image:int}/{level}/{x}/{y}", _get_map_tile),
    create_results_route("images/{image:int}/{level}/{x}/{y}", _get_image_tile),
    create_results_route("crops/{detection:int}", _get_crop),
    create_survey_route("background", _get_background),
    create_results_route("animals", _get_animals),
    create_results_route(
        "animals/{detection:int}", _create_json_handler(cards.serialise_animal, "detection")
    ),
    create_results_route(
        "animals/{detection:int}/nearby",
        _create_json_handler(cards.serialise_nearby_animals, "detection"),
    ),
    create_results_route(
        "images/{image:int}", _create_json_handler(cards.serialise_photo, "image")
    ),
    create_results_route("zones", _create_json_handler(layers.build_zone_layer)),
    create_results_route("layers/{layer}", _get_layer),
    _create_mutation_route("animals/split", _split_animal),
    _create_mutation_route("animals/{detection:int}/join/{other:int}", _merge_animals),
    _create_mutation_route("animals/{detection:int}/undo", _reset_grouping),
    create_survey_route("uploads/batches", _create_batch, "POST"),
    Route("/api/surveys/{survey}/uploads", _handle_upload, methods=["PUT"]),
    Mount(STATIC_URL, _RevalidatedStaticFiles(directory=STATIC_DIRECTORY)),
]
