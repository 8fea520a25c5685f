"""Queries on registration and matching results, and on the user's manual groupings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd

from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.geometry.lens import Lens
from wildsurvey.geometry.placement import Placement
from wildsurvey.imagery.registration.features import Keypoints
from wildsurvey.store.surveys import Database, increment_revision
from wildsurvey.values import Floats

_GROUPING_COLUMNS = ["content_id", *BOX_COLUMNS, "animal"]


@dataclass(frozen=True)
class PhotoPose:
    """A photo's georeference after registration."""

    placement: Placement
    conflict: str = ""
    """If not empty, why the photo's scale is in doubt. The placement is then not used."""


def save_keypoints(db: Database, image_id: int, keypoints: Keypoints) -> None:
    """Replace the photo's keypoints, and delete the tie points derived from the previous ones."""
    to_photo, points = keypoints.to_photo.astype("<f8"), keypoints.points.astype("<f4")
    db.execute("DELETE FROM ties WHERE first = ? OR second = ?", (image_id, image_id))
    db.execute(
        "INSERT OR REPLACE INTO landmarks SELECT id, ?, ?, ? FROM images WHERE id = ?",
        (to_photo.tobytes(), points.tobytes(), keypoints.descriptors.tobytes(), image_id),
    )


def read_keypoint_homographies(db: Database) -> dict[int, Floats]:
    """Return the 3-by-3 `to_photo` homography of each photo that has keypoints, by image id."""
    rows = db.execute("SELECT image_id, to_photo FROM landmarks")
    return {image_id: np.frombuffer(blob, "<f8").reshape(3, 3) for image_id, blob in rows}


def read_keypoints(db: Database, image_id: int) -> Keypoints | None:
    """Return the photo's stored keypoints, or None."""
    query = "SELECT to_photo, points, descriptors FROM landmarks WHERE image_id = ?"
    if (row := db.execute(query, (image_id,)).fetchone()) is None:
        return None
    to_photo, points = np.frombuffer(row[0], "<f8"), np.frombuffer(row[1], "<f4")
    descriptors = np.frombuffer(row[2], np.uint8)
    return Keypoints(to_photo.reshape(3, 3), points.reshape(-1, 2), descriptors.reshape(-1, 32))


def save_tie_points(db: Database, ties: Mapping[tuple[int, int], Floats]) -> None:
    """Store (n, 4) tie point arrays by image id pair, ignoring existing pairs
    and removed images.
    """
    with db:
        db.executemany(
            "INSERT OR IGNORE INTO ties SELECT a.id, b.id, ? FROM images a, images b "
            "WHERE a.id = ? AND b.id = ?",
            ((points.astype("<f4").tobytes(), *pair) for pair, points in ties.items()),
        )


def delete_tie_points(db: Database, image_ids: Iterable[int]) -> None:
    """Delete the tie points of every pair that includes one of `image_ids`, and commit."""
    with db:
        db.executemany(
            "DELETE FROM ties WHERE first = ? OR second = ?",
            ((image_id, image_id) for image_id in image_ids),
        )


def read_tie_points(db: Database) -> dict[tuple[int, int], Floats]:
    """Return the (n, 4) tie point array of each compared pair of image ids."""
    return {
        (first, second): np.frombuffer(points, "<f4").reshape(-1, 4)
        for first, second, points in db.execute("SELECT * FROM ties")
    }


def read_poses(db: Database) -> dict[int, PhotoPose]:
    """Return the pose of each photo that matching has changed, by image id."""
    poses = {}
    for image_id, placement_blob, lens_blob, conflict in db.execute(
        "SELECT image_id, placement, lens, conflict FROM poses"
    ):
        *matrix, longitude, latitude = np.frombuffer(placement_blob, "<f8").tolist()
        lens = _unpack_lens(lens_blob) if lens_blob else None
        placement = Placement(tuple(matrix), (longitude, latitude), lens=lens)
        poses[image_id] = PhotoPose(placement, conflict or "")
    return poses


