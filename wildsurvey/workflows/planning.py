"""Plan transects, store them as a survey's sampling units, and measure how much was flown."""

import math
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import geopandas as gpd
import pandas as pd
import shapely

from wildsurvey.errors import AreaError, SurveyError
from wildsurvey.estimation import effort
from wildsurvey.estimation.intervals import StratumEstimate
from wildsurvey.geometry.geodesy import compute_area_km2, project_to_plane_m
from wildsurvey.geometry.placement import ELLIPSOID
from wildsurvey.io.atomic_writes import FileWriter, write_files
from wildsurvey.networks.model_files import read_model_info, resolve_model_path
from wildsurvey.reporting import flight_files
from wildsurvey.reporting.maps.layers import write_geojson
from wildsurvey.reporting.missions.flight_apps import FLIGHT_APPS
from wildsurvey.reporting.tables.csv_files import format_csv
from wildsurvey.sampling.planning.coverage_gaps import find_coverage_gaps
from wildsurvey.sampling.planning.flight_designs import FlightDesign
from wildsurvey.sampling.planning.layout import generate_transects, summarise_flight_effort
from wildsurvey.sampling.unit_tables import OUTSIDE_MOSAIC_SUFFIX
from wildsurvey.sampling.units.membership import are_blocks
from wildsurvey.sampling.units.zones import clean_zones, read_zones
from wildsurvey.store.documents import read_document, write_document
from wildsurvey.store.images import read_file_signatures
from wildsurvey.store.surveys import Survey
from wildsurvey.store.units import write_units
from wildsurvey.values import WGS84
from wildsurvey.wording import format_length
from wildsurvey.workflows.results import Results, cache_in_results
from wildsurvey.workflows.surveys import set_area, translate_validation_errors

MIN_TRANSECTS = 5
"""Minimum per stratum. With fewer, the variance estimate is too imprecise for a useful interval."""
_MIN_PHOTO_INTERVAL_SECONDS = 1.0


@dataclass(frozen=True, eq=False)
class FlightPlan:
    """A flight design applied to strata (`zones`), with the resulting transect
    segments (`legs`).
    """

    design: FlightDesign
    zones: gpd.GeoDataFrame
    legs: gpd.GeoDataFrame

    @cached_property
    def strata(self) -> pd.DataFrame:
        """By stratum: area_km2, spacing_m, transects, length_km, cover, photos and minutes."""
        return summarise_flight_effort(self.legs, self.zones, self.design)

    @cached_property
    def transects(self) -> gpd.GeoDataFrame:
        """One MultiLineString per transect, with `name` and `stratum`, in the format of a survey's
        stored units.
        """
        transect_indices, names = pd.factorize(self.legs["transect"])
        lines = shapely.multilinestrings(self.legs.geometry.to_numpy(), indices=transect_indices)
        strata = self.legs.drop_duplicates("transect")["stratum"].to_numpy()
        return gpd.GeoDataFrame({"name": names, "stratum": strata}, geometry=lines, crs=WGS84)

    @property
    def coverage(self) -> float:
        """Fraction of the total area that the plan photographs."""
        areas_km2 = self.strata["area_km2"]
        return float((self.strata["cover"] * areas_km2).sum() / areas_km2.sum())

    @property
    def batteries(self) -> int:
        """Number of batteries required for the total flight time."""
        return math.ceil(float(self.strata["minutes"].sum()) / self.design.battery_minutes)


def generate_seed() -> int:
    """Return a random seed of at most six digits."""
    return secrets.randbelow(1_000_000)


def make_design(**choices: Any) -> FlightDesign:
    """Build a validated `FlightDesign` from field values. None selects the default, or a random
    `seed`.

    Raises SurveyError for an invalid value.
    """
    specified = {name: value for name, value in choices.items() if value is not None}
    with translate_validation_errors():
        return FlightDesign.model_validate({"seed": generate_seed()} | specified)


