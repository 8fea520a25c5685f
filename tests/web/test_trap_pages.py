import pandas as pd
import pytest

from tests.trap_files import NIGHT_TIME, write_trap_photo
from tests.web.app_runner import find_widget, run_app_page
from wildsurvey.store.traps.photos import write_printed_times
from wildsurvey.store.traps.study import open_trap_transaction
from wildsurvey.web.traps import timeline
from wildsurvey.workflows.reports.colours import assign_trap_colours
from wildsurvey.workflows.traps import stations
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study


@pytest.fixture
def import_visits(survey, tmp_path):
    """A function that imports one visit a day at Ford for each (species, time of day)."""

    def write_and_import(visits):
        days = pd.date_range("2025-01-01", periods=len(visits)).strftime("%Y-%m-%d")
        rows = [f"Ford,{day} {time},{name}" for day, (name, time) in zip(days, visits, strict=True)]
        (tmp_path / "a.csv").write_text("\n".join(["station,time,species", *rows]))
        add_traps(survey, [tmp_path / "a.csv"])

    return write_and_import


@pytest.mark.parametrize(
    ("visits", "reason"),
    [
        (30 * [("fox", "00:00:00"), ("bird", "00:00:00")], "a date but no time of day"),
        (30 * [("fox", "12:00:00")], "a date but no time of day"),
        ([("fox", f"0{hour}:10:00") for hour in range(5)], "too few visits"),
    ],
    ids=["midnight", "noon", "five visits"],
)
def test_figures_page_gives_no_activity_without_enough_times(survey, import_visits, visits, reason):
    import_visits(visits)
    app = run_app_page(survey, "trap_figures")
    assert len(app.metric) == 0
    assert reason in app.info[0].value


def test_figures_page_keeps_midnight_among_times_rounded_to_hour(survey, import_visits):
    import_visits(7 * [("fox", f"{hour}:00:00") for hour in ("23", "00", "01")])
    assert len(load_study(survey).select_activity_hours("fox")) == 21
    assert [metric.label[:3] for metric in run_app_page(survey, "trap_figures").metric] == ["fox"]


def test_emptied_gap_input_keeps_stored_gap(survey, import_visits):
    import_visits([("fox", "22:00")])
    app = run_app_page(survey, "trap_visits")
    label = "Gap between visits, in minutes"
    find_widget(app.number_input, label).set_value(None).run()
    assert (
        find_widget(app.number_input, label).value == load_study(survey).settings.gap_minutes == 8
    )


def test_timeline_limits_legend_and_marks_baited_station(survey, import_visits):
    import_visits([(f"species {index}", "22:00") for index in range(31)])
    stations.change_deployments(survey, {"Ford": {"baited": True}})
    study = load_study(survey)
    colours = assign_trap_colours(study)
    assert len({colours[name] for name in study.species}) == 31
    view = timeline.TimelineView(["Ford"], study.species, *map(pd.Timestamp, ("2025", "2026")))
    figure = timeline.plot_timeline(
        study, view.select(study.visits), view, colours | {timeline.OTHER_SPECIES: "#000000"}
    )
    sizes = {trace.name: len(trace.x) for trace in figure.data if trace.mode == "markers"}
    assert (len(sizes), sizes[timeline.OTHER_SPECIES], sum(sizes.values())) == (8, 24, 31)
    assert figure.layout.yaxis.ticktext == ("Ford (baited)",)


def test_cards_page_asks_for_station_column_and_date_order(survey, tmp_path):
    (tmp_path / "a.csv").write_text("Plot,time,species\nFord,25/06/13 22:10,fox\n")
    app = run_app_page(survey, "trap_cards")
    find_widget(app.text_input, "Or name a folder or file on this computer").set_value(
        str(tmp_path / "a.csv")
    )
    find_widget(app.button, "Look at it").click().run()
    next(box for box in app.selectbox if "has the station" in box.label).set_value("Plot")
    find_widget(app.button, "Add").click().run()
    assert load_study(survey).photos.empty
    app.radio[0].set_value("year-first")
    find_widget(app.button, "Add").click().run()
    (visit,) = load_study(survey).visits.itertuples()
    assert (visit.station, str(visit.start)) == ("Ford", "2025-06-13 22:10:00")


def test_stations_page_confirms_printed_time_and_undoes_it(survey, tmp_path):
    write_trap_photo(tmp_path / "cards/Ford/fox/1.JPG", None)
    add_traps(survey, [tmp_path / "cards"])
    with open_trap_transaction(survey) as db:
        write_printed_times(db, pd.Series({1: NIGHT_TIME}))
    app = run_app_page(survey, "trap_stations")
    find_widget(app.button, "Confirm 1 time read from the pictures").click().run()
    assert load_study(survey).visits["start"].tolist() == [NIGHT_TIME]
    app.button(key="confirm-times").click().run()
    assert not app.exception
    assert load_study(survey).visits.empty
