"""Check each flight's recorded scale against its GPS baselines and the animals found in it."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_lengths
from wildsurvey.imagery.registration.adjustment import GPS_ERROR_M
from wildsurvey.species.body_lengths import find_length_range_m
from wildsurvey.values import UNNAMED_SPECIES

_MIN_PAIR_COUNT = 5
_MAX_BASELINE_RATIO = 1.25
"""Registration corrects a smaller error, which a barometer or a nominal focal length can cause."""
_MIN_ANIMAL_COUNT = 5
_MIN_MEASURABLE_PX = 24
"""In coarse imagery even the smallest box is long, so a smaller one is no evidence of that."""
_MIN_AGREEING_FRACTION = 0.8
_REMEDY = (
    "It has no area or density until you correct the height, lens, tilt or crop (--height, "
    "--focal-35mm, --tilt, --crop-factor, --override), or accept the scale (--trust-scale)."
)


def find_scale_conflict(
    photos: pd.DataFrame,
    baselines: pd.DataFrame,
    animals: pd.DataFrame,
    listed_species: Sequence[str],
) -> str:
    """Return a message that names two disagreeing measures of one flight's scale, or "".

    `photos` has the flight's `info` and `resolution_m` by image id. `baselines` has `observed_m`
    and `gps_m` for each registered pair. `animals` has `image_id`, `label` and the box of each
    animal's best view. An unnamed animal is taken to be one of `listed_species`.
    """
    if len(baselines) < _MIN_PAIR_COUNT:
        return _compare_body_lengths(photos, animals, listed_species)
    # Baselines measure the scale directly, whereas a body length rests on the detector's label.
    observed_m, gps_m = baselines["observed_m"], baselines["gps_m"]
    differences_m = gps_m - observed_m
    # Three standard errors of a median, for two independent fixes a pair.
    noise_limit_m = 3 * 1.25 * np.sqrt(2 / len(baselines)) * GPS_ERROR_M
    ratio = gps_m.median() / max(observed_m.median(), 1e-9)
    if (
        1 / _MAX_BASELINE_RATIO < ratio < _MAX_BASELINE_RATIO
        or abs(differences_m.median()) < max(GPS_ERROR_M, noise_limit_m)
        or (np.sign(differences_m) == np.sign(ratio - 1)).mean() < _MIN_AGREEING_FRACTION
    ):
        is_measured = min(observed_m.median(), gps_m.median()) > 2 * GPS_ERROR_M
        return "" if is_measured else _compare_body_lengths(photos, animals, listed_species)
    height_m = np.median([info.camera.height_m for info in photos["info"]])
    return (
        f"The flight's height is given as {height_m:.0f} m, but the overlap of its photos and "
        f"the distances between their GPS positions give {height_m * ratio:.0f} m. {_REMEDY}"
    )


def _compare_body_lengths(
    photos: pd.DataFrame, animals: pd.DataFrame, listed_species: Sequence[str]
) -> str:
    """Return a message if most `animals` have an implausible length for their species, or ""."""
    ranges_m = {
        label: length_range_m
        for label in animals["label"].unique()
        if (
            length_range_m := find_length_range_m(
                listed_species if label == UNNAMED_SPECIES else [label]
            )
        )
    }
    animals = animals[animals["label"].isin(list(ranges_m))]
    if len(animals) < _MIN_ANIMAL_COUNT:
        return ""
    resolutions_m = animals["image_id"].map(photos["resolution_m"])
    lengths_px = compute_box_lengths(animals[BOX_COLUMNS].to_numpy(float))
    lengths_m = lengths_px * resolutions_m
    min_m, max_m = np.array([ranges_m[label] for label in animals["label"]]).T
    is_too_long = (lengths_m > max_m) & (lengths_px >= _MIN_MEASURABLE_PX)
    is_implausible = max(lengths_m < min_m, is_too_long, key=np.mean)
    if is_implausible.mean() < _MIN_AGREEING_FRACTION:
        return ""
    label = animals["label"][is_implausible].mode()[0]
    return (
        f"At the flight's {100 * resolutions_m.median():.1f} cm a pixel, the animals labelled "
        f"'{label}' are {lengths_m[is_implausible & (animals['label'] == label)].median():.1f} m "
        f"long, where {ranges_m[label][0]:.1f} to {ranges_m[label][1]:.1f} m is plausible. "
        f"{_REMEDY} Accept it if those boxes are not animals, or are of another species."
    )
