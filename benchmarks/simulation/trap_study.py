"""Write a camera-trap study with ground truth: `python -m benchmarks.simulation.trap_study DIR`."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.simulation.trap_scenes import (
    TrapAnimalPose,
    draw_clearing,
    draw_frame,
    save_trap_photo,
)
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.traps.analysis import sun
from wildsurvey.traps.deployments import Deployment
from wildsurvey.traps.names import EMPTY
from wildsurvey.traps.readers.deployment_tables import format_outages

_START, _DAYS = datetime(2025, 9, 8, 10), 21
_SITE = sun.SolarSite(54.2, 19.9, 2)
_STATIONS = {"Oak feeder": True, "Corral trap": True, "Ford": False, "Ridge": False, "Marsh": False}
_OUTAGE = ("Ridge", (_START + timedelta(days=9), _START + timedelta(days=13)))
_JPEG_QUALITY = 45


@dataclass(frozen=True)
class _ActivityPattern:
    visits_per_day: tuple[float, float]
    """Mean visit rate at an (unbaited, baited) station."""
    peak_hours: tuple[float, ...]
    mean_group_size: float


_ACTIVITY_PATTERNS = {
    "wild boar": _ActivityPattern((0.15, 0.75), (21.0, 21.5, 3.0), 4.5),
    "fox": _ActivityPattern((0.25, 0.2), (20.0, 1.0, 5.0), 1.05),
    "raccoon dog": _ActivityPattern((0.12, 0.25), (23.5,), 1.5),
    "deer": _ActivityPattern((0.4, 0.1), (6.5, 18.5), 1.7),
    "bird": _ActivityPattern((0.1, 0.35), (9.0, 14.0), 2.0),
    EMPTY: _ActivityPattern((0.15, 0.15), (13.0,), 1.0),
}


def write_sample_study(output_directory: Path, seed: int = 5) -> None:
    """Write `cards/`, `deployments.csv`, and the true animals and boxes as `records.csv`."""
    rng, rows, deployment_rows = np.random.default_rng(seed), [], []
    for station_index, (station, baited) in enumerate(_STATIONS.items()):
        deployment = Deployment(
            name=station,
            station=station,
            latitude=round(_SITE.latitude + rng.uniform(-0.02, 0.02), 5),
            longitude=round(_SITE.longitude + 0.018 * (station_index - 2), 5),
            start=_START,
            end=_START + timedelta(days=_DAYS),
            outages=(_OUTAGE[1],) if station == _OUTAGE[0] else (),
            baited=baited,
            time_zone=f"UTC+{_SITE.offset_hours:g}",
        )
        deployment_rows.append(
            deployment.model_dump() | {"outages": format_outages(deployment.outages)}
        )
        clearing = draw_clearing(seed + station_index)
        frames = sorted(_generate_frames(deployment, rng), key=lambda frame: frame[0])
        for photo_number, (time, poses) in enumerate(frames, 1):
            source = f"cards/{station}/DCIM/100MEDIA/IMG_{photo_number:04}.JPG"
            (sunrise,), (sunset,) = sun.compute_sunrise_sunset(_SITE, [time.date()])
            is_night = not sunrise < time.hour + time.minute / 60 < sunset
            pixels, boxes = draw_frame(clearing, poses, is_night)
            save_trap_photo(output_directory / source, pixels, time, _JPEG_QUALITY)
            observations = [
                (pose.species, 1, *box.round(3)) for pose, box in zip(poses, boxes, strict=True)
            ]
            rows += [
                (source, station, time.isoformat(), *observation)
                for observation in observations or [(EMPTY, 0, *[None] * 4)]
            ]
    records = pd.DataFrame(
        rows, columns=["source", "station", "time", "species", "count", *BOX_COLUMNS]
    )
    records.to_csv(output_directory / "records.csv", index=False, lineterminator="\n")
    table = pd.DataFrame(deployment_rows).drop(columns=["name", "clock_correction_s"])
    table.to_csv(output_directory / "deployments.csv", index=False, lineterminator="\n")


def _generate_frames(
    deployment: Deployment, rng: np.random.Generator
) -> Iterator[tuple[datetime, list[TrapAnimalPose]]]:
    for species, activity in _ACTIVITY_PATTERNS.items():
        visit_count = rng.poisson(activity.visits_per_day[deployment.baited] * _DAYS)
        for day in rng.choice(np.arange(1, _DAYS), min(visit_count, _DAYS - 1), replace=False):
            hour = rng.normal(rng.choice(activity.peak_hours), 1.3) % 24
            time = _START.replace(hour=0) + timedelta(seconds=int(3600 * (24 * day + hour)))
            if any(start <= time <= end for start, end in deployment.outages):
                continue
            group_size = min(8, 1 + rng.poisson(activity.mean_group_size - 1)) * (species != EMPTY)
            is_feeding = deployment.baited and species == "wild boar"
            frame_count = rng.integers(4, 8) if is_feeding else rng.integers(1, 4)
            # The number of visible animals rises to `group_size` at mid-visit and then falls.
            presence_fractions = np.sin(np.linspace(0.5, 2.7, frame_count))
            for present_count in np.ceil(
                group_size * presence_fractions / presence_fractions.max()
            ).astype(int):
                yield time, _sample_poses(species, present_count, rng)
                time += timedelta(seconds=int(rng.uniform(*(90, 400) if is_feeding else (5, 70))))


def _sample_poses(species: str, count: int, rng: np.random.Generator) -> list[TrapAnimalPose]:
    positions = rng.permutation(
        [(x, foot_y) for x in (0.17, 0.39, 0.61, 0.83) for foot_y in (0.58, 0.84)]
    )
    return [
        TrapAnimalPose(
            species,
            x + rng.uniform(-0.04, 0.04),
            foot_y + rng.uniform(-0.06, 0.05),
            int(rng.choice([-1, 1])),
            rng.uniform(0, 6.3),
            rng.uniform(0.6 if index > 1 else 0.85, 1),
        )
        for index, (x, foot_y) in enumerate(positions[:count])
    ]


if __name__ == "__main__":
    write_sample_study(Path(sys.argv[1]))
