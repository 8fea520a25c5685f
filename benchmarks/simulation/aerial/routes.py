"""Simulate the true path of a flight in block coordinates.

The origin is the block's centre. In metres, y is along the first line and x is to its right.
"""

import math
from dataclasses import dataclass

import numpy as np
lazy from scipy import ndimage
lazy from scipy.interpolate import CubicSpline

from benchmarks.simulation.aerial.flight_config import FlightConfig
from wildsurvey.values import Floats, Ints

_RUN_IN_S = 3.0
"""Duration of straight flight before and after each transect."""
_TRACK_PADDING_S = 5
"""Duration for which the GPS track extends before and after the flight."""


@dataclass(frozen=True)
class FlightPath:
    """Each photo's time, line number (0 in turns and ferry legs) and pose, and the true track."""

    seconds: Floats
    lines: Ints
    poses: Floats
    """x, y, height, yaw, pitch and roll at each photo."""
    track_seconds: Floats
    track_m: Floats
    """x, y and height at each whole second."""


@dataclass(frozen=True)
class _Leg:
    points_m: Floats
    """Evenly spaced."""
    duration_s: float
    line: int = 0
    photographed: bool = True


def simulate_flight_path(config: FlightConfig, rng: np.random.Generator) -> FlightPath:
    """Simulate a flight along the planned lines, with the pose noise that `config` specifies."""
    interval_s = config.step_m / config.speed_m_s
    # Start at a random fraction of a second, so that timestamp rounding contributes error.
    elapsed_s = rng.uniform()
    plan, photos = [], []
    for leg in _plan_legs(config):
        steps_m = np.gradient(leg.points_m, axis=0)
        # Shorten turns and ferry legs by 1 ms at each end, so that a line's end photos have the
        # line's course.
        inset_s = 0 if leg.line else 1e-3
        times_s = elapsed_s + np.linspace(inset_s, leg.duration_s - inset_s, len(leg.points_m))
        plan.append(np.column_stack([times_s, leg.points_m, np.arctan2(*steps_m.T)]))
        if leg.line:
            photo_offsets_s = interval_s * np.arange(config.photos_per_line)
        else:
            photo_offsets_s = np.arange(interval_s, leg.duration_s - interval_s / 2, interval_s)
        photos += [
            (elapsed_s + offset_s, leg.line) for offset_s in photo_offsets_s if leg.photographed
        ]
        elapsed_s += leg.duration_s
    seconds, lines = np.array(photos).T
    track_seconds = np.arange(-_TRACK_PADDING_S, elapsed_s + _TRACK_PADDING_S).astype(float)
    poses = _simulate_poses(config, np.vstack(plan), np.concatenate([seconds, track_seconds]), rng)
    photo_poses, track_poses = np.split(poses, [len(seconds)])
    return FlightPath(seconds, lines.astype(int), photo_poses, track_seconds, track_poses[:, :3])


def compute_block_half_size_m(config: FlightConfig) -> Floats:
    """Return half the width and half the length of the area that the planned lines span."""
    width_m = (config.lines - 1) * config.line_spacing_m + config.swath_m
    length_m = (config.photos_per_line - 1) * config.step_m + config.frame_m
    return np.array([width_m / 2, length_m / 2])


def _plan_legs(config: FlightConfig) -> list[_Leg]:
    def build_straight_leg(start: Floats, end: Floats, line: int = 0) -> _Leg:
        return _Leg(np.array([start, end]), math.dist(start, end) / config.speed_m_s, line)

    radius_m = config.line_spacing_m / 2
    # A line of one photo still needs a direction.
    half_length_m = max((config.photos_per_line - 1) * config.step_m / 2, 1e-3)
    run_in_m = _RUN_IN_S * config.speed_m_s if config.aircraft else 0
    arc_angles = np.linspace(0, math.pi, 33)
    turn_m = np.column_stack([1 - np.cos(arc_angles), np.sin(arc_angles)]) * radius_m
    turn_m = _resample_polyline(
        np.vstack([(0, 0), turn_m + np.array([0, run_in_m]), (2 * radius_m, 0)])
    )
    turn_s = max(config.turn_s, (math.pi * radius_m + 2 * run_in_m) / config.speed_m_s)
    legs = []
    for index in range(config.lines):
        flip = np.array([1, (-1) ** index])
        end = np.array([(2 * index + 1 - config.lines) * radius_m, half_length_m]) * flip
        legs.append(build_straight_leg(end * (1, -1), end, index + 1))
        if index + 1 < config.lines:
            legs.append(_Leg(end + turn_m * flip, turn_s, 0, config.photos_in_turns))
    if config.ferry_m:
        first, last = legs[0].points_m[0], legs[-1].points_m[-1]
        launch_point = first - config.ferry_m * np.array([0.8, 0.6])
        legs = [
            build_straight_leg(launch_point, first),
            *legs,
            build_straight_leg(last, launch_point),
        ]
    return legs


def _resample_polyline(points_m: Floats) -> Floats:
    cumulative_distances_m = np.concatenate([[0], np.hypot(*np.diff(points_m, axis=0).T).cumsum()])
    target_distances_m = np.linspace(0, cumulative_distances_m[-1], 64)
    return np.column_stack(
        [np.interp(target_distances_m, cumulative_distances_m, axis) for axis in points_m.T]
    )


def _simulate_poses(
    config: FlightConfig, plan: Floats, seconds: Floats, rng: np.random.Generator
) -> Floats:
    """Return the poses at `seconds`. Rows of `plan` are (time, x, y, course in radians)."""

    def sample_smooth_noise(standard_deviation: float, smoothing_s: float) -> Floats:
        knots_s = np.arange(seconds.min() - 1, seconds.max() + 2)
        padding = math.ceil(4 * smoothing_s)
        white_noise = rng.standard_normal(len(knots_s) + 2 * padding)
        smoothed_noise = ndimage.gaussian_filter1d(white_noise, smoothing_s)[padding:-padding]
        # Smoothing leaves 1 / (2 sqrt(pi) sigma) of the variance.
        scale = standard_deviation * math.sqrt(2 * math.sqrt(math.pi) * smoothing_s)
        return np.asarray(scale * CubicSpline(knots_s, smoothed_noise)(seconds))

    x, y = (np.interp(seconds, plan[:, 0], plan[:, axis]) for axis in (1, 2))
    course = np.interp(seconds, plan[:, 0], np.unwrap(plan[:, 3]))
    extrapolated_m = (seconds - np.clip(seconds, plan[0, 0], plan[-1, 0])) * config.speed_m_s
    aircraft = config.aircraft
    crab_deg = aircraft.crab_deg * np.cos(course) if aircraft else 0
    roll_deg = aircraft.roll_deg if aircraft else config.tilt_deg
    return np.column_stack(
        [
            x + extrapolated_m * np.sin(course) + sample_smooth_noise(config.track_wobble_m, 5),
            y + extrapolated_m * np.cos(course) + sample_smooth_noise(config.track_wobble_m, 5),
            config.flight_height_m * (1 + sample_smooth_noise(config.height_wobble, 5)),
            np.degrees(course) + crab_deg + sample_smooth_noise(config.yaw_wobble_deg, 2),
            sample_smooth_noise(config.tilt_deg, 1),
            sample_smooth_noise(roll_deg, 2 if aircraft else 1).clip(-3 * roll_deg, 3 * roll_deg),
        ]
    )
