"""Detection and species proposals in camera-trap photos."""
