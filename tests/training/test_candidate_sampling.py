import numpy as np
import pytest
from PIL import Image

from wildsurvey.detection.candidates import apply_box_offsets
from wildsurvey.geometry.boxes import create_empty_boxes
from wildsurvey.networks.config import ClassifierConfig
from wildsurvey.training.augmentation import candidate_sampling
from wildsurvey.training.augmentation.candidate_sampling import CandidateSampler
from wildsurvey.training.augmentation.image_cache import ImageCache
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.values import Detections

ANIMAL_BOX, ROCK_BOX = [100, 150, 160, 180.0], [300, 300, 330, 330.0]


@pytest.fixture
def sample_batch(tmp_path, monkeypatch):
    """A red animal of class 1 and a blue rock, which the first stage proposes."""
    monkeypatch.setattr(CandidateSampler, "_augment_crop", lambda _, crop, *__: crop)
    monkeypatch.setattr(candidate_sampling, "_RANDOM_FRACTION", 0)
    pixels = np.zeros((400, 400, 3), np.uint8)
    pixels[150:180, 100:160, 0] = pixels[300:330, 300:330, 2] = 255
    Image.fromarray(pixels).save(path := tmp_path / "a.png")
    candidates = {path: Detections(np.array([ROCK_BOX]), np.array([0.5]), np.array([0]))}

    def sample(**fields):
        images = [LabelledImage(path, 400, 400, np.array([ANIMAL_BOX]), np.array([1]), **fields)]
        cache, config = ImageCache(images), ClassifierConfig()
        sampler = CandidateSampler(images, candidates, cache, config, seed=0)
        return [tensor.numpy() for tensor in sampler.sample_batch(200)]

    return sample


def get_bounds(mask):
    rows, columns = np.nonzero(mask)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1.0])


def test_sample_batch_targets_follow_the_animal_through_flips_and_rotations(sample_batch):
    crops, _, offsets, weights, class_ids = sample_batch()
    indices = np.flatnonzero((weights == 1) & (np.abs(offsets).max(axis=1) < 1))
    assert len(indices) > 20
    for index in indices:
        refined = apply_box_offsets(get_bounds(crops[index, ..., 3]), offsets[index])
        assert refined == pytest.approx(get_bounds(crops[index, ..., 0] > 127), abs=1.6)
        assert class_ids[index] == 1


def test_sample_batch_labels_background_candidates_negative(sample_batch):
    crops, objectness, _, weights, class_ids = sample_batch()
    is_rock = crops[:, 32, 32, 2] > 200
    assert is_rock.sum() > 50
    assert (objectness[is_rock].max(), weights[is_rock].max()) == (0, 0)
    assert set(class_ids[is_rock]) == {-1}


def test_sample_batch_skips_candidates_in_unreviewed_regions(sample_batch):
    crops, *_ = sample_batch(annotated_regions=create_empty_boxes())
    assert not (crops[..., 2] > 200).any()
