import json

from tests.flight_files import get_track_position, write_gpx, write_plain_flight
from tests.web.app_runner import find_widget, get_page_text, run_app_page
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.importing import add_imagery


def test_flights_page_accepts_track_height_and_units(survey, run_pending_job, tmp_path):
    add_imagery(survey, [write_plain_flight(tmp_path / "left", range(2, 26, 2))])
    detect_animals(survey)
    lines = [
        {"type": "Feature", "properties": {"name": name}, "geometry": line}
        for name, seconds in {"West": (0, 13), "East": (13, 30)}.items()
        for line in [
            {
                "type": "LineString",
                "coordinates": [get_track_position(second) for second in seconds],
            }
        ]
    ]
    plan = json.dumps({"type": "FeatureCollection", "features": lines}).encode()

    app = run_app_page(survey, "flights")
    assert escape_markdown("IMG_002.JPG") in app.warning[0].value
    assert find_widget(app.metric, "Photos placed").value == "0 of 12"
    app.file_uploader[0].upload("a.gpx", write_gpx(tmp_path / "x" / "a.gpx").read_bytes())
    (height_input,) = [widget for widget in app.number_input if "above the ground" in widget.label]
    height_input.set_value(60)
    find_widget(app.button, "Save details").click().run()
    run_pending_job()
    assert "Every photo has its place on the ground" in get_page_text(app.run())
    assert "**1 unit** with searched ground, found from" in get_page_text(app)
    assert "Cancel" not in [button.label for button in app.button]

    app.segmented_control[-1].set_value("Upload them").run()
    assert "Lines or polygons" in app.file_uploader[-1].label
    app.file_uploader[-1].upload("plan.geojson", plan).run()
    assert "**2 units** with searched ground, from your 2 lines" in get_page_text(app)
