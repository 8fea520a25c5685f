"""Page components for results: a card per species, the evidence, and the tables of estimates."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd
import streamlit as st

from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.reporting.tables.csv_files import ALL_STRATA, tabulate_estimates
from wildsurvey.review.status import SpeciesResult
from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.web.charts import estimates as charts
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows.checking import GuidedAudit
from wildsurvey.workflows.estimating import SurveyEstimate, list_species_estimates
from wildsurvey.workflows.review.audit_advice import recommend_audit_step
from wildsurvey.workflows.review.estimate_tables import tabulate_survey_estimate
from wildsurvey.workflows.review.status_text import (
    STATUS_LABELS,
    format_evidence,
    format_headline,
    format_interval,
    format_qualifier,
    format_reason,
)

PLOTLY_CONFIG = {"displayModeBar": False}
_number_column = st.column_config.NumberColumn
COLUMNS: dict[str, Any] = {
    "species": "Species",
    "stratum": "Stratum",
    "zone": "Zone",
    "seen": _number_column("Animals seen", format="%,d"),
    "detections": _number_column(
        "Detections", format="%,d", help="An animal may be in several photos."
    ),
    "status": "Status of the species",
    "raw": _number_column("Detector alone", format="%,.0f"),
    "known": _number_column("Confirmed animals", format="%,d", help="A count, never scaled."),
    "confirmed": _number_column(
        "Confirmed, scaled up", format="%,.0f", help="Scaled by area and by availability."
    ),
    "corrected": _number_column("Corrected", format="%,.0f", help="From the random sample."),
    "recall": _number_column("Recall", format="%.2f", help="Fraction of animals detected."),
    "precision": _number_column(
        "Precision", format="%.2f", help="Fraction of detections that are of this species."
    ),
    "estimate": _number_column("Estimate", format="%,.0f"),
    "se": _number_column("SE", format="%,.0f"),
    "cv": _number_column("CV", format="%.2f"),
    "lower": _number_column("95% CI from", format="%,.0f"),
    "upper": _number_column("to", format="%,.0f"),
    "units": _number_column("Units", format="%,d"),
    "degrees_of_freedom": _number_column("Degrees of freedom", format="%.1f"),
    "density_km2": _number_column("Per km²", format="%,.2f"),
    "area_km2": _number_column("Area, km²", format="%,.3f"),
    "searched_km2": _number_column("Searched, km²", format="%,.3f"),
    "note": "Note",
}
_STRATA_COLUMNS = [
    *("species", "stratum", "status", "seen", "detections", "estimate", "se", "cv", "lower"),
    *("upper", "units", "degrees_of_freedom", "density_km2", "area_km2", "note"),
]


def render_result_card(result: SpeciesResult, *, is_compact: bool = False) -> None:
    """Render a species' headline figure and status, and unless `is_compact` its evidence."""
    st.metric(escape_markdown(result.species), format_headline(result))
    st.markdown(format_qualifier(result))
    if not is_compact and result.status != "unreviewed":
        st.badge(STATUS_LABELS[result.status], color="green" if result.is_quotable else "orange")
        st.caption(format_evidence(result.evidence))


def render_species_results(survey_estimate: SurveyEstimate, colours: Mapping[str, str]) -> None:
    """Render a card per species, the reasons for any unquotable result, and an interval chart."""
    results = survey_estimate.species_results
    for result in _iterate_cards(results):
        render_result_card(result)
    _render_notes(
        {result.species: format_reason(result) for result in results if not result.is_quotable}
    )
    quotable_names = {result.species for result in results if result.is_quotable}
    _render_interval_chart(
        [estimate for estimate in survey_estimate.estimates if estimate.species in quotable_names],
        colours,
    )


def render_estimates(estimates: Sequence[SpeciesEstimate]) -> None:
    """Render a card per species, and an interval chart, for the estimates from a count table."""
    species_estimates = list_species_estimates(estimates)
    for estimate in _iterate_cards(species_estimates):
        st.metric(escape_markdown(estimate.species), f"{estimate.estimate or 0:,.0f}")
        st.markdown(format_interval(estimate))
        density = "" if estimate.density_km2 is None else f", {estimate.density_km2:,.1f} per km²"
        st.caption(f"{estimate.seen:,} seen{density}")
    _render_interval_chart(species_estimates, {})


