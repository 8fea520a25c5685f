"""Every photo encoding must give the same animals as a plain JPEG, or be reported as skipped."""

import os
import shutil

import cv2
import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import Base

from benchmarks.simulation.aerial.files import CaptureMetadata, write_photo
from tests.files import assert_same_points, get_box_centres, offset_lonlat
from tests.flight_files import write_video
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.summaries.contents import list_images

SHOT = CaptureMetadata(33.0, -2.7, height_m=28.4)
DISTANT_SHOT = CaptureMetadata(*offset_lonlat(33.0, -2.7, 0, 100), height_m=28.4)
ORIENTATION_TRANSPOSES = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def assert_herd_detected(results, herd):
    assert not results.skipped
    assert_same_points(get_box_centres(results.animals), get_box_centres(herd[1]), 12)


@pytest.mark.parametrize(
    ("orientation", "suffix"),
    [*((turn, "jpg") for turn in ORIENTATION_TRANSPOSES), (6, "png"), (6, "tif")],
)
def test_exif_orientation_is_applied(orientation, suffix, herd, run_detection, tmp_path):
    exif = Image.Exif()
    exif[Base.Orientation] = orientation
    stored = Image.fromarray(herd[0]).transpose(ORIENTATION_TRANSPOSES[orientation])
    stored.save(tmp_path / f"a.{suffix}", exif=exif)
    assert_herd_detected(run_detection(tmp_path / f"a.{suffix}"), herd)


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        ("grey.jpg", "L", {}),
        ("cmyk.jpg", "CMYK", {}),
        ("cmyk.tif", "CMYK", {}),
        ("progressive.jpeg", "RGB", {"progressive": True}),
        ("UPPER.JPG", "RGB", {}),
        ("Ngorongoro é ñ 象.jpg", "RGB", {}),
        ("really_png.jpg", "RGB", {"format": "png"}),
        ("alpha.png", "RGBA", {}),
        ("grey.png", "LA", {}),
        ("palette.png", "P", {}),
        ("plain.tiff", "RGB", {"compression": "tiff_lzw"}),
    ],
)
def test_photo_formats_and_file_names_give_same_animals(
    name, mode, options, herd, run_detection, tmp_path
):
    (tmp_path / "in").mkdir()
    image = Image.fromarray(herd[0]).convert(mode, palette=Image.Palette.ADAPTIVE)
    image.save(tmp_path / "in" / name, **options)
    assert_herd_detected(run_detection(tmp_path / "in"), herd)


def test_sixteen_bit_png_gives_same_animals(herd, run_detection, tmp_path):
    cv2.imwrite(str(tmp_path / "a.png"), herd[0][..., ::-1].astype(np.uint16) * 16)
    assert_herd_detected(run_detection(tmp_path / "a.png"), herd)


def test_extra_bytes_between_jpeg_segments_are_ignored(herd, run_detection, tmp_path):
    write_photo(tmp_path / "a.jpg", herd[0])
    content = (tmp_path / "a.jpg").read_bytes().replace(b"\xff\xdb", b"\x00\x00\xff\xdb", 1)
    (tmp_path / "a.jpg").write_bytes(content + b"maker's trailer")
    assert_herd_detected(run_detection(tmp_path / "a.jpg"), herd)


