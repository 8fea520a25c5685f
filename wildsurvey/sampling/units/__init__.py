"""Transects, blocks and zones, and the photos that belong to each."""
