"""Aggregate sightings into records, and records into visits."""

import numpy as np
import pandas as pd

from wildsurvey.traps.names import EMPTY, NO_ANIMAL, UNKNOWN
from wildsurvey.values import Flags, Ints

DEFAULT_GAP_MINUTES = 8.0
VISIT_COLUMNS = ["station", "species", "start", "end", "records", "group_size"]


def build_records(photos: pd.DataFrame, sightings: pd.DataFrame) -> pd.DataFrame:
    """Return one row per species per photo or clip, and one row for each photo with none.

    `photos` has `station`, `deployment`, `time` and `examined`, by id. `sightings` has `photo`,
    `second`, `species`, `count`, `confidence` and `reviewed`. A clip's count is its maximum per
    frame.
    """
    present = sightings[~sightings["species"].isin([EMPTY, UNKNOWN])]
    has_multiple = present["photo"].duplicated(keep=False)
    summary = {"confidence": "max", "reviewed": "min"}
    frames = present[has_multiple].groupby(["photo", "species", "second"], observed=True)
    aggregated = (
        frames.agg({"count": "sum", **summary})
        .groupby(["photo", "species"], observed=True)
        .agg({"count": "max", **summary})
        .reset_index()
    )
    photos_without_sightings = photos.index[~photos.index.isin(present["photo"])]
    photos_by_label = {
        name: sightings["photo"][sightings["species"] == name] for name in (EMPTY, UNKNOWN)
    }
    is_empty = (
        photos["examined"][photos_without_sightings]
        | photos_without_sightings.isin(photos_by_label[EMPTY])
    ) & ~photos_without_sightings.isin(photos_by_label[UNKNOWN])
    species_dtype = pd.CategoricalDtype(sorted({*sightings["species"].unique(), EMPTY, UNKNOWN}))
    placeholder_records = pd.DataFrame(
        {
            "photo": photos_without_sightings,
            "species": np.where(is_empty, EMPTY, UNKNOWN),
            "count": 0,
            "confidence": np.nan,
            "reviewed": photos_without_sightings.isin(sightings["photo"][sightings["reviewed"]]),
        }
    )
    parts = (present[~has_multiple], aggregated, placeholder_records)
    records = pd.concat(
        [part[placeholder_records.columns].astype({"species": species_dtype}) for part in parts],
        ignore_index=True,
    ).join(photos[["station", "deployment", "time"]], on="photo")
    order = np.lexsort(
        (
            records["photo"],
            _get_epoch_seconds(records),
            _get_category_codes(records["species"]),
            _get_category_codes(records["station"]),
        )
    )
    return records.iloc[order].reset_index(drop=True)


def find_visits(
    records: pd.DataFrame, gap_minutes: float = DEFAULT_GAP_MINUTES, *, only_animals: bool = True
) -> pd.DataFrame:
    """Group `records` by station and species into visits separated by more than `gap_minutes`.

    Return `VISIT_COLUMNS`, plus `reviewed` and `confidence` if `records` has them. `group_size` is
    the maximum count in one frame. Records with no time are excluded.
    """
    is_included = records["time"].notna()
    if only_animals:
        is_included &= ~records["species"].isin(NO_ANIMAL)
    timed = records[is_included]
    stations, species, seconds = (
        _get_category_codes(timed["station"]),
        _get_category_codes(timed["species"]),
        _get_epoch_seconds(timed),
    )
    order = np.lexsort((seconds, species, stations))
    timed = timed.iloc[order]
    first = np.flatnonzero(
        flag_visit_starts(seconds[order], gap_minutes, stations[order], species[order])
    )
    last = np.append(first[1:], len(timed))[: len(first)] - 1
    visits = timed[["station", "species"]].iloc[first].reset_index(drop=True)
    visits["start"] = timed["time"].to_numpy()[first]
    visits["end"] = timed["time"].to_numpy()[last]
    visits["records"] = last - first + 1
    visits["group_size"] = np.maximum.reduceat(timed["count"].to_numpy(), first)
    if "reviewed" in timed:
        visits["reviewed"] = np.logical_and.reduceat(timed["reviewed"].to_numpy(bool), first)
        visits["confidence"] = np.fmin.reduceat(timed["confidence"].to_numpy(float), first)
    return visits.sort_values("start", kind="stable", ignore_index=True)


def flag_visit_starts(seconds: Ints, gap_minutes: float, *groups: Ints) -> Flags:
    """Return whether each row starts a visit. Rows must be sorted by `groups`,
    then by `seconds`.
    """
    is_start = np.ones(len(seconds), bool)
    # Round, because 60 * 4.1 is slightly below 246 in floating point.
    is_start[1:] = np.diff(seconds) > round(60 * gap_minutes, 6)
    for group in groups:
        is_start[1:] |= group[1:] != group[:-1]
    return is_start


def select_active_visits(visits: pd.DataFrame, active_intervals: pd.DataFrame) -> pd.DataFrame:
    """Return the visits that start in an active interval of their station, with that interval's
    `baited` and `interval_end`.

    An interval includes its end, which may be the time of its last photo, unless another interval
    starts then.
    """
    visits = visits.astype(active_intervals.dtypes[["station", "start"]]).sort_values("start")
    intervals = active_intervals.rename(columns={"end": "interval_end"}).sort_values("start")
    visits = pd.merge_asof(visits, intervals, on="start", by="station").set_axis(visits.index)
    return visits[visits["start"] <= visits["interval_end"]]


def select_records(records: pd.DataFrame, visit: pd.Series) -> pd.DataFrame:
    """Return the records that belong to `visit`."""
    return records[
        (records["station"] == visit["station"])
        & (records["species"] == visit["species"])
        & records["time"].between(visit["start"], visit["end"])
    ]


def match_records_to_visits(records: pd.DataFrame, visits: pd.DataFrame) -> pd.Series:
    """Return the index in `visits` of each timed animal record. `visits` is from `find_visits`."""
    keys = ["station", "species"]
    timed = records[records["time"].notna() & ~records["species"].isin(NO_ANIMAL)]
    timed = timed[[*keys, "time"]].sort_values("time")
    starts = visits[keys].assign(time=visits["start"], visit=visits.index)
    return pd.merge_asof(timed, starts, on="time", by=keys)["visit"].set_axis(timed.index)


def _get_category_codes(names: pd.Series) -> Ints:
    return np.asarray(names.astype("category").cat.codes)


def _get_epoch_seconds(records: pd.DataFrame) -> Ints:
    return np.asarray(records["time"].to_numpy("datetime64[s]").astype(np.int64))
