"""Correct a detector's counts from a random audit of its detections and of image tiles.

The total is a two-phase difference estimator (Särndal, Swensson and Wretman 1992, chapter 9),
constrained in each stratum to agree with every review decision.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from wildsurvey.estimation.audit_variance import AuditUncertainty
from wildsurvey.review.audit_sampling import compute_inclusion_probabilities
from wildsurvey.sampling.design import SamplingDesign
from wildsurvey.values import Flags, Floats, Ints

_RULE_OF_THREE = 3
"""The 95% upper bound on the expected count of an event that a sample never observed."""
_MIN_REMAINING_SAMPLE_SIZE = 5


@dataclass(frozen=True)
class SurveyObjects:
    """Parallel arrays with one entry per detected or annotated object in a survey."""

    units: Ints
    """Index of the object's sampling unit, or -1."""
    detected_as: pd.Categorical
    """The detector's species, or null if the detector did not count the object."""
    species: pd.Categorical
    """The reviewer's species, else the detector's. Null if the object is not counted."""
    confirmed: Flags
    unsure: Flags

    @cached_property
    def reviewed_as(self) -> pd.Categorical:
        """The species of confirmed and unsure objects; null for all others."""
        codes = np.where(self.confirmed | self.unsure, self.species.codes, -1)
        return pd.Categorical.from_codes(codes, self.species.categories)

    @cached_property
    def named_rows(self) -> Ints:
        """The rows in which `reviewed_as` is not null."""
        return np.flatnonzero(self.reviewed_as.codes >= 0)

    @cached_property
    def is_detected(self) -> Flags:
        """Whether the detector counted the object."""
        return np.asarray(self.detected_as.codes >= 0)

    @cached_property
    def is_reviewed(self) -> Flags:
        """Whether the object is confirmed, unsure, or a rejected detection."""
        is_rejected = self.is_detected & (self.species.codes < 0)
        return np.asarray(self.confirmed | self.unsure | is_rejected)


@dataclass(frozen=True)
class AuditedTiles:
    """The tiles audited for missed animals, and summary weights of the remaining tiles."""

    weights: Floats
    next_key: float
    """Priority key of the first unaudited tile; infinite once all tiles are audited."""
    background_weight: float
    mean_cluster_size: float
    at_detections: Mapping[int, Sequence[float]]

    @cached_property
    def probabilities(self) -> Floats:
        """The inclusion probability of each audited tile."""
        return compute_inclusion_probabilities(self.weights, self.next_key)

    def compute_miss_bound(self, weights: Sequence[float]) -> float:
        """Return the 95% upper bound on solitary animals in tiles of `weights`, given none were
        found.
        """
        return _RULE_OF_THREE * float(
            np.mean(1 / compute_inclusion_probabilities(np.array(weights), self.next_key) - 1)
        )


@dataclass(frozen=True)
class AuditSample:
    """An audit's sample. Each array has one entry per detected or annotated object."""

    certain: Flags
    """Whether the object's inclusion probability is 1, as it was reviewed before sampling."""
    groups: Ints
    """Sampling group of a counted detection that is not `certain`, or -1."""
    sampled: Flags
    tiles: Ints
    """Index of the audited tile containing a missed animal annotated after sampling, or -1."""
    audited_tiles: AuditedTiles
    is_manual: bool = False
    """Whether the audit is a manual count, which uses tiles and no detections."""
    is_legacy: bool = False
    """Whether to use the estimator of release 0.1, which reproduces the results that it froze. It
    ignores decisions outside the sample, and caps the allowance for undetected herds.
    """


def promote_reviewed_ranges(
    audit: AuditSample, is_reviewed: Flags, confidences: Floats
) -> AuditSample:
    """Mark as certain each group's completely reviewed ranges of highest and lowest confidence.

    Membership of such a range does not depend on the sample, so the sampled detections outside it
    are still a simple random sample of the remainder. A group is unchanged if fewer than
    `_MIN_REMAINING_SAMPLE_SIZE` of them would remain.
    """
    is_promoted = np.zeros(len(is_reviewed), bool)
    for group in np.unique(audit.groups[is_reviewed & ~audit.sampled & (audit.groups >= 0)]):
        members = np.flatnonzero(audit.groups == group)
        # Only the unreviewed members with the extreme confidences bound a range.
        bounds = confidences[members[~is_reviewed[members]]]
        is_extreme = np.isin(
            confidences[members], [bounds.min(initial=np.inf), bounds.max(initial=-np.inf)]
        )
        members = members[(is_reviewed | audit.sampled)[members] | is_extreme]
        members = members[np.argsort(confidences[members], kind="stable")]
        in_range = np.zeros(len(members), bool)
        for step in (1, -1):
            is_in_run = np.logical_and.accumulate(is_reviewed[members][::step])[::step]
            # A run of only sampled detections is a result of the sample, not of further review.
            if not audit.sampled[members[is_in_run]].all():
                in_range |= is_in_run
        if audit.sampled[members[~in_range]].sum() >= _MIN_REMAINING_SAMPLE_SIZE:
            is_promoted[members[in_range]] = True
    return replace(
        audit,
        certain=audit.certain | is_promoted,
        groups=np.where(is_promoted, -1, audit.groups),
        sampled=audit.sampled & ~is_promoted,
    )


