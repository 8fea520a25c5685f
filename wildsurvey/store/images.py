"""Queries on a survey's images and skipped files."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import geopandas as gpd
import pandas as pd
import shapely
from pydantic import ConfigDict, TypeAdapter

from wildsurvey.imagery.identity import get_pixel_hash, is_stored_image
from wildsurvey.imagery.images import READER_VERSION, ImageInfo
from wildsurvey.imagery.metadata.cameras import Camera
from wildsurvey.io.lazy_arrays import parse_lazily
from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.store.surveys import Database, Survey, increment_revision
from wildsurvey.values import WGS84, Skipped

# Infinity and NaN are both in use as nodata values.
_INFO_ADAPTER = TypeAdapter(list[ImageInfo], config=ConfigDict(ser_json_inf_nan="constants"))


@dataclass(frozen=True)
class ImageFile:
    """A readable file, ready to be stored."""

    path: Path
    source: str
    file_signature: str
    content_id: str
    info: ImageInfo


def get_file_signature(path: Path) -> str:
    """Return the file's size and modification time for change detection, or "" if it is
    inaccessible.
    """
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"


def insert_image(db: Database, survey: Survey, file: ImageFile) -> None:
    """Insert an image, replacing any image or skipped-file record with the same path."""
    _delete_path_records(db, survey, file.path)
    db.execute(
        "INSERT INTO images (content_id, path, source, stamp, info, resolution_m, outline) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        (
            file.content_id,
            _to_stored_path(survey, file.path),
            _get_unique_source(db, file),
            file.file_signature,
            *_serialise_info(file.info),
        ),
    )


def update_image_info(db: Database, image_id: int, info: ImageInfo) -> None:
    """Replace an image's metadata and georeference. Its detections are in
    pixels and remain valid.
    """
    query = "UPDATE images SET info = ?, resolution_m = ?, outline = ? WHERE id = ?"
    db.execute(query, (*_serialise_info(info), image_id))


def list_image_runs(db: Database, image_id: int) -> list[tuple[int, ModelInfo]]:
    """Return the id and model of each run that has processed the image."""
    query = "SELECT id, model_info FROM searches JOIN runs ON id = run_id WHERE image_id = ?"
    return [
        (run_id, ModelInfo.model_validate_json(text))
        for run_id, text in db.execute(query, (image_id,))
    ]


def delete_image_detections(db: Database, image_id: int, run_id: int) -> None:
    """Delete the image's detections and completion record for `run_id`."""
    for table in ("searches", "detections"):
        db.execute(f"DELETE FROM {table} WHERE image_id = ? AND run_id = ?", (image_id, run_id))


def get_flight_name(survey: Survey, path: Path, info: ImageInfo) -> str:
    """Return a photo's flight name from its directory and camera serial number.

    The name is unchanged if the survey directory is moved.
    """
    return f"{_to_stored_path(survey, path.parent)} {info.camera.serial if info.camera else ''}"


def move_image(db: Database, survey: Survey, image_id: int, file: ImageFile) -> None:
    """Update an image's path, source and signature to those of `file`, keeping its results."""
    _delete_path_records(db, survey, file.path, excluded_id=image_id)
    db.execute(
        "UPDATE images SET path = ?, source = ?, stamp = ?, problem = NULL WHERE id = ?",
        (
            _to_stored_path(survey, file.path),
            _get_unique_source(db, file, image_id),
            file.file_signature,
            image_id,
        ),
    )


def read_stored_image_paths(db: Database) -> list[tuple[str, str]]:
    """Return each image's (path, content id) as stored, neither resolved nor validated."""
    return db.execute("SELECT path, content_id FROM images").fetchall()


def count_images(db: Database) -> int:
    """Return the number of images."""
    return int(db.execute("SELECT count(*) FROM images").fetchone()[0])


def refresh_file_signatures(db: Database, survey: Survey) -> None:
    """Store the current signature of each accessible file, as extracting an
    archive changes times.
    """
    rows = db.execute("SELECT path, id FROM images").fetchall()
    signatures = [
        (signature, image_id)
        for path, image_id in rows
        if (signature := get_file_signature(survey.directory / path))
    ]
    db.executemany("UPDATE images SET stamp = ? WHERE id = ?", signatures)


