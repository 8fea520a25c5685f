"""Decoders of photos, rasters and videos."""
