"""Edit deployments, and correct capture times."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from typing import Any

import pandas as pd

from wildsurvey.errors import SurveyError
from wildsurvey.io.names import normalise_location_name, unify_spelling
from wildsurvey.store.surveys import Database, Survey
from wildsurvey.store.traps import cards as card_store
from wildsurvey.store.traps import photos as photo_store
from wildsurvey.store.traps import study as store
from wildsurvey.store.traps.rows import to_datetimes
from wildsurvey.traps.analysis.clocks import ClockReset, find_clock_resets
from wildsurvey.traps.deployments import make_deployment
from wildsurvey.traps.names import PRIVATE
from wildsurvey.workflows.traps.results import Study, is_in_future

MAX_CLOCK_CORRECTION_S = 10**10 // 3


def change_deployments(survey: Survey, changes: Mapping[str, Mapping[str, Any]]) -> None:
    """Update fields by deployment name, in one transaction. A new name adds a deployment.

    A station name takes the spelling of an equivalent one at another deployment. A changed
    `clock_correction_s` applies to the deployment's existing cards.
    """
    with _open_clock_transaction(survey) as db:
        existing = {item.name: item for item in store.read_deployments(db).values()}
        defaults = {name: {"name": name, "station": name} for name in changes}
        defaults |= {name: deployment.model_dump() for name, deployment in existing.items()}
        changed = [make_deployment(**defaults[name] | dict(changes[name])) for name in changes]
        stations = unify_spelling(
            pd.Series([deployment.station for deployment in changed], dtype="str"),
            [deployment.station for name, deployment in existing.items() if name not in changes],
            normalise_location_name,
        )
        store.write_deployments(
            db,
            [
                deployment.model_copy(update={"station": station})
                for deployment, station in zip(changed, stations, strict=True)
            ],
        )


def remove_deployments(survey: Survey, names: Iterable[str]) -> None:
    """Delete the named deployments with their records and decisions. Media files are kept."""
    with store.open_trap_transaction(survey) as db:
        store.remove_deployments(db, names)


def list_station_markers(study: Study) -> list[dict[str, Any]]:
    """Return `name`, `position` (latitude, longitude), `visits` and `baited` per
    positioned station.
    """
    visits = study.visits["station"].value_counts()
    baited = {deployment.station for deployment in study.deployments.values() if deployment.baited}
    positions = {
        deployment.station: (deployment.latitude, deployment.longitude)
        for deployment in study.deployments.values()
        if deployment.latitude is not None
    }
    return [
        {
            "name": name,
            "position": position,
            "visits": int(visits.get(name, 0)),
            "baited": name in baited,
        }
        for name, position in positions.items()
    ]


def fill_time_zone(study: Study, time_zone: str) -> None:
    """Give a time zone to the deployments that have none."""
    names = [
        deployment.name for deployment in study.deployments.values() if not deployment.time_zone
    ]
    change_deployments(study.survey, {name: {"time_zone": time_zone} for name in names})


def fill_dates(study: Study) -> None:
    """Set missing starts and ends from each camera's first and last photo, including empty ones.

    This is valid only if the camera was triggered at setup and retrieval, so it is never automatic.
    """
    spans = study.photos.groupby("deployment")["time"].agg(["min", "max"]).dropna()
    changes = {
        deployment.name: {"start": deployment.start or first, "end": deployment.end or last}
        for deployment_id, first, last in spans.itertuples()
        for deployment in [study.deployments[deployment_id]]
    }
    change_deployments(study.survey, changes)


def list_untimed_photos(study: Study) -> pd.DataFrame:
    """Return `source` and `station` of untimed photos, except those of only people or vehicles."""
    public_photo_ids = study.records["photo"][~study.records["species"].isin(PRIVATE)]
    untimed = study.photos[study.photos["time"].isna() & study.photos.index.isin(public_photo_ids)]
    return study.read_files(untimed.index)[["source"]].join(untimed["station"].astype("str"))


def list_editable_times(study: Study) -> pd.DataFrame:
    """Return the photos whose time is missing or was entered, by id, in order of priority.

    The columns are `source`, `station`, the corrected `time`, the unconfirmed `printed_time` with
    the card's correction, and a `warning` for an implausible time. Untimed photos of only people
    or vehicles are omitted.
    """
    with study.survey.connect() as db:
        stored = photo_store.read_editable_times(db)
    is_listed = stored["entered_time"].notna() | stored.index.isin(list_untimed_photos(study).index)
    photos = study.photos.join(stored[is_listed], how="inner")
    table = study.read_files(photos.index)[["source"]].assign(
        station=photos["station"].astype("str"),
        time=photos["time"],
        printed_time=photos["printed_time"] + _get_clock_corrections(study, photos.index),
    )
    table["warning"] = _list_time_warnings(study, table["time"].fillna(table["printed_time"]))
    priority = -2 * (table["warning"] != "") - table["time"].isna()
    return table.loc[priority.sort_values(kind="stable").index]


def _list_time_warnings(study: Study, times: pd.Series) -> pd.Series:
    """Return, by photo id, why each of `times` is implausible, or ""."""
    deployment_ids = study.photos["deployment"][times.index]
    starts, ends = (
        pd.Series({key: getattr(item, bound) for key, item in study.deployments.items()})
        .astype("datetime64[s]")
        .reindex(deployment_ids)
        .set_axis(times.index)
        for bound in ("start", "end")
    )
    return pd.Series("", times.index, "str").case_when(
        [
            (is_in_future(times), "in the future"),
            ((times < starts) | (times > ends), "outside the deployment's dates"),
        ]
    )


def set_capture_times(study: Study, times: pd.Series) -> None:
    """Store `times`, the true capture times by photo id. NaT restores the camera's own time."""
    camera_times = pd.to_datetime(times) - _get_clock_corrections(study, times.index)
    with _open_clock_transaction(study.survey) as db:
        photo_store.override_photo_times(db, camera_times)


