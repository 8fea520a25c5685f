"""Assign photos to sampling units, from the flight track or the user's lines or blocks."""

import math

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.geometry.geodesy import compute_area_km2, label_touching_shapes, project_to_plane_m
from wildsurvey.imagery.flights import sort_in_flight_order
from wildsurvey.sampling.units.track import FlightTrack
from wildsurvey.sampling.units.transects import (
    SCATTERED,
    estimate_directions,
    label_transects,
    split_lines,
)
from wildsurvey.values import Floats, Ints, to_complex_points, to_xy_array

EXCLUDED_UNIT = ""
_MIN_SCATTERED_FRACTION = 0.2
"""Below this fraction of all photos, scattered photos are treated as incidental and excluded."""
_MAX_HEADING_DEVIATION = math.radians(30)
_MIN_RADIUS_M = 15.0


def assign_photos(footprints: gpd.GeoDataFrame, unit_shapes: gpd.GeoDataFrame) -> pd.Series:
    """Return each photo's unit name by image id, or `EXCLUDED_UNIT`.

    Units are inferred from the flight track if `unit_shapes` is empty. A non-null `unit_choice` in
    `footprints` overrides the assignment.
    """
    photos = sort_in_flight_order(footprints[footprints["kind"] == "photo"])
    if photos.empty:
        return pd.Series(index=photos.index, dtype=str)
    if unit_shapes.empty:
        units = _assign_by_track(photos)
    else:
        assign = _assign_to_blocks if are_blocks(unit_shapes) else _assign_to_lines
        rows = assign(photos, unit_shapes.geometry.to_numpy())
        units = pd.Series(
            np.append(unit_shapes["name"].to_numpy(), EXCLUDED_UNIT)[rows], photos.index
        )
    choices = photos["unit_choice"]
    return units.where(choices.isna(), choices).astype(str).sort_index()


def are_blocks(unit_shapes: gpd.GeoDataFrame) -> bool:
    """Return whether the user's units are polygons rather than lines."""
    return bool((shapely.get_dimensions(unit_shapes.geometry.to_numpy()) == 2).any())


def _build_tracks(photos: gpd.GeoDataFrame) -> tuple[dict[FlightTrack, Ints], Floats]:
    """Return each flight's track with its rows in `photos`, and the projection origin."""
    lonlat = photos[["longitude", "latitude"]].to_numpy(float)
    origin = np.median(lonlat, axis=0)
    points, sources = (
        to_complex_points(project_to_plane_m(lonlat, origin)),
        photos["source"].to_numpy(),
    )
    swaths_m = 1000 * np.sqrt(compute_area_km2(photos.geometry.to_numpy()))
    tracks = {}
    for rows in photos.groupby("flight", sort=False).indices.values():
        # Timestamps are unreliable if one directory has two aircraft or the clock was reset.
        by_name = rows[np.argsort(sources[rows], kind="stable")]
        name_order_length_m, time_order_length_m = (
            np.abs(np.diff(points[order])).sum() for order in (by_name, rows)
        )
        order = by_name if name_order_length_m < 0.7 * time_order_length_m else rows
        tracks[FlightTrack(points[order], float(np.median(swaths_m[rows])))] = order
    return tracks, origin


def _assign_by_track(photos: gpd.GeoDataFrame) -> pd.Series:
    """Return each photo's unit name, from the transects and plots in the flight track."""
    tracks, _ = _build_tracks(photos)
    labels = np.empty(len(photos), int)
    labels[np.concatenate(list(tracks.values()))] = np.concatenate(label_transects(list(tracks)))
    units = _name_units("Transect", pd.Series(labels, photos.index)[labels >= 0])
    if (scattered := labels == SCATTERED).mean() >= _MIN_SCATTERED_FRACTION:
        groups = label_touching_shapes(photos.geometry[scattered].to_numpy())
        units = pd.concat([units, _name_units("Plot", pd.Series(groups, photos.index[scattered]))])
    return units.reindex(photos.index, fill_value=EXCLUDED_UNIT)


def _name_units(prefix: str, labels: pd.Series) -> pd.Series:
    """Number units in image id order, so that adding photos does not rename existing units."""
    labels = labels.sort_index()
    return pd.Series([f"{prefix} {n + 1}" for n in pd.factorize(labels)[0]], labels.index, str)


def _assign_to_blocks(photos: gpd.GeoDataFrame, blocks: np.ndarray) -> Ints:
    """Return the block containing each footprint's centroid, else one that it
    intersects, else -1.
    """
    footprints, unit_indices = photos.geometry.to_numpy(), np.full(len(photos), -1)
    for shapes in (footprints, shapely.centroid(footprints)):
        block_rows, rows = shapely.STRtree(shapes).query(blocks, "intersects")
        unit_indices[rows] = block_rows
    return unit_indices


def _assign_to_lines(photos: gpd.GeoDataFrame, lines: np.ndarray) -> Ints:
    """Return for each photo the index of the nearest line aligned with its heading, or -1."""
    tracks, origin = _build_tracks(photos)
    lines = shapely.transform(lines, lambda lonlat: project_to_plane_m(lonlat, origin))
    max_swath_m = max(_MIN_RADIUS_M, *(track.swath_m for track in tracks))
    pieces, line_indices = split_lines(list(lines), 10 * max_swath_m)
    starts, ends = (to_complex_points(shapely.get_coordinates(pieces)[end::2]) for end in (0, 1))
    bearings = np.exp(1j * np.angle(ends - starts))
    tree, unit_indices = shapely.STRtree(pieces), np.full(len(photos), -1)
    for track, rows in tracks.items():
        swath_m = max(track.swath_m, _MIN_RADIUS_M)
        points = shapely.points(to_xy_array(track.points))
        # The permitted cross-track distance grows with the line's length.
        radii_m = np.clip(0.02 * shapely.length(lines), swath_m, 4 * swath_m)
        point_indices, piece_indices = tree.query(points, "dwithin", radii_m.max())
        distances_m = shapely.distance(points[point_indices], pieces[piece_indices])
        along_m = (
            (track.points[point_indices] - starts[piece_indices]) / bearings[piece_indices]
        ).real
        overhang_m = np.maximum(-along_m, along_m - np.abs(ends - starts)[piece_indices])
        is_match = (distances_m <= radii_m[line_indices[piece_indices]]) & (
            overhang_m <= swath_m / 2
        )
        if track.follows_lines:
            deviation_sines = np.abs(
                (estimate_directions(track)[point_indices] / bearings[piece_indices]).imag
            )
            is_match &= deviation_sines < math.sin(_MAX_HEADING_DEVIATION)
        descending_order = np.flatnonzero(is_match)[np.argsort(-distances_m[is_match])]
        unit_indices[rows[point_indices[descending_order]]] = line_indices[
            piece_indices[descending_order]
        ]
    return unit_indices
