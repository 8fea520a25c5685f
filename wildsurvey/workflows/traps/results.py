"""The results of a trap study, derived from its database for pages, commands and reports."""

import threading
from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pandas as pd
from cachetools import LRUCache, cached

from wildsurvey.errors import SurveyError
from wildsurvey.store.surveys import Survey, begin_snapshot
from wildsurvey.store.traps import cards as card_store
from wildsurvey.store.traps import details as detail_store
from wildsurvey.store.traps import photos as photo_store
from wildsurvey.store.traps import sightings as sighting_store
from wildsurvey.store.traps import study as store
from wildsurvey.store.traps.rows import Ids, to_seconds
from wildsurvey.store.traps.study import TrapSettings
from wildsurvey.traps.analysis import abundance, sun
from wildsurvey.traps.analysis.activity import MIN_ACTIVITY_VISITS
from wildsurvey.traps.analysis.clocks import flag_placeholder_times
from wildsurvey.traps.analysis.visits import (
    build_records,
    find_visits,
    match_records_to_visits,
    select_active_visits,
)
from wildsurvey.traps.deployments import Deployment, compute_active_intervals, measure_effort
from wildsurvey.traps.names import EMPTY, NO_ANIMAL, UNKNOWN, UNNAMED
from wildsurvey.traps.tags import TAG_COLUMNS, merge_tags
from wildsurvey.values import Floats, Skipped
from wildsurvey.workflows.surveys import translate_validation_errors

_UNTIMED_STEP_S = 60
_MAX_TIME_ZONE_DIFFERENCE = timedelta(days=1)