def _get_clock_corrections(study: Study, photo_ids: pd.Index) -> pd.Series:
    seconds = study.photos["card"][photo_ids].map(study.cards["clock_correction_s"])
    return pd.to_timedelta(seconds, "s")


def list_cards(study: Study) -> pd.DataFrame:
    """Return each card by id, sorted by deployment name and order of import.

    The columns are the `deployment` name, the card's `number` within it, `photo_count`, the `first`
    and `last` corrected time, and `clock_correction_s`.
    """
    spans = study.photos.groupby("card")["time"].agg(photo_count="size", first="min", last="max")
    names = {key: deployment.name for key, deployment in study.deployments.items()}
    cards = study.cards.join(spans, how="inner")
    return cards.assign(
        deployment=cards["deployment"].map(names), number=cards.groupby("deployment").cumcount() + 1
    ).sort_values("deployment", kind="stable")


def set_clock_corrections(survey: Survey, corrections_s: Mapping[int, int]) -> None:
    """Store the seconds to add to each photo's time, by card id.

    Raise `SurveyError` if a correction exceeds `MAX_CLOCK_CORRECTION_S`, about a century.
    """
    if any(abs(seconds) >= MAX_CLOCK_CORRECTION_S for seconds in corrections_s.values()):
        raise SurveyError("A clock correction is over 100 years. Enter it in minutes.")
    with _open_clock_transaction(survey) as db:
        card_store.write_clock_corrections(db, corrections_s)


@contextmanager
def _open_clock_transaction(survey: Survey) -> Iterator[Database]:
    """Yield a transaction, after which deployment dates that were taken from photos follow them.

    Such a start or end equals the time of a card's first or last photo, to the second.
    """
    with store.open_trap_transaction(survey) as db:
        spans_before = card_store.read_card_spans(db)
        yield db
        spans = spans_before.join(card_store.read_card_spans(db).add_suffix("_after"), how="inner")
        times = spans.filter(regex="first|last").apply(to_datetimes)
        deployments = store.read_deployments(db)
        for key, card_times in times.groupby(spans["deployment"]):
            fields = deployments[key].model_dump()
            if (card_times["first"] == fields["start"]).any():
                fields["start"] = card_times["first_after"].min()
            # Cards that were added after the dates were taken do not extend the deployment.
            if (card_times["last"] == fields["end"]).any():
                fields["end"] = card_times["last_after"][card_times["last"] <= fields["end"]].max()
            if not (fields["start"] and fields["end"] and fields["end"] < fields["start"]):
                store.write_deployments(db, [make_deployment(**fields)])


@lru_cache(1)
def list_clock_resets(study: Study) -> list[tuple[str, ClockReset]]:
    """Return each suspected clock reset with its deployment's name."""
    photos = study.photos.join(study.read_files()["source"])
    return [
        (study.deployments[deployment_id].name, reset)
        for deployment_id, camera_photos in photos[photos["source"] != ""].groupby("deployment")
        for reset in find_clock_resets(camera_photos)
    ]


def correct_clock_reset(study: Study, reset: ClockReset, true_time: datetime | None) -> None:
    """Shift the times of the photos in `reset`, so that the first is at `true_time`."""
    if true_time is None:
        raise SurveyError(f"Enter the time at which {reset.source} was really taken.")
    set_capture_times(study, study.photos["time"][list(reset.photos)] + (true_time - reset.time))
