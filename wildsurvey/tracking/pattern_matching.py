"""Locate a herd in another photo by point-pattern matching.

Points are complex numbers, east + i·north in metres.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np
lazy from scipy.spatial import KDTree

from wildsurvey.values import Flags, Floats, Points, to_complex_points, to_xy_array

_MAX_PATCHES = 3
_PATCH_SIZE_RANGE = (10, 100)
_MAX_PEAKS = 5
_ROTATION_STEP = 0.09
_MAX_ACCUMULATOR_CELLS = 400
_MAX_FITS = 4
_REDETECTION_PROBABILITY = 0.85
"""Probability that an animal detected in one photo is also detected in the other."""
_PARTIAL_REDETECTION_PROBABILITY, _PARTIAL_FIT_PENALTY = 0.4, 4.0
_MIN_INLIER_FRACTION = 0.6
_MIN_SCORE = 2.0
_SHARP_SCORE = 5.0
_NARROW_SEARCH_M, _WIDE_SEARCH_COST = 8.0, 2.0
_PRESENCE_LIKELIHOOD_RATIO = 2.0
"""Likelihood ratio of animals being present, given that this is the same herd."""


@dataclass(frozen=True)
class MotionPrior:
    """A prior on a herd's motion between two photos. Errors are standard deviations."""

    displacement: complex
    """Displacement at constant velocity. The herd may have stopped anywhere along it."""
    error_m: float
    rotation_error: float
    jitter_m: float
    """Movement of the animals relative to each other."""
    is_in_first_frame: Callable[[Points], Flags]
    is_in_second_frame: Callable[[Points], Flags]


@dataclass(frozen=True)
class HerdAlignment:
    """A similarity transform from the first photo's ground coordinates to the second's."""

    factor: complex
    shift: complex
    jitter_m: float
    score: float
    is_sharp: bool = False
    """Whether individual positions matched, rather than only the herd's outline."""

    def transform(self, points: Points) -> Points:
        """Apply the transform to complex `points`."""
        return self.factor * points + self.shift


def compute_path_residuals_m(shifts: Points, displacements: Points | complex) -> Floats:
    """Return the distance of each complex shift from the line segment between 0 and its
    displacement.
    """
    fraction = (shifts * np.conj(displacements)).real / (np.abs(displacements) ** 2 + 1e-9)
    return np.asarray(np.abs(shifts - fraction.clip(0, 1) * displacements))


def interpolate_motion(
    herd: Points, references: Points, reference_shifts: Points, prior: MotionPrior
) -> tuple[Points, Floats]:
    """Shift each complex point of `herd` by the median shift of its nearest `references`.

    Return the new positions and their standard deviations in metres.
    """
    nearest = KDTree(to_xy_array(references)).query(to_xy_array(herd), min(5, len(references)))[1]
    positions = herd + to_complex_points(np.median(to_xy_array(reference_shifts[nearest]), axis=1))
    return positions, np.full(len(herd), prior.jitter_m)


def locate_herd(
    herd: Points, is_confident: Flags, targets: Points, prior: MotionPrior
) -> tuple[Points, Floats] | None:
    """Return each animal's complex position in the second photo and its standard deviation in
    metres.

    Return None if the herd cannot be aligned with `targets`. A cluster may be two crossing herds,
    so points that one fit leaves unexplained are fitted again. Each animal uses the fit that scores
    best for it and its neighbours.
    """
    first_fit = align_herd(herd[is_confident], targets, prior)
    if first_fit is None:
        return None
    tree = KDTree(to_xy_array(targets))
    neighbours = KDTree(to_xy_array(herd)).query(to_xy_array(herd), min(len(herd), 7))[1]
    positions, jitter_m = first_fit.transform(herd), np.full(len(herd), first_fit.jitter_m)
    best_scores, is_unmatched = np.full(len(herd), -np.inf), np.ones(len(targets), bool)
    fit: HerdAlignment | None = first_fit
    for _ in range(_MAX_FITS):
        if fit is None or (fit is not first_fit and not fit.is_sharp):
            break
        transformed = fit.transform(herd)
        distances, nearest = tree.query(to_xy_array(transformed))
        is_visible = prior.is_in_second_frame(transformed)
        match_scores = np.where(
            is_visible, np.exp(-((distances / prior.jitter_m / 1.5) ** 2) / 2), 0.4
        )
        scores = 0.7 * match_scores[neighbours].mean(axis=1) + 0.3 * match_scores
        is_better = scores > best_scores
        positions[is_better], jitter_m[is_better], best_scores[is_better] = (
            transformed[is_better],
            fit.jitter_m,
            scores[is_better],
        )
        is_unmatched[nearest[is_visible & (scores > 0.5)]] = False
        if (is_unexplained := is_confident & (best_scores < 0.39)).sum() < 5:
            break
        fit = align_herd(herd[is_unexplained], targets[is_unmatched], prior)
    return positions, jitter_m


