"""Group linked detections into animals, applying the user's manual groupings."""

import numpy as np
import pandas as pd

from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_pairwise_iou

_SAME_BOX_IOU = 0.4
_IMAGE_SPACING_PX = 1e7


def find_overlapping_boxes(detections: pd.DataFrame, rows: pd.DataFrame) -> pd.DataFrame:
    """Return `detection` and `row` index labels, and `iou`, for boxes that overlap in one
    `image_id`.
    """
    candidates = detections[detections["image_id"].isin(rows["image_id"])]
    detection_boxes, row_boxes = (
        frame[BOX_COLUMNS].to_numpy(float) + _IMAGE_SPACING_PX * frame[["image_id"]].to_numpy(float)
        for frame in (candidates, rows)
    )
    i, j, iou = compute_pairwise_iou(detection_boxes, row_boxes)
    return pd.DataFrame({"detection": candidates.index[i], "row": rows.index[j], "iou": iou})


def match_pairs_greedily(
    pairs: pd.DataFrame, first_column: str, second_column: str
) -> pd.DataFrame:
    """Select pairs by ascending `cost`, using each value of the two named columns at most once."""
    pairs = pairs.sort_values("cost", kind="stable")
    selected = [pairs[:0]]
    while not pairs.empty:
        selected.append(
            best := pairs[~pairs[first_column].duplicated() & ~pairs[second_column].duplicated()]
        )
        pairs = pairs[
            ~pairs[first_column].isin(best[first_column])
            & ~pairs[second_column].isin(best[second_column])
        ]
    return pd.concat(selected)


def match_groupings(detections: pd.DataFrame, groupings: pd.DataFrame) -> pd.Series:
    """Return the id of the matching `groupings` row, indexed by detection id.

    Rows are matched by box overlap, so they remain valid after a new detection run. Unmatched
    detections are omitted.
    """
    pairs = find_overlapping_boxes(detections, groupings).query("iou >= @_SAME_BOX_IOU")
    pairs = match_pairs_greedily(pairs.assign(cost=-pairs["iou"]), "row", "detection")
    return pairs.set_index("detection")["row"]


def apply_groupings(links: pd.DataFrame, manual_animal_ids: pd.Series) -> pd.DataFrame:
    """Override `links` with the user's animal ids, given by detection id in `manual_animal_ids`.

    Manual animals get negative ids and a `support` of 1, so they are always counted. Other
    detections linked to an overridden detection join its animal.
    """
    animals = manual_animal_ids.reindex(links.index).astype(float)
    animals = animals.fillna(animals.groupby(links["animal"]).transform("first"))
    is_manual = animals.notna()
    return links.assign(
        animal=links["animal"].mask(is_manual, -animals).astype(int),
        support=links["support"].mask(is_manual, 1.0),
    )


def assign_animal_ids(
    detections: pd.DataFrame, links: pd.DataFrame, confidence: float
) -> pd.DataFrame:
    """Add `group`, `animal_id` and `is_best` to `detections`, and give each group one species.

    A group is all views of one object. Its `animal_id` is null if its support is below
    `confidence`. Its species is the one with the highest summed confidence.
    """
    groups = links["animal"]
    is_counted = links["support"].groupby(groups).transform("max") >= confidence
    votes = detections["confidence"].groupby([groups, detections["species"]]).sum()
    ranked_species = votes.sort_values(kind="stable").reset_index("species")["species"]
    species = groups.map(ranked_species[~ranked_species.index.duplicated(keep="last")]).astype(str)
    ids = pd.Series(pd.NA, detections.index, "Int64")
    ids[is_counted] = pd.factorize(groups[is_counted])[0] + 1
    by_rank = groups.iloc[np.argsort(links["rank"].to_numpy(), kind="stable")]
    return detections.assign(
        species=species, group=groups, animal_id=ids, is_best=~by_rank.duplicated()
    )
