"""Merge one source's rows into a survey, without duplicating photos or sightings."""

from collections.abc import Collection
from contextlib import suppress
from itertools import product

import pandas as pd

from wildsurvey.errors import SurveyError, TableError
from wildsurvey.io.names import normalise_location_name, normalise_name
from wildsurvey.store.surveys import Database, Survey
from wildsurvey.store.traps import cards as card_store
from wildsurvey.store.traps import photos as photo_store
from wildsurvey.store.traps import sightings as sighting_store
from wildsurvey.store.traps import study as store
from wildsurvey.traps.deployments import Deployment, make_deployment, match_deployment_names
from wildsurvey.traps.names import EMPTY, RESERVED, UNKNOWN, unify_species
from wildsurvey.traps.readers.batches import ImportBatch, extract_file_names

MAX_TRAP_PHOTOS = 1_000_000
TOO_MANY_PHOTOS_MESSAGE = (
    f"A survey holds at most {MAX_TRAP_PHOTOS:,} trap photos. Split this one in two."
)
_MATCH_COLUMNS = ["station", "known_as", "time"]


def merge_batch(
    survey: Survey, batch: ImportBatch, stated_corrections: Collection[str] = ()
) -> tuple[range, set[int]]:
    """Store `batch` in one transaction, and return the ids of its new and its existing photos.

    Each deployment's new photos form a card. It takes the deployment's clock correction only if it
    is the first card, or if `stated_corrections` has the station's `normalise_location_name` key.
    Raise `SurveyError` if the survey would exceed `MAX_TRAP_PHOTOS`.
    """
    with store.open_trap_transaction(survey) as db:
        previous_deployments = store.read_deployments(db)
        stored = photo_store.read_photo_identities(db)
        corrections = card_store.read_cards(db)["clock_correction_s"]
        stored["corrected"] = stored["entered_time"].fillna(stored["time"])
        stored["corrected"] += stored["card"].map(corrections).to_numpy("timedelta64[s]")
        _rename_deployments(batch, previous_deployments.values(), stored["corrected"])
        ids = _merge_deployments(db, batch, previous_deployments)
        deployments = store.read_deployments(db)
        stations = {key: deployment.station for key, deployment in deployments.items()}
        rows = batch.rows.assign(
            species=_merge_species(db, batch), deployment=batch.rows["deployment"].map(ids)
        )
        rows["station"] = rows["deployment"].map(stations).astype("str")
        stored["station"] = stored["deployment"].map(stations).astype("str")
        photos, canonical_numbers = _deduplicate_photos(rows)
        photos["id"] = _match_stored_photos(photos, stored)
        new_photos, existing = photos[photos["id"].isna()], photos.dropna(subset="id")
        if len(stored) + len(new_photos) > MAX_TRAP_PHOTOS:
            raise SurveyError(TOO_MANY_PHOTOS_MESSAGE)
        extended = {key: deployments[key] for key in new_photos["deployment"].unique().tolist()}
        card_ids = _insert_cards(db, batch, extended, stated_corrections)
        photos.loc[new_photos.index, "id"] = added_ids = photo_store.insert_photos(
            db, survey, new_photos.assign(card=new_photos["deployment"].map(card_ids))
        )
        photo_store.update_existing_photos(db, survey, existing)
        rows["photo"] = canonical_numbers.map(photos["id"]).astype("int64")
        if batch.from_cards:
            _report_duplicates(
                batch, rows, stored["station"].combine_first(photos.set_index("id")["station"])
            )
            # Remove new deployments that contain only duplicates.
            used_ids = {*previous_deployments, *new_photos["deployment"]}
            store.remove_deployments(db, [name for name, key in ids.items() if key not in used_ids])
        _merge_labels(db, rows, existing["id"], batch.from_cards)
        store.record_skipped_files(db, batch.skipped, resolved_sources=rows["source"])
    return added_ids, set(existing["id"].astype(int))


