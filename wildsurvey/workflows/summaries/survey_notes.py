"""User-facing caveats on a survey's estimates."""

from dataclasses import dataclass
from typing import Literal

import pandas as pd

from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.estimation.tallies import (
    OUTSIDE_AREA_LABEL,
    OUTSIDE_UNITS_LABEL,
    UNKNOWN_AREA_LABEL,
)
from wildsurvey.workflows.checking import has_outdated_audit
from wildsurvey.workflows.imagery.photo_warnings import count_skipped_thermal_frames
from wildsurvey.workflows.results import MOSAIC_OVERLAP_NOTE, Results
from wildsurvey.workflows.summaries.sampling_frame import SamplingFrame

_UNMATCHED_NOTE = (
    "The photos overlap but are not matched yet, so each piece of ground is counted from one "
    "photo. Match the photos, or run the search again, for a closer count."
)
_OUTDATED_AUDIT_NOTE = (
    "The detections or the imagery have changed since the guided check was drawn, so it no longer "
    "corrects the figures. Draw a new check; every decision is kept."
)


@dataclass(frozen=True)
class SurveyNote:
    """A caveat on a survey's estimates. Shared reports are redacted by `type`, never by `text`."""

    type: Literal["general", "coverage", "unsurveyed strata"]
    """The last two depend on how zone boundaries divide the imagery, so they can locate it."""
    text: str


def list_estimate_notes(
    results: Results, sampling_frame: SamplingFrame, headline: list[SpeciesEstimate]
) -> list[SurveyNote]:
    """Return the notes on an outdated audit, unsurveyed strata, height error and availability."""
    notes = []
    if results.review_revision and has_outdated_audit(results):
        notes.append(SurveyNote("general", _OUTDATED_AUDIT_NOTE))
    if unsurveyed_strata := [
        stratum.stratum
        for estimate in headline[:1]
        for stratum in estimate.strata
        if not stratum.units
    ]:
        text = f"Not searched, and so missing from the estimates: {', '.join(unsurveyed_strata)}."
        notes.append(SurveyNote("unsurveyed strata", text))
    percent = results.settings.height_error_percent
    if sampling_frame.area_cv and any(estimate.se for estimate in headline):
        text = (
            f"The intervals allow for a height error of {percent:g}%, "
            f"which is {100 * sampling_frame.area_cv:.1f}% of the photos' ground."
        )
        notes.append(SurveyNote("general", text))
    availability_labels = [
        f"{species.name} {species.availability:g}"
        for species in results.species_list
        if species.availability
    ]
    if availability_labels and headline:
        text = (
            "The estimates are divided by the share that can be seen: "
            f"{', '.join(availability_labels)}."
        )
        notes.append(SurveyNote("general", text))
    return notes


def list_exclusion_notes(
    results: Results, sampling_frame: SamplingFrame, zones: pd.Series
) -> list[SurveyNote]:
    """Return the notes on images and animals that the estimates exclude. `zones` has each animal's
    zone name or exclusion reason.
    """
    thermal_count = count_skipped_thermal_frames(results.images, results.settings)
    counts_by_template = {
        "Thermal frames, to which the built-in detector does not apply, and which give no count: "
        "{:,}.": thermal_count,
        "Photos with no area until a question on the Flights page is answered, and so left out of "
        "densities and estimates: {:,}.": int(results.images["is_withheld"].sum()),
        "Images not searched yet, and so left out: {:,}.": results.waiting,
        "Images that could not be read, whose ground does not count as searched: {:,}.": int(
            results.images["problem"].notna().sum() - thermal_count
        ),
        MOSAIC_OVERLAP_NOTE: results.lost_to_mosaics,
        "Animals outside the survey area, and so left out: {:,}.": int(
            (zones == OUTSIDE_AREA_LABEL).sum()
        ),
        "Animals in images of unknown area, tallied apart: {:,}. If those images overlap, an "
        "animal may be in that tally more than once.": int((zones == UNKNOWN_AREA_LABEL).sum()),
    }
    texts = [template.format(count) for template, count in counts_by_template.items() if count]
    if not results.matched and _has_overlapping_photos(results):
        texts.append(_UNMATCHED_NOTE)
    excluded_photo_count, excluded_animal_count = (
        len(results.photo_units) - len(sampling_frame.sampled_photos),
        (zones == OUTSIDE_UNITS_LABEL).sum(),
    )
    if sampling_frame.method == "sample" and (excluded_photo_count or excluded_animal_count):
        texts.append(
            "Photos in no unit, such as those in turns and on ferry legs: "
            f"{excluded_photo_count:,}. Animals outside the units, tallied apart and not scaled "
            f"up: {excluded_animal_count:,}. A total count includes them."
        )
    return [SurveyNote("general", text) for text in texts]


def _has_overlapping_photos(results: Results) -> bool:
    photos = results.footprints.geometry[results.footprints["kind"] == "photo"]
    return any(len(photos.sindex.query(shape, "intersects")) > 1 for shape in photos)