def plan_flight(boundary: str | Path | gpd.GeoDataFrame, design: FlightDesign) -> FlightPlan:
    """Generate transects over `boundary`, a polygon file or a survey's zones. Each zone name is a
    stratum.

    Raises AreaError if no transect intersects the area.
    """
    zones = read_zones(Path(boundary)) if isinstance(boundary, str | Path) else boundary
    if zones.crs != WGS84 or "name" not in zones:
        zones = clean_zones(zones)
    legs = generate_transects(zones, design)
    if legs.empty:
        raise AreaError(
            f"No transect falls in the area at a spacing of {design.spacing_m:,g} m. Narrow it."
        )
    return FlightPlan(design, zones, legs)


def choose_spacings(
    zones: gpd.GeoDataFrame,
    design: FlightDesign,
    previous_estimates: Sequence[StratumEstimate],
    target_cv: float,
) -> FlightDesign:
    """Return `design` with the stratum spacings that reach `target_cv` (SE / estimate) with minimum
    flying.
    """
    if not 0 < target_cv < math.inf:
        raise SurveyError("The target precision must be over 0, such as 20 for an SE of 20%.")
    strata = _predict_strata(previous_estimates, _measure_stratum_areas(zones))
    widths_m = pd.Series([_measure_width_m(zone, design) for zone in zones.geometry], strata.index)
    coverage = effort.allocate_effort(strata, target_cv, MIN_TRANSECTS * design.strip_m / widths_m)
    spacings_m = (design.strip_m / coverage).clip(lower=1).round(1)
    return design.model_copy(update={"stratum_spacings_m": spacings_m.to_dict()})


def predict_precision(
    plan: FlightPlan, previous_estimates: Sequence[StratumEstimate]
) -> tuple[float, list[str]]:
    """Return the predicted SE / estimate over the strata that have transects, and the names of
    those missing from `previous_estimates`.
    """
    sampled_strata = plan.strata[plan.strata["transects"] > 0]
    strata = _predict_strata(previous_estimates, sampled_strata["area_km2"])
    return effort.predict_cv(strata, sampled_strata["cover"]), list(strata.index[~strata["known"]])


def list_plan_warnings(
    plan: FlightPlan, model_resolution_m: tuple[float, float] | None = None
) -> list[str]:
    """Return user-facing warnings about `plan`. `model_resolution_m` is the detector's (finest,
    coarsest) resolution; None uses the built-in model's.
    """
    design, strata, warnings = plan.design, plan.strata, []
    _, coarsest_m = (
        model_resolution_m
        or read_model_info(resolve_model_path(None)).resolution_m
        or (0, math.inf)
    )
    transect_counts = strata["transects"]
    if empty_strata := ", ".join(strata.index[transect_counts == 0]):
        warnings.append(f"No transect falls in {empty_strata}, so it would have no estimate.")
    if undersampled_strata := ", ".join(
        strata.index[transect_counts.between(1, MIN_TRANSECTS - 1) & (strata.cover < 1)]
    ):
        warnings.append(
            f"Fewer than {MIN_TRANSECTS} transects cross {undersampled_strata}, too few for a "
            "useful interval. Narrow the spacing, or turn the lines across its short side."
        )
    if design.resolution_m > coarsest_m:
        warnings.append(
            f"The detector was trained on {100 * coarsest_m:g} cm a pixel or finer. Fly under "
            f"{design.height_m * coarsest_m / design.resolution_m:,.0f} m, or use a longer lens."
        )
    if (interval_seconds := design.photo_step_m / design.speed_m_s) < _MIN_PHOTO_INTERVAL_SECONDS:
        warnings.append(
            f"It takes a photo every {interval_seconds:.2f} s, which few cameras sustain. Fly "
            "slower or higher, or with less overlap."
        )
    if len(plan.legs) > transect_counts.sum():
        warnings.append(
            "Bays or holes in the boundary cut some transects, and the route crosses those gaps. "
            "If one is closed to flying, send the aircraft round it."
        )
    for app in FLIGHT_APPS:
        if exceeded_limit := app.find_exceeded_limit(plan.legs, design):
            warnings.append(f"There are no missions for {app.name}, because {exceeded_limit}.")
    return warnings


