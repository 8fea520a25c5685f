"""JSON for the animals in one map viewport. The response size is independent of survey size."""

from typing import Any, Self

import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict, Field, model_validator
lazy from scipy.spatial import KDTree

from wildsurvey.geometry.geodesy import label_connected_components
from wildsurvey.imagery.warping import lonlat_to_map_px
from wildsurvey.reporting.maps.layers import georeference_boxes, get_box_corners_px
from wildsurvey.values import Flags, Floats, Ints
from wildsurvey.workflows.results import Results

MIN_BOX_ZOOM = 20
_MAX_BOXES = 4000
_CLUSTER_CELL_PX = 72
_MIN_CLUSTER_SPACING_PX = 42


class Extent(BaseModel):
    """The map viewport. `bounds` is (min x, min y, max x, max y)."""

    model_config = ConfigDict(allow_inf_nan=False)

    bounds: tuple[float, float, float, float]
    zoom: float = Field(ge=-30, le=30)

    @model_validator(mode="after")
    def _validate_bounds(self) -> Self:
        if self.bounds[0] >= self.bounds[2] or self.bounds[1] >= self.bounds[3]:
            raise ValueError("the bounds enclose nothing")
        return self

    def contains_points(self, points: Floats) -> Flags:
        """Return a mask of the `points`, shape (n, 2), that lie within `bounds`, edges included."""
        return np.asarray(((points >= self.bounds[:2]) & (points <= self.bounds[2:])).all(axis=1))


class MapView(Extent):
    """A viewport and its filters. `bounds` is in pixels if `image` is set, and otherwise in
    degrees.
    """

    species: list[str]
    confidence: float
    image: int | None = None
    uncounted: bool = False
    overlaid: int | None = None
    """ID of the photo overlaid on the map, if any."""


def serialise_visible_animals(results: Results, view: MapView) -> dict[str, Any]:
    """Return the `boxes` and `clusters` to draw in `view`, with positions as (x, y).

    Animals are clustered if the zoom is too low, there are too many, or their boxes cannot be
    georeferenced.
    """
    if view.image is None:
        rows = _select_detections(results, view)
        points = rows[["longitude", "latitude"]].to_numpy(float)
    else:
        rows = results.detections[results.detections["image_id"] == view.image]
        rows = filter_rows(rows, view.species, view.confidence)
        points = get_box_corners_px(rows).mean(axis=1)
    is_visible = view.contains_points(points)
    rows, points = rows[is_visible], points[is_visible]

    corners = np.full((len(rows), 4, 2), np.nan)
    if len(rows) <= _MAX_BOXES and view.image is not None:
        corners = get_box_corners_px(rows)
    elif len(rows) <= _MAX_BOXES and view.zoom >= MIN_BOX_ZOOM:
        corners = georeference_boxes(rows, results.images["info"])
    has_box = np.isfinite(corners).all(axis=(1, 2))
    screen_points = (
        lonlat_to_map_px(points, view.zoom) if view.image is None else points * 2.0**view.zoom
    )
    is_counted = rows["animal_id"].notna().to_numpy()
    return {
        "boxes": [
            properties | {"corners": box}
            for properties, box in zip(
                _serialise_detections(rows[has_box]), corners[has_box].tolist(), strict=True
            )
        ],
        # Cluster uncounted objects separately, so that a coloured marker's count includes only
        # counted animals.
        "clusters": [
            cluster | {"counted": counted_flag}
            for counted_flag, mask in (
                (False, ~has_box & ~is_counted),
                (True, ~has_box & is_counted),
            )
            for cluster in _build_clusters(rows[mask], points[mask], screen_points[mask])
        ],
    }


def filter_rows(rows: pd.DataFrame, species: list[str], min_confidence: float) -> pd.DataFrame:
    """Return the detections or animals of `species` with a confidence of at
    least `min_confidence`.
    """
    return rows[rows["species"].isin(species) & (rows["confidence"] >= min_confidence)]


def list_uncounted(results: Results) -> pd.DataFrame:
    """Return the best detection of each object that is detected but not counted."""
    detections = results.detections
    return detections[detections["is_best"] & detections["animal_id"].isna()]


def assign_grid_cells(screen_points: Floats, cell_size_px: float) -> Ints:
    """Return a consecutive grid cell index for each of `screen_points`, shape (n, 2).

    The grid is anchored to map coordinates, so that clusters are stable when the map pans.
    """
    cells = (screen_points // cell_size_px).astype(np.int64)
    return np.asarray(pd.factorize(cells[:, 0] * 2**32 + cells[:, 1])[0])


def _select_detections(results: Results, view: MapView) -> pd.DataFrame:
    """Select one detection per animal: that in the overlaid photo if any, otherwise the best.

    The overlaid photo's detection gives the animal's position at that photo's capture time.
    """
    rows = results.animals
    if view.uncounted:
        rows = pd.concat([rows, list_uncounted(results)])
    rows = filter_rows(rows, view.species, view.confidence)
    if view.overlaid is not None:
        overlay_rows = results.detections[results.detections["image_id"] == view.overlaid]
        overlay_rows = overlay_rows[overlay_rows["group"].isin(rows["group"])].dropna(
            subset="longitude"
        )
        rows = pd.concat(
            [
                rows[~rows["group"].isin(overlay_rows["group"])],
                overlay_rows.drop_duplicates("group"),
            ]
        )
    return rows


def _serialise_detections(rows: pd.DataFrame) -> list[dict[str, Any]]:
    properties = rows[["species"]].assign(id=rows.index, counted=rows["animal_id"].notna())
    return list(properties.to_dict("records"))


def _compute_centroids(points: Floats, cluster_indices: Ints) -> Floats:
    sizes = np.bincount(cluster_indices)
    return np.column_stack([np.bincount(cluster_indices, axis) / sizes for axis in points.T])


def _assign_clusters(screen_points: Floats) -> Ints:
    """Cluster by grid cell, then merge clusters until no two markers overlap."""
    cluster_indices = assign_grid_cells(screen_points, _CLUSTER_CELL_PX)
    while True:
        centroids = _compute_centroids(screen_points, cluster_indices)
        pairs = KDTree(centroids).query_pairs(_MIN_CLUSTER_SPACING_PX, output_type="ndarray")
        if not len(pairs):
            return cluster_indices
        cluster_indices = label_connected_components(len(centroids), pairs)[cluster_indices]


def _build_clusters(
    rows: pd.DataFrame, points: Floats, screen_points: Floats
) -> list[dict[str, Any]]:
    """Group animals that are close on screen, and return each group's centre and counts."""
    cluster_indices = _assign_clusters(screen_points)
    sizes = np.bincount(cluster_indices)
    centres = _compute_centroids(points, cluster_indices).tolist()
    clusters: list[dict[str, Any]] = [{"centre": centre, "counts": {}} for centre in centres]
    for (cluster_index, species), count in (
        rows.groupby([cluster_indices, "species"]).size().items()
    ):
        clusters[cluster_index]["counts"][species] = count
    is_singleton = sizes[cluster_indices] == 1
    for cluster_index, properties in zip(
        cluster_indices[is_singleton], _serialise_detections(rows[is_singleton]), strict=True
    ):
        clusters[cluster_index]["animal"] = properties
    return clusters
