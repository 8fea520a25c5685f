"""The tables of the report's technical annex: design, detector performance and estimates."""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd
import shapely

from wildsurvey.estimation.intervals import EstimateStatistics, StratumEstimate
from wildsurvey.geometry.geodesy import project_to_plane_m
from wildsurvey.geometry.placement import ELLIPSOID
from wildsurvey.reporting.report import Report
from wildsurvey.sampling.units.membership import are_blocks
from wildsurvey.store.decisions import read_decisions
from wildsurvey.wording import format_number
from wildsurvey.workflows.covers import find_survey_dates
from wildsurvey.workflows.estimating import SurveyEstimate
from wildsurvey.workflows.reports.disclosure import DisclosedEstimate
from wildsurvey.workflows.reports.methods import count_sampled_units
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.review.status_text import STATUS_LABELS

_REFERENCES = {
    "Fay and Feuer 1997": "Fay, M. P. and Feuer, E. J. (1997). Confidence intervals for directly "
    "standardized rates: a method based on the gamma distribution. Statistics in Medicine 16, "
    "791-801.",
    "Horvitz and Thompson 1952": "Horvitz, D. G. and Thompson, D. J. (1952). A generalization of "
    "sampling without replacement from a finite universe. Journal of the American Statistical "
    "Association 47, 663-685.",
    "Jolly 1969": "Jolly, G. M. (1969). Sampling methods for aerial censuses of wildlife "
    "populations. East African Agricultural and Forestry Journal 34 (special issue), 46-49.",
}
"""Full references, by the citation that the methods text uses."""
_WITHHELD_AREAS_NOTE = (
    "The areas of strata, and densities, are withheld: a small site lies near a boundary, and they "
    "would show where. The survey's workbook has them."
)
_MIN_STRATUM_KM2 = 1e-5
"""A smaller stratum is a sliver between the edge of the imagery and that of a zone."""


def add_design_tables(report: Report, results: Results, disclosed: DisclosedEstimate) -> None:
    """Add the strata with their sampling intensity, and the flight parameters that are known."""
    report.add_section("Survey design")
    survey_estimate = disclosed.survey_estimate
    strata = survey_estimate.headline[0].strata if survey_estimate.headline else ()
    is_sample = survey_estimate.method == "sample"
    has_transects = is_sample and not (are_blocks(results.unit_shapes) or results.photo_units.empty)
    if not disclosed.has_areas:
        report.add_text(_WITHHELD_AREAS_NOTE, "note")
    elif strata := tuple(entry for entry in strata if entry.area_km2 >= _MIN_STRATUM_KM2):
        unit_counts = [None if entry.in_full or not is_sample else entry.units for entry in strata]
        rows = [
            _format_strata(entry.stratum, [entry], unit_count)
            for entry, unit_count in zip(strata, unit_counts, strict=True)
        ]
        total_unit_count = count_sampled_units(results)
        if len(rows) > 1:
            rows.append(_format_strata("All strata", strata, total_unit_count or None))
        unit_heading = "Transects" if has_transects else "Blocks"
        headings = ["Stratum", "Area, km²", unit_heading, "Surveyed, km²", "Sampling intensity"]
        report.add_table(headings, rows, label_column_count=1)
        if sum(filter(None, unit_counts)) > total_unit_count:
            report.add_text(
                f"{unit_heading} that cross strata are counted in each, and once in the total.",
                "note",
            )
    parameters = _list_parameters(results, has_transects)
    report.add_table(["Parameter", "Value"], list(parameters.items()), label_column_count=2)


