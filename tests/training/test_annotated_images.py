from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from wildsurvey.errors import DatasetError
from wildsurvey.geometry.boxes import compute_box_centres
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.training.finetuning.annotated_images import (
    AnnotatedImage,
    adapt_model_scale,
    split_holdout,
    validate_animal_counts,
)


def make_labelled_image(name, box_count, side_px=30.0, class_id=0):
    boxes = np.array([[40 * i, 0, 40 * i + side_px, side_px] for i in range(box_count)]).reshape(
        -1, 4
    )
    return LabelledImage(Path(name), 512, 512, boxes, np.full(box_count, class_id))


def test_too_few_annotations_error_states_missing_count():
    with pytest.raises(
        DatasetError, match=r"at least 12 animals, and has 7\. Confirm or add 5 more"
    ):
        validate_animal_counts({"kob": 7})
    with pytest.raises(DatasetError, match="add 1 more of kob"):
        validate_animal_counts({"kob": 4, "topi": 3, "eland": 3, "oryx": 2})


def test_holdout_splits_by_image_and_keeps_rare_species_in_training():
    images = [[make_labelled_image(f"{n}a", 3), make_labelled_image(f"{n}b", 2)] for n in range(20)]
    training, validation = split_holdout([*images, [make_labelled_image("rare", 5, class_id=1)]])
    assert 20 <= sum(len(image.boxes) for image in validation) <= 30
    assert not {image.path.name[:-1] for image in validation} & {
        image.path.name[:-1] for image in training
    }
    assert Path("rare") in [image.path for image in training]


def test_holdout_splits_single_herd_spatially():
    (training,), (validation,) = split_holdout([[make_labelled_image("herd", 12)]])
    assert (len(training.boxes), len(validation.boxes), len(training.ignored_boxes)) == (9, 3, 3)
    assert not training.is_annotated(compute_box_centres(validation.boxes)).any()
    assert not validation.is_annotated(compute_box_centres(training.boxes)).any()


@pytest.mark.parametrize(("side", "zoom"), [(7, 2), (12, 2), (40, 1), (176, 0.25)])
def test_model_scale_adapts_to_animal_size(side, zoom):
    model = ModelInfo(classes=("kob",), confidence=0.5, crop_px=224)
    annotated_image = AnnotatedImage(
        make_labelled_image("a", 3, side), ImageInfo("photo", 512, 512)
    )
    empty = replace(annotated_image, labels=make_labelled_image("b", 0))
    assert adapt_model_scale(model, [annotated_image, empty]) == (
        model.model_copy(update={"scale": zoom}),
        zoom,
    )
