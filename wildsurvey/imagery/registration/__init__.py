"""Feature matching and the adjustment of overlapping photos."""