def add_review_table(report: Report, survey_estimate: SurveyEstimate) -> None:
    """Add each species' status, review counts, and the detector's measured recall and precision."""
    rows = [
        [
            result.species,
            STATUS_LABELS[result.status],
            *map(format_number, (evidence.observed_count, evidence.confirmed_count)),
            *map(_format_percentage, (evidence.recall, evidence.precision)),
        ]
        for result in survey_estimate.species_results
        if (evidence := result.evidence).observed_count or evidence.reviewed_count
    ]
    if not rows:
        return
    report.add_section("Review and detector performance")
    headings = ["Species", "Status", "Seen", "Confirmed", "Recall", "Precision"]
    report.add_table(headings, rows, label_column_count=2)
    report.add_text(
        "Recall is the proportion of the visible animals that the detector found, under any name. "
        "Precision is the proportion of the detections given a species' name that are of that "
        "species. Both are estimated from the guided check's random sample.",
        "note",
    )


def add_estimate_table(report: Report, disclosed: DisclosedEstimate) -> None:
    """Add the quotable estimates by species and stratum. Other species have only their counts.

    A shared report has no counts by stratum, because with the counts by cell they would show on
    which side of a boundary a herd lies.
    """
    survey_estimate, rows, names_without_strata = disclosed.survey_estimate, [], []
    for estimate in survey_estimate.headline:
        result = survey_estimate.get_result(estimate.species)
        if result is None or not estimate.seen:
            continue
        rows.append([estimate.species, "All", *_format_statistics(estimate, result.is_quotable)])
        if estimate.species in disclosed.species_without_strata:
            names_without_strata += [estimate.species] * result.is_quotable
        elif len(estimate.strata) > 1 and (result.is_quotable or disclosed.is_exact):
            for stratum in estimate.strata:
                count, *statistics = _format_statistics(stratum, result.is_quotable)
                rows.append(["", stratum.stratum, count * disclosed.is_exact, *statistics])
    if not rows:
        return
    report.add_section("Estimates")
    headings = ["Species", "Stratum", "Seen", "Estimate", "SE", "CV", "95% limits", "Per km²"]
    report.add_table(headings, rows, label_column_count=2)
    report.add_text(
        "Only estimates that are fit to quote are given. Fitness is judged for a species over all "
        "strata, so a single stratum's estimate can be much less precise.",
        "note",
    )
    if names_without_strata and disclosed.has_areas and len(survey_estimate.headline[0].strata) > 1:
        report.add_text(
            f"Strata are withheld for {', '.join(names_without_strata)}, because they would "
            "locate the animals more closely than the map does.",
            "note",
        )


def describe_carcass_ratios(results: Results, survey_estimate: SurveyEstimate) -> list[str]:
    """Return a sentence for each species that has a carcass class and a quotable estimate.

    The ratio is carcasses / (carcasses + live animals), from the corrected estimates.
    """
    estimates = {entry.species: entry for entry in survey_estimate.corrected}
    sentences = []
    for result in survey_estimate.species_results:
        names = [
            entry.name
            for entry in results.species_list
            if entry.is_carcass and entry.parent == result.species and entry.name in estimates
        ]
        if names and result.is_quotable:
            dead_count = sum(estimates[name].estimate or 0 for name in names)
            sentences.append(
                f"{result.species}: carcass ratio {dead_count / (dead_count + result.value):.1%} "
                f"(dead of dead and live), from {sum(estimates[name].seen for name in names):,} "
                "seen dead."
            )
    return sentences


def add_references(report: Report, paragraphs: Sequence[str]) -> None:
    """Add the references that `paragraphs` cite, if there are any."""
    text = " ".join(paragraphs)
    if references := [reference for key, reference in _REFERENCES.items() if key in text]:
        report.add_section("References")
        report.add_list(references)


def _format_strata(
    name: str, strata: Sequence[StratumEstimate], unit_count: int | None
) -> list[str]:
    area_km2 = sum(stratum.area_km2 for stratum in strata)
    surveyed_km2 = sum(stratum.sampled_km2 for stratum in strata)
    return [
        name,
        _format_km2(area_km2),
        "total count" if unit_count is None else f"{unit_count:,}",
        _format_km2(surveyed_km2),
        f"{surveyed_km2 / area_km2:.1%}",
    ]


