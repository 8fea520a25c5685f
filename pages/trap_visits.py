"""Timeline page: the species, time, duration and group size of camera-trap visits."""

from pathlib import PureWindowsPath

import pandas as pd
import streamlit as st

from wildsurvey.traps.analysis.visits import select_records
from wildsurvey.traps.tags import SEPARATOR, TAG_COLUMNS
from wildsurvey.web.components import widgets
from wildsurvey.web.text import escape_markdown, format_count, format_duration
from wildsurvey.web.traps import charts, components
from wildsurvey.web.traps.timeline import (
    OTHER_SPECIES,
    OTHER_SPECIES_COLOUR,
    TimelineView,
    plot_timeline,
)
from wildsurvey.workflows.reports.colours import assign_trap_colours
from wildsurvey.workflows.traps.results import Study

PHOTOS_PER_PAGE, MAX_VISIT_OPTIONS = 12, 500
CLICK_KEY = "timeline-clicked"
DAY = pd.Timedelta(days=1)


def render_timeline_filters(study: Study) -> TimelineView:
    """Render the station, species, date and gap inputs, and return the resulting timeline view."""
    times = pd.concat(
        [table[end] for table in (study.visits, study.active_intervals) for end in ("start", "end")]
    )
    min_date, max_date = times.min().date(), times.max().date()
    columns = st.columns([3, 3, 3, 3])
    stations = columns[0].multiselect("Stations", study.stations, placeholder="All")
    species = columns[1].multiselect("Species", study.species, placeholder="All")
    date_range = columns[2].date_input(
        "Days", (min_date, max_date), min_date, max_date, format="YYYY-MM-DD"
    )
    with columns[3]:
        components.render_gap_input(study)
    start, end = map(
        pd.Timestamp, (*date_range, max_date)[:2] if date_range else (min_date, max_date)
    )
    return TimelineView(stations or study.stations, species or study.species, start, end + DAY)


@st.dialog("Visit", width="large")
def render_visit_details(study: Study, visits: pd.DataFrame, colours: dict[str, str]) -> None:
    """Render the summary, frame counts and paginated photos of one visit selected from `visits`."""

    def format_visit(visit_id: int) -> str:
        return (
            f"{visits.at[visit_id, 'start']:%a %d %b %Y, %H:%M}: "
            f"{visits.at[visit_id, 'group_size']}"
        )

    visit_ids = visits.index[:MAX_VISIT_OPTIONS].tolist()
    visit_id = (
        st.selectbox("Visit and group size", visit_ids, format_func=format_visit)
        if visit_ids[1:]
        else visit_ids[0]
    )
    visit = visits.loc[visit_id]
    records = select_records(study.records, visit)
    tags = study.tagged_visits.loc[visit_id, TAG_COLUMNS].str.replace(SEPARATOR, ", ")
    tag_text = "".join(f" {name.capitalize()}: {text}." for name, text in tags.items() if text)
    seconds = (visit["end"] - visit["start"]).total_seconds()
    st.subheader(escape_markdown(f"{visit['species']} at {visit['station']}"), anchor=False)
    duration_text = f", for {format_duration(seconds)}" if seconds else ""
    st.caption(
        f"{visit['start']:%A %d %B %Y, %H:%M:%S}{duration_text}. "
        f"Group of {visit['group_size']:,}, in {format_count(len(records), 'photo')}."
        f" {escape_markdown(tag_text)}"
    )
    last_page_index = (len(records) - 1) // PHOTOS_PER_PAGE
    page_index = (
        st.number_input("Page of photos", 1, last_page_index + 1, width=160) - 1
        if last_page_index
        else 0
    )
    page_records = records[PHOTOS_PER_PAGE * page_index :][:PHOTOS_PER_PAGE]
    page_records = page_records.join(study.read_files(page_records["photo"]), on="photo")
    captions = [
        f"{time:%H:%M:%S}, {format_count(count, 'animal')}. {PureWindowsPath(source).name}"
        for time, count, source in page_records[["time", "count", "source"]].itertuples(index=False)
    ]
    if (page_records["path"] == "").all():
        st.info(
            "These records came with no photos. Add the photos' folder under Cards to see them."
        )
    else:
        components.render_photo_grid(study, page_records["photo"].tolist(), captions, 3)
    if len(records) > 1:
        st.plotly_chart(charts.plot_frame_counts(records, colours[visit["species"]]))


study = components.initialise_trap_page("Timeline")
if study.visits.empty:
    st.info("There are no visits yet. They need photos with an animal and a capture time.")
    components.render_warnings(study)
    widgets.render_page_link("trap_cards", "Go to the cards")
    st.stop()
view = render_timeline_filters(study)
colours = {OTHER_SPECIES: OTHER_SPECIES_COLOUR} | assign_trap_colours(study)
visible_visits = view.select(study.visits)
chart_state = st.plotly_chart(
    plot_timeline(study, visible_visits, view, colours),
    on_select=lambda: st.session_state.update({CLICK_KEY: True}),
    selection_mode="points",
    key=f"timeline-{study.survey.id}-{study.revision}-{study.settings.gap_minutes}-{view}",
)
notes = [
    f"{format_count(len(visible_visits), 'visit')}. Click one to see its photos, and drag to zoom."
]
if visible_visits["mark"].duplicated().any():
    notes.append("Each dot stands for several visits; choose fewer days to see them one by one.")
else:
    notes.append("A larger dot is a larger group.")
if (visible_visits["series"] == OTHER_SPECIES).any():
    notes.append(
        "The rarer species share one colour; choose them under Species to tell them apart."
    )
if not view.shades_nights:
    notes.append("Choose fewer days to see the nights.")
elif set(view.stations) - study.sites.keys():
    notes.append("Night is 18:00 to 06:00 at stations with no position or time zone.")
st.caption(" ".join(notes))
marker_ids = [
    point["customdata"][0] for point in chart_state["selection"]["points"] if "customdata" in point
]
selected_visits = visible_visits[visible_visits["mark"].isin(marker_ids[:1])]
if st.session_state.pop(CLICK_KEY, False) and len(selected_visits):
    render_visit_details(study, selected_visits, colours)
components.render_warnings(study)
if len(visible_visits):
    sizes_column, durations_column = st.columns(2, gap="large")
    sizes_column.plotly_chart(charts.plot_group_sizes(visible_visits, colours))
    durations_column.plotly_chart(charts.plot_visit_durations(visible_visits, colours))
    st.plotly_chart(charts.plot_visit_calendar(visible_visits, view.start, view.end))
