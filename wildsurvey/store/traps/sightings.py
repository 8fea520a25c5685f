"""Queries on trap sightings, which store detected, proposed and user-decided species separately."""

import json
from collections.abc import Mapping

import numpy as np
import pandas as pd

from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_pairwise_iou
from wildsurvey.store.surveys import Database
from wildsurvey.store.traps.details import write_tags
from wildsurvey.store.traps.rows import Ids, encode_ids, iterate_sql_rows, query_dataframe
from wildsurvey.traps.names import EMPTY, UNNAMED
from wildsurvey.traps.tags import TAG_COLUMNS
from wildsurvey.values import Floats

_INSERT_COLUMNS = ["photo", "second", "species", "count", "confidence", "reviewed", *BOX_COLUMNS]
_NAME_COLUMNS = ("species", "proposed", "suggested", "decided")
_IN_IDS_SQL = "IN (SELECT value FROM json_each(?))"
_CURRENT_COLUMNS_SQL = (
    "id, photo, second, coalesce(decided, proposed, species) AS species, "
    "max(count, decided NOT NULL) AS count, "
    "CASE WHEN decided NOT NULL THEN NULL WHEN suggested NOT NULL THEN confidence "
    "ELSE coalesce(chance, confidence) END AS confidence"
)
_IS_REVIEWED_SQL = "(reviewed OR decided IS NOT NULL)"
_IS_REJECTED_BOX_SQL = f"(decided IS '{EMPTY}' AND x1 NOT NULL)"
REVIEWED_PHOTOS_SQL = (
    f"SELECT photo FROM trap_sightings WHERE (decided NOT NULL AND NOT {_IS_REJECTED_BOX_SQL}) "
    "OR id IN (SELECT sighting FROM trap_group_sizes UNION SELECT sighting FROM trap_tags "
    "WHERE NOT is_imported AND sex || age || behaviour != '')"
)
"""Selects photos with a user's label, group size or tag. A rejected box alone does not qualify."""
_MIN_SAME_BOX_IOU = 0.5
_DTYPES = {
    **dict.fromkeys(("photo", "count"), "int64"),
    **dict.fromkeys(("second", "confidence"), float),
    "species": "str",
    "reviewed": bool,
}


def read_sightings(db: Database) -> pd.DataFrame:
    """Return all sightings by id. `species` is the user's, else the proposed, else the original.

    A rejected box is not `reviewed`, because it says nothing about the rest of its photo.
    """
    query = (
        f"SELECT {_CURRENT_COLUMNS_SQL}, "
        f"{_IS_REVIEWED_SQL} AND NOT {_IS_REJECTED_BOX_SQL} AS reviewed FROM trap_sightings"
    )
    return query_dataframe(db, query, _DTYPES)


def read_sighting_details(db: Database, photo_ids: Ids | None = None) -> pd.DataFrame:
    """Return the sightings in `photo_ids` by id or, for None, all sightings that have a box.

    The further columns are `BOX_COLUMNS`, the original species `found` and `score`, the user's
    `decided`, and an unconfident proposal `suggested` with its probability `chance`.
    """
    query = (
        f"SELECT {_CURRENT_COLUMNS_SQL}, {_IS_REVIEWED_SQL} AS reviewed, x1, y1, x2, y2, "
        "species AS found, confidence AS score, coalesce(decided, '') AS decided, "
        "coalesce(suggested, '') AS suggested, chance FROM trap_sightings WHERE "
    )
    dtypes = _DTYPES | dict.fromkeys((*BOX_COLUMNS, "score", "chance"), float)
    dtypes |= dict.fromkeys(("found", "decided", "suggested"), "str")
    if photo_ids is None:
        return query_dataframe(db, f"{query} x1 IS NOT NULL", dtypes)
    return query_dataframe(db, f"{query} photo {_IN_IDS_SQL}", dtypes, encode_ids(photo_ids))


def insert_sightings(db: Database, sightings: pd.DataFrame) -> None:
    """Insert `sightings`, except boxes that the user has already rejected.

    An optional `vector` column holds each row's embedding or None. `TAG_COLUMNS` are optional.
    """
    sightings = _drop_rejected_boxes(db, sightings.reset_index(drop=True))
    (last_id,) = db.execute(
        "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'trap_sightings'"
    ).fetchone()
    sightings = sightings.assign(id=range(last_id + 1, last_id + 1 + len(sightings)))
    db.executemany(
        f"INSERT INTO trap_sightings (id, {', '.join(_INSERT_COLUMNS)}) "
        f"VALUES (?{', ?' * len(_INSERT_COLUMNS)})",
        iterate_sql_rows(sightings[["id", *_INSERT_COLUMNS]]),
    )
    if "vector" in sightings:
        write_embeddings(db, sightings.set_index("id")["vector"].dropna().to_dict())
    if set(TAG_COLUMNS) <= set(sightings):
        tags = sightings[["photo", "id", *TAG_COLUMNS]].fillna("")
        tagged_rows = iterate_sql_rows(tags[(tags[TAG_COLUMNS] != "").any(axis=1)])
        write_tags(db, tagged_rows, is_imported=True)