def render_strata_table(estimates: Sequence[SpeciesEstimate]) -> None:
    """Render an expander with the estimates from a count table, per stratum."""
    with st.expander("Figures by stratum"):
        _render_table(tabulate_estimates(estimates), _STRATA_COLUMNS)


def render_survey_tables(survey_estimate: SurveyEstimate) -> None:
    """Render expanders with the effect of the review, and with the labelled figures per stratum."""
    table = tabulate_survey_estimate(survey_estimate)
    table = table[(table["level"] != "all") & (table["species"] != UNNAMED_SPECIES)]
    if table.empty:
        return
    confirmed_counts = {estimate.species: estimate.known for estimate in survey_estimate.confirmed}
    table = table.assign(
        status=table["status"].map(STATUS_LABELS),
        known=table["species"].map(confirmed_counts),
        species=table["species"].mask(table["level"] == "class", "↳ " + table["species"]),
    )
    caution = "Quote a figure from this table only if its status is an estimate."
    if survey_estimate.basis != "unreviewed":
        with st.expander("What the review changed"):
            totals = table[table["stratum"] == ALL_STRATA]
            is_scaled = (totals["confirmed"] != totals["known"]).any()
            columns = ["species", "status", "raw", "known", *["confirmed"] * int(is_scaled)]
            _render_table(totals, [*columns, "corrected", "recall", "precision"])
            st.caption("All but the confirmed animals are scaled up. " * int(is_scaled) + caution)
    with st.expander("Figures by stratum"):
        _render_table(table, _STRATA_COLUMNS)
        st.caption(caution)


def render_error_sources(survey_estimate: SurveyEstimate, audit: GuidedAudit) -> None:
    """Render the Review page's advice on further effort, and the variance components."""
    estimates = [
        estimate
        for estimate in list_species_estimates(survey_estimate.corrected)
        if estimate.sources and estimate.se and estimate.species != UNNAMED_SPECIES
    ]
    if not estimates or survey_estimate.has_detector_failure:
        return
    st.subheader("Fly more, or review more?", anchor=False)
    st.markdown(escape_markdown(recommend_audit_step(audit).message))
    st.plotly_chart(charts.plot_variance_components(estimates), config=PLOTLY_CONFIG)
    st.caption(
        "The upper confidence limits also allow for herds with no detection at all. That allowance "
        "is not in this chart, and shrinks as more ground is searched."
    )


def _iterate_cards[Item](items: Sequence[Item]) -> Iterator[Item]:
    """Yield each item while its bordered container, in a grid of cards, is active."""
    column_count = 5 if len(items) == 5 else 4
    for row_start in range(0, len(items), column_count):
        row_items = items[row_start : row_start + column_count]
        for column, item in zip(st.columns(column_count), row_items, strict=False):
            with column.container(border=True, height="stretch", gap="xsmall"):
                yield item


def _render_interval_chart(estimates: list[SpeciesEstimate], colours: Mapping[str, str]) -> None:
    _render_notes({estimate.species: estimate.note for estimate in estimates})
    if any(estimate.se for estimate in estimates):
        st.plotly_chart(charts.plot_estimates(estimates, colours), config=PLOTLY_CONFIG)


def _render_notes(notes_by_species: Mapping[str, str]) -> None:
    """Render each distinct non-empty note once, after the names of its species."""
    for note in filter(None, dict.fromkeys(notes_by_species.values())):
        names = ", ".join(name for name, text in notes_by_species.items() if text == note)
        st.caption(f"**{escape_markdown(names)}**: {escape_markdown(note)}")


def _render_table(table: pd.DataFrame, columns: list[str]) -> None:
    table = table.reindex(columns=columns).dropna(axis=1, how="all")
    st.dataframe(table, column_config=COLUMNS, hide_index=True, placeholder="")
