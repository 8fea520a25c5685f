"""Apply reviewers' annotations to the detections of any run, matching them by box overlap."""

import numpy as np
import pandas as pd
lazy from scipy.spatial import KDTree

from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_centres, compute_box_lengths
from wildsurvey.geometry.geodesy import label_connected_components, project_to_plane_m
from wildsurvey.tracking.animals import find_overlapping_boxes, match_pairs_greedily
from wildsurvey.values import Floats, to_complex_points

UNREVIEWED, CONFIRMED, REJECTED, UNSURE = "unreviewed", "confirmed", "rejected", "unsure"
FIRST_ADDED_ID = 10**12
"""First id for reviewer-added boxes, chosen to exceed every detection id."""
DETECTED_BOX_COLUMNS = [f"found_{side}" for side in BOX_COLUMNS]
_ANIMAL_IOU, _REJECTION_IOU = 0.3, 0.5
"""Minimum IoU to match. Rejections need more, as a box beside a rejected one may be an animal."""
_SAME_IMAGE_LENGTHS, _OTHER_IMAGE_LENGTHS = 0.25, 0.5
"""Maximum distance, in body lengths, between annotations of the same animal."""
_NEIGHBOUR_COUNT = 4
_CELL_DEG = 0.01
"""About 1 km, which exceeds any body length even at high latitudes."""


def resolve_annotations(decisions: pd.DataFrame) -> pd.DataFrame:
    """Return the latest decision for each annotation that has not been reset to unreviewed.

    `since` is the id of its first decision after the last reset, and `check_id` is the latest audit
    in which it was reviewed.
    """
    ids = decisions.index.to_series()
    undo_ids = ids.where(decisions["verdict"] == UNREVIEWED, 0).groupby(decisions["mark"])
    active = decisions.assign(since=ids)[ids > undo_ids.transform("max")]
    by_annotation = active.groupby("mark")
    active = active.assign(
        since=by_annotation["since"].transform("min"),
        check_id=by_annotation["check_id"].transform("max"),
    )
    return active.drop_duplicates("mark", keep="last")


def add_review_columns(detections: pd.DataFrame) -> pd.DataFrame:
    """Add the columns that `apply_annotations` updates, with their values for unreviewed
    detections.
    """
    detected_species = detections["species"].where(detections["animal_id"].notna())
    return detections.assign(
        review=UNREVIEWED, mark="", since=np.nan, check=np.nan, detected_as=detected_species
    )


def apply_annotations(
    detections: pd.DataFrame, annotations: pd.DataFrame, run_id: int | None
) -> pd.DataFrame:
    """Give each group the verdict of its latest annotation, and append reviewer-added animals.

    `annotations` are georeferenced like `detections`, and have `length_m` where the scale is known.
    `run_id` identifies the run that produced `detections`.
    """
    matched = _match_annotations(detections, annotations, run_id)
    unmatched = annotations.drop(matched.index).query("verdict != @REJECTED and in_range")
    groups = _group_unmatched(unmatched, detections)
    added = unmatched.assign(
        label="",
        confidence=1.0,
        group=groups,
        linked=groups,
        is_best=(groups >= FIRST_ADDED_ID) & ~groups.duplicated(),
    ).set_axis(pd.Index(FIRST_ADDED_ID + unmatched["since"].to_numpy(np.int64), name="id"))
    reviewed = pd.concat([detections, added[added.columns.intersection(detections.columns)]])
    annotation_columns = ["mark", *BOX_COLUMNS, "longitude", "latitude"]
    overrides = annotations.loc[matched.index, annotation_columns].set_axis(matched.to_numpy())
    # If the reviewer did not edit the box, keep the current run's box.
    is_unchanged = (
        annotations.loc[matched.index, BOX_COLUMNS].to_numpy()
        == annotations.loc[matched.index, DETECTED_BOX_COLUMNS]
    ).all(axis=1)
    reviewed.loc[overrides.index, "mark"] = overrides["mark"]
    reviewed.update(overrides[~is_unchanged.to_numpy()])

    annotations = annotations.assign(group=pd.concat([matched.map(detections["group"]), groups]))
    verdicts = annotations.groupby("group").agg(
        review=("verdict", "last"),
        species=("species", "last"),
        since=("since", "min"),
        check=("check_id", "max"),
    )
    verdicts.index = verdicts.index.astype(np.int64)
    reviewed_groups = reviewed["group"][reviewed["group"].isin(verdicts.index)]
    for column in verdicts:
        reviewed.loc[reviewed_groups.index, column] = reviewed_groups.map(verdicts[column])
    return _update_animal_ids(reviewed, reviewed_groups)


def _update_animal_ids(reviewed: pd.DataFrame, reviewed_groups: pd.Series) -> pd.DataFrame:
    """Keep existing animal ids, clear those of rejected groups, and number newly counted groups."""
    rows = reviewed.loc[reviewed_groups.index].groupby(reviewed_groups)
    counted = rows["in_range"].transform("any") & (rows["review"].transform("first") != REJECTED)
    ids = rows["animal_id"].transform("first").where(counted)
    new = counted & ids.isna()
    ids[new] = (
        pd.factorize(reviewed_groups[new])[0] + 1 + int(reviewed["animal_id"].fillna(0).max())
    )
    reviewed.loc[reviewed_groups.index, "animal_id"] = ids
    return reviewed


