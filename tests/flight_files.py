"""Write small flights, GPS tracks and videos for tests. Each heads due east from 33° E, 2.7° S."""

from datetime import datetime, timedelta

import cv2
import numpy as np

from benchmarks.simulation.aerial.files import (
    CaptureMetadata,
    write_gpx_track,
    write_photo,
    write_photo_without_gps,
)
from tests.files import offset_lonlat

START_TIME = datetime(2026, 2, 3, 6, 0)
SPEED_M_S = 20


def get_track_position(seconds):
    return offset_lonlat(33, -2.7, 90, SPEED_M_S * seconds)


def make_noise_image(seed, size=(60, 80)):
    return np.random.default_rng(seed).integers(0, 255, (*size, 3), np.uint8)


def write_drone_flight(directory, positions, seconds=None, height_m=50):
    for index, position in enumerate(positions):
        capture_time = START_TIME + timedelta(seconds=seconds[index] if seconds else index)
        shot = CaptureMetadata(*position, height_m, yaw_deg=90, taken=capture_time)
        write_photo(directory / f"DJI_{index}.JPG", make_noise_image(index), shot)
    return directory


def write_plain_flight(directory, seconds=(10, 12, 14, 16), clock_offset_s=0, seed=0):
    """Write photos without GPS metadata. With a 43 mm lens, the focal length equals the diagonal:
    100 px.
    """
    for second in seconds:
        capture_time = START_TIME + timedelta(seconds=second + clock_offset_s)
        write_photo_without_gps(
            directory / f"IMG_{second:03}.JPG", make_noise_image(seed + second), 43, capture_time
        )
    return directory


def write_gpx(path, seconds=range(31)):
    """Write a GPX track at an altitude of 118 m."""
    times = [START_TIME + timedelta(seconds=second) for second in seconds]
    write_gpx_track(
        path, times, np.array([get_track_position(s) for s in seconds]), np.full(len(times), 100)
    )
    return path


def write_video(path, distances_m, cue_template, frame_rate=10):
    """Write a video and its SRT file, with one frame per distance. Frame n has the uniform grey
    level 2n.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter_fourcc(*"mp4v"), frame_rate, (160, 120))
    cues = []
    for index, distance_m in enumerate(distances_m):
        writer.write(np.full((120, 160, 3), 2 * index % 256, np.uint8))
        longitude, latitude = offset_lonlat(33, -2.7, 90, distance_m)
        start, end = (
            f"{START_TIME + timedelta(seconds=n / frame_rate):00:%M:%S,%f}"[:-3]
            for n in (index, index + 1)
        )
        clock = START_TIME + timedelta(seconds=index / frame_rate)
        text = cue_template.format(longitude=longitude, latitude=latitude, clock=clock)
        cues.append(f"{index + 1}\n{start} --> {end}\n{text}\n\n")
    writer.release()
    path.with_suffix(".SRT").write_text("".join(cues), "utf-8")
    return path
