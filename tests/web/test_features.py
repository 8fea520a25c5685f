import numpy as np
from scipy.spatial.distance import pdist

from tests.hand_flights import build_herd_survey
from tests.web.requests import get_animals
from wildsurvey.imagery.warping import lonlat_to_map_px


def test_cluster_markers_do_not_overlap_and_count_every_animal(survey, client, tmp_path):
    positions = [(x, y, 0.9) for x in range(20, 400, 40) for y in range(20, 300, 60)]
    build_herd_survey(survey, tmp_path / "flight", 1, lambda photo_index: positions)
    for zoom in np.arange(16, 20, 0.25):
        clusters = get_animals(client, zoom=zoom)["clusters"]
        centres_px = lonlat_to_map_px(np.array([cluster["centre"] for cluster in clusters]), zoom)
        assert sum(cluster["counts"]["cattle"] for cluster in clusters) == len(positions)
        assert (pdist(centres_px) > 40).all()
