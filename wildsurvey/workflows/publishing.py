"""Write all of a survey's outputs: shareable files and working files."""

import logging
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from wildsurvey.io.atomic_writes import FileWriter, render_file, write_files
from wildsurvey.reporting.maps.map_data import EXACT_POSITIONS_NOTICE
from wildsurvey.store.surveys import Survey
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.exporting import EXPORTS, parse_output_path, select_file_names
from wildsurvey.workflows.reports import report, working_files
from wildsurvey.workflows.reports.working_files import DEFAULT_ANNOTATED_PHOTO_COUNT
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.review.audit_export import write_audit_archive
from wildsurvey.workflows.traps.exporting import TRAP_EXPORTS, list_trap_writers
from wildsurvey.workflows.traps.results import load_study

_logger = logging.getLogger(__name__)

SHARED_WRITERS = {
    "report.pdf": report.write_report,
    "map.html": report.write_map_page,
    "map.png": report.write_map_image,
    "darwin-core.csv": report.write_occurrences,
}
"""Writers that coarsen positions unless called with `exact=True`."""
WORKING_WRITERS: dict[str, Callable[..., None]] = {
    "survey.xlsx": working_files.write_excel,
    "audit-sample.zip": write_audit_archive,
    "map.kmz": working_files.write_google_earth,
    "shapefiles.zip": working_files.write_shapefiles,
    "density.tif": working_files.write_density_raster,
    "annotated-photos.zip": working_files.write_annotated_photos,
    **EXPORTS,
}
_FILES_WITHOUT_POSITIONS = {
    "survey.xlsx",
    "audit-sample.zip",
    "estimates.csv",
    "tallies.csv",
    "units.csv",
    "strata.csv",
}
_FILES_WITHOUT_POSITIONS |= {
    "records.csv",
    "visits.csv",
    "abundance.csv",
    "histories.csv",
    "history_effort.csv",
}
SHARING_GUIDE_FILE = "which-files-to-share.txt"


def publish_survey(
    survey: Survey,
    out: str | Path,
    names: Iterable[str] | None = None,
    *,
    exact: bool = False,
    photos: int = DEFAULT_ANNOTATED_PHOTO_COUNT,
) -> list[Path]:
    """Write the files in `names` to the directory `out` and return their paths. None writes all
    files and a guide to which can be shared.

    `exact` includes exact positions and imagery in the shareable files, and prefixes their names
    with "exact-". `photos` limits the number of annotated photos. Writing all files also deletes
    earlier outputs for which the survey no longer has data. Raises SurveyError for an unknown name,
    or if a file that WildSurvey did not write would be replaced.
    """
    writers = _list_writers(survey, exact, photos)
    selected_names = select_file_names(names, writers)
    files = {get_output_file_name(name, exact): writers[name] for name in selected_names}
    if names is None:
        files[SHARING_GUIDE_FILE] = _write_guide
    _logger.info("Exporting %d files to %s; exact positions: %s", len(files), out, exact)
    return write_files(files, parse_output_path(out), TRAP_EXPORTS if names is None else ())


def list_output_names(survey: Survey) -> list[str]:
    """Return the names of the output files for which the survey has data."""
    results = load_results(survey)
    has_data = {
        "density.tif": not results.units.empty,
        "zones.geojson": not results.zones.empty,
        "audit-sample.zip": bool(estimate_results(results).corrected),
    }
    writers = _list_writers(survey, exact=False, max_photos=0)
    return [name for name in writers if has_data.get(name, True)]


def render_output(
    survey: Survey,
    name: str,
    *,
    exact: bool = False,
    max_photos: int = DEFAULT_ANNOTATED_PHOTO_COUNT,
) -> bytes:
    """Return the content of the output file `name`, as `publish_survey` would write it."""
    writers = _list_writers(survey, exact, max_photos)
    select_file_names(name, writers)
    return render_file(name, writers[name], survey.cache)


def get_output_file_name(name: str, exact: bool) -> str:
    """Prefix a shareable file's `name` with "exact-" if `exact`, so that it cannot overwrite the
    coarsened version.
    """
    return f"exact-{name}" if exact and name in SHARED_WRITERS else name


def contains_exact_positions(name: str) -> bool:
    """Return whether the output file `name` contains exact animal positions."""
    return name not in {*SHARED_WRITERS, *_FILES_WITHOUT_POSITIONS, SHARING_GUIDE_FILE}


def _list_writers(survey: Survey, exact: bool, max_photos: int) -> dict[str, FileWriter]:
    """Return the writer of each report and map file, by file name."""
    results = load_results(survey)
    writers: dict[str, FileWriter] = {
        name: partial(write, results, exact=exact) for name, write in SHARED_WRITERS.items()
    }
    writers |= {name: partial(write, results) for name, write in WORKING_WRITERS.items()}
    writers["annotated-photos.zip"] = partial(
        working_files.write_annotated_photos, results, max_photos=max_photos
    )
    study = load_study(survey)
    return writers if study.photos.empty else writers | list_trap_writers(study)


def _write_guide(path: Path) -> None:
    """Classify the files that have been staged in the directory of `path`."""
    names = sorted(file.name for file in path.parent.iterdir() if file.is_file())
    groups = {
        "To share. Positions are coarsened to a grid.": [
            name for name in names if name in SHARED_WRITERS
        ],
        "Figures by stratum, unit or station, with no coordinates.": [
            name for name in names if name in _FILES_WITHOUT_POSITIONS
        ],
        f"Each of these: {EXACT_POSITIONS_NOTICE}": [
            name for name in names if contains_exact_positions(name)
        ],
    }
    paragraphs = [
        "\n  ".join([heading, *file_names]) for heading, file_names in groups.items() if file_names
    ]
    path.write_text("\n\n".join(paragraphs) + "\n", "utf-8")
