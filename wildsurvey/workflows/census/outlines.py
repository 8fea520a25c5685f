"""The ground that each stratum's estimate applies to, by which surveys are matched across years."""

import shapely

from wildsurvey.sampling.unit_tables import MOSAIC_SUFFIX, OUTSIDE_MOSAIC_SUFFIX
from wildsurvey.sampling.units.polygons import WHOLE_AREA
from wildsurvey.workflows.results import Results, cache_in_results
from wildsurvey.workflows.summaries.sampling_frame import build_sampling_frame

_TOLERANCE_FRACTION = 0.01
"""Simplification tolerance, as a fraction of an outline's area divided by its perimeter."""


@cache_in_results("survey", is_stored=True)
def build_stratum_outlines(raw_results: Results) -> dict[str, str]:
    """Return each stratum's simplified WGS 84 outline as WKT, by stratum name.

    A sampled stratum whose area was typed in has no outline, and is omitted.
    """
    zones = dict(zip(raw_results.zones["name"], raw_results.zones.geometry, strict=True))
    unit_parts = build_sampling_frame(raw_results).unit_parts
    if unit_parts is None:
        surveyed_area = raw_results.surveyed_area
        outlines = {name: zone & surveyed_area for name, zone in zones.items()}
        outlines = outlines or {WHOLE_AREA: surveyed_area}
    else:
        outlines = dict(zones)
        for part in unit_parts[unit_parts["in_full"].astype(bool)].itertuples():
            outlines[part.stratum + MOSAIC_SUFFIX] = part.geometry
            if part.stratum in zones:
                outlines[part.stratum + OUTSIDE_MOSAIC_SUFFIX] = zones[part.stratum] - part.geometry
    return {name: _serialise_outline(shape) for name, shape in outlines.items() if shape.area}


def _serialise_outline(shape: shapely.Geometry) -> str:
    polygons = shape.buffer(0)
    simplified = polygons.simplify(_TOLERANCE_FRACTION * polygons.area / polygons.length)
    return str(shapely.to_wkt(shapely.set_precision(simplified, 1e-7), rounding_precision=7))
