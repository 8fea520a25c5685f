from datetime import datetime

import numpy as np
import pytest
import rasterio
from affine import Affine
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from benchmarks.simulation.aerial.files import (
    CaptureMetadata,
    compute_focal_length_px,
    write_mosaic,
    write_photo,
)

GREY_PIXELS = np.full((600, 800, 3), 120, np.uint8)


def test_write_photo_stores_position_time_and_gimbal_angles(tmp_path):
    shot = CaptureMetadata(-70.5, -33.2575, 80, yaw_deg=270, taken=datetime(2026, 3, 4, 9, 30))
    write_photo(tmp_path / "a.JPG", GREY_PIXELS, shot)
    with Image.open(tmp_path / "a.JPG") as photo:
        gps, exif_tags = photo.getexif().get_ifd(IFD.GPSInfo), photo.getexif().get_ifd(IFD.Exif)
        xmp = photo.info["xmp"].decode()
    assert (gps[GPS.GPSLatitudeRef], gps[GPS.GPSLatitude]) == ("S", (33, 15, 27))
    assert (gps[GPS.GPSLongitudeRef], gps[GPS.GPSLongitude]) == ("W", (70, 30, 0))
    assert exif_tags[Base.DateTimeOriginal] == "2026:03:04 09:30:00"
    assert exif_tags[Base.FocalLengthIn35mmFilm] == 24
    assert 'drone-dji:RelativeAltitude="+80.00"' in xmp
    assert 'drone-dji:GimbalYawDegree="-90.00"' in xmp


def test_write_photo_without_camera_omits_gps_and_marks_simulated(tmp_path):
    write_photo(tmp_path / "a.JPG", GREY_PIXELS, None)
    with Image.open(tmp_path / "a.JPG") as photo:
        assert not photo.getexif().get_ifd(IFD.GPSInfo)
        assert "Simulated" in photo.getexif()[Base.ImageDescription]


def test_focal_length_px_matches_full_frame_sensor():
    assert compute_focal_length_px(50, 3600, 2400) == pytest.approx(5000, abs=0.1)


def test_write_mosaic_embeds_mask_and_overviews(tmp_path):
    valid_mask = np.tri(600, 800, dtype=bool)
    transform = Affine(0.03, 0, 500_000, 0, -0.03, 6_000_000)
    write_mosaic(tmp_path / "a.tif", GREY_PIXELS, "EPSG:32733", transform, valid_mask)
    assert [path.name for path in tmp_path.iterdir()] == ["a.tif"]
    with rasterio.open(tmp_path / "a.tif") as mosaic:
        assert mosaic.transform == transform
        assert mosaic.overviews(1) == [2]
        assert np.array_equal(mosaic.dataset_mask() > 0, valid_mask)
