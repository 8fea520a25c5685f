"""The supported flight apps, and the mission files that a plan gives for each."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import geopandas as gpd

from wildsurvey.io.atomic_writes import FileWriter, render_file
from wildsurvey.reporting.missions import litchi, qgroundcontrol, wpml
from wildsurvey.sampling.planning.flight_designs import FlightDesign
from wildsurvey.sampling.planning.missions import Mission, MissionLimits, build_missions

MAX_BATTERY_COUNT = 200
"""A plan whose lines need more batteries is not flown by drone, and gets no mission files."""


@dataclass(frozen=True)
class FlightApp:
    """A flight app's mission format. Its files are named `file_stem`-NN`file_suffix`."""

    name: str
    file_stem: str
    file_suffix: str
    limits: MissionLimits
    write_mission: Callable[[Mission, FlightDesign, Path], None]

    def find_exceeded_limit(self, legs: gpd.GeoDataFrame, design: FlightDesign) -> str | None:
        """Describe the limit that rules out missions for this plan, or return None."""
        if design.speed_m_s > self.limits.max_speed_m_s:
            return f"the speed is over {self.limits.max_speed_m_s:g} m/s"
        if design.height_m > self.limits.max_height_m:
            return f"the height is over {self.limits.max_height_m:g} m"
        flight_minutes = legs["length_m"].sum() / design.speed_m_s / 60
        if flight_minutes > MAX_BATTERY_COUNT * design.battery_minutes:
            return f"the lines take over {MAX_BATTERY_COUNT} batteries"
        return None

    def list_mission_files(
        self, legs: gpd.GeoDataFrame, design: FlightDesign
    ) -> dict[str, FileWriter]:
        """Return a writer for each mission by file name, or {} if a limit is exceeded."""
        if self.find_exceeded_limit(legs, design):
            return {}
        missions = list(build_missions(legs, design, self.limits))
        digit_count = max(2, len(str(len(missions))))
        return {
            f"{self.file_stem}-{number:0{digit_count}}{self.file_suffix}": partial(
                self.write_mission, mission, design
            )
            for number, mission in enumerate(missions, 1)
        }

    def prepare_download(
        self, legs: gpd.GeoDataFrame, design: FlightDesign
    ) -> tuple[str, FileWriter] | None:
        """Return the name and writer of the only mission, or of a zip file of several, or None."""
        writers = self.list_mission_files(legs, design)
        if len(writers) <= 1:
            return next(iter(writers.items()), None)

        def write_archive(path: Path) -> None:
            """Write all the missions to one zip file."""
            with ZipFile(path, "w", ZIP_DEFLATED) as archive:
                for name, writer in writers.items():
                    archive.writestr(name, render_file(name, writer, path.parent))

        return f"{self.file_stem}-missions.zip", write_archive


FLIGHT_APPS = (
    FlightApp("DJI Pilot 2", "dji", ".kmz", wpml.LIMITS, wpml.write_wpml_kmz),
    FlightApp("Litchi", "litchi", ".csv", litchi.LIMITS, litchi.write_litchi_csv),
    FlightApp(
        "QGroundControl",
        "qgroundcontrol",
        ".plan",
        qgroundcontrol.LIMITS,
        qgroundcontrol.write_qgroundcontrol_plan,
    ),
)