def list_line_files(plan: FlightPlan) -> dict[str, FileWriter]:
    """Return the writers of the plan's GeoJSON, KML, GPX and CSV files, by file name."""
    waypoints = flight_files.tabulate_waypoints(plan.legs, plan.design)
    return {
        "transects.geojson": partial(
            write_geojson, plan.legs.round({"length_m": 1}), notice="Planned transects"
        ),
        "transects.kml": partial(flight_files.write_flight_kml, plan.legs, plan.design),
        "transects.gpx": partial(flight_files.write_flight_gpx, waypoints),
        "waypoints.csv": lambda path: path.write_bytes(format_csv(waypoints, allow_bom=False)),
    }


def export_plan(plan: FlightPlan, out: str | Path) -> list[Path]:
    """Write the plan's line files and missions to the directory `out`, and return their paths.

    Missions of an earlier plan in `out` are deleted, so that none is flown by mistake. Raises
    SurveyError if a file that WildSurvey did not write would be replaced.
    """
    writers = list_line_files(plan)
    existing_missions: list[Path] = []
    for app in FLIGHT_APPS:
        writers |= app.list_mission_files(plan.legs, plan.design)
        existing_missions += Path(out).glob(f"{app.file_stem}-[0-9]*{app.file_suffix}")
    return write_files(writers, Path(out), [path.name for path in existing_missions])


def validate_adoption(survey: Survey) -> None:
    """Raise SurveyError if the survey has imagery, whose estimates a new plan would change."""
    with survey.connect() as db:
        if read_file_signatures(db, survey):
            raise SurveyError(
                f"{survey.directory.name} has imagery, and a new plan would change its estimates. "
                "Give the plan a survey of its own."
            )


def adopt_plan(survey: Survey, plan: FlightPlan) -> None:
    """Store the plan's strata as the survey area and its transects as the units. Raises SurveyError
    if the survey has imagery.
    """
    validate_adoption(survey)
    with survey.connect() as db:
        write_units(db, plan.transects)
    set_area(survey, plan.zones)
    write_document(survey, plan.design)


def read_design(survey: Survey) -> FlightDesign | None:
    """Return the most recently adopted design, or None."""
    return read_document(survey, FlightDesign)


def read_saved_plan(results: Results) -> FlightPlan | None:
    """Return the adopted plan, or None if there is none or other units have replaced it.

    The legs are the stored lines, so they are unaffected by later changes to the survey area.
    """
    design, lines = read_design(results.survey), results.unit_shapes
    if design is None or lines.empty or are_blocks(lines) or (lines["stratum"] == "").any():
        return None
    legs = lines.rename(columns={"name": "transect"}).explode(ignore_index=True)
    legs["length_m"] = [ELLIPSOID.geometry_length(line) for line in legs.geometry]
    return FlightPlan(design, results.zones, legs[["transect", "stratum", "length_m", "geometry"]])


def has_unflown_plan(results: Results) -> bool:
    """Return whether the survey has a saved plan and no imagery."""
    return results.images.empty and read_saved_plan(results) is not None


def delete_plan(survey: Survey) -> None:
    """Delete the planned transects. The design is kept, as the default for the next plan."""
    with survey.connect() as db:
        write_units(db, None)


def replace_survey_area(results: Results, area: Path | gpd.GeoDataFrame) -> None:
    """Set the survey area, and delete an unflown plan, which samples the previous area."""
    set_area(results.survey, area)
    if has_unflown_plan(results):
        delete_plan(results.survey)


