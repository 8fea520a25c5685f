"""Warp an image onto a Web Mercator map tile."""

import math
from dataclasses import replace

import cv2
import numpy as np
import shapely

from wildsurvey.imagery.patches import Patch
from wildsurvey.imagery.readers.previews import PreviewSource, read_preview
from wildsurvey.values import Floats

TILE_PX = 256
_EQUATOR_PIXEL_M = 156_543.0
"""The ground width of a map pixel at zoom 0."""


def lonlat_to_map_px(lonlat: Floats, zoom: float) -> Floats:
    """Convert a last axis of longitude, latitude to global Web Mercator pixels at `zoom`."""
    longitude, latitude = np.radians(np.moveaxis(lonlat, -1, 0))
    world_fractions = np.stack([longitude, -np.arcsinh(np.tan(latitude))], axis=-1) / (2 * np.pi)
    return np.asarray((world_fractions + 0.5) * TILE_PX * 2.0**zoom)


def map_px_to_lonlat(pixels: Floats, zoom: float) -> Floats:
    """Convert global Web Mercator pixels at `zoom` to longitude, latitude."""
    x, y = np.moveaxis((pixels / (TILE_PX * 2.0**zoom) - 0.5) * 2 * np.pi, -1, 0)
    return np.asarray(np.degrees(np.stack([x, np.arctan(np.sinh(-y))], axis=-1)))


def compute_zoom(resolution_m: float, latitude: float) -> float:
    """Return the fractional zoom level at which a map pixel is `resolution_m`
    wide at `latitude`.
    """
    return math.log2(_EQUATOR_PIXEL_M * math.cos(math.radians(latitude)) / resolution_m)


def warp_to_tile(
    image: PreviewSource, region: shapely.Geometry, corner_px: Floats, zoom: int
) -> Patch | None:
    """Warp `region` (longitude, latitude) of `image` onto the tile whose top left is `corner_px`.

    Returns None if `region` is outside the image. One homography after the lens model suffices,
    because map projection distortion across a tile is far below a pixel.
    """
    info, placement = image.info, image.info.placement
    assert placement is not None
    outline = shapely.get_coordinates(placement.shape_to_pixels(region.convex_hull))
    if not len(outline):
        return None
    # A margin of two pixels prevents interpolation artefacts at the tile's edge.
    x1, y1 = np.floor(outline.min(axis=0) - 2).clip(0).astype(int).tolist()
    x2, y2 = (
        np.minimum(np.ceil(outline.max(axis=0) + 2), (info.width, info.height)).astype(int).tolist()
    )
    if x2 <= x1 or y2 <= y1:
        return None
    west, south, east, north = region.bounds
    corners = np.array([[west, south], [east, south], [east, north], [west, north]])
    tile_points = lonlat_to_map_px(corners, zoom) - corner_px
    diagonal_px = np.linalg.norm(tile_points[2] - tile_points[0])
    scale = min(1.0, 1.2 * diagonal_px / math.hypot(x2 - x1, y2 - y1))
    size = max(1, round((x2 - x1) * scale)), max(1, round((y2 - y1) * scale))
    patch = read_preview(image, (x1, y1, x2, y2), size)
    patch_scale = np.divide(size, (x2 - x1, y2 - y1))
    # OpenCV measures from pixel centres.
    patch_points = (placement.to_ideal_pixels(corners) - (x1, y1)) * patch_scale - 0.5
    matrix = cv2.getPerspectiveTransform(
        patch_points.astype(np.float32), (tile_points - 0.5).astype(np.float32)
    )
    maps = None
    if lens := placement.lens:
        patch_lens = replace(
            lens,
            focal_px=tuple(patch_scale * lens.focal_px),
            principal_px=tuple(np.subtract(lens.principal_px, (x1, y1)) * patch_scale - 0.5),
        )
        maps = cv2.initUndistortRectifyMap(
            patch_lens.camera_matrix,
            np.array(lens.coefficients),
            matrix @ patch_lens.camera_matrix,
            np.eye(3),
            (TILE_PX,) * 2,
            cv2.CV_32FC1,
        )

    def warp_layer(layer: np.ndarray) -> np.ndarray:
        if maps:
            return cv2.remap(layer, *maps, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return cv2.warpPerspective(layer, matrix, (TILE_PX,) * 2, borderMode=cv2.BORDER_REPLICATE)

    nodata_mask = (
        None if patch.nodata_mask is None else warp_layer(patch.nodata_mask.astype(np.uint8)) > 0
    )
    return Patch(warp_layer(patch.pixels), nodata_mask)
