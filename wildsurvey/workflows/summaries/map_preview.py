"""Render the Report page's preview of the shared map."""

from collections.abc import Hashable
from dataclasses import dataclass

from wildsurvey.workflows.covers import read_report_settings
from wildsurvey.workflows.reports.shared_maps import build_map_data
from wildsurvey.workflows.results import Results, cache_in_results
from wildsurvey.workflows.traps.results import load_study
lazy from wildsurvey.reporting.maps.print_maps import draw_map

_SIZE_CM = (14.0, 10.0)


@dataclass(frozen=True)
class MapPreview:
    """A map's disclosure notice, number of cells, and SVG, which is empty if it has no cells."""

    notice: str
    cell_count: int
    svg: str


def render_map_preview(results: Results, exact: bool = False) -> MapPreview:
    """Return the preview of the map, with exact positions if `exact`."""
    study = load_study(results.survey)
    other_inputs = (
        study.revision,
        study.settings.model_dump_json(),
        read_report_settings(results.survey),
    )
    return _render_preview(results, exact, other_inputs)


@cache_in_results("review", is_stored=True)
def _render_preview(results: Results, exact: bool, _other_inputs: Hashable) -> MapPreview:
    """`_other_inputs` identifies what the map shows besides `results`, as a cache key."""
    map_data = build_map_data(results, exact=exact)
    svg = "" if map_data.cells.empty else draw_map(map_data, _SIZE_CM).decode()
    return MapPreview(map_data.notice, len(map_data.cells), svg)
