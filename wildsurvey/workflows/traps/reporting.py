"""The camera-trap section of the survey report."""

import numpy as np
import pandas as pd

from wildsurvey.errors import SurveyError
from wildsurvey.reporting.print_charts import draw_activity_chart
from wildsurvey.reporting.report import Report, ReportPanel, compute_panel_width_cm
from wildsurvey.traps.analysis import activity
from wildsurvey.traps.analysis.visits import select_active_visits
from wildsurvey.wording import format_count, format_number
from wildsurvey.workflows.reports.colours import assign_trap_colours
from wildsurvey.workflows.traps.results import Study

_MAX_CURVE_COUNT = 9


def add_trap_results(report: Report, study: Study, withheld: set[str]) -> None:
    """Add results by species to `report`, with no activity curves for the `withheld` species.

    Station names and photos are omitted, because they can reveal locations.
    """
    if study.photos.empty:
        return
    visits = study.visits.astype({"species": str})
    effort = f", which ran for {study.effort['camera_days'].sum():,.0f} camera days"
    dates = dict.fromkeys(visits["start"].agg(["min", "max"]).dropna())
    period = " and ".join(f"{day.day} {day:%B %Y}" for day in dates)
    report.add_section("Camera traps")
    report.add_text(
        f"There are {format_count(len(study.photos), 'record')} from "
        f"{format_count(len(study.stations), 'station')}"
        f"{'' if study.active_intervals.empty else effort}. They "
        f"make {format_count(len(visits), 'visit')}{f' between {period}' * (len(dates) > 1)}. "
        f"Reviewed visits: {visits['reviewed'].sum():,}. A visit ends when its species has been "
        f"away from the station for over {study.settings.gap_minutes:g} minutes."
    )
    if len(visits):
        _add_species_table(report, study, visits)
        _add_activity_curves(report, study, visits[~visits["species"].isin(withheld)])
    if study.cautions:
        report.add_text(" ".join(study.cautions), "caution")


def _add_species_table(report: Report, study: Study, visits: pd.DataFrame) -> None:
    if study.active_intervals.empty:
        counts, max_group_sizes = visits["species"].value_counts(), _find_max_group_sizes(visits)
        rows = [
            [name, f"{count:,}", f"{max_group_sizes[name]:,}"] for name, count in counts.items()
        ]
        report.add_table(["Species", "Visits", "Largest group"], rows, label_column_count=1)
        return
    headings = ["Species", "Visits", "Largest group", "Visits per 100 days", "95% limits"]
    active_visits = select_active_visits(visits, study.active_intervals)
    for is_baited, rates in study.abundance.groupby("baited"):
        group_sizes = _find_max_group_sizes(active_visits[active_visits["baited"] == is_baited])
        rows = [
            [
                row.species,
                *map(format_number, (row.visits, group_sizes.get(row.species))),
                format_number(row.rai, 1),
                "-" if np.isnan(row.lower) else f"{row.lower:,.1f} to {row.upper:,.1f}",
            ]
            for row in rates.sort_values("visits", ascending=False).itertuples()
        ]
        station_type = "baited station" if is_baited else "unbaited station"
        report.add_text(
            f"At {format_count(rates['stations'].max(), station_type)}, over "
            f"{rates['camera_days'].max():,.0f} camera days:",
            "lead",
        )
        report.add_table(headings, rows, label_column_count=1)
    report.add_text(
        "Visits per 100 camera days are an index, not a count: they also rise when animals move "
        "more or are seen more easily.",
        "note",
    )


def _find_max_group_sizes(visits: pd.DataFrame) -> pd.Series:
    return visits.groupby("species")["group_size"].max()


def _add_activity_curves(report: Report, study: Study, visits: pd.DataFrame) -> None:
    colours, counts = assign_trap_colours(study), visits["species"].value_counts()
    panels, omitted_species = [], []
    for name in counts.index[:_MAX_CURVE_COUNT]:
        try:
            hours = study.select_activity_hours(name)
        except SurveyError:
            omitted_species.append(name)
            continue
        curve = activity.estimate_density(hours, np.linspace(0, 24, 97)).tolist()
        chart = draw_activity_chart(curve, colours[name], (compute_panel_width_cm(3), 2.8))
        panels.append(ReportPanel(f"{name} ({format_count(len(hours), 'visit')})", chart))
    if panels:
        report.add_panels(panels, 3)
        report.add_text("When visits begin, by the cameras' clocks.", "note")
    if omitted_species:
        report.add_text(
            f"An activity curve needs {activity.MIN_ACTIVITY_VISITS} visits with a time of day, "
            f"so there is none for {', '.join(omitted_species)}.",
            "note",
        )
