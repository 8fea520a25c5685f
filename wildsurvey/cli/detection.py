"""The `detect` command, which imports imagery into a survey and runs detection."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from wildsurvey import resources
from wildsurvey.cli import console
from wildsurvey.cli.console import print_message, print_progress
from wildsurvey.errors import SurveyError
lazy from wildsurvey.io.atomic_writes import validate_output_files
lazy from wildsurvey.networks.backends import describe_model, preload_detector
lazy from wildsurvey.store.surveys import Settings
lazy from wildsurvey.workflows import flights
lazy from wildsurvey.workflows.census.summed_counts import get_summed_count_note
lazy from wildsurvey.workflows.detecting import detect_animals, set_survey_model
lazy from wildsurvey.workflows.detectors import find_detector
lazy from wildsurvey.workflows.exporting import DETECTION_FILES, export_survey
lazy from wildsurvey.workflows.flights import list_flights
lazy from wildsurvey.workflows.importing import add_imagery
lazy from wildsurvey.workflows.results import MOSAIC_OVERLAP_NOTE, Results, load_results
lazy from wildsurvey.workflows.scaling import choose_scale, list_resolution_warnings
lazy from wildsurvey.workflows.summaries.contents import list_images
lazy from wildsurvey.workflows.surveys import (
    Survey,
    change_settings,
    open_survey,
    parse_species_list,
    translate_validation_errors,
)

_OptionalFloat = float | None


def detect(
    paths: Annotated[
        list[Path], Argument(help="Photos, mosaics, videos, folders or URLs.", readable=False)
    ],
    out: Annotated[Path, Option(help="The survey folder, new or to resume.")],
    model: Annotated[str | None, Option(help="A model folder or Ultralytics .pt file.")] = None,
    confidence: Annotated[_OptionalFloat, Option(help="List boxes from this up; 0 to 1.")] = None,
    scale: Annotated[
        str | None, Option(help="Enlarge images of unknown resolution by this, or 'auto'.")
    ] = None,
    species: Annotated[str | None, Option(help="A,B. Others are tallied as 'animal'.")] = None,
    scheduler: Annotated[
        str | None, Option(help="Search on this Dask scheduler's workers.")
    ] = None,
    height: Annotated[_OptionalFloat, Option(help="Metres above the ground.")] = None,
    log: Annotated[
        list[Path] | None, Option(help="A GPX track, CSV log or geo.txt. May be repeated.")
    ] = None,
    log_column: Annotated[
        list[str] | None, Option(help="FIELD=HEADING, as in height_ft=Radar. May be repeated.")
    ] = None,
    clock_offset: Annotated[
        str | None, Option(help="Camera's clock less the log's: seconds, or +3:00:12.")
    ] = None,
    tilt: Annotated[_OptionalFloat, Option(help="Degrees from straight down.")] = None,
    facing: Annotated[str | None, Option(help="left, right, forward or back.")] = None,
    strip: Annotated[
        _OptionalFloat, Option(help="Count only this many metres from the track.")
    ] = None,
    focal_length: Annotated[_OptionalFloat, Option(help="In mm. Goes with --sensor-width.")] = None,
    sensor_width: Annotated[_OptionalFloat, Option(help="The sensor's long side in mm.")] = None,
    focal_35mm: Annotated[_OptionalFloat, Option(help="The lens as its 35 mm equivalent.")] = None,
    calibration: Annotated[
        Path | None, Option(help="A lens: ODM's cameras.json, or Metashape's or OpenCV's file.")
    ] = None,
    apply_zoom: Annotated[
        bool | None, Option(help="Multiply the focal length by each photo's digital zoom.")
    ] = None,
    crop_factor: Annotated[
        _OptionalFloat, Option(help="The original photo's long side over the crop's.")
    ] = None,
    terrain: Annotated[Path | None, Option(help="A GeoTIFF of ground elevations.")] = None,
    terrain_unit: Annotated[str | None, Option(help="m or ft, for --terrain.")] = None,
    take_off: Annotated[str | None, Option(help="LATITUDE,LONGITUDE, for --terrain.")] = None,
    datum_offset: Annotated[
        _OptionalFloat, Option(help="Metres by which GPS altitude reads more than --terrain.")
    ] = None,
    trust_gps: Annotated[bool | None, Option(help="Take no position for a glitch.")] = None,
    trust_scale: Annotated[
        bool | None, Option(help="Use a scale that a log, GPS or body lengths contradict.")
    ] = None,
    crs: Annotated[
        str | None, Option(help="The coordinate system of mosaics that have none: EPSG:32736.")
    ] = None,
    override: Annotated[
        bool | None, Option(help="Flight details replace what the files say.")
    ] = None,
    all_flights: Annotated[
        bool, Option("--all-flights", help="Keep the details for every flight, now and later.")
    ] = False,
    clear_details: Annotated[
        bool, Option("--clear-details", help="First forget the details entered before.")
    ] = False,
    one_census: Annotated[
        bool,
        Option("--one-census", help="Count photos together although their dates are weeks apart."),
    ] = False,
) -> None:
    """Find the animals in imagery. An option that is left out stays as the survey has it.

    The flight details, from --height on, fill in what the files lack. They hold for the flights
    in PATHS, so run the command once for a left camera's folder and once for a right one's.
    """
    if model is None:
        # Load the model in parallel with the lazy imports, which take a similar time.
        preload_detector(resources.DEFAULT_MODEL)

    detail_options: dict[str, Any] = {
        "height_m": height,
        "logs": log or None,
        "clock_offset_s": flights.parse_clock_offset(clock_offset or ""),
        "tilt_deg": tilt,
        "facing": facing and facing.lower(),
        "strip_m": strip,
        "focal_mm": focal_length,
        "sensor_width_mm": sensor_width,
        "focal_35mm": focal_35mm,
        "calibration": calibration,
        "apply_zoom": apply_zoom,
        "crop_factor": crop_factor,
        "log_columns": flights.parse_log_columns(log_column or ()),
        "terrain": terrain,
        "terrain_unit": terrain_unit and terrain_unit.lower(),
        "trust_scale": trust_scale,
        "take_off": flights.parse_takeoff_point(take_off or ""),
        "datum_offset_m": datum_offset,
        "trust_gps": trust_gps,
        "override": override,
    }
    details = {
        name: value for name, value in detail_options.items() if clear_details or value is not None
    }
    confidence_change = {} if confidence is None else {"confidence": confidence}
    changes = (
        confidence_change
        if species is None
        else confidence_change | {"species": parse_species_list(species)}
    )
    validate_output_files(DETECTION_FILES, out)
    survey = open_survey(out, create=True)
    # Validate the settings before the slow import, but save them only once the survey has imagery.
    with translate_validation_errors():
        Settings.model_validate(changes)
    describe_model(find_detector(model))
    flights.prepare_flight_details(survey, details)
    with print_progress("Reading") as progress:
        report = add_imagery(
            survey,
            paths,
            leave_out=filter(None, [terrain]),
            one_census=one_census,
            progress=progress,
        )
    for duplicate in report.copies:
        print_message(f"{duplicate.source}: {duplicate.reason}")
    if not (report.added or report.existing or report.copies):
        console.print_skipped(report.skipped)
        raise SurveyError(f"No readable photo or mosaic is in {', '.join(map(str, paths))}.")
    if report.warning:
        print_message(report.warning)
    if model is not None:
        set_survey_model(survey, model)
    if changes:
        change_settings(survey, **changes)
    if details:
        flights.set_details(
            survey, [flights.ALL_FLIGHTS] if all_flights else report.flights, **details
        )
    if crs:
        flights.set_mosaic_crs(survey, crs)
    if scale is not None:
        _set_scale(survey, scale)
    with print_progress("Searching") as progress:
        skipped = report.skipped + detect_animals(survey, progress, scheduler)

    results = load_results(survey)
    processed_count = int(results.images["searched"].sum())
    if not processed_count:
        console.print_skipped(skipped)
        raise SurveyError("No image could be searched.")
    export_survey(survey, out, DETECTION_FILES)
    _print_warnings(results)
    print_message(
        f"Images added: {report.added:,}. Searched in all: {processed_count:,}. Results are in "
        f"{out}."
    )
    _print_species_counts(results)
    console.exit_with_skipped(skipped)


def _set_scale(survey: Survey, scale: str) -> None:
    """Store `scale`, a number, or for "auto" measure, store and print the best one."""
    if scale.lower() != "auto":
        change_settings(survey, scale=scale)
        return
    with print_progress("Trying scales") as progress:
        best_scale = choose_scale(survey, progress)
    print_message(
        f"The best scale is {best_scale}."
        if best_scale
        else "No image of unknown scale showed animals."
    )


def _print_warnings(results: Results) -> None:
    """Print each flight's summary, and the georeferencing and resolution warnings."""
    reported_errors = set()
    for flight in list_flights(results):
        georeferenced_summary = f"{flight.with_area:,} of {flight.photos:,} photos placed"
        print_message(
            f"Flight {flight.label}: {georeferenced_summary}. {flight.orientation}. "
            f"{flight.unused_entries_note}".strip()
        )
        for error_message, sources in flight.sources_by_warning.items():
            print_message("\n    ".join([f"  {error_message}", *sources]))
            reported_errors.add(error_message)
    processed_images = list_images(results).query("status == 'searched'")
    for note, count in processed_images["note"].value_counts().items():
        if note and note not in reported_errors:
            print_message(f"{count:,} of {len(processed_images):,} images. {note}")
    for warning in list_resolution_warnings(results):
        print_message(warning)
    if results.lost_to_mosaics:
        print_message(MOSAIC_OVERLAP_NOTE.format(results.lost_to_mosaics))


def _print_species_counts(results: Results) -> None:
    counts_by_species = results.animals.groupby("species")["views"].agg(["size", "sum"])
    summaries = [
        f"{species} {animal_count:,} ({detection_count:,} detection{'s' * (detection_count != 1)})"
        for species, animal_count, detection_count in counts_by_species.sort_values(
            "size", ascending=False
        ).itertuples()
    ]
    basis = "as reviewed so far" if results.objects["since"].notna().any() else "unreviewed"
    print_message(f"Animals ({basis}): {', '.join(summaries) or 'none'}.")
    if note := get_summed_count_note(results):
        print_message(note)
