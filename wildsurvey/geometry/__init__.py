"""Pixel boxes, image placements and geodesy."""
