"""Generate the methods and limitations text of a survey. It contains no positions."""

from collections.abc import Container

import pandas as pd

from wildsurvey import __version__
from wildsurvey.networks.backends import has_fingerprint
from wildsurvey.networks.model_files import resolve_model_path
from wildsurvey.review.annotations import CONFIRMED, UNREVIEWED
from wildsurvey.sampling.planning.flight_designs import get_camera_name
from wildsurvey.sampling.units.membership import are_blocks
from wildsurvey.store.runs import read_model_id
from wildsurvey.wording import format_area, format_count, format_length
from wildsurvey.workflows import planning
from wildsurvey.workflows.census.summed_counts import get_summed_count_note
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.detectors import is_run_without_detector
from wildsurvey.workflows.estimating import SurveyEstimate
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.review.status_text import format_reason
from wildsurvey.workflows.summaries.sampling_frame import build_sampling_frame

METHOD_LABELS = {"total": "Total count", "sample": "Sample count"}
_WITHHELD_NOTE = "The interval does not allow for the error of every stratum."


def describe_coverage(survey_estimate: SurveyEstimate) -> str:
    """Return a sentence giving the count method, the surveyed area and the total area."""
    area_suffix = f" of {format_area(survey_estimate.area_km2)}" if survey_estimate.area_km2 else ""
    return (
        f"{METHOD_LABELS[survey_estimate.method]}: "
        f"{format_area(survey_estimate.searched_km2)} searched{area_suffix}."
    )


def count_sampled_units(results: Results) -> int:
    """Return the number of transects or sample blocks in the survey area, each counted once."""
    parts = build_sampling_frame(results.raw).unit_parts
    return 0 if parts is None else parts["unit"][~parts["in_full"].astype(bool)].nunique()


def describe_methods(results: Results, survey_estimate: SurveyEstimate) -> list[str]:
    """Return one paragraph each on the imagery, units, detection, review and estimation, omitting
    empty ones.
    """
    paragraphs = (
        _describe_imagery(results),
        _describe_units(results, survey_estimate),
        _describe_detection(results),
        _describe_review(results),
        _describe_estimate(results, survey_estimate),
    )
    return [" ".join(sentences) for sentences in paragraphs if sentences]


def list_limitations(
    results: Results, survey_estimate: SurveyEstimate, withheld: Container[str] = ()
) -> list[str]:
    """Return the limitations of the estimates as user-facing sentences.

    For `withheld` species, notes that name a stratum are replaced, because they would disclose
    locations.
    """
    limitations = []
    if results.settings.simulated:
        limitations.append("The imagery is simulated. It shows no real place and no real animals.")
    names_by_reason: dict[str, list[str]] = {}
    for result in survey_estimate.species_results:
        if not result.is_quotable:
            names_by_reason.setdefault(format_reason(result), []).append(result.species)
    limitations += [
        f"No estimate for {', '.join(names)}. {reason}" for reason, names in names_by_reason.items()
    ]
    limitations += survey_estimate.notes
    species_by_note: dict[str, list[str]] = {}
    for entry in survey_estimate.estimates:
        must_redact = entry.species in withheld and entry.note_names_strata
        species_by_note.setdefault(_WITHHELD_NOTE if must_redact else entry.note, []).append(
            entry.species
        )
    limitations += [
        f"For {', '.join(names)}: {note}" for note, names in species_by_note.items() if note
    ]
    if imprecise_species := [
        result.species for result in survey_estimate.species_results if (result.cv or 0) > 0.3
    ]:
        limitations.append(
            f"For {', '.join(imprecise_species)}, the standard error is over 30% of the "
            "estimate. Quote the interval, not the single figure."
        )
    if not all(entry.availability for entry in results.species_list):
        limitations.append(
            "Animals that cannot be seen from above, under trees or water, are not counted unless "
            "a share that can be seen is given above."
            if any(entry.availability for entry in results.species_list)
            else "Animals that cannot be seen from above, under trees or water, are not counted."
        )
    return [*limitations, "The figures apply to the survey area on the days of the survey."]


def _describe_imagery(results: Results) -> list[str]:
    images = results.images[results.images["searched"]]
    image_counts_text = " and ".join(
        format_count(count, image_type)
        for image_type, count in images["kind"].value_counts().items()
    )
    sentences = [f"The survey searched {image_counts_text}."]
    if resolution_range := _format_range(100 * images["resolution_m"], ".1f"):
        sentences.append(f"A pixel covers {resolution_range} cm of ground.")
    heights_m = pd.Series(
        [info.camera.height_m for info in images["info"] if info.camera], dtype=float
    )
    if height_range := _format_range(heights_m, ",.0f"):
        sentences.append(f"The photos were taken from {height_range} m above the ground.")
    return sentences


