"""Every mosaic encoding must give the same animals and positions as a plain GeoTIFF."""

import socket

import cv2
import numpy as np
import pytest
import rasterio
import rasterio.shutil
from affine import Affine
from rasterio.warp import Resampling, calculate_default_transform, reproject

from tests.files import (
    UTM,
    UTM_TRANSFORM,
    assert_same_points,
    get_box_centres,
    to_utm,
    write_raster,
)
from wildsurvey.geometry.geodesy import compute_area_km2

BORDER_PX = 150
PADDED_TRANSFORM = UTM_TRANSFORM * Affine.translation(-BORDER_PX, -BORDER_PX)
EXPECTED_AREA_KM2 = 1024 * 768 * (0.04 / 0.9996) ** 2 / 1e6


def pad_image(pixels, value):
    return np.pad(
        pixels, ((BORDER_PX, BORDER_PX), (BORDER_PX, BORDER_PX), (0, 0)), constant_values=value
    )


def write_rgba(path, pixels):
    # The transparent border contains more animals, which must not be counted.
    padded = np.pad(pixels, ((BORDER_PX, BORDER_PX), (BORDER_PX, BORDER_PX), (0, 0)), mode="wrap")
    alpha = pad_image(np.full_like(pixels[..., :1], 255), 0)
    write_raster(path, np.dstack([padded, alpha]), PADDED_TRANSFORM, photometric="rgb", alpha="yes")


def write_with_mask(path, pixels):
    write_raster(path, pad_image(pixels, 90), PADDED_TRANSFORM)
    with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=True), rasterio.open(path, "r+") as raster:
        raster.write_mask(pad_image(np.ones_like(pixels), 0)[..., 0] > 0)


def write_in_wgs84(path, pixels):
    bounds = rasterio.transform.array_bounds(768, 1024, UTM_TRANSFORM)
    transform, width, height = calculate_default_transform(UTM, "EPSG:4326", 1024, 768, *bounds)
    warped = np.zeros((3, height, width), np.uint8)
    grids = {
        "src_transform": UTM_TRANSFORM,
        "src_crs": UTM,
        "dst_transform": transform,
        "dst_crs": "EPSG:4326",
    }
    reproject(pixels.transpose(2, 0, 1), warped, resampling=Resampling.cubic, **grids)
    write_raster(path, warped.transpose(1, 2, 0), transform, "EPSG:4326")


def make_resizing_writer(scale_x, scale_y):
    def write(path, pixels):
        method = cv2.INTER_CUBIC if scale_x > 1 else cv2.INTER_AREA
        scaled = cv2.resize(pixels, None, fx=scale_x, fy=scale_y, interpolation=method)
        write_raster(path, scaled, UTM_TRANSFORM * Affine.scale(1 / scale_x, 1 / scale_y))

    return write


def make_converting_writer(driver, suffix):
    def write(path, pixels):
        source_path = write_raster(path.parent.parent / "plain.tif", pixels)
        path.parent.mkdir()
        rasterio.shutil.copy(source_path, path.with_suffix(suffix), driver=driver)

    return write


def write_with_world_file(path, pixels):
    path.parent.mkdir()
    cv2.imwrite(str(path.with_suffix(".jpg")), pixels[..., ::-1])
    path.with_suffix(".jgw").write_text("0.04\n0\n0\n-0.04\n500000.02\n9699999.98\n")
    path.with_suffix(".prj").write_text(rasterio.CRS.from_string(UTM).to_wkt())


def to_uint16(pixels, factor):
    return pixels.astype(np.uint16) * factor


MOSAIC_WRITERS = {
    "tiled": lambda path, p: write_raster(path, p, tiled=True, compress="deflate"),
    "striped": lambda path, p: write_raster(path, p, blockysize=1, compress="lzw"),
    "ycbcr": lambda path, p: write_raster(
        path, p, tiled=True, compress="jpeg", photometric="ycbcr"
    ),
    "rgba": write_rgba,
    "internal_mask": write_with_mask,
    "black_nodata": lambda path, p: write_raster(path, pad_image(p, 0), PADDED_TRANSFORM, nodata=0),
    "white_nodata": lambda path, p: write_raster(
        path, pad_image(p, 255), PADDED_TRANSFORM, nodata=255
    ),
    "black_undeclared": lambda path, p: write_raster(path, pad_image(p, 0), PADDED_TRANSFORM),
    "white_undeclared": lambda path, p: write_raster(path, pad_image(p, 255), PADDED_TRANSFORM),
    "uint16": lambda path, p: write_raster(path, to_uint16(p, 257)),
    "uint16_of_12_bits": lambda path, p: write_raster(path, to_uint16(p, 16)),
    "uint16_of_8_bits": lambda path, p: write_raster(path, to_uint16(p, 1)),
    "uint16_white_collar": lambda path, p: write_raster(
        path, pad_image(to_uint16(p, 16), 65535), PADDED_TRANSFORM
    ),
    "float_nan": lambda path, p: write_raster(
        path, pad_image(p / np.float32(255), np.nan), PADDED_TRANSFORM, nodata=np.nan
    ),
    "float_9999": lambda path, p: write_raster(
        path, pad_image(p / np.float32(255), -9999), PADDED_TRANSFORM, nodata=-9999
    ),
    "five_bands": lambda path, p: write_raster(path, np.dstack([p, 255 - p[..., :2]])),
    "five_named_bands": lambda path, p: write_raster(
        path,
        to_uint16(np.dstack([p[..., ::-1], 255 - p[..., :2]]), 257),
        descriptions=("Blue", "Green", "Red", "Red edge", "NIR"),
    ),
    "epsg_4326": write_in_wgs84,
    "rotated": lambda path, p: write_raster(
        path, np.rot90(p), UTM_TRANSFORM * Affine(0, -1, 1024, 1, 0, 0)
    ),
    "south_up": lambda path, p: write_raster(
        path, p[::-1], UTM_TRANSFORM * Affine(1, 0, 0, 0, -1, 768)
    ),
    "finer_8_mm": make_resizing_writer(5, 5),
    "coarser_8_cm": make_resizing_writer(0.5, 0.5),
    "oblong_pixels": make_resizing_writer(2, 1),
    "vrt": make_converting_writer("VRT", ".vrt"),
    "erdas": make_converting_writer("HFA", ".img"),
    "png_with_sidecar": make_converting_writer("PNG", ".png"),
    "jpeg_with_world_file": write_with_world_file,
}


