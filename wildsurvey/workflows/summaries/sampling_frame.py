"""Build a survey's sampling frame: method, units and strata. It is independent
of review decisions.
"""

from dataclasses import dataclass, field
from functools import cached_property

import geopandas as gpd
import numpy as np
import pandas as pd

from wildsurvey.errors import AreaError
from wildsurvey.estimation.scale_factors import compute_height_exponent
from wildsurvey.estimation.tallies import (
    OUTSIDE_AREA_LABEL,
    OUTSIDE_UNITS_LABEL,
    UNKNOWN_AREA_LABEL,
    assign_zones,
    measure_surveyed_km2,
)
from wildsurvey.geometry.geodesy import compute_area_km2
from wildsurvey.sampling import unit_tables
from wildsurvey.sampling.design import (
    AREA_TOLERANCE,
    SamplingDesign,
    build_sampling_design,
    build_total_count_design,
)
from wildsurvey.sampling.units.membership import EXCLUDED_UNIT
from wildsurvey.sampling.units.polygons import WHOLE_AREA
from wildsurvey.store.surveys import Method
from wildsurvey.workflows.results import Results, cache_in_results

ALL_IMAGERY = "All imagery"
_ALL_OUTSIDE_NOTE = "None of the imagery is inside the survey area. Check the area's position."
_NO_UNITS_NOTE = "No photo is in any unit. Check the units' position, or bring photos back."
SamplingTables = tuple[pd.DataFrame, pd.DataFrame]


@dataclass(frozen=True, eq=False)
class SamplingFrame:
    """The method, units and strata on which a survey's estimates are based."""

    raw: Results = field(repr=False)
    method: Method
    can_sample: bool
    area_km2: float | None
    searched_km2: pd.Series
    """Surveyed area, indexed by zone."""
    unit_parts: gpd.GeoDataFrame | None
    """The intersections of units with zones. None in a total count."""
    tables: SamplingTables | None
    """The unit table and the stratum table. None if counts cannot be extrapolated."""
    notes: list[str]

    @cached_property
    def design(self) -> SamplingDesign:
        """The sampling design. Without `tables`, all imagery is one unit, so its count can still be
        corrected.
        """
        if self.tables is None:
            return build_total_count_design(ALL_IMAGERY)
        return build_sampling_design(*self.tables, self.raw.settings.successive_differences)[0]

    @cached_property
    def sampled_photos(self) -> pd.Index:
        """Ids of the photos that belong to a unit."""
        return self.raw.photo_units.index[self.raw.photo_units != EXCLUDED_UNIT]

    @cached_property
    def area_cv(self) -> float:
        """Coefficient of variation of the photographed area due to `height_error_percent`."""
        percent = self.raw.settings.height_error_percent
        if not (percent and self.method == "sample" and self.tables and len(self.sampled_photos)):
            return 0.0
        return compute_height_exponent(self.raw.footprints.loc[self.sampled_photos]) * percent / 100

    def locate_objects(self, objects: pd.DataFrame) -> pd.DataFrame:
        """Return each object's `zone` (or exclusion reason) and `unit` (index in the design, or
        -1).
        """
        locations = _locate_detected_objects(self.raw)
        added = objects[locations.index.get_indexer(objects.index) < 0]
        return pd.concat([locations, self.compute_locations(added)]).loc[objects.index]

    def compute_locations(self, objects: pd.DataFrame) -> pd.DataFrame:
        """Return the same as `locate_objects`, without using cached locations."""
        has_footprint = objects["image_id"].isin(self.raw.footprints.index)
        zones = assign_zones(objects, has_footprint, self.raw.zones)
        is_inside = (
            ~zones.isin([OUTSIDE_AREA_LABEL, UNKNOWN_AREA_LABEL]) & objects["in_range"]
        ).to_numpy()
        unit_indices = np.full(len(objects), -1)
        if self.unit_parts is not None:
            unit_indices[is_inside] = unit_tables.assign_animals_to_units(
                objects[is_inside], self.unit_parts
            )
            zones = zones.mask(is_inside & (unit_indices < 0), OUTSIDE_UNITS_LABEL)
        elif self.tables:
            unit_indices[is_inside] = pd.Index(self.tables[0]["stratum"]).get_indexer(
                zones[is_inside]
            )
        if self.tables is None:
            unit_indices = np.where(zones == OUTSIDE_AREA_LABEL, -1, 0)
        return pd.DataFrame({"zone": zones, "unit": unit_indices})


