"""Split an image into tiles, run detection on them, and merge the results."""