@pytest.mark.parametrize("mosaic_format", MOSAIC_WRITERS)
def test_every_mosaic_format_gives_same_animals_and_area(
    mosaic_format, herd, run_detection, tmp_path
):
    pixels, boxes = herd
    MOSAIC_WRITERS[mosaic_format](tmp_path / "in" / "mosaic.TIF", pixels)
    results = run_detection(tmp_path / "in")
    assert not results.skipped
    assert_same_points(
        to_utm(results.animals), np.column_stack(UTM_TRANSFORM * get_box_centres(boxes).T), 0.5
    )
    assert compute_area_km2(results.footprints.geometry.iloc[0]) == pytest.approx(
        EXPECTED_AREA_KM2, rel=0.02
    )


def test_rotated_transform_rotates_positions(herd, run_detection, tmp_path):
    rotated_transform = UTM_TRANSFORM * Affine.rotation(33)
    results = run_detection(write_raster(tmp_path / "m.tif", herd[0], rotated_transform))
    assert_same_points(
        to_utm(results.animals),
        np.column_stack(rotated_transform * get_box_centres(herd[1]).T),
        0.5,
    )


@pytest.mark.parametrize("transform", [UTM_TRANSFORM, None])
def test_mosaic_without_crs_gives_animals_without_positions(
    transform, herd, run_detection, tmp_path
):
    results = run_detection(write_raster(tmp_path / "m.tif", herd[0], transform, crs=None))
    assert_same_points(get_box_centres(results.animals), get_box_centres(herd[1]), 12)
    assert results.animals["longitude"].isna().all()
    assert results.footprints.empty


@pytest.mark.parametrize("options", [{}, {"tiled": True, "compress": "deflate"}])
def test_truncated_mosaic_is_excluded_from_surveyed_area(options, herd, run_detection, tmp_path):
    path = write_raster(tmp_path / "m.tif", herd[0], **options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    results = run_detection(path)
    assert results.footprints.empty and results.animals.empty
    assert results.skipped[0].reason.startswith("m.tif is")


def test_elevation_model_is_skipped(run_detection, tmp_path):
    results = run_detection(
        write_raster(tmp_path / "dsm.tif", np.full((64, 64), 812.5, np.float32))
    )
    assert results.images.empty
    assert "not a picture" in results.skipped[0].reason


def test_all_nodata_mosaic_has_no_footprint(run_detection, tmp_path):
    results = run_detection(
        write_raster(tmp_path / "m.tif", np.zeros((300, 300, 3), np.uint8), nodata=0)
    )
    assert results.images["searched"].all() and results.footprints.empty


def format_vrt(width, source):
    return (
        f'<VRTDataset rasterXSize="{width}" rasterYSize="{width}"><VRTRasterBand dataType="Byte" '
        f'band="1"><SimpleSource><SourceFilename>{source}</SourceFilename></SimpleSource>'
        "</VRTRasterBand></VRTDataset>"
    )


def test_oversized_mosaic_is_rejected(run_detection, tmp_path):
    source_path = write_raster(tmp_path / "part.tif", np.ones((8, 8), np.uint8))
    (tmp_path / "huge.vrt").write_text(format_vrt(500_000, source_path))
    assert "200 gigapixels" in run_detection(tmp_path / "huge.vrt").skipped[0].reason


@pytest.mark.parametrize("prefix", ["/vsicurl/", ""])
def test_vrt_with_remote_source_is_rejected_without_connecting(prefix, run_detection, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/m.tif"
        (tmp_path / "far.vrt").write_text(format_vrt(64, prefix + address))
        assert run_detection(tmp_path / "far.vrt").skipped[0].reason.startswith("far.vrt")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
