"""Queries on a species model's output vectors, which exist for a few sightings of each visit."""

from collections.abc import Mapping

import numpy as np

from wildsurvey.store.surveys import Database
from wildsurvey.values import Floats


def write_features(db: Database, vectors: Mapping[int, Floats], model_id: str) -> None:
    """Store `vectors` by sighting id as half floats, ignoring ids that no longer exist."""
    db.executemany(
        "INSERT OR REPLACE INTO trap_species_features "
        "SELECT id, ?, ? FROM trap_sightings WHERE id = ?",
        [
            (model_id, vector.astype("<f2").tobytes(), int(sighting_id))
            for sighting_id, vector in vectors.items()
        ],
    )


def read_features(db: Database, model_id: str) -> dict[int, Floats]:
    """Return the half-float vectors of `model_id`, by sighting id."""
    query = "SELECT sighting, vector FROM trap_species_features WHERE model = ?"
    rows = db.execute(query, (model_id,))
    return {sighting_id: np.frombuffer(vector, "<f2") for sighting_id, vector in rows}
