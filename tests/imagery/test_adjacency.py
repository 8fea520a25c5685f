import numpy as np
import pytest
from affine import Affine

from tests.files import write_raster
from wildsurvey.imagery.adjacency import SeamlessReader, find_adjacent_mosaics
from wildsurvey.imagery.images import describe_image, open_image

PIXELS = np.random.default_rng(0).integers(60, 200, (400, 600, 3), np.uint8)


def write_part(directory, window, pixel_m=0.04, shift_px=0.0):
    x1, y1, x2, y2 = window
    transform = Affine(pixel_m, 0, 500_000 + 0.04 * (x1 + shift_px), 0, -pixel_m, 9.7e6 - 0.04 * y1)
    path = write_raster(directory / f"{window}.tif", PIXELS[y1:y2, x1:x2], transform)
    return path, describe_image(path)


def find_adjacent(images):
    return find_adjacent_mosaics((key, *image) for key, image in images.items())


@pytest.mark.parametrize(
    ("window", "options", "is_adjacent"),
    [
        ((300, 0, 600, 200), {}, True),
        ((300, 200, 600, 400), {}, True),
        ((290, 0, 600, 200), {}, True),
        ((100, 0, 600, 200), {}, False),
        ((310, 0, 600, 200), {}, False),
        ((300, 0, 600, 200), {"pixel_m": 0.05}, False),
        ((300, 0, 600, 200), {"shift_px": -0.4}, False),
    ],
)
def test_mosaics_are_adjacent_if_they_touch_on_one_grid(window, options, is_adjacent, tmp_path):
    images = {7: write_part(tmp_path, (0, 0, 300, 200)), 9: write_part(tmp_path, window, **options)}
    adjacent = find_adjacent(images)
    assert [mosaic.window for mosaic in adjacent.get(7, [])] == [window] * is_adjacent
    assert (9 in adjacent) == is_adjacent


def test_reader_joins_adjacent_mosaics_and_masks_missing_ones(tmp_path):
    windows = [(300, 200, 600, 400), (0, 200, 300, 400), (300, 0, 600, 200), (0, 0, 300, 200)]
    images = {key: write_part(tmp_path, window) for key, window in enumerate(windows)}
    adjacent = find_adjacent(images)[0]
    reader = SeamlessReader(open_image(*images[0]), (300, 200), adjacent)
    patch = reader.read((-50, -30, 100, 70), (150, 100))
    reader.close()
    assert np.array_equal(patch.pixels, PIXELS[170:270, 250:400])
    assert patch.nodata_mask is None

    images[3][0].unlink()
    reader = SeamlessReader(open_image(*images[0]), (300, 200), adjacent)
    nodata_mask = reader.read((-50, -30, 100, 70), (75, 50)).nodata_mask
    reader.close()
    assert nodata_mask[:15, :25].all()
    assert nodata_mask.sum() == 15 * 25
