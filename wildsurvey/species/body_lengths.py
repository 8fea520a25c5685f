"""Approximate adult body lengths, used to check the resolution and the scale of imagery."""

import re
from collections.abc import Sequence

MIN_BODY_LENGTH_PX = 12
_LENGTHS_M = {
    0.3: "tern wader plover sandpiper teal coot",
    0.5: "bird duck waterfowl gull penguin cormorant hare rabbit",
    0.8: "goose geese flamingo stork crane heron albatross fox jackal duiker",
    1.2: "sheep goat gazelle impala springbok warthog boar pig swan pelican wolf kangaroo",
    1.6: "seal kob deer reindeer caribou antelope lechwe llama guanaco vicuna lion ostrich",
    2.2: "cattle cow yak zebra wildebeest kiang horse donkey oryx hartebeest waterbuck topi elk",
    2.8: "buffalo bison camel moose eland walrus dugong manatee crocodile dolphin",
    3.5: "giraffe hippo hippopotamus rhino rhinoceros",
    4.0: "elephant",
}
_LENGTH_M_BY_WORD = {word: length for length, words in _LENGTHS_M.items() for word in words.split()}
_LENGTH_RANGE_M_BY_GROUP = {"bird": (0.3, 1.3), "seal": (1.6, 3.5)}
"""Adult lengths of labels that cover species of very different sizes."""
_PLAUSIBLE_LENGTH_FACTORS = 1 / 3, 2.0
"""These allow for young animals, loose boxes and shadows."""


def find_body_length_m(species: str) -> float | None:
    """Return the approximate adult length of `species`, or None if it is unknown.

    The last recognised word of the name is used, so "elephant seal" resolves to "seal".
    """
    for word in reversed(re.findall(r"\w+", species.casefold())):
        if length := _LENGTH_M_BY_WORD.get(word) or _LENGTH_M_BY_WORD.get(word.removesuffix("s")):
            return length
    return None


def find_length_range_m(species_names: Sequence[str]) -> tuple[float, float] | None:
    """Return the shortest and longest plausible box of an animal of any of `species_names`.

    Returns None if there is no name, or if any name's length is unknown.
    """
    lengths_m: list[float] = []
    for name in species_names:
        if (length_m := find_body_length_m(name)) is None:
            return None
        lengths_m += _LENGTH_RANGE_M_BY_GROUP.get(name.casefold().split()[-1], (length_m,))
    min_factor, max_factor = _PLAUSIBLE_LENGTH_FACTORS
    return (min_factor * min(lengths_m), max_factor * max(lengths_m)) if lengths_m else None
