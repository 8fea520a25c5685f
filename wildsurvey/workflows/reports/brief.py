"""The report's first page: what was found, how precise it is, what changed, and a sign-off."""

from collections.abc import Mapping, Sequence

from wildsurvey.reporting.print_charts import draw_estimate_chart
from wildsurvey.reporting.report import CONTENT_WIDTH_CM, Report, ReportCard, ReportPanel
from wildsurvey.review.status import SpeciesResult
from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.wording import format_count
from wildsurvey.workflows.comparing import SpeciesHistory
from wildsurvey.workflows.estimating import SurveyEstimate
from wildsurvey.workflows.reports.colours import PALETTE
from wildsurvey.workflows.reports.methods import describe_coverage
from wildsurvey.workflows.review.status_text import format_headline, format_qualifier

_UNNAMED_NOTE = f"'{UNNAMED_SPECIES}' is whatever was found and has no name from the species list."
_MAX_CARDS, _MAX_CHARTED_SPECIES, _MAX_CHANGES = 12, 4, 6
"""Limits that keep the brief on one page."""


def list_observed_results(survey_estimate: SurveyEstimate) -> list[SpeciesResult]:
    """Return the results of the species that have any counted animal."""
    return [
        result
        for result in survey_estimate.species_results
        if result.value or result.evidence.observed_count
    ]


def add_brief(
    report: Report,
    survey_estimate: SurveyEstimate,
    histories: Sequence[SpeciesHistory],
    colours: Mapping[str, str],
) -> None:
    """Add the findings of an aerial survey, their precision and their trends to `report`."""
    _add_species_results(report, survey_estimate, colours)
    _add_precision(report, survey_estimate, colours)
    report.add_section("What changed")
    if histories:
        report.add_list(list(map(_format_change, histories[:_MAX_CHANGES])))
    else:
        report.add_text("No species has two comparable estimates, so no change can be given.")
    if len(histories) > _MAX_CHANGES:
        report.add_text("The annex has the other species.", "note")


def _format_change(history: SpeciesHistory) -> str:
    """Return the verdict, and the first and last estimates unless they are of selected strata."""
    text = f"{history.species}: {history.headline}."
    if history.is_by_strata or history.change is None:
        return text
    return f"{text} {history.endpoint_summary}"


def _add_species_results(
    report: Report, survey_estimate: SurveyEstimate, colours: Mapping[str, str]
) -> None:
    report.add_section("What was found")
    if survey_estimate.searched_km2:
        report.add_text(describe_coverage(survey_estimate))
    observed_results = list_observed_results(survey_estimate)
    card_results = sorted(observed_results, key=lambda result: not result.is_quotable)[:_MAX_CARDS]
    if card_results:
        report.add_cards(
            [
                ReportCard(
                    result.species,
                    colours.get(result.species, PALETTE[0]),
                    format_headline(result),
                    format_qualifier(result).replace(", CV", "\nCV").splitlines(),
                )
                for result in card_results
            ]
        )
    notes = []
    if omitted_count := len(observed_results) - len(card_results):
        notes.append(f"The annex has {omitted_count} more species.")
    if absent_names := [
        result.species
        for result in survey_estimate.species_results
        if result not in observed_results
    ]:
        notes.append(f"None counted, which does not show absence: {', '.join(absent_names)}.")
    if any(result.species == UNNAMED_SPECIES for result in card_results):
        notes.append(_UNNAMED_NOTE)
    if notes:
        report.add_text(" ".join(notes), "note")


def _add_precision(
    report: Report, survey_estimate: SurveyEstimate, colours: Mapping[str, str]
) -> None:
    report.add_section("How precise it is")
    results = [result for result in survey_estimate.species_results if result.is_quotable]
    report.add_text(survey_estimate.advice, "text" if results else "caution")
    if not any(result.cv for result in results):
        return
    confirmed_count = sum(result.evidence.confirmed_count for result in results)
    report.add_text(
        "An interval is designed to contain the true number in 19 surveys of 20. The estimates "
        "allow for missed animals and false detections, and rest on "
        f"{format_count(confirmed_count, 'confirmed animal')}."
    )
    if len(list_observed_results(survey_estimate)) <= _MAX_CHARTED_SPECIES:
        estimates_by_name = {entry.species: entry for entry in survey_estimate.corrected}
        chart = draw_estimate_chart(
            [estimates_by_name[result.species] for result in results],
            [colours.get(result.species, PALETTE[0]) for result in results],
            CONTENT_WIDTH_CM,
        )
        report.add_panels([ReportPanel("Estimates, with 95% confidence intervals", chart)], 1)
