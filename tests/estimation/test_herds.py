import numpy as np
import pandas as pd
import pytest
from scipy.cluster.hierarchy import fclusterdata

from wildsurvey.estimation import herds
from wildsurvey.estimation.herds import cluster_animals
from wildsurvey.geometry.geodesy import unproject_from_plane_m


@pytest.mark.parametrize("gap_m", [0.5, 15, 30, 50, 5000])
def test_cluster_animals_matches_single_linkage(gap_m):
    points_m = np.random.default_rng(0).uniform(-500, 500, (1000, 2)).round(2)
    points_m = np.vstack([(0, 0), points_m, points_m[:5]])
    lonlat = unproject_from_plane_m(points_m, np.array([33.0, -2.0]))
    animals = pd.DataFrame(lonlat, columns=["longitude", "latitude"]).assign(species="kob")
    expected = fclusterdata(points_m, gap_m, "distance")
    labels = cluster_animals(animals, gap_m)["herd"]
    assert np.array_equal(pd.factorize(labels)[0], pd.factorize(expected)[0])


@pytest.mark.parametrize("seed", range(8))
def test_cluster_animals_result_is_independent_of_previous(seed):
    rng = np.random.default_rng(seed)
    lonlat = rng.uniform(0, 0.01, (600, 2)).round(4 + seed % 2)
    animals = pd.DataFrame(lonlat, columns=["longitude", "latitude"])
    animals["species"] = rng.choice(["kob", "topi"], len(animals))
    previous = cluster_animals(animals[:580], 50)
    animals.loc[100:105, "species"] = "kob"
    animals.loc[200:205, "latitude"] += 0.001
    animals = animals.drop(range(0 if seed == 0 else 300, 320))
    pd.testing.assert_frame_equal(
        cluster_animals(animals, 50, previous), cluster_animals(animals, 50), check_exact=True
    )


@pytest.mark.parametrize(("previous_count", "count"), [(0, 0), (0, 2), (2, 0)])
def test_cluster_animals_accepts_empty_tables(previous_count, count):
    animals = pd.DataFrame({"species": "kob", "longitude": [0.0, 1.0], "latitude": 0.0})
    previous = cluster_animals(animals[:previous_count], 50)
    assert cluster_animals(animals[:count], 50, previous)["herd"].tolist() == [0, 1][:count]


def test_cluster_animals_reclusters_only_changed_herds(monkeypatch):
    longitudes = [0, 0.0004, 0.0008, 0.01, 0.0104]
    animals = pd.DataFrame({"species": "kob", "longitude": longitudes, "latitude": 0.0})
    previous, point_counts = cluster_animals(animals, 50), []
    cluster = herds._cluster_single_linkage
    monkeypatch.setattr(
        herds,
        "_cluster_single_linkage",
        lambda points, gap_m: point_counts.append(len(points)) or cluster(points, gap_m),
    )
    assert cluster_animals(animals.drop(1), 50, previous)["herd"].tolist() == [0, 1, 2, 2]
    assert point_counts == [2]
