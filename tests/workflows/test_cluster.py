import shutil
from datetime import datetime

import numpy as np
import pytest

from benchmarks.simulation.aerial.files import CaptureMetadata, write_photo
from tests.clusters import find_free_port, serve_files, start_cluster
from tests.files import write_raster
from wildsurvey import cluster
from wildsurvey.detection import distributed
from wildsurvey.errors import ClusterError
from wildsurvey.imagery.readers.remote import format_source, get_remote_address, parse_path
from wildsurvey.networks.model_files import read_model_info, resolve_model_path, write_model_info
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.imagery.rendering import render_window
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.summaries.contents import list_images
from wildsurvey.workflows.surveys import create_survey
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study
from wildsurvey.workflows.traps.searching import choose_trap_model, find_trap_animals


@pytest.fixture(scope="module")
def shared_cluster():
    """The scheduler's address and two worker processes, of which a test may kill the first."""
    with start_cluster() as address_and_workers:
        yield address_and_workers


@pytest.fixture
def imagery_directory(herd, tmp_path):
    """A directory with two overlapping photos, a striped mosaic of six tiles, and a truncated
    photo.
    """
    directory = tmp_path / "imagery"
    for index in (0, 1):
        shot = CaptureMetadata(33 + index * 3.6e-5, -2.7, 28.4)
        write_photo(directory / f"{index}.jpg", np.roll(herd[0], -100 * index, axis=1), shot)
    pixels = np.full((4600, 2600, 3), herd[0].mean(axis=(0, 1)), np.uint8)
    pixels[1200:1968, 800:1824] = pixels[-768:, :1024] = herd[0]
    write_raster(directory / "m.tif", pixels, compress="zstd")
    (directory / "z.jpg").write_bytes((directory / "0.jpg").read_bytes()[:30_000])
    return directory


def test_cluster_detection_of_urls_matches_local_run_after_worker_loss(
    shared_cluster, imagery_directory, survey, monkeypatch
):
    local_survey = create_survey("One computer")
    add_imagery(local_survey, [imagery_directory])
    assert len(detect_animals(local_survey)) == 1
    monkeypatch.setattr(distributed, "_MAX_PHOTOS_PER_BATCH", 1)

    address, workers = shared_cluster
    with serve_files(imagery_directory) as url:
        names = ["0.jpg", "1.jpg", "m.tif?sig=secret", "z.jpg", "gone.tif"]
        report = add_imagery(survey, [f"{url}/{name}" for name in names])
        assert [skipped_file.source for skipped_file in report.skipped] == [f"{url}/gone.tif"]
        (failure,) = detect_animals(
            survey, lambda fraction: fraction and workers[0].kill(), address
        )
        assert "cut short" in failure.reason and workers[0].wait()
        results = load_results(survey)
        assert render_window(results, 3, (0, 0, 64, 64), 64).pixels.any()

    expected = load_results(local_survey).detections.drop(columns="source")
    assert results.detections.drop(columns="source").equals(expected) and len(expected) > 100
    assert results.images.at[3, "source"] == f"{url}/m.tif"
    assert "gone" not in " ".join(list_images(results)["note"])


def test_cluster_trap_detection_matches_local_run(shared_cluster, herd, survey, tmp_path):
    model = shutil.copytree(resolve_model_path(None), tmp_path / "model")
    write_model_info(model, read_model_info(model).model_copy(update={"frame_px": 1024}))
    for index, station in enumerate("AAB"):
        shot = CaptureMetadata(33, -2, 30, taken=datetime(2026, 5, 1, index))
        write_photo(tmp_path / "cards" / station / f"{index}.jpg", herd[0][200 * index :], shot)
    local_survey = create_survey("One computer")
    for target_survey, scheduler in ((local_survey, None), (survey, shared_cluster[0])):
        add_traps(target_survey, [tmp_path / "cards"])
        choose_trap_model(target_survey, model)
        assert find_trap_animals(target_survey, scheduler=scheduler) == []
    assert load_study(survey).records.equals(load_study(local_survey).records)
    assert load_study(survey).records["count"].sum() > 40


def test_unreachable_scheduler_error_names_address(imagery_directory, survey, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_TIMEOUT_S", 0.2)
    add_imagery(survey, [imagery_directory / "0.jpg"])
    with pytest.raises(ClusterError, match="No Dask scheduler answers at tcp"):
        detect_animals(survey, scheduler=f"tcp://127.0.0.1:{find_free_port()}")


@pytest.mark.parametrize(
    ("given", "address", "source"),
    [
        ("s3://park/2026/m.tif", "/vsis3/park/2026/m.tif", "/vsis3/park/2026/m.tif"),
        (
            "HTTPS://me:pw@a.test/m.tif?k=1",
            "/vsicurl/https://me:pw@a.test/m.tif?k=1",
            "https://a.test/m.tif",
        ),
        (
            "/vsicurl/http://a.test:81/m.tif",
            "/vsicurl/http://a.test:81/m.tif",
            "http://a.test:81/m.tif",
        ),
        ("m.tif", None, "m.tif"),
    ],
)
def test_urls_convert_to_gdal_paths_and_source_names_omit_credentials(given, address, source):
    assert (get_remote_address(parse_path(given)), format_source(parse_path(given))) == (
        address,
        source,
    )
