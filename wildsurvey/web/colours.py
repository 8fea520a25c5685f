"""Species colours for pages, shared with the exported maps."""

from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.workflows.reports.colours import PALETTE, assign_species_colours
from wildsurvey.workflows.results import Results

__all__ = ["PALETTE", "assign_map_colours", "assign_species_colours"]


def assign_map_colours(results: Results) -> dict[str, str]:
    """Return the species colours for drawing on imagery, where the unnamed species is white
    because grey has too little contrast with the ground.
    """
    return assign_species_colours(results) | {UNNAMED_SPECIES: "#FFFFFF"}