@dataclass(frozen=True, eq=False)
class Study:
    """One revision of a survey's trap data. Times are on each camera's corrected clock."""

    survey: Survey
    revision: int
    settings: TrapSettings
    deployments: dict[int, Deployment]
    cards: pd.DataFrame
    """`deployment` and `clock_correction_s`, by id."""
    photos: pd.DataFrame
    """`deployment`, `card`, `station`, `time` and `examined`, by id."""
    records: pd.DataFrame
    """One row for each species in each photo, with empty photos and people too."""
    sightings: pd.DataFrame
    """`photo` and `species`, by id."""
    _visits: LRUCache[float, pd.DataFrame] = field(default_factory=lambda: LRUCache(4))

    @property
    def visits(self) -> pd.DataFrame:
        """The visits at the configured `gap_minutes`."""
        return self.find_visits(self.settings.gap_minutes)

    def find_visits(self, gap_minutes: float) -> pd.DataFrame:
        """Return the animal visits, split at gaps of more than `gap_minutes`.

        The columns are `station`, `species`, `start`, `end`, `records`, `group_size`, `reviewed`
        and `confidence`.
        """
        if (visits := self._visits.get(gap_minutes)) is None:
            visits = self._visits[gap_minutes] = find_visits(self.records, gap_minutes)
        return visits

    @cached_property
    def tagged_records(self) -> pd.DataFrame:
        """`records` with the further columns `sex`, `age` and `behaviour`, "" where untagged."""
        tags = self.read_tags()
        tagged_photo_ids = self.sightings["photo"][self.sightings.index.isin(tags.index)]
        sightings = self.sightings[self.sightings["photo"].isin(tagged_photo_ids)]
        record_tags = merge_tags(tags, _match_sightings_to_records(sightings, self.records))
        return self.records.join(record_tags.reindex(self.records.index, fill_value=""))

    @cached_property
    def tagged_visits(self) -> pd.DataFrame:
        """`visits` with the further columns `sex`, `age` and `behaviour`, "" where untagged."""
        records = self.tagged_records
        tags = records[(records[TAG_COLUMNS] != "").any(axis=1)]
        visit_ids = match_records_to_visits(records if len(tags) else tags, self.visits)
        visit_tags = merge_tags(tags, visit_ids)
        return self.visits.join(visit_tags.reindex(self.visits.index, fill_value=""))

    @cached_property
    def species(self) -> list[str]:
        """The recorded species, in alphabetical order."""
        return sorted(set(self.records["species"].unique()) - set(NO_ANIMAL))

    @cached_property
    def selectable_species(self) -> list[str]:
        """The selectable species: the configured list, then any others recorded."""
        names = dict.fromkeys([*self.settings.species, *self.species])
        return [name for name in names if name != UNNAMED]

    @cached_property
    def stations(self) -> list[str]:
        """The station names, in alphabetical order."""
        return sorted({deployment.station for deployment in self.deployments.values()})

    @cached_property
    def active_intervals(self) -> pd.DataFrame:
        """The periods when each station was operating: `station`, `baited`, `start` and `end`."""
        return compute_active_intervals(self.deployments.values())

    @cached_property
    def effort(self) -> pd.DataFrame:
        """`camera_days` by `station` and `baited`."""
        return measure_effort(self.active_intervals)

    @cached_property
    def abundance(self) -> pd.DataFrame:
        """Visits per 100 camera days by species, with baited stations apart."""
        return abundance.estimate_abundance(self.visits, self.active_intervals)

    @cached_property
    def sites(self) -> dict[str, sun.SolarSite]:
        """The solar site of each station that has a position and a time zone."""
        first_times = self.photos.groupby("deployment")["time"].min().dropna()
        deployments_by_station = defaultdict(list)
        for deployment_id, deployment in self.deployments.items():
            if start := deployment.start or first_times.get(deployment_id):
                deployments_by_station[deployment.station].append((start, deployment))
        return {
            station: site
            for station, deployments in deployments_by_station.items()
            if (site := sun.build_solar_site(deployments))
        }

    @cached_property
    def moments(self) -> pd.Series:
        """Each photo's time in seconds. Untimed photos are spaced a minute apart, in id order."""
        untimed = pd.Series(self.photos.index * _UNTIMED_STEP_S, self.photos.index)
        return to_seconds(self.photos["time"]).fillna(untimed).astype("int64")

    @cached_property
    def cautions(self) -> list[str]:
        """Warnings about the records and visits that the results exclude."""
        is_animal = ~self.records["species"].isin(NO_ANIMAL)
        active_visits = select_active_visits(self.visits, self.active_intervals)
        masks = {
            "Photos not yet processed or labelled, which are in no visit": (
                self.records["species"] == UNKNOWN
            ),
            "Animal records with no capture time, which are in no visit": (
                is_animal & self.records["time"].isna()
            ),
            "Photos with a capture time in the future, which can be corrected under Stations": (
                is_in_future(self.photos["time"])
            ),
            "Visits with a date but no time of day, which activity figures leave out": (
                ~self.has_time_of_day
            ),
            "Visits outside any deployment's dates, which rates and histories leave out": (
                ~self.visits.index.isin(active_visits.index)
            ),
        }
        return [f"{text}: {mask.sum():,}." for text, mask in masks.items() if mask.any()]

    @cached_property
    def has_time_of_day(self) -> pd.Series:
        """Whether each of `visits` starts at a real time, rather than on a date alone."""
        return ~flag_placeholder_times(self.visits["start"], self.visits["station"])

    def select_activity_hours(self, species: str, use_sun_time: bool = False) -> Floats:
        """Return the start hours of the visits of `species` that have a time of day.

        Raise `SurveyError`, with the reason, if there are fewer than `MIN_ACTIVITY_VISITS`.
        """
        is_species = self.visits["species"] == species
        hours = self.find_hours(self.visits[is_species & self.has_time_of_day], use_sun_time)
        if len(hours) >= MIN_ACTIVITY_VISITS:
            return hours
        if date_only_count := int((is_species & ~self.has_time_of_day).sum()):
            reason = (
                f"{date_only_count:,} of its {is_species.sum():,} visits have a date but no time "
                "of day"
            )
        else:
            reason = f"there are too few visits ({len(hours)})"
        raise SurveyError(
            f"No activity figures for {species}: {reason}. They need {MIN_ACTIVITY_VISITS} timed "
            "visits."
        )

    def find_hours(self, visits: pd.DataFrame, use_sun_time: bool = False) -> Floats:
        """Return each visit's start hour. Sun time omits visits with no known sunrise or sunset."""
        if not use_sun_time:
            return sun.convert_to_clock_hours(visits["start"])
        parts = [
            sun.convert_to_sun_hours(station_visits["start"], self.sites[station])
            for station, station_visits in visits.groupby("station", observed=True)
            if station in self.sites
        ]
        hours = np.concatenate([np.empty(0), *parts])
        return np.asarray(hours[~np.isnan(hours)])

    def read_files(self, photos: Ids | None = None) -> pd.DataFrame:
        """Return `source` and `path` by photo id, for `photos` or by default for all."""
        with self.survey.connect() as db:
            return photo_store.read_photo_paths(db, self.survey, photos)

    def read_sightings(self, photos: Ids | None = None) -> pd.DataFrame:
        """Return the sightings in `photos`, or by default all sightings that have a box."""
        with self.survey.connect() as db:
            sightings = sighting_store.read_sighting_details(db, photos)
        return sightings[sightings["photo"].isin(self.photos.index)]

    def read_group_sizes(self) -> pd.Series:
        """Return the user's count of each sighting's species in its photo, by sighting id."""
        with self.survey.connect() as db:
            return detail_store.read_group_sizes(db)

    def read_tags(self) -> pd.DataFrame:
        """Return `sex`, `age` and `behaviour` by sighting id, for the sightings that have a tag."""
        with self.survey.connect() as db:
            return detail_store.read_tags(db)

    def read_skipped(self) -> list[Skipped]:
        """Return the trap files and rows that were skipped, with the reasons."""
        with self.survey.connect() as db:
            return store.read_skipped(db)


