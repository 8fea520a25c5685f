"""Withhold the areas and stratum figures that would locate animals within a grid cell."""

from dataclasses import dataclass, replace

import numpy as np

from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.geometry.geodesy import compute_area_km2
from wildsurvey.reporting import generalisation
from wildsurvey.reporting.maps.map_data import MapData
from wildsurvey.workflows.covers import read_report_settings
from wildsurvey.workflows.estimating import SurveyEstimate, estimate_results
from wildsurvey.workflows.reports.shared_maps import list_withheld_species
from wildsurvey.workflows.results import Results

_MAX_DIVIDED_CELL_FRACTION = 0.5
"""Sampled strata are withheld if one divided cell has this fraction of a species' animals."""
_UNSURVEYED_STRATA_NOTE = "Some strata were not searched, and are missing from the estimates."


@dataclass(frozen=True)
class DisclosedEstimate:
    """The parts of a survey's estimate that a report may contain."""

    survey_estimate: SurveyEstimate
    is_exact: bool
    has_areas: bool
    """False if stratum areas and densities are withheld."""
    species_without_strata: set[str]
    """The species and classes for which no stratum may be named."""


def disclose_estimate(results: Results, map_data: MapData) -> DisclosedEstimate:
    """Return the figures that disclose no more than the cells of `map_data`.

    What is withheld depends on which cells are occupied, not on positions within them.
    """
    survey_estimate = estimate_results(results)
    withheld = list_withheld_species(results, read_report_settings(results.survey))
    if map_data.exact or results.zones.empty:
        return DisclosedEstimate(survey_estimate, map_data.exact, True, withheld)
    zones, units = results.zones.geometry.to_numpy(), results.units
    is_small_zone = generalisation.flag_small_zones(zones, map_data.cell_deg)
    blocks = units.geometry[units["in_full"].astype(bool) | (survey_estimate.method == "total")]
    if any(
        generalisation.has_patch_near_boundary(shapes, zones, map_data.cell_deg)
        for shapes in (zones[is_small_zone], blocks.to_numpy())
    ):
        return DisclosedEstimate(
            _remove_clipped_areas(results, survey_estimate, bool(is_small_zone.any())),
            is_exact=False,
            has_areas=False,
            species_without_strata=withheld | {target.name for target in survey_estimate.targets},
        )
    is_divided = generalisation.flag_divided_cells(
        map_data.cells.geometry.to_numpy(), zones[~is_small_zone], map_data.tolerance_deg
    )
    for target, estimate in zip(survey_estimate.targets, survey_estimate.headline, strict=False):
        counts = map_data.counts.filter(list(target.members)).sum(axis=1).to_numpy()
        if _can_locate_by_stratum(estimate, counts[is_divided], counts.sum()):
            withheld.add(target.name)
    return DisclosedEstimate(survey_estimate, False, True, withheld)


def _can_locate_by_stratum(
    estimate: SpeciesEstimate, divided_cell_counts: np.ndarray, total_count: float
) -> bool:
    """Return whether the strata of `estimate` show on which side of a boundary a herd lies.

    Total counts show it for any herd. A sampled stratum's estimate shows it for a dominant one.
    """
    max_count = divided_cell_counts.max(initial=0)
    has_total_counts = sum(stratum.in_full for stratum in estimate.strata) > 1
    return bool(
        max_count and (has_total_counts or max_count >= _MAX_DIVIDED_CELL_FRACTION * total_count)
    )


def _remove_clipped_areas(
    results: Results, survey_estimate: SurveyEstimate, has_small_zones: bool
) -> SurveyEstimate:
    """Replace the surveyed area with that of all imagery, and remove the values and notes that
    depend on how a zone boundary divides it.
    """
    return replace(
        survey_estimate,
        searched_km2=float(compute_area_km2(results.surveyed_area)),
        area_km2=None if has_small_zones else survey_estimate.area_km2,
        headline=[replace(entry, density_km2=None) for entry in survey_estimate.headline],
        typed_notes=[
            note if note.type == "general" else replace(note, text=_UNSURVEYED_STRATA_NOTE)
            for note in survey_estimate.typed_notes
            if note.type in ("general", "unsurveyed strata")
        ],
    )
