"""The `traps` command, which imports camera-trap data and exports records and visits."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from wildsurvey.cli import console
from wildsurvey.cli.console import print_message, print_progress
from wildsurvey.errors import ModelError, SurveyError, TableError
lazy from wildsurvey.io.atomic_writes import validate_output_files
lazy from wildsurvey.species import speciesnet
lazy from wildsurvey.species.regions import list_region_species
lazy from wildsurvey.store.surveys import Survey
lazy from wildsurvey.traps.detection import detectors
lazy from wildsurvey.values import Skipped
lazy from wildsurvey.workflows.surveys import open_survey
lazy from wildsurvey.workflows.traps import (
    exporting,
    importing,
    naming,
    searching,
    species_models,
    stations,
)
lazy from wildsurvey.workflows.traps.results import Study, change_trap_settings, load_study

_MISSING_TIME_MESSAGE = (
    "It has no capture time, so it is in no visit. Enter one in the app, under Stations."
)
_MISSING_SPECIES_MODEL_MESSAGE = (
    "No species model is installed. Add --download-speciesnet, or --download-model for ConvNeXt."
)
_ALTERNATIVE_REMEDIES = {
    "station": ["--station NAME if every row is from one station"],
    "file": ["--column file= if no column names the photos"],
}


def traps(
    paths: Annotated[
        list[Path],
        Argument(help="Folders or zips of photos, packages, or tables.", readable=False),
    ],
    out: Annotated[Path, Option(help="The survey folder, new or to resume.")],
    gap: Annotated[
        float | None, Option(help="Minutes after which a new visit starts. At first 8.")
    ] = None,
    download_model: Annotated[
        bool, Option("--download-model", help="Download the missing models.")
    ] = False,
    download_megadetector: Annotated[
        bool, Option("--download-megadetector", help="Fetch MegaDetector from GitHub.")
    ] = False,
    download_speciesnet: Annotated[
        bool, Option("--download-speciesnet", help="Install SpeciesNet, and name species with it.")
    ] = False,
    region: Annotated[
        str | None,
        Option(help="Name visits from a built-in list: europe, africa or north-america."),
    ] = None,
    species: Annotated[
        list[str] | None, Option(help="Name visits from these species. Repeatable.")
    ] = None,
    model: Annotated[str | None, Option(help="Your own model folder or .pt file.")] = None,
    dates: Annotated[
        Literal["day-first", "month-first", "year-first"] | None,
        Option(help="For dates that could be read in several orders."),
    ] = None,
    column: Annotated[
        list[str] | None,
        Option(help="ROLE=HEADING for a table's column, such as station=Plot. Repeatable."),
    ] = None,
    station: Annotated[
        str, Option(help="The station of every row, in a table that names none.")
    ] = "",
    species_folders: Annotated[
        bool | None, Option(help="Whether the last folders are species. By default it is guessed.")
    ] = None,
    time_zone: Annotated[
        str | None, Option(help="For deployments with none: UTC+2 or Europe/Berlin.")
    ] = None,
    scheduler: Annotated[
        str | None, Option(help="Run detection on this Dask scheduler's workers.")
    ] = None,
    export_all: Annotated[
        bool, Option("--all", help="Also write Excel, Camtrap DP and detection histories.")
    ] = False,
) -> None:
    """Turn camera-trap photos or tables into records.csv and visits.csv."""
    input_paths = {path.resolve() for path in paths}
    for output_path in (out / name for name in exporting.TRAP_EXPORTS):
        if output_path.resolve() in input_paths:
            raise SurveyError(f"{output_path} would be overwritten. Choose another --out.")
    validate_output_files(exporting.TRAP_EXPORTS if export_all else exporting.MAIN_FILES, out)
    options = importing.ImportOptions(dates, _parse_column_options(column or []), station.strip())
    species_list = dict.fromkeys(species or [], "") | (
        list_region_species(region) if region else {}
    )
    survey = open_survey(out, create=True)
    if species_list:
        naming.set_species_list(survey, species_list)
    if gap is not None:
        change_trap_settings(survey, gap_minutes=gap)
    if model is not None:
        searching.choose_trap_model(survey, model)
    plan = importing.plan_import(survey, paths, by_species=species_folders)
    for card in (card for cards in plan.cards for card in cards):
        label = f", species {card.species}" if card.species else ""
        print_message(f"{card.folder or card.deployment}: station {card.station}{label}")
    try:
        with print_progress("Reading") as progress:
            report = importing.run_import(survey, plan, options=options, progress=progress)
    except importing.DateOrderError as error:
        remedies = [f"--dates {order}" for order in error.choices]
        raise TableError(f"{error} Add {' or '.join(remedies)}.") from error
    except importing.UnknownColumnError as error:
        remedies = [f"--column {error.role}=HEADING"] if error.choices else []
        remedies += _ALTERNATIVE_REMEDIES.get(error.role, [])
        raise TableError(f"{error} Add {', or '.join(remedies)}.") from error
    if not (report.added or report.existing or report.deployments):
        console.print_skipped(report.skipped)
        raise SurveyError(f"No trap photo or table can be read in {', '.join(map(str, paths))}.")
    if time_zone:
        stations.fill_time_zone(load_study(survey), time_zone)
    needs_imagenet_model = species_list and not (download_speciesnet or speciesnet.is_installed())
    downloads = {
        detectors.download_megadetector: download_megadetector,
        searching.download_models: download_model,
        species_models.download_speciesnet: download_speciesnet,
        species_models.download_imagenet_model: download_model and needs_imagenet_model,
    }
    skipped = report.skipped + _run_downloads(filter(downloads.get, downloads))
    if species_list and species_models.select_species_model() is None:
        skipped.append(Skipped("species names", _MISSING_SPECIES_MODEL_MESSAGE))
    skipped += _run_detection(survey, download_model, scheduler)

    study = load_study(survey)
    exporting.export_traps(survey, out, None if export_all else exporting.MAIN_FILES)
    export_errors = {
        exporting.get_trap_export_error(study, name)
        for name in exporting.TRAP_EXPORTS
        if export_all
    }
    resets = [f"{name}: {reset}" for name, reset in stations.list_clock_resets(study)]
    for note in (*report.notes, *resets, *study.cautions, *filter(None, export_errors)):
        print_message(note)
    _print_visit_counts(study)
    print_message(
        f"Photos added: {report.added:,}. Known already: {report.existing:,}. Results are in {out}."
    )
    untimed_photos = stations.list_untimed_photos(study).itertuples(index=False)
    console.exit_with_skipped(
        skipped
        + [
            Skipped(source or f"a row of {station}", _MISSING_TIME_MESSAGE)
            for source, station in untimed_photos
        ]
    )


def _parse_column_options(texts: list[str]) -> dict[str, str]:
    """Parse ROLE=HEADING options into headings by role."""
    if invalid_texts := [text for text in texts if "=" not in text]:
        raise TableError(f"--column {invalid_texts[0]} has no '='. Write it as station=HEADING.")
    pairs = (text.split("=", 1) for text in texts)
    return {role.strip().lower(): heading.strip() for role, heading in pairs}


def _run_downloads(downloads: Iterable[Callable[[], None]]) -> list[Skipped]:
    """Call each of `downloads`, and return the errors of those that failed."""
    skipped = []
    for download in downloads:
        try:
            download()
        except ModelError as error:
            skipped.append(Skipped("the download", str(error)))
    return skipped


def _run_detection(
    survey: Survey, fetch_default_models: bool, scheduler: str | None
) -> list[Skipped]:
    """Run detection and naming.

    A `ModelError` is returned as a `Skipped` entry and leaves the photos unlabelled, so that the
    export still runs.
    """
    skipped = []
    try:
        with print_progress("Detecting") as progress:
            skipped += searching.find_trap_animals(survey, progress, scheduler)
    except ModelError as error:
        hint = "" if fetch_default_models else " --download-model does that."
        pending_count = searching.count_pending_photos(survey)[0]
        skipped.append(Skipped(f"detection on {pending_count:,} photos", f"{error}{hint}"))
    return skipped


def _print_visit_counts(study: Study) -> None:
    visit_counts = study.visits["species"].astype("str").value_counts()
    summary = ", ".join(f"{species} {count:,}" for species, count in visit_counts.items())
    print_message(
        f"Visits, with a gap of {study.settings.gap_minutes:g} minutes: {summary or 'none'}."
    )
