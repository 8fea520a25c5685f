"""List and edit a survey's sampling units and the assignment of photos to them."""

from collections.abc import Iterable
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.errors import SurveyError
from wildsurvey.geometry.geodesy import compute_area_km2, find_containing_shapes
from wildsurvey.imagery.flights import sort_in_flight_order
from wildsurvey.sampling.units.membership import EXCLUDED_UNIT, are_blocks
from wildsurvey.sampling.units.user_units import build_unit_plan, read_unit_plan
from wildsurvey.store.surveys import Survey
from wildsurvey.store.units import write_unit_assignments, write_units
from wildsurvey.values import to_list
from wildsurvey.workflows.results import Results, cache_in_results, load_results
from wildsurvey.workflows.surveys import set_area

__all__ = [
    "EXCLUDED_UNIT",
    "list_photo_sequences",
    "list_photos",
    "list_units",
    "move_photos",
    "set_units",
]


def set_units(
    survey: Survey, units: str | Path | gpd.GeoDataFrame | None, *, keep_area: bool = False
) -> list[str]:
    """Set the sampling units from polygons or lines, and return user-facing notes. None derives
    them from the flight track.

    Blocks that have a stratum column and fill their strata also replace the survey area, unless
    `keep_area`.
    """
    plan = None
    if units is not None:
        plan = (
            read_unit_plan(Path(units)) if isinstance(units, str | Path) else build_unit_plan(units)
        )
    with survey.connect() as db:
        write_units(db, plan.units if plan else None)
    if plan is None:
        return []
    if keep_area or not plan.names_strata:
        return plan.notes
    if plan.strata is None:
        return [
            *plan.notes,
            "The units name their strata but do not fill them, so the survey area is unchanged. "
            "Give the strata as the survey area.",
        ]
    set_area(survey, plan.strata)
    return [*plan.notes, f"The survey area is now the blocks' strata: {len(plan.strata):,}."]


def move_photos(survey: Survey, image_ids: Iterable[int], unit: str | None) -> None:
    """Assign photos to the new or existing `unit`. `EXCLUDED_UNIT` excludes them, and None restores
    automatic assignment.

    Raises SurveyError for an image that is not a processed photo with a footprint, or if `unit` is
    a name and the units are blocks.
    """
    results, ids = load_results(survey), to_list(image_ids)
    if unknown_ids := set(ids) - set(results.photo_units.index):
        raise SurveyError(
            f"Image {min(unknown_ids)} is not a searched photo of known area, so it can have no "
            "unit."
        )
    if unit and are_blocks(results.unit_shapes):
        raise SurveyError(
            "A block holds the ground inside it, so a photo cannot be moved to another. "
            "Leave the photo out, or change the blocks."
        )
    if unit:
        unit = " ".join(unit.split())
        canonical_names = {
            name.casefold(): name
            for name in (*results.photo_units.unique(), *results.unit_shapes["name"])
        }
        unit = canonical_names.get(unit.casefold(), unit)
    with survey.connect() as db:
        write_unit_assignments(db, dict.fromkeys(results.images.loc[ids, "content_id"], unit))


@cache_in_results("units")
def list_photos(results: Results) -> pd.DataFrame:
    """Return the processed photos in flight order, indexed by id.

    Columns: flight, source, longitude, latitude, unit, chosen (manually assigned) and stretch,
        which numbers the sequences of consecutive photos with equal flight, unit and chosen values.
    """
    photos = sort_in_flight_order(results.footprints.loc[results.photo_units.index])
    table = pd.DataFrame(photos[["flight", "source", "longitude", "latitude"]])
    table = table.assign(unit=results.photo_units, chosen=photos["unit_choice"].notna())
    keys = table[["flight", "unit", "chosen"]]
    return table.assign(stretch=(keys != keys.shift()).any(axis=1).cumsum())


def list_photo_sequences(results: Results) -> pd.DataFrame:
    """Return one row per `stretch` of `list_photos`, with columns unit, first and last (sources),
    photos (count) and chosen.
    """
    return (
        list_photos(results)
        .groupby("stretch")
        .agg(
            unit=("unit", "first"),
            first=("source", "first"),
            last=("source", "last"),
            photos=("source", "size"),
            chosen=("chosen", "first"),
        )
    )


def list_units(results: Results) -> pd.DataFrame:
    """Return one row per unit that has a geometry, with columns unit, photos
    (count) and area_km2.
    """
    names, shapes = results.units["unit"], results.units.geometry.to_numpy()
    # A unit that merges several flight lines has the photos that are centred in it.
    other_lines = results.photo_units[~results.photo_units.isin([*names, EXCLUDED_UNIT])]
    centres = shapely.centroid(results.footprints.geometry[other_lines.index].to_numpy())
    unit_indices = find_containing_shapes(shapely.get_coordinates(centres), shapes)
    photos = results.photo_units.value_counts().reindex(names, fill_value=0).to_numpy()
    photos = photos + np.bincount(unit_indices + 1, minlength=len(names) + 1)[1:]
    areas_km2 = compute_area_km2(shapes)
    return pd.DataFrame({"unit": names, "photos": photos, "area_km2": areas_km2})
