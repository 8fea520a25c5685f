"""Find flight lines that lie side by side, and so are not independent sampling units."""

import numpy as np
import pandas as pd
import shapely

from wildsurvey.geometry.geodesy import label_connected_components
from wildsurvey.values import Ints

_MIN_PAIR_CONTACT = 0.6
"""Fraction of a line's photos that must touch one other line for the two to be adjacent."""
_MIN_GROUP_CONTACT = 0.5
"""Fraction of a group's photos that must touch another of its lines. A short segment that crosses
a long transect is adjacent to it, but the pair is below this fraction."""
_MAX_TESTED_PHOTOS_PER_LINE = 20


def label_adjacent_lines(footprints: np.ndarray, line_indices: Ints) -> Ints:
    """Return a group label for each flight line. Lines that cover contiguous ground share a label.

    `footprints` has each photo's polygon, and `line_indices` its line, numbered from 0 with no
    gaps. Lines that only cross, or meet at their ends as in a zigzag, stay separate.
    """
    line_count = int(line_indices.max()) + 1
    photo_counts = np.bincount(line_indices)
    # A systematic subsample keeps the cost linear in the number of lines at any photo overlap.
    steps = np.ceil(photo_counts / _MAX_TESTED_PHOTOS_PER_LINE)[line_indices]
    ranks = pd.Series(line_indices).groupby(line_indices).cumcount().to_numpy()
    tested_rows = np.flatnonzero(ranks % steps == 0)
    tested_lines = line_indices[tested_rows]
    weights = (photo_counts / np.bincount(tested_lines))[tested_lines]
    tested_indices, touched_rows = shapely.STRtree(footprints).query(
        footprints[tested_rows], "intersects"
    )
    contacts = pd.DataFrame(
        {
            "photo": tested_indices,
            "weight": weights[tested_indices],
            "line": tested_lines[tested_indices],
            "other_line": line_indices[touched_rows],
        }
    ).query("line != other_line")
    labels: Ints = np.arange(line_count)
    # The second pass absorbs lines that lie across a group, as in a cross-hatch or a transit leg.
    for _ in range(2):
        labels = _merge_adjacent_groups(labels, photo_counts, contacts)
    return np.asarray(pd.factorize(labels)[0])


def _merge_adjacent_groups(labels: Ints, photo_counts: Ints, contacts: pd.DataFrame) -> Ints:
    """Return the lines' `labels` after joining adjacent groups. Each label is a line's index."""
    pair_contacts = contacts.assign(
        group=labels[contacts["line"]], other_group=labels[contacts["other_line"]]
    ).drop_duplicates(["photo", "other_group"])
    pairs = pair_contacts.groupby(["group", "other_group"], as_index=False)["weight"].sum()
    group_sizes = np.bincount(labels, photo_counts, len(labels))
    is_adjacent = pairs["weight"] >= _MIN_PAIR_CONTACT * group_sizes[pairs["group"]]
    edges = pairs.loc[is_adjacent, ["group", "other_group"]].to_numpy()
    components = label_connected_components(len(labels), edges)[labels]
    is_internal = components[contacts["line"]] == components[contacts["other_line"]]
    internal = contacts[is_internal].drop_duplicates("photo")
    contact_counts = np.bincount(components[internal["line"]], internal["weight"], len(labels))
    is_contiguous = contact_counts >= _MIN_GROUP_CONTACT * np.bincount(
        components, photo_counts, len(labels)
    )
    first_lines = pd.Series(labels).groupby(components).transform("min").to_numpy()
    return np.where(is_contiguous[components], first_lines, labels)