@dataclass(frozen=True, eq=False)
class CountCorrection:
    """The corrected counts of `objects`, given `audit`.

    `weights` arguments give the contribution of one animal for each of
    `objects.species.categories`. Counts are linear in `weights`, so species sum to their total.
    Nearly all objects are unreviewed, so they enter the sums only as a count per cell.
    """

    design: SamplingDesign
    objects: SurveyObjects
    audit: AuditSample

    @cached_property
    def inclusion_probabilities(self) -> Floats:
        """Each object's inclusion probability, or 0 if it is not in the audit sample."""
        audit = self.audit
        probabilities = np.append(audit.audited_tiles.probabilities, 0)[audit.tiles]
        group_sizes, sample_sizes = self._group_sizes
        probabilities[audit.sampled] = (sample_sizes / group_sizes.clip(1))[
            audit.groups[audit.sampled]
        ]
        return np.where(audit.certain, 1.0, probabilities)

    def compute_object_counts(self, weights: Floats) -> Floats:
        """Return each object's contribution to the corrected count of its unit. It can be negative,
        because truncation per object or unit would bias the total.
        """
        audit, values, rows = self.audit, self._compute_values(weights), self._sampled_rows
        groups, cells, means = audit.groups[rows], self._cells[rows], self._compute_means(values)
        residuals, sampling_weights = values[rows] - means[groups], self._sampling_weights[groups]
        if audit.is_legacy:
            counts = np.append(means, 0)[audit.groups]
            counts[rows] += sampling_weights * residuals
            counts[self._missed_rows] = self._expand_missed_values(values)
            return np.where(audit.certain, values, counts)

        # Residuals preserve the variation between units, in proportion to the unreviewed fraction.
        unreviewed_counts = self._unreviewed_counts
        unsampled_counts = self._cell_sizes - self._sum_by_cell(cells)
        residuals *= (sampling_weights - 1) * (unreviewed_counts / unsampled_counts.clip(1))[cells]
        unreviewed_means = (
            self._unreviewed_totals @ weights - self._sum_by_cell(cells, residuals)
        ) / unreviewed_counts.clip(1)
        counts = values + np.append(unreviewed_means, 0)[self._unreviewed_cells]
        counts[rows] += residuals
        counts[self._missed_rows] += self._infer_misses(values) * self._inferred_miss_fractions
        return np.asarray(counts)

    def compute_uncertainty(self, weights: Floats, object_counts: Floats) -> AuditUncertainty:
        """Return the error of `object_counts`, which is `compute_object_counts(weights)`."""
        audit, objects, tiles = self.audit, self.objects, self.audit.audited_tiles
        values, stratum_count = self._compute_values(weights), len(self.design.efforts) + 1
        reviewed_weights = weights[objects.reviewed_as.codes[values > 0]]
        max_weight = reviewed_weights.max(initial=0)
        # Converts bounds on visible animals to the scale of counts divided by availability.
        bound_weight = float(reviewed_weights.mean()) if max_weight and not audit.is_legacy else 1.0
        cell_sizes = self._cell_sizes.reshape(-1, stratum_count)
        unreviewed_counts = self._unreviewed_counts.reshape(-1, stratum_count).sum(axis=1)

        def sum_by_stratum(rows: Ints, amounts: Floats) -> Floats:
            return np.bincount(self._strata[rows], amounts, stratum_count).astype(float)

        variances, degrees_of_freedom, miss_bounds = [], [], []
        group_totals: dict[int, float] = {}
        for group in np.flatnonzero(self._group_sizes[0]).tolist():
            sample = self._sampled_rows[audit.groups[self._sampled_rows] == group]
            size, u = int(self._group_sizes[0][group]), values[sample]
            unreviewed_count = int(unreviewed_counts[group])
            max_error = math.inf if audit.is_legacy else unreviewed_count * max(max_weight, 1)
            if not u.any():
                visible_bound = _RULE_OF_THREE * (size - len(u)) / len(u)
                miss_bounds.append(min(bound_weight * visible_bound, max_error))
                continue
            group_totals[group] = size * float(u.mean())
            # One pseudo-observation of each outcome prevents zero variance in an error-free sample.
            spread = np.append(u, [0, max_weight]).var()
            variance = size * (size - len(u)) * spread / max(len(u) - 1, 1)
            sum_squares = sum_by_stratum(sample, (u - u.mean()) ** 2)
            fractions = np.maximum(cell_sizes[group] / size, sum_squares / (sum_squares.sum() or 1))
            variances.append(min(variance, max_error**2 / 4) * fractions)
            degrees_of_freedom.append(max(len(u) - 1, 1))

        has_value = values[self._missed_rows] > 0
        missed = self._missed_rows[has_value]
        tile_counts = np.zeros((len(tiles.weights), stratum_count))
        tile_cells = audit.tiles[missed], self._strata[missed]
        np.add.at(tile_counts, tile_cells, self._expand_missed_values(values)[has_value])
        is_informative = tile_counts.any(axis=1) & (tiles.probabilities < 1)

        group_totals = {
            group: total for group, total in group_totals.items() if group in tiles.at_detections
        } or dict.fromkeys(tiles.at_detections, 1.0)
        near_bound = sum(
            total * bound_weight * tiles.compute_miss_bound(tiles.at_detections[group])
            for group, total in group_totals.items()
        ) / (sum(group_totals.values()) or 1)

        cluster_size, miss_odds = tiles.mean_cluster_size, math.inf
        if len(missed) and not audit.is_legacy:
            # The number of misses in the tile of the average missed animal.
            miss_counts = np.bincount(audit.tiles[missed])
            cluster_size = max(cluster_size, float(miss_counts @ miss_counts) / len(missed))
        detected_total = object_counts[(objects.units >= 0) & objects.is_detected].sum()
        if detected_total > 0 and not audit.is_manual:
            missed_total = object_counts[(objects.units >= 0) & ~objects.is_detected].sum()
            miss_bound = missed_total + near_bound + bound_weight * _RULE_OF_THREE
            miss_odds = float(miss_bound / detected_total)
        background_bound = cluster_size * tiles.compute_miss_bound([tiles.background_weight])

        unsure_rows = np.flatnonzero(objects.unsure)
        probabilities = self.inclusion_probabilities[unsure_rows]
        unsure_values = values[unsure_rows] / np.where(
            probabilities > 0, probabilities, math.inf if audit.is_legacy else 1
        )
        return AuditUncertainty(
            group_variances=np.reshape(variances, (-1, stratum_count)),
            group_degrees_of_freedom=np.array(degrees_of_freedom, float),
            tile_counts=tile_counts[is_informative],
            tile_probabilities=tiles.probabilities[is_informative],
            unsure_bounds=sum_by_stratum(unsure_rows, unsure_values),
            near_detection_bound=math.hypot(near_bound, *miss_bounds),
            background_bound=bound_weight * background_bound,
            miss_odds=miss_odds,
            is_legacy=audit.is_legacy,
        )

    @cached_property
    def _strata(self) -> Ints:
        """Each object's stratum index. Objects in no unit form an additional, last stratum."""
        return np.append(self.design.stratum_ids, len(self.design.efforts))[self.objects.units]

    @cached_property
    def _cells(self) -> Ints:
        """Each detection's index among the (group, stratum) pairs; -1 without a group."""
        return (self.audit.groups * (len(self.design.efforts) + 1) + self._strata).clip(-1)

    @cached_property
    def _unreviewed_cells(self) -> Ints:
        """`_cells`, with -1 for reviewed objects."""
        return np.where(self.objects.is_reviewed, -1, self._cells)

    @cached_property
    def _cell_sizes(self) -> Floats:
        """Each cell's number of detections."""
        return self._sum_by_cell(self._cells)

    @cached_property
    def _unreviewed_counts(self) -> Floats:
        """Each cell's number of unreviewed detections."""
        return self._cell_sizes - self._sum_by_cell(self._cells[self.objects.is_reviewed])

    @cached_property
    def _sampled_rows(self) -> Ints:
        return np.flatnonzero(self.audit.sampled)

    @cached_property
    def _missed_rows(self) -> Ints:
        """The rows of the missed animals in audited tiles."""
        return np.flatnonzero(self.audit.tiles >= 0)

    @cached_property
    def _group_sizes(self) -> tuple[Ints, Ints]:
        """Each group's number of detections D, and its sample size m."""
        groups = self.audit.groups
        sizes = np.bincount(groups + 1)[1:]
        return sizes, np.bincount(groups[self._sampled_rows], minlength=len(sizes))

    @cached_property
    def _sampling_weights(self) -> Floats:
        """D / m for each group."""
        return np.asarray(np.divide(*np.maximum(self._group_sizes, 1)))

    @cached_property
    def _unreviewed_totals(self) -> Floats:
        """The estimated animals among the unreviewed detections, with shape (cells, species).

        It is the difference estimate less the reviewed count. Negative values are set to 0, and the
        rest, with the false positives, are rescaled to the number of unreviewed detections.
        """
        audit, objects, unreviewed_counts = self.audit, self.objects, self._unreviewed_counts
        rows = np.flatnonzero((objects.is_reviewed | audit.sampled) & (audit.groups >= 0))
        groups, cells = audit.groups[rows], self._cells[rows]
        sampling_weights = audit.sampled[rows] * self._sampling_weights[groups]
        other_counts = self._cell_sizes - self._sum_by_cell(cells)
        totals = np.zeros((len(unreviewed_counts), len(objects.species.categories)))
        for code in np.unique(objects.reviewed_as.codes[rows]).tolist():
            if code >= 0:
                values = self._compute_values(np.eye(totals.shape[1])[code])
                means = self._compute_means(values)
                differences = (sampling_weights - 1) * (values[rows] - means[groups])
                totals[:, code] = self._sum_by_cell(cells, differences)
                totals[:, code] += other_counts * means.repeat(len(self.design.efforts) + 1)
        false_positives = (unreviewed_counts - totals.sum(axis=1)).clip(0)
        totals = totals.clip(0)
        scales = unreviewed_counts / (totals.sum(axis=1) + false_positives).clip(1e-12)
        return np.asarray(totals * scales[:, None])

    @cached_property
    def _inferred_miss_fractions(self) -> Floats:
        """For each of `_missed_rows`, the fraction of the misses inferred for its species and
        stratum that is not already annotated outside the audited tiles.
        """
        audit, species_count = self.audit, len(self.objects.species.categories)
        values, rows = self._compute_values(np.ones(species_count)), self.objects.named_rows
        outside_rows = rows[
            ~audit.certain[rows] & (audit.groups[rows] < 0) & (audit.tiles[rows] < 0)
        ]
        missed_cells, outside_cells = (
            self._strata[rows] * (species_count + 1) + self.objects.reviewed_as.codes[rows] + 1
            for rows in (self._missed_rows, outside_rows)
        )
        inferred = np.bincount(missed_cells, self._infer_misses(values))
        annotated = np.bincount(outside_cells, values[outside_rows], len(inferred))
        return np.asarray(1 - annotated[missed_cells] / inferred[missed_cells].clip(1e-12)).clip(0)

    def _compute_values(self, weights: Floats) -> Floats:
        """Return each object's reviewed value: 0 if rejected or unreviewed, and half if unsure."""
        objects, rows = self.objects, self.objects.named_rows
        values = np.zeros(len(objects.units))
        values[rows] = weights[objects.reviewed_as.codes[rows]] / (1 + objects.unsure[rows])
        return values

    def _compute_means(self, values: Floats) -> Floats:
        """Return each group's sample mean of `values`."""
        rows, sample_sizes = self._sampled_rows, self._group_sizes[1]
        sums = np.bincount(self.audit.groups[rows], values[rows], len(sample_sizes))
        return np.asarray(sums / sample_sizes.clip(1))

    def _expand_missed_values(self, values: Floats) -> Floats:
        """Return value / π for each of `_missed_rows`."""
        rows, probabilities = self._missed_rows, self.audit.audited_tiles.probabilities
        return np.asarray(values[rows] / probabilities[self.audit.tiles[rows]])

    def _infer_misses(self, values: Floats) -> Floats:
        """Return the number of further misses that each of `_missed_rows` represents."""
        return np.asarray(self._expand_missed_values(values) - values[self._missed_rows]).clip(0)

    def _sum_by_cell(self, cells: Ints, amounts: Floats | None = None) -> Floats:
        """Sum `amounts`, or count the elements of `cells`, by cell. Cell -1 is ignored."""
        cell_count = len(self._group_sizes[0]) * (len(self.design.efforts) + 1)
        return np.bincount(cells + 1, amounts, cell_count + 1)[1:].astype(float)