def load_study(survey: Survey) -> Study:
    """Return the survey's current trap study, cached by revision and settings."""
    with survey.connect() as db:
        revision, settings = store.read_revision(db), store.read_settings(db)
    return _apply_settings(_load_revision(survey, revision), settings.model_dump_json())


def is_in_future(times: pd.Series) -> pd.Series:
    """Return whether each of the naive `times` is after the present in every time zone."""
    return times > datetime.now() + _MAX_TIME_ZONE_DIFFERENCE


def change_trap_settings(survey: Survey, **changes: Any) -> None:
    """Change the named fields of `TrapSettings`."""
    with translate_validation_errors(), survey.connect() as db, db:
        store.write_settings(db, **changes)


@lru_cache(2)
def _apply_settings(study: Study, settings: str) -> Study:
    """Apply JSON `settings`. They are outside the revision, so changing them needs no reload."""
    return replace(study, settings=TrapSettings.model_validate_json(settings))


@cached(LRUCache(2), condition=threading.Condition())
def _load_revision(survey: Survey, revision: int) -> Study:
    """Read the trap study from the database. `revision` is part of the cache key."""
    with survey.connect() as db:
        begin_snapshot(db)  # Read one snapshot, as detection may be writing.
        settings, deployments = store.read_settings(db), store.read_deployments(db)
        cards, photos = card_store.read_cards(db), photo_store.read_photos(db)
        sightings, sizes = sighting_store.read_sightings(db), detail_store.read_group_sizes(db)
    stations = pd.Series(
        {deployment_id: deployment.station for deployment_id, deployment in deployments.items()},
        dtype="category",
    )
    photos["station"] = stations.reindex(photos["deployment"]).set_axis(photos.index)
    photos["time"] += photos["card"].map(cards["clock_correction_s"]).to_numpy("timedelta64[s]")
    sightings = sightings.astype({"species": "category"})
    records = build_records(photos, sightings)
    record_ids = _match_sightings_to_records(sightings.loc[sizes.index], records)
    entered_counts = sizes[record_ids.index].groupby(record_ids).max()
    records.loc[entered_counts.index, "count"] = entered_counts
    labels = sightings[["photo", "species"]]
    return Study(survey, revision, settings, deployments, cards, photos, records, labels)


def _match_sightings_to_records(sightings: pd.DataFrame, records: pd.DataFrame) -> pd.Series:
    """Return the index in `records` of each of `sightings` that shows an animal or a person."""
    keys = {"photo": "int64", "species": "str"}
    present = sightings[~sightings["species"].isin([EMPTY, UNKNOWN])][list(keys)].astype(keys)
    candidates = records[records["photo"].isin(present["photo"])][list(keys)].astype(keys)
    pairs = present.merge(candidates.reset_index(names="record"), "left", list(keys))
    return pairs["record"].set_axis(present.index)
