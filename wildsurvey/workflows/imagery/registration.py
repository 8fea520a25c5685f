"""Register a survey's photos to each other, reusing stored keypoints and tie points."""

import contextlib
import os
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.detection.pipeline import map_with_prefetch
from wildsurvey.errors import ImageryError
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.geometry.geodesy import approximate_offsets_m, compute_area_km2
from wildsurvey.geometry.lens import Lens
from wildsurvey.geometry.placement import Placement, unwrap_longitudes
from wildsurvey.imagery.flights import find_nearest_per_pass, sort_in_flight_order
from wildsurvey.imagery.images import ImageInfo, open_image
from wildsurvey.imagery.registration.adjustment import adjust_photos, measure_baselines_m
from wildsurvey.imagery.registration.distortion import MIN_PAIR_COUNT, fit_radial_distortion
from wildsurvey.imagery.registration.features import (
    MAX_TIE_POINTS,
    Keypoints,
    compute_rectification,
    compute_thumbnail_size,
    extract_keypoints,
    make_thumbnail,
    match_keypoints,
)
from wildsurvey.store import matches
from wildsurvey.store.surveys import Database
from wildsurvey.values import Floats, Progress

_NEAREST_PASS_COUNT = 3
"""Each photo is paired with the next one, and with the nearest on each adjacent flight line."""
_PAIRS_PER_COMMIT = 500
_THREAD_COUNT = os.cpu_count() or 1
_LENS_PAIR_COUNT, _LENS_POINTS_PER_PAIR = 80, 40
_MAX_LENS_ITERATIONS = 5
_LENS_TOLERANCE = 0.005
"""Similar lenses move the image corner alike, within this fraction of its radius."""
_Pair = tuple[int, int]


@dataclass(frozen=True)
class Registration:
    """The result of `register_photos`."""

    placements: dict[int, Placement]
    """By image id, for photos that were adjusted or given a fitted lens."""
    blocks: pd.Series
    """By image id, a number shared by photos that are connected through tie points."""
    baselines: pd.DataFrame
    """For each tied pair within a flight: `flight`, and the distance between the cameras from the
    tie points (`observed_m`) and from GPS (`gps_m`)."""


def register_photos(
    db: Database, images: gpd.GeoDataFrame, detections: pd.DataFrame, progress: Progress
) -> Registration:
    """Match and adjust the processed photos, after fitting any lens that is not recorded.

    The boxes in `detections` are excluded from keypoint extraction.
    """
    is_eligible = images["searched"] & (images["kind"] == "photo") & ~images.geometry.isna()
    photos = sort_in_flight_order(images[is_eligible])
    pairs = _choose_pairs(photos)
    views = matches.read_keypoint_homographies(db)
    stale_ids = [
        image_id
        for image_id, info in photos.loc[np.unique(pairs), "info"].items()
        if image_id not in views
        or not np.allclose(views[image_id], compute_rectification(info)[0], 0.01, 1e-6)
    ]
    _extract_missing_keypoints(
        db, photos.loc[stale_ids], detections, lambda fraction: progress(fraction / 2)
    )
    infos: dict[int, ImageInfo] = photos["info"].to_dict()
    fitted_placements = _fit_lenses(db, infos, pairs)
    for image_id, placement in fitted_placements.items():
        infos[image_id] = replace(infos[image_id], placement=placement)
    lenses = {image_id: info.placement.lens for image_id, info in infos.items() if info.placement}
    _delete_stale_tie_points(db, lenses)
    tie_points = matches.read_tie_points(db)
    unmatched_pairs = [pair for pair in pairs if pair not in tie_points]
    for start in range(0, len(unmatched_pairs), _PAIRS_PER_COMMIT):
        batch = unmatched_pairs[start : start + _PAIRS_PER_COMMIT]
        matches.save_tie_points(db, dict(_match_pairs(db, batch, lenses)))
        progress(max(start / len(unmatched_pairs), 0.5 if stale_ids else 0))
    if unmatched_pairs:
        # Reload the stored values, so that repeated matching gives identical poses.
        tie_points = matches.read_tie_points(db)

    image_ids = list(infos)
    index_by_id = {image_id: index for index, image_id in enumerate(image_ids)}
    indexed_tie_points = {
        (index_by_id[first_id], index_by_id[second_id]): tie_points[first_id, second_id]
        for first_id, second_id in pairs
        if (first_id, second_id) in tie_points
    }
    placements, blocks = adjust_photos(
        list(infos.values()), pd.factorize(photos["flight"])[0], indexed_tie_points
    )
    pair_indices, observed_m, gps_m = measure_baselines_m(list(infos.values()), indexed_tie_points)
    first_flights, second_flights = photos["flight"].to_numpy()[pair_indices]
    baselines = pd.DataFrame({"flight": first_flights, "observed_m": observed_m, "gps_m": gps_m})
    return Registration(
        fitted_placements
        | {image_ids[index]: placement for index, placement in placements.items()},
        pd.Series(blocks, photos.index),
        baselines[first_flights == second_flights],
    )


