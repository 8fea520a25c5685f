"""Write a trap study's results. Deployments and Camtrap DP hold exact positions."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import pandas as pd

from wildsurvey.errors import SurveyError
from wildsurvey.io.atomic_writes import FileWriter, write_files
from wildsurvey.reporting.tables import camtrap_dp, trap_tables
from wildsurvey.reporting.tables.workbook import write_workbook
from wildsurvey.store.surveys import Survey
from wildsurvey.traps.analysis.abundance import build_histories
from wildsurvey.traps.tags import TAG_COLUMNS
from wildsurvey.workflows.exporting import parse_output_path, select_file_names
from wildsurvey.workflows.surveys import read_settings
from wildsurvey.workflows.traps.results import Study, load_study

MAIN_FILES = ("records.csv", "visits.csv")


def _tabulate_histories(study: Study, table_index: int) -> pd.DataFrame:
    """Return the detection histories (`table_index` 0) or their effort (1)."""
    return build_histories(study.visits, study.active_intervals, study.settings.occasion_days)[
        table_index
    ]


_TABLE_BUILDERS: dict[str, Callable[[Study], pd.DataFrame]] = {
    "visits": lambda study: trap_tables.tabulate_visits(study.tagged_visits),
    "records": lambda study: trap_tables.tabulate_records(
        study.tagged_records, study.read_files()["source"], study.deployments
    ),
    "deployments": lambda study: trap_tables.tabulate_deployments(study.deployments.values()),
    "abundance": lambda study: study.abundance.round(3),
    "histories": partial(_tabulate_histories, table_index=0),
    "history_effort": partial(_tabulate_histories, table_index=1),
}
_TABLES_REQUIRING_DATES = ("abundance", "histories", "history_effort")
TRAP_EXPORTS = (*(f"{name}.csv" for name in _TABLE_BUILDERS), "traps.xlsx", "camtrap-dp.zip")


def export_traps(survey: Survey, out: str | Path, names: Iterable[str] | None = None) -> list[Path]:
    """Write the files in `names` into the directory `out`, and return their paths.

    By default, write every file of `TRAP_EXPORTS` that the study has the data for.
    """
    return write_files(list_trap_writers(load_study(survey), names), parse_output_path(out))


def list_trap_writers(study: Study, names: Iterable[str] | None = None) -> dict[str, FileWriter]:
    """Return a writer for each of `names`, or by default for every available export.

    Raises SurveyError for a name that is not in `TRAP_EXPORTS`.
    """
    names = names or [name for name in TRAP_EXPORTS if not get_trap_export_error(study, name)]
    return {name: partial(_write_export, study) for name in select_file_names(names, TRAP_EXPORTS)}


def get_trap_export_error(study: Study, name: str) -> str:
    """Return the reason that export `name` cannot be written, or "" if it can."""
    try:
        if name == "camtrap-dp.zip":
            camtrap_dp.validate_deployments(study.deployments)
        elif name.startswith("histor") or (
            Path(name).stem in _TABLES_REQUIRING_DATES and study.active_intervals.empty
        ):
            build_histories(study.visits[:0], study.active_intervals, study.settings.occasion_days)
    except SurveyError as error:
        return str(error)
    return ""


def _write_export(study: Study, path: Path) -> None:
    """Write the export that the file name of `path` selects."""
    survey_settings = read_settings(study.survey)

    def build_table(name: str) -> pd.DataFrame:
        table = _TABLE_BUILDERS[name](study)
        return table.assign(basis="simulated") if survey_settings.simulated else table

    if path.suffix == ".csv":
        trap_tables.write_csv_with_timestamps(build_table(path.stem), path)
    elif path.suffix == ".xlsx":
        names = [
            name for name in _TABLE_BUILDERS if not get_trap_export_error(study, f"{name}.csv")
        ]
        write_workbook({name: build_table(name) for name in names}, path)
    else:
        trap_settings = study.settings
        project = camtrap_dp.CamtrapProject(
            survey_settings.name, trap_settings.contact, trap_settings.design, trap_settings.species
        )
        sources = study.records["photo"].map(study.read_files()["source"]).astype("str")
        records = study.tagged_records.assign(source=sources)
        boxes = (
            study.read_sightings().join(study.read_tags()).fillna(dict.fromkeys(TAG_COLUMNS, ""))
        )
        camtrap_dp.write_camtrap_package(
            path, project, study.deployments, records, study.tagged_visits, boxes
        )
