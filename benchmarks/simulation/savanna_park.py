"""The layout of the sample survey: its park, strata, populations, mosaic and transects."""

from dataclasses import replace
from datetime import datetime

import numpy as np
import shapely
from shapely import Polygon
lazy from scipy.stats import qmc

from benchmarks.simulation.aerial.flights import SceneOrigin, plan_transect
from benchmarks.simulation.terrain.savanna_ground import render_savanna
from benchmarks.simulation.terrain.scene import Scene
from benchmarks.simulation.terrain.window import SceneWindow
from benchmarks.simulation.wildlife.animals import Animal
from benchmarks.simulation.wildlife.savanna_herds import generate_savanna_herd
from wildsurvey.sampling.planning.flight_designs import FlightDesign, Optics

SEED = 7
SCENE_ORIGIN = SceneOrigin("EPSG:32736", 283_000, 9_975_000)
LATEST_YEAR = 2026
MOSAIC_WINDOW = SceneWindow(-10, 0, 6656, 4352, gsd_m=0.04)
BACKGROUND_WINDOW = SceneWindow(165, 45, 3250, 2250, gsd_m=0.4)

POPULATIONS = {
    2024: {"kob": (200, 100), "zebra": (60, 160), "buffalo": (190, 90), "elephant": (70, 50)},
    2025: {"kob": (280, 150), "zebra": (60, 150), "buffalo": (200, 90), "elephant": (70, 55)},
    2026: {"kob": (400, 220), "zebra": (65, 160), "buffalo": (200, 95), "elephant": (75, 55)},
}
"""True (Floodplain, Plains) counts. Species are in order of increasing spacing, so that the larger
of two animals determines the distance between them.
"""

_PHOTO_PX = (1024, 768)
_PHOTO_GSD_M = 0.05
_PHOTO_OVERLAP = 0.1
_LINE_BEARING_DEG = 90.0
_LINES_NORTH_M = {"Floodplain": (-202, -116, 116, 202, 288), "Plains": (280, 162, 44, -74, -192)}
_PLANNED_SPACING_M = 120.0


def get_take_off_time(year: int) -> datetime:
    """Return the start of the flight of `year`, in the dry season."""
    return datetime(year, 7, 14, 10, 20)


def build_flight_design(year: int) -> FlightDesign:
    """Return the plan of an earlier `year`, which has its own random start."""
    return FlightDesign(
        spacing_m=_PLANNED_SPACING_M,
        seed=year,
        bearing_deg=_LINE_BEARING_DEG,
        past_edge=False,
        camera=Optics(width_px=1024, height_px=768, sensor_width_mm=12.69, focal_mm=8.8),
        height_m=35.5,
        overlap_percent=0,
        speed_m_s=7,
    )


def build_zones() -> dict[str, Polygon]:
    """Return two adjacent strata by name, in scene metres: the river's floodplain and the plains
    east of it.
    """
    north_m, east_m = np.arange(-400.0, 500.0, 10.0), np.arange(-300.0, 650.0, 10.0)
    west_edge_m = -178 + 14 * np.sin(north_m / 80 - 1.2) + 4 * np.sin(north_m / 27)
    divide_m = 150 + 12 * np.sin(north_m / 71 + 1) + 4 * np.sin(north_m / 23)
    east_edge_m = 505 + 18 * np.sin(north_m / 110 + 1) + 6 * np.sin(north_m / 37)
    ends_m = 8 * np.sin(east_m / 75) + 3 * np.sin(east_m / 29)

    def build_north_south_strip(west_m: np.ndarray, east_m: np.ndarray) -> Polygon:
        return Polygon(np.column_stack([[*west_m, *east_m[::-1]], [*north_m, *north_m[::-1]]]))

    east_west_strip = Polygon(
        np.column_stack([[*east_m, *east_m[::-1]], [*(ends_m - 255), *(ends_m[::-1] + 345)]])
    )
    park = build_north_south_strip(west_edge_m, east_edge_m) & east_west_strip
    park = park.buffer(-70).buffer(70, quad_segs=6).simplify(0.3)
    west = build_north_south_strip(divide_m - 999, divide_m)
    return {"Floodplain": park & west, "Plains": park - west}


def build_scene(year: int = LATEST_YEAR, seed: int = SEED) -> Scene:
    """Return the park in `year`. Herd positions are quasi-random and independent of the flight
    lines.
    """
    animals: list[Animal] = []
    rng = np.random.default_rng((seed, year))
    for species, counts in POPULATIONS[year].items():
        for zone, count in zip(build_zones().values(), counts, strict=True):
            sampler, target_count = qmc.Halton(2, seed=rng), len(animals) + count
            while len(animals) < target_count:
                (centre_m,) = qmc.scale(sampler.random(), zone.bounds[:2], zone.bounds[2:])
                herd = generate_savanna_herd(species, centre_m, zone, SEED, rng, animals)
                animals += herd[: target_count - len(animals)]
    return Scene(SEED, animals, render_savanna)


def build_mosaic_outline() -> Polygon:
    """Return the mosaic's valid region, the union of simulated photo footprints, in scene
    metres.
    """
    rng = np.random.default_rng(SEED)
    frames = [
        SceneWindow(
            MOSAIC_WINDOW.east_m + east_m + rng.normal(0, 2.2),
            north_m + rng.normal(0, 1.1),
            *_PHOTO_PX,
            _PHOTO_GSD_M,
            _LINE_BEARING_DEG + rng.normal(0, 3),
        )
        for east_m in np.linspace(-110, 110, 12)
        for north_m in np.linspace(-58, 58, 5)
    ]
    stitched = shapely.union_all([frame.footprint for frame in frames])
    without_slivers = stitched.buffer(2, join_style="mitre").buffer(-2, join_style="mitre")
    return without_slivers & MOSAIC_WINDOW.footprint


def plan_transects() -> list[list[SceneWindow]]:
    """Return the frames of the latest year's transects, in flight order. They avoid the mosaic."""
    transects: list[list[SceneWindow]] = []
    frame = SceneWindow(0, 0, *_PHOTO_PX, _PHOTO_GSD_M)
    for name, zone in build_zones().items():
        for north_m in _LINES_NORTH_M[name]:
            bearing_deg = _LINE_BEARING_DEG + 180 * (len(transects) % 2)
            reference_frame = replace(frame, north_m=north_m, bearing_deg=bearing_deg)
            transects.append(plan_transect(reference_frame, zone, _PHOTO_OVERLAP))
    return transects
