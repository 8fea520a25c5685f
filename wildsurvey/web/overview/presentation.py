"""The HTTP route that provides the content of the full-screen presentation."""

from typing import Any

import numpy as np
import pandas as pd
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute
lazy from scipy.spatial import KDTree

from wildsurvey.geometry.geodesy import project_to_plane_m
from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.web import maps
from wildsurvey.web.api.routes import create_results_route
from wildsurvey.web.colours import assign_map_colours
from wildsurvey.web.overview import cards
from wildsurvey.wording import format_count
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.reports.colours import assign_trap_colours
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.sample.audit import has_simulated_audit
from wildsurvey.workflows.summaries.distribution import find_herds
from wildsurvey.workflows.traps.results import Study, load_study

_MAX_HERD_SLIDES = 6
_HERD_CROP_COUNT = 9
_VIEW_RADIUS_M = 15
_MAX_TIMELINE_STATIONS = 12
_MAX_TIMELINE_SPECIES = 6
_TIME_BIN_COUNT = 120
_MAX_TICK_COUNT = 8
_DAY = pd.Timedelta(days=1)


def serialise_presentation(results: Results) -> dict[str, Any]:
    """Return the JSON that `static/overview/presentation.js` reads. Its size is bounded.

    `map` and `timeline` are None if the survey has no positions or no trap visits.
    """
    study, has_map = load_study(results.survey), maps.has_map_data(results)
    map_settings = has_map and {
        "base": maps.build_background_settings(results, for_animals=True, minimal=True),
        "animals": maps.build_animal_settings(results, results.animals["species"].unique(), 0),
    }
    subtitle = cards.format_survey_caption(results, study)
    if results.settings.simulated:
        subtitle += "\nSimulated: no real place or animals."
        subtitle += " Checked against the simulation's truth." * has_simulated_audit(results.survey)
    return {
        "title": results.settings.name,
        "subtitle": subtitle,
        **cards.serialise_cards(results, study),
        "map": map_settings or None,
        "herds": _serialise_largest_herds(results) if has_map else [],
        "timeline": _serialise_timeline(study) if len(study.visits) else None,
    }


def _serialise_largest_herds(results: Results) -> list[dict[str, Any]]:
    """Return each named species' largest herd, unless it is a single animal."""
    if results.animals.empty or (herds := find_herds(results)).empty:
        return []
    slides = [
        _serialise_largest_herd(results, species_herds)
        for result in estimate_results(results).species_results
        if result.species != UNNAMED_SPECIES
        and (species_herds := herds[herds["species"] == result.species])["size"].max() > 1
    ]
    return slides[:_MAX_HERD_SLIDES]


def _serialise_largest_herd(results: Results, herds: pd.DataFrame) -> dict[str, Any]:
    herd = herds.loc[herds["size"].idxmax()]
    animals = cards.select_species_animals(results, herd["species"]).dropna(subset="longitude")
    lonlat_columns = ["longitude", "latitude"]
    offsets_m = project_to_plane_m(
        animals[lonlat_columns].to_numpy(float), herd[lonlat_columns].to_numpy(float)
    )
    # The animals nearest to the centroid approximate the herd's members, to frame the view.
    member_indices = np.argsort(np.linalg.norm(offsets_m, axis=1))[: herd["size"]]
    members, member_offsets_m = animals.iloc[member_indices], offsets_m[member_indices]
    neighbour_counts = KDTree(member_offsets_m).query_ball_point(
        member_offsets_m, _VIEW_RADIUS_M, return_length=True
    )
    positions = members[["latitude", "longitude"]].to_numpy(float)
    return {
        "species": herd["species"],
        "colour": assign_map_colours(results)[herd["species"]],
        "size": int(herd["size"]),
        "detail": f"The imagery shows {herds['size'].sum():,} in "
        f"{format_count(len(herds), 'herd')}. A herd's animals are linked by gaps of up to "
        f"{results.settings.herd_gap_m:g} m.",
        "centre": positions[neighbour_counts.argmax()].tolist(),
        "bounds": [positions.min(axis=0).tolist(), positions.max(axis=0).tolist()],
        "image_urls": cards.list_crop_urls(results, members, _HERD_CROP_COUNT),
    }


def _serialise_timeline(study: Study) -> dict[str, Any]:
    """Return the visits of the most frequent species at the busiest stations, binned by time.

    Times are fractions of the period from the first visit's day to the last visit's.
    """
    visits = study.visits.astype({"station": str, "species": str})
    species_counts = visits["species"].value_counts().head(_MAX_TIMELINE_SPECIES)
    station_counts = visits["station"].value_counts().reindex(study.stations, fill_value=0)
    stations = station_counts.nlargest(_MAX_TIMELINE_STATIONS).index.sort_values()
    start, end = visits["start"].min().floor("D"), visits["start"].max().floor("D") + _DAY

    def normalise_times(times: Any) -> Any:
        """Convert `times` to fractions of the timeline, 0 to 1."""
        return np.clip((times - start) / (end - start), 0, 1)

    indexed_visits = pd.DataFrame(
        {
            "stationIndex": stations.get_indexer(visits["station"]),
            "speciesIndex": species_counts.index.get_indexer(visits["species"]),
            "time": normalise_times(visits["start"]).to_numpy(),
            "groupSize": visits["group_size"].to_numpy(int),
        }
    ).query("stationIndex >= 0 and speciesIndex >= 0")
    markers = indexed_visits.groupby(
        ["stationIndex", "speciesIndex", (indexed_visits["time"] * _TIME_BIN_COUNT) // 1]
    ).agg({"stationIndex": "first", "speciesIndex": "first", "time": "mean", "groupSize": "max"})

    def serialise_station(name: str) -> dict[str, Any]:
        intervals = study.active_intervals[study.active_intervals["station"] == name]
        return {
            "label": f"{name} (baited)" if intervals["baited"].any() else name,
            "intervals": normalise_times(intervals[["start", "end"]]).to_numpy().tolist(),
        }

    colours = assign_trap_colours(study)
    tick_days = pd.date_range(start, end, freq=_DAY * ((end - start).days // _MAX_TICK_COUNT + 1))
    subset_note = " Only the most frequent species and stations are shown."
    return {
        "subtitle": f"{cards.format_trap_effort(study)}\nA circle's size shows the largest group "
        f"at that time.{subset_note * (len(indexed_visits) < len(visits))}",
        "stations": [serialise_station(name) for name in stations],
        "species": [
            {"label": f"{name}: {format_count(count, 'visit')}", "colour": colours[name]}
            for name, count in species_counts.items()
        ],
        "markers": markers.to_dict("records"),
        "ticks": [
            {"time": float(normalise_times(day)), "label": f"{day.day} {day:%b %Y}"}
            for day in tick_days
        ],
    }


def _get_presentation(results: Results, request: Request) -> Response:
    return JSONResponse(serialise_presentation(results))


PRESENTATION_ROUTES: list[BaseRoute] = [create_results_route("presentation", _get_presentation)]
