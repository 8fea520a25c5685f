from dataclasses import replace

import numpy as np

from tests.files import assert_same_points, get_box_centres, write_dataset
from wildsurvey.geometry.boxes import create_empty_boxes, find_overlapping_pairs
from wildsurvey.networks.model_files import resolve_model_path
from wildsurvey.networks.weights import load_networks
from wildsurvey.training.augmentation.pasting import CopyPasteAugmenter, Crop
from wildsurvey.training.datasets.splits import read_split
from wildsurvey.training.engine.mining import mine_hard_negatives


def test_copy_paste_labels_pasted_animals_without_occlusion(monkeypatch):
    monkeypatch.setattr(
        "wildsurvey.training.augmentation.pasting.recompress_jpeg", lambda pixels, _: pixels
    )
    paster, pasted_count, red = CopyPasteAugmenter(np.random.default_rng(0)), 0, (250, 0, 0)
    for _ in range(150):
        pixels = np.full((128, 128, 3), 90, np.uint8)
        pixels[50:70, 40:70] = red
        box = np.array([[40, 50, 70, 70.0]])
        crop = paster.augment_crop(
            Crop(
                pixels,
                box,
                np.array([3]),
                create_empty_boxes(),
                create_empty_boxes(),
                np.ones((16, 16)),
            )
        )
        assert (crop.pixels[50:70, 40:70] == red).all()
        assert crop.class_ids.tolist() == [3] * len(crop.boxes)
        assert len(find_overlapping_pairs(crop.boxes, crop.boxes)[0]) == len(crop.boxes)
        for x, y in get_box_centres(crop.boxes[1:]).astype(int):
            assert crop.pixels[y, x, 0] > 200 > 20 > crop.pixels[y, x, 1]
            pasted_count += 1
    assert pasted_count > 10


def test_hard_negatives_come_only_from_reviewed_background(tmp_path):
    labelled, *others = read_split(write_dataset(tmp_path), "train").images
    empty, unreviewed = (
        replace(
            image,
            boxes=create_empty_boxes(),
            class_ids=np.empty(0, int),
            annotated_regions=reviewed_regions,
        )
        for image, reviewed_regions in zip(others, (None, create_empty_boxes()), strict=True)
    )
    network = load_networks(resolve_model_path(None))[0].detector.eval()
    mined = mine_hard_negatives(network, [labelled, empty, unreviewed], 160, seconds=600)
    assert len(find_overlapping_pairs(mined[0].hard_negatives, labelled.boxes)[0]) == 0
    negative_boxes = mined[1].hard_negatives
    rows = find_overlapping_pairs(negative_boxes, others[0].boxes)[1]
    assert len(negative_boxes) == 5
    assert_same_points(
        get_box_centres(negative_boxes), get_box_centres(others[0].boxes[rows]), tolerance=5
    )
    assert len(mined[2].hard_negatives) == 0
