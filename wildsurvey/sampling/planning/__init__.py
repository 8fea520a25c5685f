"""Flight planning: transect layout and coverage."""
