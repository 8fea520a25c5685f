"""Link the detections that show the same animal in different images."""

import logging

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_centres
from wildsurvey.geometry.geodesy import approximate_offsets_m
from wildsurvey.geometry.placement import Placement
from wildsurvey.imagery.flights import sort_in_flight_order
from wildsurvey.store import matches, runs
from wildsurvey.store.flights import read_flight_details
from wildsurvey.store.images import read_images
from wildsurvey.store.matches import PhotoPose
from wildsurvey.store.surveys import Database, Survey, begin_snapshot, read_settings
from wildsurvey.tracking.association import link_observations
from wildsurvey.tracking.observations import Frames, Observations, estimate_capture_times
from wildsurvey.tracking.ownership import grade_images
from wildsurvey.tracking.scoring import score_tracks
from wildsurvey.values import UNNAMED_SPECIES, Floats, Progress, ignore_progress, to_complex_points
from wildsurvey.workflows.imagery.camera_positions import resolve_flight_details
from wildsurvey.workflows.imagery.georeferencing import (
    georeference_detections,
    georeference_images,
    project_pixels_to_lonlat,
)
from wildsurvey.workflows.imagery.registration import register_photos
from wildsurvey.workflows.imagery.scale_checks import find_scale_conflict

_logger = logging.getLogger(__name__)

_ROUNDING_TOLERANCE = 1e-9

_EDGE_MARGIN_PX = 2


def match_animals(survey: Survey, progress: Progress = ignore_progress) -> None:
    """Register the processed photos, link their detections and store the result. Does nothing if
    matching is up to date.
    """
    with survey.connect() as db:
        while not matches.is_matched(db) and (run := runs.read_current_run(db)):
            matches.begin_matching(db)
            with db:
                begin_snapshot(db)
                stored_images, detections = read_images(db, survey), runs.read_detections(db, 0)
            confident_detections = detections[detections["confidence"] >= run.model.confidence]
            registration = register_photos(
                db, stored_images, confident_detections, lambda fraction: progress(fraction / 2)
            )
            _logger.debug("Photo registration finished")
            stored_poses = matches.read_poses(db)
            poses = {
                image_id: PhotoPose(_keep_stored_placement(placement, stored_poses.get(image_id)))
                for image_id, placement in registration.placements.items()
            }
            images = georeference_images(stored_images, poses).assign(block=registration.blocks)
            links = _link_detections(
                georeference_detections(detections, images),
                images,
                run.model.confidence,
                lambda fraction: progress((1 + fraction) / 2),
            )
            views = confident_detections.join(
                links[links["support"] >= run.model.confidence], how="inner"
            )
            animals = views.sort_values("rank").drop_duplicates("animal")
            poses |= _find_conflicting_poses(db, images, registration.baselines, animals)
            matches.save_matching(db, poses, links)
            _logger.info("Matched %d detections in %d images", len(detections), len(images))
    progress(1)


def _keep_stored_placement(placement: Placement, stored: PhotoPose | None) -> Placement:
    """Return the `stored` placement if `placement` differs from it only by rounding.

    Processors round the adjustment differently, and any change to a pose invalidates the audit.
    """
    if stored is None or stored.placement.lens != placement.lens:
        return placement
    old, new = stored.placement, placement
    differences = np.subtract(old.matrix + old.centre, new.matrix + new.centre)
    return old if np.abs(differences).max() <= _ROUNDING_TOLERANCE else new


def _find_conflicting_poses(
    db: Database, images: gpd.GeoDataFrame, baselines: pd.DataFrame, animals: pd.DataFrame
) -> dict[int, PhotoPose]:
    """Return a pose with a conflict for each photo of a flight whose scale fails its check."""
    details, listed_species = read_flight_details(db), read_settings(db).species or ()
    photos = images[images["searched"] & (images["kind"] == "photo") & ~images.geometry.isna()]
    baseline_rows = baselines.groupby("flight").indices
    animal_rows = animals.groupby(animals["image_id"].map(photos["flight"])).indices
    poses = {}
    for flight, flight_photos in photos.groupby("flight"):
        if not resolve_flight_details(details, flight).details.trust_scale and (
            conflict := find_scale_conflict(
                flight_photos,
                baselines.iloc[baseline_rows.get(flight, [])],
                animals.iloc[animal_rows.get(flight, [])],
                listed_species,
            )
        ):
            for image_id, info in flight_photos["info"].items():
                poses[image_id] = PhotoPose(info.placement, conflict)
    return poses


