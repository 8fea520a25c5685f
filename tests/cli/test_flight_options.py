import json
from pathlib import Path

import pytest
from PIL.ExifTags import Base

from tests.camera_files import FOCAL_PX, write_tagged_photo
from tests.flight_files import write_gpx, write_plain_flight


def read_footprint_latitudes():
    features = json.loads(Path("s/footprints.geojson").read_bytes())["features"]
    return {
        Path(feature["properties"]["source"]).parent.name: feature["geometry"]["coordinates"][0][0][
            1
        ]
        for feature in features
    }


def test_flight_options_are_stored_per_input_directory(run_cli):
    for side in ("left", "right"):
        write_plain_flight(Path(side), [10, 12], clock_offset_s=-3600, seed=100 * len(side))
    write_gpx(Path("gps/a.gpx"))
    exit_code, _, stderr = run_cli("detect", "left", "right", "--out", "s")
    assert (exit_code, read_footprint_latitudes()) == (0, {})
    assert "No GPS position and no height" in stderr and str(Path("right/IMG_012.JPG")) in stderr

    common_options = [
        "--log",
        "gps/a.gpx",
        "--clock-offset",
        "-1:00:00",
        "--height",
        "3",
        "--tilt",
        "45",
    ]
    for side in ("left", "right"):
        exit_code, _, stderr = run_cli(
            "detect", side, "--out", "s", *common_options, "--facing", side
        )
    assert exit_code == 0 and "No GPS" not in stderr
    assert read_footprint_latitudes()["left"] > -2.7 > read_footprint_latitudes()["right"]
    run_cli("detect", "left", "--out", "s", "--clear-details")
    assert list(read_footprint_latitudes()) == ["right"]


def test_invalid_flight_option_is_rejected_before_detection(run_cli):
    exit_code, _, stderr = run_cli(
        "detect", write_plain_flight(Path("in")), "--out", "s", "--tilt", -45
    )
    assert exit_code == 2 and "The tilt from straight down cannot be -45" in stderr


def test_detect_asks_about_zoom_and_accepts_option(run_cli):
    write_tagged_photo(Path("in/a.jpg"), exif_tags={Base.DigitalZoomRatio: 2})
    _, _, stderr = run_cli("detect", "in", "--out", "s")
    assert "--apply-zoom" in stderr and read_footprint_latitudes() == {}
    exit_code, _, stderr = run_cli("detect", "in", "--out", "s", "--apply-zoom")
    assert exit_code == 0 and "1 of 1 photos placed" in stderr
    # The top edge is 150 px north of the centre.
    north_m = (read_footprint_latitudes()["in"] + 2.7) * 110_577
    assert abs(north_m) == pytest.approx(150 * 50 / FOCAL_PX / 2, abs=0.05)
