"""Simulate surveys with an imperfect detector, as boxes without images, to test the audit."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
import shapely

from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.review.audit_sampling import order_detections, order_tiles
from wildsurvey.review.audit_tiles import (
    UNCOUNTED_GROUP,
    AuditTileGrid,
    TileWeights,
    compute_tile_weights,
    compute_uniform_tile_weights,
)
from wildsurvey.review.correction import (
    AuditedTiles,
    AuditSample,
    CountCorrection,
    SurveyObjects,
    promote_reviewed_ranges,
)
from wildsurvey.review.population import estimate_targets, make_corrected_counter
from wildsurvey.review.status import SpeciesResult, assess_result, collect_evidence
from wildsurvey.sampling.design import SamplingDesign, StratumEffort
from wildsurvey.species.species_list import list_estimation_targets
from wildsurvey.values import Flags, Floats, Ints

PHOTO_SIZE_PX = np.array([6000.0, 4000.0])
_TILE_PX = 1000.0
_SPACING_PX = 120.0
"""The position SD of a herd of n animals is this value times sqrt(n)."""
_CONFIDENCE_THRESHOLD = 0.3


@dataclass(frozen=True)
class AuditScenario:
    """Simulation parameters. The area has `transects` equal transects, of which `flown` are
    surveyed.
    """

    herds: int = 1500
    population: int | None = None
    """The exact number of animals. If given, it determines the number of herds."""
    median_herd: float = 5.0
    photos_per_transect: int = 40
    transects: int = 150
    flown: int = 30
    recall: float = 0.73
    precision: float = 0.34
    false_positives_per_photo: float = 0.0
    """False positives in addition to those that `precision` implies."""
    species_fractions: tuple[float, ...] = (1.0,)
    confusion: float = 0.0
    """Probability that a detected animal is assigned a random species."""
    clustered_misses: bool = False
    low_confidence_herd_fraction: float = 0.0
    """Fraction of herds whose boxes are all below the confidence threshold."""
    undetectable_herd_fraction: float = 0.0
    """Fraction of herds that have no boxes at any confidence."""
    reviewed_before_audit: int = 0
    reviewed_after_audit: int = 0
    """Number of highest-confidence detections that the user reviews voluntarily after the audit
    sample is drawn. `reviewed_before_audit` is the number reviewed before it is drawn.
    """
    rejected_after_audit: float = 0.0
    """Fraction of the false positives that the user finds and rejects after the sample is drawn."""
    is_manual: bool = False
    """Whether whole photos are counted manually, with no use of the detections."""


@dataclass(frozen=True)
class AuditTrial:
    """One simulated flight, its audit sampling weights, and the true total of each species."""

    scenario: AuditScenario
    truth: dict[str, int]
    objects: Mapping[str, Any]
    """Parallel arrays: `unit`, `tile`, `herd`, `group` (-1 if not counted), `confidence` and the
    true `species` (-1 for a false positive).
    """
    weights: TileWeights
    seed: int

    def estimate(self, detection_count: int, tile_count: int) -> list[SpeciesEstimate]:
        """Return each species' corrected estimate after an error-free review of the first
        `detection_count` detections and the first `tile_count` tiles.
        """
        return [estimate for estimate, _ in self.assess(detection_count, tile_count)]

    def assess(
        self, detection_count: int, tile_count: int
    ) -> list[tuple[SpeciesEstimate, SpeciesResult]]:
        """Return the estimates of `estimate`, each with its status."""
        correction = self.review(detection_count, tile_count)
        targets = list_estimation_targets(self.truth, ())[:-1]
        estimates = estimate_targets(targets, correction.design, make_corrected_counter(correction))
        assessments = []
        for target, estimate in zip(targets, estimates, strict=True):
            evidence = collect_evidence(
                target, correction.objects, self.objects["herd"], correction
            )
            assessments.append((estimate, assess_result(target, evidence, estimate, "complete")))
        return assessments

    def review(self, detection_count: int, tile_count: int) -> CountCorrection:
        """Return the correction from the review that `estimate` describes."""
        scenario, objects = self.scenario, self.objects
        predicted, species = objects["group"], objects["species"]
        groups = np.full(len(species), -1) if scenario.is_manual else predicted
        ranks = np.argsort(np.argsort(-objects["confidence"]))
        is_certain = (groups >= 0) & (ranks < scenario.reviewed_before_audit)
        chosen_count = scenario.reviewed_before_audit + scenario.reviewed_after_audit
        is_noticed = np.random.default_rng([self.seed, 1]).random(len(species)) < (
            scenario.rejected_after_audit * (species < 0)
        )
        eligible = np.flatnonzero((groups >= 0) & ~is_certain)
        order = order_detections(self.seed, eligible, groups[eligible])
        is_sampled = np.zeros(len(species), bool)
        is_sampled[eligible[order[:detection_count]]] = True

        order, keys = order_tiles(self.seed, self.weights.tiles, tile_count + 1)
        audited_tiles = AuditedTiles(
            self.weights.tiles[order[:tile_count]],
            float(np.append(keys, np.inf)[min(tile_count, len(keys))]),
            self.weights.background_weight,
            self.weights.mean_cluster_size,
            self.weights.at_detections,
        )
        positions = np.full(len(self.weights.tiles), -1)
        positions[order[:tile_count]] = np.arange(len(audited_tiles.weights))
        tile_indices = np.where((groups < 0) & (species >= 0), positions[objects["tile"]], -1)
        is_chosen = (groups >= 0) & (ranks < chosen_count)
        is_reviewed = is_chosen | is_noticed | is_sampled | (tile_indices >= 0)
        species_type = _get_species_type(tuple(self.truth))
        survey_objects = SurveyObjects(
            objects["unit"],
            pd.Categorical.from_codes(predicted, dtype=species_type),
            pd.Categorical.from_codes(
                np.where(is_reviewed, species, predicted), dtype=species_type
            ),
            is_reviewed & (species >= 0),
            np.zeros(len(species), bool),
        )
        audit = AuditSample(
            is_certain,
            np.where(is_certain, -1, groups),
            is_sampled,
            tile_indices,
            audited_tiles,
            scenario.is_manual,
        )
        return CountCorrection(
            _build_design(scenario.flown, scenario.transects),
            survey_objects,
            promote_reviewed_ranges(audit, is_reviewed, objects["confidence"]),
        )


def simulate_audit_trial(scenario: AuditScenario, seed: int) -> AuditTrial:
    """Simulate herds of log-normal size (log-SD 1), their detections and the tile weights."""
    rng, species_count = np.random.default_rng(seed), len(scenario.species_fractions)
    herd_sizes = _sample_herd_sizes(rng, scenario)
    herd_count = len(herd_sizes)
    species = rng.choice(species_count, herd_count, p=scenario.species_fractions)
    truth = {
        f"species {species_index + 1}": int(herd_sizes[species == species_index].sum())
        for species_index in range(species_count)
    }
    photo_count = scenario.flown * scenario.photos_per_transect
    herd_photo_indices = rng.integers(
        scenario.transects * scenario.photos_per_transect, size=herd_count
    )
    herd_indices = np.repeat(
        np.flatnonzero(herd_photo_indices < photo_count),
        herd_sizes[herd_photo_indices < photo_count],
    )
    offsets_px = (
        _SPACING_PX
        * np.sqrt(herd_sizes[herd_indices, None])
        * rng.normal(size=(len(herd_indices), 2))
    )
    pixels = _reflect_into_photo(
        rng.uniform(0, PHOTO_SIZE_PX, (herd_count, 2))[herd_indices] + offsets_px
    )

    herd_random_values = rng.random(herd_count)[herd_indices]
    is_undetectable = herd_random_values < scenario.undetectable_herd_fraction
    is_low_confidence = ~is_undetectable & (
        herd_random_values
        < scenario.undetectable_herd_fraction + scenario.low_confidence_herd_fraction
    )
    is_detected = rng.random(len(herd_indices)) < _compute_detection_probabilities(
        scenario, herd_sizes[herd_indices], ~is_undetectable & ~is_low_confidence
    )
    is_counted = is_detected & ~is_low_confidence & ~is_undetectable
    # Up to a third of the other missed animals get a box below the confidence threshold.
    is_weakly_detected = rng.random(len(herd_indices)) < min(scenario.recall, 1 / 3)
    has_box = ~is_undetectable & (is_detected | (~is_low_confidence & is_weakly_detected))
    predicted_species = np.where(
        rng.random(len(herd_indices)) < scenario.confusion,
        rng.integers(species_count, size=len(herd_indices)),
        species[herd_indices],
    )
    animals = _tabulate_boxes(
        rng,
        herd_photo_indices[herd_indices],
        pixels,
        np.where(is_counted, predicted_species, UNCOUNTED_GROUP),
        species[herd_indices],
    )

    false_positive_count = round(
        is_counted.sum() * (1 / scenario.precision - 1)
        + scenario.false_positives_per_photo * photo_count
    )
    # There are twice as many false positives below the threshold as above it.
    groups = np.append(
        rng.choice(species_count, false_positive_count, p=scenario.species_fractions),
        np.full(2 * false_positive_count, UNCOUNTED_GROUP),
    )
    false_positive_locations = _sample_false_positives(
        rng,
        3 * false_positive_count,
        photo_count,
        herd_photo_indices[herd_indices][is_counted],
        pixels[is_counted],
    )
    false_positives = _tabulate_boxes(
        rng, *false_positive_locations, groups, np.full(3 * false_positive_count, -1)
    )

    grid = _build_tile_grid(photo_count, scenario.is_manual)
    boxes = {name: np.append(animals[name][has_box], false_positives[name]) for name in animals}
    objects = {
        name: np.append(animals[name], false_positives[name][:false_positive_count])
        for name in animals
    }
    objects["herd"] = np.append(herd_indices, np.full(false_positive_count, -1))
    objects["unit"] = objects["image"] // scenario.photos_per_transect
    objects["tile"] = grid.find(objects["image"], np.column_stack([objects["x"], objects["y"]]))
    weights = (
        compute_uniform_tile_weights(grid)
        if scenario.is_manual
        else compute_tile_weights(grid, boxes)
    )
    return AuditTrial(scenario, truth, objects, weights, seed)


def _sample_herd_sizes(rng: np.random.Generator, scenario: AuditScenario) -> Ints:
    sizes = rng.lognormal(np.log(scenario.median_herd), 1, scenario.population or scenario.herds)
    totals = sizes.round().clip(1).astype(int).cumsum().clip(0, scenario.population)
    return np.trim_zeros(np.diff(totals, prepend=0))


def _compute_detection_probabilities(
    scenario: AuditScenario, herd_sizes: Ints, is_detectable: Flags
) -> Floats:
    """Return each animal's detection probability.

    With `clustered_misses`, the miss rate increases with herd size but has the same mean.
    """
    if not scenario.clustered_misses:
        return np.full(len(herd_sizes), scenario.recall)
    miss_weights = np.sqrt(herd_sizes)
    return np.asarray(1 - (1 - scenario.recall) * miss_weights / miss_weights[is_detectable].mean())


def _sample_false_positives(
    rng: np.random.Generator, count: int, photo_count: int, herd_photos: Ints, herd_pixels: Floats
) -> tuple[Ints, Floats]:
    """Return image indices and pixel positions: 30% near counted animals, 20% clustered, 50%
    uniform.
    """
    images, pixels = (
        rng.integers(photo_count, size=count),
        rng.uniform(0, PHOTO_SIZE_PX, (count, 2)),
    )
    location_selector = rng.random(count)
    is_clustered = (location_selector >= 0.3) & (location_selector < 0.5)
    cluster_indices = rng.integers(count // 50 + 1, size=is_clustered.sum())
    images[is_clustered], pixels[is_clustered] = images[cluster_indices], pixels[cluster_indices]
    if len(herd_photos):
        is_near = location_selector < 0.3
        animal_indices = rng.integers(len(herd_photos), size=is_near.sum())
        images[is_near], pixels[is_near] = herd_photos[animal_indices], herd_pixels[animal_indices]
    return images, _reflect_into_photo(pixels + rng.normal(0, 2 * _SPACING_PX, (count, 2)))


def _tabulate_boxes(
    rng: np.random.Generator, images: Ints, pixels: Floats, groups: Ints, species: Ints
) -> dict[str, Any]:
    """Return the columns of a table of boxes, with a higher mean confidence for true positives."""
    relative_confidence = rng.beta(np.where(species >= 0, 2, 1), 2)
    confidence = np.where(
        groups == UNCOUNTED_GROUP,
        0.1 + (_CONFIDENCE_THRESHOLD - 0.1) * relative_confidence,
        _CONFIDENCE_THRESHOLD + 0.7 * relative_confidence,
    )
    location_columns = {"image": images, "x": pixels[:, 0], "y": pixels[:, 1]}
    return location_columns | {"group": groups, "confidence": confidence, "species": species}


def _reflect_into_photo(pixels: Floats) -> Floats:
    """Reflect points that are outside the photo at its borders."""
    return np.asarray(PHOTO_SIZE_PX - np.abs(pixels % (2 * PHOTO_SIZE_PX) - PHOTO_SIZE_PX))


@lru_cache(2)
def _get_species_type(names: tuple[str, ...]) -> pd.CategoricalDtype:
    return pd.CategoricalDtype(names)


@lru_cache(2)
def _build_tile_grid(photo_count: int, is_manual: bool) -> AuditTileGrid:
    side_px = PHOTO_SIZE_PX.max() if is_manual else _TILE_PX
    return AuditTileGrid(
        np.full(photo_count, shapely.box(0, 0, *PHOTO_SIZE_PX)), np.full(photo_count, side_px)
    )


@lru_cache(2)
def _build_design(flown_transect_count: int, transect_count: int) -> SamplingDesign:
    effort = StratumEffort(
        "Survey area", float(transect_count), float(flown_transect_count), flown_transect_count
    )
    return SamplingDesign(
        np.ones(flown_transect_count), np.zeros(flown_transect_count, int), (effort,)
    )
