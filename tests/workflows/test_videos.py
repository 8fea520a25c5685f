import shutil

import numpy as np
import pytest
from PIL import Image

from tests.files import GEOD
from tests.flight_files import write_video
from wildsurvey.workflows.flights import list_flights, set_details
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results

CUE_TEMPLATE = (
    '<font size="28">FrameCnt: 1\n{clock:%Y-%m-%d %H:%M:%S.%f}\n[focal_len: 24.00] '
    "[latitude: {latitude:.7f}] [longitude: {longitude:.7f}] "
    "[rel_alt: 40.000 abs_alt: 940.0] </font>"
)
# Five seconds at 10 m/s, a hover of fifteen, and five more.
DISTANCES_M = [*range(50), *[50] * 150, *range(50, 100)]


@pytest.fixture
def video(tmp_path):
    return write_video(tmp_path / "card" / "DJI_0007.MP4", DISTANCES_M, CUE_TEMPLATE)


def test_video_frames_are_sampled_by_distance_and_skip_hover(video, survey):
    report = add_imagery(survey, [video.parent], relative_to=video.parent)
    images = load_results(survey).images
    flown_m = [GEOD.inv(33, -2.7, *info.position)[2] for info in images["info"]]
    # From 40 m, a 24 mm lens covers 43.3 m along the track, and 35% of that is 15.1 m.
    assert flown_m == pytest.approx([0, 16, 32, 48, 64, 80, 96], abs=0.1)
    assert (report.added, report.skipped) == (7, [])
    assert images["source"].iloc[4] == "DJI_0007.MP4@0:00:21.400"
    assert (images["seconds"] - images["seconds"].min()).iloc[4] == pytest.approx(21.4, abs=0.01)
    assert [round(info.camera.yaw_deg) for info in images["info"]] == [90] * 7
    grey_levels = [np.mean(Image.open(path)) for path in images["path"]]
    assert np.diff(grey_levels[3:6]) == pytest.approx([2 * 214 - 256 - 2 * 48, 32], abs=1.5)
    assert list_flights(load_results(survey))[0].label == "DJI_0007.MP4"


def test_video_import_resumes_and_is_idempotent(video, survey, tmp_path):
    def interrupt(fraction):
        if fraction > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        add_imagery(survey, [video], progress=interrupt)
    written = {path: path.stat().st_mtime_ns for path in survey.directory.glob("frames/*/*.jpg")}
    assert (len(written), add_imagery(survey, [video]).added) == (4, 7)
    assert all(path.stat().st_mtime_ns == mtime_ns for path, mtime_ns in written.items())
    shutil.copytree(video.parent, tmp_path / "copy")
    second_report = add_imagery(survey, [tmp_path])  # Includes the survey directory.
    assert (second_report.added, second_report.existing, second_report.copies) == (0, 7, [])


def test_video_is_skipped_until_subtitle_track_exists(video, survey):
    track = video.with_suffix(".SRT").rename(video.with_name("elsewhere.srt"))
    assert "no DJI_0007.SRT beside it" in add_imagery(survey, [video]).skipped[0].reason
    track.rename(video.with_suffix(".srt"))
    assert add_imagery(survey, [video]).added == 7
    assert load_results(survey).skipped == []


def test_video_has_no_footprints_until_lens_and_height_are_set(survey, tmp_path):
    cue = "[latitude: {latitude:.7f}] [longitude: {longitude:.7f}] [altitude: 940.0]"
    add_imagery(survey, [write_video(tmp_path / "a.mp4", range(30), cue)])
    (flight,) = list_flights(load_results(survey))
    assert flight.with_area == 0 and "and no focal length" in "".join(flight.sources_by_warning)
    set_details(survey, height_m=40, focal_35mm=24)
    assert list_flights(load_results(survey))[0].with_area == flight.photos == 3


@pytest.mark.parametrize(
    ("damage", "expected_text"),
    [
        (lambda video: video.write_bytes(video.read_bytes()[:2000]), "cut short or damaged"),
        (lambda video: video.write_text("notes"), "cut short or damaged"),
        (lambda video: write_video(video, [0] * 20, CUE_TEMPLATE), "only hovered"),
        (lambda video: write_video(video, range(20), "Hello"), "holds no GPS positions"),
        (
            lambda video: shutil.copy(write_video(video.with_stem("b"), [0], ""), video),
            "out of step",
        ),
    ],
)
def test_unusable_video_is_skipped_with_cause(damage, expected_text, video, survey):
    damage(video)
    report = add_imagery(survey, [video])
    assert report.added == 0 and expected_text in report.skipped[0].reason
