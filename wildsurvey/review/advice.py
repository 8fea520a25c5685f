"""Predict how much further auditing would narrow a corrected estimate's confidence interval."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.values import UNNAMED_SPECIES

ADDITIONAL_ITEM_COUNT = 100
"""Number of additional audited items for which the gain is predicted."""
MIN_AUDITED_TILES = 200
"""Minimum tiles to audit. With few misses found, stopping earlier biases the estimate 1% low."""
_MIN_GAIN = 0.05
_MIN_SPECIES_FRACTION = 0.1
"""Species below this fraction of the total are ignored when predicting gains."""


@dataclass(frozen=True)
class PrecisionGains:
    """Relative reduction in interval width from `ADDITIONAL_ITEM_COUNT` more
    detections or tiles.
    """

    detections: float
    tiles: float

    @property
    def exceeds_threshold(self) -> bool:
        """Whether either gain is large enough to justify continuing the audit."""
        return max(self.detections, self.tiles) >= _MIN_GAIN


def predict_precision_gains(
    estimates: Sequence[SpeciesEstimate], detection_count: int, tile_count: int
) -> PrecisionGains:
    """Return the largest gains among the main species, given the numbers of items audited."""
    estimates = [
        estimate
        for estimate in estimates
        if estimate.level == "species" and estimate.species != UNNAMED_SPECIES
    ]
    total = sum(estimate.estimate or 0 for estimate in estimates)
    detection_scale, tile_scale = (
        count / (count + ADDITIONAL_ITEM_COUNT) for count in (detection_count, tile_count)
    )
    gains = [
        (_predict_gain(estimate, detection_scale, 1), _predict_gain(estimate, 1, tile_scale))
        for estimate in estimates
        if (estimate.estimate or 0) >= _MIN_SPECIES_FRACTION * total
    ]
    return PrecisionGains(*map(max, zip((0.0, 0.0), *gains, strict=True)))


def decompose_variance(estimate: SpeciesEstimate) -> dict[str, float]:
    """Return the fractions of the variance due to `sampling`, `detections`, `misses` and `factors`.

    The result is empty if `estimate` has no error sources or no standard error.
    """
    if not (estimate.sources and estimate.se):
        return {}
    names = ("sampling", "detections", "misses")
    fractions = {name: (getattr(estimate.sources, name) / estimate.se) ** 2 for name in names}
    return fractions | {"factors": max(round(1 - sum(fractions.values()), 9), 0.0)}


def _predict_gain(estimate: SpeciesEstimate, detection_scale: float, tile_scale: float) -> float:
    """Return the relative reduction in interval width if the variances from detections and from
    tiles are multiplied by the two scales. The bound on undetected herds scales as the latter.
    """
    sources, value, se = estimate.sources, estimate.estimate, estimate.se
    lower, upper = estimate.lower, estimate.upper
    if not (sources and value and upper) or se is None or lower is None or lower == upper:
        return 0.0
    variance_reduction = (1 - detection_scale) * sources.detections**2
    variance_reduction += (1 - tile_scale) * sources.misses**2
    se_scale = math.sqrt(max(1 - variance_reduction / se**2, 0)) if se else 1.0
    base_margin = upper - value - sources.untraced
    allowance = math.sqrt(max((upper - value) ** 2 - base_margin**2, 0))
    upper_margin = math.hypot(
        se_scale * base_margin, min(allowance, tile_scale * sources.unsearched)
    )
    return 1 - (se_scale * (value - lower) + upper_margin) / (upper - lower)