def align_herd(herd: Points, targets: Points, prior: MotionPrior) -> HerdAlignment | None:
    """Return the best alignment of the complex points `herd` to `targets`, or None if none fits."""
    if len(herd) < 3 or len(targets) < 2:
        return None
    tree = KDTree(to_xy_array(targets))
    neighbour_distances, _ = KDTree(to_xy_array(herd)).query(to_xy_array(herd), [2, 3])
    spacing_m = float(np.median(neighbour_distances))
    fits = [
        _refine_alignment(herd, targets, tree, hypothesis, prior, spacing_m)
        for hypothesis in _propose_transforms(herd, targets, prior, spacing_m)
    ]
    best = max(filter(None, fits), key=lambda fit: fit.score, default=None)
    return best if best and best.score > _MIN_SCORE else None


def _propose_transforms(
    herd: Points, targets: Points, prior: MotionPrior, spacing_m: float
) -> Iterator[tuple[complex, complex, complex]]:
    """Yield (pivot, rotation, shift) hypotheses from Hough voting by pairs of animals.

    A heading error blurs the votes of a wide herd, so voting is done per patch.
    """
    jitter_m = min(prior.jitter_m, 0.4 * spacing_m)
    centre, radius_m = prior.displacement / 2, 4 * prior.error_m + abs(prior.displacement) / 2
    rotation_error = min(prior.rotation_error, _ROTATION_STEP / 2)
    steps = round(1.5 * (prior.rotation_error - rotation_error) / _ROTATION_STEP + 0.4)
    angles = _ROTATION_STEP * np.arange(-steps, steps + 1)
    predicted = herd + prior.displacement
    is_visible = prior.is_in_second_frame(predicted)
    unvoted = np.ones(len(herd), bool)
    # Seed from the animals predicted to be visible and nearest to the targets' centroid.
    order = np.lexsort((np.abs(predicted - targets.mean()), ~is_visible))
    for _ in range(_MAX_PATCHES):
        seed = herd[order[unvoted[order]][0]]
        seed_distances_m = np.abs(herd - seed)
        patch_size = np.clip(
            (seed_distances_m < 2 * jitter_m / rotation_error).sum(), *_PATCH_SIZE_RANGE
        )
        patch = np.argsort(seed_distances_m)[:patch_size]
        unvoted[patch] = False
        centroid = herd[patch].mean()
        blur_m = np.hypot(jitter_m, rotation_error * np.median(seed_distances_m[patch]))
        peaks = []
        for rotation in np.exp(1j * angles):
            votes = (
                (targets - rotation * (herd[patch, None] - centroid)).ravel() - centre - centroid
            )
            rotation_peaks = _find_peaks(votes[np.abs(votes) < radius_m], blur_m, spacing_m)
            peaks += [(height, rotation, shift + centre) for height, shift in rotation_peaks]
        peaks.sort(key=lambda peak: -peak[0])
        yield from (
            (complex(centroid), rotation, shift) for _, rotation, shift in peaks[:_MAX_PEAKS]
        )
        if (unvoted & is_visible).sum() < _PATCH_SIZE_RANGE[0]:
            break


def _find_peaks(votes: Points, blur_m: float, spacing_m: float) -> list[tuple[float, complex]]:
    """Return (height, shift) peaks: sharp ones for the pattern, and a broad one for the outline.

    The outline persists longer than the pattern.
    """
    if not len(votes):
        return []
    corner = complex(votes.real.min(), votes.imag.min())
    coordinates = to_xy_array(votes - corner)
    cell_m = max(blur_m, float(coordinates.max()) / _MAX_ACCUMULATOR_CELLS)
    cells = np.rint(coordinates / cell_m).astype(int)
    counts = np.zeros(cells.max(axis=0) + 1, np.float32)
    np.add.at(counts, tuple(cells.T), np.float32(1))
    sharp, broad = (
        cv2.GaussianBlur(counts, (0, 0), min(sigma_cells, 6), borderType=cv2.BORDER_CONSTANT)
        for sigma_cells in (0.9, max(2, spacing_m / cell_m))
    )
    heights = (sharp - broad) / np.sqrt(broad + 0.1)
    peaks = np.flatnonzero((heights == cv2.dilate(heights, np.ones((3, 3)))) & (heights > 0))
    peaks = np.append(peaks[heights.flat[peaks] > 0.6 * heights.max()], broad.argmax())
    east, north = np.unravel_index(peaks, counts.shape)
    ranks = np.append(heights.flat[peaks[:-1]], 0.95 * heights.max())
    return list(zip(ranks, corner + cell_m * (east + 1j * north), strict=True))


