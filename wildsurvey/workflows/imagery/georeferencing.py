"""Georeference images and detections from registered poses, falling back to image metadata."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_centres
from wildsurvey.geometry.geodesy import unwrap_geometries
from wildsurvey.geometry.placement import pixels_to_lonlat, unwrap_longitudes
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.store.matches import PhotoPose
from wildsurvey.values import Floats


def find_reference_longitude(images: pd.DataFrame) -> float:
    """Return the first known image longitude, or 0. Other longitudes are unwrapped to within 180°
    of it.
    """
    return float(next(iter(images["longitude"].dropna()), 0.0))


def georeference_images(
    stored_images: gpd.GeoDataFrame, poses: Mapping[int, PhotoPose]
) -> gpd.GeoDataFrame:
    """Apply `poses` (by image id) to `info`, and set each geometry to the processed footprint, or
    the outline if unprocessed.

    Adds the columns `registered` and `usable_px`, the pixel region that clips both the area and the
    detections of a tilted photo, and copies `width`, `height` and `is_withheld` from `info`.
    """
    stored_infos = stored_images["info"].to_dict()
    infos = [_apply_pose(info, poses.get(image_id)) for image_id, info in stored_infos.items()]
    usable_regions = np.array([info.compute_usable_region() for info in infos], object)
    # A photo with no tie points has a pose if it shares a fitted lens or a conflict.
    registered_ids = [
        image_id
        for image_id, pose in poses.items()
        if not pose.conflict and pose.placement.matrix != stored_infos[image_id].placement.matrix
    ]
    images = stored_images.assign(
        info=infos,
        usable_px=usable_regions,
        registered=stored_images.index.isin(registered_ids),
        width=np.array([info.width for info in infos], int),
        height=np.array([info.height for info in infos], int),
        is_withheld=np.array([info.is_withheld for info in infos], bool),
    )
    images.loc[registered_ids, ["longitude", "latitude"]] = np.reshape(
        [poses[image_id].placement.centre for image_id in registered_ids], (-1, 2)
    )
    has_placement = np.array([info.placement is not None for info in infos], bool)
    images.loc[~has_placement, "resolution_m"] = np.nan

    shapes = images.geometry.to_numpy().copy()
    shapes[~has_placement] = None
    row_indices = np.flatnonzero(images["searched"] & has_placement)
    placements = [placement for index in row_indices if (placement := infos[index].placement)]
    clip = cache(_clip_processed_region)
    outlines = images.pop("searched_px").to_numpy(object)
    processed_regions = np.array(
        [
            clip(outlines[index], usable_regions[index], placement.max_segment_px)
            for index, placement in zip(row_indices, placements, strict=True)
        ],
        object,
    )
    pixels, placement_indices = shapely.get_coordinates(processed_regions, return_index=True)
    lonlat = pixels_to_lonlat(placements, placement_indices, pixels)
    shapes[row_indices] = shapely.set_coordinates(processed_regions, lonlat)
    invalid_rows = row_indices[~shapely.is_valid(shapes[row_indices])]
    shapes[invalid_rows] = shapely.make_valid(
        shapes[invalid_rows], method="structure", keep_collapsed=False
    )
    reference_longitude = find_reference_longitude(images)
    images.geometry = gpd.GeoSeries(
        unwrap_geometries(shapes, reference_longitude), images.index, images.crs
    )
    return images.assign(longitude=unwrap_longitudes(images["longitude"], reference_longitude))


def _apply_pose(info: ImageInfo, pose: PhotoPose | None) -> ImageInfo:
    """Return `info` with the registered placement, or with none if `pose` has a conflict."""
    if pose is None:
        return info
    if pose.conflict:
        return info.withhold_placement(pose.conflict)
    return replace(info, placement=pose.placement)


def _clip_processed_region(
    processed_wkb: bytes, usable_region: shapely.Geometry, max_segment_px: float
) -> shapely.Geometry:
    clipped = shapely.from_wkb(processed_wkb).intersection(usable_region)
    clipped = shapely.make_valid(clipped, method="structure", keep_collapsed=False)
    return shapely.segmentize(clipped, max_segment_px)


def georeference_detections(detections: pd.DataFrame, images: gpd.GeoDataFrame) -> pd.DataFrame:
    """Add the columns `longitude`, `latitude` and `in_range`, which is False outside a tilted
    photo's usable region.

    Detections in a photo of unknown scale get the camera's position.
    """
    centres = compute_box_centres(detections[BOX_COLUMNS].to_numpy(float))
    image_indices = images.index.get_indexer(detections["image_id"])
    lonlat = images[["longitude", "latitude"]].to_numpy(float)[image_indices]
    in_range = shapely.intersects_xy(images["usable_px"].to_numpy()[image_indices], centres)
    has_scale = ~images.geometry.isna().to_numpy()[image_indices]
    lonlat[has_scale] = np.nan
    is_projectable = has_scale & in_range
    lonlat[is_projectable] = project_pixels_to_lonlat(
        images, detections["image_id"][is_projectable], centres[is_projectable]
    )
    return detections.assign(longitude=lonlat[:, 0], latitude=lonlat[:, 1], in_range=in_range)


def project_pixels_to_lonlat(images: pd.DataFrame, image_ids: pd.Series, pixels: Floats) -> Floats:
    """Project (n, 2) `pixels` to (longitude, latitude). `image_ids` gives each row's image, which
    must be georeferenced.
    """
    placement_indices, unique_ids = pd.factorize(image_ids)
    lonlat = pixels_to_lonlat(
        [info.placement for info in images["info"][unique_ids]], placement_indices, pixels
    )
    lonlat[:, 0] = unwrap_longitudes(lonlat[:, 0], find_reference_longitude(images))
    return lonlat
