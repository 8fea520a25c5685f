"""Freeze a result with its inputs, and recompute it later.

A frozen result is a directory containing a database snapshot, the model and the estimates.
"""

import hashlib
import json
import math
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from wildsurvey import __version__
from wildsurvey.errors import SurveyError, format_os_error
from wildsurvey.io.atomic_writes import create_staging_directory
from wildsurvey.networks.backends import has_fingerprint
from wildsurvey.reporting.tables.csv_files import serialise_estimates
from wildsurvey.store.audits import read_audit_parameters
from wildsurvey.store.decisions import read_review_revision
from wildsurvey.store.matches import is_matched
from wildsurvey.store.runs import read_model_id
from wildsurvey.store.surveys import (
    DATABASE_FILE,
    Settings,
    Survey,
    open_survey,
    read_revision,
    write_database_copy,
)
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.detectors import get_survey_model_path, list_detectors
from wildsurvey.workflows.estimating import SurveyEstimate, estimate_results
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.review.status_text import format_result
from wildsurvey.workflows.reviewing import get_user_name

RESULT_FILE = "result.json"
_SNAPSHOT_FILE = "frozen.sqlite"
"""Differs from `DATABASE_FILE`, so the directory cannot be opened and modified as a survey."""
_FLOAT_TOLERANCE = 1e-9
"""Allows for floating-point differences between processors."""


class FrozenRecord(BaseModel):
    """The content of `result.json`."""

    name: str
    frozen: datetime
    by: str
    version: str
    basis: str
    model_id: str | None
    snapshot_sha256: str
    estimator: Literal[1, 2] = 1
    """The version of the corrected estimator. Release 0.1 wrote no value, and used version 1."""
    figures: dict[str, list[dict[str, Any]]]
    """The headline, raw, confirmed and corrected estimates."""
    reported: list[str] = []
    """Each species' headline figure with its status, as displayed. Empty from release 0.1."""
    revisions: tuple[int, int] | None = None
    """The survey's revision and review revision."""


@dataclass(frozen=True)
class FrozenResult:
    directory: Path
    record: FrozenRecord


@dataclass(frozen=True)
class RecomputedResult:
    estimate: SurveyEstimate
    same: bool
    """Whether every recomputed value matches the frozen one."""


def freeze_result(survey: Survey, name: str, by: str | None = None) -> FrozenResult:
    """Save the current estimate, a database snapshot and the model under `frozen/` in the survey
    directory.

    If the newest frozen result has this `name` and the survey has not changed since, it is returned
    instead. `by` defaults to the operating system user name. Raises SurveyError if `name` is blank,
    there is no estimate, or writing fails.
    """
    name, now = " ".join(name.split()), datetime.now(UTC)
    if not name:
        raise SurveyError("The frozen result needs a name, such as 'Sent to the director'.")
    revisions, _ = _read_state(survey)
    for newest_directory in list_frozen_results(survey)[:1]:
        with suppress(SurveyError):
            newest = open_frozen_result(newest_directory)
            if (newest.record.name, newest.record.revisions) == (name, revisions):
                return newest
    directory = survey.directory / "frozen" / f"{now:%Y-%m-%d_%H-%M-%S-%f}"
    try:
        directory.parent.mkdir(exist_ok=True)
        with create_staging_directory(survey.cache) as temporary_directory:
            staging_directory = Path(temporary_directory, "draft")
            staging_directory.mkdir()
            with survey.connect() as db:
                write_database_copy(db, staging_directory / _SNAPSHOT_FILE)
                model_id = read_model_id(db)
            results = load_results(survey)
            survey_estimate = estimate_results(results)
            if _read_state(survey) != (revisions, results.matched):
                # Another user or a job changed the survey, so it may differ from the snapshot.
                survey_estimate = _estimate_from_snapshot(staging_directory, is_legacy=False)
            if not survey_estimate.headline:
                raise SurveyError("There is no estimate to freeze yet. See what Estimate asks for.")
            _copy_model(survey, results.settings, model_id, staging_directory)
            record = FrozenRecord(
                name=name,
                frozen=now,
                by=by or get_user_name(),
                version=__version__,
                basis=survey_estimate.basis,
                model_id=model_id,
                snapshot_sha256=_hash_snapshot(staging_directory),
                estimator=2,
                reported=list(map(format_result, survey_estimate.species_results)),
                revisions=revisions,
                figures=_serialise_estimates(survey_estimate),
            )
            (staging_directory / RESULT_FILE).write_text(record.model_dump_json(indent=1), "utf-8")
            staging_directory.rename(directory)
    except OSError as error:
        raise SurveyError(
            f"The result cannot be frozen in {survey.directory} ({format_os_error(error)}). "
            "Check that the drive has room."
        ) from error
    return FrozenResult(directory, record)


def _read_state(survey: Survey) -> tuple[tuple[int, int], bool]:
    """Return the survey's revision and review revision, and whether it is matched."""
    with survey.connect() as db:
        return (read_revision(db), read_review_revision(db)), is_matched(db)


