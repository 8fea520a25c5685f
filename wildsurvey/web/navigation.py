"""The application's pages, grouped by task and filtered by the survey's data types."""

from dataclasses import dataclass
from typing import Literal

import streamlit as st

from wildsurvey import resources
from wildsurvey.errors import WildSurveyError
from wildsurvey.workflows.summaries.contents import SurveyDataTypes, get_data_types
from wildsurvey.workflows.surveys import Survey

_TRAP_SECTION = "Camera traps"


@dataclass(frozen=True)
class PageEntry:
    """A page in the menu. `name` is its script's name without the extension, and `icon` the name
    of a Material Symbol.
    """

    name: str
    title: str
    icon: str
    section: str = ""
    scope: Literal["aerial", "traps", "all", "hidden"] = "all"


PAGE_ENTRIES = (
    PageEntry("overview", "Overview", "space_dashboard"),
    PageEntry("surveys", "All surveys", "folder_open", scope="hidden"),
    PageEntry("plan", "Plan", "route", "Collect", "aerial"),
    PageEntry("survey", "Survey", "photo_library", "Collect", "aerial"),
    PageEntry("flights", "Flights", "flight", "Collect", "aerial"),
    PageEntry("trap_cards", "Cards", "sd_card", "Collect", "traps"),
    PageEntry("trap_stations", "Stations", "location_on", "Collect", "traps"),
    PageEntry("review", "Review", "fact_check", "Check", "aerial"),
    PageEntry("model", "Model", "model_training", "Check", "aerial"),
    PageEntry("trap_species", "Name species", "label", "Check", "traps"),
    PageEntry("trap_review", "Check visits", "checklist", "Check", "traps"),
    PageEntry("map", "Map", "map", "Results", "aerial"),
    PageEntry("estimate", "Estimate", "functions", "Results", "aerial"),
    PageEntry("trends", "Trends", "trending_up", "Results", "aerial"),
    PageEntry("trap_visits", "Timeline", "view_timeline", "Results", "traps"),
    PageEntry("trap_figures", "Figures", "bar_chart", "Results", "traps"),
    PageEntry("report", "Report", "description", "Results"),
)


def group_pages(data_types: SurveyDataTypes) -> dict[str, list[tuple[PageEntry, bool]]]:
    """Return each section's (page, is visible) pairs, in menu order.

    A survey with both data types lists its trap pages in a separate section.
    """
    is_visible_by_scope = {
        "aerial": data_types.has_aerial,
        "traps": data_types.has_traps,
        "all": True,
        "hidden": False,
    }
    sections: dict[str, list[tuple[PageEntry, bool]]] = {
        entry.section: [] for entry in PAGE_ENTRIES
    }
    for entry in PAGE_ENTRIES:
        is_separate = entry.scope == "traps" and data_types.has_aerial and data_types.has_traps
        sections.setdefault(_TRAP_SECTION if is_separate else entry.section, []).append(
            (entry, is_visible_by_scope[entry.scope])
        )
    return sections


def render_navigation(survey: Survey) -> tuple[st.Page, PageEntry]:
    """Render the menu for `survey`, and return the selected page with its entry.

    Pages that are not in the menu still open by URL and from links.
    """
    try:
        data_types = get_data_types(survey)
    except WildSurveyError:  # The page reports the error; the menu must still be rendered.
        data_types = SurveyDataTypes(has_aerial=False, has_traps=False)
    page = st.navigation(
        {
            section: [
                st.Page(
                    resources.PAGES / f"{entry.name}.py",
                    title=entry.title,
                    icon=f":material/{entry.icon}:",
                    default=entry is PAGE_ENTRIES[0],
                    visibility="visible" if is_visible else "hidden",
                )
                for entry, is_visible in entries
            ]
            for section, entries in group_pages(data_types).items()
        },
        expanded=True,
    )
    return page, next(entry for entry in PAGE_ENTRIES if entry.title == page.title)
