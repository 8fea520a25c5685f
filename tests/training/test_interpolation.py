import copy
from dataclasses import replace

import pytest
import torch

from tests.files import write_dataset
from wildsurvey.networks.model_files import resolve_model_path
from wildsurvey.networks.weights import load_networks
from wildsurvey.training.datasets.splits import read_split
from wildsurvey.training.finetuning.interpolation import choose_interpolation


@pytest.mark.parametrize(("species", "expected_fraction"), [("sheep", 0.2), ("elephant", 1)])
def test_interpolation_uses_smallest_fraction_that_fits_labels(
    species, expected_fraction, tmp_path
):
    """For elephant labels, the fine-tuned head swaps the sheep and elephant classes.

    In both cases it also has a bias change in a class that no label covers.
    """
    base_networks, info = load_networks(resolve_model_path(None))
    order = list(range(len(info.classes)))
    order[2], order[3] = (3, 2) if species == "elephant" else (2, 3)
    fine_tuned_networks = copy.deepcopy(base_networks)
    base_head, fine_tuned_head = (
        networks.classifier.species_head for networks in (base_networks, fine_tuned_networks)
    )
    with torch.no_grad():
        fine_tuned_head.weight[:], fine_tuned_head.bias[:] = (
            base_head.weight[order],
            base_head.bias[order],
        )
        fine_tuned_head.bias[4] -= 1
    image, *_ = read_split(write_dataset(tmp_path), "train").images
    images = [replace(image, class_ids=0 * image.class_ids + info.classes.index(species))]
    interpolated_head = choose_interpolation(
        base_networks, fine_tuned_networks, info, images, [0.4]
    ).classifier.species_head
    assert (base_head.bias[4] - interpolated_head.bias[4]).item() == pytest.approx(
        expected_fraction, abs=1e-4
    )
