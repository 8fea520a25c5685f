"""Recognition of the timestamp in a frame's banner."""

from datetime import datetime, time

import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.trap_files import render_mock_frame
from wildsurvey.traps.readers.media import read_capture_time, read_frame
from wildsurvey.traps.timestamps.calendar_dates import resolve_timestamps
from wildsurvey.traps.timestamps.recognition import parse_transcript, read_timestamp
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.printed_times import read_printed_times
from wildsurvey.workflows.traps.results import load_study


def write_banner_photo(path, text):
    """Write a photo with no EXIF, in a font on which the recogniser was not trained."""
    image = Image.fromarray(render_mock_frame()).resize((800, 600))
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 570, 800, 600), "black")
    draw.text((420, 574), text, "white", ImageFont.load_default(20))
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, quality=90)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2016-05-17 9:32:34 PM M 4-5", ((2016, 5, 17), time(21, 32, 34))),
        ("2016-05-17 12:05:00 AM", ((2016, 5, 17), time(0, 5))),
        ("2021-04-11 20:43:09 M 1-10", ((2021, 4, 11), time(20, 43, 9))),
        ("2021-04-11 08:43:09 M 1-10", ((2021, 4, 11), time(8, 43, 9))),
        ("11? 10:15PM 03-04-2020", ((3, 4, 2020), time(22, 15))),
        ("2016-05-17 9:32:34 ?M", None),
        ("2016-05-17 9:32:3", None),
        ("2016-05-17 29:32:34", None),
        ("16-05-17 09:32:34", None),
    ],
)
def test_parse_transcript_accepts_only_complete_timestamps(text, expected):
    parsed = parse_transcript(text)
    assert (parsed and parsed[:2]) == expected


def test_printed_times_await_confirmation_and_ambiguous_dates_stay_unread(survey, tmp_path):
    texts = {
        "Ford/1.jpg": "03/04/2025  10:15:07 PM",
        "Ford/2.jpg": "25/04/2025  06:48:30 AM",
        "Ford/3.jpg": "",
        "Ridge/1.jpg": "03/04/2025  21:59:46",
    }
    for name, text in texts.items():
        write_banner_photo(tmp_path / "cards" / name, text)
    add_traps(survey, [tmp_path / "cards"])

    def read_stored_times():
        with survey.connect() as db:
            query = "SELECT datetime(printed_time, 'unixepoch') FROM trap_photos ORDER BY source"
            return [text for (text,) in db.execute(query)]

    read_printed_times(survey)
    assert read_stored_times() == ["2025-04-03 22:15:07", "2025-04-25 06:48:30", None, None]
    assert load_study(survey).photos["time"].isna().all()
    assert read_printed_times(survey, "month-first") == 1
    assert read_stored_times()[3] == "2025-03-04 21:59:46"


def test_real_banner_matches_exif(shared_data):
    path = shared_data / "traps/camtrap-dp/media/20210531082538-RCNX0031.JPG"
    times = resolve_timestamps({1: read_timestamp(read_frame(path, 0, 1600))})
    assert times == {1: read_capture_time(path)} == {1: datetime(2021, 4, 11, 20, 43, 9)}