def _list_parameters(results: Results, has_transects: bool) -> dict[str, str]:
    images = results.images[results.images["searched"]]
    photo_infos = [info for info in images["info"] if info.camera]
    with results.survey.connect() as db:
        reviewers = sorted(set(read_decisions(db)["reviewer"].dropna()) - {""})
    cameras = pd.Series(
        f"{info.width} × {info.height} px"  # noqa: RUF001
        + (f", {info.camera.focal_mm:.3g} mm lens" if info.camera.focal_mm else "")
        for info in photo_infos
    )
    parameters = {
        "Dates": " to ".join(dict.fromkeys(map(str, find_survey_dates(results) or ()))),
        "Camera": "; ".join(cameras.value_counts().index[:3]),
        "Height above ground, median": _format_median(
            [info.camera.height_m for info in photo_infos], "{:,.0f} m"
        ),
        "Ground speed, median": _format_median(_measure_speeds_m_s(images), "{:.1f} m/s"),
        "Effective strip width, median": _format_median(
            _measure_strip_widths_m(results) if has_transects else [], "{:,.0f} m"
        ),
        "Ground resolution, median": _format_median(100 * images["resolution_m"], "{:.1f} cm"),
        "Confidence threshold": f"{results.confidence:g}",
        "Reviewers": ", ".join(reviewers),
    }
    return {name: value for name, value in parameters.items() if value}


def _measure_speeds_m_s(images: pd.DataFrame) -> list[float]:
    """Return the ground speed between consecutive photos of each flight."""
    columns = ["longitude", "latitude", "seconds"]
    speeds_m_s: list[float] = []
    for _, photos in images.dropna(subset=columns).groupby(["flight", "serial"]):
        longitudes, latitudes, seconds = photos.sort_values("seconds")[columns].to_numpy(float).T
        distances_m = ELLIPSOID.inv(longitudes[:-1], latitudes[:-1], longitudes[1:], latitudes[1:])
        intervals_s = np.diff(seconds)
        speeds_m_s += list(distances_m[2][intervals_s > 0] / intervals_s[intervals_s > 0])
    return speeds_m_s


def _measure_strip_widths_m(results: Results) -> list[float]:
    """Return each transect's surveyed area divided by its length."""
    widths_m = []
    for shape in results.units.geometry[~results.units["in_full"].astype(bool)]:
        if shape.area:
            lonlat = shapely.get_coordinates(shape)
            shape_m = shapely.set_coordinates(shape, project_to_plane_m(lonlat, lonlat[0]))
            corners_m = shapely.get_coordinates(shapely.oriented_envelope(shape_m))
            widths_m.append(shape_m.area / np.hypot(*np.diff(corners_m, axis=0).T).max())
    return widths_m


def _format_median(values: Sequence[float | None] | pd.Series, template: str) -> str:
    valid_values = pd.Series(values, dtype=float).dropna()
    return "" if valid_values.empty else template.format(valid_values.median())


def _format_km2(area_km2: float) -> str:
    return f"{area_km2:,.1f}" if area_km2 >= 10 else f"{area_km2:#.3g}"


def _format_density(density_km2: float | None) -> str:
    """Return at least three significant digits, because real densities are often below 0.1."""
    if not density_km2 or density_km2 >= 99.5:
        return format_number(density_km2)
    return format_number(density_km2, 2 - math.floor(math.log10(density_km2)))


def _format_percentage(fraction: float | None) -> str:
    return "-" if fraction is None else f"{fraction:.0%}"


def _format_statistics(estimate: EstimateStatistics, is_quotable: bool) -> list[str]:
    if not is_quotable:
        return [format_number(estimate.seen), *["-"] * 5]
    limits = f"{format_number(estimate.lower)} to {format_number(estimate.upper)}"
    return [
        *map(format_number, (estimate.seen, estimate.estimate)),
        format_number(estimate.se, int(0 < (estimate.se or 0) < 10)),
        _format_percentage(estimate.cv),
        "-" if estimate.upper is None else limits,
        _format_density(estimate.density_km2),
    ]