def _match_annotations(
    detections: pd.DataFrame, annotations: pd.DataFrame, run_id: int | None
) -> pd.Series:
    """Return the matching detection id, indexed by annotation row. Unmatched rows are omitted."""
    original_boxes = annotations.dropna(subset=DETECTED_BOX_COLUMNS).drop(columns=BOX_COLUMNS)
    original_boxes = original_boxes.rename(
        columns=dict(zip(DETECTED_BOX_COLUMNS, BOX_COLUMNS, strict=True))
    )
    redrawn = annotations[
        (annotations[BOX_COLUMNS].to_numpy() != annotations[DETECTED_BOX_COLUMNS]).any(axis=1)
    ]
    pairs = find_overlapping_boxes(detections, pd.concat([original_boxes, redrawn]))
    paired_annotations = annotations.loc[pairs["row"]].set_axis(pairs.index)
    is_rejection = paired_annotations["verdict"] == REJECTED
    # An annotation added beside a displayed box is a different animal, such as a calf.
    is_distinct_animal = (
        paired_annotations["found_x1"].isna()
        & (paired_annotations["run_id"] == run_id)
        & (pairs["detection"].map(detections["confidence"]) >= paired_annotations["confidence"])
    )
    is_match = pairs["iou"] >= np.where(is_rejection, _REJECTION_IOU, _ANIMAL_IOU)
    pairs["cost"] = np.where(pairs["iou"] > 0.999, -2, is_rejection - pairs["iou"])
    return match_pairs_greedily(
        pairs[is_match & ~is_distinct_animal], "row", "detection"
    ).set_index("row")["detection"]


def _group_unmatched(unmatched: pd.DataFrame, detections: pd.DataFrame) -> pd.Series:
    """Return each unmatched annotation's group: an animal counted in other
    images, or a new group.
    """
    if unmatched.empty:
        return pd.Series(index=unmatched.index, dtype=np.int64)
    boxes = unmatched[BOX_COLUMNS].to_numpy(float)
    centres = np.column_stack([compute_box_centres(boxes), 1e7 * unmatched["image_id"]])
    radii_px = _SAME_IMAGE_LENGTHS * compute_box_lengths(boxes)
    duplicate_pairs = [_find_neighbours(centres, radii_px, centres)[["first", "second"]].to_numpy()]
    existing_groups = pd.Series(np.nan, unmatched.index)

    rows = np.flatnonzero(unmatched["length_m"].notna())
    if len(rows):
        georeferenced = unmatched.iloc[rows]
        animals = _select_nearby_animals(detections, georeferenced)
        annotation_points, animal_points = (
            table[["longitude", "latitude"]].to_numpy(float) for table in (georeferenced, animals)
        )
        annotation_points, animal_points = (
            project_to_plane_m(annotation_points, annotation_points[0]),
            project_to_plane_m(animal_points, annotation_points[0]),
        )
        radii_m = _OTHER_IMAGE_LENGTHS * georeferenced["length_m"].to_numpy()
        images = georeferenced["image_id"].to_numpy()

        neighbours = _find_neighbours(annotation_points, radii_m, animal_points)
        neighbours["image_id"], neighbours["group"] = (
            images[neighbours["first"]],
            animals["group"].array[neighbours["second"]],
        )
        existing_views = detections[detections["group"].isin(neighbours["group"])][
            ["image_id", "group"]
        ]
        neighbours = neighbours.merge(existing_views, how="left_anti")
        neighbours["slot"] = neighbours.groupby(["image_id", "group"]).ngroup()
        neighbours = match_pairs_greedily(neighbours, "first", "slot")
        existing_groups.iloc[rows[neighbours["first"]]] = neighbours["group"].to_numpy()

        neighbours = _find_neighbours(annotation_points, radii_m, annotation_points)
        neighbours = neighbours[images[neighbours["first"]] < images[neighbours["second"]]]
        for slot, source_column, target_column in (
            ("a", "first", "second"),
            ("b", "second", "first"),
        ):
            neighbours[slot] = neighbours.groupby(
                [neighbours[source_column], images[neighbours[target_column]]]
            ).ngroup()
        duplicate_pairs.append(
            rows[match_pairs_greedily(neighbours, "a", "b")[["first", "second"]].to_numpy()]
        )

    components = label_connected_components(len(unmatched), np.concatenate(duplicate_pairs))
    new_groups = FIRST_ADDED_ID + unmatched["since"].groupby(components).transform("min")
    return (
        existing_groups.groupby(components).transform("first").fillna(new_groups).astype(np.int64)
    )


def _select_nearby_animals(detections: pd.DataFrame, annotations: pd.DataFrame) -> pd.DataFrame:
    """Return the best views of the counted animals in or beside the annotations' grid cells."""
    is_animal = detections["is_best"] & detections["animal_id"].notna()
    animals = detections.loc[is_animal, ["group", "longitude", "latitude"]].dropna()
    animal_cells, annotation_cells = (
        to_complex_points(np.floor(table[["longitude", "latitude"]].to_numpy(float) / _CELL_DEG))
        for table in (animals, annotations)
    )
    offsets = np.add.outer([-1, 0, 1], [-1j, 0, 1j]).ravel()
    return animals[pd.Index(animal_cells).isin(np.add.outer(annotation_cells, offsets).ravel())]


def _find_neighbours(points: Floats, radii: Floats, candidates: Floats) -> pd.DataFrame:
    """Return each point's nearest `candidates` within its radius, as `first`,
    `second` and `cost`.
    """
    distances, nearest = KDTree(candidates).query(points, _NEIGHBOUR_COUNT)
    first, rank = np.nonzero(distances <= radii[:, None])
    return pd.DataFrame(
        {"first": first, "second": nearest[first, rank], "cost": distances[first, rank]}
    )