def _insert_cards(
    db: Database,
    batch: ImportBatch,
    deployments: dict[int, Deployment],
    stated_corrections: Collection[str],
) -> dict[int, int]:
    """Insert a card for each of `deployments`, and return the card ids by deployment id."""
    latest_corrections = (
        card_store.read_cards(db).groupby("deployment")["clock_correction_s"].last()
    )
    corrections_s = {}
    for key, deployment in deployments.items():
        is_stated = normalise_location_name(deployment.station) in stated_corrections
        applies = is_stated or key not in latest_corrections
        corrections_s[key] = deployment.clock_correction_s if applies else 0
        if not applies and latest_corrections[key]:
            batch.notes.append(
                f"The previous card of {deployment.name} has a clock correction, and the new one "
                "has none. If its clock was wrong too, enter the correction under Stations."
            )
    return card_store.insert_cards(db, corrections_s)


def _rename_deployments(
    batch: ImportBatch, stored: Collection[Deployment], photo_times: pd.Series
) -> None:
    """Apply `match_deployment_names` to `batch` in place, with a note for each added period."""
    names = match_deployment_names(batch.deployments, stored, photo_times)
    stored_names = {deployment.name for deployment in stored}
    batch.notes += [
        f"{name} already has other dates, so these are added as {new_name}. If they are a "
        f"correction, remove {new_name} and edit {name} under Stations."
        for name, new_name in names.items()
        if new_name not in (name, *stored_names)
    ]
    batch.deployments = [
        deployment.model_copy(update={"name": names[deployment.name]})
        for deployment in batch.deployments
    ]
    batch.rows["deployment"] = batch.rows["deployment"].map(lambda name: names.get(name, name))


def _merge_deployments(
    db: Database, batch: ImportBatch, stored: dict[int, Deployment]
) -> dict[str, int]:
    """Overwrite the stored fields that `batch` sets, and return deployment ids by name.

    A station's only row also supplies defaults for its undated deployments that have no row.
    """
    existing = {deployment.name: deployment for deployment in stored.values()}
    spellings = {
        normalise_location_name(deployment.station): deployment.station
        for deployment in existing.values()
    }
    listed_names = {deployment.name for deployment in batch.deployments}
    by_station: dict[str, list[Deployment]] = {}
    for deployment in batch.deployments:
        station = spellings.setdefault(
            normalise_location_name(deployment.station), deployment.station
        )
        by_station.setdefault(station, []).append(deployment)
    for station, station_deployments in by_station.items():
        for deployment in station_deployments:
            fields = deployment.model_dump(exclude_defaults=True) | {"station": station}
            if previous := existing.get(deployment.name):
                has_only_name = not (deployment.start or deployment.latitude is not None)
                fields = (
                    previous.model_dump()
                    | fields
                    | ({"station": previous.station} if has_only_name else {})
                )
            if fields.get("start") and fields.get("end") and fields["end"] < fields["start"]:
                # The new date contradicts the other, stored one, so that is discarded.
                fields |= deployment.model_dump(include={"start", "end"})
            existing[deployment.name] = make_deployment(**fields)
        fields = station_deployments[0].model_dump(
            exclude_defaults=True, exclude={"name", "station"}
        )
        for name, previous in existing.items():
            if (
                len(station_deployments) == 1
                and previous.station == station
                and name not in listed_names
                and not previous.start
            ):
                with suppress(TableError):  # The station's start may be after this one's end.
                    existing[name] = make_deployment(
                        **fields | previous.model_dump(exclude_defaults=True)
                    )
    store.write_deployments(db, existing.values())
    return {deployment.name: key for key, deployment in store.read_deployments(db).items()}


def _merge_species(db: Database, batch: ImportBatch) -> pd.Series:
    """Add the batch's new species to the study's list, and return each row's canonical name."""
    settings = store.read_settings(db)
    listed_names = settings.species
    species = unify_species(batch.rows["species"], [*listed_names, *settings.aliases])
    species = species.map({name: settings.aliases.get(name, name) for name in species.unique()})
    scientific = {
        normalise_name(name): scientific_name
        for name, scientific_name in batch.scientific_names.items()
    }
    for name in species.unique().tolist():
        if name not in RESERVED:
            listed_names[name] = scientific.get(normalise_name(name)) or listed_names.get(name, "")
    store.write_settings(db, species=listed_names)
    return species