CORRUPTIONS = {
    "truncated": lambda content: content[: len(content) // 2],
    "truncated_then_closed": lambda content: content[: len(content) // 2] + b"\xff\xd9",
    "header_only": lambda content: content[:300],
    "empty": lambda content: b"",
    "text": lambda content: b"not a photo",
}


@pytest.mark.parametrize("damage", CORRUPTIONS)
def test_unreadable_photo_is_reported_and_excluded_from_surveyed_area(
    damage, herd, run_detection, survey, tmp_path
):
    write_photo(tmp_path / "in" / "good.jpg", herd[0], SHOT)
    write_photo(corrupt_path := tmp_path / "in" / "bad.jpg", herd[0], DISTANT_SHOT)
    corrupt_path.write_bytes(CORRUPTIONS[damage](corrupt_path.read_bytes()))
    results = run_detection(tmp_path / "in")
    assert [(file.source, file.reason[:10]) for file in results.skipped] == [
        (str(corrupt_path), "bad.jpg is")
    ]
    assert len(results.animals) == 30
    assert estimate_survey(survey).searched_km2 == pytest.approx(
        1024 * 768 * 0.04**2 / 1e6, rel=0.01
    )


def test_truncated_png_is_reported(herd, run_detection, tmp_path):
    Image.fromarray(herd[0]).save(path := tmp_path / "a.png")
    path.write_bytes(path.read_bytes()[:-50_000])
    assert "a.png is cut short" in run_detection(path).skipped[0].reason


def test_repaired_photo_is_imported(herd, run_detection, tmp_path):
    (tmp_path / "a.jpg").touch()
    assert run_detection(tmp_path / "a.jpg").skipped
    write_photo(tmp_path / "a.jpg", herd[0])
    assert_herd_detected(run_detection(tmp_path / "a.jpg"), herd)


def test_sidecars_and_system_files_are_ignored(herd, run_detection, tmp_path):
    write_photo(tmp_path / "in" / "a.jpg", herd[0])
    for name in ("._a.jpg", ".DS_Store", "Thumbs.db", "a.xmp", "a.DNG", "flight.MRK", "README"):
        (tmp_path / "in" / name).write_bytes(b"\x00\x05\x16\x07")
    (tmp_path / "in" / "loop").symlink_to(tmp_path / "in")
    assert_herd_detected(run_detection(tmp_path / "in", *(tmp_path / "in").iterdir()), herd)


def test_unsupported_imagery_is_reported(run_detection, tmp_path):
    (tmp_path / "a.CR2").write_bytes(b"....")
    write_video(tmp_path / "b.mp4", [0], "").with_suffix(".SRT").unlink()
    reasons = sorted(
        file.reason for file in run_detection(tmp_path / "a.CR2", tmp_path / "b.mp4").skipped
    )
    assert "Export it as JPEG" in reasons[0] and "no b.SRT beside it" in reasons[1]


def test_same_file_name_in_two_directories_gives_two_photos(herd, run_detection, tmp_path):
    write_photo(tmp_path / "in" / "100" / "DJI_0001.JPG", herd[0], SHOT)
    write_photo(tmp_path / "in" / "101" / "DJI_0001.JPG", herd[0], DISTANT_SHOT)
    assert run_detection(tmp_path / "in").animals.groupby("source").size().to_list() == [30, 30]


def test_duplicate_photo_is_counted_once(herd, run_detection, survey, tmp_path):
    write_photo(tmp_path / "a.jpg", herd[0])
    shutil.copy(tmp_path / "a.jpg", tmp_path / "copy.jpg")
    report = add_imagery(survey, [tmp_path / "a.jpg", tmp_path / "a.jpg", tmp_path / "copy.jpg"])
    assert (report.added, len(report.copies), report.skipped) == (1, 1, [])
    assert len(run_detection(tmp_path / "a.jpg", tmp_path / "copy.jpg").detections) == 30


@pytest.mark.parametrize("shot", [None, CaptureMetadata(0, 0, 28.4)], ids=["no GPS", "GPS 0,0"])
def test_photo_without_position_gives_count_without_density(
    shot, herd, run_detection, survey, tmp_path
):
    write_photo(tmp_path / "a.jpg", herd[0], shot)
    results = run_detection(tmp_path / "a.jpg")
    assert_herd_detected(results, herd)
    assert results.animals["longitude"].isna().all()
    survey_estimate = estimate_survey(survey)
    assert (
        survey_estimate.tallies["seen"].sum(),
        survey_estimate.searched_km2,
        survey_estimate.estimates,
    ) == (30, 0, [])


def test_photo_without_height_gives_position_without_footprint(herd, run_detection, tmp_path):
    write_photo(path := tmp_path / "a.jpg", herd[0], SHOT)
    path.write_bytes(path.read_bytes().replace(b"RelativeAltitude", b"SomethingUnknown"))
    results = run_detection(path)
    assert results.animals["longitude"].to_list() == pytest.approx([33.0] * 30)
    assert results.footprints.empty
    assert list_images(results)["note"].iloc[0].startswith("No height")


def test_photo_modified_or_deleted_before_detection_is_reported(herd, survey, tmp_path):
    write_photo(tmp_path / "a.jpg", herd[0], SHOT)
    write_photo(tmp_path / "b.jpg", herd[0], DISTANT_SHOT)
    add_imagery(survey, [tmp_path / "a.jpg", tmp_path / "b.jpg"])
    write_photo(tmp_path / "a.jpg", herd[0][:100])
    (tmp_path / "b.jpg").unlink()
    reasons = sorted(file.reason for file in detect_animals(survey))
    assert "a.jpg has changed" in reasons[0] and "b.jpg cannot be opened" in reasons[1]
    assert load_results(survey).footprints.empty


def test_oversized_photo_is_rejected_before_decoding(herd, run_detection, tmp_path):
    write_photo(path := tmp_path / "a.jpg", herd[0])
    size = (768).to_bytes(2) + (1024).to_bytes(2)
    path.write_bytes(path.read_bytes().replace(size, (20_000).to_bytes(2) * 2, 1))
    assert "300 megapixels" in run_detection(path).skipped[0].reason


def test_non_utf8_file_name_is_reported(herd, run_detection, tmp_path):
    write_photo(tmp_path / "in" / "a.jpg", herd[0])
    try:
        shutil.copy(tmp_path / "in" / "a.jpg", tmp_path / "in" / os.fsdecode(b"caf\xe9.jpg"))
    except OSError, UnicodeError:
        pytest.skip("this file system takes only valid names")
    results = run_detection(tmp_path / "in")
    assert len(results.animals) == 30
    assert "Rename it" in results.skipped[0].reason