def _describe_units(results: Results, survey_estimate: SurveyEstimate) -> list[str]:
    if not survey_estimate.searched_km2:
        return []
    coverage_text = f"The ground searched is {format_area(survey_estimate.searched_km2)}"
    if survey_estimate.area_km2:
        strata_text = f" in {len(results.zones)} strata" * (len(results.zones) > 1)
        coverage_fraction = survey_estimate.searched_km2 / survey_estimate.area_km2
        coverage_text += (
            f", or {coverage_fraction:.1%} of a survey area of "
            f"{format_area(survey_estimate.area_km2)}{strata_text}"
        )
    sentences, shapes = [f"{coverage_text}."], results.unit_shapes
    if survey_estimate.method == "total":
        return sentences
    is_blocks = are_blocks(shapes) or results.photo_units.empty
    unit_count = count_sampled_units(results)
    sentences.append(
        f"It is a sample of {format_count(unit_count, 'block' if is_blocks else 'transect')}."
    )
    design = planning.read_design(results.survey)
    if design and planning.follows_design(results, design):
        spacings_m = pd.Series([design.get_spacing_m(name) for name in results.zones["name"]])
        camera = get_camera_name(design.camera)
        sentences.append(
            f"They were planned {_format_range(spacings_m, ',.0f')} m apart from a random start"
            f"{f', for a {camera}' if camera else ''}."
        )
    elif shapes.empty and not is_blocks:
        sentences.append(
            "They were found from the flight's track, and are assumed to be placed without regard "
            "to the animals."
        )
    else:
        sentences.append("They are assumed to be placed without regard to the animals.")
    if (unflown_transects := planning.list_unflown_transects(results)) is not None:
        planned_m, missed_m = unflown_transects[["planned_m", "missed_m"]].sum()
        sentences.append(
            f"Of {format_length(planned_m)} of lines, {1 - missed_m / planned_m:.0%} was flown."
        )
    return sentences


def _describe_detection(results: Results) -> list[str]:
    model, raw_results = results.model, results.raw
    if is_run_without_detector(results.survey):
        return [f"The imagery was georeferenced in WildSurvey {__version__}. No detector was used."]
    with results.survey.connect() as db:
        is_built_in = has_fingerprint(resolve_model_path(None), read_model_id(db))
    custom_label = f"the detector '{model.name}'" if model.name else "a detector"
    detector_label = "its built-in detector" if is_built_in else custom_label
    sentences = [
        f"WildSurvey {__version__} searched the imagery with {detector_label}, which knows "
        f"{', '.join(model.classes)}. It kept boxes with a confidence of {results.confidence:g} "
        f"or more, and found {format_count(len(raw_results.animals), 'animal')} in "
        f"{format_count(int(raw_results.animals['views'].sum()), 'detection')}."
    ]
    if (results.footprints["kind"] == "photo").sum() > 1:
        sentences.append(
            "Overlapping photos were matched, so that an animal in several is counted once."
            if results.matched
            else "Where photos overlap, each piece of ground was counted from one photo."
        )
    if summed_count_note := get_summed_count_note(results):
        sentences.append(summed_count_note)
    return sentences


def _describe_review(results: Results) -> list[str]:
    objects = results.objects
    is_detected, verdicts = objects["detected_as"].notna(), objects["review"]
    is_decided, is_confirmed = is_detected & (verdicts != UNREVIEWED), verdicts == CONFIRMED
    audit = read_check(results)
    if not (is_decided.any() or is_confirmed.any() or audit):
        return ["Nobody has reviewed the detections."]
    summary = (
        f"The review covered {is_decided.sum():,} of those animals and confirmed "
        f"{(is_detected & is_confirmed).sum():,}, and added "
        f"{(is_confirmed & ~is_detected).sum():,} that the "
        "detector had not counted."
    )
    sentences = [] if is_run_without_detector(results.survey) else [summary]
    if audit and audit.is_manual:
        sentences.append(
            f"Every animal was counted by hand in {format_count(audit.tiles_done, 'photo')} or "
            "blocks, drawn at random in proportion to their area."
        )
    elif audit:
        sentences.append(
            f"The guided check covered {format_count(audit.detections_done, 'detection')} drawn at "
            f"random, and searched {format_count(audit.tiles_done, 'random tile')} of ground for "
            "missed animals."
        )
    return sentences


def _describe_estimate(results: Results, survey_estimate: SurveyEstimate) -> list[str]:
    if not survey_estimate.estimates:
        return []
    if survey_estimate.method == "total":
        sentences = ["The count is of the ground searched, and is not scaled up."]
    else:
        variance = "successive differences" if results.settings.successive_differences else "spread"
        sentences = [
            "Counts were scaled up in each stratum by Jolly's method II for units of unequal size "
            f"(Jolly 1969), with a variance from the {variance} between units."
        ]
    if survey_estimate.corrected and survey_estimate.is_manual:
        sentences.append(
            "The counts are those of the manual count, each divided by its photo's inclusion "
            "probability (Horvitz and Thompson 1952). They use no unreviewed detection."
        )
    elif survey_estimate.corrected:
        sentences.append(
            "The guided check corrects them for false detections, wrong species and missed "
            "animals (two-phase sampling), and its own error is in the intervals."
        )
    if any(estimate.se for estimate in survey_estimate.estimates):
        sentences.append(
            "Confidence intervals are 95%: log-normal for sampling and false detections, and gamma "
            "for missed animals (Fay and Feuer 1997). They are widened where the CV is high, and "
            "upper limits allow for undetected herds."
            if survey_estimate.corrected
            else "Confidence intervals are 95% and log-normal."
        )
    return sentences


def _format_range(values: pd.Series, format_spec: str) -> str:
    bounds = values.dropna().agg(["min", "max"]).dropna()
    return " to ".join(dict.fromkeys(format(bound, format_spec) for bound in bounds))
