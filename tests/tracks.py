"""Synthetic flight tracks in metres, and their photo footprints."""

from itertools import pairwise

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

METRES_PER_DEGREE = 111_195
NO_SHAPES = gpd.GeoDataFrame({"name": []}, geometry=[], crs=4326)
TURN_LABEL = -1


def sample_track(waypoints, labels, step_m):
    """Return photo positions every `step_m` along `waypoints` (complex coordinates), each with its
    leg's label.

    A leg labelled None has no photos.
    """
    rows, offset_m = [], 0.0
    for (start, end), label in zip(pairwise(waypoints), labels, strict=True):
        length_m = abs(end - start)
        distances_m = np.arange(offset_m, length_m, step_m)
        offset_m = (offset_m - length_m) % step_m
        if label is not None:
            rows += [
                (start + (end - start) * distance_m / length_m, label) for distance_m in distances_m
            ]
    return pd.DataFrame(rows, columns=["point", "line"]).assign(flight="a")


def make_parallel_transects(lengths_m, spacing_m, turn_label=TURN_LABEL):
    """Return the waypoints and leg labels of north-south transects flown in
    alternating directions.
    """
    waypoints, labels = [], []
    for line, length_m in enumerate(lengths_m):
        endpoints = [line * spacing_m + 1j * north_m for north_m in (-length_m / 2, length_m / 2)]
        waypoints += endpoints[::-1] if line % 2 else endpoints
        labels += [line, turn_label]
    return waypoints, labels[:-1]


def add_gps_noise(photos, seed, error_m=3.0):
    noise = np.random.default_rng(seed).normal(0, error_m, (len(photos), 2)) @ [1, 1j]
    return photos.assign(point=photos["point"] + noise)


def build_footprints(photos, swath_m=60.0):
    """Return square footprints on the equator, with capture times in the row order of `photos`."""
    photos = photos.reset_index(drop=True)
    points = photos["point"].to_numpy() / METRES_PER_DEGREE
    x, y, half_width = points.real, points.imag, swath_m / 2 / METRES_PER_DEGREE
    photos = photos.assign(
        longitude=x,
        latitude=y,
        kind="photo",
        seconds=photos.index.astype(float),
        source=photos.get("source", [f"{row:06}.jpg" for row in photos.index]),
        unit_choice=pd.Series(index=photos.index, dtype=str),
    )
    shapes = shapely.box(x - half_width, y - half_width, x + half_width, y + half_width)
    return gpd.GeoDataFrame(photos, geometry=shapes, crs=4326)


def build_named_shapes(**shapes_m):
    """Return a WGS84 GeoDataFrame of named shapes, from geometries in metres."""
    shapes = shapely.transform(list(shapes_m.values()), lambda points: points / METRES_PER_DEGREE)
    return gpd.GeoDataFrame({"name": list(shapes_m)}, geometry=shapes, crs=4326)
