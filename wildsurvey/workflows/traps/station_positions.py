"""Station positions and visit counts for maps. The positions are exact."""

import pandas as pd

from wildsurvey.workflows.traps.results import Study

_POSITION_COLUMNS = ["longitude", "latitude"]


def list_cameras(study: Study) -> pd.DataFrame:
    """Return `name`, `longitude` and `latitude` per station, from its last
    positioned deployment.
    """
    positions = {
        deployment.station: (deployment.station, deployment.longitude, deployment.latitude)
        for deployment in study.deployments.values()
        if deployment.longitude is not None
    }
    cameras = pd.DataFrame(positions.values(), columns=["name", *_POSITION_COLUMNS])
    return cameras.astype({"name": str} | dict.fromkeys(_POSITION_COLUMNS, float))


def count_visits(study: Study) -> pd.DataFrame:
    """Return `visits` and the `first` and `last` start time by station `name` and `species`."""
    visits = study.visits.astype({"station": str, "species": str})
    counts = visits.groupby(["station", "species"])["start"].agg(
        visits="size", first="min", last="max"
    )
    return counts.reset_index().rename(columns={"station": "name"})
