"""Fine-tune a survey's detector on its review decisions, and keep the result only if it scores
higher and is good enough to use.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from wildsurvey.errors import ModelError
from wildsurvey.networks.model_files import read_model_info
from wildsurvey.store import runs
from wildsurvey.store.locks import acquire_detection_lock
from wildsurvey.store.surveys import Survey
from wildsurvey.training.finetuning.site_adaptation import (
    MIN_ADOPTED_F1,
    FineTuningResult,
    fine_tune_detector,
)
from wildsurvey.values import Progress, ignore_progress
from wildsurvey.workflows.detectors import (
    compute_run_fingerprint,
    create_staging_directory,
    find_survey_model,
    normalise_detector_name,
    save_detector,
)
from wildsurvey.workflows.results import Results, load_results
from wildsurvey.workflows.review.training_data import (
    collect_annotated_images,
    load_configured_detector,
    read_review_data,
)
from wildsurvey.workflows.surveys import change_settings

DEFAULT_MINUTES = 5.0
_RECORD_FILE = "teaching.json"


@dataclass(frozen=True)
class FineTuningRecord:
    """The outcome of a survey's latest fine-tuning run."""

    outcome: FineTuningResult
    name: str | None = None
    """Name of the saved detector, or None if it was discarded."""
    folder: Path | None = None

    @property
    def verdict(self) -> str:
        """User-facing comparison of the F1 scores before and after fine-tuning."""
        before, after = self.outcome.before, self.outcome.after
        comparison = (
            f"On {after.score.animals:,} reviewed animals that it was not shown, its F1 is "
            f"{after.score.f1 or 0:.2f}, against {before.score.f1 or 0:.2f} before."
        )
        if any(metrics.f1_any_species != (metrics.score.f1 or 0) for metrics in (before, after)):
            comparison += (
                f" Whatever the species, it is {after.f1_any_species:.2f}, against "
                f"{before.f1_any_species:.2f}."
            )
        if self.name is None and self.outcome.is_better:
            return (
                "The new detector is too poor to use, so the old one and its results are kept. "
                f"{comparison} It needs {MIN_ADOPTED_F1:.2f}. Review more animals, and teach for "
                "longer."
            )
        if self.name is None:
            return f"The new detector is no better, so the old one is kept. {comparison}"
        if low_recall_species := [
            species
            for species, score in after.by_species.items()
            if 2 * score.true_positives < score.animals
        ]:
            comparison += (
                f" It still misses or misnames most of these: {', '.join(low_recall_species)}. "
                "Review more of them, and teach for longer."
            )
        return f"The new detector is better, and is saved as '{self.name}'. {comparison}"


def teach_survey(
    survey: Survey,
    minutes: float = DEFAULT_MINUTES,
    name: str | None = None,
    progress: Progress = ignore_progress,
) -> FineTuningRecord:
    """Fine-tune the survey's detector for `minutes`. If it improves and reaches `MIN_ADOPTED_F1`,
    save it as `name` (default: the survey's name) and select it.

    Decisions and results are unchanged until the next detection run. That run freezes any quotable
    result, and requires a new audit, which excludes objects already decided.
    """
    with acquire_detection_lock(survey), create_staging_directory() as staging_directory:
        results = load_results(survey)
        settings, review_data = results.settings, read_review_data(results)
        name, parent_model = (
            normalise_detector_name(name or settings.name),
            find_survey_model(survey, settings),
        )
        outcome = fine_tune_detector(
            collect_annotated_images(review_data, with_pseudo_labels=True),
            review_data.classes,
            parent_model,
            staging_directory,
            60 * minutes,
            baseline_detector=load_configured_detector(results, parent_model),
            confidence=None if is_detection_outdated(results) else settings.confidence,
            progress=progress,
        )
        saved = save_detector(staging_directory, name) if outcome.is_adoptable else None
        if saved:
            change_settings(survey, model=str(saved.directory), scale=None)
        record = (
            FineTuningRecord(outcome, saved.name, saved.directory)
            if saved
            else FineTuningRecord(outcome)
        )
        (survey.directory / _RECORD_FILE).write_bytes(
            TypeAdapter(FineTuningRecord).dump_json(record)
        )
    return record


def read_fine_tuning_record(survey: Survey) -> FineTuningRecord | None:
    """Return the latest fine-tuning record, or None if there is no readable record."""
    record = None
    with suppress(OSError, ValidationError, ModelError):
        record = TypeAdapter(FineTuningRecord).validate_json(
            (survey.directory / _RECORD_FILE).read_bytes()
        )
        if record.folder:  # The detector may have been renamed.
            record = replace(record, name=read_model_info(record.folder).name)
    return record


def is_detection_outdated(results: Results) -> bool:
    """Return whether the stored detections come from a different model or scale than the current
    settings.
    """
    with results.survey.connect() as db:
        run_model_id = runs.read_model_id(db)
    try:
        return run_model_id not in (None, compute_run_fingerprint(results.survey, results.settings))
    except ModelError:
        return False  # The model is missing, so detection cannot run.
