"""Measure the time and memory of `detect` on large mosaics of sparse savanna.

python benchmarks/mosaics.py DATA.yaml [--gigapixels 2]

The large mosaics need 3 GB of temporary disk space for each gigapixel.
"""

import argparse
import math
import tempfile
from pathlib import Path

from measuring import measure_detection
from scenes import make_labelled_composite, write_mosaic

LAYOUTS = {
    "tiled, JPEG": {"tiled": True, "compress": "jpeg", "photometric": "ycbcr", "jpeg_quality": 90},
    "striped, uncompressed": {"blockysize": 1},
}


def measure_mosaics(data_yaml, temporary_directory, gigapixels):
    pattern, _ = make_labelled_composite(data_yaml, 7680, 7680, is_dense=False, is_savanna=True)
    for name, layout in LAYOUTS.items():
        for size in (gigapixels / 10, gigapixels):
            side_px = math.ceil(math.sqrt(size * 1e9))
            measurement, animal_count = measure_detection(
                write_mosaic(temporary_directory / "m.tif", pattern, side_px, side_px, **layout)
            )
            print(
                f"{size:g} gigapixels, {name}: {measurement.seconds:.1f} s, "
                f"{measurement.peak_gb:.2f} GB, "
                f"{animal_count:,} animals"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--gigapixels", type=float, default=2)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        measure_mosaics(options.data, Path(temporary_directory), options.gigapixels)


if __name__ == "__main__":
    main()
