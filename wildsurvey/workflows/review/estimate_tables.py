"""Tabulate a survey's estimates with the status of each species' result."""

from typing import Any

import pandas as pd

from wildsurvey.reporting.tables.csv_files import serialise_estimates, tabulate_estimates
from wildsurvey.workflows.estimating import SurveyEstimate

_STATUS_COLUMNS = ["status", "status_reason", "reported", "recall", "precision"]


def tabulate_survey_estimate(survey_estimate: SurveyEstimate) -> pd.DataFrame:
    """Return the columns of `tabulate_estimates`, and those of the species' result.

    `status`, `status_reason`, `reported` (the headline figure), `recall` and `precision` describe
    the species over all strata. They are null for all species combined.
    """
    table = tabulate_estimates(
        survey_estimate.headline, survey_estimate.detections, survey_estimate.alternatives
    )
    fields = [_get_status_fields(survey_estimate, name) for name in table["species"]]
    return table.join(pd.DataFrame(fields, table.index, _STATUS_COLUMNS))


def serialise_survey_estimate(survey_estimate: SurveyEstimate) -> list[dict[str, Any]]:
    """Return the records of `serialise_estimates`, with `basis` and the status fields."""
    records = serialise_estimates(
        survey_estimate.headline, survey_estimate.detections, survey_estimate.alternatives
    )
    return [
        record
        | {"basis": survey_estimate.basis}
        | _get_status_fields(survey_estimate, record["species"])
        for record in records
    ]


def _get_status_fields(survey_estimate: SurveyEstimate, name: str) -> dict[str, Any]:
    if (result := survey_estimate.get_result(name)) is None:
        return dict.fromkeys(_STATUS_COLUMNS)
    evidence = result.evidence
    values = result.status, result.reason, result.value, evidence.recall, evidence.precision
    return dict(zip(_STATUS_COLUMNS, values, strict=True))
