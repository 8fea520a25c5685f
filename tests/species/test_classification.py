import numpy as np
import pytest

from wildsurvey.errors import ModelError
from wildsurvey.species.classification import predict_species, select_crops_to_label
from wildsurvey.species.embeddings import extract_square_crop, load_embedder


@pytest.fixture
def labelled_embeddings():
    """Embeddings and labels of three species in separate clusters. Lynx is rare."""
    rng = np.random.default_rng(0)
    truth = np.repeat(["boar", "fox", "lynx"], [200, 100, 3])
    vectors = rng.normal(size=(3, 32))[np.unique(truth, return_inverse=True)[1]]
    vectors += rng.normal(scale=0.5, size=vectors.shape)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True), truth


def test_active_learning_classifies_all_species_from_twelve_labels(labelled_embeddings):
    embeddings, truth = labelled_embeddings
    names = np.full(len(truth), "", object)
    for _ in range(3):
        query_indices = select_crops_to_label(
            embeddings, names, predict_species(embeddings, names), 4
        )
        assert not names[query_indices].any()
        names[query_indices] = truth[query_indices]
    assert predict_species(embeddings, names).names == truth.tolist()


def test_single_labelled_species_is_not_propagated(labelled_embeddings):
    embeddings, truth = labelled_embeddings
    names = ["boar"] + [""] * (len(truth) - 1)
    proposals = predict_species(embeddings, names)
    assert set(proposals.names) == {""}
    assert set(truth[select_crops_to_label(embeddings, names, proposals, 2)]) == {"fox", "lynx"}


def test_query_selection_returns_distinct_indices_for_identical_crops():
    embeddings, names = np.full((6, 4), 0.5), ["fox"] + [""] * 5
    assert (
        len(set(select_crops_to_label(embeddings, names, predict_species(embeddings, names), 3)))
        == 3
    )


def test_crop_at_image_border_is_square_and_in_bounds():
    pixels = np.arange(100 * 200).reshape(100, 200, 1)
    crop = extract_square_crop(pixels, (180, 0, 200, 50), margin=0)
    assert crop.shape[:2] == (50, 50)
    assert crop[0, -1] == pixels[0, -1]


def test_load_embedder_error_gives_download_url():
    with pytest.raises(ModelError, match=r"huggingface\.co/facebook/dinov2-small"):
        load_embedder()