def _drop_rejected_boxes(db: Database, sightings: pd.DataFrame) -> pd.DataFrame:
    """Return `sightings` without those that overlap a box that the user has rejected."""
    boxes = sightings.dropna(subset=BOX_COLUMNS)
    stored = read_sighting_details(db, boxes["photo"].unique())
    rejected = stored[stored["decided"] == EMPTY].dropna(subset=BOX_COLUMNS)
    duplicate_rows = []
    for (photo_id, second), frame_boxes in boxes[boxes["photo"].isin(rejected["photo"])].groupby(
        ["photo", "second"]
    ):
        frame_rejected = rejected[(rejected["photo"] == photo_id) & (rejected["second"] == second)]
        indices, _, ious = compute_pairwise_iou(
            frame_boxes[BOX_COLUMNS].to_numpy(float), frame_rejected[BOX_COLUMNS].to_numpy(float)
        )
        duplicate_rows += frame_boxes.index[indices[ious >= _MIN_SAME_BOX_IOU]].tolist()
    return sightings.drop(duplicate_rows)


def remove_sightings(db: Database, photo_ids: Ids) -> None:
    """Delete the sightings of the photos in `photo_ids`, except boxes that the user rejected."""
    db.execute(
        f"DELETE FROM trap_sightings WHERE photo {_IN_IDS_SQL} AND NOT {_IS_REJECTED_BOX_SQL}",
        (encode_ids(photo_ids),),
    )


def list_reviewed_photos(db: Database) -> list[int]:
    """Return the ids of photos whose sightings only the user may change."""
    return sorted({photo_id for (photo_id,) in db.execute(REVIEWED_PHOTOS_SQL)})


def write_decisions(db: Database, names: Mapping[int, str]) -> None:
    """Store the user's species `names` by sighting id. An empty name clears the decision."""
    rows = [(name or None, int(sighting_id)) for sighting_id, name in names.items()]
    db.executemany("UPDATE trap_sightings SET decided = ? WHERE id = ?", rows)
    db.execute(
        f"DELETE FROM trap_sightings WHERE id {_IN_IDS_SQL} AND species = '' AND decided IS NULL",
        (encode_ids(names),),
    )


def write_photo_labels(db: Database, names: Mapping[int, str]) -> None:
    """Store the user's labels of whole photos, by photo id. An empty name deletes the label.

    A label is an animal that has no box, or "empty" for a photo that the user has seen to be empty.
    """
    condition = "photo = :photo AND species = ''"
    rows = [{"photo": int(photo_id), "name": name} for photo_id, name in names.items()]
    db.executemany(f"DELETE FROM trap_sightings WHERE {condition} AND :name = ''", rows)
    db.executemany(f"UPDATE trap_sightings SET decided = :name WHERE {condition}", rows)
    db.executemany(
        "INSERT INTO trap_sightings (photo, second, species, count, reviewed, decided) "
        "SELECT id, 0, '', 1, 0, :name FROM trap_photos WHERE id = :photo AND :name != '' "
        f"AND NOT EXISTS (SELECT 1 FROM trap_sightings WHERE {condition})",
        rows,
    )


def write_proposals(db: Database, proposals: pd.DataFrame) -> None:
    """Store the classifier's `proposed` species and its probability `chance`, by sighting id.

    Where the optional column `is_confident` is False, the species is stored as a suggestion for
    review, and the sighting keeps its original name in every result.
    """
    is_confident = proposals.get("is_confident", pd.Series(True, proposals.index)).astype(bool)
    names = proposals["proposed"].astype(object)
    rows = pd.DataFrame(
        {
            "proposed": names.where(is_confident),
            "suggested": names.mask(is_confident),
            "chance": proposals["chance"],
            "id": proposals.index,
        }
    )
    db.executemany(
        "UPDATE trap_sightings SET proposed = ?, suggested = ?, chance = ? WHERE id = ?",
        iterate_sql_rows(rows),
    )


def rename_species(db: Database, new_names: Mapping[str, str]) -> None:
    """Apply `new_names`, keyed by former name, to all sightings at once, so that names can swap."""
    parameters = {"names": json.dumps(dict(new_names))}
    # A table's row that names no file is identified by "?" and its species.
    columns = [("trap_sightings", name, "") for name in _NAME_COLUMNS]
    for table, column, prefix in (*columns, ("trap_photos", "known_as", "?")):
        db.execute(
            f"UPDATE {table} SET {column} = '{prefix}' || renamed.value "
            f"FROM json_each(:names) renamed WHERE {column} = '{prefix}' || renamed.key",
            parameters,
        )


def list_photos_missing_embeddings(db: Database) -> list[int]:
    """Return the ids of photos that have a file and an unnamed animal's box with no embedding."""
    rows = db.execute(
        "SELECT DISTINCT photo FROM trap_sightings s JOIN trap_photos p ON p.id = photo "
        "WHERE x1 NOT NULL AND species = ? AND path NOT NULL "
        "AND s.id NOT IN (SELECT sighting FROM trap_embeddings)",
        (UNNAMED,),
    )
    return [photo_id for (photo_id,) in rows]


def write_embeddings(db: Database, vectors: Mapping[int, Floats]) -> None:
    """Store `vectors` by sighting id as half floats, ignoring ids that no longer exist."""
    rows = [
        (vector.astype("<f2").tobytes(), int(sighting_id))
        for sighting_id, vector in vectors.items()
    ]
    db.executemany(
        "INSERT OR REPLACE INTO trap_embeddings SELECT id, ? FROM trap_sightings WHERE id = ?", rows
    )


def read_embeddings(db: Database) -> tuple[list[int], Floats]:
    """Return the sighting ids and a float32 matrix with one embedding per row."""
    rows = db.execute("SELECT sighting, vector FROM trap_embeddings").fetchall()
    vectors = np.frombuffer(b"".join(vector for _, vector in rows), "<f2")
    return [sighting_id for sighting_id, _ in rows], vectors.reshape(
        len(rows), -1 if rows else 0
    ).astype(np.float32)
