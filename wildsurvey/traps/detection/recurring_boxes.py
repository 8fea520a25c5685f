"""Detect boxes that recur at one position across visits, such as a stump or bait."""

import numpy as np
import pandas as pd
lazy from scipy.spatial import KDTree

from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_areas
from wildsurvey.traps.analysis.visits import flag_visit_starts

MIN_RECURRING_VISITS = 3
_EDGE_TOLERANCE = 0.08
"""Maximum distance of each edge from the seed box's, as a fraction of that box's size."""
_MIN_PRESENCE_FRACTION = 0.6
"""Minimum fraction of the visits' frames that contain the box. Animals often return to a position
at the bait, but do not remain there.
"""


def find_recurring_boxes(boxes: pd.DataFrame, gap_minutes: float) -> list[tuple[pd.Index, int]]:
    """Return the index and visit count of each group of recurring boxes from one camera.

    `boxes` has `BOX_COLUMNS` and `moment`, in seconds. A resting animal spans one visit regardless
    of duration, so it never forms a group.
    """
    boxes = boxes.sort_values("moment", kind="stable")
    corners = boxes[BOX_COLUMNS].to_numpy()
    visits = flag_visit_starts(boxes["moment"].to_numpy(), gap_minutes).cumsum()
    frame_counts = np.bincount(visits[~boxes["moment"].duplicated()])
    tolerances = _EDGE_TOLERANCE * np.sqrt(compute_box_areas(corners).clip(0))
    tree, is_unassigned, groups = KDTree(corners), np.ones(len(boxes), bool), []
    neighbour_counts = tree.query_ball_point(corners, tolerances, p=np.inf, return_length=True)
    for seed in np.argsort(-neighbour_counts, kind="stable")[
        : (neighbour_counts >= MIN_RECURRING_VISITS).sum()
    ]:
        if is_unassigned[seed]:
            rows = np.array(tree.query_ball_point(corners[seed], tolerances[seed], p=np.inf))
            rows = np.sort(rows[is_unassigned[rows]])
            is_unassigned[rows] = False
            visit_ids = np.unique(visits[rows])
            is_persistent = len(rows) >= _MIN_PRESENCE_FRACTION * frame_counts[visit_ids].sum()
            if is_persistent and len(visit_ids) >= MIN_RECURRING_VISITS:
                groups.append((boxes.index[rows], len(visit_ids)))
    return groups
