"""Format a species' result identically for pages, commands and reports."""

from collections.abc import Sequence

from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.review.status import (
    MIN_CONFIRMED_COUNT,
    MIN_RECALL,
    ResultStatus,
    ReviewEvidence,
    SpeciesResult,
    StatusReason,
)
from wildsurvey.wording import format_count

STATUS_LABELS: dict[ResultStatus, str] = {
    "unreviewed": "Unreviewed detections",
    "minimum": "Minimum",
    "estimate": "Estimate, fit to quote",
}
_REASON_TEXTS: dict[StatusReason, str] = {
    "quotable": "Allows for false detections and missed animals.",
    "unnamed": "These have no species, so they get no estimate. Name them in Review.",
    "no audit": "False detections and missed animals are not measured. Do the guided check.",
    "audit incomplete": "The guided check or manual count has too few items. Finish it.",
    "few animals": f"An estimate needs {MIN_CONFIRMED_COUNT} confirmed animals. Continue the "
    "guided check, or count random photos by hand.",
    "few herds": "The review met too few herds, and searched too little ground, to rule out "
    "others. Search more tiles, or count random photos by hand.",
    "no interval": "The sampling units cannot give a confidence interval. Survey more of them.",
    "imprecise": "The confidence interval is too wide to quote. Review more, or survey more units.",
}
_DETECTOR_REMEDY = "Fine-tune it, or count random photos by hand."


def format_headline(result: SpeciesResult) -> str:
    """Return the headline figure, such as "623" or "at least 12"."""
    prefix = "at least " if result.status == "minimum" and result.value else ""
    return f"{prefix}{result.value:,.0f}"


def format_qualifier(result: SpeciesResult) -> str:
    """Return the phrase that must accompany the headline: its interval and CV, or its status."""
    if result.status == "unreviewed":
        return "unreviewed detection" if result.value == 1 else "unreviewed detections"
    if result.status == "minimum":
        return "confirmed; no estimate"
    if result.lower == result.upper:
        return "complete count, all reviewed"
    return _format_limits(result)


def format_interval(estimate: SpeciesEstimate) -> str:
    """Return the interval and CV of an estimate from a count table, or why it has none."""
    if estimate.lower != estimate.upper:
        return _format_limits(estimate)
    is_total_count = all(stratum.in_full for stratum in estimate.strata if stratum.units)
    return "Total count" if is_total_count else "No interval can be given"


def format_result(result: SpeciesResult) -> str:
    """Return one line with the species, its headline figure and its qualifier."""
    return f"{result.species}: {format_headline(result)} ({format_qualifier(result)})"


def format_reason(result: SpeciesResult) -> str:
    """Return the reason for the status, and the next step if the result is not quotable."""
    if result.reason == "detector failure":
        cause = _format_failure_cause(result.evidence)
        return f"The detector does not work here: {cause}. {_DETECTOR_REMEDY}"
    return _REASON_TEXTS[result.reason]


def format_advice(results: Sequence[SpeciesResult]) -> str:
    """Return which of the species-level `results` can be quoted. Unnamed animals are ignored."""
    named_results = [result for result in results if result.reason != "unnamed"] or results
    quotable_names = [result.species for result in named_results if result.is_quotable]
    failed_names = [
        result.species for result in named_results if result.reason == "detector failure"
    ]
    has_confirmed_animals = any(result.evidence.confirmed_count for result in named_results)
    if any(result.status == "unreviewed" for result in named_results) and not has_confirmed_animals:
        advice = (
            "Unreviewed detections: do not quote these figures. The detector misses some animals "
            "and mistakes other things for animals."
        )
    elif len(quotable_names) == len(named_results):
        advice = "Fit to quote: give each estimate with its confidence interval."
    elif quotable_names:
        advice = (
            f"Fit to quote, with the confidence interval: {', '.join(quotable_names)}. For other "
            "species, quote only the confirmed animals, as a minimum."
        )
    else:
        advice = "No estimate is fit to quote. Quote only the confirmed animals, as a minimum."
    if failed_names:
        advice += f" The detector does not work here for {', '.join(failed_names)}."
        advice += f" {_DETECTOR_REMEDY}"
    return advice


def format_evidence(evidence: ReviewEvidence) -> str:
    """Return the counts behind a result, such as "194 confirmed in 12 herds, of 211 seen"."""
    herds_text = f" in {format_count(evidence.herd_count, 'herd')}" * bool(evidence.herd_count)
    return (
        f"{evidence.confirmed_count:,} confirmed{herds_text}, of {evidence.observed_count:,} seen"
    )


def _format_limits(estimate: SpeciesResult | SpeciesEstimate) -> str:
    return f"95% CI {estimate.lower:,.0f} to {estimate.upper:,.0f}, CV {estimate.cv:.0%}"


def _format_failure_cause(evidence: ReviewEvidence) -> str:
    if evidence.recall is not None and evidence.recall < MIN_RECALL:
        return f"it finds about {evidence.recall:.0%} of these animals"
    return f"about {evidence.animal_fraction:.0%} of its detections are animals"
