"""Draw an audit sample: a random order of the detections, and random tiles of the surveyed area."""

import hashlib
import secrets

import numpy as np
import pandas as pd
import shapely

from wildsurvey.errors import SurveyError
from wildsurvey.geometry.placement import shapes_to_pixels
from wildsurvey.review.annotations import REJECTED
from wildsurvey.review.audit_sampling import order_tiles
from wildsurvey.review.audit_tiles import (
    MIN_TILE_AREA_PX2,
    UNCOUNTED_GROUP,
    AuditTileGrid,
    TileWeights,
    compute_tile_sides,
    compute_tile_weights,
    compute_uniform_tile_weights,
    remove_slivers,
    select_valid_tiles,
)
from wildsurvey.store import runs
from wildsurvey.store.audits import AuditParameters, insert_audit
from wildsurvey.store.surveys import Survey
from wildsurvey.tracking.ownership import partition_footprints
from wildsurvey.values import Progress, ignore_progress
from wildsurvey.workflows.results import Results, cache_in_results, load_results
from wildsurvey.workflows.review.queues import measure_lengths_px
lazy from wildsurvey.workflows.detecting import measure_imagery
lazy from wildsurvey.workflows.freezing import preserve_quotable_result
lazy from wildsurvey.workflows.imagery.matching import match_animals

MAX_AUDIT_TILES = 2000
TILE_ASPECT = 1.9
_MANUAL_BLOCK_SIDE_PX = 2000
"""Nominal side of the blocks into which a manual count divides a mosaic."""


def draw_check(survey: Survey, seed: int | None = None) -> None:
    """Draw and store a new audit sample. Existing decisions are treated as certain and excluded
    from it. A quotable result is frozen first.

    A `seed` of None is random. Raises SurveyError unless detection and matching are complete.
    """
    with preserve_quotable_result(survey, "a new guided check"):
        _sample_audit(survey, seed, is_manual=False)


def draw_manual_count(
    survey: Survey, seed: int | None = None, progress: Progress = ignore_progress
) -> None:
    """Draw a random order of photos and mosaic blocks in which a reviewer annotates every animal.

    The estimate then uses no detections. The sample replaces any audit, and is read and completed
    like one, with `read_check`, `add_animals` and `finish_tiles`. A quotable result is frozen
    first. Without a finished detection run, `measure_imagery` runs first and reports `progress`.
    """
    if (results := load_results(survey)).waiting:
        measure_imagery(survey, progress)
    elif not results.matched:
        match_animals(survey, progress)
    with preserve_quotable_result(survey, "a manual count"):
        _sample_audit(survey, seed, is_manual=True)


def _sample_audit(survey: Survey, seed: int | None, is_manual: bool) -> None:
    if not (seed is None or (isinstance(seed, int | np.integer) and seed >= 0)):
        raise SurveyError(f"seed must be a non-negative integer or None, not {seed!r}.")
    results = load_results(survey)
    raw_results, seed = results.raw, secrets.randbits(63) if seed is None else int(seed)
    if raw_results.waiting or not raw_results.matched or not raw_results.images["searched"].any():
        raise SurveyError(
            "A sample is drawn from a finished detection run. Find the animals first."
        )
    image_ids, grid = _build_tile_grid(raw_results, is_manual)
    if is_manual:
        weights, labels = compute_uniform_tile_weights(grid), pd.Index([])
    else:
        weights, labels = _compute_tile_weights(results, image_ids, grid)
    order, keys = order_tiles(seed, weights.tiles)
    shapes, kept_indices = select_valid_tiles(grid, order, MAX_AUDIT_TILES + 1)
    tiles = {
        "content_id": raw_results.images["content_id"][
            image_ids[grid.locate_tiles(order[kept_indices])[0]]
        ].to_numpy(),
        "shape": shapes,
        "weight": weights.tiles[order[kept_indices]],
        "key": keys[kept_indices],
    }
    sample = AuditParameters(
        seed,
        compute_audit_fingerprint(raw_results, is_manual, has_strip_limits=True),
        float(keys[kept_indices[MAX_AUDIT_TILES]]) if len(kept_indices) > MAX_AUDIT_TILES else None,
        weights.background_weight,
        weights.mean_cluster_size,
        {
            labels[group]: detection_weights
            for group, detection_weights in weights.at_detections.items()
        },
        is_manual,
        has_strip_limits=True,
    )
    with survey.connect() as db:
        insert_audit(db, sample, pd.DataFrame(tiles)[:MAX_AUDIT_TILES])