def _fit_lenses(
    db: Database, infos: Mapping[int, ImageInfo], pairs: list[_Pair]
) -> dict[int, Placement]:
    """Return a placement with a fitted lens for each photo whose camera has unrecorded distortion.

    One lens is fitted per camera, from a sample of its pairs, and holds for all its photos.
    """
    camera_keys = {
        image_id: (
            camera.serial,
            camera.build_lens(info.width, info.height),
            info.width,
            info.height,
        )
        for image_id, info in infos.items()
        if (camera := info.camera) and info.placement and info.placement.lens is None
    }
    pairs_by_camera = defaultdict(list)
    for first_id, second_id in pairs:
        if (key := camera_keys.get(first_id)) and key == camera_keys.get(second_id):
            pairs_by_camera[key].append((first_id, second_id))
    lens_by_camera = {
        key: _fit_lens(db, camera_pairs, key[1].focal_px[0], key[2], key[3])
        for key, camera_pairs in pairs_by_camera.items()
        if len(camera_pairs) >= MIN_PAIR_COUNT
    }
    return {
        image_id: replace(placement, lens=lens)
        for image_id, key in camera_keys.items()
        if (lens := lens_by_camera.get(key)) and (placement := infos[image_id].placement)
    }


def _fit_lens(
    db: Database, pairs: list[_Pair], focal_px: float, width: int, height: int
) -> Lens | None:
    """Alternate matching and fitting, because matching rejects the points that distortion displaces
    most.
    """
    rng = np.random.default_rng(0)
    sampled_pairs = [pairs[index] for index in rng.permutation(len(pairs))[:_LENS_PAIR_COUNT]]
    lens = None
    for _ in range(_MAX_LENS_ITERATIONS):
        lenses = {image_id: lens for pair in sampled_pairs for image_id in pair}
        matched_pairs = _match_pairs(db, sampled_pairs, lenses, _LENS_POINTS_PER_PAIR)
        tie_points = [points for _, points in matched_pairs]
        previous_lens, lens = lens, fit_radial_distortion(tie_points, focal_px, width, height)
        if lens is None or _are_lenses_similar(lens, previous_lens):
            break
    return lens


def _delete_stale_tie_points(db: Database, lenses: Mapping[int, Lens | None]) -> None:
    """Delete the tie points of photos that were last matched through a different lens."""
    previous_lenses = {
        image_id: pose.placement.lens for image_id, pose in matches.read_poses(db).items()
    }
    stale_ids = [
        image_id
        for image_id, lens in lenses.items()
        if not _are_lenses_similar(lens, previous_lenses.get(image_id))
    ]
    matches.delete_tie_points(db, stale_ids)