@lru_cache(64)
def _unpack_lens(blob: bytes) -> Lens:
    focal_x, focal_y, x, y, k1, k2, p1, p2, k3 = np.frombuffer(blob, "<f8").tolist()
    return Lens((focal_x, focal_y), (x, y), (k1, k2, p1, p2, k3))


def _pack_pose(pose: PhotoPose) -> tuple[bytes, bytes | None, str | None]:
    """Return the packed placement, the packed lens or None, and the conflict or None."""
    placement, lens = pose.placement, pose.placement.lens
    lens_values = lens.focal_px + lens.principal_px + lens.coefficients if lens else ()
    return (
        np.array(placement.matrix + placement.centre, "<f8").tobytes(),
        np.array(lens_values, "<f8").tobytes() or None,
        pose.conflict or None,
    )


def is_matched(db: Database) -> bool:
    """Return whether the stored links are up to date."""
    return bool(db.execute("SELECT matched = 1 FROM survey").fetchone()[0])


def invalidate_matching(db: Database) -> None:
    """Mark the stored poses and links as out of date. Call inside a transaction."""
    db.execute("UPDATE survey SET matched = 0")


def begin_matching(db: Database) -> None:
    """Set an in-progress flag for `save_matching`. Any change to images or detections clears it."""
    with db:
        db.execute("UPDATE survey SET matched = -1")


def save_matching(db: Database, poses: Mapping[int, PhotoPose], links: pd.DataFrame) -> bool:
    """Replace the poses and links. Return False without writing if inputs changed since
    `begin_matching`.
    """
    with db:
        if not db.execute("UPDATE survey SET matched = 1 WHERE matched = -1").rowcount:
            return False
        db.execute("DELETE FROM poses")
        db.execute("DELETE FROM links")
        db.executemany(
            "INSERT INTO poses (image_id, placement, lens, conflict) VALUES (?, ?, ?, ?)",
            ((image_id, *_pack_pose(pose)) for image_id, pose in poses.items()),
        )
        rows = links[["animal", "support", "rank"]].itertuples(name=None)
        db.executemany("INSERT INTO links VALUES (?, ?, ?, ?)", rows)
        increment_revision(db)
    return True


def read_links(db: Database, confidence: float) -> pd.DataFrame:
    """Return `animal`, `support` and `rank` by detection id, for detections at or above
    `confidence`.
    """
    return pd.read_sql(
        "SELECT id, animal, support, rank FROM links JOIN detections ON id = detection_id "
        "WHERE confidence >= ?",
        db,
        params=(confidence,),
        index_col="id",
        dtype={"animal": int, "support": float, "rank": float},
    )


def read_groupings(db: Database) -> pd.DataFrame:
    """Return the user's manual groupings by row id: `content_id`, the box and `animal`."""
    query = f"SELECT rowid AS id, {', '.join(_GROUPING_COLUMNS)} FROM groupings"
    numeric_dtypes = dict.fromkeys(_GROUPING_COLUMNS[1:5], float) | {"animal": int}
    return pd.read_sql(query, db, index_col="id", dtype={"content_id": str, **numeric_dtypes})


def replace_groupings(db: Database, old_ids: Iterable[int], groups: Iterable[pd.DataFrame]) -> None:
    """Delete rows `old_ids`, and store each of `groups` (`content_id` and boxes) as one animal."""
    with db:
        increment_revision(db, changes_imagery=False)
        (last_animal_id,) = db.execute("SELECT ifnull(max(animal), 0) FROM groupings").fetchone()
        db.executemany(
            "DELETE FROM groupings WHERE rowid = ?", [(int(row_id),) for row_id in old_ids]
        )
        for animal, views in enumerate(groups, last_animal_id + 1):
            rows = views.assign(animal=animal)[_GROUPING_COLUMNS].itertuples(index=False, name=None)
            db.executemany("INSERT INTO groupings VALUES (?, ?, ?, ?, ?, ?)", rows)