@cache_in_results("boxes", is_stored=True)
def compute_audit_fingerprint(
    raw_results: Results, is_manual: bool = False, *, has_strip_limits: bool = True
) -> str:
    """Return a SHA-256 digest of the run, the confidence threshold, the detections, and the
    processed images with their georeferencing. If `is_manual`, it covers only the images.

    A strip limit determines the ground from which tiles are sampled. `has_strip_limits=False`
    omits it, which reproduces the fingerprints of release 0.1.
    """
    processed_images = raw_results.images[raw_results.images["searched"]]
    numbers = [
        raw_results.run_id or 0,
        raw_results.confidence,
        raw_results.matched,
        raw_results.detections.index.to_numpy(int).sum(),
    ]
    if is_manual:
        numbers = []
    for info in processed_images["info"]:
        numbers += info.placement.matrix + info.placement.centre if info.placement else ()
        if has_strip_limits and info.camera and info.camera.strip_m:
            numbers.append(info.camera.strip_m)
    content = np.array(numbers, "<f8").tobytes() + "".join(processed_images["content_id"]).encode()
    return hashlib.sha256(content).hexdigest()


@cache_in_results("imagery", is_stored=True)
def find_owned_regions(raw_results: Results) -> pd.Series:
    """Return the pixel region that each processed image owns, by image id, omitting those that own
    none. An image of unknown scale owns its whole usable area.
    """
    images, footprints = raw_results.images, raw_results.footprints
    regions = images["usable_px"][images["searched"] & images.geometry.isna()]
    if not footprints.empty:
        placements = [info.placement for info in footprints["info"]]
        owned_regions = shapes_to_pixels(placements, partition_footprints(footprints))
        regions = pd.concat([regions, pd.Series(owned_regions, footprints.index)])
    regions = pd.Series(remove_slivers(regions.to_numpy()), regions.index)
    return regions[shapely.area(regions.to_numpy()) >= MIN_TILE_AREA_PX2]


@cache_in_results("tracks")
def _build_tile_grid(raw_results: Results, is_manual: bool) -> tuple[pd.Index, AuditTileGrid]:
    """Return the ids of the images that own any area, and their tile grid."""
    regions = find_owned_regions(raw_results)
    if regions.empty:
        raise SurveyError("The imagery shows no ground to check. Add imagery that is not blank.")
    image_ids, shapes = regions.index, regions.to_numpy()
    if is_manual:
        photo_sides_px = [
            _MANUAL_BLOCK_SIDE_PX if info.kind == "mosaic" else max(info.width, info.height)
            for info in raw_results.images["info"][image_ids]
        ]
        return image_ids, AuditTileGrid(shapes, np.array(photo_sides_px, float))
    sides_px = compute_tile_sides(
        measure_lengths_px(raw_results), raw_results.detections, image_ids
    )
    return image_ids, AuditTileGrid(shapes, sides_px, TILE_ASPECT)


def _compute_tile_weights(
    results: Results, image_ids: pd.Index, grid: AuditTileGrid
) -> tuple[TileWeights, pd.Index]:
    """Compute sampling weights from the reviewed animals and the uncounted boxes. Also return each
    group's label.
    """
    with results.survey.connect() as db:
        low_confidence_boxes = runs.read_detections(db, 0, max_confidence=results.confidence)
    detections = results.detections[[*low_confidence_boxes.columns, "animal_id"]]
    boxes = pd.concat([detections[results.detections["review"] != REJECTED], low_confidence_boxes])
    groups, labels = pd.factorize(boxes["label"].where(boxes["animal_id"].notna()))
    box_centres = {
        "image": image_ids.get_indexer(boxes["image_id"]),
        "x": (boxes["x1"] + boxes["x2"]) / 2,
        "y": (boxes["y1"] + boxes["y2"]) / 2,
        "group": np.where(groups < 0, UNCOUNTED_GROUP, groups),
        "confidence": boxes["confidence"],
    }
    return compute_tile_weights(grid, pd.DataFrame(box_centres).query("image >= 0")), labels