@contextmanager
def preserve_quotable_result(survey: Survey, change: str) -> Iterator[None]:
    """Freeze the survey's result before a change that may invalidate its audit.

    Nothing is frozen unless some estimate is quotable, and the frozen result is deleted again if
    the audit is still valid on exit. `change` completes its name, "Before ...", as in "a new
    detection run". Raises SurveyError, before the change, if the result cannot be frozen.
    """
    audit_id = _find_audit_id(survey)
    if audit_id is None or not estimate_results(load_results(survey)).has_quotable_result:
        yield
        return
    existing_directories = list_frozen_results(survey)
    frozen = freeze_result(survey, f"Before {change}")
    try:
        yield
    finally:
        if frozen.directory not in existing_directories and _find_audit_id(survey) == audit_id:
            shutil.rmtree(frozen.directory, ignore_errors=True)


def _find_audit_id(survey: Survey) -> int | None:
    """Return the id of the valid audit. Results are not loaded if the survey has no audits."""
    with survey.connect() as db:
        if not read_audit_parameters(db):
            return None
    audit = read_check(load_results(survey))
    return audit.stored.id if audit else None


def list_frozen_results(survey: Survey) -> list[Path]:
    """Return the directories of the survey's frozen results, newest first."""
    return sorted(
        (path.parent for path in survey.directory.glob(f"frozen/*/{RESULT_FILE}")), reverse=True
    )


def open_frozen_result(directory: str | Path) -> FrozenResult:
    """Load the frozen result in `directory`. Raises SurveyError if its record is missing or
    invalid.
    """
    path = Path(directory, RESULT_FILE)
    try:
        return FrozenResult(Path(directory), FrozenRecord.model_validate_json(path.read_bytes()))
    except (OSError, ValidationError) as error:
        raise SurveyError(f"{path} is missing or damaged. Restore it from a backup.") from error


def recompute(frozen: FrozenResult) -> RecomputedResult:
    """Recompute the estimates from the snapshot alone, without imagery, and compare them with the
    frozen values.

    Raises SurveyError if the snapshot is unreadable or modified.
    """
    try:
        if _hash_snapshot(frozen.directory) != frozen.record.snapshot_sha256:
            raise SurveyError(
                f"{frozen.directory / _SNAPSHOT_FILE} has changed since it was frozen. Restore it "
                "from a backup."
            )
        is_legacy = frozen.record.estimator == 1
        survey_estimate = _estimate_from_snapshot(frozen.directory, is_legacy)
    except OSError as error:
        raise SurveyError(
            f"{frozen.directory / _SNAPSHOT_FILE} cannot be read ({format_os_error(error)}). "
            "Restore it from a backup."
        ) from error
    return RecomputedResult(
        survey_estimate, _values_match(frozen.record.figures, _serialise_estimates(survey_estimate))
    )


def _estimate_from_snapshot(directory: Path, is_legacy: bool) -> SurveyEstimate:
    """Return the estimate from a temporary copy, so that migrations do not modify the snapshot."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        shutil.copyfile(directory / _SNAPSHOT_FILE, Path(temporary_directory, DATABASE_FILE))
        results = load_results(open_survey(temporary_directory))
        if is_legacy:
            raw = replace(results.raw, has_legacy_units=True)
            results = replace(results, before_review=raw) if results.before_review else raw
        return estimate_results(results, is_legacy=is_legacy)


def _copy_model(survey: Survey, settings: Settings, model_id: str | None, directory: Path) -> None:
    """Copy the model with `model_id` into `directory` if it still exists. Recomputation needs only
    the stored detections.
    """
    candidates = [
        get_survey_model_path(survey, settings),
        *(detector.directory for detector in list_detectors(survey)),
    ]
    if not (model := next((path for path in candidates if has_fingerprint(path, model_id)), None)):
        return
    if model.is_file():
        shutil.copyfile(model, directory / "model.pt")
    else:
        shutil.copytree(model, directory / "model", copy_function=shutil.copyfile)


def _hash_snapshot(directory: Path) -> str:
    with (directory / _SNAPSHOT_FILE).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _serialise_estimates(survey_estimate: SurveyEstimate) -> dict[str, list[dict[str, Any]]]:
    estimates_by_type = {"headline": survey_estimate.headline} | survey_estimate.alternatives
    serialised = {
        estimate_type: serialise_estimates(estimates)
        for estimate_type, estimates in estimates_by_type.items()
    }
    return dict(json.loads(json.dumps(serialised)))


def _values_match(expected: Any, actual: Any) -> bool:
    """Compare recursively, ignoring notes and extra keys in `actual`, which may differ between
    versions.
    """
    if isinstance(expected, dict) and isinstance(actual, dict):
        return all(
            _values_match(value, actual.get(key))
            for key, value in expected.items()
            if key != "note"
        )
    if isinstance(expected, list) and isinstance(actual, list):
        return len(expected) == len(actual) and all(
            map(_values_match, expected, actual, strict=True)
        )
    if isinstance(expected, float) and isinstance(actual, float):
        return math.isclose(expected, actual, rel_tol=_FLOAT_TOLERANCE, abs_tol=_FLOAT_TOLERANCE)
    return bool(expected == actual)
