"""Persistence of review decisions when the imagery files or the survey's detector change."""

import shutil

import numpy as np
import pytest
import rasterio
from affine import Affine
from PIL import Image

from benchmarks.simulation.aerial.flight_simulation import FlightConfig, simulate_flight
from tests.files import UTM_TRANSFORM, write_raster
from wildsurvey import resources
from wildsurvey.imagery import identity
from wildsurvey.imagery.images import describe_image
from wildsurvey.networks.model_files import read_model_info, write_model_info
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.detecting import detect_animals, set_survey_model
from wildsurvey.workflows.drawing import compute_audit_fingerprint, draw_check
from wildsurvey.workflows.freezing import freeze_result
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.relinking import find_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.review.training_data import read_review_data
from wildsurvey.workflows.reviewing import decide, finish_tiles
from wildsurvey.workflows.surveys import change_settings


def add_caption(path):
    content = path.read_bytes()
    path.write_bytes(content[:2] + b"\xff\xfe\x00\x07Kafue" + content[2:])


def add_overviews(path):
    with rasterio.open(path, "r+") as raster:
        raster.build_overviews([2, 4])


def move_east(path):
    with rasterio.open(path, "r+") as raster:
        raster.transform = Affine.translation(30, 0) @ UTM_TRANSFORM


def change_utm_zone(path):
    with rasterio.open(path, "r+") as raster:
        raster.crs = "EPSG:32735"


def overwrite_pixels(path, column=300):
    with rasterio.open(path, "r+") as raster:
        raster.write(np.full((3, 2, 2), 7, np.uint8), window=((0, 2), (column, column + 2)))


def compute_content_id(path):
    return identity.compute_content_id(path, describe_image(path))


@pytest.mark.parametrize("is_large", [False, True])
@pytest.mark.parametrize(
    "options", [{}, {"tiled": True, "compress": "deflate"}, {"tiled": True, "interleave": "band"}]
)
def test_mosaic_content_id_depends_on_pixels(options, is_large, herd, tmp_path, monkeypatch):
    path = write_raster(tmp_path / "m.tif", herd[0], **options)
    if is_large:
        monkeypatch.setattr(identity, "MAX_FULL_HASH_BYTES", 1000)
        monkeypatch.setattr(identity, "_SAMPLE_COUNT", 4)
    original_id = compute_content_id(path)
    add_overviews(path)
    assert compute_content_id(path) == original_id
    other_path = write_raster(tmp_path / "other.tif", herd[0][::-1], **options)
    assert not identity.have_same_pixels(compute_content_id(other_path), original_id)
    # Only samples of a large file are hashed, and they always include the first pixel data.
    overwrite_pixels(path, column=0 if is_large else 300)
    assert not identity.have_same_pixels(compute_content_id(path), original_id)


@pytest.mark.parametrize(
    ("name", "change", "added", "detached"),
    [
        ("a.jpg", add_caption, 0, 0),
        ("a.tif", add_overviews, 0, 0),
        ("a.tif", move_east, 1, 0),
        ("a.tif", change_utm_zone, 1, 0),
        ("a.tif", overwrite_pixels, 1, 10),
    ],
)
def test_decisions_persist_while_pixels_are_unchanged(
    name, change, added, detached, survey, run_detection, herd, tmp_path
):
    write_raster(tmp_path / "a.tif", herd[0])
    Image.fromarray(herd[0]).save(tmp_path / "a.jpg", quality=95)
    results = run_detection(path := tmp_path / name)
    decide(results, results.animals.index[:10], "rejected")
    change(path)
    report = add_imagery(survey, [path])
    detect_animals(survey)
    assert (report.added, report.detached, bool(report.warning)) == (added, detached, detached > 0)
    assert len(load_results(survey).animals) == len(results.animals) - 10 + detached


def test_reviewed_tiles_persist_when_mosaic_georeference_changes(
    survey, run_detection, herd, tmp_path
):
    run_detection(path := write_raster(tmp_path / "a.tif", herd[0]))
    draw_check(survey, seed=0)
    finish_tiles(read_check(load_results(survey)), [0])
    move_east(path)
    assert len(read_review_data(run_detection(path)).tiles) == 1


def test_copy_with_different_metadata_is_deduplicated_and_relinkable(survey, herd, tmp_path):
    Image.fromarray(herd[0]).save(original := tmp_path / "a.jpg")
    (tmp_path / "backup").mkdir()
    add_caption(copy := original.copy_into(tmp_path / "backup"))
    report = add_imagery(survey, [original, copy])
    assert (report.added, len(report.copies)) == (1, 1)
    original.unlink()
    assert find_imagery(survey, copy.parent).relinked == 1


def test_audit_fingerprint_survives_detector_switch_and_unused_scale(
    survey, run_detection, tmp_path
):
    flight_config = FlightConfig(
        width_px=640, height_px=480, lines=2, photos_per_line=3, animals=40
    )
    simulate_flight(flight_config, tmp_path / "flight")
    original_fingerprint = compute_audit_fingerprint(run_detection(tmp_path / "flight"))
    other_model = shutil.copytree(resources.DEFAULT_MODEL, tmp_path / "other")
    write_model_info(
        other_model, read_model_info(other_model).model_copy(update={"confidence": 1.0})
    )
    set_survey_model(survey, other_model)
    detect_animals(survey)
    assert compute_audit_fingerprint(load_results(survey)) != original_fingerprint
    set_survey_model(survey, None)
    change_settings(survey, scale=0.5)
    detect_animals(survey)
    assert compute_audit_fingerprint(load_results(survey)) == original_fingerprint

    set_survey_model(survey, other_model)
    change_settings(survey, method="total")
    frozen_model = freeze_result(survey, "Before the next search").directory / "model"
    assert read_model_info(frozen_model) == read_model_info(resources.DEFAULT_MODEL)
