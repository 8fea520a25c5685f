"""Group animals into herds."""

import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
lazy from scipy.spatial import Delaunay, KDTree

from wildsurvey.geometry.geodesy import label_connected_components, project_to_plane_m
from wildsurvey.values import Floats, Ints, to_complex_points, to_xy_array

HERD_GAP_M = 50.0
_LONLAT_COLUMNS = ["longitude", "latitude"]


def tabulate_herds(animals: pd.DataFrame) -> pd.DataFrame:
    """Return one row per herd in the result of `cluster_animals`: `species`, `size`, and mean
    `longitude` and `latitude`.
    """
    table = animals.groupby(["species", "herd"]).agg(
        size=("longitude", "size"), longitude=("longitude", "mean"), latitude=("latitude", "mean")
    )
    return table.reset_index("species").reset_index(drop=True)


def cluster_animals(
    animals: pd.DataFrame, gap_m: float, previous: pd.DataFrame | None = None
) -> pd.DataFrame:
    """Return the `species`, `longitude` and `latitude` of `animals`, with plane coordinates `x` and
    `y` in metres, and `herd` labels that increase from west to east.

    An animal belongs to a herd if it is within `gap_m` of another member, and of the same species.
    `previous` is an earlier result for the same `gap_m`. It does not affect the result, but only
    the herds that have lost an animal, or are near a new one, are then clustered again.
    """
    animals = animals[["species", *_LONLAT_COLUMNS]]
    lonlat = animals[_LONLAT_COLUMNS].to_numpy(float)
    if previous is None or not np.array_equal(previous.iloc[:1][_LONLAT_COLUMNS], lonlat[:1]):
        points, labels = _project_points(lonlat, lonlat[:1]), np.full(len(animals), -1)
    else:
        points, labels = _reuse_herds(animals, gap_m, previous)
    pending_rows = np.flatnonzero(labels < 0)
    rows_by_species = animals.iloc[pending_rows].groupby("species").indices
    groups = [pending_rows[rows] for rows in rows_by_species.values()]
    with ThreadPoolExecutor() as pool:
        clusters = pool.map(lambda rows: _cluster_single_linkage(points[rows], gap_m), groups)
        for rows, cluster_labels in zip(groups, clusters, strict=True):
            labels[rows] = labels.max() + 1 + cluster_labels
    labels = pd.factorize(labels)[0]
    ranks = pd.Series(points[:, 0]).groupby(labels).min().rank(method="first").to_numpy(int) - 1
    return animals.assign(x=points[:, 0], y=points[:, 1], herd=ranks[labels])


def summarise_herds(herds: pd.DataFrame) -> pd.DataFrame:
    """Return by species the number of `herds` and their `mean`, `median`, `largest`, `typical`
    size.

    The typical size is the herd size experienced by the average animal (Jarman 1974).
    """
    sizes = herds.groupby("species")["size"]
    table = sizes.agg(herds="size", mean="mean", median="median", largest="max")
    return table.assign(typical=(herds["size"] ** 2).groupby(herds["species"]).sum() / sizes.sum())


def _project_points(lonlat: Floats, origin: Floats) -> Floats:
    """Return metres east and north of `origin`, rounded to centimetres."""
    return project_to_plane_m(lonlat, origin).round(2)


def _reuse_herds(
    animals: pd.DataFrame, gap_m: float, previous: pd.DataFrame
) -> tuple[Floats, Ints]:
    """Return each animal's plane coordinates, and its label in `previous`, or -1 if its herd may
    have changed. Both tables must start at the same position, which is the origin of the plane.
    """
    lonlat = animals[_LONLAT_COLUMNS].to_numpy(float)
    # Animals are paired by longitude. One that is paired wrongly is treated as new.
    order = np.argsort(longitudes := previous["longitude"].to_numpy())
    rows = order.take(np.searchsorted(longitudes[order], lonlat[:, 0]), mode="clip")
    paired = previous.iloc[rows].set_axis(animals.index)
    is_new = (paired[animals.columns] != animals).any(axis=1).to_numpy()
    points, labels = paired[["x", "y"]].to_numpy(float, copy=True), paired["herd"].to_numpy()
    points[is_new] = _project_points(lonlat[is_new], lonlat[:1])

    # Cells are wider than `gap_m`, so linked animals are in the same or adjacent cells.
    cells = np.floor(points / (gap_m + 1)).astype(np.int64) @ [2**32, 1]
    offsets = np.add.outer([-(2**32), 0, 2**32], [-1, 0, 1]).ravel()
    is_near_new = pd.Index(cells).isin(np.add.outer(cells[is_new], offsets).ravel())
    is_removed = np.bincount(rows[~is_new], minlength=len(previous)) == 0
    changed_labels = np.append(previous["herd"][is_removed], labels[is_near_new & ~is_new])
    return points, np.where(is_new | np.isin(labels, changed_labels), -1, labels)


def _cluster_single_linkage(points: Floats, gap_m: float) -> Ints:
    """Return single-linkage cluster labels.

    The points in a grid cell of diagonal `gap_m` are one cluster. Most adjacent cells are joined by
    comparing one point of each, so only the points of the remaining cells are triangulated.
    """
    cell_ids, cells = pd.factorize(to_complex_points(np.floor(points / (gap_m / math.sqrt(2)))))
    by_cell = pd.DataFrame(points).groupby(cell_ids)
    lower, upper, samples = (by_cell.agg(name).to_numpy() for name in ("min", "max", "first"))
    pairs = KDTree(to_xy_array(cells)).query_pairs(2, np.inf, output_type="ndarray")
    first, second = pairs.T
    links = pairs[np.linalg.norm(samples[first] - samples[second], axis=1) <= gap_m]
    labels = label_connected_components(len(cells), links)
    box_gaps = np.maximum(lower[first] - upper[second], lower[second] - upper[first]).clip(0)
    is_undecided = (labels[first] != labels[second]) & (np.linalg.norm(box_gaps, axis=1) <= gap_m)
    if len(rows := np.flatnonzero(np.isin(cell_ids, pairs[is_undecided]))):
        links = np.vstack([links, cell_ids[rows][_find_short_edges(points[rows], gap_m)]])
        labels = label_connected_components(len(cells), links)
    return np.asarray(labels[cell_ids])


def _find_short_edges(points: Floats, gap_m: float) -> Ints:
    """Return row pairs that connect all points within `gap_m` of each other, directly or not.

    They are Delaunay edges, so that their number is linear even in a dense colony.
    """
    vertices, rows = np.unique(points, axis=0, return_index=True)
    vertices -= vertices.mean(axis=0)
    # Three distant vertices make the triangulation valid for a single point or collinear points.
    outer_vertices = 3 * (np.abs(vertices).max() + gap_m) * np.array([[-2, -1], [2, -1], [0, 2]])
    vertices = np.vstack([vertices, outer_vertices])
    triangulation = Delaunay(vertices)
    edges = np.vstack(
        [
            triangulation.simplices[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2),
            triangulation.coplanar[:, ::2],
        ]
    )
    is_short = np.linalg.norm(vertices[edges[:, 0]] - vertices[edges[:, 1]], axis=1) <= gap_m
    return np.asarray(rows[edges[is_short]])