def is_adopted(results: Results, plan: FlightPlan) -> bool:
    """Return whether the survey's design and units match `plan`, to about one metre."""
    stored, planned = results.unit_shapes, plan.transects
    if read_design(results.survey) != plan.design or len(stored) != len(planned):
        return False
    stored, planned = (
        shapely.bounds(transects.geometry.to_numpy()) for transects in (stored, planned)
    )
    return bool((abs((stored - planned + 180) % 360 - 180) < 1e-5).all())


def follows_design(results: Results, design: FlightDesign) -> bool:
    """Return whether the units and strata are unchanged since `design` was adopted."""
    if results.zones.empty or results.unit_shapes.empty:
        return False
    legs = generate_transects(results.zones, design)
    return not legs.empty and is_adopted(results, FlightPlan(design, results.zones, legs))


@cache_in_results("survey")
def list_unflown_transects(results: Results) -> gpd.GeoDataFrame | None:
    """Return each planned transect with its unphotographed part, or None without transects and
    photos.

    Unprocessed photos are included, so the result is available in the field before detection runs.
    """
    images = results.images
    photos = images[(images["kind"] == "photo") & images["problem"].isna()]
    photos = photos[shapely.area(photos.geometry.to_numpy()) > 0]
    if photos.empty or results.unit_shapes.empty or are_blocks(results.unit_shapes):
        return None
    return find_coverage_gaps(results.unit_shapes, photos)


def get_area_distance_warning(results: Results) -> str | None:
    """Return a warning if the survey area and the imagery are disjoint, otherwise None."""
    images = results.images.dropna(subset="longitude")
    if images.empty or results.zones.empty:
        return None
    area = results.zones.union_all()
    points = shapely.multipoints(images[["longitude", "latitude"]].to_numpy(float))
    if area.intersects(points) or images.intersects(area).any():
        return None
    start, end = shapely.get_coordinates(shapely.shortest_line(area, points))
    return (
        "The survey area lies "
        f"{format_length(math.hypot(*project_to_plane_m(end[None], start)[0]))} from the nearest "
        "imagery. Check that it is the right file, that its coordinate system is right, and that "
        "latitude and longitude are not swapped."
    )


def suggest_design(zones: gpd.GeoDataFrame, seed: int) -> FlightDesign:
    """Return a design of about twenty transects at a rounded spacing, parallel to the area's
    shorter side.
    """
    candidates = [make_design(spacing_m=200, seed=seed, bearing_deg=bearing) for bearing in (0, 90)]
    design = max(candidates, key=lambda candidate: _measure_width_m(zones.union_all(), candidate))
    spacing_m = float(f"{_measure_width_m(zones.union_all(), design) / 20:.1g}")
    return design.model_copy(update={"spacing_m": max(spacing_m, design.spacing_m)})


def _predict_strata(
    previous_estimates: Sequence[StratumEstimate], areas_km2: pd.Series
) -> pd.DataFrame:
    """Predict each zone from its earlier stratum, which may be the part outside a mosaic."""
    zone_estimates = [
        stratum
        if stratum.stratum in areas_km2.index
        else replace(stratum, stratum=stratum.stratum.removesuffix(OUTSIDE_MOSAIC_SUFFIX))
        for stratum in previous_estimates
    ]
    return effort.predict_stratum_parameters(zone_estimates, areas_km2)


def _measure_stratum_areas(zones: gpd.GeoDataFrame) -> pd.Series:
    return pd.Series(
        compute_area_km2(zones.geometry.to_numpy()), pd.Index(zones["name"], dtype=str)
    )


def _measure_width_m(zone: shapely.Geometry, design: FlightDesign) -> float:
    """Return the zone's extent perpendicular to the transects."""
    lonlat, bearing_rad = shapely.get_coordinates(zone), math.radians(design.bearing_deg)
    across_m = project_to_plane_m(lonlat, lonlat.mean(axis=0)) @ (
        math.cos(bearing_rad),
        -math.sin(bearing_rad),
    )
    return float(across_m.max() - across_m.min())