def find_image_by_content(
    db: Database, survey: Survey, file: ImageFile
) -> tuple[int, ImageFile] | None:
    """Return the id and stored record of the image of which `file` is a copy, or None."""
    pixel_hash = get_pixel_hash(file.content_id)
    rows = db.execute(
        "SELECT id, path, source, stamp, content_id, info FROM images "
        "WHERE content_id BETWEEN ? AND ? ORDER BY content_id != ?",
        (pixel_hash, f"{pixel_hash}g", file.content_id),
    )
    for image_id, path, source, file_signature, content_id, text in rows:
        (info,) = _parse_infos([text])
        if is_stored_image(file.content_id, file.info, content_id, info):
            return image_id, ImageFile(
                survey.directory / path, source, file_signature, content_id, info
            )
    return None


def read_outdated_cameras(db: Database, survey: Survey) -> dict[Path, Camera]:
    """Return the recorded camera of each photo that an earlier `READER_VERSION` read, by path."""
    query = (
        "SELECT path, info FROM images WHERE ifnull(json_extract(info, '$.reader_version'), 0) < ?"
    )
    return {
        survey.directory / path: camera
        for path, text in db.execute(query, (READER_VERSION,))
        for info in _parse_infos([text])
        if (camera := info.recorded or info.camera)
    }


def find_content_id(db: Database, survey: Survey, path: Path) -> str | None:
    """Return the content id of the image stored with `path`, or None."""
    query = "SELECT content_id FROM images WHERE path = ?"
    row = db.execute(query, (_to_stored_path(survey, path),)).fetchone()
    return str(row[0]) if row else None


def has_unknown_resolution(db: Database) -> bool:
    """Return whether any image has no ground resolution."""
    return bool(db.execute("SELECT 1 FROM images WHERE resolution_m IS NULL").fetchone())


def read_file_signatures(db: Database, survey: Survey) -> dict[Path, str]:
    """Return the stored file signature of each image, by absolute path."""
    rows = db.execute("SELECT path, stamp FROM images")
    return {survey.directory / path: signature for path, signature in rows}


def read_images(db: Database, survey: Survey) -> gpd.GeoDataFrame:
    """Return all images by id, with outlines from their metadata, before any registration.

    `searched` and `searched_px` (WKB) give the current run's status and processed area.
    """
    images = pd.read_sql(
        "SELECT id, content_id, path, source, stamp, info, resolution_m, problem, "
        "  searched AS searched_px, outline AS shape "
        "FROM images LEFT JOIN searches "
        "  ON image_id = id AND run_id = (SELECT current_run FROM survey) ORDER BY id",
        db,
        index_col="id",
        dtype={"resolution_m": float, "problem": str, "source": str},
    )
    infos = _parse_infos(images["info"].tolist())
    positions = [info.position or (None, None) for info in infos]
    images[["longitude", "latitude"]] = pd.DataFrame(positions, images.index, [0, 1], float)
    images["path"] = [survey.directory / path for path in images["path"]]
    images = images.assign(
        searched=images["searched_px"].notna(),
        info=infos,
        kind=pd.array([info.kind for info in infos], str),
        in_colour=pd.array([info.in_colour for info in infos], bool),
        serial=pd.array([info.camera.serial if info.camera else "" for info in infos], str),
        taken=pd.array([info.camera.taken if info.camera else None for info in infos], str),
    )
    images["seconds"] = pd.Series(
        [info.camera and info.camera.seconds for info in infos], images.index, float
    )
    flights = [get_flight_name(survey, *pair) for pair in zip(images["path"], infos, strict=True)]
    images["flight"] = pd.array(flights, str)
    shapes = gpd.GeoSeries.from_wkb(images.pop("shape").astype(object), crs=WGS84)
    return gpd.GeoDataFrame(images, geometry=shapes)


