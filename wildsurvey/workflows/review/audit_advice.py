"""Recommend the next audit step, and whether more review or more transects
would improve precision.
"""

from dataclasses import dataclass
from typing import Literal

from wildsurvey.review.advice import (
    ADDITIONAL_ITEM_COUNT,
    MIN_AUDITED_TILES,
    PrecisionGains,
    decompose_variance,
    predict_precision_gains,
)
from wildsurvey.wording import format_count
from wildsurvey.workflows.checking import GuidedAudit
from wildsurvey.workflows.estimating import SurveyEstimate, estimate_results

_REMEDIES = {
    "sampling": "Most of the remaining variance is between sampling units, so survey more of them.",
    "factors": "Most of the remaining variance is from the availability or the flying height, so "
    "measure that better.",
}


@dataclass(frozen=True)
class AuditRecommendation:
    """The item type to audit next, with a user-facing explanation."""

    next_item_type: Literal["detections", "tiles"] | None
    """None if more items would not narrow the interval appreciably."""
    message: str


def recommend_audit_step(audit: GuidedAudit) -> AuditRecommendation:
    """Recommend auditing more detections, auditing more tiles, or stopping.

    Stopping is never recommended before both item types reach their minimum sample size.
    """
    tile_noun = "photo" if audit.is_manual else "tile"
    if audit.stage != "enough":
        return _recommend_minimum_sample(audit, tile_noun)
    survey_estimate = estimate_results(audit.results)
    remaining_detections = len(audit.queue) - audit.detections_done
    remaining_tiles = len(audit.stored.tiles) - audit.tiles_done
    if not (remaining_detections or remaining_tiles):
        return AuditRecommendation(None, "You can stop: every drawn item is checked.")
    if survey_estimate.has_detector_failure and not survey_estimate.has_quotable_result:
        return AuditRecommendation(None, survey_estimate.advice)
    tile_shortfall = min(MIN_AUDITED_TILES - audit.tiles_done, remaining_tiles)
    if tile_shortfall > 0 and not audit.is_manual:
        return AuditRecommendation(
            "tiles", f"Go on: search {tile_shortfall:,} more tiles to measure the missed animals."
        )
    gains = predict_precision_gains(
        survey_estimate.corrected, audit.detections_done, audit.tiles_done
    )
    gains = PrecisionGains(
        gains.detections * bool(remaining_detections), gains.tiles * bool(remaining_tiles)
    )
    max_gain = max(gains.detections, gains.tiles)
    if gains.exceeds_threshold:
        is_tiles = gains.tiles > gains.detections
        return AuditRecommendation(
            "tiles" if is_tiles else "detections",
            f"Go on: {ADDITIONAL_ITEM_COUNT} more {tile_noun if is_tiles else 'detection'}s would "
            f"narrow a confidence interval by about {max_gain:.0%}.",
        )
    if sparse_names := _list_species_with_few_animals(survey_estimate):
        return AuditRecommendation(
            "tiles" if remaining_tiles else "detections",
            f"Go on: too few animals are confirmed to estimate {', '.join(sparse_names)}.",
        )
    gain_text = f"by only {max_gain:.0%}" if max_gain >= 0.005 else "very little"
    return AuditRecommendation(
        None,
        f"You can stop: {ADDITIONAL_ITEM_COUNT} more items would narrow the confidence interval "
        f"{gain_text}. {_recommend_other_effort(survey_estimate)}".strip(),
    )


def _recommend_minimum_sample(audit: GuidedAudit, tile_noun: str) -> AuditRecommendation:
    required_detections = max(audit.detections_needed - audit.detections_done, 0)
    required_tiles = max(audit.tiles_needed - audit.tiles_done, 0)
    if required_detections or not required_tiles:
        suffix = f", then search {required_tiles:,} tiles" if required_tiles else ""
        return AuditRecommendation(
            "detections", f"Check {required_detections or 'a few'} more detections{suffix}."
        )
    count_text = format_count(required_tiles, f"more {tile_noun}")
    mode_name = "Manual count" if audit.is_manual else "Check ground"
    return AuditRecommendation("tiles", f"Search {count_text} for animals, under {mode_name}.")


def _list_species_with_few_animals(survey_estimate: SurveyEstimate) -> list[str]:
    """Return the species that more review may make quotable, if none is quotable yet."""
    return [
        result.species
        for result in survey_estimate.species_results
        if result.reason in ("few animals", "few herds") and not survey_estimate.has_quotable_result
    ]


def _recommend_other_effort(survey_estimate: SurveyEstimate) -> str:
    """Return the remedy for the main species' largest variance component, unless it is review."""
    main_estimate = max(survey_estimate.estimates, key=lambda estimate: estimate.estimate or 0)
    fractions = decompose_variance(main_estimate)
    return next((text for name, text in _REMEDIES.items() if fractions.get(name, 0) > 0.5), "")
