import pytest

from benchmarks.simulation.trap_scenes import save_trap_photo
from tests.trap_files import patch_trap_models, render_mock_frame
from wildsurvey.imagery.readers.photos import read_photo_header
from wildsurvey.training.datasets.splits import read_split
from wildsurvey.traps.detection import detectors
from wildsurvey.workflows.models import evaluate_model
from wildsurvey.workflows.traps.training import choose_frame_px, downscale_split


@pytest.fixture
def data_yaml(tmp_path):
    """A data set with one colour photo of a fox, and a greyscale copy that the stub detector
    misses.
    """
    day = render_mock_frame(("fox", 204))
    for name, pixels in {"a": day, "b": day[..., :1].repeat(3, axis=2)}.items():
        save_trap_photo(tmp_path / f"set/{name}.jpg", pixels, None)
        (tmp_path / f"set/{name}.txt").write_text(f"0 0.5 {170 / 252} {40 / 448} {40 / 252}")
    (tmp_path / "data.yaml").write_text("train: set\nval: set\nnames: [fox]")
    return tmp_path / "data.yaml"


def test_evaluate_model_scores_day_and_night_separately(data_yaml, monkeypatch):
    patch_trap_models(monkeypatch)
    detector = detectors.load_trap_detector(None)
    monkeypatch.setattr(detectors, "load_trap_detector", lambda model, min_score: detector)
    scores, _ = evaluate_model(data_yaml, traps=True)
    assert {
        lighting: source_scores.recall for lighting, source_scores in scores.by_source.items()
    } == {
        "day": 1,
        "night": 0,
    }


def test_resizing_split_scales_photos_and_boxes(data_yaml, tmp_path):
    split = read_split(data_yaml, "train")
    assert choose_frame_px(split) == 1280
    image = downscale_split(split, 224, tmp_path / "small").images[0]
    assert read_photo_header(image.path)[0] == (image.width, image.height) == (224, 126)
    assert image.boxes[0] == pytest.approx([102, 75, 122, 95])
