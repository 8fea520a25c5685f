"""Assign each species a colour that is consistent across maps and charts."""

import math
from itertools import count, cycle

from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.traps.results import Study

# Okabe and Ito's set for colour-blind readers, then Paul Tol's muted one.
PALETTE = (
    *("#009E73", "#E69F00", "#CC79A7", "#56B4E9", "#F0E442", "#0072B2", "#D55E00"),
    *("#332288", "#44AA99", "#999933", "#882255", "#AA4499", "#CC6677", "#117733", "#DDCC77"),
)
# The built-in detector's classes have light colours, which are visible on imagery. The savanna
# species occur together, so they have the Okabe-Ito set.
_COLOURS_BY_CLASS = {
    "elephant": "#56B4E9",
    "buffalo": "#D55E00",
    "zebra": "#CC79A7",
    "kob": "#F0E442",
    "topi": "#009E73",
    "warthog": "#0072B2",
    "waterbuck": "#E69F00",
    "seal": "#33DDDD",
    "cattle": "#EE3377",
    "sheep": "#9B8CFF",
    "bird": "#BBCC33",
    "camel": "#FFAABB",
    "kiang": "#77DD99",
}
_UNNAMED_COLOUR = "#BBBBBB"


def assign_species_colours(results: Results) -> dict[str, str]:
    """Map species names to hex colours. A model class's colour is independent of the species
    list. A renamed class keeps its colour.
    """
    names = dict.fromkeys(
        name.casefold() for name in (*results.model.classes, *results.listed_species)
    )
    colours = {name: _COLOURS_BY_CLASS[name] for name in names if name in _COLOURS_BY_CLASS}
    unused_colours = cycle(colour for colour in PALETTE if colour not in colours.values())
    colours |= {name: next(unused_colours) for name in names if name not in colours}
    classes = {name.casefold() for name in results.model.classes}
    unlisted_classes = classes - {name.casefold() for name in results.listed_species}
    for species in results.species_list:
        former_classes = [a for a in map(str.casefold, species.aliases) if a in unlisted_classes]
        if former_classes and species.name.casefold() not in classes:
            colours[species.name.casefold()] = colours[former_classes[0]]
    listed_colours = {name: colours[name.casefold()] for name in results.listed_species}
    return {UNNAMED_SPECIES: _UNNAMED_COLOUR} | listed_colours


def assign_trap_colours(study: Study) -> dict[str, str]:
    """Map species names to distinct hex colours: `PALETTE`, then darker and lighter shades of it.

    Recorded species go first, in order of import, so that adding cards changes none of theirs.
    """
    first_photo_ids = study.records.groupby("species", observed=True)["photo"].min()
    names = sorted(study.selectable_species, key=lambda name: first_photo_ids.get(name, math.inf))
    colours = (_shade_colour(colour, step) for step in count() for colour in PALETTE)
    return {UNNAMED_SPECIES: _UNNAMED_COLOUR} | dict(zip(names, colours, strict=False))


def _shade_colour(colour: str, step: int) -> str:
    """Mix the hex `colour` with black for an odd `step`, and with white for an even one."""
    target, weight = 0 if step % 2 else 255, 0.6 ** ((step + 1) // 2)
    channels = (round(target + weight * (value - target)) for value in bytes.fromhex(colour[1:]))
    return f"#{bytes(channels).hex().upper()}"
