"""Simulate the movement of a population during a flight."""

import math

import numpy as np

from benchmarks.simulation.aerial.flight_config import FlightConfig
from benchmarks.simulation.wildlife.populations import Population, separate_positions
from wildsurvey.values import Floats, Ints

_HEADING_SD_PER_MINUTE = math.radians(20)
_MAX_RETURN_TURN_PER_S = math.radians(4)
_LOOK_AHEAD_S = 20.0
"""A herd that would leave the block within this time starts to turn back."""
_STEP_S = 2.0
_DRIFT_TIME_CONSTANT_S = 600.0
"""Time constant of the decay of drift, which keeps a herd cohesive during a long flight."""
_CLEARANCE_BODY_LENGTHS = 0.8
_VISIBILITY_MARGIN_M = 5.0
"""Maximum distance outside a photo at which an animal, its shadow or a collision affects it."""


class MovementModel:
    """Animal positions as a function of non-decreasing time.

    Groups (herds, or individuals if `config.milling`) advance in time steps. Drift within a group
    is sampled only when a photo is near, so the cost per photo barely depends on population size.
    """

    def __init__(
        self,
        config: FlightConfig,
        population: Population,
        half_range_m: Floats,
        duration_s: float,
        rng: np.random.Generator,
    ) -> None:
        self._config, self._rng, self._time_s = config, rng, 0.0
        animal_count = len(population.herds)
        self._groups = np.arange(animal_count) if config.milling else population.herds
        group_sizes = np.bincount(self._groups)
        self._members = np.split(np.arange(animal_count), group_sizes.cumsum()[:-1])
        sums_m = [np.bincount(self._groups, axis) for axis in population.positions_m.T]
        self._centres_m = np.column_stack(sums_m) / group_sizes[:, None]
        self._offsets_m = population.positions_m - self._centres_m[self._groups]
        self._drifts_m, self._drift_times_s = np.zeros((animal_count, 2)), np.zeros(animal_count)
        self._clearances_m = _CLEARANCE_BODY_LENGTHS * population.lengths_m
        self._extents_m = np.zeros_like(self._centres_m)
        np.maximum.at(self._extents_m, self._groups, np.abs(self._offsets_m))
        self._drift_sd_m = 0.0
        if config.walk_m_s:
            self._drift_sd_m = config.drift_m * math.sqrt(
                min(duration_s, _DRIFT_TIME_CONSTANT_S / 2) / 120
            )
        self._limits_m = np.broadcast_to(half_range_m, self._centres_m.shape)
        if config.covers_block:
            inside_m = half_range_m - self._extents_m - 2 * self._drift_sd_m
            self._limits_m = np.maximum(inside_m, np.abs(self._centres_m))
        self._speeds_m_s = config.walk_m_s * rng.uniform(0.3, 1, (len(group_sizes), 1))
        self._headings = self._choose_headings(duration_s)
        self._bearing_offsets_deg = rng.normal(0, 15 if config.walk_m_s else 45, animal_count)

    def find_nearby_animals(self, time_s: float, corners_m: Floats) -> tuple[Ints, Floats]:
        """Advance to `time_s` and return the animals in or near the bounding box of `corners_m`.

        Returns their indices and rows of (x, y, bearing in degrees). `time_s` must not decrease.
        """
        if self._config.walk_m_s:
            step_count = math.ceil((time_s - self._time_s) / _STEP_S)
            for _ in range(step_count):
                self._advance_groups((time_s - self._time_s) / step_count)
            self._time_s = time_s
        min_m, max_m = (
            corners_m.min(axis=0) - _VISIBILITY_MARGIN_M,
            corners_m.max(axis=0) + _VISIBILITY_MARGIN_M,
        )
        distances_m = np.abs(self._centres_m - (min_m + max_m) / 2) - self._extents_m
        is_near = distances_m < (max_m - min_m) / 2 + 5 * self._drift_sd_m
        groups = np.flatnonzero(is_near[:, 0] & is_near[:, 1])
        animal_indices = np.concatenate(
            [np.empty(0, int), *(self._members[group] for group in groups)]
        )
        positions_m = (
            self._centres_m[self._groups[animal_indices]] + self._offsets_m[animal_indices]
        )
        if self._config.walk_m_s:
            positions_m = self._apply_drift(animal_indices, positions_m)
        bearings_deg = (
            np.degrees(self._headings[self._groups[animal_indices]])
            + self._bearing_offsets_deg[animal_indices]
        )
        return animal_indices, np.column_stack([positions_m, bearings_deg])

    def _choose_headings(self, duration_s: float) -> Floats:
        """Sample random headings. In a total count, select the candidate with
        the least overshoot.
        """
        candidate_count = 6 if self._config.covers_block and not self._config.milling else 1
        headings = self._rng.uniform(0, 2 * math.pi, (candidate_count, len(self._centres_m)))
        ends_m = self._centres_m + _compute_unit_vectors(headings) * self._speeds_m_s * duration_s
        overshoot_m = np.maximum(np.abs(ends_m) - self._limits_m, 0).sum(axis=2)
        return np.take_along_axis(headings, overshoot_m.argmin(axis=0)[None], axis=0).ravel()

    def _advance_groups(self, step_s: float) -> None:
        heading_sd = _HEADING_SD_PER_MINUTE * math.sqrt(step_s / 60)
        self._headings += self._rng.normal(0, heading_sd, len(self._headings))
        velocities_m_s = _compute_unit_vectors(self._headings) * self._speeds_m_s
        self._centres_m += velocities_m_s * step_s
        if self._config.covers_block:
            predicted_m = self._centres_m + velocities_m_s * _LOOK_AHEAD_S
            is_leaving = (np.abs(predicted_m) > self._limits_m).any(axis=1)
            turn_to_centre = (
                np.arctan2(*-self._centres_m[is_leaving].T) - self._headings[is_leaving]
            )
            max_turn = _MAX_RETURN_TURN_PER_S * step_s
            self._headings[is_leaving] += ((turn_to_centre + np.pi) % (2 * np.pi) - np.pi).clip(
                -max_turn, max_turn
            )
        else:
            # Reflection at the range boundary, which is outside all photos, keeps the density
            # uniform.
            is_leaving = (np.abs(self._centres_m) > self._limits_m) & (
                self._centres_m * velocities_m_s > 0
            )
            self._headings = np.arctan2(*np.where(is_leaving, -velocities_m_s, velocities_m_s).T)
        self._centres_m = self._centres_m.clip(-self._limits_m, self._limits_m)

    def _apply_drift(self, animal_indices: Ints, base_positions_m: Floats) -> Floats:
        """Apply an Ornstein-Uhlenbeck step since each animal's last update, and
        resolve collisions.
        """
        decay = np.exp(
            (self._drift_times_s[animal_indices] - self._time_s) / _DRIFT_TIME_CONSTANT_S
        )[:, None]
        deviations_m = self._config.drift_m * np.sqrt((1 - decay**2) * _DRIFT_TIME_CONSTANT_S / 240)
        drifts_m = self._rng.normal(decay * self._drifts_m[animal_indices], deviations_m)
        positions_m = separate_positions(
            base_positions_m + drifts_m, self._clearances_m[animal_indices], max_iterations=8
        )
        self._drifts_m[animal_indices], self._drift_times_s[animal_indices] = (
            positions_m - base_positions_m,
            self._time_s,
        )
        return positions_m


def _compute_unit_vectors(headings: Floats) -> Floats:
    return np.stack([np.sin(headings), np.cos(headings)], axis=-1)