def _link_detections(
    detections: pd.DataFrame, images: gpd.GeoDataFrame, confidence: float, progress: Progress
) -> pd.DataFrame:
    """Return `animal`, `support` and `rank` per detection. Detections in a single image, or one of
    unknown scale, stay unlinked.
    """
    track_confidence = detections["confidence"].where(detections["in_range"], 0)
    links = pd.DataFrame({"animal": detections.index, "support": track_confidence, "rank": 0.0})
    frame_images = images[images["searched"] & (shapely.area(images.geometry.to_numpy()) > 0)]
    frame_images = sort_in_flight_order(frame_images)
    visible_detections = detections.assign(
        frame=frame_images.index.get_indexer(detections["image_id"])
    )
    visible_detections = visible_detections[
        (visible_detections["frame"] >= 0) & visible_detections["in_range"]
    ].sort_values("frame", kind="stable")
    if len(frame_images) > 1 and not visible_detections.empty:
        origin = frame_images[["longitude", "latitude"]].median().to_numpy(float)
        frames = _build_frames(frame_images, origin)
        observations = _build_observations(visible_detections, images, origin, confidence)
        track_indices, velocities = link_observations(frames, observations, progress)
        track_confidence, rank = score_tracks(
            frames, observations, track_indices, velocities, confidence
        )
        links.loc[visible_detections.index, "animal"] = visible_detections.index[track_indices]
        links.loc[visible_detections.index, ["support", "rank"]] = np.column_stack(
            [track_confidence, rank]
        )
    return links


def _build_frames(images: gpd.GeoDataFrame, origin: Floats) -> Frames:
    """Convert `images` to the tracker's frames, in metres from the lonlat `origin`."""
    cameras = [info.camera if info.kind == "photo" else None for info in images["info"]]
    flights = pd.factorize(images["flight"])[0]
    return Frames(
        footprints=shapely.transform(
            images.geometry.to_numpy(), lambda xy: approximate_offsets_m(origin, xy)
        ),
        centres=to_complex_points(
            approximate_offsets_m(origin, images[["longitude", "latitude"]].to_numpy(float))
        ),
        seconds=estimate_capture_times(images["seconds"].to_numpy(float), flights),
        blocks=images["block"].fillna(-1).to_numpy(int),
        grades=grade_images(images),
        heights_m=np.array([camera.height_m if camera else np.nan for camera in cameras], float),
        focals_px=np.array([camera.focal_px if camera else np.nan for camera in cameras], float),
        is_stabilised=np.array(
            [bool(camera and camera.on_gimbal and camera.yaw_known) for camera in cameras]
        ),
    )


def _build_observations(
    visible_detections: pd.DataFrame, images: pd.DataFrame, origin: Floats, confidence: float
) -> Observations:
    boxes = visible_detections[BOX_COLUMNS].to_numpy(float)
    centres, sides = compute_box_centres(boxes), boxes[:, 2:] - boxes[:, :2]
    points = to_complex_points(
        approximate_offsets_m(origin, visible_detections[["longitude", "latitude"]].to_numpy(float))
    )
    # Measure pixel size along the image's x axis, which tilt does not stretch.
    adjacent_lonlat = project_pixels_to_lonlat(
        images, visible_detections["image_id"], centres + np.array([1, 0])
    )
    pixel_m = np.abs(to_complex_points(approximate_offsets_m(origin, adjacent_lonlat)) - points)
    sizes = np.array([(info.width, info.height) for info in images["info"]])
    far_edge_distances = (
        sizes[images.index.get_indexer(visible_detections["image_id"])] - boxes[:, 2:]
    )
    return Observations(
        frames=visible_detections["frame"].to_numpy(),
        points=points,
        lengths_m=pixel_m * sides.max(axis=1),
        scores=visible_detections["confidence"].to_numpy(),
        is_confident=visible_detections["confidence"].to_numpy() >= confidence,
        labels=pd.factorize(visible_detections["label"].replace(UNNAMED_SPECIES, None))[0],
        is_truncated=(np.minimum(boxes[:, :2], far_edge_distances) <= _EDGE_MARGIN_PX).any(axis=1),
    )
