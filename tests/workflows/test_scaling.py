import pytest
from affine import Affine
from PIL import Image

from benchmarks.simulation.wildlife.herds import render_herd
from tests.files import UTM_TRANSFORM, write_raster
from wildsurvey.species.body_lengths import find_body_length_m
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.scaling import choose_scale, list_resolution_warnings
from wildsurvey.workflows.surveys import change_settings
from wildsurvey.workflows.teaching import is_detection_outdated


def resize_image(pixels, factor):
    image = Image.fromarray(pixels)
    return image.resize([round(side * factor) for side in image.size], Image.Resampling.LANCZOS)


@pytest.mark.parametrize("factor", [0.5, 2, 4])
def test_count_is_independent_of_known_resolution(factor, herd, run_detection, tmp_path):
    transform = UTM_TRANSFORM * Affine.scale(1 / factor)
    results = run_detection(
        write_raster(tmp_path / "a.tif", resize_image(herd[0], factor), transform)
    )
    assert len(results.animals) == pytest.approx(30, abs=2)


def test_choose_scale_estimates_scale_of_ungeoreferenced_photos(survey, run_detection, tmp_path):
    resize_image(render_herd(400, 300, 8, "seal", seed=3)[0], 4).save(tmp_path / "close.jpg")
    run_detection(tmp_path / "close.jpg")
    assert choose_scale(survey) <= 0.5
    assert is_detection_outdated(load_results(survey))
    results = run_detection()
    assert (len(results.animals), is_detection_outdated(results)) == (8, False)


def test_choose_scale_returns_none_without_animals(survey, run_detection, tmp_path):
    Image.fromarray(render_herd(400, 300, 0, "seal")[0]).save(tmp_path / "sand.jpg")
    run_detection(tmp_path / "sand.jpg")
    assert (choose_scale(survey), load_results(survey).settings.scale) == (None, None)


def test_resolution_warning_depends_on_species_body_length(survey, run_detection, herd, tmp_path):
    change_settings(survey, species=("elephant seal", "Ducks", "bongo"))
    coarse_mosaic = write_raster(
        tmp_path / "a.tif", resize_image(herd[0], 0.5), UTM_TRANSFORM * Affine.scale(2)
    )
    (warning,) = list_resolution_warnings(run_detection(coarse_mosaic))
    assert "Too coarse for Ducks: in 1 of 1 images one is about 6 pixels long" in warning
    assert find_body_length_m("elephant seal") < find_body_length_m("elephant")
