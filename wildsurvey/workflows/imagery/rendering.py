"""Render a survey's imagery as map tiles, image tiles and crops."""

import contextlib
import math

import cv2
import geopandas as gpd
import numpy as np
import shapely

from wildsurvey.errors import ImageryError
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.imagery.patches import Patch
from wildsurvey.imagery.readers.previews import PreviewSource, ensure_overview, read_preview
from wildsurvey.imagery.warping import TILE_PX, map_px_to_lonlat, warp_to_tile
from wildsurvey.reporting.maps.layers import get_box_corners_px
from wildsurvey.store.decisions import Box
from wildsurvey.store.surveys import Survey
from wildsurvey.tracking.ownership import grade_images, rank_lonlat_views
from wildsurvey.values import Floats, Ints, Pixels
from wildsurvey.workflows.results import Results, load_results

_MAX_PHOTOS_PER_TILE = 120
"""Photos are not rendered in a tile that intersects more than this; the map shows only their
outlines.
"""
_CROP_PX = 280
_MIN_CROP_SOURCE_PX = 96
_BORDER_COLOUR = (238, 241, 236)


def render_map_tile(
    results: Results, zoom: int, x: int, y: int, only_image_id: int | None = None
) -> Patch | None:
    """Render the Web Mercator tile (`zoom`, `x`, `y`), or return None if it is blank.

    Each pixel comes from the image that owns its position, so boxes align with their animals.
    `only_image_id` renders that image alone, in full.
    """
    corner_px = np.array([x, y], float) * TILE_PX
    (west, north), (east, south) = map_px_to_lonlat(
        np.array([corner_px, corner_px + TILE_PX]), zoom
    )
    extent = shapely.box(west, south, east, north)
    images = results.images if only_image_id is None else results.images.loc[[only_image_id]]
    images = images.iloc[np.sort(images.sindex.query(extent))]
    if (images["kind"] == "photo").sum() > _MAX_PHOTOS_PER_TILE:
        images = images[images["kind"] == "mosaic"]
    pixel_centres = np.arange(TILE_PX) + 0.5
    axes = map_px_to_lonlat(corner_px + np.column_stack([pixel_centres, pixel_centres]), zoom)
    owner_ids = _find_pixel_owners(images, axes)
    pixels, blank = np.zeros((TILE_PX, TILE_PX, 3), np.uint8), np.ones((TILE_PX, TILE_PX), bool)
    for image_id in np.unique(owner_ids[owner_ids >= 0]):
        visible_region = images.geometry[image_id].intersection(extent)
        # Leave a gap for an unreadable image and render the others.
        with contextlib.suppress(ImageryError):
            if patch := warp_to_tile(
                get_preview_source(results, image_id), visible_region, corner_px, zoom
            ):
                mask = owner_ids == image_id
                if patch.nodata_mask is not None:
                    mask &= ~patch.nodata_mask
                pixels[mask], blank[mask] = patch.pixels[mask], False
    return None if blank.all() else Patch(pixels, blank)


def render_image_tile(
    results: Results, image_id: int, downsample_factor: int, x: int, y: int
) -> Patch | None:
    """Render tile (`x`, `y`) of one image in pixel space, downsampled by `downsample_factor`.
    Returns None outside the image.
    """
    image = get_preview_source(results, image_id)
    side_px = TILE_PX * downsample_factor
    x1, y1 = x * side_px, y * side_px
    x2, y2 = min(x1 + side_px, image.info.width), min(y1 + side_px, image.info.height)
    width, height = round((x2 - x1) / downsample_factor), round((y2 - y1) / downsample_factor)
    if width < 1 or height < 1:
        return None
    patch = read_preview(image, (x1, y1, x2, y2), (width, height))
    padding = (0, TILE_PX - height), (0, TILE_PX - width)
    blank = np.zeros((height, width), bool) if patch.nodata_mask is None else patch.nodata_mask
    return Patch(
        np.pad(patch.pixels, (*padding, (0, 0))), np.pad(blank, padding, constant_values=True)
    )


def render_window(results: Results, image_id: int, window: Box, max_side_px: int) -> Patch | None:
    """Render the pixel box `window` (x1, y1, x2, y2), downsampled to at most `max_side_px`. Returns
    None outside the image.
    """
    image = get_preview_source(results, image_id)
    corners = np.reshape(window, (2, 2)).round().clip(0, (image.info.width, image.info.height))
    sides = corners[1] - corners[0]
    if sides.min() < 1:
        return None
    size = (sides * min(1, max_side_px / sides.max())).round().clip(1)
    (x1, y1), (x2, y2), (width, height) = np.vstack([corners, size]).astype(int).tolist()
    return read_preview(image, (x1, y1, x2, y2), (width, height))


