"""Join a survey's results to its animal, unit and zone layers as attribute columns."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

import geopandas as gpd
import numpy as np
import pandas as pd

from wildsurvey.estimation.intervals import StratumEstimate
from wildsurvey.geometry.geodesy import compute_area_km2
from wildsurvey.review.annotations import CONFIRMED
from wildsurvey.sampling import unit_tables
from wildsurvey.species.species_list import EstimationTarget
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.results import Results, cache_in_results
from wildsurvey.workflows.summaries.distribution import assign_herd_ids
from wildsurvey.workflows.summaries.sampling_frame import build_sampling_frame, split_units

_ESTIMATE_FIELDS = ["estimate", "se", "lower", "upper", "density"]
_MAX_FIELD_BYTES, _SHORT_PREFIX_LENGTH, _SHORT_SUFFIX_LENGTH = 10, 5, 4


def tabulate_animal_attributes(results: Results) -> pd.DataFrame:
    """Return `views`, `zone`, `time`, `unit` and `herd` for each row of `results.animals`.

    `time` is the camera's clock reading as ISO 8601 text, because its time zone is unknown.
    """
    animals = results.animals
    times = pd.to_datetime(results.images["seconds"], unit="s").dt.strftime("%Y-%m-%dT%H:%M:%S")
    return animals[["views", "zone"]].assign(
        time=animals["image_id"].map(times).astype(str),
        unit=_locate_animals(results)["unit"],
        herd=assign_herd_ids(results).astype("Int64"),
    )


def build_unit_layer(results: Results) -> gpd.GeoDataFrame:
    """Return the units with `area_km2`, `stratum`, and each species' seen and confirmed counts.

    A unit that crosses strata lists each of them, and has its counts over all of them.
    """
    units, sampling_frame = results.units, build_sampling_frame(results.raw)
    if sampling_frame.unit_parts is None:
        parts = split_units(results)
    else:
        parts = sampling_frame.tables[0] if sampling_frame.tables else sampling_frame.unit_parts
    strata = parts.groupby("unit")["stratum"].agg("; ".join)
    columns = {
        "area_km2": compute_area_km2(units.geometry.to_numpy()),
        "stratum": units["unit"].map(strata).astype(str),
    }
    counts = _count_animals(results, "unit")
    for prefix, target in _list_targets(results).items():
        columns |= _select_counts(counts, prefix, target, units["unit"])
    return _join_columns(units, columns)


def build_zone_layer(results: Results) -> gpd.GeoDataFrame:
    """Return the zones with their areas, and each species' status, counts and estimate.

    The estimate's fields are null unless the species is fit to quote. They apply to
    `estimated_km2`, which excludes the parts of a zone that were not sampled.
    """
    zones = results.zones
    if zones.empty:
        return zones
    survey_estimate, names = estimate_results(results), zones["name"]
    strata_by_target = {
        estimate.species: _group_strata_by_zone(estimate.strata, names)
        for estimate in survey_estimate.headline
    }
    design_strata = next(iter(strata_by_target.values()), _group_strata_by_zone((), names))
    surveyed_km2 = build_sampling_frame(results.raw).searched_km2
    columns = {
        "area_km2": compute_area_km2(zones.geometry.to_numpy()),
        "surveyed_km2": names.map(surveyed_km2).astype(float).fillna(0),
        "estimated_km2": [math.fsum(part.area_km2 for part in parts) for parts in design_strata],
        "method": f"{survey_estimate.method} count" + ", simulated" * results.settings.simulated,
    }
    counts = _count_animals(results, "zone")
    for prefix, target in _list_targets(results).items():
        result = survey_estimate.results_by_name[target.name]
        rows = map(_sum_strata, strata_by_target[target.name]) if result.is_quotable else ()
        estimates = pd.DataFrame(rows, columns=_ESTIMATE_FIELDS, dtype=float)
        estimates = estimates.reindex(range(len(zones))).round(3)
        columns[f"{prefix}_status"] = result.status
        columns |= _select_counts(counts, prefix, target, names)
        columns |= {f"{prefix}_{name}": estimates[name].to_numpy() for name in _ESTIMATE_FIELDS}
    return _join_columns(zones, columns)


def shorten_field_names(names: Iterable[str]) -> dict[str, str]:
    """Return a unique shapefile field name, of at most 10 ASCII characters, for each of `names`
    that needs one. Names with the same text before their last underscore keep a common prefix.
    """
    parts = {name: name.rpartition("_") for name in names}
    long_prefixes = dict.fromkeys(
        prefix
        for name, (prefix, _, _) in parts.items()
        if len(name) > _MAX_FIELD_BYTES or not name.isascii()
    )
    short_prefixes: dict[str, str] = {}
    for prefix in sorted(long_prefixes, key=len):
        stem = unicodedata.normalize("NFKD", prefix).encode("ascii", "ignore").decode()
        stem = stem.strip("_")[:_SHORT_PREFIX_LENGTH] or "sp"
        short_prefixes[prefix] = _make_unique(stem, short_prefixes.values(), _SHORT_PREFIX_LENGTH)
    return {
        name: f"{short_prefixes[prefix]}_{suffix[:_SHORT_SUFFIX_LENGTH]}"
        for name, (prefix, _, suffix) in parts.items()
        if prefix in short_prefixes
    }


def _make_unique(stem: str, used_names: Iterable[str], max_length: int) -> str:
    """Return `stem`, with a number at its end if it is among `used_names`."""
    name, number, used_names = stem, 1, set(used_names)
    while name in used_names:
        number += 1
        name = f"{stem[: max_length - len(str(number))]}{number}"
    return name


def _list_targets(results: Results) -> dict[str, EstimationTarget]:
    """Return the species and classes by field prefix, which is their name as an identifier."""
    targets: dict[str, EstimationTarget] = {}
    for target in estimate_results(results).targets:
        if target.level != "all":
            stem = re.sub(r"\W+", "_", target.name.casefold()).strip("_") or "species"
            targets[_make_unique(stem, targets, len(stem) + 3)] = target
    return targets


@cache_in_results("review")
def _locate_animals(results: Results) -> pd.DataFrame:
    """Return the `zone` and the `unit` name of each animal that contributes to the estimates."""
    sampling_frame, animals = build_sampling_frame(results.raw), results.animals
    locations = sampling_frame.locate_objects(animals)
    is_in_zone = locations["zone"].isin(sampling_frame.searched_km2.index)
    locations = locations[is_in_zone & (locations["unit"] >= 0)]
    parts, part_indices = sampling_frame.unit_parts, locations["unit"].to_numpy()
    if parts is None or sampling_frame.tables is None:
        # The units of such a design are whole zones or all imagery, not those of the map.
        parts = results.units
        part_indices = unit_tables.assign_animals_to_units(animals.loc[locations.index], parts)
    unit_names = parts["unit"].astype(str).array.take(part_indices, allow_fill=True)
    return locations.assign(unit=unit_names)


def _count_animals(results: Results, key: str) -> pd.DataFrame:
    """Return the `seen` and `confirmed` counts for each `species` and value of `key`."""
    animals = _locate_animals(results).join(results.animals[["species", "review"]])
    is_confirmed = animals["review"] == CONFIRMED
    counts = is_confirmed.groupby([animals[key], animals["species"]])
    return counts.agg(seen="size", confirmed="sum").reset_index("species")


def _select_counts(
    counts: pd.DataFrame, prefix: str, target: EstimationTarget, keys: pd.Series
) -> dict[str, np.ndarray]:
    counts = counts[counts["species"].isin(target.members)].drop(columns="species")
    totals = counts.groupby(level=0).sum().reindex(keys, fill_value=0)
    return {f"{prefix}_{name}": totals[name].to_numpy(int) for name in totals}


def _group_strata_by_zone(
    strata: Sequence[StratumEstimate], zone_names: pd.Series
) -> list[list[StratumEstimate]]:
    """Return the surveyed strata of each zone. A zone that contains a mosaic has two."""
    strata_by_name = {stratum.stratum: stratum for stratum in strata if stratum.units}
    suffixes = ("", unit_tables.MOSAIC_SUFFIX, unit_tables.OUTSIDE_MOSAIC_SUFFIX)
    return [
        [strata_by_name[name + suffix] for suffix in suffixes if name + suffix in strata_by_name]
        for name in zone_names
    ]


def _sum_strata(strata: Sequence[StratumEstimate]) -> list[float]:
    """Return `_ESTIMATE_FIELDS` for the sum of `strata`, with their errors added in quadrature."""
    if not strata:
        return [math.nan] * len(_ESTIMATE_FIELDS)
    occupied_strata = [stratum for stratum in strata if stratum.estimate] or strata
    estimates, errors, lower_limits, upper_limits = np.array(
        [(entry.estimate, entry.se, entry.lower, entry.upper) for entry in occupied_strata], float
    ).T
    total = estimates.sum()
    return [
        total,
        math.hypot(*errors),
        total - math.hypot(*(estimates - lower_limits)),
        total + math.hypot(*(upper_limits - estimates)),
        total / sum(stratum.area_km2 for stratum in strata),
    ]


def _join_columns(layer: gpd.GeoDataFrame, columns: Mapping[str, object]) -> gpd.GeoDataFrame:
    return layer.join(pd.DataFrame(columns, layer.index))
