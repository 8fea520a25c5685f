"""Render a survey's imagery as a bounded number of tiles to embed in a standalone map."""

import os
from dataclasses import replace
from itertools import product

import numpy as np
import shapely

from wildsurvey.detection.pipeline import map_with_prefetch
from wildsurvey.imagery.warping import TILE_PX, compute_zoom, lonlat_to_map_px, map_px_to_lonlat
from wildsurvey.reporting.maps.map_data import ImageOverlay
from wildsurvey.workflows.imagery.rendering import render_map_tile
from wildsurvey.workflows.results import Results

_MAX_PHOTOS_PER_TILE = 2
"""Above this ratio only mosaics are rendered, because every photo must be decoded at any zoom."""


def render_basemap_tiles(results: Results, max_tiles: int) -> list[ImageOverlay]:
    """Render the imagery as RGBA map tiles at the highest zoom, up to native resolution, that needs
    at most `max_tiles` tiles.
    """
    images = results.images[shapely.area(results.images.geometry.to_numpy()) > 0]
    if (images["kind"] == "photo").sum() > _MAX_PHOTOS_PER_TILE * max_tiles:
        images = images[images["kind"] == "mosaic"]
    if images.empty:
        return []
    filtered_results = replace(results, images=images)
    corners = (
        lonlat_to_map_px(images.bounds.to_numpy()[:, [0, 3, 2, 1]].reshape(-1, 2, 2), 0) / TILE_PX
    )
    native_zoom = round(compute_zoom(images["resolution_m"].min(), images["latitude"].mean()))
    zoom, tiles = 0, _list_tiles(corners)
    while (
        zoom < native_zoom
        and len(next_zoom_tiles := _list_tiles(corners * 2 ** (zoom + 1))) <= max_tiles
    ):
        zoom, tiles = zoom + 1, next_zoom_tiles

    def render_tile(tile: tuple[int, int]) -> ImageOverlay | None:
        if (patch := render_map_tile(filtered_results, zoom, *tile)) is None:
            return None
        edges_px = TILE_PX * (np.array(tile, float) + np.array([[0, 1], [1, 0]]))
        west, south, east, north = map_px_to_lonlat(edges_px, zoom).ravel().tolist()
        opacity = np.where(patch.nodata_mask, 0, 255).astype(np.uint8)  # type: ignore[arg-type]
        return ImageOverlay((west, south, east, north), np.dstack([patch.pixels, opacity]))

    return [
        tile_image
        for tile_image in map_with_prefetch(render_tile, tiles, os.cpu_count() or 1)
        if tile_image
    ]


def _list_tiles(corners: np.ndarray) -> list[tuple[int, int]]:
    """Return the (x, y) of the map tiles under boxes whose `corners` are in tile units."""
    spans = np.unique(np.floor(corners).astype(int).reshape(-1, 4), axis=0).tolist()
    return sorted(
        {
            tile
            for left, top, right, bottom in spans
            for tile in product(range(left, right + 1), range(top, bottom + 1))
        }
    )
