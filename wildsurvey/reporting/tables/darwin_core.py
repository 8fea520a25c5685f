"""Tabulate observations as Simple Darwin Core (https://dwc.tdwg.org/simple/)."""

import math
import uuid
from collections.abc import Collection, Mapping

import numpy as np
import pandas as pd
import shapely

from wildsurvey.geometry.geodesy import project_to_plane_m
from wildsurvey.geometry.placement import unwrap_longitudes
from wildsurvey.reporting.maps.map_data import MapData, format_cell_size
from wildsurvey.species.regions import find_scientific_name

_CONSUMER_GPS_UNCERTAINTY_M = 10
"""Minimum position uncertainty of an animal located with a consumer GPS and compass."""


def tabulate_occurrences(
    map_data: MapData,
    scientific_names: Mapping[str, str],
    event_date: str,
    protocol: str,
    carcass_names: Collection[str] = (),
) -> pd.DataFrame:
    """Return the Darwin Core occurrence table.

    There is one row per species per cell or, if `map_data.exact`, one per animal and one per
    species per camera. `event_date` and `protocol` apply to the aerial rows. A species that is
    in neither `scientific_names` nor the built-in lists is given as the kingdom, Animalia.
    The species in `carcass_names` have the `vitality` "dead".
    """
    aerial_rows = (
        map_data.animals.assign(count=1) if map_data.exact else _tabulate_cell_counts(map_data)
    )
    aerial_rows = aerial_rows.assign(dates=event_date, protocol=protocol, remarks=map_data.basis)
    trap_rows = map_data.visits.assign(
        dates=_format_date_ranges(map_data.visits), protocol="Camera trap"
    )
    rows = pd.concat([aerial_rows, trap_rows], ignore_index=True)
    keys = rows[["protocol", "dates", "species"]].assign(
        x=unwrap_longitudes(rows["longitude"].astype(float), 0).round(7),
        y=rows["latitude"].round(7),
    )
    keys["copy"] = keys.groupby(list(keys)).cumcount()
    generalisation_note = (
        f"Summed in {format_cell_size(map_data.cell_deg)}, each given by its middle."
    )
    taxon_names = rows["species"].map(
        lambda name: scientific_names.get(name) or find_scientific_name(name) or "Animalia"
    )
    columns = {
        "occurrenceID": [
            uuid.uuid5(uuid.NAMESPACE_OID, f"{map_data.title} {key}").urn
            for key in keys.itertuples(index=False, name=None)
        ],
        "basisOfRecord": "MachineObservation",
        "datasetName": map_data.title,
        "eventDate": rows["dates"],
        "samplingProtocol": rows["protocol"],
        "scientificName": taxon_names,
        "kingdom": "Animalia",
        "vernacularName": rows["species"].astype(str),
        "occurrenceStatus": "present",
        "individualCount": rows["count"].astype("Int64"),
        "organismQuantity": rows["visits"].astype("Int64"),
        "organismQuantityType": np.where(rows["visits"].notna(), "camera-trap visits", ""),
        "decimalLatitude": keys["y"],
        "decimalLongitude": keys["x"],
        "geodeticDatum": "EPSG:4326",
        "coordinateUncertaintyInMeters": (
            _CONSUMER_GPS_UNCERTAINTY_M
            if map_data.exact
            else rows["cell"].map(_compute_uncertainty_radii_m(map_data))
        ),
        "dataGeneralizations": "" if map_data.exact else generalisation_note,
        "informationWithheld": "" if map_data.exact else "Exact positions, to protect the animals.",
        "identificationRemarks": rows["remarks"],
        "vitality": np.where(rows["species"].isin(carcass_names), "dead", ""),
    }
    return pd.DataFrame(columns, rows.index)


def _tabulate_cell_counts(map_data: MapData) -> pd.DataFrame:
    counts = map_data.counts.stack().rename_axis(["cell", "species"]).reset_index(name="count")
    return counts[counts["count"] > 0].join(map_data.cells[["longitude", "latitude"]], on="cell")


def _format_date_ranges(visits: pd.DataFrame) -> pd.Series:
    """Format the columns `first` and `last` as ISO 8601 dates or date intervals."""
    first, last = (visits[column].dt.strftime("%Y-%m-%d") for column in ("first", "last"))
    return first.where(first == last, first + "/" + last)


def _compute_uncertainty_radii_m(map_data: MapData) -> pd.Series:
    """Return the maximum possible distance from each cell's centre to one of its animals."""
    shapes = shapely.buffer(
        map_data.cells.geometry.to_numpy(), map_data.tolerance_deg, join_style="mitre"
    )
    centres = map_data.cells[["longitude", "latitude"]].to_numpy(float)
    radii_m = [
        math.ceil(np.hypot(*project_to_plane_m(shapely.get_coordinates(shape), centre).T).max())
        for shape, centre in zip(shapes, centres, strict=True)
    ]
    return pd.Series(radii_m, map_data.cells.index, int)