def serialise_images(images: gpd.GeoDataFrame) -> gpd.GeoDataFrame:
    """Return `images` with `info` as JSON, and with `path_text` instead of `path`."""
    return images.drop(columns="path").assign(
        info=pd.array(list(map(_format_info, images["info"])), str),
        path_text=pd.array(list(map(str, images["path"])), str),
    )


def deserialise_images(images: gpd.GeoDataFrame) -> gpd.GeoDataFrame:
    """Invert `serialise_images`, keeping `path_text`. Each `info` is parsed on first access."""
    return images.assign(
        info=parse_lazily(images["info"], _parse_infos),
        path=pd.Series(map(Path, images["path_text"].tolist()), images.index, object),
    )


def remove_images(db: Database, image_ids: Iterable[int]) -> None:
    """Delete the images and their detections from the database, in one transaction."""
    with db:
        db.executemany(
            "DELETE FROM images WHERE id = ?", [(int(image_id),) for image_id in image_ids]
        )
        increment_revision(db)


def record_image_error(db: Database, image_id: int, reason: str) -> None:
    """Store `reason` as the image's latest detection error, and commit."""
    with db:
        db.execute("UPDATE images SET problem = ? WHERE id = ?", (reason, image_id))
        increment_revision(db)


def record_skipped_file(
    db: Database, survey: Survey, path: Path, skipped: Skipped, copy_of: int | None = None
) -> None:
    """Record that `path` was not imported. `copy_of` is the id of the image that it duplicates."""
    db.execute(
        "INSERT OR REPLACE INTO skipped VALUES (?, ?, ?, ?)",
        (_to_stored_path(survey, path), skipped.source, skipped.reason, copy_of),
    )


def delete_skipped_record(db: Database, survey: Survey, path: Path) -> None:
    """Delete the skipped-file record for `path`, if there is one."""
    db.execute("DELETE FROM skipped WHERE path = ?", (_to_stored_path(survey, path),))


def read_skipped(db: Database) -> list[Skipped]:
    """Return the files that failed to import, followed by the images on which detection failed."""
    rows = db.execute(
        "SELECT source, reason FROM skipped UNION ALL "
        "SELECT source, problem FROM images WHERE problem IS NOT NULL"
    )
    return [Skipped(*row) for row in rows]


def _serialise_info(info: ImageInfo) -> tuple[str, float | None, bytes | None]:
    """Return `info` as JSON, its mean resolution in metres, and its footprint as WKB."""
    placement, resolution = info.placement, info.resolution_m
    outline = placement.shape_to_lonlat(info.compute_usable_region()) if placement else None
    return _format_info(info), sum(resolution) / 2 if resolution else None, shapely.to_wkb(outline)


def _format_info(info: ImageInfo) -> str:
    return _INFO_ADAPTER.dump_json([info], exclude_defaults=True)[1:-1].decode()


def _parse_infos(texts: list[str]) -> list[ImageInfo]:
    return _INFO_ADAPTER.validate_json(f"[{','.join(texts)}]")


def _get_unique_source(db: Database, file: ImageFile, excluded_id: int | None = None) -> str:
    """Return `file.source`, or the full path if another image already has that source."""
    query = "SELECT 1 FROM images WHERE source = ? AND id IS NOT ?"
    return (
        str(file.path) if db.execute(query, (file.source, excluded_id)).fetchone() else file.source
    )


def _delete_path_records(
    db: Database, survey: Survey, path: Path, excluded_id: int | None = None
) -> None:
    """Delete the image and skipped-file rows of `path`, except image `excluded_id`."""
    db.execute(
        "DELETE FROM images WHERE path = ? AND id IS NOT ?",
        (_to_stored_path(survey, path), excluded_id),
    )
    delete_skipped_record(db, survey, path)


def _to_stored_path(survey: Survey, path: Path) -> str:
    """Return `path` relative to the survey directory if it is inside, or else unchanged."""
    # The string comparison is a fast pre-check, which matters for 100,000 paths.
    is_in_survey = str(path).startswith(str(survey.directory)) and path.is_relative_to(
        survey.directory
    )
    return path.relative_to(survey.directory).as_posix() if is_in_survey else str(path)