def render_crop(results: Results, detection_id: int) -> Pixels:
    """Return a square RGB crop centred on a detection, with its box outlined and north up where
    applicable.
    """
    detection = results.detections.loc[[detection_id]]
    image = get_preview_source(results, detection["image_id"].iloc[0])
    (corners,) = get_box_corners_px(detection)
    centre = corners.mean(axis=0)
    side_px = max(2.5 * np.ptp(corners, axis=0).max(), _MIN_CROP_SOURCE_PX)
    # Half the diagonal, so the crop is filled at any rotation.
    offsets = np.array([[-0.71], [0.71]]) * side_px
    top_left, bottom_right = (
        (centre + offsets).clip(0, (image.info.width, image.info.height)).round()
    )
    size = ((bottom_right - top_left) * _CROP_PX / side_px).round().clip(1)
    (x1, y1), (x2, y2), (width, height) = np.array([top_left, bottom_right, size], int).tolist()
    patch = read_preview(image, (x1, y1, x2, y2), (width, height))
    centre, corners = (
        (points - top_left) * size / (bottom_right - top_left) for points in (centre, corners)
    )
    matrix = cv2.getRotationMatrix2D(centre.tolist(), _compute_north_rotation_deg(image.info), 1)
    matrix[:, 2] += _CROP_PX / 2 - centre
    crop = cv2.warpAffine(patch.pixels, matrix, (_CROP_PX,) * 2, borderValue=_BORDER_COLOUR)
    outline = (corners @ matrix[:, :2].T + matrix[:, 2]).round().astype(np.int32)
    cv2.polylines(crop, [outline], True, (0, 0, 0), 3, cv2.LINE_AA)
    cv2.polylines(crop, [outline], True, (255, 255, 255), 1, cv2.LINE_AA)
    return np.asarray(crop, np.uint8)


def build_mosaic_overviews(survey: Survey) -> None:
    """Build the mosaics' cached overviews, which the map would otherwise build on first use."""
    results = load_results(survey)
    for image_id in results.images.index[results.images["kind"] == "mosaic"]:
        with contextlib.suppress(ImageryError):  # Already reported by detection.
            ensure_overview(get_preview_source(results, image_id))


def get_preview_source(results: Results, image_id: int) -> PreviewSource:
    """Return an image's path, metadata and overview cache path, for reading previews."""
    path, info, content_id = results.images.loc[image_id, ["path", "info", "content_id"]]
    return PreviewSource(path, info, results.survey.cache / f"{content_id}-{image_id}.tif")


def _compute_north_rotation_deg(info: ImageInfo) -> float:
    """Return the anticlockwise rotation that puts north up, so views from opposite flight lines
    match the map.

    Returns 0 for an oblique photo that excludes its nadir, so that its animals stay upright.
    """
    if info.placement is None:
        return 0.0
    nadir_and_north = np.array(info.placement.centre) + np.array([[0, 0], [0, 1e-6]])
    (x, y), (north_x, north_y) = info.placement.to_pixels(nadir_and_north)
    if not (0 <= x <= info.width and 0 <= y <= info.height):
        return 0.0
    return math.degrees(math.atan2(north_x - x, y - north_y))


def _find_pixel_owners(images: gpd.GeoDataFrame, axes: Floats) -> Ints:
    """Return the id of the image that owns each pixel of a tile, or -1."""
    longitudes, latitudes = axes.T
    owner_ids, best_ranks = np.full((TILE_PX, TILE_PX), -1), np.full((TILE_PX, TILE_PX), np.inf)
    for image, grade in zip(images.itertuples(), grade_images(images), strict=True):
        west, south, east, north = image.geometry.bounds
        window = np.ix_(
            (south <= latitudes) & (latitudes <= north), (west <= longitudes) & (longitudes <= east)
        )
        lonlat = np.stack(np.broadcast_arrays(longitudes[window[1]], latitudes[window[0]]), axis=-1)
        centre = np.array([image.longitude, image.latitude])
        ranks = rank_lonlat_views(lonlat, centre, grade)
        is_better = ranks < best_ranks[window]
        # Copy the geometry, because prepared geometries are not thread-safe.
        footprint = shapely.from_wkb(image.geometry.wkb)
        shapely.prepare(footprint)
        is_better[is_better] = shapely.intersects_xy(footprint, lonlat[is_better])
        owner_ids[window] = np.where(is_better, image.Index, owner_ids[window])
        best_ranks[window] = np.where(is_better, ranks, best_ranks[window])
    return owner_ids