@lru_cache(64)
def _are_lenses_similar(first: Lens | None, second: Lens | None) -> bool:
    if first is None or second is None:
        return first is second
    corner = np.zeros((1, 2))
    difference_px = np.linalg.norm(first.undistort(corner) - second.undistort(corner))
    return bool(difference_px < _LENS_TOLERANCE * np.hypot(*first.principal_px))


def _choose_pairs(photos: gpd.GeoDataFrame) -> list[_Pair]:
    """Select pairs by distance between centres, which unlike footprint overlap is unaffected by
    heading errors.
    """
    if len(photos) < 2:
        return []
    outlines = photos.geometry.to_numpy()
    centres = shapely.get_coordinates(shapely.centroid(outlines))
    centres[:, 0] = unwrap_longitudes(centres[:, 0], centres[0, 0])
    track_m = approximate_offsets_m(centres[0], centres)
    first_indices, second_indices = find_nearest_per_pass(track_m, track_m, _NEAREST_PASS_COUNT)
    next_indices = np.arange(1, len(photos))
    first_indices, second_indices = (
        np.append(first_indices, next_indices - 1),
        np.append(second_indices, next_indices),
    )
    radii_m = 600 * np.sqrt(compute_area_km2(outlines))
    is_near = (
        np.linalg.norm(track_m[first_indices] - track_m[second_indices], axis=1)
        < radii_m[first_indices] + radii_m[second_indices]
    )
    pairs = photos.index.to_numpy()[
        np.column_stack([first_indices, second_indices])[
            is_near & (first_indices != second_indices)
        ]
    ]
    return [(first, second) for first, second in np.unique(np.sort(pairs), axis=0).tolist()]


def _extract_missing_keypoints(
    db: Database, photos: pd.DataFrame, detections: pd.DataFrame, progress: Progress
) -> None:
    """Extract and store keypoints for photos that had no georeferencing, or a different tilt,
    during detection.
    """
    boxes, rows_by_image = (
        detections[BOX_COLUMNS].to_numpy(),
        detections.groupby("image_id").indices,
    )

    def extract_for_image(photo: tuple[int, Path, ImageInfo]) -> Keypoints | None:
        image_id, path, info = photo
        downsample_factor = info.width // compute_thumbnail_size(info.width, info.height)[0]
        # An unreadable photo keeps its metadata placement until it is readable again.
        with contextlib.suppress(ImageryError):
            thumbnail = make_thumbnail(open_image(path, info, downsample_factor), info)
            return extract_keypoints(thumbnail, info, boxes[rows_by_image.get(image_id, [])])
        return None

    extracted = map_with_prefetch(
        extract_for_image, photos[["path", "info"]].itertuples(), _THREAD_COUNT
    )
    with contextlib.closing(extracted):
        for completed_count, (image_id, keypoints) in enumerate(
            zip(photos.index, extracted, strict=True)
        ):
            if keypoints:
                with db:
                    matches.save_keypoints(db, image_id, keypoints)
            progress(completed_count / len(photos))


def _match_pairs(
    db: Database,
    pairs: list[_Pair],
    lenses: Mapping[int, Lens | None],
    max_count: int = MAX_TIE_POINTS,
) -> Iterator[tuple[_Pair, Floats]]:
    """Yield each pair of image ids that has stored keypoints, with its tie points."""
    image_ids = {image_id for pair in pairs for image_id in pair}
    keypoints = {
        image_id: stored_keypoints
        for image_id in image_ids
        if (stored_keypoints := matches.read_keypoints(db, image_id))
    }

    def match_pair(pair: _Pair) -> tuple[_Pair, Floats]:
        first_id, second_id = pair
        pair_lenses = lenses[first_id], lenses[second_id]
        return pair, match_keypoints(
            keypoints[first_id], keypoints[second_id], pair_lenses, max_count
        )

    return map_with_prefetch(
        match_pair,
        [pair for pair in pairs if set(pair) <= keypoints.keys()],
        _THREAD_COUNT,
    )
