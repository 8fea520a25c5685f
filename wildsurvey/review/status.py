"""Decide from the review evidence whether a species' result is a count of unreviewed detections, a
minimum, or an estimate fit to quote.

The thresholds are validated by `benchmarks/guided_check.py`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, SupportsFloat

import numpy as np

from wildsurvey.estimation.intervals import EstimateLevel, SpeciesEstimate
from wildsurvey.review.correction import CountCorrection, SurveyObjects
from wildsurvey.review.population import list_category_weights, look_up_weights
from wildsurvey.species.species_list import EstimationTarget
from wildsurvey.values import UNNAMED_SPECIES, Flags, Ints

ResultStatus = Literal["unreviewed", "minimum", "estimate"]
StatusReason = Literal[
    "quotable",
    "unnamed",
    "no audit",
    "audit incomplete",
    "detector failure",
    "few animals",
    "few herds",
    "no interval",
    "imprecise",
]
MIN_CONFIRMED_COUNT = 10
MIN_HERD_COUNT = 5
"""Recall measured on fewer herds is not evidence about the other herds."""
MAX_CV = 0.35
"""Above this CV, over 5% of log-normal estimates are in error by more than a factor of two."""
MAX_UPPER_RATIO = 2.5
"""Maximum ratio of the upper confidence limit to the estimate."""
MIN_RECALL = 0.5
"""Below this recall, an unquotable result is attributed to the detector."""
_MIN_MISSED_COUNT = 5
_MIN_ANIMAL_FRACTION = 0.1


@dataclass(frozen=True, kw_only=True)
class ReviewEvidence:
    """What the review has established about one species. Counts are within the sampling units."""

    observed_count: int
    """Counted animals, reviewed or not."""
    confirmed_count: int
    reviewed_count: int
    """Reviewed objects that the detector or the reviewer assigned to the species."""
    missed_count: int
    """Confirmed animals that the detector did not count."""
    herd_count: int
    """Herds that contain a confirmed animal."""
    recall: float | None = None
    """Estimated fraction of the animals that were detected, under any label."""
    precision: float | None = None
    """Estimated fraction of the detections labelled as the species that are of that species."""
    animal_fraction: float | None = None
    """Estimated fraction of all detections, of any label, that are animals."""


@dataclass(frozen=True, kw_only=True)
class SpeciesResult:
    """The figure to report for one species or class, with its status."""

    species: str
    level: EstimateLevel
    status: ResultStatus
    reason: StatusReason
    value: float
    """By `status`: the unscaled count of detected animals, the confirmed count, or the estimate."""
    lower: float | None = None
    """The lower 95% confidence limit. Like `upper` and `cv`, None unless `is_quotable`."""
    upper: float | None = None
    cv: float | None = None
    evidence: ReviewEvidence

    @property
    def is_quotable(self) -> bool:
        """Whether `value` is an estimate fit to quote."""
        return self.status == "estimate"


def collect_evidence(
    target: EstimationTarget,
    objects: SurveyObjects,
    herd_ids: Ints,
    correction: CountCorrection | None,
) -> ReviewEvidence:
    """Return the evidence on `target`. `herd_ids` labels the herd of each confirmed object.

    Recall and precision are None without `correction`, and for a manual count.
    """
    members: Mapping[str, float] = dict.fromkeys(target.members, 1.0)
    in_units = objects.units >= 0
    is_observed = in_units & (look_up_weights(objects.species, members) > 0)
    is_predicted = in_units & (look_up_weights(objects.detected_as, members) > 0)
    is_confirmed, is_detected = is_observed & objects.confirmed, in_units & objects.is_detected
    recall = precision = animal_fraction = None
    if correction and not correction.audit.is_manual:
        weights = list_category_weights(objects.species, members)
        counts = correction.compute_object_counts(weights)
        animal_counts = correction.compute_object_counts(np.ones(len(weights)))
        recall = _compute_fraction(counts[is_detected].sum(), counts[in_units].sum())
        precision = _compute_fraction(counts[is_predicted].sum(), is_predicted.sum())
        animal_fraction = _compute_fraction(animal_counts[is_detected].sum(), is_detected.sum())
    return ReviewEvidence(
        observed_count=_count_flags(is_observed),
        confirmed_count=_count_flags(is_confirmed),
        reviewed_count=_count_flags((is_observed | is_predicted) & objects.is_reviewed),
        missed_count=_count_flags(is_confirmed & ~is_detected),
        herd_count=len(np.unique(herd_ids[is_confirmed])),
        recall=recall,
        precision=precision,
        animal_fraction=animal_fraction,
    )


def assess_result(
    target: EstimationTarget,
    evidence: ReviewEvidence,
    corrected: SpeciesEstimate | None,
    audit_state: Literal["none", "incomplete", "complete"],
) -> SpeciesResult:
    """Return the status and headline figure of `target`, given its `corrected` estimate, if any."""
    reason: StatusReason
    if target.name == UNNAMED_SPECIES:
        reason = "unnamed"
    elif audit_state != "complete" or corrected is None:
        reason = "no audit" if audit_state == "none" else "audit incomplete"
    else:
        reason = _assess_estimate(evidence, corrected)
    if reason != "quotable" and audit_state == "complete" and _is_detector_failure(evidence):
        reason = "detector failure"
    if reason == "quotable" and corrected and corrected.estimate:
        return SpeciesResult(
            species=target.name,
            level=target.level,
            status="estimate",
            reason=reason,
            value=corrected.estimate,
            lower=corrected.lower,
            upper=corrected.upper,
            cv=corrected.cv,
            evidence=evidence,
        )
    is_reviewed = evidence.reviewed_count > 0 or audit_state != "none"
    is_minimum = evidence.confirmed_count > 0 or (is_reviewed and not evidence.observed_count)
    return SpeciesResult(
        species=target.name,
        level=target.level,
        status="minimum" if is_minimum else "unreviewed",
        reason=reason,
        value=evidence.confirmed_count if is_minimum else evidence.observed_count,
        evidence=evidence,
    )


def _assess_estimate(evidence: ReviewEvidence, corrected: SpeciesEstimate) -> StatusReason:
    """Return "quotable", or the first criterion that the corrected estimate fails."""
    estimate, upper, sources = corrected.estimate, corrected.upper, corrected.sources
    is_exhaustive = upper is not None and upper == corrected.lower
    if evidence.confirmed_count < (1 if is_exhaustive else MIN_CONFIRMED_COUNT):
        return "few animals"
    if not estimate or upper is None or sources is None:
        return "no interval"
    if evidence.herd_count < MIN_HERD_COUNT and sources.unsearched > estimate:
        return "few herds"
    if (corrected.cv or 0) > MAX_CV or upper > MAX_UPPER_RATIO * estimate:
        return "imprecise"
    return "quotable"


def _is_detector_failure(evidence: ReviewEvidence) -> bool:
    """Return whether the detector misses most animals, or detects almost none but false ones."""
    has_low_recall = evidence.recall is not None and evidence.recall < MIN_RECALL
    return (has_low_recall and evidence.missed_count >= _MIN_MISSED_COUNT) or (
        evidence.confirmed_count < MIN_CONFIRMED_COUNT
        and evidence.animal_fraction is not None
        and evidence.animal_fraction < _MIN_ANIMAL_FRACTION
    )


def _compute_fraction(part: SupportsFloat, total: SupportsFloat) -> float | None:
    return min(max(float(part) / float(total), 0.0), 1.0) if float(total) > 1e-9 else None


def _count_flags(flags: Flags) -> int:
    return int(np.count_nonzero(flags))