@cache_in_results("survey")
def build_sampling_frame(raw_results: Results) -> SamplingFrame:
    """Build the sampling frame. Unless the settings specify a method, transects give a sample
    count, and mosaics and blocks of adjacent flight lines give a total count.
    """
    zones, notes = raw_results.zones, []
    areas_km2 = pd.Series(
        compute_area_km2(zones.geometry.to_numpy()), zones["name"].to_numpy(), float
    )
    total_km2 = raw_results.settings.area_km2 if zones.empty else float(areas_km2.sum())
    method, can_sample = _choose_method(raw_results)

    if method == "total":
        unit_parts, surveyed_km2 = None, measure_surveyed_km2(raw_results.surveyed_area, zones)
        if tables := _tabulate_total(surveyed_km2):
            notes += _list_coverage_notes(surveyed_km2.sum(), total_km2)
        if tables and raw_results.settings.method == "sample":
            notes.append("One block of ground cannot be a sample count, so this is a total count.")
    else:
        unit_parts = split_units(raw_results)
        if raw_results.settings.successive_differences:
            unit_parts = unit_tables.sort_across_track(unit_parts)
        surveyed_km2 = unit_parts.groupby("stratum")["area_km2"].sum()
        strata_km2 = pd.Series({WHOLE_AREA: total_km2}, dtype=float) if zones.empty else areas_km2
        tables = _tabulate_sample(raw_results, unit_parts, strata_km2, notes)
    if not (surveyed_km2.sum() or raw_results.footprints.empty):
        notes.append(
            _NO_UNITS_NOTE if method == "sample" and raw_results.units.empty else _ALL_OUTSIDE_NOTE
        )
    return SamplingFrame(
        raw_results, method, can_sample, total_km2, surveyed_km2, unit_parts, tables, notes
    )


@cache_in_results("units", is_stored=True)
def split_units(raw_results: Results) -> gpd.GeoDataFrame:
    """Return the intersection of each unit with each zone, with its `stratum` and `area_km2`."""
    return unit_tables.split_units_by_zone(raw_results.units, raw_results.zones)


@cache_in_results("survey", is_stored=True)
def _locate_detected_objects(raw_results: Results) -> pd.DataFrame:
    return build_sampling_frame(raw_results).compute_locations(raw_results.objects)


def _choose_method(raw_results: Results) -> tuple[Method, bool]:
    """Return the method, and whether a sample count is possible. One unit is never a sample."""
    units, photo_units = raw_results.units, raw_results.photo_units
    has_transects = bool(units["unit"].isin(photo_units.unique()).any())
    are_all_photos_excluded = units.empty and set(raw_results.footprints["kind"]) == {"photo"}
    if raw_results.has_legacy_units:
        has_transects = bool((photo_units != EXCLUDED_UNIT).any())
    is_single_unit_sampled = raw_results.has_legacy_units and has_transects
    if not (len(units) > 1 or are_all_photos_excluded or is_single_unit_sampled):
        return "total", False
    default_method: Method = "sample" if has_transects or are_all_photos_excluded else "total"
    return raw_results.settings.method or default_method, True


def _tabulate_total(surveyed_km2: pd.Series) -> SamplingTables | None:
    """Tabulate each zone's surveyed area as a stratum with one unit that covers it."""
    strata = surveyed_km2[surveyed_km2 > 0].rename_axis("stratum").reset_index(name="area_km2")
    if strata.empty:
        return None
    return strata.assign(unit="All searched ground"), strata.assign(units_total=np.nan)


def _tabulate_sample(
    raw_results: Results, unit_parts: gpd.GeoDataFrame, strata_km2: pd.Series, notes: list[str]
) -> SamplingTables | None:
    """Return the unit and stratum tables, or None, appending any reason to `notes`."""
    if unit_parts.empty:
        return None
    if strata_km2.isna().any():
        notes.append("Give the survey area, and the counts will be scaled up to it.")
        return None
    units_total = unit_tables.count_blocks(raw_results.unit_shapes, unit_parts, raw_results.zones)
    try:
        return unit_tables.tabulate_sample(unit_parts, strata_km2, units_total)
    except AreaError as error:
        notes.append(str(error))
        return None


def _list_coverage_notes(surveyed_km2: float, area_km2: float | None) -> list[str]:
    coverage_fraction = surveyed_km2 / area_km2 if area_km2 else 1.0
    if coverage_fraction > 1 + AREA_TOLERANCE:
        return ["The survey area that was typed is smaller than the searched ground. Check it."]
    if coverage_fraction < 1 - AREA_TOLERANCE:
        return [
            f"The imagery covers {100 * coverage_fraction:.3g}% of the survey area. A total "
            f"count is never "
            "scaled up, so it says nothing of the rest."
        ]
    return []
