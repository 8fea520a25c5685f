"""The `plan` command, which generates transects and flight files."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from wildsurvey.cli import console
from wildsurvey.cli.console import print_message
from wildsurvey.errors import SurveyError
lazy from wildsurvey.estimation.intervals import SpeciesEstimate
lazy from wildsurvey.sampling.planning.flight_designs import CAMERAS, FlightDesign, Optics
lazy from wildsurvey.sampling.units.zones import read_zones
lazy from wildsurvey.workflows import planning
lazy from wildsurvey.workflows.counts import estimate_from_tables
lazy from wildsurvey.workflows.estimating import estimate_survey
lazy from wildsurvey.workflows.planning import FlightPlan
lazy from wildsurvey.workflows.surveys import open_survey

_COLUMNS = {
    "area_km2": ("km2", ",.2f"),
    "spacing_m": ("Spacing, m", ",.0f"),
    "transects": ("Transects", ",.0f"),
    "length_km": ("km", ",.1f"),
    "cover": ("Cover", ".1%"),
    "photos": ("Photos", ",.0f"),
    "minutes": ("Minutes", ",.0f"),
}


def plan(
    boundary: Annotated[Path, Argument(help="The park. Each named polygon is a stratum.")],
    out: Annotated[Path, Option(help="The folder to write to.")],
    spacing: Annotated[float | None, Option(help="Metres between transects.")] = None,
    bearing: Annotated[float, Option(help="Of the transects, in degrees from true north.")] = 0,
    seed: Annotated[int | None, Option(help="Repeat an earlier plan's random start.")] = None,
    camera: Annotated[
        str | None,
        Option(help="Part of a known camera's name, or WIDTH_PX,HEIGHT_PX,SENSOR_MM,FOCAL_MM."),
    ] = None,
    height: Annotated[float | None, Option(help="Metres above ground. Default: 100.")] = None,
    overlap: Annotated[float | None, Option(help="Percent, along a line. Default: 60.")] = None,
    speed: Annotated[float | None, Option(help="Metres a second. Default: 12.")] = None,
    battery: Annotated[float | None, Option(help="Survey minutes on one. Default: 30.")] = None,
    past_edge: Annotated[
        bool | None,
        Option(
            "--past-edge/--inside",
            help="Fly up to half a strip outside, to cover the rim in full. Default: only if "
            "--camera or --height tells the strip's width.",
        ),
    ] = None,
    earlier: Annotated[
        Path | None, Option(help="A survey folder, or a table of counts, to predict from.")
    ] = None,
    strata: Annotated[Path | None, Option(help="The strata of that table.")] = None,
    species: Annotated[str | None, Option(help="Default: the one that it saw most.")] = None,
    precision: Annotated[
        float | None, Option(help="Choose the spacings that give an SE of this percentage.")
    ] = None,
    survey: Annotated[
        Path | None, Option(help="Also make this survey folder, with the plan as its units.")
    ] = None,
) -> None:
    """Lay evenly spaced transects with a random start, and write missions for flight apps."""
    if (spacing is None) == (precision is None) or (precision is not None and not earlier):
        raise SurveyError("Give --spacing METRES, or else --precision PERCENT with --earlier.")
    zones = read_zones(boundary)
    design = planning.make_design(
        spacing_m=planning.suggest_design(zones, 0).spacing_m if spacing is None else spacing,
        seed=seed,
        bearing_deg=bearing % 360,
        past_edge=bool(camera or height) if past_edge is None else past_edge,
        camera=camera and _parse_camera(camera),
        height_m=height,
        overlap_percent=overlap,
        speed_m_s=speed,
        battery_minutes=battery,
    )
    prior_estimate = _load_prior_estimate(earlier, strata, species) if earlier else None
    if prior_estimate and precision is not None:
        design = planning.choose_spacings(zones, design, prior_estimate.strata, precision / 100)
    flight_plan = planning.plan_flight(zones, design)
    if prior_estimate:
        cv, unsampled_strata = planning.predict_precision(flight_plan, prior_estimate.strata)
        print_message(f"Expect an SE of {cv:.0%} of the estimate for {prior_estimate.species}.")
        if unsampled_strata:
            print_message(
                f"Not sampled earlier, and so taken as average: {', '.join(unsampled_strata)}."
            )
    plan_survey = open_survey(survey, create=True) if survey else None
    if plan_survey:
        planning.validate_adoption(plan_survey)
    planning.export_plan(flight_plan, out)
    if plan_survey:
        if (previous_design := planning.read_design(plan_survey)) and previous_design != design:
            print_message(f"This replaces the survey's plan of {_format_design(previous_design)}.")
        planning.adopt_plan(plan_survey, flight_plan)
    _print_plan(flight_plan)
    for note in planning.list_plan_warnings(flight_plan):
        print_message(note)


def _format_design(design: FlightDesign) -> str:
    return (
        f"--spacing {design.spacing_m:g} --bearing {design.bearing_deg:g} "
        f"--height {design.height_m:g} --seed {design.seed}"
    )


def _parse_camera(text: str) -> Any:
    """Return the `Optics` of the camera that `text` names, or its four values by field."""
    if len(values := text.split(",")) == len(Optics.model_fields):
        return dict(zip(Optics.model_fields, values, strict=True))
    if len(matching_names := [name for name in CAMERAS if text.casefold() in name.casefold()]) != 1:
        raise SurveyError(
            f"'{text}' does not name one camera. Choose from: {'; '.join(CAMERAS)}. Or give "
            "WIDTH_PX,HEIGHT_PX,SENSOR_MM,FOCAL_MM."
        )
    return CAMERAS[matching_names[0]]


def _load_prior_estimate(source: Path, strata: Path | None, species: str | None) -> SpeciesEstimate:
    """Return the estimate of `species`, or of the commonest, from a survey or count tables."""
    if strata:
        estimates = estimate_from_tables(source, strata)
    else:
        estimates = estimate_survey(open_survey(source)).estimates
    matches = [
        estimate
        for estimate in estimates
        if not species or estimate.species.casefold() == species.casefold()
    ]
    if not matches:
        raise SurveyError(
            f"{source} has no estimate of {species or 'any species'}. "
            "See what it holds with `wildsurvey estimate`."
        )
    return max(matches, key=lambda match: match.seen)


def _print_plan(flight_plan: FlightPlan) -> None:
    design = flight_plan.design
    rows = [
        [name, *(format(row[column], format_spec) for column, (_, format_spec) in _COLUMNS.items())]
        for name, row in flight_plan.strata.iterrows()
    ]
    console.print_table(["Stratum", *(heading for heading, _ in _COLUMNS.values())], rows)
    print(
        f"{100 * design.resolution_m:.1f} cm a pixel, a strip of {design.strip_m:,.0f} m, a photo "
        f"every {design.photo_step_m:,.1f} m. Batteries: {flight_plan.batteries:,}. Seed: "
        f"{design.seed}."
    )
