"""Map and GIS writers."""
