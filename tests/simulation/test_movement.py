from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial import KDTree

from benchmarks.simulation.aerial.flight_simulation import FlightConfig
from benchmarks.simulation.wildlife.movement import MovementModel
from benchmarks.simulation.wildlife.populations import generate_population

WALKING_FLIGHT = FlightConfig(animals=1500, walk_m_s=1, species=("cattle",))
NO_EDGES = np.empty((0, 2))


def simulate_positions(flight_config, half_range_m, seconds):
    """Return the population, and each animal's position at each time as a complex number."""
    rng, half_range_m = np.random.default_rng(0), np.full(2, float(half_range_m))
    population = generate_population(flight_config, half_range_m, NO_EDGES, rng)
    walk = MovementModel(flight_config, population, half_range_m, seconds[-1], rng)
    full_bounds = 2 * np.array([-half_range_m, half_range_m])
    return population, np.array(
        [walk.find_nearby_animals(s, full_bounds)[1] @ (1, 1j, 0) for s in seconds]
    )


def test_herds_vary_in_size_with_one_to_two_body_lengths_spacing():
    population, (first, last) = simulate_positions(
        FlightConfig(animals=1000, species=("cattle",)), 200, [0, 100]
    )
    sizes = np.bincount(population.herds)
    assert (sizes.sum(), sizes.max()) == (1000, 80)
    assert (sizes == 1).sum() >= 80 and ((sizes > 1) & (sizes < 10)).any()
    gaps_m = KDTree(population.positions_m).query(population.positions_m, 2)[0][:, 1]
    gaps = (gaps_m / population.lengths_m)[sizes[population.herds] > 1]
    assert 0.85 < gaps.min() < np.quantile(gaps, 0.99) < 2.2
    assert 1.2 < np.median(gaps) < 1.6
    assert np.array_equal(first, last)


def test_population_puts_some_solitary_animals_on_photo_edges():
    edges_m = np.array([(x, 7.0) for x in range(-500, 500, 9)])
    flight_config = FlightConfig(animals=30, solitary_fraction=1)
    x, y = generate_population(
        flight_config, np.full(2, 200.0), edges_m, np.random.default_rng(0)
    ).positions_m.T
    assert (y == 7).sum() == 10
    assert np.abs(x).max() < 200


def test_herds_keep_constant_speed_and_turn_slowly():
    flight_config = replace(WALKING_FLIGHT, drift_m=0, solitary_fraction=1)
    _, positions = simulate_positions(flight_config, 50_000, [0, 2, 60, 62])
    early_velocities, late_velocities = (
        (positions[1] - positions[0]) / 2,
        (positions[3] - positions[2]) / 2,
    )
    assert np.quantile(np.abs(early_velocities), [0.01, 0.99]) == pytest.approx([0.3, 1], abs=0.02)
    assert np.median(np.abs(np.abs(late_velocities) - np.abs(early_velocities))) < 1e-6
    assert np.angle(late_velocities / early_velocities, deg=True).std() == pytest.approx(
        20, rel=0.15
    )


@pytest.mark.parametrize("seconds", [[0, 60], range(0, 61, 2)])
def test_drift_within_herd_is_independent_of_sampling_rate(seconds):
    population, positions = simulate_positions(WALKING_FLIGHT, 50_000, seconds)
    displacements = positions[-1] - positions[0]
    herds = [displacements[population.herds == herd] for herd in np.unique(population.herds)]
    drifts = np.concatenate([herd - herd.mean() for herd in herds if len(herd) > 20])
    assert np.sqrt(np.mean(np.abs(drifts) ** 2)) == pytest.approx(1, rel=0.15)
    points = np.column_stack([positions[-1].real, positions[-1].imag])
    assert KDTree(points).query(points, 2)[0][:, 1].min() > 0.9


def test_milling_animals_move_independently():
    population, positions = simulate_positions(replace(WALKING_FLIGHT, milling=True), 5000, [0, 10])
    displacements = (positions[1] - positions[0])[population.herds == 0]
    assert abs(displacements.mean()) < 0.3 * np.abs(displacements).mean()


def test_herds_keep_moving_within_bounds():
    _, positions = simulate_positions(replace(WALKING_FLIGHT, animals=300), 80, range(0, 601, 10))
    assert (np.maximum(np.abs(positions.real), np.abs(positions.imag)) > 80).mean() < 0.005
    assert np.median(np.abs(positions[-1] - positions[-2])) > 4


def test_density_stays_uniform_between_spaced_transects():
    _, positions = simulate_positions(
        replace(WALKING_FLIGHT, sidelap=-1, solitary_fraction=1), 200, [0, 600]
    )
    is_central = np.maximum(np.abs(positions.real), np.abs(positions.imag)) < 200 / np.sqrt(2)
    assert is_central.mean(axis=1) == pytest.approx([0.5, 0.5], abs=0.04)


def test_find_near_returns_animals_in_bounds_and_few_others():
    rng, half_range_m = np.random.default_rng(0), np.full(2, 300.0)
    population = generate_population(FlightConfig(animals=1500), half_range_m, NO_EDGES, rng)
    walk = MovementModel(FlightConfig(), population, half_range_m, 100, rng)
    nearby_indices, _ = walk.find_nearby_animals(0, np.array([(-90, -90), (90, 90)]))
    inside_indices = np.flatnonzero((np.abs(population.positions_m) < 92).all(axis=1))
    assert (
        len(inside_indices)
        and set(inside_indices) <= set(nearby_indices)
        and len(nearby_indices) < 500
    )
