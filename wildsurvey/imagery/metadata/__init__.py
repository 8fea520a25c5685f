"""Camera poses from EXIF, XMP, flight logs and terrain models."""