def _refine_alignment(
    herd: Points,
    target_points: Points,
    tree: KDTree,
    hypothesis: tuple[complex, complex, complex],
    prior: MotionPrior,
    spacing_m: float,
) -> HerdAlignment | None:
    """Run iterative closest point outwards from the seed (Besl and McKay 1992),
    and score the fit.
    """
    seed, factor, shift = hypothesis
    offsets, rotation_error = herd - seed, min(prior.rotation_error, 0.06)
    jitter_m = min(prior.jitter_m, 0.4 * spacing_m)
    for _ in range(5):
        distances, nearest = tree.query(to_xy_array(seed + shift + factor * offsets))
        variances = 2 * jitter_m**2 + (rotation_error * np.abs(offsets)) ** 2
        weights = np.exp(-(distances**2) / variances / 2) / variances + 1e-12
        targets = target_points[nearest] - seed
        centroid, target_centroid = (
            weights @ values / weights.sum() for values in (offsets, targets)
        )
        regularisation = prior.rotation_error**-2
        factor = (
            weights @ ((targets - target_centroid) * np.conj(offsets - centroid)) + regularisation
        ) / (weights @ np.abs(offsets - centroid) ** 2 + regularisation)
        shift, rotation_error = target_centroid - factor * centroid, rotation_error * 0.6
    fit = HerdAlignment(factor, seed + shift - factor * seed, jitter_m, 0.0)
    transformed = fit.transform(herd)
    transformed = transformed[prior.is_in_second_frame(transformed)]
    distances, nearest = tree.query(to_xy_array(transformed))
    paired = np.unique(nearest[distances < 0.7 * spacing_m])
    if len(paired) < 2:
        return None
    # Count unmatched targets adjacent to the herd that lie inside the first photo.
    herd_distances_m = KDTree(to_xy_array(transformed)).query(to_xy_array(target_points))[0]
    adjacent = target_points[
        (herd_distances_m > 0.7 * spacing_m) & (herd_distances_m < 2 * spacing_m)
    ]
    unmatched_count = int(prior.is_in_first_frame((adjacent - fit.shift) / factor).sum())
    residual = compute_path_residuals_m(
        np.array(fit.transform(herd).mean() - herd.mean()), prior.displacement
    )
    log_prior = -3 * np.log1p((residual / prior.error_m) ** 2 / 4)
    # A larger search radius gives more spurious alignments.
    log_prior -= _WIDE_SEARCH_COST * np.log1p((prior.error_m / _NARROW_SEARCH_M) ** 2)
    # A sharp fit may be partial: the other animals were missed or belong to a crossing herd.
    scores = {
        jitter_m: _compute_log_odds(
            distances, jitter_m, spacing_m, _PARTIAL_REDETECTION_PROBABILITY, 1
        )
        - _PARTIAL_FIT_PENALTY
    }
    if len(paired) >= _MIN_INLIER_FRACTION * (len(transformed) + len(paired) + unmatched_count) / 2:
        for sigma_m in (jitter_m, 0.4 * spacing_m):
            full_fit_score = _compute_log_odds(
                distances, sigma_m, spacing_m, _REDETECTION_PROBABILITY, _PRESENCE_LIKELIHOOD_RATIO
            )
            full_fit_score += unmatched_count * np.log(1 - _REDETECTION_PROBABILITY)
            scores[sigma_m] = max(full_fit_score, scores.get(sigma_m, full_fit_score))
    best_sigma_m = max(scores, key=scores.__getitem__)
    score = float(scores[best_sigma_m] + log_prior)
    return HerdAlignment(
        factor, fit.shift, best_sigma_m, score, best_sigma_m == jitter_m and score > _SHARP_SCORE
    )


def _compute_log_odds(
    distances_m: Floats,
    sigma_m: float,
    spacing_m: float,
    redetection_probability: float,
    presence_ratio: float,
) -> float:
    """Return the log odds of `distances_m` against unrelated animals of similar density."""
    density = np.exp(-((distances_m / sigma_m) ** 2) / 2) / (2 * np.pi * sigma_m**2)
    return float(
        np.log(
            1
            - redetection_probability
            + redetection_probability * density * presence_ratio * spacing_m**2
        ).sum()
    )
