"""Test the CUDA back end's batching code on the CPU."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from wildsurvey.networks.gpu import BatchedNetwork
from wildsurvey.networks.model_files import resolve_model_path
from wildsurvey.networks.weights import load_tile_network


def load_batched_network(half=False):
    return BatchedNetwork(load_tile_network(resolve_model_path(None))[0], "cpu", half)


def test_batched_network_returns_each_threads_result(herd):
    network = load_batched_network()
    tiles = [herd[0][: 64 + 32 * (n % 2), 64 * n : 64 * n + 96] for n in range(13)]
    sequential_outputs = [network.predict(tile) for tile in tiles]
    with ThreadPoolExecutor(len(tiles)) as pool:
        for batched_output, expected in zip(
            pool.map(network.predict, tiles), sequential_outputs, strict=True
        ):
            assert batched_output == pytest.approx(expected, abs=0.01)


def test_half_precision_preserves_large_box_coordinates(herd):
    strip = np.tile(herd[0][:32], (1, 2, 1))
    half, full = (
        load_batched_network(half=True).predict(strip),
        load_batched_network().predict(strip),
    )
    assert np.abs(half[:2] - full[:2]).max() < 0.25
    assert np.abs(half[4:] - full[4:]).max() < 0.02


def test_batched_network_raises_and_recovers_after_failed_batch():
    network = load_batched_network()
    with pytest.raises(RuntimeError):
        network.predict(np.zeros((64, 64, 2), np.uint8))
    assert network.predict(np.zeros((64, 64, 3), np.uint8)).shape[1] == 64