def _deduplicate_photos(rows: pd.DataFrame) -> tuple[pd.DataFrame, pd.Series]:
    """Return one row per distinct photo, and the canonical photo number of each of `rows`."""
    first_numbers = rows["photo"].groupby(rows["content_id"]).transform("first")
    canonical_numbers = first_numbers.fillna(rows["photo"]).astype("int64")
    photos = rows.assign(photo=canonical_numbers).drop_duplicates("photo").set_index("photo")
    # With a timestamp, the file name identifies a photo even if its directories change.
    names = extract_file_names(photos["source"]).where(photos["time"].notna(), photos["source"])
    return photos.assign(
        known_as=names.where(names != "", "?" + photos["species"])
    ), canonical_numbers


def _match_stored_photos(photos: pd.DataFrame, stored: pd.DataFrame) -> pd.Series:
    """Return each photo's stored id or NaN, matching by content, then by station, name and time.

    The corrected time also matches, because WildSurvey's exports contain it.
    """
    hashed = stored["content_id"].dropna()
    ids = photos["content_id"].map(pd.Series(hashed.index, hashed)).astype(float)
    names = stored["known_as"].mask(stored["source"] != "", extract_file_names(stored["source"]))
    exported = stored.assign(time=stored["corrected"], known_as=names)
    for existing, has_file in product((stored, exported), (True, False)):
        unmatched = photos[ids.isna() & (photos["content_id"].notna() == has_file)]
        candidates = existing[
            ~existing.index.isin(ids) & (existing["content_id"].isna() | (not has_file))
        ]
        if len(unmatched) and len(candidates):
            # Rows with equal keys are matched in order.
            left, right = (
                side[_MATCH_COLUMNS].assign(
                    turn=side.groupby(_MATCH_COLUMNS, dropna=False).cumcount()
                )
                for side in (unmatched, candidates)
            )
            pairs = left.merge(right.reset_index(names="id"), "left", [*_MATCH_COLUMNS, "turn"])
            ids[unmatched.index] = pairs["id"].to_numpy(float)
    return ids


def _report_duplicates(batch: ImportBatch, rows: pd.DataFrame, stored_stations: pd.Series) -> None:
    """Append notes to `batch` on files that are copies, within and between stations."""
    if duplicate_count := int(rows.duplicated(["photo", "species"]).sum()):
        batch.notes.append(
            f"Files that are copies of others, and are counted once: {duplicate_count:,}."
        )
    stored_station = rows["photo"].map(stored_stations)
    cross_station_counts = (
        rows.assign(home=stored_station)[stored_station != rows["station"]]
        .groupby(["station", "home"])
        .size()
    )
    batch.notes += [
        f"Photos for {station} that are copies of those at {other}, and stay there: {count:,}."
        for (station, other), count in cross_station_counts.items()
    ]


def _merge_labels(db: Database, rows: pd.DataFrame, existing: pd.Series, append: bool) -> None:
    """Replace, or with `append` extend, the labels of photos that the user has not reviewed."""
    rows = rows[
        (rows["species"] != UNKNOWN) & ~rows["photo"].isin(sighting_store.list_reviewed_photos(db))
    ]
    relabelled = existing[existing.isin(rows["photo"])]
    if append:
        earlier = sighting_store.read_sighting_details(db, relabelled)
        directory_labels = earlier[earlier["x1"].isna()].assign(species=earlier["found"])
        rows = pd.concat([directory_labels, rows.assign(reviewed=True)])
        rows = rows.drop_duplicates(["photo", "species"])
    else:
        # Two copies of a photo have the same rows, which must not add up.
        rows = rows[
            rows["source"] == rows.groupby(["photo", "species"])["source"].transform("first")
        ]
    sighting_store.remove_sightings(db, relabelled)
    counts = rows["count"].clip(lower=1).where(rows["species"] != EMPTY, 0)
    sighting_store.insert_sightings(db, rows.assign(count=counts))
    photo_store.set_photos_processed(db, rows["photo"].drop_duplicates(), "")
